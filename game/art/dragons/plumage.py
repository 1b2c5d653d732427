"""A pair of wings, baked in the poises that it takes most, and shown in whichever is nearest."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.art.dragons import wings
from game.art.dragons.breeds import Build
from game.art.dragons.cels import Cel, cel
from game.art.dragons.colouring import Colouring
from game.art.dragons.motion import Poise, flying, spreads
from game.art.dragons.wings import Frame
from game.art.drawing.canvas import Gauge
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point

_FAR_SHOULDER = 8 - 6j  # from the near one
_BEAT_FRAMES = 24
_MID_BEAT = range(3, _BEAT_FRAMES)  # too far from a glide to be taken up from one
_GLIDE = _BEAT_FRAMES
_REMEMBERED = 512
_POISES = (
    *(Poise(phase / _BEAT_FRAMES, 1) for phase in range(_BEAT_FRAMES)),
    *(flying(0, (), pitch) for pitch in (0, -12, -16, -20, -24, -29, -35)),
    *(Poise(bank=bank) for bank in (0.35, 0.7, 1)),
)


class Wings(NamedTuple):
    """From the near shoulder."""

    far: Cel
    near: Cel
    tips: tuple[Point, Point]


class _Pair(NamedTuple):
    far: Frame
    near: Frame

    @property
    def landmarks(self) -> list[float]:
        points = (self.near.wrist, self.near.tip, self.near.spokes[-2], self.far.tip / 2)
        return [number for point in points for number in (point.real, point.imag)]


def _pair(build: Build, poise: Poise) -> _Pair:
    far, near = spreads(poise)
    return _Pair(wings.frame(build.wing, far, -1), wings.frame(build.wing, near, 1))


def _coarse(poise: Poise) -> tuple[float, ...]:
    """Only as much of a poise as decides its pair, so that the search is seldom made again."""
    phase, effort, pitch, tuck, bank, _, roar, flinch, _ = poise
    phase = round(phase * _BEAT_FRAMES) / _BEAT_FRAMES if effort else 0
    effort, tuck, bank, roar, flinch = [
        round(16 * each) / 16 for each in (effort, tuck, bank, roar, flinch)
    ]
    return phase, effort, round(pitch) if tuck else 0, tuck, bank, 0, roar, flinch


def _nearest(build: Build, landmarks: list[list[float]], coarse: tuple[float, ...]) -> int:
    gaps = [*map(partial(math.dist, _pair(build, Poise(*coarse)).landmarks), landmarks)]
    return gaps.index(min(gaps))


class Plumage:
    """A beat takes up to a second to bake, so the wings hold a glide until it is ready."""

    def __init__(self, gauge: Gauge, build: Build) -> None:
        self._gauge, self._build = gauge, build
        self._pairs = [_pair(build, poise) for poise in _POISES]
        landmarks = [each.landmarks for each in self._pairs]
        self._search = lru_cache(_REMEMBERED)(partial(_nearest, build, landmarks))
        self._baked = {_GLIDE: self._bake(_GLIDE)}
        # Both of the oven's workers may draw on it. The top of the beat, which starts it, is last.
        self._unbaked = reversed(range(len(_POISES)))
        self._glided: Poise | None = None  # the last, if a glide stood in for it

    def at(self, poise: Poise) -> Wings:
        """A moving dragon does not take up a beat halfway through."""
        index = self._index(poise)
        too_late = index in _MID_BEAT and self._glided not in (None, poise)
        self._glided = poise if too_late or index not in self._baked else None
        return self._baked[_GLIDE if self._glided else index]

    def warm(self, poises: Iterable[Poise] | None = None) -> None:
        """For these poises, or for all."""
        for index in map(self._index, poises) if poises else self._unbaked:
            if index not in self._baked:
                self._baked[index] = self._bake(index)

    def _index(self, poise: Poise) -> int:
        if poise.effort == 1 and not poise.flinch:
            return round(poise.phase * _BEAT_FRAMES) % _BEAT_FRAMES
        return self._search(_coarse(poise))

    def _bake(self, index: int) -> Wings:
        colours, seen = self._build.colours, self._pairs[index]
        far, far_corner = self._painted(colours.far(), seen.far, _FAR_SHOULDER)
        near, near_corner = self._painted(colours, seen.near, 0)
        # What the near wing hides need not be kept.
        hidden = near_corner - far_corner
        pygame.mask.from_surface(near, 254).to_surface(
            far, setcolor=(0, 0, 0, 0), unsetcolor=None, dest=(hidden.real, hidden.imag)
        )
        tips = _FAR_SHOULDER + seen.far.tip, seen.near.tip
        return Wings(cel(far, far_corner), cel(near, near_corner), tips)

    def _painted(self, colours: Colouring, seen: Frame, at: Point) -> tuple[pygame.Surface, Point]:
        pen = Pen(*self._gauge)
        with pen.at(at):
            wings.paint(pen, self._build.wing, colours, seen)
        return pen.rasterise()
