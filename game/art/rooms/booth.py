"""The market's booth: an awning, pigeonholes for the wares, and a counter."""

from game.art.drawing.palette import ARGENT, AZURE, GULES, PLUM, VERT, WOOD, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, star, symmetric
from game.art.miniatures import chattels
from game.art.rooms.fabric import OAK, awning, timber

DARK = shade(WOOD, 0.62)  # within a pigeonhole

_EAVES = 34
_JAR = symmetric("0,-58! 13,-58! 10,-48! 24,-30 16,0! 0,0")


def booth(pen: Pen, size: complex, counter: float) -> None:
    """From its top left. `counter` is how far down that stands."""
    width, height = size.real, size.imag
    pen.fill(box(0, 0, width, counter), shade(OAK, 0.55))  # or gilt would be lost against it
    for x in (0, width - 16):
        timber(pen, x, 0, 16, counter)
    pen.fill(box(0, counter, width, height - counter), shade(VERT))
    timber(pen, 0, counter - 4, width, 14)
    with pen.clip(box(0, 0, width, 2 * _EAVES)):
        awning(pen, width, _EAVES)


def clutter(pen: Pen, number: int) -> None:
    """What stands in a pigeonhole with nothing for sale. From its floor."""
    if number % 2:
        with pen.at(scale=2):
            chattels.basket(pen)
        return
    for at, size, glaze in ((-22, 1.2, AZURE), (24, 0.85, GULES)):
        with pen.at(at, scale=size), pen.inside(_JAR, tint(glaze, 0.2), 1.2, 6):
            pen.fill(box(-30, -37, 60, 14), ARGENT)
            pen.fill([star(x - 30j, 5, 2, 4) for x in (-14, 0, 14)], PLUM, 0.6)
