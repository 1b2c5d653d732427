"""Scenery before a camera at rest: flattened into one picture, and mended wherever it stirs."""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import heapreplace
from math import ceil, inf
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import HEIGHT, WIDTH, Canvas, Placing
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.still import blank
from game.art.drawing.tracing import Blit, Tracing
from game.art.levels.scenery import Mood, Plane, Scenery
from game.art.levels.strips import Strip, blits_of

_MENDS = 20  # a second: it is far cheaper to mend many tiles together than each in its own frame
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
        self._front = Rubbing()
        self._front_stirs = any(each.players or each.drift for each in scenery.planes[Plane.FRONT])
        self._time = 0.0
        self._flat: _Flat | None = None
        self._pixels: pygame.Surface | None = None

    def warm(self, scale: float) -> None:
        """In the oven. Till then nothing is kept."""
        # An odd width: SDL copies aligned rows past the cache.
        size = ceil(WIDTH * scale) | 1, ceil(HEIGHT * scale)
        self._pixels = self._pixels or blank(size)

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
            self._flat = _Flat(canvas.onto(Tracing(pixels)), self._scenery, view)
            surface.forget()
        for patch in self._flat.mend(seconds):
            surface.spoil(patch)
        surface.fblits([(pixels, (0, 0))])

    def draw_front(self, canvas: Canvas, view: View, seconds: float) -> None:
        """What stands before the figures."""

        def draw(canvas: Canvas) -> None:
            self._scenery.draw(canvas, Plane.FRONT, view.camera, seconds, view.mood)

        self._front.lay(canvas, (view, self._front_stirs and seconds), draw)

    def _draw(self, canvas: Canvas, view: View, seconds: float) -> None:
        for layer in view.layers:
            if isinstance(layer, Plane):
                self._scenery.draw(canvas, layer, view.camera, seconds, view.mood)
            else:
                canvas.put(*layer)


class _Flat:
    """Each prop sleeps until its look is due to change."""

    def __init__(self, canvas: Canvas, scenery: Scenery, view: View) -> None:
        tracing = canvas.surface
        assert isinstance(tracing, Tracing)
        self._tracing, self._marks, self._page = tracing, tracing.marks, tracing.get_clip()
        self._due: list[tuple[float, int, _Prop]] = []  # each with its place among the marks
        tracing.fill(scenery.background)
        for layer in view.layers:
            if not isinstance(layer, Plane):
                canvas.put(*layer)
                continue
            for prop in _props(scenery.planes[layer], view, self._page):
                self._due.append((-inf, len(self._marks), prop))
                tracing.fblits(())

    def mend(self, seconds: float) -> list[pygame.Rect]:
        """Gives the patches that have changed."""
        due, marks = self._due, self._marks
        if due and due[0][0] > seconds:
            return []
        while due and due[0][0] <= seconds:
            _, place, prop = due[0]
            blits, until = prop(seconds)
            heapreplace(due, (until, place, prop))
            marks[place] = self._page, blits
        self._tracing.marks = [*marks]
        return self._tracing.transfer()


def _props(strips: list[Strip], view: View, page: pygame.Rect) -> Iterator[_Prop]:
    """A tile that is animated in its place is one prop. Any other strip is one as a whole."""
    for strip in strips:
        look = partial(_look, strip, view, page)
        if strip.players and not strip.drift:
            _, first, last = strip.window(page, view.camera.real, 0)
            yield from (partial(look, tile) for tile in range(first, last))
        else:
            yield partial(look, None)


def _look(
    strip: Strip, view: View, page: pygame.Rect, only: int | None, seconds: float
) -> tuple[list[Blit], float]:
    lasts = strip.holds(page, view.camera.real, seconds, view.mood, only)
    blits = blits_of((strip,), page, view.camera, seconds, view.mood, only)
    until = seconds + lasts
    if abs(strip.drift) < _MENDS and until < inf:
        until = ceil(until * _MENDS - _HAIR) / _MENDS
    return blits, max(seconds + _HAIR, until - _HAIR)
