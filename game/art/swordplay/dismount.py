"""Getting down to fight on foot. It ends at time 0, where the salute begins."""

import math

from game.arena.course import heading
from game.art.drawing.canvas import MIDDLE
from game.art.drawing.shapes import Point
from game.art.drawing.tween import Key, Track, ease, share
from game.art.riders import gait
from game.art.riders.gait import SEAT, Carriage
from game.art.riders.puppet import SIZE
from game.art.swordplay.duellist import Stance
from game.art.swordplay.staging import SURGE, Placed, surged
from game.art.swordplay.stances import READY, STANDING, WEARY
from game.rules.sides import Side

DISMOUNT = 2300
LANDS = 1420

_APART, _FACE_TO_FACE = 415, 196  # from the middle: the horse, and where the salute is given
_WALK = (_APART - _FACE_TO_FACE) / SIZE
_RISES, _CLEARS = 200, 820  # the seat is left; the far leg has come over the croup
_SADDLE = SEAT / SIZE
_STIRRUP = _SADDLE + 74 + 84j
_SEATED = STANDING._replace(
    hip=_SADDLE, hand=22 - 16j, blade=-70, front=_STIRRUP, front_heel=-14, rear=_STIRRUP,
    rear_heel=-14,
)  # fmt: skip
_GETTING_DOWN = Track(
    Key(_RISES, _SEATED),
    Key(
        520,
        Stance(_SADDLE + 16 - 18j, 33, 20, 44 - 14j, -50, 1, 62 - 4j, 6, _SADDLE - 40 + 62j, 60)
        ._replace(rear=_STIRRUP - 8, rear_heel=-14),
    ),
    Key(
        _CLEARS,
        Stance(_SADDLE + 14 - 22j, 57, 35, 62 - 2j, -36, 1, 80 + 4j, 12, _SADDLE - 96 - 14j, 104)
        ._replace(rear=_STIRRUP - 12, rear_heel=-14, droop=24),
    ),
    Key(
        1100,
        Stance(_SADDLE + 4 + 2j, 24, 20, 40 - 30j, -54, 1, 58 - 26j, 0, _SADDLE - 14 + 104j, 44)
        ._replace(rear=_STIRRUP - 20, rear_heel=-8, droop=12),
    ),
    Key(LANDS, READY._replace(hip=-90j, lean=15, hand=26 - 44j, blade=-50, droop=0), jolt=True),
    Key(LANDS + 130, READY._replace(hip=-4 - 68j, lean=27, head=20, hand=26 - 6j, blade=-10)),
    Key(LANDS + 480, READY._replace(lean=12, hand=20 - 30j, blade=-46, droop=30)),
    Key(DISMOUNT, READY),
)  # fmt: skip
_FIRST_STRIDE, _SECOND_STRIDE = (LANDS + 170, LANDS + 500), (LANDS + 500, DISMOUNT - 70)
_GETTING_READY = Track(
    Key(0, WEARY),
    Key(500, WEARY._replace(hip=2 - 84j, lean=21, head=20)),
    Key(1100, STANDING),
    Key(1550, READY._replace(hip=-6 - 95j, lean=-3, hand=22 - 104j, blade=-110, elbow=-0.4)),
    Key(1800, READY._replace(hip=4 - 86j, lean=15, hand=44 - 14j, blade=24)),
    Key(DISMOUNT, READY),
)


def getting_down(side: Side, lane: float, time: float, dismounts: bool, mounted: bool) -> Placed:
    """A fighter who does not dismount waits, in the saddle or out of it."""
    facing, since = heading(side), time + DISMOUNT
    if not (mounted or dismounts):
        return Placed(complex(MIDDLE - facing * _FACE_TO_FACE, lane), _GETTING_READY.at(since))
    ground = complex(MIDDLE - facing * _APART, lane)
    backed, carriage = _relieved(gait.standing(time / 1000 + side), since * dismounts)
    horse = ground - 10j + facing * backed, carriage
    if mounted or since <= _RISES:
        seat = ground + complex(facing * SEAT.real, SEAT.imag)
        return Placed(seat, _SEATED._replace(hip=0), True, horse)
    stance = _striding(_GETTING_DOWN.at(since), since)
    return Placed(ground, stance, False, horse, astride=since < _CLEARS)


def _relieved(rest: Carriage, since: float) -> tuple[float, Carriage]:
    """The horse stoops to the shifting weight, and rocks back from the clatter of the landing."""
    shied = ease(since, LANDS - 40, LANDS + 300)
    stooped = 14 * (ease(since, _RISES, _CLEARS) - shied)
    backed = -1.4 * SURGE * shied
    return backed, surged(rest, backed)._replace(neck=rest.neck + stooped)


def _striding(stance: Stance, since: float) -> Stance:
    """Two strides, out from before a caparison that is the very colour of the surcoat."""
    rear, front = share(since, *_FIRST_STRIDE), share(since, *_SECOND_STRIDE)
    dip = 7j * math.sin(math.pi * (rear + front) / 2) ** 4
    return stance._replace(
        hip=stance.hip + _WALK * ease(since, _FIRST_STRIDE[0] - 60, _SECOND_STRIDE[1]) + dip,
        rear=stance.rear + _step(rear),
        rear_heel=stance.rear_heel + 30 * math.sin(math.pi * rear),
        front=stance.front + _step(front),
        front_heel=stance.front_heel + 30 * math.sin(math.pi * front),
    )


def _step(taken: float) -> Point:
    return complex(_WALK * ease(taken, 0, 1), -15 * math.sin(math.pi * taken))
