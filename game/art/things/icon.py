"""The game's icon."""

import pygame

from game.storage.files import ASSETS

_FINE_FROM = 48  # pixels. Below this, a plainer drawing that keeps to a grid of 16 stays sharp


def icon(side: int = 128) -> pygame.Surface:
    name = "icon.svg" if side >= _FINE_FROM else "icon-small.svg"
    return pygame.image.load_sized_svg(ASSETS / name, (side, side))
