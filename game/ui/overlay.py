"""A page that lies over another screen, which waits dimmed beneath it."""

import pygame

from game.art.canvas import Canvas
from game.art.palette import BINDING
from game.shell.app import App
from game.shell.screen import Screen
from game.ui.page import Page
from game.ui.panels import FOOT

_DIMMED = (120, 108, 132)


class Overlay(Page):
    beneath: Screen

    def __init__(self, app: App, beneath: Screen) -> None:
        super().__init__(app)
        self.beneath = beneath
        self.crowd = 0.1
        self._still: pygame.Surface | None = None

    def rehearse(self, canvas: Canvas) -> None:
        self.beneath.rehearse(canvas)
        super().rehearse(canvas)

    def hidden(self) -> None:
        self._still = None

    def backdrop(self, canvas: Canvas) -> None:
        page = canvas.surface
        assert page
        if self._still and self._still.size == page.size:
            page.blit(self._still)
            return
        self.beneath.draw(canvas)
        veil = page.copy()
        veil.fill(_DIMMED)
        page.blit(veil, special_flags=pygame.BLEND_RGB_MULT)
        canvas.fill(BINDING, pygame.FRect(0, FOOT - 5, 1280, 60))
        self._still = page.copy()
