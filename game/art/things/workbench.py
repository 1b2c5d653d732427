"""Pictures for the workshop. Each is about 100 across."""

from game.art.drawing.palette import (
    ARGENT,
    GOLD,
    GULES,
    INK,
    LEATHER,
    PARCHMENT,
    STEEL,
    WOOD,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, polygon, segment, stroke, symmetric
from game.art.pages.ornament import gild
from game.art.things import badges


def tools(pen: Pen) -> None:
    """A mallet and a quill, crossed."""
    with pen.at(-2 + 2j, -38):
        pen.part(symmetric("0,-24! 3.4,-24! 4.6,50! 0,53"), WOOD, 1.2, 2)
        with pen.inside(symmetric("0,-48! 24,-46! 26,-34 24,-22! 0,-20"), STEEL, 1.3, 4):
            gild(pen, [box(x, -50, 5, 32) for x in (-19, 14)], 0.7)
    badges.quill(pen)


def coffer(pen: Pen) -> None:
    """Open, with rolls of parchment in it."""
    pen.part(symmetric("0,-42! 34,-40 42,-28 40,2! 0,2"), shade(LEATHER), 1.3)
    for x, angle, length in ((-20, -14, 32), (2, 3, 38), (22, 17, 28)):
        with pen.at(x + 6j, angle):
            pen.part(box(-7, -length, 14, length), ARGENT, 1, 3)
            pen.flat(disc(-length * 1j, 7, 3), PARCHMENT, 0.9)
            pen.fill(box(-7, 12 - length, 14, 4), GULES)
    with pen.inside(box(-44, 0, 88, 40), WOOD, 1.4, 4):
        pen.line([segment(y - 44, y + 44) for y in (13j, 27j)], 0.8, shade(WOOD, 0.5))
        gild(pen, [box(x, -2, 8, 44) for x in (-34, 26)], 0.8)
    gild(pen, symmetric("0,0! 8,0! 8,14 0,22!"), 0.9)
    pen.fill([disc(9j, 2.4), box(-1, 9, 2, 7)], INK)


def torn_leaf(pen: Pen) -> None:
    tear = [complex(5 * (-1) ** step, 14 * step - 42) for step in range(7)]
    for way in (-1, 1):
        with pen.at(7 * way, 7 * way):
            with pen.inside(polygon([*tear, 33 * way + 42j, 33 * way - 42j]), ARGENT, 1.3, 3):
                lines = [segment(complex(-25, y), complex(25, y)) for y in range(-26, 30, 11)]
                pen.line(lines, 2, PARCHMENT)
            if way > 0:
                pen.part(disc(20 + 30j, 10), GULES, 1, 2)


def hanging(pen: Pen, size: complex) -> None:
    """A pair of curtains, drawn across a picture that is not yet painted."""
    x, y = size.real / 2, size.imag / 2
    area = box(-x, -y, 2 * x, 2 * y)
    with pen.inside(area, GULES, 0):
        for left in range(-round(x), round(x), 26):
            fold = outline(f"0,{-y}! 7,{-y}! 12,0 11,{y}! -1,{y}! 3,0")
            pen.fill(fold.moved(left), shade(GULES))
            pen.quill(stroke(f"17,{-y} 20,0 19,{y}").moved(left), 2.6, "#ee7a50")
        pen.line(segment(-y * 1j, y * 1j), 2)
        swags = range(13 - round(x), round(x) + 13, 26)
        pen.flat([disc(complex(at, 6 - y), 13) for at in swags], GOLD, 0.9)
        gild(pen, [box(-x, -y, 2 * x, 7), box(-x, y - 7, 2 * x, 7)], 0.8)
    pen.line(area, 2)
