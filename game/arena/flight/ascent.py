"""About where an unwatched climb would end, worked out a wingbeat at a time.

Whatever a dragon's inertia, its crest just gains each beat's lift and each moment's drift.
"""

from collections import Counter
from functools import lru_cache
from itertools import pairwise

from game.arena.course import AIM_FROM, Course
from game.arena.flight.airspace import Patch, strength_at
from game.arena.flight.aviator import LEAD, Aviator
from game.arena.flight.flight import THICK, drift_of, lift_of
from game.arena.flight.route import Column, Route
from game.arena.hands import Window, window

_SAMPLES = 32  # of the air, between one beat and the next


class Ascent:
    def __init__(self, aviator: Aviator, course: Course) -> None:
        assert course.air
        self._aviator, self._dragon = aviator, aviator.flight.dragon
        self._floor, self._ceiling = course.air.floor, course.air.ceiling
        self._stretches = _stretches(aviator.flight.route, course.begins_at, course.beats)
        self.windows: list[Window] = []  # of the beats so far
        self.crest = 0.0
        self.fly(0, 0, None)

    def nose(self, foe: "Ascent") -> int:
        ago = self._aviator.hands.reaction
        return self._aviator.nose_at(self._seen(ago), None if foe._hidden else foe._seen(ago))

    def fly(self, stretch: int, nose: int, late: int | None) -> None:
        """Until the nose is next set, with a wingbeat that comes so late, if at all."""
        (lasts, air), crest, lift = self._stretches[stretch], self.crest, 0.0
        self._since = lasts
        if late is not None:
            self.windows.append(timed := window(late))
            lift, self._since = lift_of(self._dragon, nose, timed), lasts - LEAD - late
        self._lift, self._drift = lift, drift_of(self._dragon, nose, air, crest + lift / 2)
        self._hidden = air.clouds and strength_at(air.clouds, crest) >= THICK
        crest += lift + self._drift * lasts
        floor, ceiling = self._floor, self._ceiling
        self.crest = floor if crest < floor else ceiling if crest > ceiling else crest

    def _seen(self, ago: int) -> float:
        crest = self.crest - self._drift * ago
        return crest - self._lift if self._since < ago else crest


def climbed(one: Aviator, other: Aviator, course: Course) -> tuple[Ascent, Ascent]:
    left, right = Ascent(one, course), Ascent(other, course)
    for stretch, (late, foes) in enumerate(zip(one.errors, other.errors, strict=True), 1):
        nose, theirs = left.nose(right), right.nose(left)
        left.fly(stretch, nose, late)
        right.fly(stretch, theirs, foes)
    return left, right


@lru_cache(maxsize=4)
def _stretches(route: Route, begins_at: int, beats: tuple[int, ...]) -> list[tuple[int, Column]]:
    """How long each lasts, and its air: a patch that covers only a part of it is the weaker."""

    def air(start: int, end: int) -> Column:
        times = (start + (end - start) * (step + 0.5) / _SAMPLES for step in range(_SAMPLES))
        return Column(*map(_blended, zip(*map(route.climbing, times), strict=True)))

    times = (begins_at, *(beat - LEAD for beat in beats), AIM_FROM)
    return [(end - start, air(start, end)) for start, end in pairwise(times)]


def _blended(samples: tuple[tuple[Patch, ...], ...]) -> tuple[Patch, ...]:
    counts = Counter(patch for sample in samples for patch in sample)
    return tuple(p._replace(strength=p.strength * n / _SAMPLES) for p, n in counts.items())
