"""Scenery before a camera at rest: flattened into one picture, and mended wherever it stirs."""

from collections.abc import Callable

import pygame

from game.art.canvas import Canvas
from game.art.tracing import Tracing


class Backcloth:
    """Whatever moves over it on a traced page is then rubbed out with a copy."""

    def __init__(self) -> None:
        self._camera: complex | None = None
        self._flat: Tracing | None = None

    def hang(self, canvas: Canvas, camera: complex, draw: Callable[[Canvas], object]) -> None:
        """First in a frame. `draw` must cover the page."""
        surface = canvas.surface
        if not isinstance(surface, Tracing):
            draw(canvas)
            return
        page, moved, self._camera = surface.page, camera != self._camera, camera
        if moved or surface.get_clip() != page.get_rect():
            surface.forget()
            draw(canvas)
            return
        if not self._flat or self._flat.page.height != page.height:
            # An odd width: SDL copies aligned rows past the cache.
            self._flat = Tracing(pygame.Surface((page.width | 1, page.height), 0, page))
        draw(canvas.onto(self._flat))
        for patch in self._flat.transfer():
            surface.spoil(patch)
        surface.fblits([(self._flat.page, (0, 0))])
