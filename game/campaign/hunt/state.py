"""Who goes hunting, how the day stands, and what it has brought."""

from msgspec import Struct

from game.campaign.face import Age, Beard, Face, Hair, Hairstyle, Jaw, Nose, Skin
from game.campaign.hunt.steps import Covert, Met, Record, Step
from game.rules.dice import Dice
from game.rules.road.fighters import life_left
from game.rules.road.hunt import DAY, HOUND, Beast, Pack
from game.rules.rolls import Modifiers
from game.rules.sheet import SHEETS, Sheet

MOST_HOUNDS = 6
HOUND_PRICE = 40
WORTH = {
    Beast.FOX: 30,
    Beast.STAG: 70,
    Beast.FALLOW: 100,
    Beast.WOLF: 90,
    Beast.BOAR: 140,
    Beast.BEAR: 320,
    Beast.HART: 600,
}


class Hound(Struct, frozen=True):
    name: str
    rating: int = HOUND  # less for one that is hurt, and 0 for one that is lost


class Huntsman(Struct, frozen=True):
    name: str
    face: Face


class Party(Struct, frozen=True):
    sheet: Sheet
    hounds: tuple[Hound, ...] = ()
    huntsman: Huntsman | None = None
    wounds: int = 0  # the knight's, in hit points
    opinion: Modifiers = ()  # the locals', on Persuasion

    def __post_init__(self) -> None:
        if len(self.hounds) > MOST_HOUNDS:
            raise ValueError(f"a pack has at most {MOST_HOUNDS} hounds")

    @property
    def pack(self) -> Pack:
        return tuple(hound.rating for hound in self.hounds)

    @property
    def life(self) -> int:
        return life_left(self.sheet, self.wounds)


DEFAULT_PARTY = Party(
    SHEETS["knight"],
    tuple(map(Hound, ("Belle", "Talbot", "Sturdy", "Nosewise", "Amiable"))),
    Huntsman(
        "Wat",
        Face(
            skin=Skin.RUDDY,
            hair=Hair.BLACK,
            hairstyle=Hairstyle.BOB,
            beard=Beard.SHORT,
            age=Age.PRIME,
            jaw=Jaw.SQUARE,
            nose=Nose.BROAD,
        ),
    ),
)


class Hunt(Struct, frozen=True):
    party: Party  # as it is now: the campaign takes it back from here
    dice: Dice
    wayside: bool = False  # whether being lost may lead to a wayside challenge
    step: Step = Covert()
    daylight: int = DAY  # minutes left
    bag: tuple[Beast, ...] = ()
    gold: int = 0  # from encounters
    word: int = 0  # a stranger's help with the next search
    records: tuple[Record, ...] = ()

    @property
    def next_dice(self) -> Dice:
        """Named by the count of records, so that reloading rerolls nothing."""
        return self.dice.within(len(self.records))

    @property
    def meetings(self) -> int:
        return sum(isinstance(record, Met) for record in self.records)

    @property
    def lost_hounds(self) -> list[Hound]:
        return [hound for hound in self.party.hounds if not hound.rating]

    @property
    def winnings(self) -> int:
        """In gp."""
        return self.gold + sum(WORTH[beast] for beast in self.bag)

    @property
    def profit(self) -> int:
        """What is left once the lost hounds are replaced."""
        return self.winnings - HOUND_PRICE * len(self.lost_hounds)
