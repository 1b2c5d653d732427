"""A knight as a jointed puppet: one rig for the saddle, the air and the ground."""

import math
from enum import Enum, auto
from typing import NamedTuple, ParamSpec

from game.art import armour, crests, lances
from game.art.armour import FAR_SHOULDER, NEAR_SHOULDER, NECK
from game.art.canvas import Canvas, Cutout, Gauge, Painter
from game.art.palette import STEEL, shade
from game.art.shapes import Point, bearing, facing_point, turn
from game.campaign.knight import Look

P = ParamSpec("P")

SIZE = 1.3  # pixels at 720p to a knight's unit
_FLUTTERS = 8
_SHIELD_GRIP = 9  # the shield's centre, ahead of the hand


class Pose(NamedTuple):
    """Places are from the hip, in a knight's units. Angles lean forward, and ignore `spin`."""

    lean: float = 15
    head: float = 6
    lance_hand: Point = 72 - 52j
    lance: float = 0
    shield_hand: Point = 33 - 29j
    shield: float = -4
    near_foot: Point = 48 + 78j
    near_toe: float = -16
    far_foot: Point = 48 + 78j
    far_toe: float = -16
    droop: float = 0  # of the mantling, out of the wind
    spin: float = 0  # of the whole knight, about the hip
    shift: Point = 0j  # of the hip, in pixels

    def place(self, point: Point) -> Point:
        """Where a point of the pose falls, in pixels from the seat."""
        return self.shift + point * SIZE * turn(self.spin)


class Grip(Enum):
    LANCE = auto()
    STUMP = auto()
    EMPTY = auto()  # unhorsed, with lance and shield gone


class _Limbs(NamedTuple):
    thigh: Cutout
    shin: Cutout
    foot: Cutout
    upper_arm: Cutout
    forearm: Cutout
    hand: Cutout


def bend(root: Point, end: Point, upper: float, lower: float, way: int) -> tuple[Point, Point]:
    """The middle joint of a two-boned limb, and as near to `end` as it reaches."""
    span = max(abs(upper - lower) + 1, min(abs(end - root), upper + lower - 0.01))
    line = turn(bearing(end - root))
    opening = math.degrees(math.acos((upper**2 + span**2 - lower**2) / (2 * upper * span)))
    return root + upper * line * turn(way * opening), root + span * line


class Puppet:
    def __init__(self, look: Look, facing: int, scale: float) -> None:
        def cut(painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> Cutout:
            return Cutout(Gauge(scale * SIZE, facing), painter, *args, **kwargs)

        def limbs(steel: str) -> _Limbs:
            return _Limbs(
                cut(armour.thigh, steel),
                cut(armour.shin, steel),
                cut(armour.foot, steel, in_stirrup=False),
                cut(armour.upper_arm, steel),
                cut(armour.forearm, steel),
                cut(armour.open_hand, steel),
            )

        arms = look.arms
        flutters = [frame / _FLUTTERS for frame in range(_FLUTTERS)]
        self.facing = facing
        self.lance = cut(lances.lance, arms)
        self.stump = cut(lances.stump, arms)
        self.broken_tip = cut(lances.broken_tip, arms)
        self.splinters = [cut(lances.splinter, arms, k) for k in range(lances.SPLINTER_KINDS)]
        self.shield = cut(armour.worn_shield, arms)
        self._near, self._far = limbs(STEEL), limbs(shade(STEEL, 0.16))
        self._stirruped = cut(armour.foot, STEEL, in_stirrup=True)
        self._fist = cut(armour.fist, STEEL)
        self._torso = cut(armour.torso, arms)
        self._helm = cut(armour.helm, arms)
        self._crest = cut(crests.crest, look.crest, arms)
        self._mantlings = [cut(armour.mantling, arms, phase) for phase in flutters]
        self._riding_skirts = [cut(armour.skirt, arms, 56, -66, phase) for phase in flutters]
        self._loose_skirt = cut(armour.skirt, arms, 52, -24, 0)

    def draw(self, canvas: Canvas, seat: Point, pose: Pose, grip: Grip, flutter: float) -> None:
        """`flutter` runs from 0 to 1 through one ripple of cloth and plume."""
        hip, spin = seat + facing_point(pose.shift, self.facing), SIZE * turn(pose.spin)
        mounted = grip is not Grip.EMPTY
        frame = int(flutter * _FLUTTERS) % _FLUTTERS

        def put(part: Cutout, at: Point, angle: float, step: float = 2) -> None:
            canvas.turn(part, hip + facing_point(at * spin, self.facing), angle + pose.spin, step)

        def arm(limbs: _Limbs, shoulder: Point, hand: Point) -> None:
            elbow, wrist = bend(shoulder, hand, armour.UPPER_ARM, armour.FOREARM, 1)
            put(limbs.upper_arm, shoulder, bearing(elbow - shoulder), 3)
            if not mounted:
                put(limbs.hand, wrist, bearing(wrist - elbow), 5)
            put(limbs.forearm, elbow, bearing(wrist - elbow), 3)

        def leg(limbs: _Limbs, root: Point, foot: Point, toe: float) -> None:
            knee, ankle = bend(root, foot, armour.THIGH, armour.SHIN, -1)
            put(limbs.thigh, root, bearing(knee - root))
            put(self._stirruped if mounted else limbs.foot, ankle, toe, 3)
            put(limbs.shin, knee, bearing(ankle - knee))

        lean = turn(pose.lean)
        if mounted:
            shaft = self.lance if grip is Grip.LANCE else self.stump
            put(shaft, pose.lance_hand, pose.lance, 0.6 if abs(pose.lance) < 15 else 2)
        arm(self._near if mounted else self._far, FAR_SHOULDER * lean, pose.lance_hand)
        if mounted:
            put(self._fist, pose.lance_hand, pose.lance, 4)
        else:
            leg(self._far, 5, pose.far_foot, pose.far_toe)
        leg(self._near, -3, pose.near_foot, pose.near_toe)
        if mounted:
            put(self._riding_skirts[frame], 0, 0, 4)
        else:
            put(self._loose_skirt, 0, bearing(pose.near_foot + pose.far_foot) - 84, 3)
        put(self._torso, 0, pose.lean, 1)

        neck, nod = NECK * lean, turn(pose.head)
        put(self._mantlings[frame], neck + armour.NAPE * nod, -pose.droop, 5)
        sway = 3 * math.sin(math.tau * flutter) - 3
        put(self._crest, neck + armour.CROWN * nod, pose.head + sway, 1.5)
        put(self._helm, neck, pose.head)
        arm(self._near, NEAR_SHOULDER * lean, pose.shield_hand)
        if mounted:
            put(self.shield, pose.shield_hand + _SHIELD_GRIP, pose.shield)
