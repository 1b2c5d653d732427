"""People on foot: the huntsman, a knight who has stepped in, and strangers in the wood."""

import math
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

from game.art.beasts.gaits import RUN, Limb
from game.art.beasts.runner import Leg, Strider
from game.art.drawing.canvas import Gauge, Placing
from game.art.drawing.parts import Flipbook, flipbook
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, unit
from game.art.hunt import dress
from game.art.hunt.dress import FAR_SHOULDER, NEAR_SHOULDER, Person
from game.art.people import hands
from game.art.people.expressions import Expression

SIZE = 0.9

_HIP = 94
_LEG = Limb(0, (44, 43, 25.5), (13, 9, 5.4, 4), 1)
_ARM = Limb(0, (29, 26, 0), (8.6, 7, 5, 5), -1)
_FLAT = 72  # the angle of a foot that stands on its whole sole
_FRAMES = 6

Tool = Callable[[Pen], None]


class _Pose(NamedTuple):
    """The hip and toes are from the ground, and the wrists from the hip of an upright body."""

    hip: Point
    lean: float
    toes: tuple[Point, Point]  # far, near
    wrists: tuple[Point, Point]
    tool: float  # its angle, in the near hand
    expression: Expression = Expression.CALM
    winding: bool = False


class Pose(Enum):
    AT_EASE = _Pose(-93j, 0, (38, 6), (22 - 8j, 32 - 30j), -86)
    POINTING = _Pose(-92j, 4, (44, 0), (62 - 66j, -30 - 22j), -100, Expression.GLAD)
    WINDING = _Pose(-92j, -5, (44, 0), (46 - 76j, -30 - 22j), -96, winding=True)
    ON_GUARD = _Pose(-78j, 14, (64, -30), (50 - 31j, -4 - 14j), -24, Expression.STERN)
    LUNGING = _Pose(34 - 68j, 30, (112, -30), (62 - 62j, 32 - 34j), -38, Expression.ANGRY)
    DOWN = _Pose(-30 - 16j, -22, (48, 70), (36 - 20j, -26 - 12j), 20, Expression.DOWNCAST)


def standing(pen: Pen, person: Person, pose: Pose, tool: Tool = dress.spear) -> None:
    held = pose.value
    with pen.at(scale=SIZE):
        for far, toe in zip((True, False), held.toes, strict=True):
            dress.leg(pen, person, _LEG.joints(held.hip, toe - 2j, _FLAT, True), far)
        with pen.at(held.hip):
            _upper(pen, person, held, tool, 0, 0)


def footman(person: Person, scale: float) -> tuple[Strider, Strider]:
    """Running, and running while winding a horn."""

    def pose(uppers: Flipbook, phase: float) -> list[Placing]:
        strides = zip(legs, RUN.falls[::2], strict=True)
        placed = [leg.placed((phase - falls) % 1) for leg, falls in strides]
        return [*placed, (uppers.at(phase), _hip(phase))]

    def strider(winding: bool) -> Strider:
        uppers = flipbook(gauge, _FRAMES, _running, (person, winding))
        return Strider(RUN.stride * _HIP * SIZE, SIZE, 1, partial(pose, uppers))

    gauge = Gauge(scale * SIZE)
    legs = [
        Leg(gauge, _LEG, RUN.hind, _HIP, _hip, partial(_leg, person, far)) for far in (True, False)
    ]
    return strider(False), strider(True)


def _hip(phase: float) -> Point:
    return _HIP * (RUN.bearing(phase).bob - 1) * 1j


def _leg(person: Person, far: bool, pen: Pen, joints: list[Point], lift: float) -> None:
    dress.leg(pen, person, [joint - 2j for joint in joints], far)


def _running(pen: Pen, person: Person, winding: bool, phase: float) -> None:
    swing = math.cos(math.tau * phase)
    far = Pose.WINDING.value.wrists[0] if winding else complex(40 + 10 * swing, -36 - 10 * swing)
    held = _Pose(
        0, 8 if winding else 14, (0, 0), (far, -30 - 24j - 5 * swing), -112, winding=winding
    )
    _upper(pen, person, held, dress.spear, 2 * phase, 1)


def _upper(pen: Pen, person: Person, pose: _Pose, tool: Tool, wave: float, wind: float) -> None:
    far, near = (
        _ARM.joints(shoulder, wrist, 0, False)[:3]
        for shoulder, wrist in zip((FAR_SHOULDER, NEAR_SHOULDER), pose.wrists, strict=True)
    )
    sitting = pose is Pose.DOWN.value
    with pen.at(0, -76 if sitting else pose.lean / 3, 1, 0.6 if sitting else 1):
        dress.skirt(pen, person, wave, wind)
    with pen.at(0, pose.lean):
        if pose.winding:
            with pen.at(16 - 77j):
                dress.horn(pen)
        pointing = pose is Pose.POINTING.value
        dress.arm(pen, person, far, True, hands.POINTING if pointing else hands.GRIPPING)
        dress.bodice(pen, person, pose.expression)
        if pose.winding:
            with pen.at(16 - 77j), pen.clip(box(0, -8, 14, 16)):
                dress.horn(pen)
        with pen.at(near[2] + 9 * unit(near[2] - near[1]), pose.tool):
            tool(pen)
        dress.arm(pen, person, near, False)
