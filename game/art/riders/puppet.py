"""A knight as a jointed puppet: one rig for the saddle, the air and the ground."""

import cmath
import math
from copy import copy
from enum import Enum, auto
from typing import NamedTuple, ParamSpec

from game.art.drawing.canvas import Canvas, Gauge, Painter, Placing, picture
from game.art.drawing.palette import shade
from game.art.drawing.parts import Joint, Part, flipbook, part
from game.art.drawing.shapes import Point, bearing, facing_point, turn, unit
from game.art.drawing.tween import share
from game.art.outfits.outfit import outfit_of
from game.art.riders import armour, lances
from game.art.riders.armour import FAR_SHOULDER, NEAR_SHOULDER, NECK
from game.campaign.knight import Look

P = ParamSpec("P")

SIZE = 1.3  # pixels at 720p to a knight's unit
FLUTTERS = 8
_BREADTHS = (0.88, 0.62, 0.36)  # of the shield, as its bearer twists
_SWEEP = Joint(2.4, -56.2, -14)  # the lance comes down too fast for finer steps to show
_LEVEL = Joint(0.6, -9, 5)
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
    twist: float = 0  # at 1 the shield is almost edge on

    @property
    def neck(self) -> Point:
        return NECK * turn(self.lean)

    def place(self, point: Point) -> Point:
        """Where a point of the pose falls, in pixels from the seat."""
        return self.shift + point * SIZE * turn(self.spin)


class Grip(Enum):
    LANCE = auto()
    STUMP = auto()
    EMPTY = auto()  # unhorsed, with lance and shield gone


class Limbs(NamedTuple):
    thigh: Part
    shin: Part
    foot: Part
    upper_arm: Part
    forearm: Part
    hand: Part | None = None  # open

    def arm(
        self, shoulder: Point, hand: Point, spin: float, opened: bool, way: float = 1
    ) -> list[Placing]:
        """A `way` between -1 and 1 is an elbow that points out of the page."""
        elbow, wrist = bend(shoulder, hand, armour.UPPER_ARM, armour.FOREARM, way)
        angle = bearing(wrist - elbow) + spin
        upper = self.upper_arm.at(bearing(elbow - shoulder) + spin), shoulder
        if abs(way) < 1:
            elbow = wrist - armour.FOREARM * unit(wrist - elbow)
        lower = self.forearm.at(angle), elbow
        if opened and self.hand:
            return [upper, (self.hand.at(angle), wrist), lower]
        return [upper, lower]

    def leg(self, root: Point, foot: Point, toe: float, spin: float, shoe: Part) -> list[Placing]:
        knee, ankle = bend(root, foot, armour.THIGH, armour.SHIN, -1)
        return [
            (self.thigh.at(bearing(knee - root) + spin), root),
            (shoe.at(toe + spin), ankle),
            (self.shin.at(bearing(ankle - knee) + spin), knee),
        ]


def bend(root: Point, end: Point, upper: float, lower: float, way: float) -> tuple[Point, Point]:
    """The middle joint of a two-boned limb, and as near to `end` as it reaches."""
    reach, heading = cmath.polar(end - root)
    span = max(abs(upper - lower) + 1, min(reach, upper + lower - 0.01))
    opening = math.acos((upper * upper + span * span - lower * lower) / (2 * upper * span))
    return root + cmath.rect(upper, heading + way * opening), root + cmath.rect(span, heading)


class Keeps(NamedTuple):
    """Which of its angles a puppet keeps."""

    coarse: float = 1  # how much wider the steps are in which the body turns
    sweep: Joint = _SWEEP
    level: Joint = _LEVEL


_CHARGING = Keeps()


class Puppet:
    def __init__(self, look: Look, facing: int, scale: float, keeps: Keeps = _CHARGING) -> None:
        def jointed(step: float, least: float, most: float) -> Joint:
            return Joint(step * keeps.coarse, least, most)

        def cut(joint: Joint, painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> Part:
            self._parts.append(part(size, picture(painter, *args, **kwargs), joint))
            return self._parts[-1]

        suit, finish, *_ = outfit_of(look)
        steel = suit.steel
        arms, dim, size = look.arms, shade(steel, 0.16), Gauge(scale * SIZE, facing)
        self.facing = facing
        self._size, self._wood = size, (arms, finish)
        self._parts: list[Part] = []  # in the order that a pass first needs them
        self._mantlings = [cut(Joint(5), suit.mantling, arms, phase) for phase in suit.ripple]
        self._skirts = flipbook(size, FLUTTERS, suit.skirt, (arms, 56, -66))
        self._torso = cut(jointed(1, 5, 21), suit.torso, arms)
        self._helm = cut(Joint(2, 6, 10), suit.helm, arms)
        self._crest = cut(jointed(1.5, -7, 10), suit.crest, look.crest, arms)
        self._near = Limbs(
            cut(jointed(2, 24, 50), suit.thigh, steel),
            cut(jointed(3, 72, 126), suit.shin, steel),
            cut(Joint(3), suit.foot, steel, False),
            cut(jointed(3, -24, 123), suit.upper_arm, steel),
            cut(jointed(3, -90, 0), suit.forearm, steel),
            cut(Joint(5), suit.open_hand, steel),
        )
        self._stirruped = cut(Joint(6, -18, 24), suit.foot, steel, True)
        self._fist = cut(Joint(4, -12, 8), suit.fist, steel)
        self._shields = [cut(Joint(2), suit.worn_shield, arms, wide) for wide in _BREADTHS]
        self._lance = cut(keeps.level, lances.lance, arms, finish)
        self._sweeping = cut(keeps.sweep, lances.lance, arms, finish)
        self._stump = cut(Joint(2), lances.stump, arms, finish)
        self.broken_tip = cut(Joint(4), lances.broken_tip, arms, finish)
        self.splinters = [
            cut(Joint(15, 0, 180), lances.splinter, arms, kind)
            for kind in range(lances.SPLINTER_KINDS)
        ]
        self._loose_skirt = cut(Joint(3), suit.skirt, arms, 52, -24, 0)
        self._far = Limbs(
            cut(Joint(2), suit.thigh, dim),
            cut(Joint(2), suit.shin, dim),
            cut(Joint(3), suit.foot, dim, False),
            cut(Joint(3), suit.upper_arm, dim),
            cut(Joint(3), suit.forearm, dim),
            cut(Joint(5), suit.open_hand, dim),
        )

    @property
    def shield(self) -> Part:
        return self._shields[0]

    def sharpened(self) -> "Puppet":
        """The same knight, with a lance of war."""
        armed, size, spear = copy(self), self._size, picture(lances.spear, *self._wood)
        armed._lance, armed._sweeping = part(size, spear, _LEVEL), part(size, spear, _SWEEP)
        armed.broken_tip = part(size, picture(lances.broken_spearhead, *self._wood), Joint(4))
        self.rack_lance()
        kept = [piece for piece in self._parts if piece not in (self._lance, self._sweeping)]
        armed._parts = [armed._sweeping, armed._lance, *kept, armed.broken_tip]
        return armed

    def shaft(self, broken: bool, angle: float) -> Part:
        if broken:
            return self._stump
        return self._sweeping if _SWEEP.least < angle < _SWEEP.most else self._lance

    def rack_lance(self) -> None:
        """Lets go of the lance's many angles, until it is warmed again."""
        for piece in (self._lance, self._sweeping):
            piece.cool()

    def settle(self) -> None:
        """Lets go of what a reel or a fall has left, which is a third of it."""
        for piece in self._parts:
            piece.settle()

    def warm(self) -> None:
        self._skirts.warm()
        for piece in self._parts:
            piece.warm()

    def draw(self, canvas: Canvas, seat: Point, pose: Pose, grip: Grip, flutter: float) -> None:
        """`flutter` runs from 0 to 1 through one ripple of cloth and plume."""
        mounted, spin, near = grip is not Grip.EMPTY, pose.spin, self._near
        lean, nod, hand = turn(pose.lean), turn(pose.head), pose.lance_hand
        neck = NECK * lean
        placed: list[Placing] = []
        if mounted:
            placed.append((self.shaft(grip is Grip.STUMP, pose.lance).at(pose.lance + spin), hand))
            placed += near.arm(FAR_SHOULDER * lean, hand, spin, False)
            placed.append((self._fist.at(pose.lance + spin), hand))
            placed += near.leg(-3, pose.near_foot, pose.near_toe, spin, self._stirruped)
            placed.append((self._skirts.at(flutter), 0))
        else:
            placed += self._far.arm(FAR_SHOULDER * lean, hand, spin, True)
            placed += self._far.leg(5, pose.far_foot, pose.far_toe, spin, self._far.foot)
            placed += near.leg(-3, pose.near_foot, pose.near_toe, spin, near.foot)
            hang = bearing(pose.near_foot + pose.far_foot) - 84
            placed.append((self._loose_skirt.at(hang + spin), 0))
        mantling = self._mantlings[int(flutter * FLUTTERS) % FLUTTERS]
        sway = 3 * math.sin(math.tau * flutter) - 3
        placed += (
            (self._torso.at(pose.lean + spin), 0),
            (mantling.at(spin - pose.droop), neck + armour.NAPE * nod),
            (self._crest.at(pose.head + sway + spin), neck + armour.CROWN * nod),
            (self._helm.at(pose.head + spin), neck),
            *near.arm(NEAR_SHOULDER * lean, pose.shield_hand, spin, not mounted),
        )
        if mounted:
            shield = self._shields[round(share(pose.twist, 0, 1) * (len(_BREADTHS) - 1))]
            placed.append((shield.at(pose.shield + spin), pose.shield_hand + _SHIELD_GRIP))
        hip = seat + facing_point(pose.shift, self.facing)
        canvas.stamp(placed, hip, self.facing, SIZE * turn(spin))
