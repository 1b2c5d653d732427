"""What has happened in a pass so far. Pictures and sounds are made from this alone."""

from bisect import bisect_right
from dataclasses import dataclass, field

from game.arena.course import AIM_FROM, TICK, Course
from game.arena.gestures import Gesture
from game.arena.hands import Guard, Tap
from game.arena.lance import CARRIED_AT
from game.rules.blows import Blow
from game.rules.match import Match, Pass
from game.rules.meeting import Meeting
from game.rules.sides import Pair, Side, foe


@dataclass
class Run:
    """One rider's part."""

    taps: list[Tap] = field(default_factory=list)
    heights: list[float] = field(default_factory=lambda: [CARRIED_AT])  # each tick from AIM_FROM
    guard_moves: list[int] = field(default_factory=list)
    struck_at: int | None = None
    sat_at: int | None = None
    gesture: tuple[int, Gesture] | None = None  # when it begins (perhaps not yet), and which

    def height(self, time: float) -> float:
        # One tick behind, so that there are always two ticks to blend between.
        place = max(0, min((time - AIM_FROM) / TICK - 1, len(self.heights) - 1))
        before = self.heights[int(place)]
        after = self.heights[min(int(place) + 1, len(self.heights) - 1)]
        return before + (after - before) * (place % 1)

    def guard(self, time: float) -> Guard:
        return Guard.HIGH if bisect_right(self.guard_moves, time) % 2 else Guard.LOW


@dataclass
class PassRecord:
    course: Course
    before: Match
    runs: Pair[Run] = field(default_factory=lambda: (Run(), Run()))
    meeting: Meeting | None = None
    blows: Pair[Blow] | None = None
    after: Match | None = None

    @property
    def result(self) -> Pass | None:
        return self.after.passes[-1] if self.after else None

    def reels(self, side: Side) -> bool:
        """Whether this rider has a Ride check to make."""
        return self.blows is not None and self.blows[foe(side)].injured

    def strike_error(self, side: Side) -> int | None:
        pressed = self.runs[side].struck_at
        return None if pressed is None else pressed - self.course.strike_at

    def seat_error(self, side: Side) -> int | None:
        pressed = self.runs[side].sat_at
        return None if pressed is None else pressed - self.course.seat_at
