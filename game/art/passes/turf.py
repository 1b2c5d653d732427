"""What hooves and falling knights throw up: dust, clods on soft ground, spray in the rain."""

from itertools import product

from game.arena.conditions import Conditions, Footing
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, PARCHMENT, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, curve, disc, outline, turn
from game.art.drawing.tween import ease, ease_out

HOOF, BODY = 0.85, 1.4  # sizes

_DUST_INK = "#b8945c"
_MUD, _WATER, _WATER_INK = "#6b4628", "#dcecf2", "#4a6274"
_SIZES = 6
_STAGES = 12
_CLOD = outline("-6,-1 -3,-5! 2,-4 6,-3! 6,2 1,5! -4,4")
_DROP = outline("-11,0! 1,-2.8 4.6,0 1,2.8")
# How far back and how high each piece is thrown, and its size.
_THROWS = ((70, 46, 1), (26, 62, 0.7), (96, 28, 0.75), (48, 78, 0.5), (-22, 34, 0.6), (8, 24, 0.9))


def throw_up(
    canvas: Canvas, conditions: Conditions, at: Point, facing: int, age: float, size: float
) -> None:
    """`age` runs from 0 to 1. Clods and spray fly back from `facing`."""
    if not 0 < age < 1:
        return
    soft = conditions.footing is Footing.SOFT
    if soft or conditions.rain:
        stage = (int(age * _STAGES) + 0.5) / _STAGES
        sprite = canvas.sprite(_spatter, soft, conditions.rain, facing, size, stage)
        canvas.fade(sprite, at, 1 - ease(age, 0.75, 1))
    else:
        grown = round(size * (0.3 + 0.7 * ease_out(age, 0, 1)) * _SIZES) / _SIZES
        canvas.fade(canvas.sprite(_puff, grown), at - 14j * age, 1 - ease(age, 0.4, 1))


def warm(canvas: Canvas, conditions: Conditions) -> None:
    for size, facing, step in product((HOOF, BODY), (1, -1), range(4 * _STAGES)):
        throw_up(canvas, conditions, 0, facing, (step + 0.01) / (4 * _STAGES), size)


def _puff(pen: Pen, size: float) -> None:
    billows = ((-26 - 7j, 11), (-8 - 16j, 16), (15 - 11j, 13), (32 - 4j, 8))
    shapes = [disc(*billow) for billow in billows] + [outline("-52,4! 0,-6 56,3! 0,7")]
    with pen.at(scale=size):
        pen.line(shapes, 2.2, _DUST_INK)
        pen.fill(shapes, "#f7ead0")
        for centre, radius in billows:
            whorl = (centre + radius * (0.7 - i * 0.07) * turn(-i * 60) for i in range(9))
            pen.quill(curve(whorl), 1.5, PARCHMENT)


def _spatter(pen: Pen, clods: bool, spray: bool, facing: int, size: float, age: float) -> None:
    with pen.at(scale=size * 1.2, stretch=facing):
        if clods:
            pen.fill(disc(0, 13, 3), _MUD, 0.6)
        if spray:
            pen.line(disc(0, 12 + 30 * age, 3 + 5 * age), 1.8, ARGENT, 1 - age)
            crown = outline("-20,0! -30,-20! -15,-9 -13,-28! -3,-10 4,-24! 9,-8 22,-15! 16,0!")
            if age < 0.45:
                with pen.at(scale=1 - 1.7 * age, stretch=1 + 3 * age):
                    pen.flat(crown, _WATER, 0.9, _WATER_INK)
        for index, (back, height, bulk) in enumerate(_THROWS):
            if spray:
                flight = complex(-0.7 * back * age + 6, -3.2 * height * age * (1 - age))
                way = bearing(complex(-0.7 * back, 3.2 * height * (2 * age - 1)))
                pen.flat(_DROP.moved(flight, way, 0.4 + bulk * 0.7), _WATER, 0.8, _WATER_INK)
            if clods:
                flight = complex(-back * age, -4 * height * age * (1 - age))
                with pen.at(flight, 70 * index - 260 * age, bulk / size):
                    pen.part(_CLOD, _MUD, 0.9)
                    pen.fill(disc(1 - 1.5j, 2.2), tint(_MUD, 0.25))
