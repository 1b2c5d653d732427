"""The chapters on a match in the Lists: the pass, and how it is scored."""

from game.arena.course import BEATS
from game.arena.hands import BEST_AIM, BEST_SPUR, WILD, WINDOWS
from game.art.arms import heraldry
from game.art.drawing.canvas import picture
from game.art.things import badges
from game.campaign.combats.terms import Kind
from game.campaign.miniature import Cast, Figure, Light, Miniature, Pose, Prop, Role, Setting
from game.rules.blows import COVER_AC, Zone
from game.rules.d20 import LANCE_BREAKS_AT, RIDE_DC
from game.rules.endings import SUDDEN_DEATH_PASSES
from game.rules.lists import HELM_AC, TUMBLE_DC
from game.rules.match import LANCES_FOR_BREAK, LANCES_FOR_SURRENDER, LANCES_FOR_UNHORSING
from game.rules.melee.health import DEAD_AT
from game.rules.sheet import CHARGE_AC, CHARGE_ATTACK, MILITARY_SADDLE, SHEETS
from game.rules.wounds import HOURS_BETWEEN_MATCHES
from game.screens.combats.pictures import OPENINGS
from game.screens.rulebook import diagrams, emblems
from game.screens.rulebook.chapter import Chapter, Spread, painted, plus, sized, table
from game.ui.blocks import Entry, Exhibit, Gallery, Heading, Leaf, Plate, Text, Title

UNHORSED = Miniature(
    Setting.LISTS, figures=(Figure(Role.HERO, Pose.CHARGING), Figure(Role.RIVAL, Pose.FALLING))
)
_CROWNED = Miniature(
    Setting.LISTS,
    Light.GLORY,
    (
        Figure(Role.HERO, Pose.REJOICING, holding=Prop.BROKEN_LANCE),
        Figure(Role.JUDGE, Pose.POINTING),
        Figure(Role.RIVAL, Pose.BOWING),
    ),
)


def the_pass(cast: Cast) -> Chapter:
    spreads = (
        Spread(_opening(cast), _hands(cast)),
        Spread(_aim(cast), _blow()),
        Spread(_meeting(cast), _sheets()),
    )
    return Chapter("The pass", emblems.LANCE, spreads)


def _opening(cast: Cast) -> Leaf:
    return (
        Title("The pass"),
        painted(OPENINGS[Kind.EXHIBITION], cast),
        Text(
            "Your hands earn modifiers, and honest dice do the rest. Each contest has one of "
            "three codes. *The Lists* rule friendlies, tournaments, duels and the sky, and this "
            "book begins with them. *The Field* rules exhibitions, war and trials. *The Road* "
            "rules challenges by the way, hunts and skirmishes."
        ),
        Text(
            "◆ This mark, and blue ink, show a ruling of the game’s own, where a code is silent. "
            "◆ All that the hands earn is one too."
        ),
    )


def _hands(cast: Cast) -> Leaf:
    return (
        Heading("One thing at a time"),
        Entry(
            emblems.SHOE,
            f"*Spur.* Tap strike as each of {len(BEATS)} hoofprints meets the gold shoe. It "
            f"steadies the lance, and is up to {plus(BEST_SPUR)} on initiative. Mashing is worse "
            "than nothing.",
        ),
        Entry(
            emblems.MARK,
            "*Aim.* Bring your mark onto the helm or the body. The lance is heavy and sways, and "
            "each hangs a little differently: watch the mark, not the mouse.",
        ),
        Entry(
            sized(picture(heraldry.shield, cast.hero.look.arms), 0.7),
            "*Guard.* Shield moves your own between high and low, and jolts your aim. Your foe "
            "sees both your lance and your shield, so feint.",
        ),
        Entry(
            emblems.STRIKE,
            "*Strike.* Guards lock, and a ring closes on your mark. Press strike as it closes. "
            "Only the first press counts.",
        ),
        Entry(
            emblems.SEAT,
            "*Keep your seat.* If you are hit and reel, a second ring closes. Press shield on it.",
        ),
        table(
            "A press that is|Within|On the roll",
            ((w.word, "" if w is WILD else f"{w.within:g} ms", plus(w.value)) for w in WINDOWS),
        ),
    )


def _aim(cast: Cast) -> Leaf:
    assert cast.rival
    return (
        Heading("Where the point lands"),
        Plate(picture(diagrams.marks, cast.rival.look), 230),
        Text(
            f"Both riders strike at once, and once each. Aim is {plus(BEST_AIM)} on the attack at "
            f"the centre of a mark, and {plus(-BEST_AIM)} at its edge."
        ),
        Text(
            f"*The helm* is {HELM_AC} higher in armour class, or AC, ◆ and in touch AC too. An "
            "injury there is a critical: two more rolls of damage, to the rider and never the "
            "lance. ◆ A body blow is never a critical."
        ),
        Text(f"*The shield* ◆ makes it a body blow against {plus(COVER_AC)} AC."),
        Text(
            "*The horse* ◆ is a foul: nothing is rolled, the horse is unhurt, and it costs "
            "reputation once a match."
        ),
    )


def _blow() -> Leaf:
    return (
        Heading("What the dice decide"),
        Plate(picture(diagrams.ladder, 17, ("miss", "contact", "injury"), ("touch AC", "AC")), 66),
        Text(
            "*One attack,* a d20 and bonuses, is read against both. Under touch AC is a miss, "
            "◆ even if a favor has lifted it above the full AC. A natural 1 misses, and a 20 "
            "hits, ◆ beating both."
        ),
        Entry(
            emblems.BROKEN,
            f"*Contact.* Roll 1d8 + Strength twice, ◆ or once if the strike was wild. "
            f"{LANCE_BREAKS_AT} or more breaks your lance.",
        ),
        Entry(
            emblems.BLOOD,
            "*Injury.* The rider takes that same damage. A blunted lance is never lethal, and "
            "takes no penalty for it.",
        ),
        Entry(
            emblems.SADDLE,
            f"*The seat.* An injured rider must make a Ride check against a difficulty, or DC, "
            f"of {RIDE_DC} + damage. Who fails is unhorsed.",
        ),
        Entry(
            emblems.ARMOUR,
            f"*The fall* is 1d6 more, unless a Tumble check makes DC {TUMBLE_DC} + the margin by "
            "which Ride failed. ◆ Anyone may try, at the armour’s penalty.",
        ),
        Text("A check has no automatic result on a 1 or a 20. Fractions round down."),
    )


def _meeting(cast: Cast) -> Leaf:
    assert cast.rival
    return (
        Heading("The meeting"),
        Plate(picture(diagrams.meeting, cast.hero.look, cast.rival.look), 150),
        Text(
            "◆ Every pass is a charge with a fresh lance, and opens with initiative: a d20 + "
            "Dexterity + your spur. Neither rider moves first."
        ),
        table(
            "Won by|They meet|Winner",
            (
                ("under 10", "in the middle", ""),
                ("10 to 14", "10 ft into the loser’s half", ""),
                ("over 15, ◆ or 15", "20 ft into it", "+2 ◆ attack"),
            ),
        ),
        Heading("Wounds"),
        Text(
            "Nonlethal wounds equal to your hit points stagger you, ◆ but you may ride. More is "
            "a knock-out. They heal 1 a level each hour, and lethal wounds 1 a level each night. "
            f"◆ {HOURS_BETWEEN_MATCHES} hours pass between matches."
        ),
        Text(
            f"At 0 hit points a knight is out of the fight, and at {plus(DEAD_AT)} dead. "
            "◆ Attendants save the dying."
        ),
    )


def _sheets() -> Leaf:
    figures = {
        "Level": lambda s: s.level,
        "Hit points": lambda s: s.hit_points,
        "Attack": lambda s: plus(s.attack),
        "Touch AC": lambda s: s.touch_ac,
        "AC": lambda s: s.ac,
        "Ride": lambda s: plus(s.ride),
    }
    looks = (emblems.LANCE, emblems.ARMOUR, emblems.SADDLE)
    words = (
        f"A charge is {plus(CHARGE_ATTACK)} attack and {plus(CHARGE_AC)} to both ACs",
        "Touch AC leaves out armour and shield",
        f"A military saddle is {plus(MILITARY_SADDLE)} to stay seated",
    )
    return (
        Heading("A knight’s figures"),
        Text(
            "◆ One sheet serves all three codes. An attribute’s modifier is (score − 10) ÷ 2. "
            "The Lists and the Field use modifiers, and the Road scores."
        ),
        table(
            "|".join(("", *map(str.capitalize, SHEETS))),
            ((name, *map(figure, SHEETS.values())) for name, figure in figures.items()),
        ),
        Gallery(tuple(Exhibit(sized(a, 0.8), w) for a, w in zip(looks, words, strict=True)), 96),
        Entry(
            picture(badges.steady_die, True),
            "Armour hinders a Tumble and a fast dismount, but not your seat. With *steady dice,* "
            "every d20 in a match is a 10.",
        ),
    )


def scoring(cast: Cast) -> Chapter:
    awards = {
        f"Lance broken on the {zone}": LANCES_FOR_BREAK[zone] for zone in (Zone.BODY, Zone.HELM)
    }
    awards["Foe unhorsed"] = LANCES_FOR_UNHORSING
    verso = (
        Title("Scoring"),
        painted(UNHORSED, cast),
        Text("Points are called *lances.* A blow earns its best award, and no other."),
        Gallery(tuple(Exhibit(emblems.seal(worth), deed) for deed, worth in awards.items())),
    )
    recto = (
        painted(_CROWNED, cast, 0.8),
        Entry(
            emblems.SCALES,
            "*The judge* adds reputation and bribes to the lances ridden, and names the winner.",
        ),
        Entry(emblems.FLAG, f"*Surrender* is {plus(LANCES_FOR_SURRENDER)}, and loses the match."),
        Entry(
            emblems.BLOOD,
            "◆ *A knock-out* loses it too, though that rider’s own blow still lands. ◆ If both "
            "are out, points decide.",
        ),
        Text("◆ *When both fall,* both score and neither wins outright."),
        Text(
            "◆ *A tie* in a friendly is a draw. ◆ Any other goes to more unhorsings, then to as "
            f"many as {SUDDEN_DEATH_PASSES} sudden-death passes, then to damage dealt, then to lot."
        ),
    )
    return Chapter("Scoring", emblems.BROKEN, (Spread(verso, recto),))
