"""What the wildwood is made of."""

import math
from collections.abc import Sequence

from game.art.drawing.palette import GOLD, INK, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, disc, outline, ribbon, segment, stroke
from game.art.outfits.aura import swell

BARK = "#6b4a30"
MOSS = "#1f5c3c"
LEAF = "#3f9440"
SHOOT = "#96c646"
RUSSET = "#e08a24"
BERRY = "#d8281c"
SAP = "#f6ff9a"
HORN = "#ead9a6"
GREENS = (LEAF, MOSS, SHOOT, LEAF, MOSS, LEAF, SHOOT)
AUTUMN = (RUSSET, "#a8401e", "#f0bc3c", "#c4601e", "#7e3420", RUSSET, "#c4601e")

_OAK = outline("0,0! 5,-4 9,-3! 12,-7.4 17,-5! 21,-8 25,-4! 31,0 25,4! 21,8 17,5! 12,7.4 9,3! 5,4")


def leaf(
    pen: Pen, at: Point, angle: float, length: float, colour: Colour, ink: float = 1.1
) -> None:
    """Of oak, from its stalk."""
    blade = _OAK.moved(at, angle, length / 31)
    pen.flat(blade, colour, ink)
    pen.fill(Shape(blade.points[:8], blade.corners), tint(colour, 0.5), 0.4)
    pen.line(segment(at, at + (blade.points[7] - at) * 0.85), ink * 0.6, shade(colour, 0.6))


def bough(path: str, *half_widths: float) -> Shape:
    return ribbon(stroke(path).traced(2), half_widths)


def bark(pen: Pen, shape: Shape, colour: Colour = BARK) -> None:
    """With its grain along x."""
    left, top, right, bottom = map(int, shape.bounds)
    with pen.inside(shape, colour, 1.5, 4):
        for y in range(top + 3, bottom, 5):
            grain = [complex(x, y + 1.6 * math.sin(x * 0.3 + y)) for x in range(left, right + 7, 7)]
            pen.line(Shape(grain, closed=False), 0.8, INK, 0.6)


def berries(pen: Pen, places: Sequence[Point], radius: float = 2.6) -> None:
    pen.flat([disc(at, radius) for at in places], BERRY, radius / 4)
    pen.fill([disc(at + radius * (0.3 - 0.3j), radius / 3) for at in places], tint(BERRY, 0.8))


def antler(pen: Pen, ink: float) -> None:
    """Rises from the origin, and spreads toward +x."""
    tines = [
        bough("0,0 12,-10 25,-20 32,-36 28,-54", 3.6, 3, 2.4, 0.3),
        bough("9,-7 6,-16 8,-26", 2.4, 1.7, 0.2),
        bough("21,-17 17,-28 17,-40", 2.4, 1.7, 0.2),
        bough("20,-16 32,-14 43,-21", 2.4, 1.7, 0.2),
        bough("30,-29 40,-35 44,-47", 2.2, 1.6, 0.2),
    ]
    pen.part(tines, HORN, ink, 1.6)
    for at, angle, colour in ((26 - 20j, 70, LEAF), (36 - 15j, 96, SHOOT), (31 - 38j, -150, SHOOT)):
        leaf(pen, at, angle, 15, colour, ink * 0.8)


def ember(pen: Pen, at: Point, radius: float) -> None:
    for reach in (2.6, 1.7):
        pen.fill(disc(at, radius * reach), SAP, 0.3)
    pen.flat(disc(at, radius), SAP, radius / 4, GOLD)


def green_leaf_falling(pen: Pen, age: float) -> None:
    leaf(pen, 0, 300 * age, 21 * swell(age), SHOOT)


def gold_leaf_falling(pen: Pen, age: float) -> None:
    leaf(pen, 0, 200 - 340 * age, 19 * swell(age), RUSSET)


def firefly(pen: Pen, age: float) -> None:
    ember(pen, 0, 2.8 * swell(age))
