"""Matches that nobody watches: the same minds, errors and rules, with no ticks."""

from functools import cache
from itertools import chain

from game.arena.computer import Computer
from game.arena.conditions import Footing
from game.arena.course import AIM_FROM, Course
from game.arena.flight.aviator import Aviator, climb_unwatched
from game.arena.hands import WINDOWS, seat_from, spur_from, window
from game.arena.intents import Act
from game.arena.lance import Reckoning
from game.arena.mind import Mind, errors_by_byte
from game.arena.nerve import heeded
from game.arena.open_field import LAST_MOMENT
from game.arena.record import Run, flights_of, take_wing
from game.rules.blows import Blow, Strike
from game.rules.formats import Dodging
from game.rules.match import Match
from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import LEFT, RIGHT, Pair, Side, foe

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
        climb_unwatched((left.aviator(match, runs), right.aviator(match, runs)), runs, course)
    meeting = match.meeting(((left.spur(match),), (right.spur(match),)))
    for flight in flights_of(runs) if course.air else ():
        flight.meeting = meeting
    # In order of time, so that each finds what the other has done by then.
    while (next_up := left if left.wakes_at <= right.wakes_at else right).wakes_at < _OVER:
        next_up.wake()
    if match.format.dodging is not Dodging.NONE:
        left.dodge()
        right.dodge()
    blows = match.blows(meeting, (left.strike(), right.strike()))
    seats = match.seats(blows, (left.seat(blows[RIGHT]), right.seat(blows[LEFT])))
    return heeded(match.after(meeting, blows, seats), (True, True))


@cache
def _windows(timing: float) -> bytes:
    """For each byte of a throw for the spur, its place among the `WINDOWS`."""
    return bytes(WINDOWS.index(window(error)) for error in errors_by_byte(timing))


@cache
def _spur(windows: bytes, footing: Footing) -> Modifier:
    return spur_from([WINDOWS[place] for place in windows], footing)


class _ReckonedRun(Run):
    lance: Reckoning

    def height(self, time: float) -> float:
        return self.lance.height(time)


class _Unwatched:
    """One rider in one pass."""

    def __init__(
        self, rider: Computer, course: Course, match: Match, runs: Pair[_ReckonedRun], side: Side
    ) -> None:
        self._course, self._mine, self._theirs = course, runs[side], runs[foe(side)]
        self._format, self._hands, self._side = match.format, rider.hands, side
        self._mind = mind = Mind(rider.hands, course, match, runs, side)
        self._tactics = tactics = rider.resolve(mind)
        self._script = chain(mind.opening(tactics), mind.aiming(tactics, rider.warned))
        self.wakes_at = 0

    def aviator(self, match: Match, runs: Pair[Run]) -> Aviator:
        return Aviator(self._hands, self._tactics, match, runs, self._side)

    def spur(self, match: Match) -> Modifier:
        """Steadies the lance too."""
        course, run = self._course, self._mine
        if run.flight:
            spur = run.spur(course)
        else:
            throw = self._mind.spur_throw() if self._tactics.spurs else b""
            spur = _spur(throw.translate(_windows(self._hands.timing)), course.conditions.footing)
        run.lance = Reckoning(course, match.dice_for(f"lance {self._side}"), spur.value, run.flight)
        return spur

    def wheel(self) -> bool:
        """Takes a line too, and says whether the horse stayed within the bounds."""
        self._mine.reined_at = self._mind.rein(self._tactics)
        self._mine.take(0, self._mind.line(self._tactics))
        return self._mine.reined_at <= LAST_MOMENT

    def dodge(self) -> None:
        if (at := self._mind.dodge(self._tactics)) is not None and self._course.may_dodge(at):
            self._mine.dodged_at = at
            self._mine.lance.dodge(at)

    def wake(self) -> None:
        """Carries out intents until the rider waits again."""
        run = self._mine
        for step in self._script:
            if isinstance(step, int):
                self.wakes_at = step
                return
            if step.act is Act.POINT:
                run.lance.point(step.at, step.value)
            else:
                run.guard_moves.append(step.at)
                if step.at >= AIM_FROM:
                    run.lance.jolt(step.at)
        self.wakes_at = _OVER

    def strike(self) -> Strike:
        course = self._course
        height, error = self._mine.height(course.strike_at), self._mind.error("strike")
        return self._mine.strike(height, error, self._theirs, course, self._format)

    def seat(self, blow: Blow) -> Modifiers:
        if not blow.injured:
            return ()
        return seat_from(self._mind.seat_error(blow, self._tactics), self._course.conditions)
