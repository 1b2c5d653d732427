"""Rings in the water of a ford, round whatever stands in it."""

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, curve, disc, turn

_FRAMES, _FRAME = 6, 140
_WATER = "#9ccbc8"


def ripple(canvas: Canvas, at: Point, time: float) -> None:
    canvas.draw(at, _rings, int(time // _FRAME) % _FRAMES / _FRAMES)


def warm(canvas: Canvas) -> None:
    for frame in range(_FRAMES):
        ripple(canvas, 0, frame * _FRAME)


def _rings(pen: Pen, phase: float) -> None:
    pen.fill(disc(0, 24, 8), _WATER, 0.85)
    for age in (phase / 2, phase / 2 + 0.5):
        near_side = (turn(angle) * (20 + 30 * age) for angle in range(-30, 211, 30))
        ring = curve(complex(point.real, 0.22 * point.imag - 6) for point in near_side)
        pen.line(ring, 2.4, ARGENT, 1 - age)
