"""The candle that a book is read by."""

import math

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, GLOW, GOLD, GULES, PLUM, SABLE, VELLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, outline, segment, stroke, symmetric
from game.art.pages.ornament import gild

TALL = 110  # of wax, when it is new
_SOCKET = -62j
_FLICKERS, _FLICKER = 12, 110  # frames, and milliseconds to each


def candlestick(pen: Pen, wax: int = TALL) -> None:
    """With an inkhorn beside it, from the table under it."""
    pen.fill(disc(8 + 2j, 70, 8), PLUM, 0.5)
    with pen.at(_SOCKET):
        pen.part(box(-11, -wax, 22, wax), VELLUM, 1.1, 5)
        drip = outline("-12,0! 12,0! 13,10 10,15 7,8 3,20 -1,9 -7,6 -11,12 -13,7")
        pen.part(drip.moved(-wax * 1j), ARGENT, 0.8)
        pen.line(segment(-wax * 1j, 1 - (wax + 8) * 1j), 1.8)
    stem = "0,-64! 24,-64! 18,-56 6,-52! 6,-42 12,-36 6,-30! 8,-16 30,-6! 32,0! 0,0!"
    gild(pen, symmetric(stem), 1.3)
    with pen.at(52):
        pen.part(outline("-2,-22! -8,-60 4,-96 22,-112! 20,-80 10,-52"), ARGENT, 1)
        pen.line(stroke("-2,-20 4,-64 20,-106"), 0.9)
        pen.part(symmetric("0,-28! 10,-28! 9,-21! 17,-10 14,0! 0,0!"), SABLE, 1.2)
        gild(pen, box(-11, -30, 22, 5), 0.8)


def draw_flame(canvas: Canvas, at: Point, time: int, wax: int = TALL) -> None:
    """`at` is where the candlestick stands."""
    canvas.draw(at + _SOCKET - (wax + 4) * 1j, _flame, time // _FLICKER % _FLICKERS)


def warm(canvas: Canvas) -> None:
    for frame in range(_FLICKERS):
        canvas.sprite(_flame, frame)


def _flame(pen: Pen, frame: int) -> None:
    phase = math.tau * frame / _FLICKERS
    lean, reach = 3 * math.sin(phase) + 1.5 * math.sin(3 * phase), 1 + 0.08 * math.sin(2 * phase)
    for radius in (40, 31, 22):
        pen.fill(disc(-16j, radius * reach), GLOW, 0.09)
    tongue = symmetric("0,-36! 5,-22 8,-9 0,1").warped(
        lambda p: complex(p.real + lean * (p.imag / 36) ** 2, p.imag * reach)
    )
    pen.flat(tongue, GOLD, 1, GULES)
    pen.fill(tongue.moved(-2j, scale=0.55), ARGENT)
