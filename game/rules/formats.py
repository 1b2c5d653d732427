"""The kinds of match, each ridden under one code."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace


class Code(StrEnum):
    LISTS = auto()
    FIELD = auto()
    ROAD = auto()


class Ending(StrEnum):
    POINTS = auto()
    ANY_FALL = auto()  # and the fight goes on with swords
    LONE_FALL = auto()  # a pass in which just one falls


POINTS, ANY_FALL, LONE_FALL = Ending  # as for `Zone`


class Dodging(StrEnum):
    NONE = auto()
    FOUL = auto()
    FREE = auto()


class Format(Struct, frozen=True):
    title: str
    passes: int  # 0 where they go on until someone falls
    fall_stops: bool = False
    fall_wins: bool = False
    repeat_bonus: bool = False
    may_draw: bool = False
    bribe_price: int | None = 1  # times the common price; None where bribes are forbidden
    code: Code = Code.LISTS
    ending: Ending = Ending.POINTS
    sharp: bool = False  # lances and falls do lethal damage
    stuns: bool = True  # a bad fall in the Field may
    dodging: Dodging = Dodging.NONE
    may_yield: bool = True
    sky: bool = False  # flown on dragons

    def __post_init__(self) -> None:
        if self.sky and self.code is not Code.LISTS:
            raise ValueError("only the Lists are flown")

    @property
    def scored(self) -> bool:
        return self.ending is POINTS

    @property
    def mount(self) -> str:
        return "dragon" if self.sky else "horse"

    def flown(self) -> "Format":
        return replace(self, sky=True)


FRIENDLY = Format("Friendly challenge", 3, may_draw=True, bribe_price=None)

# The matches that are scored in lances.
FORMATS = {
    "friendly": FRIENDLY,
    "elimination": Format("Elimination round", 4, fall_stops=True, fall_wins=True),
    "elimination-final": Format("Elimination final", 6, repeat_bonus=True),
    "grand-qualifier": Format("Grand qualifier", 4, fall_stops=True, bribe_price=5),
    "grand-knockout": Format("Grand knockout", 5, fall_stops=True),
    "grand-semifinal": Format("Grand semi-final", 6, repeat_bonus=True, bribe_price=5),
    "grand-final": Format("Grand final", 6, repeat_bonus=True, bribe_price=10),
    "exhibition": replace(FRIENDLY, title="Exhibition", code=Code.FIELD, dodging=Dodging.FOUL),
}

_DUEL = Format("Duel", 0, bribe_price=None, ending=Ending.ANY_FALL)
_TRIAL = replace(_DUEL, code=Code.FIELD, dodging=Dodging.FREE, may_yield=False)

# The passes of the contests that are not.
COMBATS = {
    "duel": _DUEL,
    "defence": replace(_DUEL, title="Defence of honor"),
    "war": replace(
        _DUEL,
        title="Joust of war",
        code=Code.FIELD,
        ending=Ending.LONE_FALL,
        sharp=True,
        stuns=False,
    ),
    "trial": replace(_TRIAL, title="Trial to the death", sharp=True),
    "trial-knockout": replace(_TRIAL, title="Trial to the knock-out"),
    "road": replace(_DUEL, title="Wayside challenge", code=Code.ROAD, sharp=True),
}


def _in_the_sky(formats: dict[str, Format]) -> dict[str, Format]:
    return {
        f"sky-{name}": each.flown() for name, each in formats.items() if each.code is Code.LISTS
    }


SKY_FORMATS, SKY_COMBATS = _in_the_sky(FORMATS), _in_the_sky(COMBATS)
