"""Where both fighters are, and how they stand, at any moment of a fight."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.arena.course import STRIDE, heading
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Exchange
from game.art.drawing.canvas import MIDDLE
from game.art.drawing.shapes import Point, bearing, facing_point, turn, unit
from game.art.drawing.tween import Key, Track, blend, nudged
from game.art.riders import gait
from game.art.riders.armour import NEAR_SHOULDER
from game.art.riders.gait import SEAT, Body, Carriage
from game.art.riders.puppet import SIZE
from game.art.swordplay import footwork, stances
from game.art.swordplay.duellist import ARMED, SHIELD_GRIP, Dropped, Stance
from game.art.swordplay.sword import BLADE
from game.rules.sides import LEFT, Pair, Side, foe

_CLOSE_UP = 1.62  # a knight's size when there is no horse to make room for
SURGE = 30  # how far a horse can lean into a blow without moving its hooves

_APART = (392, 288, 296)  # between the hips, by how many are mounted
_NEAR, _FAR = 0, -28  # from the near lane
_LONGEST_ARM, _SHORTEST_ARM = 70, 40
_FORTE = 0.74 * BLADE  # the part of the blade that a cut lands with
_SEATED_MARKS = {Line.HIGH: 34j, Line.LOW: 8j}  # lower, against a foe on foot


class Placed(NamedTuple):
    """One fighter, in page coordinates before any tilt or shake."""

    origin: Point  # the ground beneath, or the saddle
    stance: Stance
    seated: bool = False
    horse: tuple[Point, Carriage] | None = None
    astride: bool = False  # the far leg is behind the horse
    dropped: Dropped = ARMED


class Ring(NamedTuple):
    """The ground of one fight: who is mounted decides how large and how far apart they stand."""

    mounted: Pair[bool]
    lane: float

    @property
    def size(self) -> float:
        return SIZE if any(self.mounted) else _CLOSE_UP

    def ground(self, side: Side) -> Point:
        far = self.mounted[side] and not (side == LEFT and all(self.mounted))
        across = MIDDLE - heading(side) * _APART[sum(self.mounted)] / 2
        lopsided = 50 * (self.mounted[0] - self.mounted[1])  # a horse is long behind its rider
        return complex(across + lopsided, self.lane + (_FAR if far else _NEAR))

    @cache  # noqa: B019 (there are few rings, and they hold nothing)
    def origin(self, side: Side) -> Point:
        return self.ground(side) + facing_point(SEAT, heading(side)) * self.mounted[side]

    def fitted(self, side: Side, stance: Stance) -> Stance:
        """As it is taken in the saddle, for one who is in it."""
        if not self.mounted[side]:
            return stance
        return stance._replace(hip=(stance.hip - stances.READY.hip).real / 4)

    def on_page(self, side: Side, point: Point) -> Point:
        return self.origin(side) + facing_point(point * self.size, heading(side))


@cache
def guard(ring: Ring, side: Side, line: Line) -> Stance:
    stance = stances.GUARDS[line]
    if ring.mounted[side] and not ring.mounted[foe(side)]:
        return stance._replace(shield=stance.shield + _SEATED_MARKS[line], lean=18, head=15)
    if all(ring.mounted) and line is Line.LOW:
        return stance._replace(shield=stance.shield - 18j)
    return stance


@cache
def mark(ring: Ring, struck: Side, line: Line, covered: bool) -> Point:
    """Where a cut would land, on the page as it is before any ground is won."""
    stance = ring.fitted(struck, guard(ring, struck, line if covered else line.other))
    shielded = ring.fitted(struck, guard(ring, struck, line))
    height = (shielded.hip + shielded.shield).imag + 6 * (line is Line.HIGH)
    leaning = max(0, stance.hip.imag - height) * math.tan(math.radians(stance.lean))
    forward = (stance.hip + stance.shield).real + SHIELD_GRIP + 6 if covered else 24 + leaning / 2
    return ring.on_page(struck, complex(forward, height))


@cache
def lunge(ring: Ring, side: Side, line: Line, covered: bool) -> Stance:
    """With the blade on its mark."""
    stance, target = stances.LUNGES[line], mark(ring, foe(side), line, covered)
    if ring.mounted[side] and not ring.mounted[foe(side)]:
        stance = stance._replace(hip=48 - 94j, lean=56 if line is Line.LOW else 30, head=30)
    elif ring.mounted[foe(side)] and not ring.mounted[side]:
        stance = stance._replace(hip=18 - 91j, lean=20, head=-14)
    carried = SURGE / ring.size if ring.mounted[side] else footwork.PACE / 2
    hip = ring.fitted(side, stance).hip + carried
    target = facing_point(target - ring.origin(side), heading(side)) / ring.size - hip
    shoulder = NEAR_SHOULDER * turn(stance.lean)
    arm = max(_SHORTEST_ARM, min(_LONGEST_ARM, abs(target - shoulder) - _FORTE))
    hand = shoulder + arm * unit(target - shoulder) * turn(-16 if line is Line.HIGH else 20)
    return stance._replace(hand=hand, blade=bearing(target - hand))


@cache
def swing(ring: Ring, side: Side, line: Line, covered: bool) -> Track[Stance]:
    """From the top of the wind-up at 0 to the blow at 1."""
    high, landed = line is Line.HIGH, lunge(ring, side, line, covered)
    return Track(
        Key(0, wound_up(high, 1)),
        Key(0.62, stances.MID_SWING[line]),
        Key(1, landed._replace(blade=landed.blade + 360 * high), jolt=True),
    )


@lru_cache(maxsize=2)
def wound_up(height: float, coil: float) -> Stance:
    return blend(*_wind_up(height), coil)


@lru_cache(maxsize=4)
def _wind_up(height: float) -> tuple[Stance, Stance]:
    """As it begins, and fully drawn."""
    begun = stances.WIND_UP.at(height)
    coiled = blend(stances.COILED[Line.LOW], stances.COILED[Line.HIGH], height)
    return begun, nudged(begun, stances.READY, coiled, 1)


def place(
    ring: Ring, lately: Sequence[Exchange], side: Side, stance: Stance, time: float
) -> Placed:
    front, rear = footwork.feet(lately, side, time)
    if ring.mounted[side]:
        stepped, seconds = front.real / footwork.PACE, gait.idling(time / 1000)
        return _in_the_saddle(ring, side, stance, stepped, seconds)
    return _on_foot(ring, side, stance, front, rear)


@lru_cache(maxsize=4)
def _on_foot(ring: Ring, side: Side, stance: Stance, front: Point, rear: Point) -> Placed:
    stepped = stance._replace(
        hip=stance.hip + (front.real + rear.real) / 2,
        front=stance.front + front,
        rear=stance.rear + rear,
    )
    return Placed(ring.origin(side), stepped)


def surged(rest: Carriage, surge: float) -> Carriage:
    """With the body this far forward, over hooves that stay put."""
    legs = tuple(phase + surge / STRIDE for phase in rest.legs)
    return rest._replace(legs=legs, body=Body(abs(surge) / 10, 0))


@lru_cache(maxsize=4)
def _in_the_saddle(
    ring: Ring, side: Side, stance: Stance, stepped: float, seconds: float
) -> Placed:
    """The horse takes the rider's step as a surge, and throws up its head at a blow."""
    facing, knocked = heading(side), min(0, round(stance.hip.real + 10))
    surge = SURGE * stepped + knocked + round(3 * math.sin(seconds / 0.42 + side))
    neck = 24 if all(ring.mounted) else -16  # under the swords, or up clear of a foe on foot
    carriage = surged(gait.standing(seconds + side), surge)
    carriage = carriage._replace(neck=neck + 1.6 * knocked, nose=-1.6 * knocked)
    ground = ring.ground(side) + facing * surge
    seat = ground + facing_point(carriage.body.place(SEAT), facing)
    return Placed(seat, ring.fitted(side, stance), True, (ground, carriage))
