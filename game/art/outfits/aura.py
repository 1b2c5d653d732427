"""What hangs in the air about a thing of the otherworld."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.parts import flipbook
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, facing_point

_AGES = 12
_SLIPSTREAM = -110  # how far a gallop leaves a mote behind in its life
_SCATTER = 0.618  # births this far apart never fall into rows


class Motes(NamedTuple):
    """`painter` is given a mote's age, from 0 to 1. Places are pixels from the ground."""

    painter: Callable[[Pen, float], None]
    births: tuple[Point, ...]
    drift: Point


def swell(age: float) -> float:
    """A mote's size: it comes from nothing, and goes to nothing."""
    return 0.05 + math.sqrt(math.sin(math.pi * age))


class Aura:
    def __init__(self, gauge: Gauge, kinds: tuple[Motes, ...]) -> None:
        self._facing = gauge.facing
        self._kinds = [(kind, flipbook(gauge, _AGES, kind.painter, ())) for kind in kinds]

    def warm(self) -> None:
        for _, ages in self._kinds:
            ages.warm()

    def draw(self, canvas: Canvas, ground: Point, phase: float, wind: float) -> None:
        """Every mote lives once as `phase` runs from 0 to 1. `wind` is 1 at the gallop."""
        for kind, ages in self._kinds:
            for index, birth in enumerate(kind.births):
                age = (phase + index * _SCATTER) % 1
                sway = 7 * math.sin(math.tau * age + index)
                at = birth + age * (kind.drift + _SLIPSTREAM * wind) + sway
                canvas.put(ages.at(age), ground + facing_point(at, self._facing))
