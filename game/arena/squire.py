"""What is done for an assisted player in a pass, on the ground or in the sky."""

from heapq import merge

from game.arena.aided import Awaited
from game.arena.assists import Aids
from game.arena.course import AIM_FROM, DODGE_DEAF, GRACE, REEL_DEAF
from game.arena.flight.aviator import Aviator
from game.arena.hands import POOR, Guard, centre, zone_at
from game.arena.intents import Act, Intent
from game.arena.lance import JOLT_LASTS
from game.arena.open_field import LAST_MOMENT
from game.arena.record import PassRecord
from game.arena.scripts import Script, due_at
from game.arena.skill import HANDS
from game.arena.tactics import Tactics
from game.rules.blows import Zone
from game.rules.formats import Dodging
from game.rules.sides import Side, foe

SWAPS_FROM = AIM_FROM + 150  # a spur that comes late must not be taken for a change of mark

_HANDS = HANDS["average"]
_GUARDS_BEFORE = JOLT_LASTS + 120  # the couch: soon enough for the jolt to die away


class RidingSquire:
    """With one button the player keeps every timed press and the mark. The squire has the rest."""

    def __init__(self, aids: Aids, record: PassRecord, side: Side) -> None:
        self.aids = aids
        self._record, self._side, self._run = record, side, record.runs[side]
        self._mark = Zone.BODY

    def serve(self, now: int) -> Script:
        return (step for step in self._pass(now) if due_at(step) >= now)

    def awaited(self, now: int) -> Awaited | None:
        record, course, run = self._record, self._record.course, self._run
        if record.after:
            return None
        if course.conditions.open and now < 0:
            wheel = Awaited(Act.SHIELD, LAST_MOMENT - round(POOR.within), LAST_MOMENT)
            return wheel if run.reined_at is None else None
        if now < AIM_FROM:
            beat = min(course.beats, key=lambda beat: abs(now - self.aids.delay - beat))
            met = any(tap.beat == beat for tap in run.taps)
            return None if met else Awaited(Act.STRIKE, beat, AIM_FROM - 1)
        if course.couch_at <= now < course.impact_at and run.struck_at is None:
            return Awaited(Act.STRIKE, course.strike_at, course.impact_at - 1)
        if now >= course.impact_at + REEL_DEAF and record.reels(self._side) and run.sat_at is None:
            return Awaited(Act.SHIELD, course.seat_at, course.seat_at + GRACE - 1)
        return None

    def meant(self, intent: Intent) -> Intent | None:
        course, now = self._record.course, intent.at
        if intent.act is not Act.STRIKE or (course.conditions.open and now < 0):
            return intent
        if self.aids.spur and now < AIM_FROM:
            return None
        if self.aids.one_button and SWAPS_FROM <= now < course.couch_at:
            self._mark = Zone.HELM if self._mark is Zone.BODY else Zone.BODY
            return self._aim(now)
        if self.aids.one_button and now >= course.impact_at:
            return Intent(now, Act.SHIELD)
        return intent

    def _pass(self, now: int) -> Script:
        record, course, aids = self._record, self._record.course, self.aids
        aviator = None
        if course.air and aids.one_button:
            aviator = Aviator(_HANDS, Tactics(spurs=False), record.before, record.runs, self._side)
        spurs = [Intent(beat, Act.STRIKE) for beat in course.beats if aids.spur]
        yield from merge(aviator.climbing(course) if aviator else (), spurs, key=due_at)
        if not aids.one_button:
            return
        yield self._aim(max(now, AIM_FROM))
        yield (guards_at := max(AIM_FROM, course.couch_at - _GUARDS_BEFORE))
        if self._guard(guards_at - _HANDS.reaction) is not self._run.guard(guards_at):
            yield Intent(guards_at, Act.SHIELD)
        if record.before.format.dodging is Dodging.FREE:
            yield Intent(course.strike_at - DODGE_DEAF, Act.SHIELD)

    def _aim(self, now: int) -> Intent:
        return self._record.pointing(self._side, now, centre(self._mark, self._record.spans))

    def _guard(self, then: int) -> Guard:
        """Against the lance as it was last seen. The squire sees no more than the player."""
        record, theirs = self._record, self._record.runs[foe(self._side)]
        hidden = then < record.course.sighted_at or (theirs.flight and theirs.flight.hidden(then))
        low = zone_at(theirs.height(then), record.spans) in (Zone.BODY, Zone.HORSE)
        return Guard.LOW if hidden or low else Guard.HIGH
