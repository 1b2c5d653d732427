"""The chapters on duels and swordplay, and on the Field."""

from game.arena.hands import WINDOWS
from game.arena.open_field import RUN_UPS, Line
from game.arena.swordplay.hands import FEINT, FULL_SWING, OPEN_GUARD, cut_from, parry_from
from game.art.arms import heraldry
from game.art.drawing.canvas import picture
from game.campaign.combats.reckonings import DISHONORED, HONORED, SCORNED, STAYED_UP
from game.campaign.combats.terms import Kind
from game.campaign.miniature import Attire, Cast, Figure, Light, Miniature, Pose, Role, Setting
from game.campaign.realm import Occasion
from game.rules.attacks import WEAPON_DIE
from game.rules.d20 import LANCE_BREAKS_AT, RIDE_DC
from game.rules.field import DODGE, SOFT_FALL_DC, VAULT_DC
from game.rules.heaven import HEAVEN
from game.rules.melee import fight
from game.rules.melee.cuts import THREAT
from game.rules.reputation import FOUL
from game.rules.rolls import summed
from game.screens.combats.pictures import OPENINGS
from game.screens.rulebook import diagrams, emblems
from game.screens.rulebook.chapter import Chapter, Spread, painted, plus, sized, table
from game.screens.rulebook.lists import UNHORSED
from game.screens.teaching.topics import Topic
from game.ui.blocks import Entry, Exhibit, Gallery, Heading, Leaf, Plate, Text, Title

CROSSED_SWORDS = Miniature(
    Setting.LISTS,
    Light.DUSK,
    tuple(Figure(role, Pose.THREATENING, attire=Attire.HELM) for role in (Role.HERO, Role.RIVAL)),
)


def duels(cast: Cast) -> Chapter:
    spreads = (
        Spread(_duel(cast), _defence(cast), (Topic.DUEL,)),
        Spread(_swordplay(cast), _swords(), (Topic.SWORDPLAY,)),
    )
    return Chapter("Duels", emblems.of(Occasion.DUEL), spreads)


def _duel(cast: Cast) -> Leaf:
    return (
        Title("Duels and swordplay"),
        painted(OPENINGS[Kind.DUEL], cast, 0.82),
        Text(
            "Nothing is scored. Passes go on until someone is unhorsed, and then swords are "
            "drawn. ◆ If both fall, both fight on foot. A rider still mounted must choose, and "
            f"countrymen remember it for {HONORED.months} months."
        ),
        table(
            "You may|Charisma\nchecks|Reputation|Cuts",
            (
                ("dismount", plus(HONORED.charisma), "0", "0"),
                ("stay up", plus(SCORNED.charisma), plus(STAYED_UP), plus(fight.FROM_THE_SADDLE)),
            ),
        ),
        Text(
            "A duel settles a dispute *for good,* whatever comes to light later. A knight far "
            "ahead usually pulls blows, so death is rare, and honorable."
        ),
    )


def _defence(cast: Cast) -> Leaf:
    return (
        Entry(
            emblems.FLAG,
            "It ends in a knock-out, death or *surrender.* Who surrenders gives up a tenth of all "
            f"gold, goods and land, or takes {plus(DISHONORED.charisma)} for "
            f"{DISHONORED.months} months on Charisma checks with countrymen, and on Leadership "
            "(◆ which sets your retinue in a skirmish).",
        ),
        Heading("The defence of honor"),
        painted(OPENINGS[Kind.DEFENCE], cast),
        Entry(
            emblems.DOVE,
            "It is a lady’s trial, fought as a duel. *Heaven* backs her champion if she is "
            f"innocent (◆ {plus(HEAVEN)} on attack and Ride, unseen until the outcome). She "
            "usually gives her champion a lasting favor.",
        ),
    )


def _swordplay(cast: Cast) -> Leaf:
    return (
        Heading("Swordplay"),
        painted(CROSSED_SWORDS, cast, 0.82),
        Text("You cut in turn, by initiative, and nobody is caught flat-footed."),
        Entry(
            emblems.SWORD,
            "*In your turn,* aim winds up high or low. Press strike as the ring closes. Hold one "
            f"line for a full swing, {plus(FULL_SWING)}, or change it late to feint, "
            f"{plus(FEINT)}.",
        ),
        Entry(
            sized(picture(heraldry.shield, cast.hero.look.arms), 0.7),
            "*In the foe’s,* aim moves your shield. Put it where the dots end, and press shield as "
            f"the ring closes. In the wrong line, the foe has {plus(-OPEN_GUARD.value)}.",
        ),
        Entry(emblems.FLAG, "*To parley* between blows, press strike and shield at once."),
    )


def _swords() -> Leaf:
    errors = [int(min(each.within, 1000)) for each in WINDOWS]
    presses = (
        (each.word, plus(cut_from(False, error)[-1]), plus(-summed(parry_from(True, error))))
        for each, error in zip(WINDOWS, errors, strict=True)
    )
    return (
        table("On the attack roll|A cut|A parry", presses),
        Entry(
            emblems.d20(THREAT),
            f"A sword does 1d{WEAPON_DIE} + Strength, twice over if a {THREAT} or 20 is confirmed "
            "by a second hit. ◆ It is lethal unless pulled. A red tag warns when the next blow "
            "could kill.",
        ),
        Heading("In a parley you may"),
        Entry(emblems.DOVE, f"*Pull your blows:* {plus(fight.PULLED)} to hit, and never lethal."),
        Entry(
            emblems.ARMOUR,
            f"*Fight defensively:* {plus(fight.DEFENSIVE)} to hit, and "
            f"{plus(fight.DEFENSIVE_AC)} AC.",
        ),
        Entry(
            emblems.FLAG,
            "*Yield,* ◆ or spend a turn to call on the foe to. ◆ That is a roll on Persuasion, and "
            f"a daunted foe who fights on is at {plus(fight.DAUNTED)}.",
        ),
        Text(f"A stunned fighter does nothing, and is {plus(fight.STUNNED_AC)} AC."),
    )


def the_field(cast: Cast) -> Chapter:
    spreads = (
        Spread(_field(cast), _falls(), (Topic.EXHIBITION,)),
        Spread(_war(cast), _trial(cast), (Topic.WAR, Topic.TRIAL)),
        Spread(_wheel(cast), _line(cast), (Topic.OPEN_FIELD,)),
    )
    return Chapter("The Field", emblems.of(Occasion.WAR), spreads)


def _field(cast: Cast) -> Leaf:
    return (
        Title("The Field"),
        painted(UNHORSED, cast),
        Text(
            "A plainer and harder code, ridden along a barrier or on open ground. ◆ Full AC alone "
            "decides a hit, the helm counts as the body, and there are no criticals. "
            f"◆ {LANCE_BREAKS_AT} damage breaks a blunted lance."
        ),
        Entry(
            emblems.d20(20),
            "A natural 1 or 20 *shatters* the lance. After a 1, roll again: a second 1 does the "
            "foe 1d3 lethal damage in splinters. ◆ A lance shattered on a 1 scores nothing.",
        ),
        Text("The meeting is rolled as it is in the Lists."),
    )


def _falls() -> Leaf:
    damage, beaten = 10, 4
    example = (
        (emblems.SADDLE, f"always\n{RIDE_DC}"),
        (emblems.BLOOD, f"damage\n{damage}"),
        (emblems.d20(20), f"over AC 16\n{beaten}"),
        (emblems.SEAT, f"Ride DC\n{RIDE_DC + damage + beaten}"),
    )
    return (
        Heading("Staying seated"),
        Plate(picture(diagrams.reckoned, example), 104),
        Text(
            "Who fails tries each of these in turn, with no help from the saddle. Armour hinders "
            "the first. ◆ All count as unhorsed, and a stun tells only if swords follow."
        ),
        table(
            "Ride|You land",
            (
                (f"DC {VAULT_DC}", "standing"),
                (f"DC {SOFT_FALL_DC}", "softly"),
                ("else", "hard, for 1d6 damage"),
                ("a 1", "hard, and stunned for 1d4 rounds"),
            ),
        ),
        Heading("The exhibition"),
        Entry(
            emblems.of(Occasion.EXHIBITION),
            "A joust of honor, with blunted lances. ◆ It is scored as a friendly, by lances alone. "
            f"To dodge, or to strike the horse, costs honor (◆ {plus(FOUL)} reputation each time). "
            "So leave your shield be once guards lock.",
        ),
    )


def _war(cast: Cast) -> Leaf:
    return (
        Heading("The joust of war"),
        painted(OPENINGS[Kind.WAR], cast),
        Entry(emblems.BLOOD, "*Lances are sharp,* and every wound is lethal. A fall never stuns."),
        Entry(emblems.LANCE, "Nobody may dodge. ◆ It ends at a pass in which *just one falls.*"),
        Entry(emblems.FLAG, "◆ It ends too if a rider *yields,* which you may do from the pause."),
    )


def _trial(cast: Cast) -> Leaf:
    return (
        Heading("The trial by combat"),
        painted(OPENINGS[Kind.TRIAL], cast),
        Entry(
            emblems.SCALES,
            "It is fought to the death or to the knock-out, *as the judge sets.* ◆ Swords follow "
            "a fall, and nobody may yield.",
        ),
        Entry(
            emblems.SEAT,
            f"*Dodging is free:* press shield once guards have locked. ◆ It is {plus(DODGE)} AC "
            "for that blow.",
        ),
        Entry(
            emblems.BLOOD,
            "◆ To the death, *lances are sharp,* no blow is pulled, and no attendant comes.",
        ),
    )


def _wheel(cast: Cast) -> Leaf:
    return (
        Heading("The open field"),
        Plate(picture(diagrams.run_up, cast.hero.look), 170),
        Text(
            "With no barrier, you ride within agreed bounds. ◆ Each pass opens with a canter out "
            "toward them. ◆ *Press shield to wheel:* the later, the longer your run."
        ),
        table(
            "Short of the stripes|Is a|Damage",
            (
                (
                    "more" if run is RUN_UPS[-1] else f"{run.within} ms",
                    run.modifier.name,
                    plus(run.modifier),
                )
                for run in RUN_UPS
            ),
        ),
        Entry(
            emblems.FLAG,
            "◆ Ride onto the red stripes, and you *forfeit the match,* whatever the score. ◆ An "
            "early wheel costs only damage.",
        ),
    )


def _line(cast: Cast) -> Leaf:
    assert cast.rival
    lines = (
        (line.name.lower(), plus(summed(line.edge.attack)), plus(summed(line.edge.ac)))
        for line in reversed(Line)
    )
    sides = (
        Exhibit(sized(emblems.LANCE, 0.7), "Behind? Ride close."),
        Exhibit(sized(emblems.ARMOUR, 0.7), "Ahead? Ride wide."),
    )
    return (
        Heading("Choosing a line"),
        Plate(picture(diagrams.lines, cast.hero.look, cast.rival.look), 190),
        Text(
            "◆ While you spur, up and down *steer* across the field. ◆ A line gives your foe "
            "whatever it gives you."
        ),
        table("Line|Attack|AC", lines),
        Gallery(sides, 84),
    )
