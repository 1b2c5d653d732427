"""The kinds of match ridden under the Lists."""

from msgspec import Struct


class Format(Struct, frozen=True):
    title: str
    passes: int
    fall_stops: bool = False
    fall_wins: bool = False
    repeat_bonus: bool = False
    may_draw: bool = False


FORMATS = {
    "friendly": Format("Friendly challenge", 3, may_draw=True),
    "elimination": Format("Elimination round", 4, fall_stops=True, fall_wins=True),
    "elimination-final": Format("Elimination final", 6, repeat_bonus=True),
    "grand-qualifier": Format("Grand qualifier", 4, fall_stops=True),
    "grand-knockout": Format("Grand knockout", 5, fall_stops=True),
    "grand-semifinal": Format("Grand semi-final", 6, repeat_bonus=True),
    "grand-final": Format("Grand final", 6, repeat_bonus=True),
}
FRIENDLY = FORMATS["friendly"]
