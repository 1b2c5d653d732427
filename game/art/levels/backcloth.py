"""Scenery before a camera at rest: flattened into one picture, and mended wherever it stirs."""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import heapify, heapreplace
from math import ceil, floor, inf
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import HEIGHT, WIDTH, Canvas, Placing
from game.art.drawing.tracing import Blit, Tracing, areas_of, patches_over
from game.art.levels.scenery import Mood, Plane, Scenery
from game.art.levels.strips import Strip, blits_of

_HAIR = 1e-6  # of a second: so that rounding never wakes a prop late

_Prop = Callable[[float], tuple[list[Blit], float]]  # how it looks at a time, and until when


class View(NamedTuple):
    """All but the time that decides the scenery. A sprite may hang between two planes."""

    camera: complex
    mood: Mood = Mood.CALM
    layers: tuple[Plane | Placing, ...] = (Plane.BACK,)


class Backcloth:
    """On a traced page, whatever moves before it is then rubbed out with a copy."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._view: View | None = None
        self._time = 0.0
        self._flat: _Flat | None = None
        self._pixels: pygame.Surface | None = None

    def warm(self, scale: float) -> None:
        """In the oven, since a page of fresh memory is slow to touch. Till then nothing is kept."""
        # An odd width: SDL copies aligned rows past the cache.
        size = ceil(WIDTH * scale) | 1, ceil(HEIGHT * scale)
        self._pixels = self._pixels or pygame.Surface(size).convert()

    def cool(self) -> None:
        self._pixels = self._flat = None

    def hang(self, canvas: Canvas, view: View, seconds: float) -> None:
        """First in a frame."""
        surface = canvas.surface
        if not isinstance(surface, Tracing):
            self._draw(canvas, view, seconds)
            return
        resting = view == self._view and seconds >= self._time
        self._view, self._time = view, seconds
        if not (resting and (pixels := self._pixels)):
            self._flat = None
            surface.forget()
            self._draw(canvas, view, seconds)
            return
        if not self._flat:
            props = [*_props(self._scenery, view, canvas.scale, surface.page.get_rect())]
            self._flat = _Flat(pixels, self._scenery.background, props, seconds)
            self._draw(canvas.onto(pixels), view, seconds)
            surface.forget()
        for patch in self._flat.mend(seconds):
            surface.spoil(patch)
        surface.fblits([(pixels, (0, 0))])

    def _draw(self, canvas: Canvas, view: View, seconds: float) -> None:
        for layer in view.layers:
            if isinstance(layer, Plane):
                self._scenery.draw(canvas, layer, view.camera, seconds, view.mood)
            else:
                canvas.put(*layer)


class _Flat:
    """Each prop sleeps until its look is due to change."""

    def __init__(
        self, pixels: pygame.Surface, ground: pygame.Color, props: list[_Prop], seconds: float
    ) -> None:
        self._pixels, self._ground, self._props = pixels, ground, props
        looks = [prop(seconds) for prop in props]
        self._blits = [blits for blits, _ in looks]
        self._bounds = [_bounds(areas_of(blits)) for blits in self._blits]
        self._due = [(until, index) for index, (_, until) in enumerate(looks)]
        heapify(self._due)

    def mend(self, seconds: float) -> list[pygame.Rect]:
        """Gives the patches that have changed."""
        due, stirred = self._due, []
        while due and due[0][0] < seconds:
            index = due[0][1]
            blits, until = self._props[index](seconds)
            heapreplace(due, (until, index))
            areas = areas_of(blits)
            stirred += areas + areas_of(self._blits[index])
            self._blits[index], self._bounds[index] = blits, _bounds(areas)
        pixels, patches = self._pixels, patches_over(stirred)
        for patch in patches:
            pixels.set_clip(patch)
            pixels.fill(self._ground)
            for index in patch.collidelistall(self._bounds):
                pixels.fblits(self._blits[index])
        pixels.set_clip(None)
        return patches


def _bounds(areas: list[pygame.Rect]) -> pygame.Rect:
    return areas[0].unionall(areas) if areas else pygame.Rect()


def _props(scenery: Scenery, view: View, scale: float, page: pygame.Rect) -> Iterator[_Prop]:
    """A tile that is animated in its place is one prop. Any other strip is one as a whole."""
    for layer in view.layers:
        if not isinstance(layer, Plane):
            yield partial(_hanging, layer, scale)
            continue
        for strip in scenery.planes[layer]:
            look = partial(_look, strip, view, page)
            if strip.players and not strip.drift:
                _, first, last = strip.window(page, view.camera.real, 0)
                yield from (partial(look, tile) for tile in range(first, last))
            else:
                yield partial(look, None)


def _hanging(placing: Placing, scale: float, _: float) -> tuple[list[Blit], float]:
    sprite, at = placing
    x, y = floor(at.real * scale + 0.5), floor(at.imag * scale + 0.5)
    return [(piece, (x + dx, y + dy)) for piece, dx, dy in sprite.pieces], inf


def _look(
    strip: Strip, view: View, page: pygame.Rect, only: int | None, seconds: float
) -> tuple[list[Blit], float]:
    lasts = strip.holds(page, view.camera.real, seconds, view.mood, only)
    blits = blits_of((strip,), page, view.camera, seconds, view.mood, only)
    return blits, seconds + max(0, lasts - _HAIR)
