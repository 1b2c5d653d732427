"""A ride along a route: the horse rears, gallops, turns with the road, and is reined in."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.art.drawing import tween
from game.art.drawing.shapes import Point
from game.campaign.realm import Route

FRAMES = 6
STRIDE_TIME = 300  # by the clock, since a stride to the map's scale would be a blur
REARS = 300  # milliseconds, at each end of the road

_TICK = 20  # a pose is held for so long at the least
_ON_ITS_HOCKS = 1  # the frame that has the hind hooves down and the fore folded
_SLOPE = 18  # degrees
_REAR = (-_SLOPE, -34, -34, -_SLOPE)
_STEEP = 0.6  # the share of the road's run that is up or down the page
_GLANCE = 24  # how far along the road it looks for the slope
_DOUBLES_BACK = 30  # it does not turn round for less
_TURN = 44  # milliseconds to each side of a turn, in which it is seen edge on


class Going(NamedTuple):
    facing: int
    frame: int | None = None  # None at a stand
    pitch: int = 0  # degrees, nose down
    turning: bool = False


class Journey:
    """Times are from the choice of it. The road is measured once, here."""

    def __init__(self, route: Route) -> None:
        self._points = route.points
        self._marks = [0.0, *accumulate(abs(end - start) for start, end in pairwise(route.points))]
        # A long road takes longer, though not in proportion. Whole strides end as they began.
        strides = math.ceil(60 * math.sqrt(self._marks[-1]) / STRIDE_TIME)
        self._gallops = strides * STRIDE_TIME
        self.lasts = self._gallops + 2 * REARS if strides else 0
        self._sets_off_facing, self._turns = self._bends()
        self.goings = [self._going(time) for time in range(-_TICK // 2, self.lasts + _TICK, _TICK)]

    def at(self, time: float) -> Point:
        return self._along(self._covered(time))

    def going(self, time: int) -> Going:
        return self.goings[math.ceil(time / _TICK) if time < self.lasts else -1]

    def _covered(self, time: float) -> float:
        """It gathers speed and reins in, but is never so slow as to gallop on the spot."""
        gone = tween.share(time - REARS, 0, self._gallops or 1)
        return self._marks[-1] * (gone + 2 * tween.ease(gone, 0, 1)) / 3

    def _along(self, covered: float) -> Point:
        index = bisect_right(self._marks, max(0, covered))
        if index == len(self._marks):
            return self._points[-1]
        start, end = self._points[index - 1 : index + 1]
        return start + (end - start) * tween.share(covered, *self._marks[index - 1 : index + 1])

    def _bends(self) -> tuple[int, list[int]]:
        """The way that it first faces, and the times at which it turns round."""
        across = {time: self.at(time).real for time in range(0, self.lasts + _TICK, _TICK)}
        aside = [x - across[0] for x in across.values()]
        first = 1 if next((x for x in aside if abs(x) > _DOUBLES_BACK), aside[-1]) >= 0 else -1
        facing, farthest, turns = first, 0, []
        for time, x in across.items():
            if (gained := facing * (x - across[farthest])) > 0:
                farthest = time
            elif gained < -_DOUBLES_BACK:
                turns.append(farthest)
                facing, farthest = -facing, time
        return first, turns

    def _going(self, time: int) -> Going:
        facing = self._sets_off_facing * (-1 if bisect_right(self._turns, time) % 2 else 1)
        if not 0 < time < self.lasts:
            return Going(facing)
        if not 0 <= (galloped := time - REARS) < self._gallops:
            reared = time if galloped < 0 else galloped - self._gallops
            return Going(facing, _ON_ITS_HOCKS, _REAR[reared * len(_REAR) // REARS])
        frame = (_ON_ITS_HOCKS + galloped * FRAMES // STRIDE_TIME) % FRAMES
        if any(-_TURN <= time - turn < _TURN for turn in self._turns):
            return Going(facing, frame, turning=True)
        covered = self._covered(time)
        way = self._along(covered + _GLANCE) - self._along(covered - _GLANCE)
        steep = abs(way.imag) > _STEEP * abs(way)
        return Going(facing, frame, steep * (_SLOPE if way.imag > 0 else -_SLOPE))


journey = lru_cache(maxsize=16)(Journey)
