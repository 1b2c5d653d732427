"""The heavy lance: it lags the hands, and sways with the gallop."""

from math import exp, sin, tau

from game.arena.conditions import Footing
from game.arena.course import AIM_FROM, STRIDE_TIME, TICK, Course
from game.arena.flight.flight import Flight
from game.arena.hands import BEST_SPUR
from game.arena.luck import Luck
from game.rules.dice import WORD

HIGHEST, LOWEST = 70, -125
CARRIED_AT = 46  # over the helm: a rider who does nothing strikes nothing
GUST_PUSH = 40  # in a gale
ARM_LASTS = 2800  # with the lance level; after that it shakes more and more
# As long as a foe takes to see a shield move and to swing away from it. Any shorter, and to bare
# the helm and then cover it wins two matches in three.
JOLT_LASTS = 700
# The most that a fresh lance hangs over or under the height that a mouse or a stick names. Any
# less, and one that is left alone aims better than a rider who watches the point.
HANG = 55

_GRAIN = 0.125  # of a height: finer cannot be seen, and would treble the size of a replay
SWING_SPEED = 0.19  # from the body's centre to the helm's in about 0.4 s
COUCHED_SPEED = 0.022  # enough to mend an aim, too little to change zones
GRIP = 95  # longer drifts like a boat; shorter has no weight
_CHASE = 150

_SWAY_BEST, _SWAY_UNSPURRED, _SWAY_WORST = 6, 48, 58
_ROUGH_SWAY, _RUTS = 1.5, 10  # a multiple, and what no spurring removes
_WANDER_TIME = 1500  # slow enough to be seen and answered
_RESTS_ABOVE = 36
_TIRING = 0.012  # sway gained each millisecond that the arm is spent
_JOLT = 68  # any less, and it pays to parry in every pass
_WORST_JOLT = 1.4 * _JOLT
_JOLT_KICK = 0.11
_JOLT_FADES = 50
SETTLE = 120
DODGE_SWAY = 10  # so that a dodge is free only at the last instant
_BOBS, _WANDERS, _TURN = tau / STRIDE_TIME, tau / _WANDER_TIME, tau / WORD


class Lance:
    """Speeds are in pixels a millisecond."""

    def __init__(self, course: Course, luck: Luck, flight: Flight | None = None) -> None:
        self._course, self._luck, self._flight = course, luck, flight
        self._height: float = CARRIED_AT
        self._speed = 0.0
        self._tilt = 0.0
        self._mark: float | None = None
        self._sway = self._steady_sway = self._dodging = 0.0
        self._jolts: list[int] = []
        self._level_for = 0
        self.unruly = 1.0  # the share of sway and wind that reaches the point

    @property
    def hang(self) -> float:
        return self.unruly * HANG * (2 * self._luck.hang / WORD - 1)

    @property
    def chases(self) -> bool:
        """Whether it is sent to heights, and not tilted by keys."""
        return self._mark is not None

    def steady(self, spur: int) -> None:
        self._steady_sway = sway_for(spur, self._course.conditions.footing, self._flight)

    def tilt(self, direction: float) -> None:
        self._tilt, self._mark = direction, None

    def point(self, height: float) -> None:
        self._mark = height + self.hang

    def jolt(self, at: int, direction: int) -> None:
        self._speed += direction * _JOLT_KICK
        self._jolts.append(at)

    def dodge(self) -> None:
        self._dodging = DODGE_SWAY

    def tick(self, now: int) -> float:
        """Moves on one tick, and gives the height that the point would land at."""
        couched = now > self._course.couch_at
        limit = COUCHED_SPEED if couched else SWING_SPEED
        wanted = self._tilt * limit if self._mark is None else (self._mark - self._height) / _CHASE
        speed = self._speed + (within(limit, wanted) - self._speed) * TICK / GRIP
        self._speed = within(limit, speed)
        self._height = max(LOWEST, min(HIGHEST, self._height + self._speed * TICK))
        if self._height < _RESTS_ABOVE:
            self._level_for += TICK
        jolt = jolted(self._jolts, now, self._course.couch_at) if self._jolts else 0
        sway = self._steady_sway + jolt + self._dodging + weariness(self._level_for)
        self._sway += (sway - self._sway) * TICK / SETTLE
        astray = self._sway * swing(now, self._luck) + push(self._course, now, self._flight)
        return (self._height + self.unruly * astray + _GRAIN / 2) // _GRAIN * _GRAIN


def push(course: Course, time: float, flight: Flight | None = None) -> float:
    """How far the wind has moved the point. It takes hold as the lance comes down."""
    if not course.conditions.wind:
        return flight.push(time) if flight else 0
    return GUST_PUSH * course.gust(time) * max(0, min(1, (time - AIM_FROM) / STRIDE_TIME))


def sway_for(spur: int, footing: Footing, flight: Flight | None = None) -> float:
    """The first beats that are met do the most to steady a lance."""
    share = spur / BEST_SPUR
    if share > 0:
        sway = _SWAY_BEST + (_SWAY_UNSPURRED - _SWAY_BEST) * (1 - share) ** 2
    else:
        sway = _SWAY_UNSPURRED - (_SWAY_WORST - _SWAY_UNSPURRED) * share
    if flight:
        return flight.shaken(sway)
    return sway * _ROUGH_SWAY + _RUTS if footing is Footing.ROUGH else sway


def jolted(guard_moves: list[int], time: float, couch_at: int) -> float:
    """A lance couched while it shakes goes on shaking: the price of a late guard."""
    jolt = 0.0
    for at in guard_moves:
        if AIM_FROM <= at < time:
            fading = min(time, couch_at) - at - JOLT_LASTS
            jolt += _JOLT * exp(-fading / _JOLT_FADES) if fading > 0 else _JOLT
    return jolt if jolt < _WORST_JOLT else _WORST_JOLT


def weariness(level_for: float) -> float:
    return (level_for - ARM_LASTS) * _TIRING if level_for > ARM_LASTS else 0


def swing(time: float, luck: Luck) -> float:
    bob = sin(time * _BOBS + luck.bob * _TURN)
    return 0.25 * bob + 0.8 * sin(time * _WANDERS + luck.wander * _TURN)


def within(limit: float, value: float) -> float:
    return limit if value > limit else -limit if value < -limit else value
