"""Presents a window through the graphics card, which can wait for the screen to refresh."""

import pygame
from pygame._sdl2 import sdl2, video


class Vsync:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._renderer = video.Renderer(window, accelerated=1, vsync=True)

    @classmethod
    def of(cls, window: pygame.Window) -> "Vsync | None":
        """None on a machine with no such card, or no driver for it."""
        try:
            return cls(window)
        except (pygame.error, sdl2.error):
            return None

    def surface(self) -> pygame.Surface:
        """A new one to draw on, of the window's present size."""
        self._surface = pygame.Surface(self._window.size, depth=32)
        self._texture = video.Texture(self._renderer, self._window.size, streaming=True)
        return self._surface

    def present(self) -> None:
        self._texture.update(self._surface)
        self._texture.draw()
        self._renderer.present()
