"""Outlines through a few on-curve points.

A point is a complex number, x + yj, with y running down the page. Angles are degrees, clockwise.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

Point = complex
Bounds = tuple[float, float, float, float]  # left, top, right, bottom

_RADIAN = math.pi / 180
_HANDLE = 0.36  # of the chord: four points make a near-perfect circle


def turn(angle: float) -> complex:
    """Multiply a point by this to turn it about the origin."""
    return cmath.rect(1.0, angle * _RADIAN)


def bearing(direction: complex) -> float:
    return cmath.phase(direction) / _RADIAN


def facing_point(point: Point, facing: int) -> Point:
    """A point of a right-facing figure, for one that faces right (1) or left (-1)."""
    return point if facing > 0 else -point.conjugate()


def unit(direction: complex) -> complex:
    return direction / (abs(direction) or 1)


def along(values: Sequence[float], share: float) -> float:
    """Reads between evenly spaced values; `share` runs from 0 to 1."""
    place = share * (len(values) - 1)
    index = min(int(place), len(values) - 2)
    return values[index] + (values[index + 1] - values[index]) * (place - index)


def bounds_of(points: Sequence[Point]) -> Bounds:
    xs, ys = [p.real for p in points], [p.imag for p in points]
    return min(xs), min(ys), max(xs), max(ys)


class Shape:
    """A smooth curve through `points`, sharp at the indices in `corners`. It is never changed."""

    __slots__ = ("_plot", "closed", "corners", "points")

    def __init__(
        self,
        points: Sequence[Point],
        corners: frozenset[int] | range = frozenset(),
        closed: bool = True,
    ) -> None:
        self.points, self.corners, self.closed = points, corners, closed
        self._plot: tuple[str, Bounds] | None = None

    def moved(self, by: Point = 0, angle: float = 0, scale: float = 1) -> "Shape":
        """Scaled and turned about the origin, then shifted."""
        spin = turn(angle) * scale
        return Shape([by + p * spin for p in self.points], self.corners, self.closed)

    def flipped(self) -> "Shape":
        return self.warped(lambda p: -p.conjugate())

    def warped(self, warp: Callable[[Point], Point]) -> "Shape":
        return Shape([warp(p) for p in self.points], self.corners, self.closed)

    def traced(self, steps: int = 4) -> list[Point]:
        """Points on the curve, `steps` to each span."""
        trace, controls = [], self._controls()
        for first in range(0, len(controls) - 1, 3):
            a, b, c, d = controls[first : first + 4]
            for step in range(steps):
                t = step / steps
                u = 1 - t
                trace.append(u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d))
        return trace if self.closed else [*trace, self.points[-1]]

    @property
    def bounds(self) -> Bounds:
        return self.plotted()[1]

    def plotted(self) -> tuple[str, Bounds]:
        """As SVG path data, and the bounds of that."""
        if not self._plot:
            straight = len(self.corners) == len(self.points)
            points = self.points if straight else self._controls()
            numbers = [number for p in points for number in (p.real, p.imag)]
            xs, ys = numbers[::2], numbers[1::2]
            # One format for the whole path: baking spends more time here than anywhere else.
            form = ("M%.2f %.2f " if straight else "M%.2f %.2fC") + "%.2f %.2f " * (len(xs) - 1)
            path = form % tuple(numbers) + "Z" * self.closed
            self._plot = path, (min(xs), min(ys), max(xs), max(ys))
        return self._plot

    def _controls(self) -> list[Point]:
        """The first point, then the two handles and the end of each span."""
        points, corners = [*self.points, self.points[0]], self.corners
        tangents = [
            0j if i in corners else (chord := after - before) / (abs(chord) or 1)
            for i, (before, after) in enumerate(
                zip([points[-2], *points], points[1:], strict=False)
            )
        ]
        if self.closed:
            tangents.append(tangents[0])
        else:
            tangents[0] = tangents[-1] = 0j
        start, leaving = points[0], tangents[0]
        controls = [start]
        for end, arriving in zip(points[1:], tangents[1:], strict=False):
            handle = abs(end - start) * _HANDLE
            controls += (start + leaving * handle, end - arriving * handle, end)
            start, leaving = end, arriving
        return controls


def _parse(words: Sequence[str], closed: bool) -> Shape:
    points = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    return Shape(points, frozenset(i for i, word in enumerate(words) if "!" in word), closed)


@cache
def outline(text: str) -> Shape:
    """A closed shape written as "x,y x,y! ...", where ! marks a corner."""
    return _parse(text.split(), closed=True)


@cache
def stroke(text: str) -> Shape:
    """An open curve, written like an outline."""
    return _parse(text.split(), closed=False)


@cache
def symmetric(text: str) -> Shape:
    """An outline from its right half."""
    half = text.split()
    return _parse(half + ["-" + word for word in half[::-1] if not word.startswith("0,")], True)


def curve(points: Iterable[Point]) -> Shape:
    return Shape(list(points), closed=False)


def polygon(points: Iterable[Point], closed: bool = True) -> Shape:
    corners = list(points)
    return Shape(corners, range(len(corners)), closed)


def segment(start: Point, end: Point) -> Shape:
    return polygon((start, end), closed=False)


def box(left: float, top: float, width: float, height: float) -> Shape:
    corner = complex(left, top)
    return polygon(corner + p for p in (0, width, complex(width, height), height * 1j))


def disc(centre: Point, radius: float, height: float | None = None) -> Shape:
    """A circle, or with `height` an ellipse of that vertical radius."""
    count = 4 if radius < 6 and height is None else 8 if radius < 24 and height is None else 16
    tall = height or radius
    return Shape([centre + complex(p.real * radius, p.imag * tall) for p in _rim(count)])


@cache
def _rim(count: int) -> list[Point]:
    return [turn(360 * i / count) for i in range(count)]


def star(centre: Point, outer: float, inner: float, rays: int = 5, angle: float = 0) -> Shape:
    return polygon(
        centre + (inner if i % 2 else outer) * turn(angle - 90 + 180 * i / rays)
        for i in range(2 * rays)
    )


def beside(spine: Sequence[Point], distances: Sequence[float]) -> list[Point]:
    """A line to the left of `spine`, at distances that blend along it."""
    befores, afters = (spine[0], *spine[:-1]), (*spine[1:], spine[-1])
    blended = _spread(tuple(distances), len(spine))
    return [
        point - 1j * distance * (chord := after - before) / (abs(chord) or 1)
        for before, point, after, distance in zip(befores, spine, afters, blended, strict=True)
    ]


@lru_cache(maxsize=256)
def _spread(values: tuple[float, ...], count: int) -> list[float]:
    return [along(values, i / (count - 1)) for i in range(count)]


def ribbon(spine: Sequence[Point], half_widths: Sequence[float]) -> Shape:
    """A band of changing width round `spine`."""
    left = beside(spine, half_widths)
    right = [2 * middle - edge for middle, edge in zip(spine, left, strict=True)]
    count = len(spine)
    return Shape(left + right[::-1], frozenset((0, count - 1, count, 2 * count - 1)))


def spaced(trace: Sequence[Point], gap: float) -> Iterator[Point]:
    """Points every `gap` along a traced line."""
    yield trace[0]
    due = gap
    for start, end in pairwise(trace):
        length = abs(end - start)
        while due <= length:
            yield start + (end - start) * due / length
            due += gap
        due -= length


def streamer(
    root: Point, angle: float, length: float, phase: float, swing: float, curl: float = 0
) -> list[Point]:
    """The spine of hair or cloth in the wind: a wave runs down it once as `phase` runs 0 to 1."""
    heading = turn(angle)
    return [
        root
        + heading
        * complex(length * t, swing * t * math.sin(math.tau * phase - 5.2 * t) + curl * t * t)
        for t in (0, 0.2, 0.4, 0.6, 0.8, 1)
    ]
