"""The illuminated bar in the footer: a panel for each pass, and a mark for each blow."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import HEIGHT, Canvas
from game.art.drawing.palette import ARGENT, AZURE, GLOW, GULES, INK, RUBRIC, mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, curve, disc, star, symmetric
from game.art.pages.ornament import gild
from game.art.passes.cues import Sign
from game.art.swordplay.sword import little_sword
from game.art.text.typeset import bold, write
from game.art.things import tokens
from game.rules.sides import Pair, Side
from game.ui.panels import FOOT

LEFT, LENGTH, LINE = 140, 1096, 695
_HALF = 7  # of its breadth
_NUMBERS_APART, _ROOMY = 46, 100
_GROUNDS = (AZURE, GULES)
_RIBBON = symmetric("0,-14! 8,-14! 8,8! 0,17!")


class Blow(Enum):
    MEETING = auto()
    WOUND = auto()
    BREAK = auto()  # or with a sword, a critical
    FALL = auto()


class Mark(NamedTuple):
    at: int
    blow: Blow
    side: Side | None  # who struck it


class Span(NamedTuple):
    start: int
    number: int | None  # None for a sword fight
    marks: tuple[Mark, ...]


class ScrubBar:
    """A place is from 0 to `length`."""

    def __init__(self, spans: tuple[Span, ...], length: int, signs: Pair[Sign]) -> None:
        self._spans, self._length, self._signs = spans, length, signs

    def x_of(self, place: float) -> float:
        return LEFT + LENGTH * place / self._length

    def place_at(self, x: float) -> float:
        return self._length * (x - LEFT) / LENGTH

    def covers(self, point: Point | None) -> bool:
        return point is not None and point.imag >= FOOT and point.real >= LEFT - 16

    def draw(self, canvas: Canvas, place: float, held: bool) -> None:
        """What has been played is painted in full, and what is to come is only washed in."""
        x, at = self.x_of(place), complex(LEFT, LINE)
        canvas.draw(at, _bar, self._spans, self._length, self._signs, False)
        with canvas.clipped(pygame.FRect(0, 0, x, HEIGHT)):
            canvas.draw(at, _bar, self._spans, self._length, self._signs, True)
        canvas.draw(complex(x, LINE), _marker, held)

    def warm(self, canvas: Canvas) -> None:
        for held in (False, True):
            self.draw(canvas, 0, held)


def _bar(pen: Pen, spans: tuple[Span, ...], length: int, signs: Pair[Sign], played: bool) -> None:
    scale = LENGTH / length
    gild(pen, box(-4, -_HALF - 2.5, LENGTH + 8, 2 * _HALF + 5), 0.9)
    edges = [*(span.start * scale for span in spans), LENGTH]
    for index, (left, right) in enumerate(pairwise(edges)):
        ground = _GROUNDS[index % 2]
        _panel(pen, left, right, ground if played else mix(ground, "#ffffff", 0.66))
    gild(pen, star(LENGTH + 6, 14, 7.5, 8), 1)
    numbered = -_NUMBERS_APART - 1.0
    for span, (left, right) in zip(spans, pairwise(edges), strict=True):
        paired, cramped = span.number is not None, right - left < _ROOMY
        for mark in span.marks:
            with pen.at(mark.at * scale, scale=0.7 if cramped else 1):
                if not (cramped and paired and mark.blow is Blow.BREAK):
                    _mark(pen, mark, signs, paired)
        if left - numbered > _NUMBERS_APART or span.number is None:
            numbered = left
            _boss(pen, left, span.number)


def _panel(pen: Pen, left: float, right: float, ground: str) -> None:
    """With a tendril traced along it in white."""
    waves = max(1, round((right - left) / 13))
    crests = [
        complex(left + (right - left) * (wave + 0.5) / waves, 3.2 * (-1) ** wave)
        for wave in range(waves)
    ]
    pen.flat(box(left, -_HALF, right - left, 2 * _HALF), ground, 0.7)
    pen.line(curve([left, *crests, right]), 1, tint(ground, 0.85))
    pen.fill([disc(crest.conjugate(), 1.5) for crest in crests], tint(ground, 0.85))


def _boss(pen: Pen, x: float, number: int | None) -> None:
    gild(pen, disc(x, 14.5), 1)
    pen.flat(disc(x, 11.6), ARGENT, 0.5)
    if number is None:
        with pen.at(x, scale=0.95):
            little_sword(pen, RUBRIC)
    else:
        write(pen, x + 6j, bold(str(number), 17, RUBRIC), align=0.5, within=22)


def _mark(pen: Pen, mark: Mark, signs: Pair[Sign], paired: bool) -> None:
    """Each knight's is of their own shape and colour, and in a pass on their own side."""
    if mark.side is None:
        gild(pen, star(0, 13, 6, 8), 1)
        return
    sign = signs[mark.side]
    with pen.at(paired * 20 * (2 * mark.side - 1)):
        if mark.blow is Blow.WOUND:
            pen.flat(sign.shape(7), ARGENT, 0.9)
            pen.fill(sign.shape(5), sign.colour)
            return
        if mark.blow is Blow.FALL:
            pen.part(star(0, 17, 12, 12), GLOW, 0.9)
        if paired:
            with pen.at(scale=0.9):
                tokens.broken_lance(pen, sign.colour)
        else:
            pen.flat(star(0, 13, 7, 8), sign.colour, 1)


def _marker(pen: Pen, held: bool) -> None:
    """A book's ribbon, with a gilt clasp."""
    with pen.at(scale=1.1 if held else 1):
        pen.fill(_RIBBON.moved(2 + 2j), INK, 0.25)
        pen.part(_RIBBON, GLOW if held else ARGENT, 1.1)
        pen.fill(_RIBBON.moved(1j, scale=0.58), RUBRIC)
        gild(pen, box(-11, -18, 22, 6), 1)
