"""A figure that faces away for a moment. To bake it anew would double what it weighs."""

from collections.abc import Sequence

import pygame

from game.art.canvas import Canvas, Placing
from game.art.palette import Colour
from game.art.shapes import Point, facing_point
from game.art.sprite import Piece, Sprite


class Turned(Canvas):
    """Draws everything `breadth` times as wide about the upright at `axis`. Below 0 it mirrors."""

    def __init__(self, canvas: Canvas, axis: float, breadth: float) -> None:
        vars(self).update(vars(canvas))
        self._axis, self._breadth = axis, breadth

    def put(self, sprite: Sprite, at: Point = 0) -> None:
        if self.surface:
            pieces = tuple([_piece(*piece, self._breadth) for piece in sprite.pieces])
            super().put(Sprite(pieces), self._moved(at))

    def stamp(
        self, placings: Sequence[Placing], origin: Point = 0, facing: int = 1, spin: complex = 1
    ) -> None:
        for sprite, at in placings:
            self.put(sprite, origin + facing_point(at * spin, facing))

    def cord(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        super().cord([self._moved(point) for point in points], width, colour)

    def _moved(self, point: Point) -> Point:
        return complex(self._axis + (point.real - self._axis) * self._breadth, point.imag)


def _piece(surface: pygame.Surface, x: int, y: int, breadth: float) -> Piece:
    left, right = round(x * breadth), round((x + surface.width) * breadth)
    if (width := abs(right - left)) != surface.width:
        surface = pygame.transform.scale(surface, (width, surface.height))
    if breadth < 0:
        return pygame.transform.flip(surface, True, False), right, y
    return surface, left, y
