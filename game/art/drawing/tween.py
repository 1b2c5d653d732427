"""Motion between key poses."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

Numbers = TypeVar("Numbers", bound=tuple[Any, ...])


def share(value: float, start: float, end: float) -> float:
    """How far `value` has come from `start` to `end`, held between 0 and 1."""
    t = (value - start) / (end - start)
    return 0.0 if t < 0.0 else 1.0 if t > 1.0 else t


def ease(value: float, start: float, end: float) -> float:
    t = (value - start) / (end - start)
    return 0.0 if t < 0.0 else 1.0 if t > 1.0 else t * t * (3.0 - 2.0 * t)


def ease_out(value: float, start: float, end: float) -> float:
    return 1 - (1 - share(value, start, end)) ** 3


def blend(first: Numbers, second: Numbers, weight: float) -> Numbers:
    if weight in (0, 1):
        return second if weight else first
    mixed = [a + (b - a) * weight for a, b in zip(first, second, strict=True)]
    return tuple.__new__(type(first), mixed)


def nudged(value: Numbers, start: Numbers, end: Numbers, weight: float) -> Numbers:
    """`value`, moved by a share of the way from `start` to `end`."""
    moved = [v + (b - a) * weight for v, a, b in zip(value, start, end, strict=True)]
    return tuple.__new__(type(value), moved)


class Key(NamedTuple, Generic[Numbers]):
    time: float
    value: Numbers
    jolt: bool = False  # the motion turns sharply here, as at a blow or a landing


class Track(Generic[Numbers]):
    """A smooth curve through keys. It rests at the first and last, unless they are jolts."""

    def __init__(self, *keys: Key[Numbers]) -> None:
        self._keys = keys
        self._times = [key.time for key in keys]
        self._cubics: dict[int, list[tuple[Any, Any, Any, Any]]] = {}  # by span, once needed
        self.end = keys[-1].time

    def at(self, time: float) -> Numbers:
        index = bisect_right(self._times, time) - 1
        if not 0 <= index < len(self._keys) - 1:
            return self._keys[max(0, index)].value
        if index not in self._cubics:
            self._cubics[index] = [*self._fitted(index)]
        t = (time - self._times[index]) / (self._times[index + 1] - self._times[index])
        blended = [a + t * (b + t * (c + t * d)) for a, b, c, d in self._cubics[index]]
        return tuple.__new__(type(self._keys[index].value), blended)

    def _fitted(self, index: int) -> Iterator[tuple[Any, Any, Any, Any]]:
        start, end = self._keys[index : index + 2]
        span = end.time - start.time
        for a, b, leaving, arriving in zip(
            start.value, end.value, self._slope(index), self._slope(index + 1), strict=True
        ):
            chord = b - a
            leaving, arriving = leaving * span, arriving * span
            # Beside a jolt the span is a parabola, so a fall speeds up all the way to the ground.
            if start.jolt:
                leaving = chord if end.jolt else 2 * chord - arriving
            if end.jolt:
                arriving = 2 * chord - leaving
            yield a, leaving, 3 * chord - 2 * leaving - arriving, leaving + arriving - 2 * chord

    def _slope(self, index: int) -> list[Any]:
        if not 0 < index < len(self._keys) - 1:
            return [0] * len(self._keys[0].value)
        before, after = self._keys[index - 1], self._keys[index + 1]
        span = after.time - before.time
        return [(b - a) / span for a, b in zip(before.value, after.value, strict=True)]
