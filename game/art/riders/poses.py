"""A knight in the saddle: key poses, and the moves between them. Times are milliseconds."""

from typing import NamedTuple

from game.art.drawing.shapes import Point
from game.art.drawing.tween import Key, Track
from game.art.riders.puppet import Pose

GUARD_LOW = Pose()
GUARD_HIGH = Pose(lean=13, head=10, shield_hand=49 - 101j, shield=-6, near_foot=51 + 76j)
CARRY = Pose(
    lean=0, head=-1, lance_hand=54 - 34j, lance=-56, shield_hand=22 - 26j, shield=0,
    near_foot=38 + 84j, near_toe=-8,
)  # fmt: skip
AT_REST = CARRY._replace(droop=62)
SALUTE = AT_REST._replace(lean=-6, head=-10, lance_hand=58 - 96j, lance=-38)
BOWED = AT_REST._replace(lean=9, head=24, lance_hand=50 - 20j, lance=36, shield_hand=28 - 18j)
SLUMPED = Pose(
    lean=58, head=84, lance_hand=70 + 20j, lance=24, shield_hand=44 + 30j, shield=22,
    near_foot=20 + 92j, near_toe=30, droop=40,
)  # fmt: skip

# What the foe's blow does to a knight.
_DUCKED = Pose(
    lean=62, head=66, lance_hand=84 - 26j, shield_hand=44 + 4j, shield=16, near_foot=26 + 80j,
    shift=-12 + 4j,
)  # fmt: skip
DUCK = Track(
    Key(0, _DUCKED._replace(lean=48, head=40), jolt=True),
    Key(110, _DUCKED),
    Key(640, _DUCKED._replace(lean=56, head=48)),
    Key(900, GUARD_LOW),
)
_TWISTED = Pose(
    lean=-30, head=14, lance_hand=44 - 56j, shield_hand=-34 - 22j, shield=-14, near_foot=66 + 62j,
    shift=-10 + 0j, twist=1,
)  # fmt: skip
TWIST = Track(
    Key(0, _TWISTED._replace(lean=-16, shield_hand=-8 - 24j), jolt=True),
    Key(120, _TWISTED),
    Key(640, _TWISTED._replace(lean=-25)),
    Key(900, GUARD_LOW),
)
ROCK = Track(
    Key(0, Pose(lean=6, head=10), jolt=True),
    Key(120, Pose(lean=-12, head=-4, lance_hand=56 - 56j, shield_hand=14 - 38j, shield=-26)),
    Key(380, Pose(lean=22, head=18, shield_hand=40 - 26j, shield=4)),
    Key(600, GUARD_LOW),
)
_REELING = Pose(
    lean=-40, head=-52, lance_hand=26 - 84j, lance=-52, shield_hand=18 - 50j, shield=-40,
    near_foot=84 + 40j, near_toe=-40, far_foot=84 + 40j, droop=-10, shift=-12 - 8j,
)  # fmt: skip
TEETERING = _REELING._replace(lean=-54, head=-62, lance=-66, lance_hand=6 - 90j, shift=-18 - 12j)
REEL = Track(
    Key(0, Pose(lean=-2, head=14, lance_hand=58 - 60j, lance=-8, shield_hand=22 - 38j), jolt=True),
    Key(260, _REELING),
    Key(560, _REELING._replace(lean=-50, head=-44, shield_hand=4 - 66j, near_foot=90 + 26j)),
    Key(860, _REELING._replace(lean=-42, head=-58, lance=-60, shield=-24, near_foot=82 + 38j)),
    Key(1300, TEETERING),
)
RECOVER = Track(
    Key(0, TEETERING, jolt=True),
    Key(230, Pose(lean=36, head=34, lance=-14, shield_hand=46 - 18j, near_foot=24 + 84j)),
    Key(430, Pose(lean=6, head=-4, lance=-30, lance_hand=62 - 44j)),
    Key(640, CARRY),
)
_FLINCHED = Pose(
    lean=-22, head=-46, lance_hand=52 - 60j, shield_hand=22 - 30j, shield=-24, near_foot=62 + 66j
)
FLINCH = Track(
    Key(0, GUARD_LOW),
    Key(200, Pose(lean=8, head=-4), jolt=True),
    Key(330, _FLINCHED),
    Key(620, _FLINCHED._replace(lean=-10, head=-20)),
    Key(900, Pose(lean=34, head=56, shield_hand=50 - 14j, shield=14)),
    Key(1400, GUARD_LOW),
)

# From the low guard. The lance hand stays forward, so that the aim holds.
DODGING = Pose(
    lean=-24, head=10, lance_hand=50 - 54j, shield_hand=-4 - 27j, shield=-16, near_foot=68 + 62j,
    shift=-12 + 2j, twist=1,
)  # fmt: skip

_HAULING = CARRY._replace(
    lean=-16, head=-6, lance_hand=40 - 44j, shield_hand=-6 - 36j, near_foot=72 + 62j
)
WHEEL = Track(
    Key(0, CARRY._replace(lean=7), jolt=True),
    Key(200, _HAULING),
    Key(600, CARRY._replace(lean=5, head=6)),
    Key(760, CARRY._replace(lean=14, head=10, droop=30)),
    Key(950, AT_REST),
)


class Swing(NamedTuple):
    """What a knight's own blow does to the lance."""

    hand: Point
    angle: float


def _swing(kick: Swing, carry: Swing) -> Track[Swing]:
    return Track(Key(0, Swing(0, 0), jolt=True), Key(160, kick), Key(600, carry))


OVERREACH = _swing(Swing(8 - 4j, -6), Swing(8 - 10j, -13))
GO_WIDE = _swing(Swing(6, 5), Swing(2 + 4j, 13))
SKID_OFF = _swing(Swing(-6 - 8j, -22), Swing(-10 - 10j, -32))
KICK_BACK = _swing(Swing(-22 - 2j, -10), Swing(-4 - 8j, -20))
SNATCH_UP = _swing(Swing(-14 + 6j, 8), Swing(-16, -26))
