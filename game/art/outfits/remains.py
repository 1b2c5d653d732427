"""What the barrow is made of."""

from game.art.drawing.palette import Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, curve, disc, ribbon, streamer, turn
from game.art.outfits.aura import swell

BONE = "#ece3c6"
SHROUD = "#3a3358"
HOLLOW = "#17142a"
BRONZE = "#4f9484"
OLD_GOLD = "#d9a93c"
WITCH_FIRE = ("#2a8fd0", "#52e6e0", "#eafff6")  # from the rim to the heart
MIST = "#d8ecf2"
PALL = "#6a2440"

_TONGUES = ((0, 1, 0), (-17, 0.84, 0.3), (18, 0.78, 0.65), (-38, 0.55, 0.8), (40, 0.5, 0.45))


def long_bone(start: Point, end: Point, girth: float) -> list[Shape]:
    """A shaft and its knuckles, to be painted as one part."""
    across = (end - start) / abs(end - start) * 1j * girth * 0.8
    shaft = ribbon((start, (start + end) / 2, end), (girth * 1.3, girth * 0.8, girth * 1.2))
    return [
        shaft,
        *(disc(at + side * across, girth * 1.15) for at in (start, end) for side in (-1, 1)),
    ]


def flame(pen: Pen, root: Point, angle: float, length: float, width: float, phase: float) -> None:
    """It has no ink about it, being light."""
    for colour, size in zip(WITCH_FIRE, (1, 0.76, 0.46), strict=True):
        for splay, reach, lag in _TONGUES:
            spine = streamer(
                root,
                angle + splay,
                length * reach * size,
                phase + lag,
                length / 9,
                -splay * length / 130,
            )
            widths = [width * size * reach * share for share in (0.4, 0.9, 0.66, 0.36, 0.16, 0)]
            pen.fill(ribbon(curve(spine).traced(2), widths), colour)
        pen.fill(disc(root + turn(angle) * width * 0.3, width * size * 0.62), colour)


def spark(pen: Pen, at: Point, radius: float) -> None:
    pen.fill(disc(at, radius * 2.1), WITCH_FIRE[1], 0.3)
    pen.fill(disc(at, radius * 1.3), WITCH_FIRE[1])
    pen.fill(disc(at, radius * 0.75), WITCH_FIRE[2])


def spiral(pen: Pen, at: Point, radius: float, width: float, colour: Colour) -> None:
    coil = [at + radius * step / 12 * turn(60 * step) for step in range(1, 13)]
    pen.line(Shape(coil, closed=False), width, colour)


def corpse_candle(pen: Pen, age: float) -> None:
    size = swell(age)
    pen.fill(disc(-4j * size, 13 * size), WITCH_FIRE[1], 0.22)
    flame(pen, 0, -104, 26 * size, 6 * size, 2 * age)


def mist(pen: Pen, age: float) -> None:
    size, thickness = 0.7 + 0.6 * age, swell(age) - 0.05
    with pen.at(scale=size):
        for at, wide, tall in ((0, 46, 9), (-14 - 8j, 24, 10), (16 - 6j, 19, 8)):
            pen.fill(disc(at, wide, tall), MIST, 0.42 * thickness)
        coil = (40 + 5j, 4j, -26, -28 - 13j, -14 - 14j, -14 - 6j, -20 - 7j)
        pen.quill(Shape(coil, closed=False), 2.4, "#ffffff", 0.8 * thickness)
