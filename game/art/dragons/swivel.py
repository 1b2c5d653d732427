"""A part of a dragon, baked at every angle that it can take."""

from collections.abc import Iterable
from math import floor

import pygame

from game.art.canvas import Canvas, Cutout, Gauge, Picture
from game.art.parts import Joint
from game.art.press import Print
from game.art.shapes import Point

Placing = tuple[Print, Point]


def packed(surface: pygame.Surface, corner: Point) -> Print:
    """Run-length encoded, so that only the inked pixels are kept and blitted."""
    inked = surface.get_bounding_rect()
    trimmed = surface.subsurface(inked).copy()
    trimmed.set_alpha(255, pygame.RLEACCEL)
    pygame.Surface((1, 1)).blit(trimmed)  # SDL encodes it for its first blit
    return trimmed, round(corner.real) + inked.x, round(corner.imag) + inked.y


def stamp(canvas: Canvas, placings: Iterable[Placing], origin: Point = 0, facing: int = 1) -> None:
    """Draws them all in one call. Their places are mirrored about `origin` if `facing` is -1."""
    down = canvas.scale
    across, x, y = down * facing, origin.real * down + 0.5, origin.imag * down + 0.5
    blits = [
        (surface, (floor(x + at.real * across) + dx, floor(y + at.imag * down) + dy))
        for (surface, dx, dy), at in placings
    ]
    if canvas.surface:
        canvas.surface.fblits(blits)


class Swivel:
    """Unlike a `Part` it stops at the ends of its joint, so once warm it needs no cutout."""

    def __init__(self, gauge: Gauge, subject: Picture, joint: Joint) -> None:
        self._gauge, self._subject = gauge, subject
        self._step, self._least = joint.step, joint.least
        self._last = round((joint.most - joint.least) / joint.step)
        self._prints: list[Print | None] = [None] * (self._last + 1)
        self._cutout: Cutout | None = None

    def at(self, angle: float) -> Print:
        notch = floor((angle - self._least) / self._step + 0.5)
        notch = 0 if notch < 0 else self._last if notch > self._last else notch
        return self._prints[notch] or self._turned(notch)

    def warm(self) -> None:
        for notch in range(self._last + 1):
            self.at(self._least + notch * self._step)
        self._cutout = None

    def _turned(self, notch: int) -> Print:
        cutout = self._cutout = self._cutout or Cutout(self._gauge, self._subject.__call__)
        ((turned, x, y),) = cutout.turned(self._least + notch * self._step).pieces
        found = self._prints[notch] = packed(turned, complex(x, y))
        return found
