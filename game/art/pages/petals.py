"""Rose petals, strewn over a victor's stall."""

import math
from itertools import product

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, GOLD, GULES, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, stroke, symmetric
from game.art.drawing.tween import ease, share

COUNT = 26
FACE = 82  # half the breadth that they leave clear

_COLOURS = (GULES, ARGENT, "#ee8fa0", GOLD)
_TURNS = 16  # frames to a tumble
_PETAL = symmetric("0,-6! 4,-9 9,-4 7,4 0,10!")
_DROP, _REACH, _SWAY = 412, 126, 11
_FALLING = 0.8  # of its life; for the rest it lies on the sill


def strew(canvas: Canvas, sill: Point, time: int) -> None:
    for index in range(COUNT):
        at, turned, opacity = flight(index, time)
        sprite = canvas.sprite(_petal, _COLOURS[index // 2 % len(_COLOURS)], turned)
        canvas.fade(sprite, sill + at, opacity)


def warm(canvas: Canvas) -> None:
    for colour, turned in product(_COLOURS, range(_TURNS)):
        canvas.sprite(_petal, colour, turned)


def flight(index: int, time: int) -> tuple[Point, int, float]:
    """Where one is from the middle of the sill, how far it has turned, and its opacity."""
    age = (index * 0.618 + time / (5600 + index * 110)) % 1
    fallen = share(age, 0, _FALLING)
    swing = math.tau * (3 + index % 3 / 2) * fallen + index
    clear = (FACE + _SWAY) * (ease(fallen, 0, 0.3) - 0.6 * ease(fallen, 0.72, 1))
    out = clear + (_REACH - clear) * (index * 0.382 % 1)
    x = (out if index % 2 else -out) + _SWAY * math.sin(swing)
    hang = 5 * math.sin(swing) ** 2 * (1 - fallen)  # at each end of its swing
    turned = round(_TURNS * swing / math.tau) % _TURNS
    opacity = min(share(age, 0, 0.06), share(age, 1, 0.94))
    return complex(x, _DROP * (fallen - 1) - 6 - hang), turned, opacity


def _petal(pen: Pen, colour: Colour, turned: int) -> None:
    """It rocks as it swings, and shows its darker back as it rolls over."""
    phase = math.tau * turned / _TURNS
    facing = math.cos(phase)
    with pen.at(angle=90 - 50 * math.sin(phase), stretch=0.3 + 0.7 * abs(facing)):
        pen.flat(_PETAL, colour if facing > 0 else shade(colour, 0.16), 0.8, shade(colour, 0.7))
        pen.quill(stroke("0,7 2,1 4,-5"), 2.4, tint(colour, 0.6))
