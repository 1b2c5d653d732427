"""Beasts on the move, put together from baked legs and trunks, and beasts that keep their place."""

import math
from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from typing import NamedTuple

from game.art.beasts import anatomy
from game.art.beasts.anatomy import Build
from game.art.beasts.gaits import Bearing, Gait, Limb, Place, Step
from game.art.drawing.canvas import Canvas, Gauge, Placing, bake
from game.art.drawing.palette import ARGENT, GULES
from game.art.drawing.parts import Flipbook, flipbook
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, outline, ribbon, segment
from game.art.drawing.tween import blend, ease

_STANCE_FRAMES, _SWING_FRAMES, _TRUNK_FRAMES, _IDLE_FRAMES = 6, 14, 10, 4
SINKING_FRAMES = 7
_KNEELS = 34  # degrees of pitch, with the forelegs down and the hind legs up


class Leg:
    """One leg through a gait. A planted frame is set by its foot, and a free one by its root."""

    def __init__(
        self,
        gauge: Gauge,
        limb: Limb,
        step: Step,
        length: float,
        root_at: Callable[[float], Point],
        paint: Callable[[Pen, list[Point], float], None],
    ) -> None:
        """`root_at` takes the leg's own phase. `paint` takes the joints, and the foot's lift."""
        self._limb, self._step, self._length = limb, step, length
        self._root_at = root_at
        stance = [step.planted * (i / (_STANCE_FRAMES - 1)) for i in range(_STANCE_FRAMES)]
        gap = (1 - step.planted) / _SWING_FRAMES
        self._phases = stance + [step.planted + gap * (i + 0.5) for i in range(_SWING_FRAMES)]
        self._anchors = [self._anchor(phase) for phase in self._phases]
        count = len(self._phases)
        poses = [self._joints(phase) for phase in self._phases]
        self._frames = Flipbook(count, lambda at: bake(gauge, paint, *poses[round(at * count)]))

    def foot(self, phase: float) -> Point:
        x, y, _ = self._step.place(phase)
        return self._limb.root.real + self._length * complex(x, y)

    def placed(self, phase: float) -> Placing:
        planted = self._step.planted
        if phase <= planted:
            index = round(phase / planted * (_STANCE_FRAMES - 1))
        else:
            index = _STANCE_FRAMES + int((phase - planted) / (1 - planted) * _SWING_FRAMES * 0.9999)
        frame = self._frames.at(index / len(self._phases))
        return frame, self._anchor(phase) - self._anchors[index]

    def _anchor(self, phase: float) -> Point:
        return self.foot(phase) if phase <= self._step.planted else self._root_at(phase)

    def _joints(self, phase: float) -> tuple[list[Point], float]:
        _, y, angle = self._step.place(phase)
        return self._limb.joints(self._root_at(phase), self.foot(phase), angle, not y), -y


class Strider:
    """A figure whose pose is worked out once for each unit of ground in its stride."""

    def __init__(
        self, stride: float, size: float, facing: int, pose: Callable[[float], list[Placing]]
    ) -> None:
        self.stride, self._size, self._facing = stride, size, facing
        self._count = count = math.ceil(stride)
        self._pose = cache(lambda index: pose(index / count))

    def warm(self) -> None:
        for index in range(self._count):
            self._pose(index)

    def draw(self, canvas: Canvas, ground: Point, phase: float) -> None:
        placed = self._pose(round(phase * self._count) % self._count)
        canvas.stamp(placed, ground, self._facing, self._size)


class Runner(Strider):
    def __init__(self, build: Build, gait: Gait, gauge: Gauge) -> None:
        def pose(phase: float) -> list[Placing]:
            placed = [leg.placed((phase - falls) % 1) for leg, falls in legs]
            placed.insert(2, (trunks.at(phase), gait.bearing(phase).bob * build.height * 1j))
            return placed

        gauge = gauge._replace(scale=gauge.scale * build.size)
        trunks = flipbook(gauge, _TRUNK_FRAMES, _trunk, (build, gait))
        limbs, legs = ((build.hind, gait.hind), (build.fore, gait.fore)) * 2, []
        for number, ((limb, step), falls) in enumerate(zip(limbs, gait.falls, strict=True)):
            roots = [_root(build, limb, gait.bearing(i / 48 + falls)) for i in range(49)]
            paint = partial(_leg, build, limb, number < 2)
            leg = Leg(gauge, limb, step, build.height, partial(_nearest, roots), paint)
            legs.append((leg, falls))
        super().__init__(gait.stride * build.height * build.size, build.size, gauge.facing, pose)


def _nearest(points: list[Point], phase: float) -> Point:
    return points[round(phase * (len(points) - 1))]


def _root(build: Build, limb: Limb, carried: Bearing) -> Point:
    """Lifted by the foot's own height, since a leg is worked out down to its ankle."""
    return build.place(limb.root, carried._replace(neck=0)) + build.ankle(limb) * 1j


def _trunk(pen: Pen, build: Build, gait: Gait, phase: float) -> None:
    anatomy.trunk(pen, build, gait.bearing(phase)._replace(bob=0))


def _leg(build: Build, limb: Limb, far: bool, pen: Pen, joints: list[Point], lift: float) -> None:
    joints = [joint - build.ankle(limb) * 1j for joint in joints]
    anatomy.leg(pen, build, joints, limb, anatomy.toe_angle(joints, lift), far)


class Attitude(NamedTuple):
    carried: Bearing
    stir: Bearing  # how far it sways from that
    feet: tuple[Place, Place, Place, Place]  # in the order of `Gait.falls`
    paws: float = 0  # how far the near forefoot scrapes


_SQUARE = ((0.1, 0, 12), (0.12, 0, 6), (-0.2, 0, 0), (-0.03, 0, 0))
BRACED = ((0.05, 0, 18), (0.46, 0, 36), (-0.38, 0, -6), (0.26, 0, 24))
_FLUNG = ((-0.7, -0.1, -48), (0.95, -0.8, 40), (-0.92, -0.24, -64), (0.62, -0.62, -24))
_FOLDED = ((0.4, 0, 88), (0.84, 0, 88), (0.24, 0, 88), (0.7, 0, 88))


class Stance(Enum):
    STANDING = Attitude(Bearing(neck=-6, nose=8, tail=-8), Bearing(neck=1.5, tail=7), _SQUARE)
    BAYING = Attitude(
        Bearing(0.1, 5, neck=-2, nose=-20, gape=17, tail=26), Bearing(nose=-7, gape=15), BRACED
    )
    DEFIANT = Attitude(
        Bearing(0.08, 5, 0.5, 22, -4, 14, 10), Bearing(neck=-9, gape=5, tail=9), BRACED, 0.17
    )
    LAME = Attitude(
        Bearing(0.04, 2, 0.4, 24, -4, tail=-62),
        Bearing(neck=2),
        (*_SQUARE[:3], (0.2, -0.24, -50)),
    )
    SPRINGING = Attitude(Bearing(-0.12, -12, -1, 10, 0, 12), Bearing(), _FLUNG)
    COUCHED = Attitude(Bearing(0.64, neck=-4, nose=8, tail=-24), Bearing(), _FOLDED)
    ASLEEP = Attitude(Bearing(0.64, neck=42, nose=-22, tail=-30), Bearing(), _FOLDED)


def idling(build: Build, stance: Stance, gauge: Gauge) -> Flipbook:
    return flipbook(gauge, _IDLE_FRAMES if any(stance.value.stir) else 1, posed, (build, stance))


def sinking(build: Build, stance: Stance, gauge: Gauge) -> Flipbook:
    """From bay to the ground, where it takes this stance."""
    return flipbook(gauge, SINKING_FRAMES, _sunk, (build, stance))


def posed(pen: Pen, build: Build, stance: Stance, phase: float = 0) -> None:
    """From the ground under its middle."""
    held(pen, build, stance, _attitude(build, stance), phase)


def _attitude(build: Build, stance: Stance) -> Attitude:
    if stance.value.feet is not _FOLDED:
        return stance.value
    bob = 1 - (outline(build.trunk).bounds[3] - 1) / build.height
    return stance.value._replace(carried=stance.value.carried._replace(bob=bob))


def _sunk(pen: Pen, build: Build, stance: Stance, phase: float) -> None:
    """The forelegs give first, and the head droops last."""
    gone, up, down = phase + 1 / SINKING_FRAMES, Stance.DEFIANT.value, _attitude(build, stance)
    hind, fore, drooped = ease(gone, 0.15, 0.85), ease(gone, 0, 0.6), ease(gone, 0.5, 1.1)
    head = blend(Stance.COUCHED.value.carried, down.carried, drooped)
    carried = blend(up.carried, head, fore)._replace(
        bob=up.carried.bob + (down.carried.bob - up.carried.bob) * (hind + fore) / 2,
        pitch=_KNEELS * (fore - hind),
    )
    a, b, c, d = map(blend, up.feet, down.feet, (hind, fore) * 2)
    held(pen, build, Stance.COUCHED, Attitude(carried, Bearing(), (a, b, c, d)), 0)


def held(pen: Pen, build: Build, stance: Stance, attitude: Attitude, phase: float) -> None:
    """In any attitude. `stance` decides only whether it is asleep or bandaged."""
    usual, stir, feet, paws = attitude
    sway = math.sin(math.tau * phase)
    carried = Bearing(*(a + b * sway for a, b in zip(usual, stir, strict=True)))
    carried = carried._replace(wave=phase)
    with pen.at(scale=build.size):
        for number, (limb, (x, y, angle)) in enumerate(
            zip((build.hind, build.fore) * 2, feet, strict=True)
        ):
            if number == 2:
                anatomy.trunk(pen, build, carried, stance is Stance.ASLEEP)
            if number == 3 and paws:
                lift = paws * max(0, round(sway, 3))
                x, y, angle = x - paws * math.cos(math.tau * phase), -lift, angle - 300 * lift
            foot = limb.root.real + build.height * complex(x, y)
            joints = limb.joints(_root(build, limb, carried), foot, angle, not y)
            _leg(build, limb, number < 2, pen, joints, -y)
        if stance is Stance.LAME:
            _bandage(pen, joints[1], joints[2], limb.girths[1])


def _bandage(pen: Pen, start: Point, end: Point, girth: float) -> None:
    start, end = (start + (end - start) * share - 4j for share in (0.35, 1))
    pen.part(ribbon((start, end), (girth, 0.8 * girth)), ARGENT, 0.9)
    across = (end - start) / abs(end - start) * girth * (0.3 + 0.8j)
    turns = (start + (end - start) * share for share in (0.33, 0.66))
    pen.line([segment(at - across, at + across) for at in turns], 1.2, GULES)
