"""Making a knight."""

from msgspec import Struct
from msgspec.structs import replace

from game.arena.skill import HANDS
from game.campaign.career.growth import FIRST_LEVEL, LOOKS, Origin, boosted, differences
from game.campaign.career.hero import Difficulty, Form, Hero
from game.campaign.career.pages import Matter
from game.campaign.career.scribe import Scribe
from game.campaign.career.steps import Option
from game.campaign.career.world import World
from game.campaign.knight import Knight
from game.campaign.rivals import generate_rival
from game.campaign.story.facts import Background
from game.campaign.words import counted, signed
from game.rules.dice import Dice
from game.rules.road.traits import TRAITS, Score, with_trait
from game.rules.sheet import SHEETS

# A trait that was not chosen stands at its attribute, but only those who choose it are Pure.
_UNTRIED = replace(
    SHEETS["squire"],
    level=FIRST_LEVEL,
    charisma=12,
    base_attack=3,
    ride_ranks=10,
    saddle=0,
    jousting=16,
    pure=0,
    persuasion=12,
    tactics=12,
)
_TRAITS = {
    Score.JOUSTING: "You keep your seat when sharp lances meet by the wayside.",
    Score.PURE: "Heaven helps you against marvels, and white armour is yours, until you marry.",
    Score.PERSUASION: "You talk down ransoms, talk round the king, and talk foes into yielding.",
    Score.TACTICS: "You know where to be when a skirmish begins, and when it ends.",
}
_DIFFICULTIES = {
    Difficulty.GENTLE: "For the story, or for hands that are new to a lance.",
    Difficulty.FAIR: "The king’s tournament can be won, and can be lost.",
    Difficulty.HARD: "For those who strike as the ring closes, every time.",
}


class Making(Struct, frozen=True):
    knight: Knight
    background: Background = Background.HEIR
    trait: Score = Score.JOUSTING
    difficulty: Difficulty = Difficulty.FAIR
    skill: str = "average"  # until the player's own has been seen


def errant(skill: str, difficulty: Difficulty, dice: Dice) -> Making:
    """A knight for a computer rider, with everything else left to the dice."""
    knight = generate_rival(dice.within("errant")).knight
    background, trait = dice.pick(list(Background), "background"), dice.pick(list(TRAITS), "trait")
    return Making(knight, background, trait, difficulty, skill)


def backgrounds(world: World) -> list[Option]:
    """Each key is a `Background`."""
    return [Option(o.background, o.title, o.text, _portion(o)) for o in world.lore.origins]


def traits() -> list[Option]:
    """Each key is a `Score`."""
    return [
        Option(trait, trait, text, (f"{trait} is your {TRAITS[trait]} and a die",))
        for trait, text in _TRAITS.items()
    ]


def difficulties() -> list[Option]:
    """Each key is a `Difficulty`."""
    return [Option(each, each.title(), text, _help(each)) for each, text in _DIFFICULTIES.items()]


def made(making: Making, dice: Dice, world: World) -> Hero:
    """In the plainest gear, and with nothing else until `endow`."""
    if making.trait not in TRAITS or making.skill not in HANDS:
        raise ValueError(f"{making.knight.name}: no such trait or skill")
    bare = boosted(_UNTRIED, [_origin(making.background, world).boons])
    untried = making.trait.of(_UNTRIED)
    schooled = {making.trait.lower(): making.trait.of(bare) - untried}
    bare = with_trait(replace(bare, **{making.trait.lower(): 0}), making.trait, dice)
    hero = Hero(
        knight=making.knight,
        background=making.background,
        difficulty=making.difficulty,
        form=Form(HANDS[making.skill].timing),
        bare=boosted(bare, [schooled, making.difficulty.boons]),
        gear=tuple(world.wares(kind)[0] for kind in LOOKS),
        place=world.realm.places[0].key,
    )
    for ware in hero.gear:
        hero = hero.wearing(ware)
    return hero


def endow(scribe: Scribe, world: World) -> None:
    origin = _origin(scribe.hero.background, world)
    for matter in (Matter.GOLD, Matter.VIRTUE, Matter.LAND, Matter.RETINUE):
        scribe.add(matter, getattr(origin, matter), "your portion")
    scribe.hounds(origin.hounds)


def _origin(background: Background, world: World) -> Origin:
    return next(origin for origin in world.lore.origins if origin.background == background)


def _help(difficulty: Difficulty) -> tuple[str, ...]:
    boons = [f"{signed(value)} {name.title()}" for name, value in difficulty.boons.items()]
    return (f"{signed(difficulty.handicap)} to attack and Ride", *boons) * bool(difficulty.handicap)


def _portion(origin: Origin) -> tuple[str, ...]:
    owned = (("hound", origin.hounds), ("follower", origin.retinue), ("manor", origin.land))
    return (
        f"{origin.gold:,} gp",
        f"Virtue {origin.virtue}",
        *(counted(count, thing) for thing, count in owned if count),
        *differences(_UNTRIED, boosted(_UNTRIED, [origin.boons])),
    )
