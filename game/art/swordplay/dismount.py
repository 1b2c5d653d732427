"""Getting down to fight on foot. It ends at time 0, where the salute begins."""

from game.arena.course import heading
from game.art import gait
from game.art.canvas import MIDDLE
from game.art.gait import SEAT
from game.art.puppet import SIZE
from game.art.swordplay.duellist import Stance
from game.art.swordplay.staging import Placed
from game.art.swordplay.stances import READY, STANDING
from game.art.tween import Key, Track
from game.rules.sides import Side

DISMOUNT = 2300
LANDS = 1420

_APART = 250  # from the middle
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
    Key(LANDS + 150, READY._replace(hip=-4 - 68j, lean=27, head=20, hand=26 - 6j, blade=-10)),
    Key(LANDS + 650, STANDING),
)  # fmt: skip


def getting_down(side: Side, lane: float, time: float, dismounts: bool, mounted: bool) -> Placed:
    """A fighter who does not dismount waits, in the saddle or out of it."""
    ground = complex(MIDDLE - heading(side) * _APART, lane)
    horse = ground - 10j, gait.standing(time / 1000 + side)
    since = time + DISMOUNT
    if mounted or (dismounts and since <= _RISES):
        seat = ground + complex(heading(side) * SEAT.real, SEAT.imag)
        return Placed(seat, _SEATED._replace(hip=0), True, horse)
    if not dismounts:
        return Placed(ground, STANDING)
    return Placed(ground, _GETTING_DOWN.at(since), False, horse, astride=since < _CLEARS)
