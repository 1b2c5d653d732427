"""The ways of leaving the saddle. Times are milliseconds from losing the seat.

`shift` is from the saddle, with the ground `DROP` below it.
"""

from typing import NamedTuple

from game.art.poses import TEETERING
from game.art.puppet import Pose
from game.art.shapes import Point
from game.art.tween import Key, Track
from game.rules.blows import Blow
from game.rules.seats import Seat

DROP = 216
_NEAR_THING = -3  # a Ride check missed by no more than this is a slow topple


class Fall(NamedTuple):
    track: Track[Pose]
    lands: float
    lies: float  # where it stops for a knight who is knocked out


def _limbs(lean: float, head: float, hands: tuple[Point, Point], feet: tuple[Point, Point]) -> Pose:
    return Pose(lean, head, hands[0], 0, hands[1], 0, feet[0], 25, feet[1], 5)


def _key(time: float, pose: Pose, shift: Point, spin: float, jolt: bool = False) -> Key[Pose]:
    return Key(time, pose._replace(shift=shift, spin=spin), jolt)


_START = Key(0, TEETERING, jolt=True)
_SPREAD = _limbs(-10, -28, (70 - 84j, -66 - 66j), (24 + 80j, 84 + 36j))
_THRASH = _limbs(-4, -12, (44 - 110j, -60 - 30j), (72 + 58j, 10 + 92j))
_FOLDED = _limbs(16, 34, (88 - 50j, 70 - 28j), (90 + 36j, 98 + 10j))
_TUCKED = _limbs(34, 56, (58 - 6j, 48 + 4j), (26 + 38j, 34 + 32j))
_LEGS_UP = _limbs(0, 16, (70 - 80j, 50 - 104j), (86 + 50j, 96 + 20j))
_SUPINE = _limbs(0, -4, (6 - 122j, -14 + 14j), (-2 + 104j, -4 + 78j))._replace(droop=-70)
_HEELS_UP = _limbs(-14, -24, (26 - 118j, 20 - 116j), (-52 + 80j, -30 + 96j))
_PRONE = _limbs(-2, 2, (18 - 120j, 16 - 110j), (6 + 105j, 0 + 104j))._replace(
    near_toe=70, far_toe=60, droop=70
)
_PROPPED = _PRONE._replace(lean=-26, head=-46, lance_hand=18 - 92j, shield_hand=18 - 78j)
_SITTING = _limbs(-8, 14, (62 - 12j, -30 + 10j), (102 + 8j, 76 + 6j))._replace(
    near_toe=-62, far_toe=-6, droop=62
)
_KNEELING = _limbs(14, 4, (60 - 12j, 28 + 8j), (-34 + 50j, 54 + 44j))._replace(
    near_toe=70, far_toe=0, droop=62
)

SOMERSAULT = Fall(
    Track(
        _START,
        _key(330, _SPREAD, -84 - 112j, -98),
        _key(600, _THRASH, -86 - 40j, -186),
        _key(860, _HEELS_UP, -40 + 184j, -258, jolt=True),
        _key(1000, _HEELS_UP, -22 + 160j, -250),
        _key(1140, _HEELS_UP._replace(lean=-4), -8 + 190j, -268, jolt=True),
        _key(1450, _PRONE, 190j, -270),
        _key(2000, _PRONE, 190j, -270),
        _key(2700, _PROPPED, 192j, -272),
    ),
    lands=860,
    lies=1450,
)
SWEPT_OFF = Fall(
    Track(
        _START,
        _key(300, _FOLDED, -110 - 84j, -72),
        _key(540, _SPREAD, -70 - 24j, -112),
        _key(780, _LEGS_UP, 30 + 182j, -102, jolt=True),
        _key(910, _LEGS_UP, 58 + 156j, -98),
        _key(1040, _LEGS_UP._replace(near_foot=50 + 88j), 80 + 190j, -90, jolt=True),
        _key(1330, _SUPINE, 96 + 190j, -90),
        _key(1900, _SUPINE, 96 + 190j, -90),
        _key(2400, _SITTING._replace(lean=8, head=30), 98 + 194j, 0),
        _key(2800, _SITTING, 98 + 194j, 0),
    ),
    lands=780,
    lies=1330,
)
TOPPLE = Fall(
    Track(
        _START,
        _key(280, _FOLDED._replace(lean=-16), -40 - 16j, -48),
        _key(560, _THRASH, -34 + 10j, -128),
        _key(840, _LEGS_UP._replace(head=50), 40 + 128j, -148, jolt=True),
        _key(1080, _LEGS_UP._replace(head=36), 66 + 140j, -132),
        _key(1300, _SUPINE._replace(near_foot=30 + 96j), 90 + 190j, -90, jolt=True),
        _key(1480, _SUPINE, 92 + 190j, -90),
        _key(2000, _SUPINE, 92 + 190j, -90),
        _key(2700, _SITTING._replace(shield_hand=26 - 96j, head=22), 94 + 194j, 0),
    ),
    lands=840,
    lies=1480,
)
TUMBLE = Fall(
    Track(
        _START,
        _key(320, _TUCKED, -76 - 104j, -120),
        _key(580, _TUCKED, -40 - 10j, -250),
        _key(800, _KNEELING._replace(lean=44, head=44), 50 + 152j, -352, jolt=True),
        _key(1020, _KNEELING._replace(lean=52, head=58, shield_hand=70 + 40j), 92 + 150j, -360),
        _key(1700, _KNEELING, 100 + 144j, -360),
    ),
    lands=800,
    lies=1020,
)
FALLS = {"somersault": SOMERSAULT, "swept-off": SWEPT_OFF, "topple": TOPPLE, "tumble": TUMBLE}


def fall_for(blow: Blow, seat: Seat, knocked_out: bool) -> Fall:
    if seat.tumble and seat.tumble.made and not knocked_out:
        return TUMBLE
    if blow.critical:
        return SOMERSAULT
    return TOPPLE if seat.ride.margin >= _NEAR_THING else SWEPT_OFF


class Flight(NamedTuple):
    """Of something dropped."""

    shift: Point
    angle: float


DROPPED_LANCE = Track(
    Key(0, Flight(TEETERING.place(TEETERING.lance_hand), TEETERING.lance), jolt=True),
    Key(420, Flight(-190 - 130j, -128)),
    Key(1000, Flight(-150 + 196j, -172), jolt=True),
    Key(1110, Flight(-140 + 186j, -184)),
    Key(1220, Flight(-134 + 214j, -180), jolt=True),
)
DROPPED_SHIELD = Track(
    Key(0, Flight(TEETERING.place(TEETERING.shield_hand + 9), TEETERING.shield), jolt=True),
    Key(430, Flight(20 - 210j, 100)),
    Key(1060, Flight(200 + 186j, 380), jolt=True),
    Key(1200, Flight(228 + 150j, 416)),
    Key(1340, Flight(250 + 186j, 440), jolt=True),
)
