"""Matches that nobody watches: the same minds, errors and rules, with no ticks."""

from collections.abc import Iterator
from functools import cache

from game.arena.computer import Computer
from game.arena.conditions import Footing
from game.arena.course import BEATS, Course
from game.arena.flight.ascent import climbed
from game.arena.flight.aviator import Aviator
from game.arena.flight.flight import stoop
from game.arena.hands import WILD, seat_from, spans_of, spur_worth, window, wingbeats_from
from game.arena.lance import sway_for
from game.arena.luck import lucks_in
from game.arena.mind import Mind
from game.arena.nerve import heeded
from game.arena.open_field import LAST_MOMENT
from game.arena.reckoning import ReckonedRun
from game.arena.record import Run, flights_of, take_wing
from game.arena.skill import errors_by_byte
from game.arena.tactics import Tactics
from game.rules.blows import Blow, Strike
from game.rules.formats import Dodging
from game.rules.match import Match
from game.rules.meeting import Meeting
from game.rules.rolls import Modifiers
from game.rules.sides import LEFT, RIGHT, Pair

_OVER = 1_000_000  # later than any pass


def throw_match(match: Match, course: Course, riders: Pair[Computer]) -> Match:
    (first, second), spans, conditions = riders, spans_of(match.format), course.conditions
    scored, dodging = match.format.scored, match.format.dodging is not Dodging.NONE
    while not match.outcome:
        now = course.for_pass(match) if conditions.wind else course
        luck, foes = lucks_in(match)
        one, other = ReckonedRun(course=now, luck=luck), ReckonedRun(course=now, luck=foes)
        left = _Unwatched(first.hands, now, match, LEFT, luck, spans, one, other, one)
        right = _Unwatched(second.hands, now, match, RIGHT, foes, spans, other, one, other)
        aiming, answering = left.open(first), right.open(second)
        if conditions.open and any(strayed := (not left.wheel(), not right.wheel())):
            return match.forfeited(strayed)
        meeting = _flown(left, right) if course.air else match.meeting((left.spur(), right.spur()))
        _in_order_of_time(aiming, answering)
        if dodging:
            left.duck()
            right.duck()
        at_right, at_left = blows = match.blows(meeting, (left.strike(), right.strike()))
        hands = (
            () if at_left.ride_dc is None else left.seat(at_left),
            () if at_right.ride_dc is None else right.seat(at_right),
        )
        match = match.after(meeting, blows, match.seats(blows, hands))
        if not scored:
            match = heeded(match, (True, True))
    return match


def _flown(left: "_Unwatched", right: "_Unwatched") -> Meeting:
    """The climb, which is the sky's spur, and the meeting that follows."""
    match, course, runs = left.match, left.course, (left.mine, right.mine)
    take_wing(runs, course, match)
    flights, spurs = flights_of(runs), []
    ascents = climbed(left.aviator(runs), right.aviator(runs), course)
    for flight, ascent in zip(flights, ascents, strict=True):
        flight.soar(ascent.crest)
    stoop(flights)
    for run, ascent in zip(runs, ascents, strict=True):
        spurs.append(spur := wingbeats_from(ascent.windows, len(course.beats)))
        run.steady_sway = sway_for(spur.value, course.conditions.footing, run.flight)
    meeting = match.meeting(((spurs[LEFT],), (spurs[RIGHT],)))
    flights[LEFT].meeting = flights[RIGHT].meeting = meeting
    return meeting


def _in_order_of_time(left: Iterator[int], right: Iterator[int]) -> None:
    """Wakes each rider in turn, so that each finds what the other has done by then."""
    right_at = next(right)
    for left_at in left:
        while right_at < left_at:
            right_at = next(right, _OVER)
    for _ in right:
        pass


@cache
def _spurs(timing: float, footing: Footing) -> tuple[bytes, list[tuple[Modifiers, float]]]:
    """What a beat is worth for each byte of its throw, in half points more than a wild one.

    Then for each sum of those, the spur and the sway that it leaves.
    """
    halves = [2 * (window(each).worth(footing) - WILD.spur) for each in errors_by_byte(timing)]
    sums = range(round(max(halves)) * len(BEATS) + 1)
    spurs = (spur_worth(total / 2 + len(BEATS) * WILD.spur) for total in sums)
    return bytes(map(round, halves)), [((spur,), sway_for(spur.value, footing)) for spur in spurs]


class _Unwatched(Mind):
    """One rider in one pass."""

    mine: ReckonedRun
    tactics: Tactics = Tactics()

    def open(self, rider: Computer) -> Iterator[int]:
        """Settles on tactics and a guard, and gives the times to be woken at."""
        self.tactics = tactics = rider.resolve(self)
        if self.opens_high(tactics):
            self.mine.shield(0)
        return self.aiming(tactics, rider.warned)

    def aviator(self, runs: Pair[Run]) -> Aviator:
        return Aviator(self.hands, self.tactics, self.match, runs, self.side)

    def spur(self) -> Modifiers:
        """Steadies the lance too."""
        run, footing = self.mine, self.course.conditions.footing
        if self.tactics.spurs:
            halves, spurs = _spurs(self.hands.timing, footing)
            spur, run.steady_sway = spurs[sum(self.luck.spur.translate(halves))]
            return spur
        run.steady_sway = sway_for(0, footing)
        return (spur_worth(0),)

    def wheel(self) -> bool:
        """Takes a line too, and says whether the horse stayed within the bounds."""
        self.mine.reined_at = at = self.rein(self.tactics)
        self.mine.take(0, self.line(self.tactics))
        return at <= LAST_MOMENT

    def duck(self) -> None:
        if (at := self.dodge(self.tactics)) is not None and self.course.may_dodge(at):
            self.mine.dodged_at = at

    def strike(self) -> Strike:
        course, run = self.course, self.mine
        height = run.height(course.strike_at)
        return run.strike(height, self.late(self.luck.strike), self.theirs, course, self.spans)

    def seat(self, blow: Blow) -> Modifiers:
        return seat_from(self.seat_error(blow, self.tactics), self.course.conditions)
