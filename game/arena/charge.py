"""One pass in fixed ticks: intents in, the rules' three steps out."""

from typing import Protocol

from msgspec.structs import replace

from game.arena import open_field
from game.arena.assists import STEADIED
from game.arena.course import AIM_FROM, GRACE, REEL_DEAF, TICK, Course
from game.arena.flight.flight import stoop
from game.arena.hands import seat_from
from game.arena.intents import Act, Intent
from game.arena.lance import Lance
from game.arena.luck import lucks_in
from game.arena.nerve import heeded
from game.arena.open_field import DEAF_UNTIL, LAST_MOMENT, LINE_LOCKS, SOONEST
from game.arena.record import PassRecord, flights_of, take_wing
from game.arena.scripts import Script, Scripts, due_at
from game.rules.blows import Strike
from game.rules.formats import Dodging
from game.rules.match import Match
from game.rules.sides import SIDES, Pair, Side, both, foe


class Rider(Protocol):
    def ride(self, record: PassRecord, side: Side) -> Script: ...


class Charge:
    """The result depends on the intents and their times, never on how `advance` is called.

    A rider of None is a player, whose intents come through `act`.
    """

    def __init__(self, match: Match, course: Course, riders: Pair[Rider | None]) -> None:
        self._course = course.for_pass(match)
        self.record = PassRecord(self._course, match)
        self.now = self._ticked = course.begins_at
        runs = self.record.runs
        take_wing(runs, course, match)
        lucks = lucks_in(match)
        self._lances = both(lambda s: Lance(self._course, lucks[s], runs[s].flight))
        self._weigh()
        self._scripts = Scripts()
        for side in SIDES:
            if rider := riders[side]:
                self._scripts.follow(side, rider.ride(self.record, side))
        self._computers = both(lambda side: riders[side] is not None)

    def act(self, side: Side, intent: Intent) -> None:
        self.advance(intent.at)
        self._obey(side, intent)

    def steady(self, side: Side, steadied: bool) -> None:
        self._lances[side].unruly = STEADIED if steadied else 1
        self._weigh()

    def advance(self, to: int) -> None:
        for side, step in self._scripts.due_by(to):
            if self.record.forfeited:
                break
            self._tick_until(due_at(step))
            if isinstance(step, Intent):
                self._obey(side, step)
        self._tick_until(to)

    def finish(self) -> Match:
        """Rides the rest of the pass with no more word from the players."""
        self.advance(self._course.seat_at + GRACE)
        assert self.record.after
        return self.record.after

    def _weigh(self) -> None:
        self.record.hangs = both(lambda side: self._lances[side].hang)

    def _obey(self, side: Side, intent: Intent) -> None:
        course, run, now = self._course, self.record.runs[side], self.now
        if course.conditions.open and now < LINE_LOCKS and self._steer(side, intent):
            return
        if run.flight and now < AIM_FROM and intent.act in (Act.TILT, Act.POINT):
            run.flight.steer(replace(intent, at=now))
        match intent.act:
            case Act.TILT:
                self._lances[side].tilt(intent.value)
            case Act.POINT:
                self._lances[side].point(intent.value)
            case Act.STRIKE if now < AIM_FROM:
                run.tap(now, course, round(intent.value))
            case Act.STRIKE if course.couch_at <= now < course.impact_at and run.struck_at is None:
                run.struck_at, run.strike_allowance = now, round(intent.value)
            case Act.SHIELD if now < course.couch_at:
                run.guard_moves.append(now)
                if now >= AIM_FROM:
                    self._lances[side].jolt(now, 1 if run.guards_high(now) else -1)
            case Act.SHIELD if course.may_dodge(now) and run.dodged_at is None:
                if self.record.before.format.dodging is not Dodging.NONE:
                    run.dodged_at = now
                    self._lances[side].dodge()
            case Act.SHIELD if now >= course.impact_at + REEL_DEAF and run.sat_at is None:
                if self.record.reels(side) and not self.record.after:
                    run.sat_at, run.seat_allowance = now, round(intent.value)

    def _steer(self, side: Side, intent: Intent) -> bool:
        """The open field's part of an intent. Says whether that is the whole of it."""
        run, now = self.record.runs[side], self.now
        if intent.act is Act.POINT:
            run.take(max(0, now), open_field.pointed(side, intent.value))
        elif intent.act is Act.TILT:
            if now >= 0:
                run.take(now, open_field.stepped(run.line(now), side, intent.value))
        elif now < 0:
            if DEAF_UNTIL <= now <= LAST_MOMENT and run.reined_at is None:
                run.reined_at = max(now, SOONEST)
            return True
        return False

    def _tick_until(self, time: int) -> None:
        course, runs = self._course, self.record.runs
        while self._ticked + TICK <= time and not self.record.after:
            self._ticked = now = self._ticked + TICK
            if AIM_FROM < now <= course.strike_at:
                for lance, run in zip(self._lances, runs, strict=True):
                    run.heights.append(lance.tick(now))
            elif now == AIM_FROM:
                self._meet()
            elif now == course.impact_at:
                self._clash()
            elif now == course.seat_at + GRACE:
                self._settle()
            elif now == LAST_MOMENT + TICK and course.conditions.open:
                self._keep_bounds()
        self.now = max(self.now, time)
        for flight in flights_of(runs) if course.air else ():
            flight.fly_to(self.now)

    def _keep_bounds(self) -> None:
        strayed = both(lambda side: self.record.runs[side].reined_at is None)
        if any(strayed):
            self.record.after = self.record.before.forfeited(strayed)

    def _meet(self) -> None:
        runs = self.record.runs
        spurs = both(lambda side: runs[side].spur(self._course))
        self.record.meeting = self.record.before.meeting(both(lambda side: (spurs[side],)))
        if self._course.air:
            left, right = flights_of(runs)
            stoop((left, right))
            left.meeting = right.meeting = self.record.meeting
        for lance, spur in zip(self._lances, spurs, strict=True):
            lance.steady(spur.value)

    def _clash(self) -> None:
        record = self.record

        def strike(side: Side) -> Strike:
            run, error = record.runs[side], record.strike_error(side)
            theirs = record.runs[foe(side)]
            return run.strike(run.heights[-1], error, theirs, self._course, record.spans)

        for run, lance in zip(record.runs, self._lances, strict=True):
            run.hung = round(lance.hang) if lance.chases else 0
        assert record.meeting
        record.blows = record.before.blows(record.meeting, both(strike))
        if not any(both(record.reels)):
            self._settle()

    def _settle(self) -> None:
        record = self.record
        assert record.meeting and record.blows
        hands = both(lambda side: seat_from(record.seat_error(side), self._course.conditions))
        seats = record.before.seats(record.blows, hands)
        after = record.before.after(record.meeting, record.blows, seats)
        record.after = heeded(after, self._computers)


def ride_match(match: Match, course: Course, riders: Pair[Rider | None]) -> Match:
    """Rides every pass, with ticks and no picture."""
    while not match.outcome:
        match = Charge(match, course, riders).finish()
    return match
