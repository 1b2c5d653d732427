"""Matches that nobody watches: the same minds, errors and rules, with no ticks."""

from dataclasses import dataclass, field
from itertools import chain

from game.arena.charge import Script
from game.arena.computer import Computer
from game.arena.course import AIM_FROM, BEATS, Course
from game.arena.hands import seat_from, spur_from, strike_from, window
from game.arena.intents import Act, Intent
from game.arena.lance import stray, swung
from game.arena.mind import Mind
from game.arena.record import Run
from game.arena.tactics import Tactics
from game.rules.blows import Strike
from game.rules.match import Match
from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import LEFT, RIGHT, Pair, Side, both, foe

_OVER = 1_000_000  # later than any pass


@dataclass(kw_only=True)
class _Sketch(Run):
    """A run whose lance is worked out only when somebody looks at it."""

    course: Course
    marks: list[tuple[int, float]] = field(default_factory=list)

    def height(self, time: float) -> float:
        return swung(self.course, self.marks, int(time))

    def follow(self, script: Script) -> int:
        """Carries out intents until the rider waits, and gives the time waited for."""
        for step in script:
            if not isinstance(step, Intent):
                return step
            if step.act is Act.POINT:
                self.marks.append((step.at, step.value))
            else:
                self.guard_moves.append(step.at)
        return _OVER


def throw_match(match: Match, course: Course, riders: Pair[Computer]) -> Match:
    while not match.outcome:
        match = _throw_pass(match, course.for_pass(match), riders)
    return match


def _throw_pass(match: Match, course: Course, riders: Pair[Computer]) -> Match:
    runs = _Sketch(course=course), _Sketch(course=course)
    minds = both(lambda side: Mind(riders[side].hands, course, match, runs, side))
    tactics = both(lambda side: riders[side].resolve(minds[side]))

    def script(side: Side) -> Script:
        mind = minds[side]
        return chain(mind.opening(tactics[side]), mind.aiming(tactics[side], riders[side].warned))

    def strike(side: Side) -> Strike:
        run = runs[side]
        jolts = [at for at in run.guard_moves if at >= AIM_FROM]
        dice = match.dice_for(f"lance {side}")
        strayed = stray(course, dice, spurs[side].value, jolts, run.marks[0][0])
        foe_guard = runs[foe(side)].guard(course.couch_at)
        error = minds[side].error("strike")
        return strike_from(run.height(course.strike_at) + strayed, error, foe_guard)

    def seat(side: Side) -> Modifiers:
        reels = blows[foe(side)].injured
        return seat_from(minds[side].error("seat"), course.conditions) if reels else ()

    spurs = both(lambda side: _spur(minds[side], tactics[side], course))
    _manoeuvre(runs, both(script))
    meeting = match.meeting(((spurs[LEFT],), (spurs[RIGHT],)))
    blows = match.blows(meeting, both(strike))
    return match.after(meeting, blows, match.seats(blows, both(seat)))


def _spur(mind: Mind, tactics: Tactics, course: Course) -> Modifier:
    taps = [window(mind.error(f"spur {beat}")) for beat in BEATS] if tactics.spurs else []
    return spur_from(taps, course.conditions.footing)


def _manoeuvre(runs: Pair[_Sketch], scripts: Pair[Script]) -> None:
    """Wakes the riders in order of time, so that each finds what the other has done by then."""
    left = right = 0
    while left < _OVER or right < _OVER:
        if left <= right:
            left = runs[LEFT].follow(scripts[LEFT])
        else:
            right = runs[RIGHT].follow(scripts[RIGHT])
