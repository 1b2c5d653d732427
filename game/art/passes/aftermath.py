"""The pace of what follows the impact: hit-stop, slow motion, the falls and the halt.

The dice have already spoken, so all of this is read from the record. Times are on the pass's clock.
"""

import math
from typing import ClassVar, NamedTuple

from game.arena.course import GRACE, REACH, SPEED, STRIDE, heading
from game.arena.record import PassRecord
from game.arena.yard.practice import Practice
from game.art.dragons.plunges import fall_from
from game.art.drawing.tween import ease, share
from game.art.riders.falls import Fall
from game.art.riders.gait import LEVEL_AT
from game.art.riders.landings import fall_for
from game.rules.blows import Blow
from game.rules.match import LANCES_FOR_UNHORSING, Match
from game.rules.seats import Landing
from game.rules.sides import SIDES, Side, both, foe

GLANCE_STOP, BREAK_STOP, FALL_STOP = 80, 150, 110
THROW = 280  # the Ride die tumbles
_PASSING = 620  # from the end of the slow motion until the verdict
_GENTLE = 0.15  # the world's pace while a knight falls or recovers, so that no horse hides it
_LONGEST_FALL = 860  # at that pace: for any longer, the world runs slower still
_QUICKENING = 160
_SLOW_GROUND = 53  # how long the horses run in the slow motion after a blow
# From the meeting point: where a horse halts, where it halts beyond a fallen knight, and where a
# loose one does, out of sight.
_MARK, _VICTORS_MARK, _BOLTED = 372, 730, 900
_PAN = 410  # after a fallen knight
# So much further, horse and camera both: past a quintain or a gallows, which the horse would hide,
# and past a knight who is left standing, whose head the dice of the meeting would.
_ONWARD = 320
_LONGEST_SKID = 437
_RISE = 260  # from the end of the slide until the horse stands square
_SKIDS_WITHIN = -6  # of the AC
_SHATTER_LINGERS = 500
_CIRCLING = 760  # for dragons to fly by, and come round


def skids(blow: Blow) -> bool:
    """Whether the point is seen to land and do no harm. The Field calls that a miss."""
    if blow.contact:
        return not (blow.injured or blow.broke)
    if not blow.attack or blow.touch_ac is not None or blow.shattered or blow.strike.dodged:
        return False
    return blow.strike.covered or blow.attack.margin >= _SKIDS_WITHIN


def lands(blow: Blow) -> bool:
    return blow.contact or skids(blow)


def merit(match: Match, side: Side) -> int:
    """How well the last pass went, in lances or as if they were scored."""
    ridden = match.passes[-1]
    if match.format.scored:
        return ridden.lances[side]
    return LANCES_FOR_UNHORSING if ridden.fell(foe(side)) else ridden.blows[side].injured


class Halt(NamedTuple):
    travelled: float  # since the impact
    skid_from: float
    progress: float  # 0 until the skid, 1 at rest
    to_go: float


class Aftermath:
    _latest: ClassVar["Aftermath | None"] = None

    @classmethod
    def of(cls, record: PassRecord) -> "Aftermath":
        """The same one until the seats are settled, since a frame asks for it many times."""
        latest = cls._latest
        if not (latest and latest.record is record and latest._after is record.after):
            latest = cls._latest = cls(record)
        return latest

    def __init__(self, record: PassRecord) -> None:
        assert record.blows
        self.record, self._after = record, record.after
        self.blows = record.blows
        self.impact_at = record.course.impact_at
        broke = any(blow.broke for blow in self.blows)
        touched = any(lands(blow) or blow.foul for blow in self.blows)
        self.moves_at = self.impact_at + (BREAK_STOP if broke else GLANCE_STOP if touched else 0)
        self.snaps_at = self.impact_at + BREAK_STOP / 3  # the lance is seen to land, then to break
        self.reeling = any(both(record.reels))
        self.thrown_at = record.course.seat_at + GRACE
        air, flight = record.course.air, record.runs[0].flight
        self.drop = round(flight.height(self.impact_at) - air.ground) if air and flight else 0
        self.falls = both(self._fall)
        self.anyone_fell = any(self.falls)
        way = sum(heading(foe(side)) for side in SIDES if self.falls[side])
        standing = bool(way) and not air and any(fall.rises for fall in self.falls if fall)
        self._onward = _ONWARD * (not way if isinstance(record.before, Practice) else standing)
        self._pan = way * (_PAN + self._onward) if way else self._onward
        if self.reeling:
            self.settles_at = self.thrown_at + THROW + (FALL_STOP if self.anyone_fell else 0)
        else:
            shattered = any(blow.shattered for blow in self.blows)
            self.settles_at = self.moves_at + 480 + _SHATTER_LINGERS * shattered
        shown = (fall.lands + fall.lingers for fall in self.falls if fall)
        lingers = max(shown, default=_CIRCLING if air else 300 * self.reeling)
        self._gentle = _GENTLE * min(1, _LONGEST_FALL / (lingers or 1))
        self._quickens_at = self.settles_at + lingers
        self.verdict_at = self._quickens_at + _PASSING
        self.dims_at = self.settles_at + _CIRCLING if air else self.verdict_at

    def floats(self, side: Side) -> bool:
        """Whether a feather-fall charm catches this rider."""
        result = self.record.result
        seat = result.seats[side] if result else None
        return seat is not None and seat.landing is Landing.FLOATING

    def world_time(self, time: float) -> float:
        """How long the horses have run since the impact."""
        slow_until = self.thrown_at + THROW if self.reeling else self.settles_at
        pace = 0.036 if self.reeling else _SLOW_GROUND / (self.settles_at - self.moves_at)
        slow = pace * max(0, min(time, slow_until) - self.moves_at)
        since = max(0, time - self._quickens_at)
        gathering = min(since, _QUICKENING)
        quick = since - gathering + gathering**2 / (2 * _QUICKENING)
        return slow + self._gentle * max(0, time - self.settles_at) + (1 - self._gentle) * quick

    def pan(self, time: float) -> float:
        """How far the camera has gone to the right, as after a knight who falls alone."""
        return self._pan * ease(time, self.settles_at, self.verdict_at + 200)

    def halt(self, side: Side, time: float) -> Halt:
        """Each horse gallops on until its body is level, and slides from there to its mark."""
        world, covered = self.world_time(time), self.record.covered(side, self.impact_at)
        mark = _BOLTED if self.falls[side] else _VICTORS_MARK if self.anyone_fell else _MARK
        whole = mark + self._onward + REACH / 2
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
                thud = 0 if self.floats(side) else 20 if self.drop else 9
                jolts += [(self.settles_at - FALL_STOP, 6), (self.settles_at + fall.lands, thud)]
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
        if self.drop:
            return fall_from(self.drop, seat.landing, after.knocked_out(side))
        return fall_for(self.blows[foe(side)], seat, after.knocked_out(side))
