"""Judging a painter by its pixels."""

from itertools import combinations

import numpy as np
import pygame

from game.art.drawing.pen import Pen
from game.storage.backdrops import HEIGHT, WIDTH

# The room that pages leave for each kind of picture: left, top, right, bottom.
CARD = (-56, -56, 56, 56)
LABOUR = (-33, -33, 33, 33)
LADY_BUST = (-55, -150, 55, 0)
MINIATURE = (-WIDTH / 2 - 4, -HEIGHT / 2 - 4, WIDTH / 2 + 4, HEIGHT / 2 + 4)  # with its bosses
PIN = (-27, -68, 27, 4)
PORTRAIT = (-100, -240, 100, 0)
RIDER = (-53, -76, 53, 6)
THING = (-52, -56, 52, 56)  # any token, treasure, item or emblem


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
