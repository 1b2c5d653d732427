"""The pace of what follows the impact: hit-stop, slow motion, the falls and the halt.

The dice have already spoken, so all of this is read from the record. Times are on the pass's clock.
"""

import math
from typing import NamedTuple

from game.arena.course import GRACE, REACH, SPEED, STRIDE, heading
from game.arena.record import PassRecord
from game.art.falls import Fall, fall_for
from game.art.gait import LEVEL_AT
from game.art.tween import ease, share
from game.rules.sides import SIDES, Side, both, foe

GLANCE_STOP, BREAK_STOP, FALL_STOP = 80, 150, 110
THROW = 280  # the Ride die tumbles
_PASSING = 620  # from the end of the slow motion until the verdict
_GENTLE = 0.15  # the world's pace while a knight falls or recovers, so that no horse hides it
_QUICKENING = 160
# From the meeting point: where a horse halts, where it halts beyond a fallen knight, and where a
# loose one does, out of sight.
_MARK, _VICTORS_MARK, _BOLTED = 372, 730, 900
_PAN = 410  # after a fallen knight
_LONGEST_SKID = 437
_RISE = 260  # from the end of the slide until the horse stands square


class Halt(NamedTuple):
    travelled: float  # since the impact
    skid_from: float
    progress: float  # 0 until the skid, 1 at rest
    to_go: float


class Aftermath:
    def __init__(self, record: PassRecord) -> None:
        assert record.blows
        self.record = record
        self.blows = record.blows
        self.impact_at = record.course.impact_at
        broke = any(blow.broke for blow in self.blows)
        touched = any(blow.contact or blow.foul for blow in self.blows)
        self.moves_at = self.impact_at + (BREAK_STOP if broke else GLANCE_STOP if touched else 0)
        self.snaps_at = self.impact_at + BREAK_STOP / 3  # the lance is seen to land, then to break
        self.reeling = any(both(record.reels))
        self.thrown_at = record.course.seat_at + GRACE
        self.falls = both(self._fall)
        self.anyone_fell = any(self.falls)
        if self.reeling:
            self.settles_at = self.thrown_at + THROW + (FALL_STOP if self.anyone_fell else 0)
        else:
            self.settles_at = self.moves_at + 480
        lingers = max((fall.lands for fall in self.falls if fall), default=300 * self.reeling)
        self._quickens_at = self.settles_at + lingers
        self.verdict_at = self._quickens_at + _PASSING

    def world_time(self, time: float) -> float:
        """How long the horses have run since the impact."""
        slow_until = self.thrown_at + THROW if self.reeling else self.settles_at
        slow = (0.036 if self.reeling else 0.11) * max(0, min(time, slow_until) - self.moves_at)
        since = max(0, time - self._quickens_at)
        gathering = min(since, _QUICKENING)
        quick = since - gathering + gathering**2 / (2 * _QUICKENING)
        return slow + _GENTLE * max(0, time - self.settles_at) + (1 - _GENTLE) * quick

    def pan(self, time: float) -> float:
        """How far the camera has gone to the right, after a knight who falls alone."""
        way = sum(heading(foe(side)) for side in SIDES if self.falls[side])
        return way * _PAN * ease(time, self.settles_at, self.verdict_at + 200)

    def halt(self, side: Side, time: float) -> Halt:
        """Each horse gallops on until its body is level, and slides from there to its mark."""
        record, world = self.record, self.world_time(time)
        covered = record.course.covered(side, self.impact_at, record.meeting)
        mark = _BOLTED if self.falls[side] else _VICTORS_MARK if self.anyone_fell else _MARK
        whole = mark + REACH / 2
        soonest = whole - _LONGEST_SKID
        skid_from = soonest + (LEVEL_AT * STRIDE - covered - soonest) % (STRIDE / 2)
        skidding = world - skid_from / SPEED
        if skidding <= 0:
            return Halt(SPEED * world, skid_from, 0, whole - SPEED * world)
        length = whole - skid_from
        duration = 2 * length / SPEED
        slid = length * (1 - (1 - share(skidding, 0, duration)) ** 2)
        return Halt(
            skid_from + slid, skid_from, share(skidding, 0, duration + _RISE), length - slid
        )

    def shake(self, time: float) -> complex:
        jolts = [(float(self.impact_at), (self.moves_at - self.impact_at) / 12)]
        for side in SIDES:
            if fall := self.falls[side]:
                jolts += [(self.settles_at - FALL_STOP, 6), (self.settles_at + fall.lands, 9)]
        shake = 0j
        for at, force in jolts:
            if 0 <= (since := time - at) < 420:
                tremor = complex(math.cos(since * 0.085), abs(math.sin(since * 0.055 + 1)))
                shake += force * math.exp(-since / 110) * tremor
        return shake

    def _fall(self, side: Side) -> Fall | None:
        result, after = self.record.result, self.record.after
        if not (result and after and (seat := result.seats[side]) and seat.unhorsed):
            return None
        return fall_for(self.blows[foe(side)], seat, after.knocked_out(side))
