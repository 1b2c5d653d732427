"""The window, and the 16:9 page that is fitted inside it."""

import os
from typing import TYPE_CHECKING

import pygame

from game.art.drawing.canvas import HEIGHT, WIDTH
from game.art.drawing.palette import BINDING
from game.art.drawing.shapes import Point
from game.art.things.icon import icon
from game.storage.display import Display

if TYPE_CHECKING:
    from game.shell.vsync import Vsync

SMALLEST = (640, 360)
_HEIGHTS = (576, 720, 900, 1080, 1440, 2160)
_LARGEST_SCALE = 2  # past this, pictures are baked at 1080p and enlarged, to spare memory
_ENLARGED_FROM = (1920, 1080)
_PLAIN = Display()


def size_for_desktop() -> tuple[int, int]:
    """Leaves room for a title bar and a dock."""
    width, height = pygame.display.get_desktop_sizes()[0]
    ninths = max(SMALLEST[1] // 9, min(width * 0.95 // 16, height * 0.85 // 9, 120))
    return int(ninths * 16), int(ninths * 9)


def heights_on_offer() -> list[int]:
    return [height for height in _HEIGHTS if _fits(height)]


def size_of(height: int | None) -> tuple[int, int]:
    """A size chosen on a larger screen gives way to one that fits this."""
    return (round(height * 16 / 9), height) if height and _fits(height) else size_for_desktop()


def _fits(height: int) -> bool:
    across, down = pygame.display.get_desktop_sizes()[0]
    return height < down and height * 16 <= across * 9


class Window:
    """After changing `display`, call `refit`."""

    def __init__(self, size: tuple[int, int] | None = None, display: Display = _PLAIN) -> None:
        if pygame.display.get_driver() == "x11":
            # Or SDL presents through OpenGL, which with no graphics card costs 3 ms and 95 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.display = display
        self._made = Display(display.height)
        self._windowed = size or size_of(display.height)
        self._sized_for = display.height
        self._vsync: Vsync | None = None
        self.native = self._open()
        self.native.get_surface()  # which tells pygame what format to convert pictures to
        self.refit()

    @property
    def fullscreen(self) -> bool:
        return self._made.fullscreen

    @property
    def synced(self) -> bool:
        """False if vsync was asked for and this machine cannot give it."""
        return self._vsync is not None

    @property
    def resized(self) -> bool:
        """Since it was last fitted. That is so before the event that tells of it is read."""
        return self.native.size != self._fitted

    def refit(self) -> None:
        """A change of size frees the old surface, so this must come before any more drawing."""
        self._remake()
        self._fitted = self.native.size
        whole = self._vsync.surface() if self._vsync else self.native.get_surface()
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

    def present(self) -> None:
        if self.page is not self._shown:
            pygame.transform.smoothscale(self.page, self._area.size, self._shown)
        if self._vsync:
            self._vsync.present()
        else:
            self.native.flip()

    def _open(self) -> pygame.Window:
        native = pygame.Window("Tiltyard", self._windowed, resizable=True)
        native.minimum_size = SMALLEST
        native.set_icon(icon())
        return native

    def _remake(self) -> None:
        wanted, made = self.display, self._made
        if wanted == made:
            return
        if not made.fullscreen:
            self._windowed = self.native.size
        if wanted.vsync != made.vsync:
            self._reopen(wanted.vsync)
        if wanted.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        if not wanted.fullscreen and wanted.height != self._sized_for:
            self.native.restore()
            self.native.size, self._sized_for = size_of(wanted.height), wanted.height
            self.native.position = pygame.WINDOWPOS_CENTERED
        self._made = wanted

    def _reopen(self, vsync: bool) -> None:
        """SDL lets a window have a surface or a renderer, and only a renderer can wait."""
        from game.shell.vsync import Vsync  # here, so that the first frame comes sooner

        place, self._vsync = self.native.position, None
        self.native.destroy()
        self.native = self._open()
        if not self._made.fullscreen:
            self.native.position = place
        self._vsync = Vsync.of(self.native) if vsync else None
