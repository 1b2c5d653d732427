"""A figure that faces away for a moment. To bake it anew would double what it weighs."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.art.canvas import Canvas
from game.art.palette import Colour
from game.art.shapes import Point
from game.art.sprite import Piece, Sprite

_REMEMBERED = 72  # sprites: two figures in one frame, most of which the next shows again


class Turned(Canvas):
    """Draws everything `breadth` times as wide about the upright at `axis`. Below 0 it mirrors."""

    def __init__(self, canvas: Canvas, axis: float, breadth: float) -> None:
        vars(self).update(vars(canvas))
        self._axis, self._breadth = axis, breadth
        if breadth > 0:  # it has come round
            _mirrored.cache_clear()

    def put(self, sprite: Sprite, at: Point = 0) -> None:
        if self.surface:
            breadth = self._breadth
            turned = _mirrored(sprite) if breadth == -1 else _turned(sprite, breadth)
            super().put(turned, self._moved(at))

    def cord(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        super().cord([self._moved(point) for point in points], width, colour)

    def _moved(self, point: Point) -> Point:
        return complex(self._axis + (point.real - self._axis) * self._breadth, point.imag)


@lru_cache(_REMEMBERED)
def _mirrored(sprite: Sprite) -> Sprite:
    return _turned(sprite, -1)


def _turned(sprite: Sprite, breadth: float) -> Sprite:
    return Sprite(tuple([_piece(*piece, breadth) for piece in sprite.pieces]))


def _piece(surface: pygame.Surface, x: int, y: int, breadth: float) -> Piece:
    left, right = round(x * breadth), round((x + surface.width) * breadth)
    if (width := abs(right - left)) != surface.width:
        surface = pygame.transform.scale(surface, (width, surface.height))
    if breadth < 0:
        return pygame.transform.flip(surface, True, False), right, y
    return surface, left, y
