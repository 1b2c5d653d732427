"""Puts the top screen on the page, and stands in for it while it cannot be drawn."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.art.drawing.canvas import HEIGHT, WIDTH, Canvas
from game.art.drawing.tracing import Tracing
from game.art.drawing.tween import ease
from game.art.pages import ornament
from game.shell.screen import Screen

_WIPE = 260


class Lectern:
    def __init__(self, page: pygame.Surface) -> None:
        self.still: pygame.Surface | None = None  # shown while all is baked anew
        self._tracing = Tracing(page)
        self._wiped_at = -_WIPE
        self._in_use = threading.Lock()
        self._lent = False

    def refit(self, page: pygame.Surface) -> None:
        self._tracing, self._wiped_at = Tracing(page), -_WIPE

    def wipe(self, time: int) -> None:
        self._wiped_at = time

    def hold(self, screen: Screen, canvas: Canvas) -> None:
        """Keeps a picture of it, before the canvas is replaced."""
        if not self.still:
            self.still = pygame.Surface(canvas.size, 0, self._tracing.page)
            screen.draw(canvas.onto(self.still))

    def lend(self) -> None:
        """In the oven, which may then draw any screen. The page keeps its last frame meanwhile."""
        with self._in_use:
            self._lent = True

    def resume(self) -> None:
        self.still, self._lent = None, False

    def advance(self, screen: Screen, elapsed: int) -> None:
        """Time passes only for a screen that is seen to move."""
        with self._in_use:
            if not (self.still or self._lent):
                screen.advance(elapsed)

    @contextmanager
    def showing(self, screen: Screen | None, canvas: Canvas, time: int) -> Iterator[Canvas]:
        """Draws a frame. Gives a canvas for whatever lies over the screen."""
        with self._in_use:
            if self.still:
                page = self._tracing.page
                pygame.transform.scale(self.still, page.size, page)
            elif screen and not self._lent:
                canvas = canvas.onto(self._tracing) if screen.traced else canvas
                self._turn_to(screen, canvas, time)
        yield canvas
        if canvas.surface is self._tracing:
            self._tracing.transfer()
        else:
            self._tracing.forget()

    @staticmethod
    def warm(canvas: Canvas) -> None:
        canvas.sprite(ornament.page_edge)

    def _turn_to(self, screen: Screen, canvas: Canvas, time: int) -> None:
        """While a page turns, the old one stays where it is not drawn over."""
        edge = WIDTH * (1 - ease(time - self._wiped_at, -40, _WIPE))
        if not edge:
            screen.draw(canvas)
            return
        with canvas.clipped(pygame.FRect(edge, 0, WIDTH - edge, HEIGHT)):
            screen.draw(canvas)
        canvas.draw(edge, ornament.page_edge)
