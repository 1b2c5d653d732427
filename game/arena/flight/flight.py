"""One dragon's pass: it climbs as it is bidden, and then dives to where the two will meet.

Between one event and the next the motion is a formula, so a flight needs no ticks.
Heights are in pixels at 720p, and speeds in pixels a millisecond.
"""

import math
from bisect import bisect_right

from msgspec import Struct

from game.arena.course import AIM_FROM, Course
from game.arena.flight.airspace import strength_at
from game.arena.flight.route import Column, route_of
from game.arena.hands import FAIR, GOOD, PERFECT, POOR, STICK_REST, WILD, Window
from game.arena.intents import Act, Intent
from game.rules.dragons import Dragon
from game.rules.meeting import Meeting
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT, Pair, Side

FULL_DIVE = 420  # the height that buys an ordinary dragon all of its airspeed
TOO_STEEP = 1.25  # of a full dive: beyond this there is no more speed, and far more shaking
LIFT = 125  # of a perfect wingbeat, with the nose up
LEVEL_LIFT = 0.45  # of that, with the nose level; with it down there is none
SINK, PLUNGE = 0.02, 0.15  # in a glide, and the more with the nose down

_GIVEN_WAY = 1 / 3  # of the lower rider's height: more, and it hardly pays to climb together
_INERTIA = 420  # longer floats like a balloon; shorter hops like a sparrow
_POWER = {PERFECT: 1, GOOD: 0.92, FAIR: 0.78, POOR: 0.55}
_FLOUNDER = 60  # the height lost by a beat out of time, so that mashing sinks
_THERMAL, _GUST = 0.17, 0.22
_STICK_THROW = 60  # in height, as a stick or a mouse gives it
_BUFFET, _OVERSPEED = 5, 70  # sway in a full dive, and for each more of one beyond too steep
_GUST_PUSH = 34
_GUST_TAKES = 250  # to take hold of the lance
_HANG = 0.14  # of the time to the meeting, spent at the top
THICK = 0.5  # a cloud any weaker can be seen through


# When it begins, the height and the upward speed then, and the speed that the nose and the air
# would give in the end.
_Leg = tuple[float, float, float, float]


class Flown(Struct, frozen=True):
    """A whole flight, with the constants of its formulas: it needs no tuning to be drawn."""

    legs: tuple[_Leg, ...]
    top: tuple[float, float]
    meets: float
    rush: float
    inertia: float
    hang: float


def _flown(leg: _Leg, time: float, inertia: float) -> tuple[float, float]:
    """The height and the speed."""
    at, height, speed, tends_to = leg
    since, spare = time - at, speed - tends_to
    left = spare * math.exp(-since / inertia)
    return height + (tends_to * since + (spare - left) * inertia), tends_to + left


class Flight:
    def __init__(self, course: Course, side: Side, dragon: Dragon) -> None:
        assert course.air
        self.dragon = dragon
        self.meets: float | None = None  # the height of the meeting, once the climb is over
        self.rush = 0.0  # the dive that is then being flown
        self._top = (0.0, 0.0)  # the height and the crest that it began from
        self.meeting: Meeting | None = None
        self.course, self.route = course, route_of(course, side)
        self._changes = self.route.changes[::-1]  # still to come, the next at the end
        self._floor, self._ceiling = course.air.floor, course.air.ceiling
        self.nose = 0.0  # up at 1, and down at -1
        self._legs: list[_Leg] = [(course.begins_at, 0, 0, -SINK)]
        self._gusts: dict[float, float] = {}  # as felt at each step of that length
        self._times: list[float] = [course.begins_at]
        self._inertia: float = _INERTIA
        self._hang = _HANG

    @property
    def flown(self) -> Flown:
        """Once the climb is over."""
        assert self.meets is not None
        legs = tuple(self._legs)
        return Flown(legs, self._top, self.meets, self.rush, self._inertia, self._hang)

    def follow(self, flown: Flown, meeting: Meeting | None) -> None:
        """Takes the whole way of an earlier flight, in place of being steered."""
        self._legs, self._times = list(flown.legs), [leg[0] for leg in flown.legs]
        self._changes = []
        self._top, self.meets, self.rush = flown.top, flown.meets, flown.rush
        self._inertia, self._hang, self.meeting = flown.inertia, flown.hang, meeting

    def steer(self, intent: Intent) -> None:
        nose = intent.value
        if intent.act is not Act.TILT:
            nose = (nose - STICK_REST) / _STICK_THROW
        nose = -1 if nose < -1 else 1 if nose > 1 else nose
        if nose != self.nose:
            self.fly_to(intent.at)
            self.nose = nose
            self._turn(intent.at)

    def beat(self, now: int, timed: Window) -> None:
        self.fly_to(now)
        self._turn(now, lift_of(self.dragon, self.nose, timed) / self._inertia)

    def soar(self, crest: float) -> None:
        """Takes the end of a climb that was reckoned, in place of being steered."""
        self._legs, self._changes = [(self._times[0], crest, 0, 0)], []

    def fly_to(self, time: float) -> None:
        changes = self._changes
        while changes and changes[-1] <= time:
            self._turn(changes.pop())

    def place(self, time: float) -> float:
        return self.route.place(time, self.meeting)

    def height(self, time: float) -> float:
        if time <= AIM_FROM or self.meets is None:
            leg, time = self._leg(time)
            return self._within(_flown(leg, time, self._inertia)[0])
        height, crest = self._top
        coasted = crest + (height - crest) * math.exp((AIM_FROM - time) / self._inertia)
        flown = (time - AIM_FROM) / (self.course.impact_at - AIM_FROM)
        dived = (flown - self._hang) / (1 - self._hang)
        dived = 0 if dived < 0 else 1 if dived > 1 else dived
        return coasted + (self.meets - coasted) * dived**2 * (3 - 2 * dived)

    def crest(self, time: float) -> float:
        """The height that the dragon would coast to, and so would dive from."""
        (at, height, speed, tends_to), time = self._leg(time)
        return self._within(height + speed * self._inertia + tends_to * (time - at))

    def dive(self, meets: float, time: float = AIM_FROM) -> float:
        """To a meeting at this height: 0 for level flight, and 1 for a full dive."""
        return self._dive(self.crest(time) - meets)

    def dive_to(self, meets: float, crest: float) -> None:
        self._top = self.height(AIM_FROM), crest
        self.meets, self.rush = meets, self._dive(crest - meets)

    @property
    def airspeed(self) -> Modifier:
        return self.dragon.airspeed(self.rush)

    def shaken(self, sway: float) -> float:
        """A lance's sway, on this dragon and in this dive."""
        rush = self.rush
        buffet = _BUFFET * min(rush, TOO_STEEP) + _OVERSPEED * max(0, rush - TOO_STEEP)
        return (sway + buffet) / self.dragon.steadiness**2

    def push(self, time: float) -> float:
        """How far the gusts have moved the point of the lance."""
        step, part = divmod(time / _GUST_TAKES, 1)
        before, after = self._felt(step - 1), self._felt(step)
        return _GUST_PUSH * (before + (after - before) * part) / self.dragon.steadiness

    def hidden(self, time: float) -> bool:
        clouds = self._column(time).clouds
        return bool(clouds) and strength_at(clouds, self.height(time)) >= THICK

    def _dive(self, drop: float) -> float:
        return drop * self.dragon.dive / FULL_DIVE if drop > 0 else 0

    def _felt(self, step: float) -> float:
        if step not in self._gusts:
            time = step * _GUST_TAKES
            gusts = self._column(time).gusts
            self._gusts[step] = strength_at(gusts, self.height(time)) if gusts else 0.0
        return self._gusts[step]

    def _column(self, time: float) -> Column:
        route = self.route
        return route.climbing(time) if time <= AIM_FROM else route.column(time, self.meeting)

    def _leg(self, time: float) -> tuple[_Leg, float]:
        """With the time brought within the climb."""
        times = self._times
        time = times[0] if time < times[0] else AIM_FROM if time > AIM_FROM else time
        return self._legs[bisect_right(times, time) - 1], time

    def _within(self, height: float) -> float:
        floor, ceiling = self._floor, self._ceiling
        return floor if height < floor else ceiling if height > ceiling else height

    def _turn(self, now: float, thrust: float = 0) -> None:
        height, speed = _flown(self._legs[-1], now, self._inertia)
        if not self._floor <= height <= self._ceiling:
            height, speed = self._within(height), 0
        tends_to = drift_of(self.dragon, self.nose, self.route.climbing(now + 1), height)
        self._legs.append((now, height, speed + thrust, tends_to))
        self._times.append(now)


def lift_of(dragon: Dragon, nose: float, timed: Window) -> float:
    """The height that a wingbeat gains in the end."""
    if timed is WILD:
        return -_FLOUNDER
    angled = LEVEL_LIFT + nose * (1 - LEVEL_LIFT if nose > 0 else LEVEL_LIFT)
    return LIFT * dragon.climb * _POWER[timed] * angled


def drift_of(dragon: Dragon, nose: float, air: Column, height: float) -> float:
    """The upward speed that the nose and the air would give in the end."""
    drift = PLUNGE * nose - SINK if nose < 0 else -SINK
    if air.thermals:
        drift += _THERMAL * strength_at(air.thermals, height) * dragon.climb
    if air.gusts:
        drift += _GUST * strength_at(air.gusts, height) / dragon.steadiness
    return drift


def meeting_height(crests: Pair[float]) -> float:
    """The lower rider sets it: so a lead in height counts in full, and a low foe draws one down."""
    return _GIVEN_WAY * min(crests)


def height_for(dive: float, dragon: Dragon, foe_crest: float) -> float:
    """From which this dragon would have such a dive."""
    drop = dive * FULL_DIVE / dragon.dive
    over_them, under_them = drop + _GIVEN_WAY * foe_crest, drop / (1 - _GIVEN_WAY)
    return over_them if over_them < under_them else under_them


def stoop(flights: Pair[Flight]) -> None:
    """Ends the climb."""
    left, right = flights
    left.fly_to(AIM_FROM)
    right.fly_to(AIM_FROM)
    meets = meeting_height(crests := (left.crest(AIM_FROM), right.crest(AIM_FROM)))
    left.dive_to(meets, crests[LEFT])
    right.dive_to(meets, crests[RIGHT])
