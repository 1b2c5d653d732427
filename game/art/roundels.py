"""Roundels, 28 units across, that tell how a list rides."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.arena.conditions import Footing
from game.art.palette import ARGENT, AZURE, GOLD, GULES, PAPER, PURPURE, VERT, Colour
from game.art.pen import Pen
from game.art.shapes import box, disc, outline, segment, star, stroke
from game.art.tokens import horseshoe

ROUNDEL = (-14, -14, 14, 14)  # left, top, right, bottom

_SKY = "#bfe0ea"
_EARTH = "#7a4a2c"


@contextmanager
def _roundel(pen: Pen, ground: Colour) -> Iterator[None]:
    with pen.inside(disc(0, 13), ground, 0):
        yield
    pen.line(disc(0, 13), 1.4)


def footing(pen: Pen, footing: Footing) -> None:
    with _roundel(pen, PAPER):
        match footing:
            case Footing.FIRM:
                pen.flat(box(-15, 5, 30, 12), VERT)
                with pen.at(-2.6j, scale=0.58):
                    horseshoe(pen, "#8f9ca8", 1.6)
            case Footing.ROUGH:
                pen.flat(box(-15, 5, 30, 12), "#c49a58")
                pen.flat(outline("-8,6! -6,-3! -1,-8! 4,-4! 6,6!"), "#8f9ca8")
                pen.flat(
                    [outline("2,8! 4,1! 9,0! 12,8!"), outline("-12,8! -9,2! -4,4! -3,8!")],
                    "#6a6676",
                )
            case Footing.SOFT:
                pen.flat(outline("-15,1! -8,-1 0,2 8,-1 15,1! 15,15! -15,15!"), _EARTH)
                pen.flat(disc(6.4j, 7.6, 2.6), "#7fb4d8", 0.8)
                splash = outline("0,2.4! -1.9,-2 0,-4 1.9,-2")
                pen.fill(
                    [splash.moved(complex(x, abs(x) / 3 - 5), 6 * x) for x in (-6, 0, 6)], _EARTH
                )


def wind(pen: Pen) -> None:
    gusts = ("-10,-3 1,-3 5,-6 2,-9 0,-7", "-11,1 6,1 10,-2 8,-4", "-8,5 2,5 5,7.4 2,9.6")
    with _roundel(pen, "#3f86b4"):
        pen.line([stroke(gust) for gust in gusts], 2, ARGENT)


def rain(pen: Pen) -> None:
    with _roundel(pen, AZURE):
        pen.line([segment(x + 4j, x - 2 + 9.4j) for x in (-4, 1, 6)], 1.9, _SKY)
        pen.part([disc(-5.6 - 2.4j, 3.8), disc(-4.6j, 5.4), disc(5.8 - 2.4j, 3.8)], ARGENT, 0.7)


def dusk(pen: Pen) -> None:
    with _roundel(pen, PURPURE):
        pen.fill(star(4j, 13, 6.4, 10), "#ee7a3a")
        pen.flat(disc(4j, 6.4), GOLD, 0.8)
        pen.flat(box(-15, 4.4, 30, 12), "#2c2848")


def course(pen: Pen, long: bool) -> None:
    """Arrows that part for a long course, and close in for a short one."""
    arrow = "11.4,0! 4.6,-6! 4.6,-2! 0,-2! 0,2! 4.6,2! 4.6,6!"
    if not long:
        arrow = "1.6,0! 7.6,-6! 7.6,-2! 13,-2! 13,2! 7.6,2! 7.6,6!"
    with _roundel(pen, VERT if long else GULES):
        pen.part([outline(arrow), outline(arrow).flipped()], ARGENT, 0.5)
