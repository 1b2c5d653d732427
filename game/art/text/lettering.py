"""Headings, in our own broad-nib hand with red capitals."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby, pairwise
from typing import NamedTuple
from unicodedata import combining, normalize

from game.art.drawing.palette import GULES, INK, Colour
from game.art.drawing.pen import Pen, Plan
from game.art.drawing.shapes import Point, Shape, bounds_of, polygon, stroke
from game.art.text import typeset
from game.art.text.room import NARROWEST, READABLE, Layout, grown
from game.storage.content import alphabet

_NIB = 0.95 - 0.72j  # half of its edge, held at 38 degrees
_X_HEIGHT = 10
_TYPE_SIZE = 1.9  # Literata has an x as high at this many times the height
_SPACE = 4.6
_HAIRLINE, _EDGE = 0.35, 1.9
_HALO = 50  # small letters have a thicker edge, to stand off any ground with no help from colour
_ABOVE = 230  # Unicode's class of accents that stand over their letter
_DOTLESS_I = "\u0131"
_STOOP = 0.86  # of a tall letter under an accent, to keep both within a ribbon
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
    if not _can_spell(text):
        typeset.write(pen, at, _stand_in(text, height, colour), align=align, within=within)
        return
    zoom, natural = pen.zoom, width(text, 1)

    def paint(pen: Pen, high: float, squeeze: float) -> None:
        start = at - align * natural * high * squeeze - high * 1j
        with (
            pen.line_of(text, high * _TYPE_SIZE) as ink,
            ink.at(start, scale=high / _X_HEIGHT, stretch=squeeze),
        ):
            for edging in (edge, None) if edge else (None,):
                _spell(ink, text, colour, capitals, edging, max(_EDGE, _HALO / high))

    def layouts(growth: float) -> Iterator[Layout[Plan]]:
        high = height * grown(height * zoom * _TYPE_SIZE, growth)
        readable = min(high, READABLE / _TYPE_SIZE / zoom)
        squeeze = max(NARROWEST, min(1, within / (natural * readable)))
        high = min(high, within / (natural * squeeze))
        across, descends = natural * high * squeeze, not typeset.DESCENDERS.isdisjoint(text)
        left, foot = at.real - align * across, at.imag + high * (0.55 if descends else 0.1)
        bounds = left, at.imag - 1.5 * high, left + across, foot
        yield Layout([bounds], partial(paint, high=high, squeeze=squeeze))

    if text.strip():
        pen.say((height, align, within), layouts, (at.real, at.imag, at.real, at.imag))


def _spell(
    pen: Pen, text: str, colour: Colour, capitals: Colour | None, edge: Colour | None, thick: float
) -> None:
    x = 1.3
    for character in text:
        glyph = _glyph(character)
        ink = edge or (capitals if capitals and character.isupper() else colour)
        with pen.at(x):
            pen.flat(glyph.sweeps, ink, thick if edge else _HAIRLINE, ink)
        x += glyph.advance


def _can_spell(text: str) -> bool:
    return all(character == " " or _strokes(character) for character in text)


def _stand_in(text: str, height: float, colour: Colour) -> typeset.Run:
    return typeset.bold(text, height * 1.6, colour)


@cache
def _strokes(character: str) -> list[Shape]:
    """Those of the letter and then of its accent. None at all if the hand has no such letter."""
    parts = normalize("NFD", character)
    base, accents = parts[0], parts[1:]
    if combining(base) or len(accents) > 1 or not alphabet().keys() >= set(parts):
        return []
    above = [accent for accent in accents if combining(accent) == _ABOVE]
    strokes = [stroke(text) for text in alphabet()[_DOTLESS_I if base == "i" and above else base]]
    left, top, right, _ = bounds_of([point for shape in strokes for point in shape.points])
    at = complex((left + right) / 2, top if above else 0)
    strokes += [stroke(text).moved(at) for accent in accents for text in alphabet()[accent]]
    return [shape.warped(_stooped) for shape in strokes] if at.imag < 0 else strokes


def _stooped(point: Point) -> Point:
    return complex(point.real, _X_HEIGHT - _STOOP * (_X_HEIGHT - point.imag))


@cache
def _glyph(character: str) -> Glyph:
    if character == " ":
        return Glyph([], _SPACE)
    base = normalize("NFD", character)[0]
    reach = max(point.real for shape in _strokes(base) for point in shape.points)
    gap = 2 if base in _TAILED else 3.8 if base == "1" else 2.6
    traces = (shape.traced(4) for shape in _strokes(character))
    return Glyph([sweep for trace in traces for sweep in _sweeps(trace)], reach + gap)


def _sweeps(trace: list[Point]) -> list[Shape]:
    """The nib's track, cut wherever it crosses its own edge, so that no piece folds over."""
    sweeps = []
    for _, run in groupby(pairwise(trace), key=lambda step: ((step[1] - step[0]) / _NIB).imag > 0):
        steps = list(run)
        spine = [steps[0][0], *(end for _, end in steps)]
        sweeps.append(polygon([p + _NIB for p in spine] + [p - _NIB for p in spine[::-1]]))
    return sweeps
