"""About where a computer rider's lance would be, worked out for one time alone, with no ticks."""

import math

from game.arena.course import AIM_FROM, Course
from game.arena.lance import (
    ARM_LASTS,
    CARRIED_AT,
    COUCHED_SPEED,
    DODGE_SWAY,
    GRIP,
    HIGHEST,
    LOWEST,
    SETTLE,
    SWING_SPEED,
    jolted,
    push,
    swing,
    weariness,
    within,
)
from game.arena.luck import Luck
from game.arena.record import Run

_ARRIVES = GRIP + round((HIGHEST - LOWEST) / SWING_SPEED)  # at any mark, from any height


class ReckonedRun(Run, kw_only=True, gc=False):
    """It takes the `Sinews` at their word, where a `Charge` would wait for intents."""

    course: Course
    luck: Luck
    steady_sway: float = 0
    # For each time that the lance was sent to a new mark: when, from what height, and to which.
    legs: tuple[tuple[int, float, float], ...] = ()  # the latest first
    jolts: bool = False
    tires_at: float = math.inf

    def point(self, at: int, height: float) -> None:
        if not self.legs:
            self.legs, self.tires_at = ((at, CARRIED_AT, height),), at + ARM_LASTS
        elif height != self.legs[0][2]:
            self.legs = ((at, self._borne(at), height), *self.legs)

    def shield(self, at: int) -> None:
        self.guard_moves.append(at)
        self.jolts = at >= AIM_FROM

    def height(self, time: float) -> float:
        sway = self.steady_sway
        if self.jolts:
            sway += jolted(self.guard_moves, time, self.course.couch_at)
        if self.dodged_at is not None and self.dodged_at < time:
            sway += DODGE_SWAY * (1 - math.exp((self.dodged_at - time) / SETTLE))
        if time > self.tires_at:
            sway += weariness(time - self.legs[-1][0])
        height = self._borne(time) + sway * swing(time, self.luck)
        return height + push(self.course, time, self.flight) if self.course.buffets else height

    def _borne(self, time: float) -> float:
        """As far toward its mark as the point can have been moved."""
        couch_at = self.course.couch_at
        for start, height, mark in self.legs:
            if start < time:
                free = (time if time < couch_at else couch_at) - start
                if free >= _ARRIVES:
                    return mark
                reach = (free - GRIP) * SWING_SPEED if free > GRIP else 0
                return height + within(reach + (time - start - free) * COUCHED_SPEED, mark - height)
        return CARRIED_AT
