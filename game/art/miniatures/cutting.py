"""Pictures painted apart and then laid in, so that each has one bold line round it."""

from collections.abc import Callable

import pygame

from game.art.drawing.palette import INK, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, turn

_BOLDNESS, _HALO = 0.7, 3  # units


def cut_out(
    pen: Pen,
    paint: Callable[[Pen], None],
    at: Point = 0,
    size: float = 1,
    facing: int = 1,
    halo: Colour | None = None,
) -> None:
    """`pen` may be moved, scaled or mirrored, but not turned."""
    surface, corner = _apart(pen, paint, at, size, facing)
    if halo:
        _edge(pen, surface, corner, halo, _HALO * pen.scale, 12)
    _edge(pen, surface, corner, INK, _BOLDNESS * pen.scale, 4)
    pen.stamp(surface, corner)


def _edge(
    pen: Pen, surface: pygame.Surface, corner: Point, colour: Colour, pixels: float, ways: int
) -> None:
    """Less than a pixel is a whole one, fainter."""
    shadow = surface.copy()
    shadow.fill((0, 0, 0, round(255 * min(1, pixels))), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    for way in range(ways):
        pen.stamp(shadow, corner + max(1, pixels) * turn(360 * way / ways))


def haunt(pen: Pen, paint: Callable[[Pen], None], at: Point, size: float, facing: int) -> None:
    """Pale, and fading away toward the ground."""
    surface, corner = _apart(pen, paint, at, size, facing)
    surface = pygame.transform.grayscale(surface)
    surface.fill("#c0d0c4", special_flags=pygame.BLEND_RGB_MULT)
    surface.fill("#14283c", special_flags=pygame.BLEND_RGB_ADD)
    fading = pygame.Surface((1, 4), pygame.SRCALPHA)
    for row, opacity in enumerate((245, 230, 170, 20)):
        fading.set_at((0, row), (255, 255, 255, opacity))
    veil = pygame.transform.smoothscale(fading, surface.size)
    surface.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    pen.stamp(surface, corner)


def _apart(
    pen: Pen, paint: Callable[[Pen], None], at: Point, size: float, facing: int
) -> tuple[pygame.Surface, Point]:
    surface, corner = painted(paint, pen.scale * size, -facing if pen.mirrored else facing)
    corner += pen.pixel(at)
    return surface, complex(round(corner.real), round(corner.imag))


def painted(
    paint: Callable[[Pen], None], scale: float, facing: int
) -> tuple[pygame.Surface, Point]:
    pen = Pen(scale, facing)
    paint(pen)
    return pen.rasterise()
