"""What a figure does with its back, head and hands. Places are from the waist, before it leans."""

from typing import NamedTuple

from game.art.drawing.shapes import Point
from game.art.miniatures.stances import KNEEL, LIE, RIDE, SIT, STAND, STRIDE, TUMBLE, Stance
from game.art.people.hands import CUPPED, GRIPPING, OPEN, POINTING, RESTING, Gesture
from game.campaign.face import Expression
from game.campaign.miniature import Pose

NEAR_SHOULDER, FAR_SHOULDER = -16 - 39j, 14 - 39j

FLAT = Gesture(
    "-2,-8! 12,-10 28,-9 31,0 27,9 12,10 -2,8!",
    ("25,7 36,6 45,4", "27,2 40,1 52,0", "27,-3 41,-4 55,-4", "25,-7 38,-8 50,-8",
     "9,-6 18,-13 30,-15"),
)  # fmt: skip
BLESSING = Gesture(
    GRIPPING.palm,
    ("20,-10 38,-12 55,-13", "20,-3 38,-4 57,-5", "19,10 26,11 30,9", "19,4 28,4 32,3",
     "8,-7 17,-15 28,-19"),
)  # fmt: skip


class Arm(NamedTuple):
    elbow: Point
    wrist: Point
    gesture: Gesture
    hand: float  # its bearing


class Posture(NamedTuple):
    stance: Stance
    near: Arm
    far: Arm
    mood: Expression = Expression.CALM
    lean: float = 0
    nod: float = 0
    haft: float = 4  # degrees from upright, of whatever is held by one
    wields: bool = False  # things are held in the near hand, and not the far
    busy: bool = False  # the tools of the figure's trade are laid aside
    spin: float = 0  # of the whole figure, about its waist


_AKIMBO = Arm(-38 - 18j, -21 + 1j, RESTING, 24)
_AT_BELT = Arm(-25 - 10j, -3 - 3j, RESTING, 4)
_ON_HEART = Arm(-22 - 10j, -2 - 20j, FLAT, -34)
_HANGING = Arm(21 - 10j, 27 + 16j, RESTING, 66)
_BEARING = Arm(25 - 12j, 48 - 22j, CUPPED, -10)
_TRAILING = Arm(-33 - 15j, -40 + 10j, RESTING, 84)
_REINS = Arm(-14 - 10j, 12 - 2j, GRIPPING, 6)

# Standing with something in hand.
CARRYING = Posture(STAND, _AT_BELT, _BEARING, lean=-2, nod=2)

# Threatening with a pole, which is too long to raise.
THRUSTING = Posture(
    STRIDE, Arm(-36 - 18j, -22 - 4j, GRIPPING, 0), Arm(28 - 14j, 40 - 25j, GRIPPING, 30),
    Expression.ANGRY, 8, -6, haft=72, wields=True,
)  # fmt: skip

POSTURES = {
    Pose.STANDING: Posture(STAND, _AKIMBO, _HANGING, lean=-3, nod=3),
    Pose.SPEAKING: Posture(
        STAND, Arm(-20 - 10j, 5 - 12j, CUPPED, -12), Arm(31 - 15j, 50 - 34j, OPEN, -42),
        lean=2, nod=2, busy=True,
    ),
    Pose.POINTING: Posture(
        STRIDE, Arm(-34 - 16j, -48 - 6j, GRIPPING, 120), Arm(42 - 40j, 68 - 47j, POINTING, -8),
        Expression.STERN, 4, -3, haft=-10, wields=True,
    ),
    Pose.OFFERING: Posture(
        STAND, Arm(-2 - 14j, 26 - 13j, CUPPED, -8), Arm(34 - 19j, 58 - 26j, CUPPED, -8),
        lean=7, nod=1, haft=14, busy=True,
    ),
    Pose.REFUSING: Posture(
        STAND, _ON_HEART, Arm(39 - 27j, 61 - 38j, OPEN, -72), Expression.STERN, -9, -2, busy=True
    ),
    Pose.THREATENING: Posture(
        STRIDE, Arm(-44 - 46j, -42 - 74j, GRIPPING, -80), Arm(38 - 24j, 62 - 34j, GRIPPING, -30),
        Expression.ANGRY, 9, -8, haft=-34, wields=True,
    ),
    Pose.BLESSING: Posture(
        STAND, Arm(-33 - 15j, -44 - 22j, RESTING, 100), Arm(38 - 24j, 52 - 48j, BLESSING, -66),
        lean=2, nod=8, haft=-3, wields=True,
    ),
    Pose.REJOICING: Posture(
        STRIDE, Arm(-42 - 48j, -54 - 73j, OPEN, -112), Arm(40 - 49j, 54 - 73j, OPEN, -62),
        Expression.GLAD, -5, -5, haft=12, busy=True,
    ),
    Pose.GRIEVING: Posture(
        STAND, Arm(-17 - 12j, 6 - 22j, FLAT, -24), Arm(36 - 34j, 31 - 62j, FLAT, -112),
        Expression.DOWNCAST, 9, 10, haft=10, busy=True,
    ),
    Pose.BOWING: Posture(
        STRIDE, _ON_HEART, Arm(33 - 16j, 56 + 0j, OPEN, 24), lean=36, nod=2, haft=20, busy=True
    ),
    Pose.WALKING: Posture(
        STRIDE, _TRAILING, Arm(27 - 13j, 50 - 16j, GRIPPING, -8), lean=5, nod=-3, haft=9
    ),
    Pose.KNEELING: Posture(
        KNEEL, _ON_HEART, Arm(30 - 14j, 54 - 14j, CUPPED, -8), lean=8, nod=6, busy=True
    ),
    Pose.PRAYING: Posture(
        KNEEL, Arm(-4 - 13j, 23 - 25j, FLAT, -50), Arm(20 - 12j, 29 - 28j, FLAT, -56),
        Expression.ASLEEP, 5, 10, busy=True,
    ),
    Pose.PLEADING: Posture(
        KNEEL, Arm(6 - 20j, 34 - 27j, OPEN, -22), Arm(39 - 31j, 61 - 48j, OPEN, -40),
        Expression.DOWNCAST, 12, -32, haft=16, busy=True,
    ),
    Pose.SITTING: Posture(
        SIT, Arm(-18 - 10j, 8 + 0j, RESTING, 10), Arm(27 - 13j, 49 - 24j, CUPPED, -14), lean=-2
    ),
    Pose.LYING: Posture(
        LIE, Arm(-24 - 11j, -2 - 12j, RESTING, -8), Arm(19 - 12j, 17 + 12j, RESTING, 96),
        Expression.ASLEEP, -66, 18, haft=80, busy=True,
    ),
    Pose.FALLING: Posture(
        TUMBLE, Arm(-44 - 30j, -66 - 46j, OPEN, -150), Arm(42 - 40j, 60 - 62j, OPEN, -50),
        Expression.STARTLED, -6, 20, haft=30, busy=True, spin=-52,
    ),
    Pose.RIDING: Posture(RIDE, _REINS, Arm(27 - 13j, 46 - 26j, CUPPED, -20), lean=-1, haft=6),
}  # fmt: skip


def between(start: Posture, end: Posture, weight: float) -> Posture:
    def arm(one: Arm, other: Arm) -> Arm:
        elbow, wrist = (a + (b - a) * weight for a, b in zip(one[:2], other[:2], strict=True))
        return Arm(elbow, wrist, one.gesture, one.hand + (other.hand - one.hand) * weight)

    return start._replace(
        near=arm(start.near, end.near),
        far=arm(start.far, end.far),
        lean=start.lean + (end.lean - start.lean) * weight,
        haft=start.haft + (end.haft - start.haft) * weight,
    )
