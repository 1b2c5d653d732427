"""Matches that nobody watches: the same minds, errors and rules, with no ticks."""

from collections.abc import Iterator
from functools import cache

from msgspec import field

from game.arena.computer import Computer
from game.arena.conditions import Footing
from game.arena.course import Course
from game.arena.flight.aviator import Aviator, climb_unwatched
from game.arena.hands import WINDOWS, seat_from, spur_from, window
from game.arena.lance import Mark, Reckoning
from game.arena.mind import Mind, errors_by_byte
from game.arena.nerve import heeded
from game.arena.open_field import LAST_MOMENT
from game.arena.record import Run, flights_of, take_wing
from game.rules.blows import Blow, Strike
from game.rules.formats import Dodging
from game.rules.match import Match
from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import LEFT, RIGHT, Pair, Side

_OVER = 1_000_000  # later than any pass


def throw_match(match: Match, course: Course, riders: Pair[Computer]) -> Match:
    while not match.outcome:
        match = _throw_pass(match, course.for_pass(match), riders)
    return match


def _throw_pass(match: Match, course: Course, riders: Pair[Computer]) -> Match:
    runs = _ReckonedRun(), _ReckonedRun()
    take_wing(runs, course, match)
    left = _Unwatched(riders[LEFT], course, match, runs, LEFT)
    right = _Unwatched(riders[RIGHT], course, match, runs, RIGHT)
    if course.conditions.open and any(strayed := (not left.wheel(), not right.wheel())):
        return match.forfeited(strayed)
    if course.air:
        climb_unwatched((left.aviator(runs), right.aviator(runs)), runs, course)
    meeting = match.meeting(((left.spur(),), (right.spur(),)))
    for flight in flights_of(runs) if course.air else ():
        flight.meeting = meeting
    _in_order_of_time(left.aiming, right.aiming)
    if match.format.dodging is not Dodging.NONE:
        left.dodge()
        right.dodge()
    blows = match.blows(meeting, (left.strike(runs[RIGHT]), right.strike(runs[LEFT])))
    seats = match.seats(blows, (left.seat(blows[RIGHT]), right.seat(blows[LEFT])))
    return heeded(match.after(meeting, blows, seats), (True, True))


def _in_order_of_time(left: Iterator[int], right: Iterator[int]) -> None:
    """Wakes each rider in turn, so that each finds what the other has done by then."""
    left_at, right_at = next(left), next(right)
    while left_at < _OVER or right_at < _OVER:
        if left_at <= right_at:
            left_at = next(left, _OVER)
        else:
            right_at = next(right, _OVER)


@cache
def _windows(timing: float) -> bytes:
    """For each byte of a throw for the spur, its place among the `WINDOWS`."""
    return bytes(WINDOWS.index(window(error)) for error in errors_by_byte(timing))


@cache
def _spur(windows: bytes, footing: Footing) -> Modifier:
    return spur_from([WINDOWS[place] for place in windows], footing)


class _ReckonedRun(Run):
    """It takes the `Reins` at their word, where a `Charge` would wait for intents."""

    marks: list[Mark] = field(default_factory=list)
    lance: Reckoning | None = None  # once the spur has steadied it

    def point(self, at: int, height: float) -> None:
        if not self.marks or self.marks[-1][1] != height:
            self.marks.append((at, height))

    def shield(self, at: int) -> None:
        self.guard_moves.append(at)

    def height(self, time: float) -> float:
        assert self.lance
        return self.lance.height(time, self.marks, self.guard_moves, self.dodged_at)


class _Unwatched:
    """One rider in one pass."""

    def __init__(
        self, rider: Computer, course: Course, match: Match, runs: Pair[_ReckonedRun], side: Side
    ) -> None:
        self._course, self._match, self._side = course, match, side
        self._run = run = runs[side]
        self._mind = mind = Mind(rider.hands, course, match, runs, side, run)
        self._tactics = tactics = rider.resolve(mind)
        if mind.opens_high(tactics):
            run.shield(0)
        self.aiming = mind.aiming(tactics, rider.warned)

    def aviator(self, runs: Pair[Run]) -> Aviator:
        return Aviator(self._mind.hands, self._tactics, self._match, runs, self._side)

    def spur(self) -> Modifier:
        """Steadies the lance too."""
        course, run, mind = self._course, self._run, self._mind
        if run.flight:
            spur = run.spur(course)
        else:
            throw = mind.spur_throw() if self._tactics.spurs else b""
            spur = _spur(throw.translate(_windows(mind.hands.timing)), course.conditions.footing)
        dice = self._match.dice_for("lance", self._side)
        run.lance = Reckoning(course, dice, spur.value, run.flight)
        return spur

    def wheel(self) -> bool:
        """Takes a line too, and says whether the horse stayed within the bounds."""
        self._run.reined_at = self._mind.rein(self._tactics)
        self._run.take(0, self._mind.line(self._tactics))
        return self._run.reined_at <= LAST_MOMENT

    def dodge(self) -> None:
        if (at := self._mind.dodge(self._tactics)) is not None and self._course.may_dodge(at):
            self._run.dodged_at = at

    def strike(self, theirs: Run) -> Strike:
        course, run = self._course, self._run
        height, error = run.height(course.strike_at), self._mind.error("strike")
        return run.strike(height, error, theirs, course, self._match.format)

    def seat(self, blow: Blow) -> Modifiers:
        if not blow.injured:
            return ()
        return seat_from(self._mind.seat_error(blow, self._tactics), self._course.conditions)
