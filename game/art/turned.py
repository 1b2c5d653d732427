"""A figure that faces away for a moment. To bake it anew would double what it weighs."""

from collections.abc import Sequence

import pygame

from game.art.canvas import Canvas
from game.art.palette import Colour
from game.art.shapes import Point
from game.art.sprite import Sprite


class Turned(Canvas):
    """Draws everything `breadth` times as wide about the upright at `axis`. Below 0 it mirrors."""

    def __init__(self, canvas: Canvas, axis: float, breadth: float) -> None:
        vars(self).update(vars(canvas))
        self._axis, self._breadth = axis, breadth

    def put(self, sprite: Sprite, at: Point = 0) -> None:
        if self.surface:
            pieces = tuple(self._piece(*piece) for piece in sprite.pieces)
            super().put(Sprite(pieces), self._moved(at))

    def cord(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        super().cord([self._moved(point) for point in points], width, colour)

    def _moved(self, point: Point) -> Point:
        return complex(self._axis + (point.real - self._axis) * self._breadth, point.imag)

    def _piece(self, surface: pygame.Surface, x: int, y: int) -> tuple[pygame.Surface, int, int]:
        left, right = sorted(round(edge * self._breadth) for edge in (x, x + surface.width))
        if right - left != surface.width:
            surface = pygame.transform.scale(surface, (right - left, surface.height))
        if self._breadth < 0:
            surface = pygame.transform.flip(surface, True, False)
        return surface, left, y
