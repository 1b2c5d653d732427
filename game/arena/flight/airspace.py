"""The air of a sky, and the times of a pass flown in it.

Places are in pixels at 720p from halfway between the starts: x to the right, and height upward.
"""

from collections.abc import Iterable
from typing import NamedTuple

WINGBEAT = 640  # milliseconds, down and up again
MEETS_AT = 5200  # in every sky, so that there is always as long to aim

_SHORTEST_RUN, _SHORTEST_CLIMB_FROM = 6000, -2400
_FIRST_BEAT_AFTER = 600


class Patch(NamedTuple):
    """A thermal, a gust or a cloud."""

    left: float
    right: float
    low: float
    high: float
    strength: float  # up to 1; a gust below 0 bears down


class Airspace(NamedTuple):
    ceiling: float
    floor: float
    ground: float
    thermals: tuple[Patch, ...] = ()  # each kind from left to right
    gusts: tuple[Patch, ...] = ()
    clouds: tuple[Patch, ...] = ()


def strength_at(column: Iterable[Patch], height: float) -> float:
    """Of patches that are all over or under one place."""
    strength = 0.0
    for _, _, low, high, more in column:
        if low <= height <= high:
            strength += more
    return strength


def climb_from(run: float) -> int:
    """When a pass begins. A longer sky gives a longer climb."""
    return _SHORTEST_CLIMB_FROM - 10 * round((run - _SHORTEST_RUN) / 20)


def wingbeats(run: float, last: int) -> tuple[int, ...]:
    return tuple(range(last, climb_from(run) + _FIRST_BEAT_AFTER, -WINGBEAT))[::-1]
