"""People on foot: the huntsman, a knight who has stepped in, and strangers in the wood."""

import math
from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.art.beasts.gaits import RUN, Limb
from game.art.beasts.runner import Leg, Strider
from game.art.drawing.canvas import Gauge, Placing
from game.art.drawing.parts import Flipbook, flipbook
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, unit
from game.art.drawing.tween import share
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
_BETWEENS = 2  # frames from one pose to another
_STEP = 14  # how high a foot is lifted to move it
_LIPS = 16 - 77j

Tool = Callable[[Pen], None]


class _Pose(NamedTuple):
    """The hip and toes are from the ground, and the wrists from the hip of an upright body."""

    hip: Point
    lean: float
    toes: tuple[Point, Point]  # far, near
    wrists: tuple[Point, Point]
    tool: float  # its angle, in the near hand
    expression: Expression = Expression.CALM
    winding: float = 0  # how far the horn is raised
    sitting: float = 0


class Pose(Enum):
    AT_EASE = _Pose(-93j, 0, (38, 6), (22 - 8j, 32 - 30j), -86)
    POINTING = _Pose(-92j, 4, (44, 0), (62 - 66j, -30 - 22j), -100, Expression.GLAD)
    WINDING = _Pose(-92j, -5, (44, 0), (46 - 76j, -30 - 22j), -96, winding=1)
    ON_GUARD = _Pose(-78j, 14, (64, -30), (50 - 31j, -4 - 14j), -24, Expression.STERN)
    COILED = _Pose(-20 - 64j, 2, (64, -30), (22 - 28j, -40 - 20j), -8, Expression.STERN)
    LUNGING = _Pose(34 - 68j, 30, (112, -30), (62 - 62j, 32 - 34j), -38, Expression.ANGRY)
    STRAINING = _Pose(20 - 62j, 12, (112, -30), (58 - 56j, 16 - 28j), -34, Expression.FURIOUS)
    REELING = _Pose(-22 - 84j, -22, (56 - 22j, -30), (52 - 84j, 14 - 50j), -42, Expression.STARTLED)
    TOSSED = _Pose(
        -26 - 112j, -62, (52 - 158j, 68 - 104j), (46 - 96j, -30 - 20j), 6, Expression.STARTLED, 0, 1
    )
    SPRAWLED = _Pose(
        -30 - 16j, -66, (42 - 76j, 64 - 34j), (52 - 60j, -22 - 10j), 58, Expression.STARTLED, 0, 1
    )
    DOWN = _Pose(-30 - 16j, -22, (48, 70), (36 - 20j, -26 - 12j), 20, Expression.DOWNCAST, 0, 1)


Cue = tuple[float, Pose]  # it is reached at that time


class Passing(NamedTuple):
    """A frame on the way from one pose to another. Going back uses the same frames."""

    first: Pose
    second: Pose
    step: int = 0


def passing(time: float, cues: Sequence[Cue]) -> Passing:
    (start, first), (end, second) = next(
        (span for span in pairwise(cues) if time < span[1][0]), cues[-2:]
    )
    steps = _BETWEENS + 1
    step = round(steps * share(time, start, end))
    if first is second or step in (0, steps):
        return Passing(second, second) if step else Passing(first, first)
    if first.name < second.name:
        return Passing(first, second, step)
    return Passing(second, first, steps - step)


def moving(pen: Pen, person: Person, frame: Passing) -> None:
    first, second, gone = frame.first.value, frame.second.value, frame.step / (_BETWEENS + 1)

    def part_way(start: Point, end: Point) -> Point:
        return start + (end - start) * gone

    def stepped(start: Point, end: Point) -> Point:
        return part_way(start, end) - _STEP * 1j * (abs(end - start) > _STEP)

    far_toe, near_toe = map(stepped, first.toes, second.toes)
    far_wrist, near_wrist = map(part_way, first.wrists, second.wrists)
    between = _Pose(
        part_way(first.hip, second.hip),
        part_way(first.lean, second.lean).real,
        (far_toe, near_toe),
        (far_wrist, near_wrist),
        part_way(first.tool, second.tool).real,
        (second if gone > 0.5 else first).expression,
        part_way(first.winding, second.winding).real,
        part_way(first.sitting, second.sitting).real,
    )
    _whole(pen, person, between, dress.spear)


def standing(pen: Pen, person: Person, pose: Pose, tool: Tool = dress.spear) -> None:
    _whole(pen, person, pose.value, tool)


def _whole(pen: Pen, person: Person, pose: _Pose, tool: Tool) -> None:
    with pen.at(scale=SIZE):
        for far, toe in zip((True, False), pose.toes, strict=True):
            raised = -0.6 * toe.imag  # a foot in the air turns up with its leg
            dress.leg(pen, person, _LEG.joints(pose.hip, toe - 2j, _FLAT + raised, True), far)
        with pen.at(pose.hip):
            _upper(pen, person, pose, tool, 0, 0)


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
    with pen.at(
        0, pose.lean / 3 * (1 - pose.sitting) - 76 * pose.sitting, 1, 1 - 0.4 * pose.sitting
    ):
        dress.skirt(pen, person, wave, wind)
    with pen.at(0, pose.lean):
        if pose.winding:
            with (
                pen.at(far[2], 70 * (1 - pose.winding)),
                pen.at(_LIPS - Pose.WINDING.value.wrists[0]),
            ):
                dress.horn(pen)
        pointing = pose == Pose.POINTING.value
        dress.arm(pen, person, far, True, hands.POINTING if pointing else hands.GRIPPING)
        dress.bodice(pen, person, pose.expression)
        if pose.winding == 1:
            with pen.at(_LIPS), pen.clip(box(0, -8, 14, 16)):
                dress.horn(pen)
        with pen.at(near[2] + 9 * unit(near[2] - near[1]), pose.tool):
            tool(pen)
        dress.arm(pen, person, near, False)
