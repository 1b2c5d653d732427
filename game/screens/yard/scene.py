"""A pass in the yard that is over, to be seen again."""

from collections.abc import Callable, Iterable

from game.arena import ridden
from game.arena.record import PassRecord
from game.art.drawing.canvas import Canvas
from game.screens.passing import since_verdict
from game.shell import yardtrack
from game.shell.soundtrack import Cue


class YardScene:
    """`draw` is given the record as it stood at a time."""

    def __init__(
        self, record: PassRecord, draw: Callable[[Canvas, PassRecord, int], object]
    ) -> None:
        self._record, self._draw = record, draw
        self.struck_at = record.course.impact_at
        self.settles = -round(since_verdict(record, 0))

    def draw(self, canvas: Canvas, time: int, dice: bool) -> None:
        self._draw(canvas, ridden.until(self._record, time), time)

    def heard(self, start: int, end: int) -> Iterable[Cue]:
        return yardtrack.heard(ridden.until(self._record, end), start, end)

    def murmur(self, time: int) -> float:
        return 0
