"""A page that lies over another screen, which waits dimmed beneath it."""

import pygame

from game.art.drawing.canvas import WIDTH, Canvas
from game.art.drawing.palette import BINDING
from game.shell.app import App
from game.shell.screen import Screen
from game.ui.page import Page
from game.ui.panels import FOOT

_DIMMED = (120, 108, 132)


class Overlay(Page):
    beneath: Screen
    crowd = 0.1

    def __init__(self, app: App, beneath: Screen) -> None:
        super().__init__(app)
        self.beneath = beneath

    def rehearse(self, canvas: Canvas) -> None:
        self.beneath.rehearse(canvas)
        super().rehearse(canvas)

    def backdrop(self, canvas: Canvas) -> None:
        if canvas.surface:
            self.beneath.draw(canvas)
            canvas.surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            canvas.fill(BINDING, pygame.FRect(0, FOOT - 5, WIDTH, 60))
