"""How beasts and runners move. They face +x, with the ground at y = 0.

As with the horse, a stride is measured in ground covered, and a planted foot runs back by exactly
that ground. So no foot slides.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.art.drawing.shapes import Point, bearing, turn, unit
from game.art.drawing.tween import Key, Track

# Where a foot is, in leg lengths from under its root, and the last bone's angle forward of plumb.
Place = tuple[float, float, float]


class Limb(NamedTuple):
    root: Point  # from the middle of the body
    bones: tuple[float, float, float]
    girths: tuple[float, float, float, float]  # half the width at each joint
    bend: int  # 1 if its first joint points forward, as a knee does, and −1 for an elbow

    def joints(self, root: Point, foot: Point, angle: float, planted: bool) -> list[Point]:
        """A planted foot is kept, even at a stretch. A free one stops at the limb's reach."""
        upper, lower, last = self.bones
        cannon = last * 1j * turn(-angle)
        reach = foot - cannon - root
        if not planted and abs(reach) > 0.99 * (upper + lower):
            reach = unit(reach) * 0.99 * (upper + lower)
        span = abs(reach)
        if span >= upper + lower:
            first = reach * upper / (upper + lower)
        else:
            opening = math.acos(min(1, (upper**2 + span**2 - lower**2) / (2 * upper * span)))
            first = upper * turn(bearing(reach) - self.bend * math.degrees(opening))
        return [root, root + first, root + reach, root + reach + cannon]


@dataclass(frozen=True, eq=False)
class Step:
    """One leg's round, in its own phase: on the ground until `planted`, and then in the air."""

    planted: float
    sweep: float  # how far the foot runs back on the ground
    angles: tuple[float, float]  # as it lands and as it leaves
    swing: tuple[Place, ...]  # evenly spaced

    def place(self, phase: float) -> Place:
        if phase > self.planted:
            return self._track.at(phase)
        gone, (landing, leaving) = phase / self.planted, self.angles
        return self.sweep * (0.5 - gone), 0, landing + (leaving - landing) * gone

    @cached_property
    def _track(self) -> Track[Place]:
        places = (self.place(self.planted), *self.swing, self.place(0))
        gap, last = (1 - self.planted) / (len(places) - 1), len(places) - 1
        return Track(
            *(Key(self.planted + i * gap, place, i in (0, last)) for i, place in enumerate(places))
        )


class Bearing(NamedTuple):
    """How a body is carried."""

    bob: float = 0  # in leg lengths, downward
    pitch: float = 0  # degrees, nose down
    flex: float = 0  # 1 with the back arched, and −1 at full stretch
    neck: float = 0  # degrees lowered
    nose: float = 0
    gape: float = 0
    tail: float = 0  # degrees raised
    wave: float = 0  # the phase of whatever streams behind


@dataclass(frozen=True, eq=False)
class Gait:
    hind: Step
    fore: Step
    falls: tuple[float, float, float, float]  # far hind, far fore, near hind, near fore
    carried: Bearing  # on average
    spring: float  # how far the body rises and pitches

    @property
    def stride(self) -> float:
        """In leg lengths."""
        return self.hind.sweep / self.hind.planted

    def bearing(self, phase: float) -> Bearing:
        usual, spring, turned = self.carried, self.spring, math.tau * phase
        rock = spring * math.sin(turned - math.tau * 0.41)
        return usual._replace(
            bob=usual.bob - 0.055 * spring * math.cos(2 * (turned - math.tau * FLIGHT)),
            pitch=usual.pitch + 7 * rock,
            flex=-spring * math.cos(turned - math.tau * FLIGHT),
            neck=usual.neck - 4 * rock,
            nose=usual.nose - 2 * rock,
            wave=phase,
        )


FLIGHT = 0.35  # the phase of a gallop at which the body is flung out, clear of the ground

_SWEEP = 0.92
_HIND = ((-0.92, -0.4, -72), (-1.02, -0.62, -92), (-0.62, -0.56, -74), (0.02, -0.36, -14),
         (0.66, -0.26, 62))  # fmt: skip
_FORE = ((-0.72, -0.2, -72), (-0.46, -0.36, -112), (0.12, -0.5, -84), (0.8, -0.62, 24),
         (1.04, -0.5, 78))  # fmt: skip


def gallop(planted: float, reach: float = 1, neck: float = 0, gape: float = 0) -> Gait:
    """A heavy beast stays longer on each foot, and has less reach."""

    def step(angles: tuple[float, float], swing: tuple[Place, ...]) -> Step:
        places = tuple((x * reach**0.5, y * reach, angle * reach) for x, y, angle in swing)
        return Step(planted, _SWEEP, angles, places)

    carried = Bearing(0.04, neck=neck, nose=-0.75 * neck, gape=gape)
    return Gait(
        step((42, -24), _HIND), step((30, -26), _FORE), (0, 0.42, 0.08, 0.52), carried, reach
    )


# Nose to the ground, and stern waving.
QUESTING = Gait(
    Step(0.5, 0.8, (30, -16), ((-0.38, -0.2, -44), (0.02, -0.2, -16), (0.38, -0.1, 30))),
    Step(0.5, 0.8, (24, -22), ((-0.36, -0.22, -84), (0.1, -0.28, -56), (0.46, -0.14, 26))),
    (0, 0.5, 0.5, 0),
    Bearing(0.08, 7, neck=62, nose=-24, tail=42),
    0.15,
)

_RUNNING = Step(
    0.145,
    0.86,
    (74, 8),
    ((-0.86, -0.26, -42), (-0.76, -0.58, -78), (-0.2, -0.46, -24), (0.42, -0.3, 56),
     (0.74, -0.2, 96)),
)  # fmt: skip
RUN = Gait(_RUNNING, _RUNNING, (0.5, 0.5, 0, 0), Bearing(0.06), 0.8)
