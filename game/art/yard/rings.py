"""Rings, and the gallows that they hang from."""

from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, INK, WOOD, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, curve, disc, outline, ribbon, streamer, symmetric, turn
from game.art.pages.ornament import gild
from game.art.things.jewels import burnish, glint
from game.art.yard.quintain import IRON, OAK, timber

BEAM = -226j  # from where a knight's hip would be
RIM = 5  # half of a ring's thickness
_NARROWED = 0.56  # a ring faces the lance, so the eye sees it aslant
_POST = 150


def gallows(pen: Pen) -> None:
    """About where a knight's hip would be. A ring hangs straight above that, or below."""
    pen.fill(disc(_POST + 216j, 84, 8), "#7a4a30", 0.24)
    for foot in (-54, 54):
        timber(pen, _POST + 140j, _POST + foot + 210j, 6, shade(WOOD, 0.15))
    timber(pen, _POST + BEAM + 78j, 70 + BEAM, 6, shade(WOOD, 0.15))
    with pen.inside(box(_POST - 10, BEAM.imag - 22, 20, 456), ARGENT, 1.6, 4):
        band = outline("-12,0! 12,-16! 12,4! -12,20!")
        pen.fill([band.moved(complex(_POST, y)) for y in range(-240, 220, 42)], AZURE)
    timber(pen, _POST - 70 + 210j, _POST + 70 + 210j, 7, WOOD)
    timber(pen, BEAM - 26, BEAM + _POST + 30, 8, OAK)
    pen.flat([disc(BEAM + x, 2.6) for x in (76, _POST)], IRON, 0.7)
    burnish(pen, box(-5, BEAM.imag - 10, 10, 22), IRON, 1)
    gild(pen, symmetric("0,-30! 9,-16 4,-6! 14,-4! 14,2! 0,2").moved(_POST + BEAM - 24j))


def ring_half(pen: Pen, radius: float, near: bool) -> None:
    """In two halves, so that a lance can lie between them."""
    reach = radius + RIM
    angles = range(80, 281, 20) if near else range(-100, 101, 20)
    arc = [complex(_NARROWED * p.real, p.imag) for p in (reach * turn(angle) for angle in angles)]
    pen.line(curve(arc[1:-1] if near else arc), 2 * RIM + 2.6, INK)
    pen.line(curve(arc), 2 * RIM - 0.6, GOLD if near else shade(GOLD))
    pen.line(
        curve(point + 0.8 - 0.8j for point in arc[1:-1]), 2.4, tint(GOLD, 0.8 if near else 0.3)
    )
    if near:
        glint(pen, arc[-4] - 1, 7)


def bow(pen: Pen, phase: float) -> None:
    """The ribbons at the top of a ring."""
    for angle, length, lag in ((24, 54, 0), (48, 42, 0.3)):
        tail = streamer(0, angle, length, phase + lag, 7)
        pen.flat(ribbon(tail, (2, 3.6, 4.2, 3)), GULES, 1)
    loop = outline("0,0! 9,-10 16,-6 13,3")
    pen.part([loop, loop.flipped(), disc(0, 3.6)], GULES, 1)


def ring(pen: Pen, radius: float) -> None:
    ring_half(pen, radius, near=False)
    ring_half(pen, radius, near=True)
