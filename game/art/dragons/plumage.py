"""A pair of wings, baked in the poises that it takes most, and shown in whichever is nearest."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.art.dragons import wings
from game.art.dragons.breeds import Build
from game.art.dragons.colouring import Colouring
from game.art.dragons.motion import STEEPEST_DIVE, Poise, spreads
from game.art.dragons.wings import Frame
from game.art.drawing.canvas import Gauge
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.drawing.sprite import Sprite

BEAT_FRAMES = 24

_FAR_SHOULDER = 8 - 6j  # from the near one
_TUCKS, _BANKS = 6, 3
_MID_BEAT = range(3, BEAT_FRAMES)  # too far from a glide to be taken up from one
_POISES = (
    *(Poise(frame / BEAT_FRAMES, 1) for frame in range(BEAT_FRAMES)),
    *(Poise(pitch=STEEPEST_DIVE * n / _TUCKS, tuck=n / _TUCKS) for n in range(_TUCKS + 1)),
    *(Poise(bank=step / _BANKS) for step in range(1, _BANKS + 1)),
    Poise(flinch=0.8),
)
_TOP, _GLIDE, _FLINCH = 0, BEAT_FRAMES, len(_POISES) - 1


class Wings(NamedTuple):
    """From the near shoulder."""

    far: Sprite
    near: Sprite
    tips: tuple[Point, Point]


def _nearest(poise: Poise) -> int:
    phase, effort, _, tuck, bank, _, roar, flinch, _ = poise
    if flinch > 0.4:
        return _FLINCH
    if effort > 0.6:
        return round(phase * BEAT_FRAMES) % BEAT_FRAMES
    if bank > 0.5 / _BANKS:
        return _GLIDE + _TUCKS + round(bank * _BANKS)
    return _TOP if roar > 0.4 + tuck else _GLIDE + round(tuck * _TUCKS)


class Plumage:
    """A beat takes half a second to bake, so the wings hold a glide until it is ready."""

    def __init__(self, gauge: Gauge, build: Build, poises: Iterable[Poise]) -> None:
        self._gauge, self._build = gauge, build
        self._baked = {_GLIDE: self._bake(_GLIDE)}
        # Both of the oven's workers may draw on it. The top of the beat, which starts it, is last.
        self._unbaked = iter(sorted({*map(_nearest, poises)}, reverse=True))
        self._glided: Poise | None = None  # the last, if a glide stood in for it

    def at(self, poise: Poise) -> Wings:
        """A moving dragon does not take up a beat halfway through."""
        index = _nearest(poise)
        too_late = self._glided and self._glided != poise and index in _MID_BEAT
        self._glided = poise if too_late or index not in self._baked else None
        return self._baked[_GLIDE if self._glided else index]

    def warm(self, poises: Iterable[Poise] | None = None) -> None:
        """For these poises, or for all that it was made with."""
        for index in map(_nearest, poises) if poises else self._unbaked:
            if index not in self._baked:
                self._baked[index] = self._bake(index)

    def _bake(self, index: int) -> Wings:
        colours, wing, held = self._build.colours, self._build.wing, spreads(_POISES[index])
        beyond, before = wings.frame(wing, held[0], -1), wings.frame(wing, held[1], 1)
        far, far_corner = self._painted(colours.far(), beyond, near=False)
        near, near_corner = self._painted(colours, before, near=True)
        # What the near wing hides need not be kept.
        hidden = near_corner - far_corner
        pygame.mask.from_surface(near, 254).to_surface(
            far, setcolor=(0, 0, 0, 0), unsetcolor=None, dest=(hidden.real, hidden.imag)
        )
        tips = _FAR_SHOULDER + beyond.tip, before.tip
        return Wings(Sprite.packed(far, far_corner), Sprite.packed(near, near_corner), tips)

    def _painted(self, colours: Colouring, seen: Frame, near: bool) -> tuple[pygame.Surface, Point]:
        pen = Pen(*self._gauge)
        with pen.at(0 if near else _FAR_SHOULDER):
            wings.paint(pen, self._build.wing, colours, seen, near)
        return pen.rasterise()
