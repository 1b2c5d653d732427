"""All that does not move on a page, flattened into one picture."""

from collections.abc import Callable

import pygame

from game.art.tracing import Tracing


class Still:
    """The last one only, and only for the main thread."""

    def __init__(self) -> None:
        self._picture: pygame.Surface | None = None
        self._edition: object = None

    def lay(
        self, surface: pygame.Surface, edition: object, draw: Callable[[pygame.Surface], object]
    ) -> None:
        if not self._picture or self._edition != edition:
            self._picture, self._edition = self._flattened(surface, draw), edition
        surface.fblits([(self._picture, (0, 0))])

    def drop(self) -> None:
        self._picture = self._edition = None

    def _flattened(
        self, surface: pygame.Surface, draw: Callable[[pygame.Surface], object]
    ) -> pygame.Surface:
        page = surface.page if isinstance(surface, Tracing) else surface
        pixels = (
            self._picture.get_abs_parent() if self._picture else pygame.Surface(page.size, 0, page)
        )
        # On the page itself if that can be done: SDL encodes scenery again for any other surface.
        if surface.get_clip() == page.get_rect():
            draw(page)
            pixels.blit(page)
        else:
            draw(pixels)
        return pixels.subsurface(pixels.get_rect())  # a new view, which a tracing sees as a change
