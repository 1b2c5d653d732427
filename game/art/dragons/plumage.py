"""A pair of wings, baked in the poises that it takes most, and shown in whichever is nearest."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.art.canvas import Gauge
from game.art.dragons import wings
from game.art.dragons.breeds import Build
from game.art.dragons.colouring import Colouring
from game.art.dragons.motion import Poise, flying, spreads
from game.art.dragons.wings import Frame
from game.art.pen import Pen
from game.art.shapes import Point
from game.art.sprite import Sprite

FAR_SHOULDER = 8 - 6j  # from the near one

_BEAT_FRAMES = 24
_REMEMBERED = 512
_POISES = (
    *(Poise(phase / _BEAT_FRAMES, 1) for phase in range(_BEAT_FRAMES)),
    *(flying(0, (), pitch) for pitch in (0, -12, -16, -20, -24, -29, -35)),
    *(Poise(bank=bank) for bank in (-1, 0.35, 0.7, 1)),
)


class Pair(NamedTuple):
    far: Frame
    near: Frame

    @property
    def landmarks(self) -> list[float]:
        points = (self.near.wrist, self.near.tip, self.near.spokes[-2], self.far.tip / 2)
        return [number for point in points for number in (point.real, point.imag)]


def pair(build: Build, poise: Poise) -> Pair:
    far, near = spreads(poise)
    return Pair(wings.frame(build.wing, far, -1), wings.frame(build.wing, near, 1))


def _coarse(poise: Poise) -> tuple[float, ...]:
    """Only as much of a poise as decides its pair, so that the search is seldom made again."""
    phase, effort, pitch, tuck, bank, _, roar, flinch, _ = poise
    phase = round(phase * _BEAT_FRAMES) / _BEAT_FRAMES if effort else 0
    effort, tuck, bank, roar, flinch = [
        round(16 * each) / 16 for each in (effort, tuck, bank, roar, flinch)
    ]
    return phase, effort, round(pitch) if tuck else 0, tuck, bank, 0, roar, flinch


def _nearest(build: Build, landmarks: list[list[float]], coarse: tuple[float, ...]) -> int:
    gaps = [*map(partial(math.dist, pair(build, Poise(*coarse)).landmarks), landmarks)]
    return gaps.index(min(gaps))


class Plumage:
    def __init__(self, gauge: Gauge, build: Build) -> None:
        self._gauge, self._build = gauge, build
        self.pairs = [pair(build, poise) for poise in _POISES]
        landmarks = [each.landmarks for each in self.pairs]
        self._nearest = lru_cache(_REMEMBERED)(partial(_nearest, build, landmarks))
        self._sprites: list[tuple[Sprite, Sprite] | None] = [None] * len(_POISES)

    def nearest(self, poise: Poise) -> int:
        if poise.effort == 1 and not poise.flinch:
            return round(poise.phase * _BEAT_FRAMES) % _BEAT_FRAMES
        return self._nearest(_coarse(poise))

    def at(self, index: int) -> tuple[Sprite, Sprite]:
        """The far wing and the near, both from the near shoulder."""
        return self._sprites[index] or self._baked(index)

    def warm(self) -> None:
        for index in range(len(self.pairs)):
            self.at(index)

    def _baked(self, index: int) -> tuple[Sprite, Sprite]:
        colours, seen = self._build.colours, self.pairs[index]
        far, far_corner = self._painted(colours.far(), seen.far, FAR_SHOULDER)
        near, near_corner = self._painted(colours, seen.near, 0)
        # What the near wing hides need not be kept.
        hidden = near_corner - far_corner
        pygame.mask.from_surface(near, 254).to_surface(
            far, setcolor=(0, 0, 0, 0), unsetcolor=None, dest=(hidden.real, hidden.imag)
        )
        found = Sprite.packed(far, far_corner), Sprite.packed(near, near_corner)
        self._sprites[index] = found
        return found

    def _painted(self, colours: Colouring, seen: Frame, at: Point) -> tuple[pygame.Surface, Point]:
        pen = Pen(*self._gauge)
        with pen.at(at):
            wings.paint(pen, self._build.wing, colours, seen)
        return pen.rasterise()
