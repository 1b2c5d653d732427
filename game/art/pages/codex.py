"""A great book lying open, and a leaf of it being turned."""

import pygame

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import (
    ARGENT,
    FAR_INK,
    GOLD,
    GULES,
    PAPER,
    PARCHMENT,
    PLUM,
    VELLUM,
    Colour,
    mix,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, polygon, segment, symmetric
from game.art.drawing.tween import ease
from game.art.pages import ornament

SPREAD = pygame.FRect(36, 24, 1032, 624)  # both leaves
SPINE = SPREAD.centerx
VERSO = pygame.FRect(SPREAD.left + 32, SPREAD.top + 22, 448, 566)  # what may be written on
RECTO = VERSO.move(SPINE + 36 - VERSO.left, 0)

_BOARDS = SPREAD.inflate(50, 32).move(0, 3)
_HIDE = "#7d2230"
_STAIN = "#b08a52"
_GUTTER, _CURL, _SHADOW = 44, 70, 56


def open_book(pen: Pen) -> None:
    """In its place on the page, with both leaves blank."""
    _boards(pen)
    left, top, width, height = SPREAD
    for under in (4, 3, 2, 1):
        leaves = box(left - 3 * under, top + under, width + 6 * under, height + 1.2 * under)
        pen.flat(leaves, mix(VELLUM, PARCHMENT, under / 4), 0.7, FAR_INK)
    pen.flat(box(left, top, width, height), PAPER, 1, FAR_INK)
    for way in (-1, 1):
        _fade(pen, SPINE, way * _GUTTER, _STAIN, 0.5)
        _fade(pen, SPINE + way * width / 2, -way * 22, _STAIN, 0.16)
        ornament.vine(pen, complex(SPINE + way * 290, SPREAD.bottom - 18), way * 150)
        ornament.vine(pen, complex(SPINE + way * 226, SPREAD.bottom - 18), -way * 150)
    pen.line(segment(complex(SPINE, top), complex(SPINE, top + height)), 1.2, FAR_INK)
    for end in (top - 3, SPREAD.bottom + 6):
        with pen.inside(disc(complex(SPINE, end), 20, 4.5), GOLD, 0.8):
            pen.fill([box(SPINE + x, end - 6, 3, 12) for x in range(-19, 20, 6)], GULES)


def closed_book(pen: Pen) -> None:
    """About 100 across, for a button."""
    with pen.at(angle=-8):
        pen.part(box(-30, -38, 68, 84), shade(_HIDE), 1.4)
        pen.flat(box(-30, -38, 64, 80), PAPER, 0.8)
        pen.part(box(-36, -44, 66, 82), GULES, 1.4, 5)
        pen.line(box(-25, -36, 47, 66), 2, GOLD)
        ornament.gild(pen, [box(22, y, 17, 8) for y in (-26, 14)], 1)
        with pen.at(-1 - 3j, scale=1.5):
            ornament.boss(pen, 0)


def dog_ear(pen: Pen, way: int) -> None:
    """A turned-up corner, from the leaf's own, with an arrow that points this way."""
    with pen.at(scale=0.74, stretch=way):
        pen.flat(polygon((0, -52, -52j)), VELLUM, 0.8, FAR_INK)
        flap = outline("-52,0! -43,-20 -46,-46! -20,-43 0,-52!")
        pen.fill(flap.moved(-2 - 1j), PLUM, 0.2)
        pen.part(flap, ARGENT, 0.9, 6)
        pen.part(symmetric("0,-10! 8,0! 3,0! 3,8! 0,8!").moved(-15 - 14j, 90), GULES, 0.8)


def warm(canvas: Canvas) -> None:
    for way in (-1, 1):
        canvas.sprite(_curl, way)
        canvas.sprite(_edge, way)


def turn_leaf(canvas: Canvas, old: pygame.Surface, way: int, share: float) -> None:
    """Lays the `old` spread over the new one on the canvas, with its leaf this far turned.

    The leaf is rolled over flat, so that it needs only copying. `way` is 1 to go on, -1 to go back.
    """
    if not (page := canvas.surface):
        return
    area, rolled = canvas.pixels(SPREAD), ease(share, 0, 1) * SPREAD.width / 2
    if not share:  # as it waits for the new one, on a traced page
        page.fblits([(old, area.topleft)])
        return
    flap = round(rolled * canvas.scale)
    flat = max(0, area.width - 2 * flap)

    def strip(start: int, width: int) -> pygame.Rect:
        """Counted from the edge where the leaf comes to rest."""
        left = area.left + start if way > 0 else area.right - start - width
        return pygame.Rect(left, area.top, width, area.height)

    page.subsurface(strip(0, flat + flap)).scroll(way * flat)
    page.blit(old, strip(0, flat), strip(0, flat).move(-area.left, -area.top))
    if flap:
        crease, lifted = SPINE + way * (SPREAD.width / 2 - rolled), 4 * share * (1 - share)
        with canvas.clipped(SPREAD):
            canvas.fade(canvas.sprite(_curl, way), crease, 1.6 * lifted)
            canvas.fade(canvas.sprite(_edge, way), crease - way * rolled, 3 * lifted)


def _boards(pen: Pen) -> None:
    pen.part(box(*_BOARDS), _HIDE, 1.6)
    pen.fill(box(SPINE - 34, _BOARDS.top, 68, _BOARDS.height), shade(_HIDE))
    pen.line(box(*_BOARDS.inflate(-9, -9)), 1, GOLD, 0.8)
    guard = outline("-2,-2! 46,-2! 38,8 26,10! 18,18 10,26! 8,38 -2,46!")
    for quarter, corner in enumerate(box(*_BOARDS).points):
        ornament.gild(pen, guard.moved(corner, 90 * quarter), 1)


def _fade(pen: Pen, x: float, reach: float, colour: Colour, opacity: float) -> None:
    """A tint down the whole leaf, which dies away over `reach` from `x`."""
    steps = 12
    for step in range(1, steps + 1):
        band = box(x, SPREAD.top, reach * (step / steps) ** 1.6, SPREAD.height)
        pen.fill(band, colour, opacity / steps)


def _curl(pen: Pen, way: int) -> None:
    _fade(pen, 0, way * _SHADOW, PLUM, 0.6)
    _fade(pen, 0, -way * _CURL, _STAIN, 0.9)
    pen.line(segment(SPREAD.top * 1j, SPREAD.bottom * 1j), 1.2, FAR_INK)


def _edge(pen: Pen, way: int) -> None:
    _fade(pen, 0, -way * 18, PLUM, 0.36)
    pen.line(segment(SPREAD.top * 1j, SPREAD.bottom * 1j), 1, FAR_INK)
