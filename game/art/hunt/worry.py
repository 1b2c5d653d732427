"""A hound's part in a round: it springs in, darts to and fro, and is thrown back to its post."""

import math
from typing import NamedTuple

from game.art.beasts.bounds import DIPPED, Bound, Leap, flung, planted
from game.art.drawing.shapes import Point
from game.art.hunt.troupe import coat_of

_LONGEST, _DART = 230, 64  # of one bound
_GATHERS, _FLIES, _BOUND = 130, 250, 500  # milliseconds: before, in the air, and in all
_GRAVITY = 0.0022  # units per millisecond squared


class Worrier(NamedTuple):
    hound: int
    post: Point
    quarry: float  # across the page

    @property
    def _grip(self) -> Point:
        across = max(self.post.real + _DART, self.quarry - 180 - 20 * self.hound)
        return complex(across, self.post.imag)

    @property
    def lands(self) -> float:
        """From when it is thrown."""
        return 400 + 0.3 * abs(self._grip - self.post) + 60 * (self.hound * 2 % 5)

    def going_in(self, time: float) -> Leap | None:
        """None until its turn comes. No two keep the same pace, so the pack never moves as one."""
        number, time = divmod((time - 45 * self.hound) * (1 + self.hound * 3 % 5 / 24), _BOUND)
        if number < 0:
            return None
        start, end, build = self._after(number), self._after(number + 1), coat_of(self.hound)
        height = 16 + max(0, (end - start).real) / 4
        bound = Bound(start, end, _GATHERS, _GATHERS + _FLIES, height, _GATHERS)
        return bound.leap(build, time) or planted(build, DIPPED, start)

    def thrown(self, at: float, since: float, hurt: bool) -> Leap | None:
        """From wherever it had got to `at` that time. None once it stands at its post."""
        caught = self.going_in(at) or Leap(DIPPED, self.post)
        height = min(150, _GRAVITY * self.lands**2 / 8) if hurt else 34
        return flung(coat_of(self.hound), caught, self.post, since / self.lands, height, hurt)

    def _after(self, bounds: float) -> Point:
        way = self._grip - self.post
        needed = math.ceil(abs(way) / _LONGEST)
        if bounds <= needed:
            return self.post + way * bounds / needed
        return self._grip - _DART * ((bounds - needed) % 2)
