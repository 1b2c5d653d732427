"""All that does not move on a page, flattened into one picture."""

from collections.abc import Callable, Hashable

import pygame

from game.art.drawing.tracing import Tracing

_Draw = Callable[[pygame.Surface], object]


def blank(size: tuple[int, int]) -> pygame.Surface:
    """In the oven. A page of fresh memory takes 2 ms to touch for the first time, so this does."""
    return pygame.Surface(size).convert()


class Still:
    """The last one, and the next if the oven has made it ready."""

    def __init__(self) -> None:
        self._pixels: pygame.Surface | None = None
        self._view: pygame.Surface | None = None  # a new one each edition, for a tracing to notice
        self._edition: object = None
        self._ready: dict[Hashable, pygame.Surface] = {}

    def prepare(self, size: tuple[int, int], edition: Hashable, draw: _Draw) -> None:
        """In the oven."""
        draw(pixels := pygame.Surface(size))
        self._ready = {edition: pixels}

    def reserve(self, size: tuple[int, int], edition: Hashable) -> None:
        """In the oven, for one that only the main thread can draw."""
        if not self._pixels and edition not in self._ready:
            self._pixels = blank(size)

    def flat(self, surface: pygame.Surface, edition: Hashable, draw: _Draw) -> pygame.Surface:
        """The next edition is drawn over it, unless the oven has made that ready."""
        if not self._view or self._edition != edition:
            pixels = self._ready.pop(edition, None) or self._flattened(surface, draw)
            self._pixels, self._edition = pixels, edition
            self._view = pixels.subsurface(pixels.get_rect())
        return self._view

    def lay(self, surface: pygame.Surface, edition: Hashable, draw: _Draw) -> None:
        flat = self.flat(surface, edition, draw)
        if surface is not self._pixels:  # as it is when an overlay flattens the page beneath it
            surface.fblits([(flat, (0, 0))])

    def drop(self) -> None:
        self._pixels = self._view = self._edition = None
        self._ready = {}

    def _flattened(self, surface: pygame.Surface, draw: _Draw) -> pygame.Surface:
        page = surface.page if isinstance(surface, Tracing) else surface
        pixels = self._pixels = self._pixels or pygame.Surface(page.size, 0, page)
        if page is pixels or surface.get_clip() != page.get_rect():
            draw(pixels)
        else:  # by way of the page: SDL encodes a packed sprite again for any other surface
            draw(page)
            pixels.blit(page)
        return pixels
