"""The tree of shields: a bracket, trained like a pear on a wall. It is drawn about its fork."""

import random
from collections.abc import Sequence

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    INK,
    PAPER,
    VERT,
    WOOD,
    mix,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    bearing,
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    star,
    stroke,
)
from game.art.pages import drolleries

Bough = tuple[Point, Point, float]  # its tip, its fork, and half its girth

_LEAF = outline("0,0! 7,-6 16,-4 23,0! 16,4 7,6")
_GREENS = [mix(VERT, PAPER, pale) for pale in (0.2, 0.42)] + ["#a9c070"]
_CANOPY = "#cfdfae"
_TRUNK = outline(
    "-13,-6! 13,-6! 12,90 15,200 24,268 62,296! 26,292! 14,304! 0,294! -20,304! -28,291! -64,296! "
    "-25,266 -17,190 -15,90"
)
_MOUND = outline("-250,324! -150,296 0,278 150,296 250,324!")
_BIRD = outline("-26,-6! -10,-8 0,-18 9,-18! 16,-14! 9,-11! 6,-2 -6,2 -24,0!")


def shield_tree(pen: Pen, size: complex, boughs: Sequence[Bough]) -> None:
    luck, (x, y) = random.Random(len(boughs)), (size.real / 2 - 5, size.imag / 2 - 5)
    pen.gradient(box(-x, -y, 2 * x, 2 * y), -y * 1j, 120j, ("#c9dfe0", PAPER))
    pen.fill(star(-96j, 230, 70, 24), GOLD, 0.16)
    _meadow(pen, luck)
    spines = [(_spine(tip, fork), girth) for tip, fork, girth in boughs]
    for spine, girth in spines:
        clumps = [disc(at + luck.uniform(-7, 7) * 1j, 13 + 3.4 * girth) for at in spine[2::2]]
        pen.fill(clumps, _CANOPY)
    for spine, girth in spines:
        _leaves(pen, spine[2:-1], 0.62 + girth / 8, luck)
    wood = [ribbon(spine, (girth, 1.3 * girth)) for spine, girth in spines]
    pen.part([*wood, _TRUNK], WOOD, 0.8)
    for spine, girth in spines:
        pen.quill(curve(p - 0.4j * girth for p in spine[::2]), 0.6 * girth, tint(WOOD, 0.35))
    pen.quill(stroke("-9,10 -10,110 -12,200 -24,282"), 11, shade(WOOD))
    for grain in ("3,30 5,80 2,130", "7,150 8,210 18,274", "-2,170 -3,230 -6,280"):
        pen.quill(stroke(grain), 1.4, INK, 0.6)
    for way, colour in ((-1, GULES), (1, AZURE)):
        with pen.at(way * 10 + (118 + 16 * way) * 1j, stretch=way):
            _perch(pen, colour, luck)


def _spine(tip: Point, fork: Point) -> list[Point]:
    across, down = (fork - tip).real, (fork - tip).imag * 1j
    bends = (tip + 0.42 * across + 0.08 * down, tip + 0.76 * across + 0.62 * down)
    return curve((tip, *bends, fork)).traced(2 + round(abs(fork - tip) / 70))


def _leaves(pen: Pen, spine: Sequence[Point], size: float, luck: random.Random) -> None:
    for index in range(1, len(spine)):
        along = bearing(spine[index - 1] - spine[index])
        for way in (-1, 1):
            leaf = _LEAF.moved(spine[index], along + way * luck.uniform(40, 75), size)
            pen.flat(leaf, luck.choice(_GREENS), 0.7, shade(VERT))


def _perch(pen: Pen, colour: str, luck: random.Random) -> None:
    twig = stroke("0,0 26,-12 58,-10").traced(2)
    _leaves(pen, [*twig[::-2]], 0.8, luck)
    pen.part(ribbon(twig, (3, 1.2)), WOOD, 0.8)
    with pen.at(36 - 17j):
        pen.part(_BIRD, colour, 0.8)
        pen.flat(
            [outline("-16,-5! -4,-10 2,-6 -4,-2"), polygon((9 - 17j, 17 - 14j, 9 - 12j))], GOLD, 0.7
        )
        pen.fill(disc(4.5 - 14.5j, 1.3), ARGENT)


def _meadow(pen: Pen, luck: random.Random) -> None:
    pen.flat(_MOUND, "#9cc078", 1.2, shade(VERT))
    for index, x in enumerate(range(-190, 200, 19)):
        at = complex(x, luck.uniform(292 + abs(x) / 8, 318))
        pen.line(stroke("-4,-7! 0,2! 1,-9!").moved(at), 1, VERT)
        pen.fill(star(at - 9j, 4, 2.2), (ARGENT, GULES, GOLD)[index % 3])
    with pen.at(128 + 296j, 8, 0.5):
        drolleries.snail(pen)
