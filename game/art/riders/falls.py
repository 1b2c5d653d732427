"""The ways of leaving the saddle. Times are milliseconds from losing the seat.

`shift` is from the saddle, with the ground `DROP` below it.
"""

from typing import NamedTuple

from game.art.drawing.shapes import Point
from game.art.drawing.tween import Key, Track
from game.art.riders.marks import FLUNG, Strokes
from game.art.riders.poses import TEETERING
from game.art.riders.puppet import Pose

DROP = 216


class Fall(NamedTuple):
    track: Track[Pose]
    lands: float
    lies: float  # where it stops for a knight who is knocked out
    strokes: Strokes = FLUNG
    sound: str = "fall"
    lingers: float = 0  # after landing, before the foe's horse may come between

    @property
    def rises(self) -> bool:
        """Whether it ends on the feet."""
        return self.track.at(self.track.end).shift.imag < DROP / 2


def limbs(lean: float, head: float, hands: tuple[Point, Point], feet: tuple[Point, Point]) -> Pose:
    return Pose(lean, head, hands[0], 0, hands[1], 0, feet[0], 25, feet[1], 5)


def key(time: float, pose: Pose, shift: Point, spin: float, jolt: bool = False) -> Key[Pose]:
    return Key(time, pose._replace(shift=shift, spin=spin), jolt)


START = Key(0, TEETERING, jolt=True)
SPREAD = limbs(-10, -28, (70 - 84j, -66 - 66j), (24 + 80j, 84 + 36j))
THRASH = limbs(-4, -12, (44 - 110j, -60 - 30j), (72 + 58j, 10 + 92j))
_FOLDED = limbs(16, 34, (88 - 50j, 70 - 28j), (90 + 36j, 98 + 10j))
CLUTCHING = limbs(-14, 20, (84 - 34j, 62 - 16j), (88 + 44j, 96 + 20j))
TUCKED = limbs(34, 56, (58 - 6j, 48 + 4j), (26 + 38j, 34 + 32j))
LEGS_UP = limbs(0, 16, (70 - 80j, 50 - 104j), (86 + 50j, 96 + 20j))._replace(droop=-110)
SUPINE = limbs(4, 12, (6 - 122j, 4 + 16j), (-2 + 104j, -4 + 78j))._replace(droop=-92)
_HEELS_UP = limbs(-14, -24, (26 - 118j, 20 - 116j), (-52 + 80j, -30 + 96j))
_PRONE = limbs(-6, -12, (12 - 120j, 8 - 112j), (6 + 105j, 0 + 104j))._replace(
    near_toe=70, far_toe=60, droop=70
)
_PROPPED = _PRONE._replace(lean=-26, head=-46, lance_hand=18 - 92j, shield_hand=18 - 78j)
SITTING = limbs(-8, 14, (62 - 12j, -30 + 10j), (102 + 8j, 76 + 6j))._replace(
    near_toe=-62, far_toe=-6, droop=62
)
KNEELING = limbs(14, 4, (60 - 12j, 28 + 8j), (-40 + 42j, 54 + 44j))._replace(
    near_toe=150, far_toe=0, droop=62
)
STANDING = limbs(-2, -4, (44 - 8j, -10 + 14j), (-16 + 104j, 20 + 103j))._replace(
    near_toe=0, far_toe=0, droop=62
)

SOMERSAULT = Fall(
    Track(
        START,
        key(330, SPREAD, -112 - 124j, -98),
        key(600, THRASH, -184 - 52j, -186),
        key(860, _HEELS_UP, -236 + 184j, -258, jolt=True),
        key(1000, _HEELS_UP, -246 + 160j, -250),
        key(1140, _HEELS_UP._replace(lean=-4), -252 + 190j, -268, jolt=True),
        key(1450, _PRONE, -254 + 190j, -270),
        key(2000, _PRONE, -254 + 190j, -270),
        key(2700, _PROPPED, -254 + 192j, -272),
    ),
    lands=860,
    lies=1450,
)
SWEPT_OFF = Fall(
    Track(
        START,
        key(280, _FOLDED, -100 - 74j, -60),
        key(520, SPREAD, -150 - 26j, -100),
        key(780, LEGS_UP, -176 + 182j, -96, jolt=True),
        key(910, LEGS_UP, -194 + 154j, -98),
        key(1040, LEGS_UP._replace(near_foot=50 + 88j), -208 + 190j, -90, jolt=True),
        key(1330, SUPINE, -220 + 190j, -90),
        key(1900, SUPINE, -220 + 190j, -90),
        key(2400, SITTING._replace(lean=8, head=30), -220 + 187j, 0),
        key(2800, SITTING, -220 + 187j, 0),
    ),
    lands=780,
    lies=1330,
)
TOPPLE = Fall(
    Track(
        START,
        key(280, CLUTCHING, -52 - 14j, -40),
        key(580, THRASH, -92 + 6j, -112),
        key(860, LEGS_UP._replace(head=56, droop=-150), -132 + 136j, -136, jolt=True),
        key(1100, LEGS_UP._replace(head=44, droop=-140), -150 + 140j, -128),
        key(1320, SUPINE._replace(near_foot=30 + 96j), -160 + 190j, -90, jolt=True),
        key(1480, SUPINE, -162 + 190j, -90),
        key(2000, SUPINE, -162 + 190j, -90),
        key(2700, SITTING._replace(shield_hand=26 - 96j, head=22), -162 + 187j, 0),
    ),
    lands=860,
    lies=1480,
    strokes=(),
)
TUMBLE = Fall(
    Track(
        START,
        key(320, TUCKED, -106 - 116j, -120),
        key(580, TUCKED, -176 - 30j, -250),
        key(800, KNEELING._replace(lean=44, head=44), -218 + 152j, -352, jolt=True),
        key(1020, KNEELING._replace(lean=52, head=58, shield_hand=70 + 40j), -250 + 150j, -360),
        key(1600, KNEELING, -256 + 144j, -360),
        key(1900, KNEELING._replace(lean=24), -252 + 144j, -360),
        key(2500, STANDING, -222 + 66j, -360),
    ),
    lands=800,
    lies=1020,
)
FALLS = {"somersault": SOMERSAULT, "swept-off": SWEPT_OFF, "topple": TOPPLE, "tumble": TUMBLE}


class Flight(NamedTuple):
    """Of something dropped."""

    shift: Point
    angle: float


DROPPED_LANCE = Track(
    Key(0, Flight(TEETERING.place(TEETERING.lance_hand), TEETERING.lance), jolt=True),
    Key(420, Flight(-350 - 110j, -122)),
    Key(1000, Flight(-470 + 172j, -170), jolt=True),
    Key(1110, Flight(-474 + 184j, -184)),
    Key(1220, Flight(-478 + 204j, -180), jolt=True),
)
DROPPED_SHIELD = Track(
    Key(0, Flight(TEETERING.place(TEETERING.shield_hand + 9), TEETERING.shield), jolt=True),
    Key(430, Flight(30 - 190j, 100)),
    Key(1060, Flight(10 + 180j, 380), jolt=True),
    Key(1200, Flight(18 + 146j, 416)),
    Key(1340, Flight(24 + 180j, 440), jolt=True),
)
