"""The kinds of match ridden under the Lists."""

from msgspec import Struct


class Format(Struct, frozen=True):
    title: str
    passes: int
    fall_stops: bool = False
    fall_wins: bool = False
    repeat_bonus: bool = False
    may_draw: bool = False
    bribe_price: int | None = 1  # times the common price; None where bribes are forbidden


FORMATS = {
    "friendly": Format("Friendly challenge", 3, may_draw=True, bribe_price=None),
    "elimination": Format("Elimination round", 4, fall_stops=True, fall_wins=True),
    "elimination-final": Format("Elimination final", 6, repeat_bonus=True),
    "grand-qualifier": Format("Grand qualifier", 4, fall_stops=True, bribe_price=5),
    "grand-knockout": Format("Grand knockout", 5, fall_stops=True),
    "grand-semifinal": Format("Grand semi-final", 6, repeat_bonus=True, bribe_price=5),
    "grand-final": Format("Grand final", 6, repeat_bonus=True, bribe_price=10),
}
FRIENDLY = FORMATS["friendly"]
