"""The heavy lance: it lags the hands, and sways with the gallop."""

import math

from game.arena.course import STRIDE_TIME, TICK
from game.arena.hands import BEST_SPUR
from game.rules.dice import Dice

HIGHEST, LOWEST = 70, -125
CARRIED_AT = 46  # over the helm: a rider who does nothing strikes nothing

_SPEED = 0.19 * TICK  # from the body's centre to the helm's in about 0.4 s
_COUCHED_SPEED = 0.028 * TICK  # enough to mend an aim, too little to change zones
_GRIP = TICK / 95  # lower drifts like a boat; higher has no weight
_CHASE = TICK / 150

_SWAY_BEST, _SWAY_UNSPURRED, _SWAY_WORST = 6, 44, 56
_WANDER_TIME = 1500  # slow enough to be seen and answered
_JOLT = 48
_JOLT_KICK = 0.11 * TICK
_JOLT_FADE = math.exp(-TICK / 550)
_SETTLE = TICK / 120


def sway_for(spur: int) -> float:
    extreme = _SWAY_BEST if spur > 0 else _SWAY_WORST
    return _SWAY_UNSPURRED + (extreme - _SWAY_UNSPURRED) * abs(spur) / BEST_SPUR


class Lance:
    def __init__(self, dice: Dice) -> None:
        self._height = float(CARRIED_AT)
        self._speed = 0.0
        self._tilt = 0.0
        self._mark: float | None = None
        self._sway = self._steady_sway = self._jolt = 0.0
        self._bob_phase = math.tau * dice.chance("bob")
        self._wander_phase = math.tau * dice.chance("wander")

    def steady(self, spur: int) -> None:
        self._steady_sway = sway_for(spur)

    def tilt(self, direction: float) -> None:
        self._tilt, self._mark = direction, None

    def point(self, height: float) -> None:
        self._mark = height

    def jolt(self, direction: int) -> None:
        self._speed += direction * _JOLT_KICK
        self._jolt = min(1.4 * _JOLT, self._jolt + _JOLT)

    def tick(self, now: int, couched: bool) -> float:
        """Moves on one tick, and gives the height that the point would land at."""
        limit = _COUCHED_SPEED if couched else _SPEED
        wanted = self._tilt * limit if self._mark is None else (self._mark - self._height) * _CHASE
        speed = self._speed + (max(-limit, min(limit, wanted)) - self._speed) * _GRIP
        self._speed = max(-limit, min(limit, speed))
        self._height = max(LOWEST, min(HIGHEST, self._height + self._speed))
        if (
            not couched
        ):  # a lance couched while it shakes goes on shaking: the price of a late guard
            self._jolt *= _JOLT_FADE
        self._sway += (self._steady_sway + self._jolt - self._sway) * _SETTLE
        bob = math.sin(math.tau * now / STRIDE_TIME + self._bob_phase)
        wander = math.sin(math.tau * now / _WANDER_TIME + self._wander_phase)
        return self._height + self._sway * (0.25 * bob + 0.8 * wander)
