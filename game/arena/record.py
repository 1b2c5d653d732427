"""What has happened in a pass so far. Pictures and sounds are made from this alone."""

from bisect import bisect_right

from msgspec import Struct, field
from msgspec.structs import replace

from game.arena import open_field
from game.arena.course import AIM_FROM, TICK, Course
from game.arena.flight.flight import Flight
from game.arena.gestures import Gesture
from game.arena.hands import (
    Guard,
    Spans,
    Tap,
    judge_tap,
    spans_of,
    spur_from,
    strike_from,
    wingbeats_from,
)
from game.arena.intents import Act, Intent
from game.arena.lance import CARRIED_AT
from game.arena.open_field import Line
from game.rules.blows import BODY, HELM, Blow, Strike
from game.rules.edges import Edge
from game.rules.match import Match, Pass
from game.rules.meeting import Meeting
from game.rules.rolls import Modifier
from game.rules.sides import SIDES, Pair, Side, foe

_CARRIED: list[float] = [CARRIED_AT]


class Run(Struct):
    """One rider's part."""

    taps: list[Tap] = field(default_factory=list)
    heights: list[float] = field(default_factory=_CARRIED.copy)  # each tick from AIM_FROM
    guard_moves: list[int] = field(default_factory=list)
    struck_at: int | None = None
    sat_at: int | None = None
    strike_allowance: int = 0  # milliseconds of lateness that assists and calibration forgave
    seat_allowance: int = 0
    gesture: tuple[int, Gesture] | None = None  # when it begins (perhaps not yet), and which
    dodged_at: int | None = None
    hung: int = 0  # at the strike, how far over the height that a mouse or a stick had named
    # On an open field.
    reined_at: int | None = None  # when the wheel begins, perhaps not yet
    lines: tuple[tuple[int, Line], ...] = ()  # each change, and when
    flight: Flight | None = None  # in the sky

    def tap(self, at: int, course: Course, allowance: int = 0) -> None:
        self.taps.append(judge_tap(at, self.taps, course.beats, allowance))
        if self.flight:
            self.flight.beat(at, self.taps[-1].window)

    def spur(self, course: Course) -> Modifier:
        taps = [tap.window for tap in self.taps]
        if self.flight:
            return wingbeats_from(taps, len(course.beats))
        return spur_from(taps, course.conditions.footing)

    def height(self, time: float) -> float:
        # One tick behind, so that there are always two ticks to blend between.
        place = max(0, min((time - AIM_FROM) / TICK - 1, len(self.heights) - 1))
        before = self.heights[int(place)]
        after = self.heights[min(int(place) + 1, len(self.heights) - 1)]
        return before + (after - before) * (place % 1)

    def guard(self, time: float) -> Guard:
        return Guard.HIGH if self.guards_high(time) else Guard.LOW

    def guards_high(self, time: float) -> bool:
        return bisect_right(self.guard_moves, time) % 2 == 1

    def line(self, time: float) -> Line:
        return next((line for at, line in reversed(self.lines) if at <= time), Line.TRUE)

    def take(self, at: int, line: Line) -> None:
        if line is not self.line(at):
            self.lines += ((at, line),)

    @property
    def ahead(self) -> float:
        return 0 if self.reined_at is None else open_field.ahead(self.reined_at)

    def strike(
        self, height: float, error: int | None, theirs: "Run", course: Course, spans: Spans
    ) -> Strike:
        """All that this run brings to a blow at the rider of the other."""
        guarded = HELM if theirs.guard_moves and theirs.guards_high(course.couch_at) else BODY
        strike = strike_from(height, error, guarded, spans)
        if theirs.dodged_at is not None:
            strike = replace(strike, dodged=True)
        if self.reined_at is not None:
            run_up = Edge(damage=(open_field.run_up(self.reined_at),))
            strike = replace(strike, edge=self.line(AIM_FROM).edge + run_up)
        if self.flight:
            strike = replace(strike, edge=Edge(attack=(self.flight.airspeed,)))
        return strike


def lateness(pressed: int | None, allowance: int, due: int) -> int | None:
    return None if pressed is None else pressed - allowance - due


def take_wing(runs: Pair[Run], course: Course, match: Match) -> None:
    """Gives each run its flight, if the match is in the sky."""
    if match.dragons:
        for side in SIDES:
            runs[side].flight = Flight(course, side, match.dragons[side])


def flights_of(runs: Pair[Run]) -> Pair[Flight]:
    left, right = runs
    assert left.flight and right.flight
    return left.flight, right.flight


class PassRecord(Struct):
    course: Course
    before: Match
    runs: Pair[Run] = field(default_factory=lambda: (Run(), Run()))
    meeting: Meeting | None = None
    blows: Pair[Blow] | None = None
    after: Match | None = None
    zones: Spans | None = None  # in a replay, the spans as they then were
    hangs: Pair[float] = (0, 0)  # how far each lance rides over the height named for it

    @property
    def result(self) -> Pass | None:
        return self.after.passes[-1] if self.after and self.blows else None

    @property
    def forfeited(self) -> bool:
        """Whether a rider left the bounds, so that no lances met."""
        return self.after is not None and self.blows is None

    @property
    def spans(self) -> Spans:
        return self.zones or spans_of(self.before.format)

    def covered(self, side: Side, time: float) -> float:
        return self.course.covered(side, time, self.meeting, self.runs[side].ahead)

    def pointing(self, side: Side, at: int, height: float) -> Intent:
        """As a hand does that watches the point, and so allows for the hang of the lance."""
        return Intent(at, Act.POINT, height - self.hangs[side])

    def reels(self, side: Side) -> bool:
        """Whether this rider has a Ride check to make."""
        return self.blows is not None and self.blows[foe(side)].injured

    def strike_error(self, side: Side) -> int | None:
        run = self.runs[side]
        return lateness(run.struck_at, run.strike_allowance, self.course.strike_at)

    def seat_error(self, side: Side) -> int | None:
        run = self.runs[side]
        return lateness(run.sat_at, run.seat_allowance, self.course.seat_at)

    def errors(self, side: Side) -> tuple[int, ...]:
        """Of the strike and of the seat, for those that were pressed."""
        errors = self.strike_error(side), self.seat_error(side)
        return tuple(error for error in errors if error is not None)
