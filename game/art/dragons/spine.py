"""A dragon's body from poll to tail, as a line with a girth. Pixels at 720p, from the seat."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from game.art.drawing.shapes import Point, along, bearing, curve, stroke, unit

# Every spine has the same joints, counted from the poll.
SADDLE, SHOULDERS, HIPS, TAIL_END = 4, 5, 8, 14
BACK, BELLY = -1, 1

_STEPS = 6


class Spine:
    """A place on it is a distance `down` from the poll, and a share `across` from back to belly."""

    def __init__(self, joints: str, girths: Sequence[float]) -> None:
        self.joints, self.girths = stroke(joints).points, girths
        self.links = [behind - ahead for ahead, behind in pairwise(self.joints)]
        self._trace = stroke(joints).traced(_STEPS)
        self._downs = list(accumulate((abs(b - a) for a, b in pairwise(self._trace)), initial=0.0))
        swell = curve(complex(100 * joint, girth) for joint, girth in enumerate(girths))
        self._swell = [point.imag for point in swell.traced(_STEPS)]
        ends = zip(
            [self._trace[0], *self._trace], [*self._trace[1:], self._trace[-1]], strict=False
        )
        self._bellyward = [1j * unit(before - after) for before, after in ends]
        self.stations = self._downs[::_STEPS]  # how far down each joint is
        self.length = self._downs[-1]

    def at(self, down: float, across: float = 0) -> Point:
        index, part = self._between(down)
        start, end = (
            self._trace[i] + across * self._swell[i] * self._bellyward[i]
            for i in (index, index + 1)
        )
        return start + (end - start) * part

    def girth(self, down: float) -> float:
        index, part = self._between(down)
        return along(self._swell[index : index + 2], part)

    def heading(self, down: float, across: float = 0) -> float:
        """Toward the head, in degrees."""
        return bearing(self.at(down - 6, across) - self.at(down + 6, across))

    def side(self, start: float, end: float, across: float) -> list[Point]:
        steps = max(2, round(abs(end - start) / 18))
        return [self.at(start + (end - start) * step / steps, across) for step in range(steps + 1)]

    def rows(
        self, start: float, end: float, gap: float, least: float
    ) -> Iterator[tuple[int, float]]:
        """Numbered places in a stretch, `gap` girths apart: the same whichever stretch asks."""
        down, row = 0.0, 0
        while down < min(end, self.length):
            if down >= start:
                yield row, down
            down, row = down + max(least, gap * self.girth(down)), row + 1

    def _between(self, down: float) -> tuple[int, float]:
        index = max(0, min(bisect_right(self._downs, down) - 1, len(self._downs) - 2))
        return index, (down - self._downs[index]) / (self._downs[index + 1] - self._downs[index])
