"""How a horse moves. Pixels at 720p, facing +x, with the ground at y = 0.

A stride is measured in ground covered, not in time, and a planted hoof runs back by exactly that
ground. So no hoof slides, at any speed or in slow motion.
"""

import math
from functools import cached_property
from typing import NamedTuple

from game.arena.course import STRIDE
from game.art.drawing.shapes import Point, turn
from game.art.drawing.tween import Key, Track, ease, share

PLANTED = 0.22  # the share of a stride that a hoof spends on the ground
PIVOT = -150j  # the body pitches about this
SEAT = -8 - 216j
SOLE = 13j  # from the pastern's foot
_SAMPLES = 100
_FIDGETS = 15  # a second
_POSES = (
    80  # of the body in one stride: between two of them no part moves by more than a pixel or so
)

Angles = tuple[float, ...]


class Limb:
    """Bone angles are from straight down, forward positive, keyed by the leg's own phase."""

    def __init__(
        self, root: Point, bones: tuple[float, ...], lag: float, keys: dict[float, Angles]
    ) -> None:
        self._root, self._bones, self._lag = root, bones, lag
        self._track = Track(*(Key(t + lap, a) for lap in (-1, 0, 1) for t, a in keys.items()))

    def bones(self, phase: float) -> list[tuple[Point, float]]:
        """Where each bone, and last the hoof, hangs from and how it is turned, from the sole."""
        angles = [-angle for angle in self._track.at(phase)]
        joints = [0j]
        for length, angle in zip(self._bones, angles, strict=True):
            joints.append(joints[-1] + length * 1j * turn(angle))
        angles.append(angles[-1] * ease(phase, PLANTED, 0.3) * (1 - ease(phase, 0.88, 1)))
        sole = joints[-1] + SOLE * turn(angles[-1])
        return [(joint - sole, angle) for joint, angle in zip(joints, angles, strict=True)]

    def sole(self, phase: float) -> Point:
        index, between = divmod(phase % 1 * _SAMPLES, 1)
        before, after = self._path[int(index)], self._path[(int(index) + 1) % _SAMPLES]
        return before + (after - before) * between

    @cached_property
    def _path(self) -> list[Point]:
        def free(phase: float) -> Point:
            return galloping_body(phase + self._lag).place(self._root) - self.bones(phase)[0][0]

        middle = free(PLANTED / 2).real

        def planted(phase: float) -> Point:
            return middle + STRIDE * (PLANTED / 2 - phase)

        leaving, landing = planted(PLANTED) - free(PLANTED), planted(0) - free(1)

        def swinging(phase: float) -> Point:
            sole = free(phase) + leaving * (1 - ease(phase, PLANTED, 0.45))
            sole += landing * ease(phase, 0.78, 1)
            clearance = 14 * math.sin(math.pi * share(phase, PLANTED, 1)) ** 0.5
            return complex(sole.real, min(sole.imag, -clearance))

        phases = (i / _SAMPLES for i in range(_SAMPLES))
        return [planted(phase) if phase <= PLANTED else swinging(phase) for phase in phases]


FORE = Limb(
    72 - 114j,
    (54, 38, 11),
    0.39,
    {
        0: (30, 30, 42),
        0.11: (0, 0, 40),
        0.22: (-31, -31, -8),
        0.36: (-32, -72, -125),
        0.5: (12, -82, -145),
        0.64: (66, -38, -105),
        0.77: (84, 18, -35),
        0.89: (62, 56, 48),
    },
)
HIND = Limb(
    -66 - 162j,
    (46, 55, 45, 11),
    0.06,
    {
        0: (46, -6, 32, 46),
        0.11: (24, -32, 2, 40),
        0.22: (-4, -48, -26, -6),
        0.36: (-22, -72, -54, -92),
        0.52: (-10, -84, -46, -118),
        0.69: (30, -70, 10, -66),
        0.86: (58, -28, 50, 14),
    },
)


class Leg(NamedTuple):
    limb: Limb
    far: bool
    falls: float  # when in the stride its hoof strikes
    rests: float  # the phase that it stands at


LEGS = (
    Leg(HIND, far=True, falls=0, rests=0.09),
    Leg(FORE, far=True, falls=0.32, rests=0.085),
    Leg(HIND, far=False, falls=0.12, rests=0.15),
    Leg(FORE, far=False, falls=0.46, rests=0.125),
)


class Body(NamedTuple):
    bob: float
    pitch: float

    def place(self, point: Point) -> Point:
        return PIVOT + (point - PIVOT) * turn(self.pitch) + self.bob * 1j


LEVEL_AT = 0.43  # the body is level here, and half a stride on


def galloping_body(phase: float) -> Body:
    bob = -5 * math.cos(math.tau * (phase - 0.84)) - 2
    return Body(bob, 5.5 * math.sin(math.tau * (phase - LEVEL_AT)))


def halting_body(halt: float) -> Body:
    """The horse sits on its hocks, then rises."""
    crouch = math.sin(math.pi * halt)
    return Body(8 * crouch, -7 * crouch)


Trunk = tuple[float, Body, float, float, float]  # all of a carriage but its legs


class Carriage(NamedTuple):
    """All that decides how a horse is drawn."""

    phase: float  # of the stride; at rest, of the breath
    legs: tuple[float, ...]  # each leg's own phase
    body: Body
    neck: float  # degrees lowered
    halt: float  # 0 at the gallop, 1 at rest
    rear: float = 0  # how far the forelegs are lifted
    nose: float = 0  # degrees raised

    @property
    def trunk(self) -> Trunk:
        return self.phase, self.body, self.neck, self.halt, self.nose

    def soles(self) -> list[Point]:
        return [
            leg.limb.sole(phase) + (4 if leg.far else -4) - self.rear * 1j * (leg.limb is FORE)
            for leg, phase in zip(LEGS, self.legs, strict=True)
        ]

    def tossed(self, strength: float) -> "Carriage":
        """With the head thrown up."""
        neck = self.neck + (-20 - self.neck) * strength
        return self._replace(neck=neck, nose=self.nose + 72 * strength)


def idling(seconds: float) -> float:
    """A horse at a stand stirs so slowly that it need only be posed now and then."""
    return math.floor(seconds * _FIDGETS) / _FIDGETS


def standing(seconds: float) -> Carriage:
    neck = round(2.5 - 2.5 * math.cos(seconds * 1.3))
    return Carriage(seconds / 3 % 1, tuple(leg.rests for leg in LEGS), Body(0, 0), neck, 1)


def galloping(covered: float) -> Carriage:
    """`covered` is the ground since the start."""
    strides = covered / STRIDE
    if strides < 1:
        return _setting_off(strides)
    phase, _, body, neck, *_ = IN_STRIDE[round(strides * _POSES) % _POSES]
    return Carriage(phase, tuple([(strides - leg.falls) % 1 for leg in LEGS]), body, neck, 0)


def _setting_off(strides: float) -> Carriage:
    """The horse rears, springs off its hocks, and is in its stride by the end of the first."""
    launch = math.sqrt(share(strides, 0, LEVEL_AT))  # from a stand, this keeps pace with the clock

    def leg_phase(leg: Leg) -> float:
        """Each leg falls into step while its hoof is in the air."""
        phase = leg.rests + strides
        if leg.limb is FORE:
            return (phase + (1 - leg.falls - leg.rests) * ease(launch, 0, 0.5)) % 1
        return (phase - (leg.falls + leg.rests) * ease(phase, PLANTED, 0.75)) % 1

    body = galloping_body(strides)
    if launch < 1:
        spring = -10 * math.sin(math.pi * launch**2) + body.bob * launch
        body = Body(spring, halting_body(1 - launch).pitch)
    neck = ease(strides, 0.1, 0.7) * (19 + 5 * math.cos(math.tau * (strides - 0.55)))
    rearing = share(launch, 0, 0.8)
    rear = 40 * math.sqrt(rearing * (1 - rearing))
    return Carriage(strides % 1, tuple(map(leg_phase, LEGS)), body, neck, 1 - launch, rear)


IN_STRIDE = [_setting_off(1 + pose / _POSES) for pose in range(_POSES)]


def halting(skid_from: float, halt: float, to_go: float) -> Carriage:
    """A sliding stop, begun at `skid_from` with the body level. The hooves bite at the last."""
    last = galloping(skid_from)
    braced = ease(halt, 0, 0.22)

    def leg_phase(leg: Leg, phase: float) -> float:
        reach = 1 if phase > PLANTED else 0
        return (phase + (reach - phase) * braced + max(0, leg.rests - to_go / STRIDE)) % 1

    bob, pitch = halting_body(halt)
    return Carriage(
        last.phase + halt,
        tuple(map(leg_phase, LEGS, last.legs)),
        Body(bob + last.body.bob * (1 - braced), pitch),
        last.neck * (1 - ease(halt, 0, 0.4)),
        halt,
    )
