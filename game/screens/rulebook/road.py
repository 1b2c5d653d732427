"""The chapters on the Road: its dice and its joust, the hunt and the skirmish."""

from game.arena.chase import Call
from game.art.drawing.canvas import picture
from game.art.hunt import daylight, props
from game.art.hunt import emblems as of_the_hunt
from game.art.outfits.cards import gear_card
from game.campaign.combats.findings import How
from game.campaign.combats.terms import Kind
from game.campaign.hunt.state import HOUND_PRICE, WORTH
from game.campaign.knight import Steed
from game.campaign.miniature import Cast
from game.campaign.realm import Occasion
from game.rules.road import hunt, saves, skirmish
from game.rules.road.fighters import DAMAGE_BONUS, LANCE, SWORD
from game.rules.rolls import Modifier
from game.rules.sides import LEFT
from game.screens.combats import pictures
from game.screens.rulebook import diagrams, emblems
from game.screens.rulebook.chapter import Chapter, Spread, painted, plus, sized, table
from game.screens.teaching.topics import Topic
from game.ui.blocks import Cell, Entry, Exhibit, Gallery, Heading, Leaf, Plate, Text, Title


def the_road(cast: Cast) -> Chapter:
    taught = (Topic.ROAD,)
    spreads = Spread(_saves(cast), _joust(), taught), Spread(_combat(), _traits(cast), taught)
    return Chapter("The Road", emblems.of(Occasion.WAYSIDE), spreads)


def _saves(cast: Cast) -> Leaf:
    return (
        Title("The Road"),
        painted(pictures.OPENINGS[Kind.ROAD], cast, 0.84),
        Text(
            "Here the dice have six sides. A *saving roll* is two of them and a score: an "
            "attribute or a trait. Doubles add and roll again."
        ),
        Plate(picture(diagrams.saving_roll, ((3, 3), (4, 2)), "Strength", 14), 76),
        Text(
            f"Its *level* is its difficulty: level 1 needs *{saves.FIRST_LEVEL},* and each level "
            f"{saves.EACH_LEVEL} more. ◆ A roll is level 1 unless it is called otherwise. ◆ A "
            "first throw of 1 and 2 is a *fumble,* whatever your score."
        ),
    )


def _joust() -> Leaf:
    horses = (
        Exhibit(sized(picture(gear_card, Steed(mount)), 0.8), f"{mount}\n◆ {plus(bonus)}")
        for mount, bonus in DAMAGE_BONUS.items()
    )
    return (
        Heading("All-out"),
        Text(
            "Knights usually agree to fight all-out. Each first saves on Strength or Dexterity. "
            "Whoever fails takes the other’s *whole total,* less armour. If both pass, it is an "
            "ordinary round. ◆ If both fail, both take it, and if one does, the other takes only "
            "an ordinary difference. ◆ To decline, *defend* in a parley."
        ),
        Heading("The joust"),
        Text(
            "A joust is all-out, and its save is on Jousting or Strength. *Failure unhorses,* and "
            "the fight goes on. Your horse’s bonus counts, ◆ in place of your own adds."
        ),
        Gallery(tuple(horses), 96),
        Entry(
            emblems.STRIKE,
            "Your *aim and strike* come off the foe’s saving roll, and half of them go on your "
            "total.",
        ),
        Entry(emblems.SEAT, "Your *seat* goes on your own saving roll."),
    )


def _combat() -> Leaf:
    arms = (
        Exhibit(sized(emblems.LANCE, 0.8), f"A lance is\n◆ {LANCE.dice} dice"),
        Exhibit(sized(emblems.SWORD, 0.8), f"A sword is\n◆ {SWORD.dice} dice + {SWORD.adds}"),
        Exhibit(sized(emblems.ARMOUR, 0.8), "Armour stops\n◆ 1½ × its bonus"),
    )
    return (
        Heading("An ordinary round"),
        Text(
            "Each side totals its weapon’s dice and its adds. The lower takes *the difference,* "
            "less armour, from Constitution."
        ),
        Gallery(arms, 130),
        Entry(
            emblems.dice(5, 3),
            "*Personal adds,* shown as *ability,* are +1 for each point over 12, and −1 for each "
            "under 9, in Strength, Dexterity and Luck.",
        ),
        Entry(
            picture(of_the_hunt.quarry, hunt.Beast.BOAR),
            "*A beast* rolls a die, and one more for each 10 of its rating. It adds half of its "
            "rating, and damage comes off that. ◆ Both are worked out anew each round, and a "
            "pack’s ratings are summed.",
        ),
        Entry(
            emblems.BLOOD,
            "◆ *Wounds* pass between Constitution and hit points as a share of the whole.",
        ),
        Text("◆ Scores begin in the teens, so a level 1 save is in doubt."),
    )


def _traits(cast: Cast) -> Leaf:
    return (
        Heading("Traits"),
        painted(pictures.shrift(LEFT), cast, 0.68),
        Text("◆ A trait is its attribute and one die, rolled once."),
        Entry(emblems.LANCE, "*Jousting,* of Strength, keeps you in the saddle."),
        Entry(
            emblems.DOVE,
            "*Pure,* of Charisma, earns one more die against an otherworldly foe (◆ for that "
            "fight). Fail, and you must be shriven before you try again. Love fulfilled "
            "(◆ marriage) ends it. Only the Pure wear white armour.",
        ),
        Entry(
            emblems.PURSE,
            "*Persuasion,* of Charisma, ◆ serves for any talk but a bribe: a ransom, a favor, a "
            "call to yield.",
        ),
        Entry(emblems.of(Occasion.SKIRMISH), "*Tactics,* ◆ of Charisma, leads a skirmish."),
    )


def the_hunt(cast: Cast) -> Chapter:
    taught = (Topic.HUNT,)
    spreads = Spread(_search(cast), _kill(), taught), Spread(_quarry(), _day(), taught)
    return Chapter("The hunt", emblems.of(Occasion.HUNT), spreads)


def _search(cast: Cast) -> Leaf:
    return (
        Title("The hunt"),
        painted(pictures.HUNT, cast),
        Entry(
            picture(of_the_hunt.horn),
            "*The search* is a saving roll (◆ on Luck) at the quarry’s Rarity. Or roll first, and "
            "choose any beast at or below the level made.",
        ),
        Entry(
            emblems.dice(4, 4),
            "*A huntsman* rolls a bonus die, which may replace either of yours, even to make "
            "doubles.",
        ),
        Entry(emblems.STRIKE, "*To track,* press strike as a ring closes on each sign."),
    )


def _kill() -> Leaf:
    marks = (
        Exhibit(sized(emblems.SHOE, 0.8), "Strike, to spur"),
        Exhibit(sized(picture(props.mark, Call.LOG), 1.8), "Strike, to leap"),
        Exhibit(sized(picture(props.mark, Call.BOUGH), 1.8), "Shield, to duck"),
    )
    return (
        Heading("The chase"),
        Text(
            "It is a saving roll (◆ on Luck) at the quarry’s Avoidance, helped by huntsman and "
            "hounds (◆ a bonus die each). Fail, and you may go on a level harder, ◆ or give up. "
            "Press as each mark meets the gold shoe."
        ),
        Gallery(marks, 120),
        Heading("The kill"),
        Entry(
            picture(of_the_hunt.hound),
            "Hounds and quarry each deal their whole total, with no saves. Hounds are wounded and "
            "killed, so *the pack weakens* each round.",
        ),
        Entry(
            picture(of_the_hunt.spear),
            "◆ Before any round you may *call off the pack,* or *step in* and fight all-out, "
            "which spares the hounds. Press strike as the ring closes on your spear.",
        ),
    )


def _quarry() -> Leaf:
    def figures(beast: hunt.Beast) -> tuple[Cell | int, ...]:
        name = beast if beast is hunt.Beast.STAG else f"◆ {beast.removesuffix(' deer')}"
        return picture(of_the_hunt.quarry, beast), name, *hunt.QUARRY[beast][:3], WORTH[beast]

    return (
        Heading("The quarry"),
        table("||Rarity|Avoidance|Rating|◆ gp", map(figures, hunt.QUARRY), 56),
        Text("◆ The white hart is otherworldly: the Pure pray as they step in against it."),
    )


def _day() -> Leaf:
    takes = {
        "A search": hunt.SEARCH_TAKES,
        "A chase": hunt.CHASE_TAKES,
        "A round of the kill": hunt.ROUND_TAKES,
        "Being lost": hunt.LOST_TAKES,
    }
    return (
        Heading("Daylight"),
        Plate(sized(picture(daylight.dial, hunt.DAY * 6 // 10), 2.3, 58j), 124),
        Text(f"◆ A day has {hunt.DAY // 60} hours, and each roll spends some."),
        table("|Minutes", takes.items()),
        Entry(
            emblems.dice(1, 2),
            "A fumble in the search or the chase leaves you *lost.* ◆ So does falling "
            f"{hunt.ASTRAY} or more short. ◆ The lost meet someone in the forest.",
        ),
        Entry(
            picture(of_the_hunt.hound),
            f"A *hound* has a rating of {hunt.HOUND}. ◆ One that is killed costs {HOUND_PRICE} gp.",
        ),
        Entry(emblems.PURSE, "◆ Go home when you like, and you keep all that you have taken."),
    )


def the_skirmish(cast: Cast) -> Chapter:
    def fortunes(words: str, throw: saves.Throw, total: int) -> tuple[str, str, str]:
        roll = saves.Save(saves.Cast(throw), (throw,), (Modifier("Tactics", total - sum(throw)),))
        plan = skirmish.advantage(roll)
        first = f"{plus(plan.adds[0])} adds" if plan.adds else "no change"
        return words, "no adds" if plan.addless else first, f"a {skirmish.day_of(roll)}"

    rolls = (
        fortunes("a fumble", (1, 2), 0),
        fortunes("a failure", (2, 3), 0),
        *(fortunes(f"{total} or more", (2, 3), total) for total in (20, 30)),
    )
    verso = (
        Title("The skirmish"),
        painted(pictures.OPENINGS[Kind.SKIRMISH], cast),
        Entry(
            emblems.dice(6, 4),
            "*The plan.* The leader saves on Tactics or Luck, which alters the first round.",
        ),
        Entry(
            emblems.SWORD,
            "*The fight.* Draw an opponent, and fight 1d3 + 1 rounds with swords, ◆ never all-out.",
        ),
        Entry(
            emblems.of(Occasion.SKIRMISH),
            f"*The day.* The leader rolls again, ◆ at {plus(skirmish.EACH_ROUND)} for each round "
            f"won and {plus(-skirmish.EACH_ROUND)} for each lost.",
        ),
    )
    recto = (
        table("The leader’s roll|First round|The day", rolls, 26),
        painted(pictures.day(How.TRIUMPH), cast),
        Text(
            "◆ *Leadership* is level + Charisma modifier, and sets your retinue. ◆ The larger "
            "retinue helps its leader’s rolls. ◆ A victory wins plunder and reputation, a triumph "
            "twice as much, and a rout costs both."
        ),
        Text("◆ A fall or a yield loses the rounds that are left."),
        Text("◆ Two players each roll, and the higher has the day."),
    )
    spreads = (Spread(verso, recto, (Topic.SKIRMISH,)),)
    return Chapter("Skirmish", emblems.of(Occasion.SKIRMISH), spreads)
