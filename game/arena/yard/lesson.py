"""The first lesson: a skill a pass. The clock stops until each new thing has been done once."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arena.assists import UNAIDED, Aids
from game.arena.course import AIM_FROM, BEATS, REEL_DEAF
from game.arena.hands import GOOD, Guard, centre
from game.arena.intents import Act, Intent
from game.arena.record import PassRecord
from game.arena.yard.marks import Skill, mark, open_zone
from game.arena.yard.practice import clouted
from game.arena.yard.targets import Bag, Quintain, Ring, Target
from game.rules.blows import Zone
from game.rules.sides import LEFT

_PASS_MARK = 5
_HELD_BEATS = 2
_AIM_HELD_AT, _GUARD_HELD_AT = AIM_FROM + 200, AIM_FROM + 450  # once there is something to see
_HIGH = Ring(13, 30)  # at the helm, for a rider with one button
_CAUGHT = "Well aimed, but the sandbag catches a rider who does not spur."
_NEAR_ENOUGH = 0.6  # of the way from a mark's centre to its edge


class Hint(NamedTuple):
    skill: Skill
    words: str
    now: bool = False
    way: int = 0  # of an aim: 1 up, -1 down, or 0 to leave it be


class Step(NamedTuple):
    skill: Skill | None  # the new one; None where all are put together
    title: str
    words: str
    praise: str
    again: str  # what the master says when it must be tried once more
    target: Target
    paces: tuple[float, float] = (1, 1)  # of the clock: in the spur, and from then to the strike
    aids: Aids = UNAIDED

    def aided(self, aids: Aids) -> "Step":
        """As it is taught to a rider with these."""
        if aids.one_button and self.skill is Skill.AIM:
            words = "A tap swaps your mark, low or high."
            return self._replace(
                words=words, again="One tap, and no more.", target=_HIGH, aids=aids
            )
        return self._replace(aids=aids)

    @property
    def needless(self) -> bool:
        """Whether a squire does this for the rider."""
        spurred = self.skill is Skill.SPUR and self.aids.spur
        return spurred or (self.skill is Skill.GUARD and self.aids.one_button)

    @property
    def skills(self) -> tuple[Skill, ...]:
        """Those learnt so far. The master does the rest."""
        every = tuple(Skill)
        return every[: every.index(self.skill) + 1] if self.skill else every

    def pace(self, record: PassRecord, time: int) -> float:
        charging = 0 <= time < record.course.strike_at
        return self.paces[time >= AIM_FROM] if charging else 1

    def passed(self, record: PassRecord) -> bool:
        return mark(record, self.skill or Skill.AIM) >= _PASS_MARK

    def remark(self, record: PassRecord) -> str:
        """The master's, once the pass is over."""
        if not self.passed(record):
            return self.again
        return _CAUGHT if not self.skill and clouted(record) else self.praise

    def allows(self, act: Act, record: PassRecord, time: int) -> bool:
        if act is Act.STRIKE:
            swaps = Skill.AIM in self.skills and time < record.course.couch_at
            return time < AIM_FROM or swaps or Skill.STRIKE in self.skills
        return (Skill.GUARD if act is Act.SHIELD else Skill.AIM) in self.skills

    def masters_part(self, record: PassRecord) -> list[Intent]:
        course = record.course
        deeds = {
            Skill.AIM: record.pointing(LEFT, AIM_FROM, centre(Zone.BODY)),
            Skill.STRIKE: Intent(course.strike_at, Act.STRIKE),
            Skill.SEAT: Intent(course.seat_at, Act.SHIELD),
        }
        return [deed for skill, deed in deeds.items() if skill not in self.skills]

    def stop(self, record: PassRecord, time: int, aimed: bool) -> int | None:
        """When the clock next waits. `aimed` says whether the rider has touched the aim."""
        unheeded = () if self.needless else self._unheeded(record, aimed)
        return next((at for at in unheeded if at >= time), None)

    def hint(self, record: PassRecord, time: int, aimed: bool) -> Hint | None:
        """What to do at this moment, in a word or two. The last pass has none."""
        course, run = record.course, record.runs[LEFT]
        if not self.skill or record.after:
            return None
        if time < AIM_FROM - 100:
            met = {tap.beat for tap in run.taps}
            due = any(abs(time - beat) <= GOOD.within and beat not in met for beat in BEATS)
            return None if self.aids.spur else (_NOW if due else _READY)[Skill.SPUR]
        if time < course.couch_at or Skill.STRIKE not in self.skills:
            return self._aiming(record, time, aimed) if Skill.AIM in self.skills else None
        if time < course.impact_at:
            return _timed(Skill.STRIKE, time - course.strike_at) if run.struck_at is None else None
        if Skill.SEAT in self.skills and time >= course.impact_at + REEL_DEAF:
            return _timed(Skill.SEAT, time - course.seat_at) if run.sat_at is None else None
        return None

    def _aiming(self, record: PassRecord, time: int, aimed: bool) -> Hint | None:
        if self.aids.one_button:
            unswapped = self.skill is Skill.AIM and time >= _AIM_HELD_AT and not aimed
            return _SWAP if unswapped else None
        if self.skill is Skill.GUARD and time >= _GUARD_HELD_AT and not _guarded(record, time):
            return _SHIELD_UP
        return _aim(record, self.target, time)

    def _unheeded(self, record: PassRecord, aimed: bool) -> Iterator[int]:
        course, run = record.course, record.runs[LEFT]
        match self.skill:
            case Skill.SPUR:
                met = {tap.beat for tap in run.taps}
                yield from (beat for beat in BEATS[:_HELD_BEATS] if beat not in met)
            case Skill.AIM if not aimed and self.hint(record, _AIM_HELD_AT, aimed) is not _TRUE:
                yield _AIM_HELD_AT
            case Skill.STRIKE if run.struck_at is None:
                yield course.strike_at
            case Skill.GUARD if not _guarded(record, _GUARD_HELD_AT):
                yield _GUARD_HELD_AT
            case Skill.SEAT if run.sat_at is None:
                yield course.seat_at


_READY = {
    Skill.SPUR: Hint(Skill.SPUR, "spur"),
    Skill.STRIKE: Hint(Skill.STRIKE, "wait for it"),
    Skill.SEAT: Hint(Skill.SEAT, "wait for it"),
}
_NOW = {skill: Hint(skill, "now!", now=True) for skill in _READY}
_SHIELD_UP = Hint(Skill.GUARD, "shield up!", now=True)
_LOWER, _RAISE = Hint(Skill.AIM, "lower", way=-1), Hint(Skill.AIM, "raise", way=1)
_TRUE = Hint(Skill.AIM, "just there")
_SWAP = Hint(Skill.AIM, "aim high", now=True)
HINTS = (*_READY.values(), *_NOW.values(), _SHIELD_UP, _SWAP, _LOWER, _RAISE, _TRUE)

STEPS = (
    Step(
        Skill.SPUR,
        "Spur",
        "Tap as each hoofprint meets the gold shoe.",
        "A good rhythm steadies your lance.",
        "One tap for each hoofprint.",
        Quintain(bag=Bag.NOBODY),
        (0.7, 1),
    ),
    Step(
        Skill.AIM,
        "Aim",
        "Bring your point into the ring.",
        "Neatly threaded!",
        "The lance is heavy: steer it all the way in.",
        Ring(-45, 42),
        (0.8, 0.45),
    ),
    Step(
        Skill.STRIKE,
        "Strike",
        "A circle closes on your mark. Strike as it shuts.",
        "That is how lances are broken!",
        "Strike just as the circle shuts.",
        Quintain(bag=Bag.NOBODY),
        (0.9, 0.6),
    ),
    Step(
        Skill.GUARD,
        "Guard",
        "He hits back! Put your shield where he points.",
        "Not a scratch on you.",
        "One press raises it. Leave it there.",
        Quintain(pole=(Zone.HELM,), bag=Bag.NOBODY),
        (1, 0.65),
    ),
    Step(
        Skill.SEAT,
        "Keep your seat",
        "Mind the sandbag! Press shield as a second circle shuts.",
        "Still in the saddle!",
        "Press shield just as the second circle shuts.",
        Quintain(bag=Bag.EVERYONE),
        (1, 0.8),
    ),
    Step(
        None,
        "All together",
        "Full speed. Aim where his shield is not.",
        "You ride like a knight.",
        "Find the gap beside his shield.",
        Quintain(Guard.LOW, shifts=True),
    ),
)
TARGETS = (*(step.target for step in STEPS), _HIGH)


def _guarded(record: PassRecord, time: int) -> bool:
    return record.runs[LEFT].guards_high(time)


def _timed(skill: Skill, late: int) -> Hint:
    return _NOW[skill] if late >= -GOOD.within else _READY[skill]


def _aim(record: PassRecord, target: Target, time: int) -> Hint:
    if isinstance(target, Ring):
        low, high = target.spans[Zone.BODY]
    else:
        low, high = record.spans[open_zone(record, time)]
    off = (2 * record.runs[LEFT].height(time) - low - high) / (high - low)
    return _LOWER if off > _NEAR_ENOUGH else _RAISE if off < -_NEAR_ENOUGH else _TRUE
