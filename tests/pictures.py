"""Judging a painter by its pixels."""

from itertools import combinations

import numpy as np
import pygame

from game.art.drawing.pen import Pen


def painted(bounds, scale, painter, *args):
    """Red, green, blue and alpha by x and y. Fails if the picture strays from its bounds."""
    pen = Pen(scale)
    painter(pen, *args)
    surface, corner = pen.rasterise()
    left, top, right, bottom = (edge * scale for edge in bounds)
    allowed = pygame.FRect(left, top, right - left, bottom - top).inflate(2, 2)
    inked = surface.get_bounding_rect(64).move(corner.real, corner.imag)
    assert inked and allowed.contains(inked), f"{args} covers {inked}, outside {allowed}"
    page = pygame.Surface(allowed.size, pygame.SRCALPHA)
    page.blit(surface, (corner.real - allowed.x, corner.imag - allowed.y))
    planes = pygame.surfarray.array3d(page), pygame.surfarray.array_alpha(page)
    return np.dstack(planes).astype(np.int16)


def changed(one, other):
    """Which pixels differ enough to be seen."""
    return abs(one - other).max(axis=2) > 20


def assert_all_differ(pictures, pixels):
    for (name, one), (other_name, other) in combinations(pictures.items(), 2):
        assert changed(one, other).sum() >= pixels, f"{name} looks like {other_name}"
