"""Metalwork, beads and stones."""

from game.art.drawing.palette import ARGENT, GOLD, GOLD_SHADE, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    bounds_of,
    disc,
    spaced,
    star,
    stroke,
    turn,
)
from game.art.pages.ornament import gild


def burnish(pen: Pen, shapes: Shape | list[Shape], metal: Colour, ink: float = 1.2) -> None:
    """Any metal, throwing back the light as gold leaf does."""
    if metal == GOLD:
        gild(pen, shapes, ink)
        return
    pieces = [shapes] if isinstance(shapes, Shape) else shapes
    left, top, right, bottom = bounds_of([point for piece in pieces for point in piece.points])
    bands = (
        metal,
        tint(metal, 0.7),
        metal,
        shade(metal, 0.2),
        tint(metal, 0.25),
        shade(metal, 0.3),
    )
    pen.part(shapes, metal, ink)
    pen.gradient(shapes, complex(right, top), complex(left, bottom), bands)


def glint(pen: Pen, at: Point, size: float = 8) -> None:
    pen.flat(star(at, size, size * 0.24, 4), "#fffdf2", 0.5, GOLD_SHADE)


def beads(pen: Pen, path: str, radius: float, colour: Colour = ARGENT, gap: float = 2) -> None:
    """Strung `gap` radii apart."""
    centres = list(spaced(stroke(path).traced(), radius * gap))
    pen.flat([disc(centre, radius) for centre in centres], colour, 0.6)
    pen.fill([disc(c + radius * (0.3 - 0.3j), radius * 0.36) for c in centres], "#fffdf2")


def cord(pen: Pen, path: str, width: float, colour: Colour) -> None:
    pen.line(stroke(path), width + 1.7)
    pen.line(stroke(path), width, colour)


def gem(pen: Pen, at: Point, radius: float, colour: Colour) -> None:
    pen.flat(disc(at, radius), shade(colour), 0.8)
    pen.fill(disc(at + radius * (0.12 - 0.12j), radius * 0.7), colour)
    pen.fill(disc(at + radius * (0.32 - 0.36j), radius * 0.26), "#fffdf2")


def brooch(pen: Pen, at: Point, radius: float, stone: Colour, metal: Colour = GOLD) -> None:
    burnish(
        pen, [disc(at + radius * 0.55 * turn(90 * i), radius / 2) for i in range(4)], metal, 0.8
    )
    gem(pen, at, radius * 0.42, stone)


def rosette(pen: Pen, at: Point, radius: float, colour: Colour, heart: Colour = GOLD) -> None:
    for size, angle, petal in ((1, -90, colour), (0.6, -54, tint(colour, 0.2))):
        reach = radius * size
        petals = [disc(at + 0.55 * reach * turn(angle + 72 * i), reach * 0.48) for i in range(5)]
        pen.part(petals, petal, 0.6 * size)
    pen.flat(disc(at, radius * 0.24), heart, 0.6)
