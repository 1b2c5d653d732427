"""The window, and the 16:9 page that is fitted inside it."""

import os

import pygame

from game.art.canvas import HEIGHT, WIDTH
from game.art.palette import BINDING
from game.art.shapes import Point

SMALLEST = (640, 360)
_LARGEST_SCALE = 2  # past this, pictures are baked at 1080p and enlarged, to spare memory
_ENLARGED_FROM = (1920, 1080)


def size_for_desktop() -> tuple[int, int]:
    """Leaves room for a title bar and a dock."""
    width, height = pygame.display.get_desktop_sizes()[0]
    ninths = max(SMALLEST[1] // 9, min(width * 0.95 // 16, height * 0.85 // 9, 120))
    return int(ninths * 16), int(ninths * 9)


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        if pygame.display.get_driver() == "x11":
            # Or SDL presents through OpenGL, which with no graphics card costs 3 ms and 95 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.native = pygame.Window("Tiltyard", size or size_for_desktop(), resizable=True)
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self.refit()

    def refit(self) -> None:
        """A change of size frees the old surface, so this must come before any more drawing."""
        whole = self.native.get_surface()
        whole.fill(BINDING)
        self._area = pygame.Rect(0, 0, WIDTH, HEIGHT).fit(whole.get_rect())
        self._shown = whole if self._area.size == whole.size else whole.subsurface(self._area)
        enlarged = self._area.w > WIDTH * _LARGEST_SCALE
        self.page = pygame.Surface(_ENLARGED_FROM, 0, whole) if enlarged else self._shown
        self.scale = self.page.width / WIDTH

    def point(self, pixel: tuple[int, int]) -> Point:
        return (complex(*pixel) - complex(*self._area.topleft)) * WIDTH / self._area.w

    def pixel(self, point: Point) -> tuple[int, int]:
        at = complex(*self._area.topleft) + point * self._area.w / WIDTH
        return round(at.real), round(at.imag)

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def present(self) -> None:
        if self.page is not self._shown:
            pygame.transform.smoothscale(self.page, self._area.size, self._shown)
        self.native.flip()
