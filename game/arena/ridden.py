"""A pass that has been ridden, as plain data, and the record that it gives back at any instant.

It holds what the tuning made of the pass, so no later tuning can change it.
"""

from copy import copy
from dataclasses import dataclass, field, fields

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.arena import hands
from game.arena.course import AIM_FROM, GRACE, TICK, Course
from game.arena.flight.flight import Flown
from game.arena.gestures import Gesture
from game.arena.hands import Tap
from game.arena.open_field import LAST_MOMENT, Line
from game.arena.record import PassRecord, Run, lateness, take_wing
from game.rules.blows import Zone
from game.rules.match import Match, Outcome
from game.rules.sides import SIDES, Pair, both

Windows = tuple[float, float, float, float]  # how wide each was, from perfect to poor


def windows() -> Windows:
    perfect, good, fair, poor, _ = (each.within for each in hands.WINDOWS)
    return perfect, good, fair, poor


def amends(error: int | None, then: Windows) -> int:
    """What must be forgiven for today's windows to judge a press as those of `then` did."""
    if error is None:
        return 0
    place = sum(abs(error) > within for within in then)
    beyond, within = (-1, *windows(), float("inf"))[place : place + 2]
    size = int(max(beyond + 1, min(within, abs(error))))
    return error - (size if error >= 0 else -size)


@dataclass(frozen=True, kw_only=True)
class KeptCourse(Course):
    """With the times that it had, in place of those that would be worked out."""

    launch_at: int = field()
    speed: float = field()
    beats: tuple[int, ...] = field()
    impact_at: int = field()
    strike_at: int = field()
    couch_at: int = field()
    seat_at: int = field()
    sighted_at: int = field()


class Standing(Struct, frozen=True, omit_defaults=True):
    """All of a match that changes with a pass, but for the passes themselves."""

    lances: Pair[int] = (0, 0)
    wounds: Pair[int] = (0, 0)
    lethal: Pair[int] = (0, 0)
    sudden_death: int = 0
    outcome: Outcome | None = None

    @classmethod
    def of(cls, match: Match) -> "Standing":
        return cls(match.lances, match.wounds, match.lethal, match.sudden_death, match.outcome)

    def within(self, match: Match, passes: int) -> Match:
        """The match as it stood then, after so many of its passes."""
        return replace(match, passes=match.passes[:passes], **asdict(self))


class Motion(Struct, frozen=True, omit_defaults=True):
    """A `Run`, field for field."""

    taps: tuple[tuple[int, int | None, int], ...]  # when, for which beat, and what was forgiven
    heights: tuple[float, ...]
    guard_moves: tuple[int, ...] = ()
    struck_at: int | None = None
    sat_at: int | None = None
    strike_allowance: int = 0
    seat_allowance: int = 0
    gesture: tuple[int, Gesture] | None = None
    dodged_at: int | None = None
    hung: int = 0
    reined_at: int | None = None
    lines: tuple[tuple[int, Line], ...] = ()
    flight: Flown | None = None


class Ridden(Struct, frozen=True):
    """Its rolls are those of the pass of that `number` in the match. A forfeit has none."""

    number: int
    before: Standing
    after: Standing
    course: KeptCourse
    windows: Windows
    helm: tuple[int, int]
    body: tuple[int, int]
    motions: Pair[Motion]
    watched: bool = False  # the computer rode in a player's place

    @classmethod
    def of(cls, record: PassRecord) -> "Ridden":
        """Once it has been decided."""
        assert record.after
        times = {each.name: getattr(record.course, each.name) for each in fields(KeptCourse)}
        return cls(
            len(record.before.passes),
            Standing.of(record.before),
            Standing.of(record.after),
            KeptCourse(**times),
            windows(),
            record.spans[Zone.HELM],
            record.spans[Zone.BODY],
            both(lambda side: _motion(record.runs[side])),
        )

    def record(self, match: Match) -> PassRecord:
        """As it was at the verdict."""
        record = PassRecord(
            self.course,
            self.before.within(match, self.number),
            both(lambda side: self._run(self.motions[side])),
            after=self.after.within(match, self.number + 1),
            zones={Zone.HELM: self.helm, Zone.BODY: self.body},
        )
        for rolled in match.passes[self.number : self.number + 1]:
            record.meeting, record.blows = rolled.meeting, rolled.blows
        take_wing(record.runs, self.course, match)
        for side in SIDES:
            if (flight := record.runs[side].flight) and (flown := self.motions[side].flight):
                flight.follow(flown, record.meeting)
        return record

    def _run(self, motion: Motion) -> Run:
        def forgiven(pressed: int | None, allowance: int, due: int) -> int:
            return allowance + amends(lateness(pressed, allowance, due), self.windows)

        def tap(at: int, beat: int | None, allowance: int) -> Tap:
            if beat is None:
                return Tap(at, None, hands.window(None))
            allowance = forgiven(at, allowance, beat)
            return Tap(at, beat, hands.window(lateness(at, allowance, beat)), allowance)

        course = self.course
        return Run(
            taps=[tap(*each) for each in motion.taps],
            heights=list(motion.heights),
            guard_moves=list(motion.guard_moves),
            struck_at=motion.struck_at,
            sat_at=motion.sat_at,
            strike_allowance=forgiven(motion.struck_at, motion.strike_allowance, course.strike_at),
            seat_allowance=forgiven(motion.sat_at, motion.seat_allowance, course.seat_at),
            gesture=motion.gesture,
            dodged_at=motion.dodged_at,
            hung=motion.hung,
            reined_at=motion.reined_at,
            lines=motion.lines,
        )


def _motion(run: Run) -> Motion:
    return Motion(
        tuple((tap.at, tap.beat, tap.allowance) for tap in run.taps),
        tuple(run.heights),
        tuple(run.guard_moves),
        run.struck_at,
        run.sat_at,
        run.strike_allowance,
        run.seat_allowance,
        run.gesture,
        run.dodged_at,
        run.hung,
        run.reined_at,
        run.lines,
        run.flight.flown if run.flight else None,
    )


def until(whole: PassRecord, time: float) -> PassRecord:
    """A decided pass, with only what was known of it at this time."""
    course = whole.course
    decided_at = course.seat_at + GRACE if any(both(whole.reels)) else course.impact_at
    if whole.forfeited:
        decided_at = LAST_MOMENT + TICK
    return PassRecord(
        course,
        whole.before,
        both(lambda side: _run_until(whole.runs[side], time)),
        whole.meeting if time >= AIM_FROM else None,
        whole.blows if time >= course.impact_at else None,
        whole.after if time >= decided_at else None,
        whole.zones,
    )


def _run_until(run: Run, time: float) -> Run:
    """The rest is read by its time, and so tells nothing early."""

    def past(at: int | None) -> int | None:
        return at if at is not None and at <= time else None

    cut = copy(run)
    cut.taps = [tap for tap in run.taps if tap.at <= time]
    cut.struck_at, cut.sat_at = past(run.struck_at), past(run.sat_at)
    cut.dodged_at = past(run.dodged_at)
    cut.lines = tuple(change for change in run.lines if change[0] <= time)
    return cut
