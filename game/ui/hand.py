"""The pointing hand: where it perches to keep off other choices, and how it gets there."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import PLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, ribbon, turn
from game.art.drawing.tween import blend, ease, ease_out, share
from game.art.pages import ornament
from game.ui.panels import FOOT

_SIZE, _REACH, _BREADTH = 0.8, 50, 26
_STOOP, _NOTCH = 60, 15  # degrees: at a corner, and between the angles that are baked
_INSET = 11 + 9j
_GLIDE, _HOP = 170, 0.08  # of the distance flown
_TAP_EVERY, _WAG = 1300, 420


class Perch(NamedTuple):
    tip: Point
    angle: float


def perch_on(area: pygame.FRect, neighbours: Sequence[pygame.FRect]) -> Perch:
    """Beside it if there is room, and else over its corner, where the gaps between cards cross.

    Choices of one size are all pointed at alike, so that the hand runs level along a row.
    """
    alike = [each for each in neighbours if each.size == area.size]
    for sleeve in (_sleeve(each) for each in alike):
        if sleeve.left < 0 or sleeve.collidelist(neighbours) >= 0:
            if area.top < _REACH or _is_last_button(area):
                return Perch(complex(*area.bottomleft) + _INSET.conjugate(), -_STOOP)
            return Perch(complex(*area.topleft) + _INSET, _STOOP)
    return Perch(complex(area.left + 6, _sleeve(area).centery), 0)


def _is_last_button(area: pygame.FRect) -> bool:
    """There are often words close above it, and only the frame below."""
    return area.h < 2 * _REACH and _BREADTH < FOOT - area.bottom < 2 * _REACH - _BREADTH


def _sleeve(area: pygame.FRect) -> pygame.FRect:
    top = area.centery - 0.14 * area.h - _BREADTH / 2
    return pygame.FRect(area.left - _REACH, top, _REACH - 1, _BREADTH)


class Hand:
    def __init__(self, perch: Perch) -> None:
        self._from = self._to = perch
        self._moved_at, self._refused_at = -_GLIDE, -_WAG

    def fly(self, perch: Perch, time: int) -> None:
        """From wherever it is, even in the air."""
        self._from, self._to, self._moved_at = self.at(time), perch, time

    def wag(self, time: int) -> None:
        self._refused_at = time

    def at(self, time: int) -> Perch:
        since = time - self._moved_at
        flown = ease_out(since, 0, _GLIDE)
        tip, angle = blend(self._from, self._to, flown)
        hop = _HOP * abs((self._to.tip - self._from.tip).real) * 4 * flown * (1 - flown)
        # It draws back slowly, and taps.
        beat = since % _TAP_EVERY
        back = 7 * (ease(beat, 700, 1130) - ease(beat, 1130, 1210))
        refused = share(time - self._refused_at, 0, _WAG)
        aside = 9 * math.sin(2.5 * math.tau * refused) * (1 - refused)
        return Perch(tip - 1j * hop + complex(-back, aside) * turn(angle), angle)

    def draw(self, canvas: Canvas, time: int) -> None:
        tip, angle = self.at(time)
        canvas.draw(tip, hand, round(angle / _NOTCH) * _NOTCH)


def warm(canvas: Canvas) -> None:
    for angle in range(-_STOOP, _STOOP + 1, _NOTCH):
        canvas.sprite(hand, angle)


def hand(pen: Pen, angle: float) -> None:
    with pen.at(-1 + 3j, angle, _SIZE):
        pen.fill(ribbon((0, -20 + 3j, -40 + 2j, -61 + 2j), (3, 11, 13, 16)), PLUM, 0.3)
    with pen.at(0, angle, _SIZE):
        ornament.manicule(pen)
