"""What the rooms are built of. Their colours are hazed, so that a card stands out from them."""

from itertools import pairwise

from game.art.drawing.palette import (
    ARGENT,
    FAR_INK,
    GLOW,
    GULES,
    PLUM,
    VELLUM,
    Colour,
    mix,
    shade,
    tint,
)
from game.art.drawing.pen import Pen, Shapes
from game.art.drawing.shapes import Bounds, Point, Shape, box, outline, polygon, segment, symmetric
from game.art.pages.ornament import gild

LEFT, TOP, RIGHT, BOTTOM = 14, 14, 1266, 668
OAK = "#a9743f"

_VANISHES = 640 + 120j
_COURSE = 22
_GORE = 42


def hazed(colour: Colour) -> Colour:
    return mix(colour, VELLUM, 0.28)


def piece(pen: Pen, shapes: Shapes, colour: Colour) -> None:
    pen.flat(shapes, colour, 1.3, FAR_INK)


def band(top: float, bottom: float) -> Shape:
    return box(LEFT, top, RIGHT - LEFT, bottom - top)


def timber(pen: Pen, left: float, top: float, width: float, height: float) -> None:
    piece(pen, box(left, top, width, height), OAK)
    pen.fill(box(left + 1, top + 1, width - 2, min(3, height / 4)), tint(OAK))
    if width > height:
        pen.fill(box(left, top + 0.7 * height, width, 0.3 * height), PLUM, 0.2)
    else:
        pen.fill(box(left, top, 0.3 * width, height), PLUM, 0.2)


def courses(pen: Pen, wall: Bounds, breadth: int, stagger: int, opacity: float) -> None:
    """The mortar of a stone wall. Every other course begins `stagger` further along."""
    left, top, right, bottom = map(round, wall)
    for course, y in enumerate(range(top, bottom, _COURSE)):
        joints = range(left + stagger * (course % 2), right, breadth)
        pen.line([box(x, y, breadth, _COURSE) for x in joints], 1, ARGENT, opacity)


def lancet(foot: Point, half: float, height: float) -> Shape:
    """A pointed arch, from the middle of its sill."""
    shoulder = 1.15 * half - height
    side = (half, complex(half, shoulder), complex(0.7 * half, shoulder - 0.68 * half))
    points = [*side, -height * 1j, *(-p.conjugate() for p in side[::-1])]
    return Shape([foot + p for p in points], frozenset((0, 1, 3, 5, 6)))


def awning(pen: Pen, width: float, eaves: float) -> None:
    """Striped and dagged. From its top left."""
    pen.fill(box(0, eaves, width, 26), PLUM, 0.3)
    for index, x in enumerate(range(-_GORE, round(width) + _GORE, _GORE)):
        colour, inward = (GULES, ARGENT)[index % 2], (width / 2 - x) * 0.08
        top = (x + inward, x + inward + _GORE * 0.92)
        pen.flat(polygon((*top, complex(x + _GORE, eaves), complex(x, eaves))), colour, 0.8)
        dag = symmetric(f"0,0! {_GORE / 2},0! 16,13 0,19")
        pen.part(dag.moved(complex(x + _GORE / 2, eaves)), colour, 0.9)
    gild(pen, box(0, eaves - 4, width, 6), 0.8)


def chequers(pen: Pen, top: float, pale: Colour, dark: Colour) -> None:
    """A floor, from `top` to the foot of the page."""

    def place(file: int, y: float) -> Point:
        nearness = (y - _VANISHES.imag) / (BOTTOM - _VANISHES.imag)
        return complex(min(RIGHT, max(LEFT, _VANISHES.real + 96 * file * nearness)), y)

    pen.fill(band(top, BOTTOM), pale)
    ranks = max(3, round((BOTTOM - top) / 36))
    ys = [top + (BOTTOM - top) * (rank / ranks) ** 1.25 for rank in range(ranks + 1)]
    for rank, (far, near) in enumerate(pairwise(ys)):
        tiles = [
            polygon((place(n, far), place(n + 1, far), place(n + 1, near), place(n, near)))
            for n in range(rank % 2 - 14, 14, 2)
        ]
        pen.fill(tiles, dark)
    pen.fill(band(top, top + 14), PLUM, 0.18)


def window(pen: Pen, foot: Point, half: float, height: float) -> None:
    """Leaded, with a green hill beyond it."""
    piece(pen, lancet(foot + 6j, half + 9, height + 17), ARGENT)
    with pen.inside(lancet(foot, half, height), "#a9d3e0", 0.6):
        pen.fill(outline("-70,0! -70,-30! -20,-48 70,-22! 70,0!").moved(foot), "#9cc08a")
        pen.fill(polygon((half - height * 1j, half - 0.6j * height, -half - 0.1j * height,
                          -half - 0.4j * height)).moved(foot), GLOW, 0.4)  # fmt: skip
        for rise in range(-2 * round(half), round(height), 22):
            for way in (half, -half):
                start = foot - way - rise * 1j
                pen.line(segment(start, start + 2 * way - 2.6j * half), 0.9, shade("#a9d3e0", 0.5))
    timber(pen, foot.real - half - 14, foot.imag, 2 * half + 28, 10)
