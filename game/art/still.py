"""All that does not move on a page, flattened into one picture."""

from collections.abc import Callable

import pygame

from game.art.tracing import Tracing


class Still:
    """The last one only, and only for the main thread."""

    def __init__(self) -> None:
        self._pixels: pygame.Surface | None = None
        self._view: pygame.Surface | None = None  # a new one each edition, for a tracing to notice
        self._edition: object = None

    def lay(
        self, surface: pygame.Surface, edition: object, draw: Callable[[pygame.Surface], object]
    ) -> None:
        if not self._view or self._edition != edition:
            page = surface.page if isinstance(surface, Tracing) else surface
            pixels = self._pixels = self._pixels or pygame.Surface(page.size, 0, page)
            if page is pixels or surface.get_clip() != page.get_rect():
                draw(pixels)
            else:  # by way of the page: SDL encodes a packed sprite again for any other surface
                draw(page)
                pixels.blit(page)
            self._view, self._edition = pixels.subsurface(pixels.get_rect()), edition
        if surface is not self._pixels:  # as it is when an overlay flattens the page beneath it
            surface.fblits([(self._view, (0, 0))])

    def drop(self) -> None:
        self._pixels = self._view = self._edition = None
