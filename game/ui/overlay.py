"""A page that lies over another screen, which waits dimmed beneath it."""

import pygame

from game.art.canvas import WIDTH, Canvas
from game.art.palette import BINDING
from game.shell.app import App
from game.shell.screen import Screen
from game.ui.menu import Laid, Menu
from game.ui.page import Page
from game.ui.panels import FOOT

_DIMMED = (120, 108, 132)


class Overlay(Page):
    beneath: Screen
    live = True  # what is beneath can be drawn only on the main thread
    crowd = 0.1

    def __init__(self, app: App, beneath: Screen) -> None:
        super().__init__(app)
        self.beneath = beneath

    def rehearse(self, canvas: Canvas) -> None:
        self.beneath.rehearse(canvas)
        super().rehearse(canvas)

    def backdrop(self, canvas: Canvas) -> None:
        assert canvas.surface
        self.beneath.draw(canvas)
        veil = self.app.window.blank()
        veil.fill(_DIMMED)
        canvas.surface.blit(veil, special_flags=pygame.BLEND_RGB_MULT)
        canvas.fill(BINDING, pygame.FRect(0, FOOT - 5, WIDTH, 60))

    def _lay(self, canvas: Canvas, laid: list[Laid], menu: Menu) -> None:
        super()._lay(canvas, laid, menu)
        self._still = canvas.surface and canvas.surface.copy()
