"""All that chance decides of one rider's hands and lance in a pass, in a single throw."""

import struct

from msgspec import Struct

from game.arena.course import BEATS
from game.rules.match import Match
from game.rules.sides import Pair


class Luck(Struct, frozen=True, gc=False):
    """Each number is even below `WORD`."""

    # Of any lance.
    bob: int
    wander: int
    hang: int
    # Of a computer rider.
    tell: int
    wary: int
    daring: int
    answers: int
    eye: int
    strike: int
    seat: int
    spur: bytes  # one for each beat


_WORDS = struct.Struct(f">{len(Luck.__struct_fields__) - 1}H{len(BEATS)}s")


def lucks_in(match: Match) -> Pair[Luck]:
    """Of the coming pass."""
    left, right = _WORDS.iter_unpack(match.dice.handful(2 * _WORDS.size, len(match.passes)))
    return Luck(*left), Luck(*right)
