"""What tells one hide from another: its scales, the ridge of its back, and the end of its tail.

Each is painted as on a dragon that faces +x. A scale is about 20 across, and a ridge 30 tall.
"""

from collections.abc import Callable

from game.art.dragons.colouring import Colouring
from game.art.drawing.palette import ARGENT, INK, Colour, mix, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, curve, disc, outline, ribbon, stroke, turn

Ornament = Callable[[Pen, Colouring], None]

_LEAF = outline("0,0! -12,-12 -30,-14 -56,0! -30,12 -12,10")


def scallop(pen: Pen, colours: Colouring) -> None:
    pen.fill(outline("2,-10! -8,-7 -13,0! -8,7 2,10! -5,5 -8,0 -5,-5"), shade(colours.back), 0.6)
    pen.fill(outline("3,-6! -3,-4 -5,0! 0,-2"), tint(colours.hide, 0.6), 0.6)


def plate(pen: Pen, colours: Colouring) -> None:
    pen.line(stroke("4,-10! -8,-9! -12,0! -8,9! 4,10!"), 1.7, mix(colours.back, INK, 0.5), 0.8)
    pen.fill(outline("5,-7! -6,-6! -8,-1! 3,-3!"), tint(colours.hide, 0.6), 0.5)


def lozenge(pen: Pen, colours: Colouring) -> None:
    pen.line(stroke("2,-10! -11,0! 2,10!"), 1.5, shade(colours.back), 0.6)
    pen.fill(outline("5,0! 0,-3! -5,0! 0,3!"), colours.belly, 0.6)


def down(pen: Pen, colours: Colouring) -> None:
    quill = mix(colours.back, "#a8622a", 0.5)
    pen.fill(outline("6,-9! -8,-7 -17,0! -8,7 6,9! -7,5 -13,0! -7,-5"), quill, 0.7)


def bolt(pen: Pen, colours: Colouring) -> None:
    pen.fill(outline("6,-8! -6,-4! -15,0! -6,4! 6,8! -7,0!"), tint(colours.hide, 0.55), 0.5)


def thorn(pen: Pen, colours: Colouring) -> None:
    pen.part(outline("13,6! 7,-12 -4,-24 -20,-31! -12,-14 -13,6!"), colours.ridge, 1.3)
    pen.fill(outline("0,6! -4,-14 -19,-30! -12,-14 -13,6!"), colours.flush)


def crag(pen: Pen, colours: Colouring) -> None:
    pen.part(outline("15,8! 11,-12! -4,-27! -14,-10! -15,8!"), colours.ridge, 1.3)
    pen.fill(outline("1,8! -4,-27! -14,-10! -15,8!"), shade(colours.ridge, 0.4))


def leaf(pen: Pen, colours: Colouring) -> None:
    with pen.at(5 + 6j, 58, 0.8):
        _leaf(pen, colours.ridge, 1.6)


def hackle(pen: Pen, colours: Colouring) -> None:
    pen.part(outline("10,6! 0,-12 -16,-21 -38,-22! -22,-8 -10,6!"), colours.ridge, 1.2)
    pen.quill(stroke("0,2 -12,-11 -30,-19"), 2.4, tint(colours.ridge, 0.6))


def fin(pen: Pen, colours: Colouring) -> None:
    pen.part(outline("20,6! 0,-20 -34,-40! -22,-20 -28,-12! -20,-4 -22,6!"), colours.ridge, 1.2)
    pen.fill(outline("8,6! -8,-16 -30,-36! -22,-20 -28,-12! -20,-4 -22,6!"), shade(colours.ridge))
    pen.quill(stroke("17,4 -1,-19 -31,-38"), 3, ARGENT)


def spade(pen: Pen, colours: Colouring) -> None:
    blade = outline("6,0! -6,-8 10,-36! -26,-28 -54,-10 -88,0! -54,10 -26,28 10,36! -6,8")
    with pen.inside(blade, colours.ridge, 1.7):
        pen.fill(outline("20,0! -90,0! -20,50! 20,50!"), colours.flush)
        pen.fill(blade.moved(-10, scale=0.52), colours.hide)
    pen.quill(stroke("4,0 -30,0 -76,0"), 2)


def mace(pen: Pen, colours: Colouring) -> None:
    spike = outline("22,-11! 58,0! 22,11!")
    for angle in (62, 118, 180, 242, 298):
        pen.part(spike.moved(-24, angle), colours.horn, 1.5, 4)
    with pen.inside(disc(-24, 34, 30), colours.hide, 1.8, 9):
        for angle in range(30, 390, 60):
            pen.line(curve((-24 + 13 * turn(angle), -24 + 40 * turn(angle))), 1.4, opacity=0.6)
    pen.part(disc(-24, 12), colours.horn, 1.3, 5)


def sprig(pen: Pen, colours: Colouring) -> None:
    for angle, size in ((74, 0.9), (-74, 0.9), (38, 1.2), (-38, 1.2), (0, 1.55)):
        with pen.at(0, angle, size):
            _leaf(pen, colours.trim if abs(angle) != 38 else colours.web, 1.5 / size)
    pen.part([disc(9 * turn(angle) - 6, 5.5) for angle in (60, 180, 300)], colours.eye, 1.1)


def train(pen: Pen, colours: Colouring) -> None:
    for path in (
        "6,0 -40,-22 -92,-52 -146,-56",
        "6,0 -40,20 -92,50 -146,58",
        "6,0 -60,-6 -134,5 -204,0",
    ):
        spine = stroke(path).traced(3)
        pen.part(ribbon(spine, (4, 6, 8, 12, 18, 16, 0)), colours.ridge, 1.5, 5)
        pen.quill(curve(spine[:-2]), 2.4, ARGENT)
        for radius, colour in ((11, colours.trim), (6, colours.web)):
            pen.flat(disc(spine[-3] - 5, radius * 1.25, radius), colour, 1)


def fork(pen: Pen, colours: Colouring) -> None:
    fluke = outline(
        "26,0! -10,-26 -50,-48 -108,-60! -62,-32! -74,-24! -40,-10! -52,0! -40,10! -66,22! -56,28! "
        "-90,50! -44,42 -8,24"
    )
    with pen.inside(fluke, colours.web, 1.6):
        pen.fill(fluke.moved(10, scale=0.6), colours.flush)
    for path in ("24,0 -10,-25 -50,-47 -106,-59", "24,0 -8,23 -44,41 -88,49"):
        pen.part(ribbon(stroke(path).traced(2), (4, 3.4, 0.4)), colours.ridge, 1.1)


def _leaf(pen: Pen, colour: Colour, ink: float) -> None:
    pen.part(_LEAF, colour, ink)
    pen.fill(Shape([0, *_LEAF.points[3:]], frozenset((0, 1))), shade(colour))
    pen.quill(stroke("0,0 -24,-1 -50,0"), 2.2, tint(colour, 0.6))
