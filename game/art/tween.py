"""Motion between key poses."""

from bisect import bisect_right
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
        self._slopes = [self._slope(index) for index in range(len(keys))]
        self.end = keys[-1].time

    def at(self, time: float) -> Numbers:
        index = bisect_right(self._times, time) - 1
        if not 0 <= index < len(self._keys) - 1:
            return self._keys[max(0, index)].value
        start, end = self._keys[index : index + 2]
        span = end.time - start.time
        t = (time - start.time) / span
        blended = []
        for a, b, leaving, arriving in zip(
            start.value, end.value, self._slopes[index], self._slopes[index + 1], strict=True
        ):
            chord = b - a
            leaving, arriving = leaving * span, arriving * span
            # Beside a jolt the span is a parabola, so a fall speeds up all the way to the ground.
            if start.jolt:
                leaving = chord if end.jolt else 2 * chord - arriving
            if end.jolt:
                arriving = 2 * chord - leaving
            blended.append(
                a + t * (chord + (1 - t) * ((1 - t) * (leaving - chord) + t * (chord - arriving)))
            )
        return tuple.__new__(type(start.value), blended)

    def _slope(self, index: int) -> list[Any]:
        if not 0 < index < len(self._keys) - 1:
            return [0] * len(self._keys[0].value)
        before, after = self._keys[index - 1], self._keys[index + 1]
        span = after.time - before.time
        return [(b - a) / span for a, b in zip(before.value, after.value, strict=True)]
