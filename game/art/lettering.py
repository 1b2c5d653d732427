"""Headings, in our own broad-nib hand with red capitals."""

from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from game.art import typeset
from game.art.palette import GULES, INK, Colour
from game.art.pen import Pen
from game.art.shapes import Point, Shape, polygon, stroke
from game.storage.content import alphabet

_NIB = 0.95 - 0.72j  # half of its edge, held at 38 degrees
_X_HEIGHT = 10
_SPACE = 4.6
_HAIRLINE = 0.35
_TAILED = "ailmnurtf"  # these end in a flick that the next letter may stand over


class Glyph(NamedTuple):
    sweeps: list[Shape]
    advance: float


def width(text: str, height: float) -> float:
    if not _can_spell(text):
        return typeset.measure(_stand_in(text, height, INK))
    return sum(_glyph(letter).advance for letter in text) * height / _X_HEIGHT


def letter(
    pen: Pen,
    at: Point,
    text: str,
    height: float,
    colour: Colour = INK,
    capitals: Colour | None = GULES,
    align: float = 0.5,
    within: float = 2000,
    edge: Colour | None = None,
) -> None:
    """`at` is on the baseline, and `height` is that of an x."""
    height *= min(1, within / (width(text, height) or 1))
    if not _can_spell(text):
        typeset.write(pen, at, _stand_in(text, height, colour), align=align)
        return
    with pen.at(at - align * width(text, height) - height * 1j, scale=height / _X_HEIGHT):
        for edging in (True, False) if edge else (False,):
            x = 1.3
            for character in text:
                glyph = _glyph(character)
                ink = capitals if capitals and character.isupper() else colour
                with pen.at(x):
                    if edge and edging:
                        pen.flat(glyph.sweeps, edge, 1.9, edge)
                    else:
                        pen.flat(glyph.sweeps, ink, _HAIRLINE, ink)
                x += glyph.advance


def _can_spell(text: str) -> bool:
    return set(text) - {" "} <= alphabet().keys()


def _stand_in(text: str, height: float, colour: Colour) -> typeset.Run:
    return typeset.bold(text, height * 1.6, colour)


@cache
def _glyph(character: str) -> Glyph:
    if character == " ":
        return Glyph([], _SPACE)
    strokes = [stroke(text) for text in alphabet()[character]]
    reach = max(point.real for shape in strokes for point in shape.points)
    gap = 2 if character in _TAILED else 3.8 if character == "1" else 2.6
    return Glyph([sweep for shape in strokes for sweep in _sweeps(shape.traced(4))], reach + gap)


def _sweeps(trace: list[Point]) -> list[Shape]:
    """The nib's track, cut wherever it crosses its own edge, so that no piece folds over."""
    sweeps = []
    for _, run in groupby(pairwise(trace), key=lambda step: ((step[1] - step[0]) / _NIB).imag > 0):
        steps = list(run)
        spine = [steps[0][0], *(end for _, end in steps)]
        sweeps.append(polygon([p + _NIB for p in spine] + [p - _NIB for p in spine[::-1]]))
    return sweeps
