"""Where a replay has got to, and how it is moving. A place is milliseconds from its start."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

SPEEDS = (0.25, 0.5, 1, 2, 4)
FRAME = 1000 / 60

_SKIP = 2000
_REPEATS_WITHIN = 130  # a direction that comes again so soon is being held
_GATHERS, _FASTEST = 350, 12  # a held direction gains its own speed again in so long, up to this
_JUST_BEGUN = 900  # so soon after a start, going back means the one before


class Playhead:
    def __init__(self, starts: Sequence[int], length: int, place: float = 0) -> None:
        self._starts, self.length = starts, length
        self.place = place
        self.playing = True
        self.speed: float = 1
        self._way = self._held_for = 0
        self._since_nudge = _REPEATS_WITHIN

    @property
    def ended(self) -> bool:
        return self.place >= self.length

    @property
    def shuttling(self) -> bool:
        return self._held_for > 0

    def seek(self, place: float) -> None:
        self.place = max(0, min(self.length, place))

    def toggle(self) -> None:
        """At the end, it begins again."""
        if self.ended:
            self.place, self.playing = 0, True
        else:
            self.playing = not self.playing

    def quicken(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + steps))]

    def step(self, way: int) -> None:
        self.playing = False
        self.seek(self.place + way * FRAME)

    def nudge(self, way: int) -> None:
        """A press skips, or in a pause steps a frame. Held, it scrubs ever faster."""
        if way == self._way and self._since_nudge < _REPEATS_WITHIN:
            self._held_for = max(1, self._held_for)
        else:
            self._held_for = 0
            self.seek(self.place + way * (_SKIP if self.playing else FRAME))
        self._way, self._since_nudge = way, 0

    def turn(self, way: int) -> None:
        """To the next start, or back to the last."""
        if way > 0:
            self.seek((*self._starts, self.length)[bisect_right(self._starts, self.place)])
        else:
            self.seek(self._starts[max(0, bisect_left(self._starts, self.place - _JUST_BEGUN) - 1)])

    def advance(self, elapsed: int) -> None:
        self._since_nudge += elapsed
        if self.shuttling and self._since_nudge <= _REPEATS_WITHIN + elapsed:
            self._held_for += elapsed
            pace = min(_FASTEST, 1 + 3 * self.playing + self._held_for / _GATHERS)
            self.seek(self.place + self._way * pace * elapsed)
            return
        self._held_for = 0
        if self.playing:
            self.seek(self.place + self.speed * elapsed)
            self.playing = not self.ended
