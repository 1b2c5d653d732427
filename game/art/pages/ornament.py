"""The page's furniture: frames, banners, scrolls, vines and the column."""

import math
from itertools import pairwise

from game.art.drawing.canvas import HEIGHT, WIDTH
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    FAR_INK,
    GOLD,
    GULES,
    PAPER,
    PARCHMENT,
    PLUM,
    ROSE,
    VELLUM,
    VERT,
    Colour,
)
from game.art.drawing.pen import Pen, Shapes
from game.art.drawing.shapes import (
    Point,
    Shape,
    bearing,
    beside,
    bounds_of,
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    star,
    stroke,
    symmetric,
    turn,
)

_LEAF = ("#e2a42a", "#fde690", GOLD, "#d8951f", "#f7cf5a", GOLD, "#d8951f")
_STAIN = "#b08a52"
_LIP = stroke("-42,-8 -52,200 -72,420 -104,590 -152,686")
_FOOT = stroke("-152,686 -84,698 -30,708 0,728")
_ROUNDING = (VELLUM, VELLUM, VELLUM, "#e5d0a4", VELLUM, ARGENT, VELLUM, "#a98e74")


def gild(pen: Pen, shapes: Shapes, ink: float = 1.2) -> None:
    """Gold leaf, which throws back the light in bands."""
    pieces = [shapes] if isinstance(shapes, Shape) else shapes
    left, top, right, bottom = bounds_of([point for piece in pieces for point in piece.points])
    pen.part(pieces, GOLD, ink)
    pen.gradient(pieces, complex(right, top), complex(left, bottom), _LEAF)


def notched(left: float, top: float, width: float, height: float, notch: float = 9) -> Shape:
    """A panel with its corners bitten out."""
    corners = box(left, top, width, height).points
    points = [
        corner + notch * turn(90 * quarter + 90 - step * 45)
        for quarter, corner in enumerate(corners)
        for step in range(3)
    ]
    return Shape(points, frozenset(i for i in range(12) if i % 3 != 1))


def frame_edge(pen: Pen, edge: int) -> None:
    """One side of the page's gilt border, clockwise from the top."""
    corners = box(0, 0, WIDTH, HEIGHT).points
    length = abs(corners[(edge + 1) % 4] - corners[edge])
    with pen.at(corners[edge], 90 * edge):
        pen.gradient(box(0, -1, length, 7), 0, length, _LEAF * 2)
        pen.line(segment(6 + 6j, length - 6 + 6j), 1.8)


def boss(pen: Pen, at: Point) -> None:
    gild(pen, [disc(at + 6 * turn(90 * petal), 5.4) for petal in range(4)], 1)
    pen.flat(disc(at, 3.4), GULES, 1)


def column(pen: Pen) -> None:
    """Plain marble: anything striped reads as a third lance."""
    pen.fill(box(-12, 80, 24, 640), PLUM, 0.1)
    pen.part(box(-7, 0, 14, HEIGHT), ROSE, 1.2)
    pen.fill(box(-7, 0, 4, HEIGHT), PLUM, 0.2)
    pen.fill(box(1.5, 0, 2.5, HEIGHT), ARGENT, 0.6)
    for y in (170j, 480j):
        gild(pen, symmetric("0,-9 7,-9! 7,-4! 10,0 7,4! 7,9! 0,9").moved(y), 1.1)
    volute = outline("0,34! 8,32 12,18 22,14 24,22! 30,12 24,4! 0,4!").moved(56j)
    gild(pen, [volute, volute.flipped()])
    pen.part(symmetric("0,64! 8,78 7,88! 0,88"), GULES, 0.9)
    gild(pen, box(-10, 88, 20, 5), 1.1)
    gild(pen, symmetric("0,0 9,0! 9,6! 14,12 11,16! 19,20! 19,28! 0,28").moved(644j), 1.3)


def banner(pen: Pen, width: float, height: float = 36, colour: Colour = ARGENT) -> None:
    """A swallow-tailed ribbon, about its centre."""
    x, y = width / 2, height / 2
    tail = polygon(
        (complex(x - 14, 8 - y), complex(x + 24, 8 - y), x + 12 + 8j, complex(x + 24, y + 8),
         complex(x - 14, y + 8))
    )  # fmt: skip
    pen.part([tail, tail.flipped()], PARCHMENT, 1.3)
    edge = [
        complex(-x, -y),
        (-y - 3) * 1j,
        complex(x, -y),
        complex(x, y),
        (y - 3) * 1j,
        complex(-x, y),
    ]
    pen.part(Shape(edge, frozenset((0, 2, 3, 5))), colour, 1.4)


def scroll(pen: Pen, width: float, height: float) -> None:
    """Unrolled between two gilt-tipped rollers, from the middle of its top edge."""
    xs = [width * (i / 8 - 0.5) for i in range(9)]
    top = [complex(x, 2 * math.sin(x * 0.011)) for x in xs]
    sheet = Shape(top + [p + height * 1j for p in top[::-1]], frozenset((0, 8, 9, 17)))
    pen.fill(sheet.moved(5j), PLUM, 0.25)
    pen.part(sheet, ARGENT, 1.5)
    for end in (xs[0], xs[-1]):
        for depth in (20, 28, 38):
            pen.fill(box(end - depth * (end > 0), 2, depth, height - 4), _STAIN, 0.1)
        finial = symmetric("0,-17! 6,-10 3,-4! 9,-2! 9,2! 0,2")
        gild(pen, [finial.moved(end - 6j), finial.moved(complex(end, height + 6), 180)])
        pen.part(box(end - 14, -6, 28, height + 12), "#ecd9ac", 1.5)
        pen.fill(box(end - 14, -6, 8, height + 12), _STAIN, 0.5)
        pen.fill(box(end + 2, -6, 6, height + 12), ARGENT)


def vine(pen: Pen, start: Point, length: float, stem: Colour = FAR_INK) -> None:
    """Ivy that runs to the right, or for a negative length to the left."""
    with pen.at(start, stretch=math.copysign(1, length)):
        xs = range(0, int(abs(length)) + 1, 15)
        pen.line(curve(complex(x, 6 * math.sin(x * math.pi / 30)) for x in xs), 1.3, stem)
        for index, x in enumerate(xs[1::2]):
            way = -1 if index % 2 else 1
            pen.line(curve((complex(x - 8, 4 * way), x + 2, complex(x + 2, -5 * way))), 1, stem)
            leaf = outline("0,0! 1,-7! 5,-3 12,0! 5,3 1,7!")
            colour = (GOLD, GULES, VERT, "#4a76cc" if stem == GOLD else AZURE)[index % 4]
            pen.part(leaf.moved(complex(x + 2, -3 * way), -110 * way), colour, 0.6)


def diaper(pen: Pen, area: Shape, colour: Colour, opacity: float = 0.25, gap: int = 22) -> None:
    """A lattice within the area's bounds."""
    left, top, right, bottom = area.bounds
    for x in range(int(left - bottom + top), int(right), gap):
        first, last = max(0, left - x), min(bottom - top, right - x)
        down = segment(complex(x + first, top + first), complex(x + last, top + last))
        up = segment(complex(x + first, bottom - first), complex(x + last, bottom - last))
        pen.line([down, up], 0.8, colour, opacity)


def sunburst(pen: Pen, centre: Point, radius: float, colour: Colour = PAPER) -> None:
    pen.fill(star(centre, radius, radius * 0.45, 14), colour, 0.22)


def manicule(pen: Pen) -> None:
    """The pointing hand, with its fingertip at the origin."""
    hand = outline(
        "0,0 -3,-3.4 -22,-5! -27,-11 -36,-10 -42,-6! -42,10! "
        "-34,15 -22,15 -19,12! -16,8! -15,3.6! -3,3"
    )
    pen.part(hand, "#fbe9d0", 1.2, 3)
    pen.line([stroke("-15,3.6 -26,3.4"), stroke("-16,8 -26,8"), stroke("-19,12 -26,12")], 0.9)
    pen.part(outline("-43,-9! -60,-13! -60,17! -43,13!"), GULES, 1.2)
    gild(pen, box(-46, -10, 6, 24), 1)


def page_edge(pen: Pen) -> None:
    """A leaf rolling back, from the top of its fold. It lies over the page that is leaving.

    That page is not drawn again, so no shadow falls on it: one would darken with each frame.
    """
    for width in (7, 14, 22):
        pen.fill(box(0, 0, width, HEIGHT), PLUM, 0.17)
    back = Shape([*_LIP.points, *_FOOT.points[1:], -8j], frozenset((0, 4, 7, 8)))
    pen.part(back, VELLUM, 1.2)
    pen.gradient(back, -110, 0, _ROUNDING)
    lip = _LIP.traced(4)
    for start, end in pairwise(beside(lip[:-1], (20, 24))[::3]):
        with pen.at(start, bearing(end - start)):
            vine(pen, 0, abs(end - start))
    gild(pen, [ribbon(lip, (4, 4, 5)), ribbon(_FOOT.traced(3), (4, 1.5))], 1)
