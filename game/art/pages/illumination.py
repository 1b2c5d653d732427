"""What makes a page illuminated: great initials, ivy borders, and text set round them."""

import math
from collections.abc import Iterator

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    FAR_INK,
    GOLD,
    GULES,
    INK,
    VERT,
    Colour,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, bearing, box, curve, disc, outline, star, turn
from game.art.pages.ornament import boss, gild
from game.art.text.lettering import letter, width
from game.art.text.typeset import LEADING, Run, wrap, write

_IVY = "0,0! -1,-4 1.5,-7.5! 4.5,-3.6! 7.5,-3 12,0! 7.5,3 4.5,3.6! 1.5,7.5! -1,4"
_DROPPED = 3  # lines that an initial fills
_SCROLL = 27  # from one curl of a border to the next
_PAINTS = (AZURE, GULES)


def initial(pen: Pen, character: str, side: float, ground: Colour = AZURE) -> None:
    """A gold letter on a painted square, from its top left."""
    with pen.at(scale=side / 64):
        gild(pen, box(0, 0, 64, 64), 0.9)
        with pen.inside(box(4, 4, 56, 56), ground, 0.5):
            for quarter in range(4):
                corner = 32 + 32j + 24 * turn(45 + 90 * quarter)
                for coil in (spiral(corner, 11, 90 * quarter, way) for way in (1, -1)):
                    pen.line(curve(coil), 0.7, tint(ground, 0.75), 0.75)
            pen.fill(
                [disc(32 + 32j + 24 * turn(90 * quarter), 1.4) for quarter in range(4)], ARGENT
            )
        height = min(28, 44 / max(1, width(character, 1)))
        letter(pen, 32 + (32 + 0.7 * height) * 1j, character, height, GOLD, None, edge=INK)
        for corner in box(0, 0, 64, 64).points:
            pen.part(disc(corner, 2.8), GULES if ground == AZURE else AZURE, 0.6)


def lines_round(run: Run, breadth: float) -> list[Run]:
    """The text but for its first letter, with the first lines short to leave room for that."""
    beside = wrap(run._replace(text=run.text[1:]), breadth - _indent(run))
    below = " ".join(line.text for line in beside[_DROPPED:])
    blanks = [run._replace(text="")] * (_DROPPED - len(beside))
    return [*beside[:_DROPPED], *(wrap(run._replace(text=below), breadth) if below else blanks)]


def passage(pen: Pen, run: Run, breadth: float, ground: Colour = AZURE) -> None:
    """A paragraph that opens with a great initial, from its top left."""
    pitch = LEADING * run.size
    with pen.at(2 + 3j):
        initial(pen, run.text[:1].upper() or " ", _DROPPED * pitch - 8, ground)
    with pen.enlarged(1):  # its lines are broken for this size, which the caller chose
        for number, line in enumerate(lines_round(run, breadth)):
            indent = _indent(run) * (number < _DROPPED)
            write(pen, indent + (run.size + pitch * number) * 1j, line, within=breadth - indent)


def bar(pen: Pen, length: float) -> None:
    """Gold beside blue and red by turns, traced in white. It runs to the right."""
    gild(pen, box(0, -3.5, length, 7), 0.6)
    count = max(1, round(length / 112))
    step = length / count
    for number in range(count):
        left = number * step + 6
        pen.flat(box(left, -2, step - 12, 4), _PAINTS[number % 2], 0.5)
        xs = enumerate(range(round(left) + 3, round(left + step) - 13, 4))
        pen.line(curve(complex(x, 1 - 2 * (i % 2)) for i, x in xs), 0.6, ARGENT)
    for number in range(count + 1):
        with pen.at(number * step, scale=0.56):
            boss(pen, 0)


def rinceau(pen: Pen, length: float, breadth: float = 20) -> None:
    """Scrolls of hair-line ivy with flowers in their curls. It runs to the right."""
    count = max(1, round(length / (_SCROLL * breadth / 20)))
    step, rise = length / count, 0.3 * breadth
    stem = (complex(step * n / 2, rise * math.sin(n * math.pi / 2)) for n in range(2 * count + 1))
    pen.line(curve(stem), 0.9, INK)
    for number in range(count):
        way = 1 if number % 2 else -1
        with pen.at(step * (number + 0.5), scale=breadth / 20):
            centre = 3.4j * way
            pen.line(curve(spiral(centre, 7, 180 + 20 * way, -way)), 0.6, INK)
            _bloom(pen, centre, number)
            for at, angle in ((9 - 4j * way, -50 * way), (-11 + 1j * way, 70 * way)):
                pen.flat(outline(_IVY).moved(at, angle, 0.66), GOLD, 0.6)
            pen.flat(disc(-2 - 9.6j * way, 1.5), GOLD, 0.5)


def flourish(pen: Pen, length: float) -> None:
    """A rule between two parts of a page, about its centre."""
    for way in (1, -1):
        with pen.at(stretch=way):
            pen.quill(Shape([12, length / 4 + 0.6j, length / 2], closed=False), 1.6, FAR_INK)
            pen.flat(outline(_IVY).moved(9, 0, 0.8), AZURE, 0.5)
    with pen.at(scale=0.56):
        boss(pen, 0)


def _bloom(pen: Pen, at: Point, number: int) -> None:
    match number % 5:
        case 0 | 3:
            colour = GULES if number % 5 else "#4a76cc"
            pen.flat([disc(at + 2.9 * turn(72 * petal), 2.3) for petal in range(5)], colour, 0.45)
            pen.flat(disc(at, 1.6), GOLD, 0.4)
        case 1:
            pen.flat(star(at, 5.6, 2.6, 9), ARGENT, 0.45)
            pen.flat(disc(at, 1.9), GOLD, 0.4)
        case 2:
            pen.flat(outline(_IVY).moved(at - 4, bearing(1 + at / 9), 0.8), VERT, 0.5)
        case _:
            pen.flat(
                outline("0,-3.6 3.8,-1.6 2,3.4 0,5.4! -2,3.4 -3.8,-1.6").moved(at), GULES, 0.45
            )
            pen.fill([disc(at + seed, 0.45) for seed in (-1.6, 1.6, 2.4j, 0.2j)], GOLD)
            pen.flat(star(at - 3.4j, 3, 1.1), VERT, 0.3, shade(VERT, 0.7))


def spiral(centre: Point, radius: float, start: float, way: int) -> Iterator[Point]:
    return (centre + radius * 0.86**n * turn(start + 60 * n * way) for n in range(9))


def _indent(run: Run) -> float:
    return _DROPPED * LEADING * run.size + 2
