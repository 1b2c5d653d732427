"""Finished pixels, ready to blit."""

from typing import NamedTuple, Self

import pygame

from game.art.shapes import Point

_BAND = 16  # pixels


class Sprite(NamedTuple):
    """Surfaces, each with its offset in pixels from the picture's origin."""

    pieces: tuple[tuple[pygame.Surface, int, int], ...]

    @classmethod
    def whole(cls, surface: pygame.Surface, corner: Point = 0) -> Self:
        return cls(((surface, round(corner.real), round(corner.imag)),))

    @classmethod
    def trimmed(cls, surface: pygame.Surface, corner: Point = 0) -> Self:
        """Cut into bands without their clear margins: a slanting lance shrinks tenfold."""
        left, top = round(corner.real), round(corner.imag)
        band = _BAND if surface.width > 4 * _BAND else surface.height
        pieces = []
        for y in range(0, surface.height, band):
            strip = surface.subsurface(0, y, surface.width, min(band, surface.height - y))
            if inked := strip.get_bounding_rect():
                pieces.append((strip.subsurface(inked).copy(), left + inked.x, top + y + inked.y))
        return cls(tuple(pieces))

    def tightened(self) -> "Sprite":
        """With any clear margins that it still has trimmed off."""
        cut = (Sprite.trimmed(surface, complex(x, y)) for surface, x, y in self.pieces)
        return Sprite(tuple(piece for sprite in cut for piece in sprite.pieces))

    @property
    def weight(self) -> int:
        """Bytes held, with an allowance for each surface's upkeep."""
        return sum(4 * piece.width * piece.height + 600 for piece, _, _ in self.pieces)
