"""Finished pixels, ready to blit."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

import pygame
from pygame.transform import flip

from game.art.drawing.precedence import PRECEDENCE
from game.art.drawing.shapes import Point

_BAND = 16  # rows
_PANEL = 32  # columns
_SLACK = 300  # clear pixels that cost less to keep and blend than one more piece does
_RIM = 24  # pixels at each end of a band, which may be clear although the rest is solid
_NARROWEST_CORE = 400

Piece = tuple[pygame.Surface, int, int]  # with its offset in pixels from the picture's origin


class Sprite(NamedTuple):
    """Any thread may draw a piece at any time, so none is ever changed."""

    pieces: tuple[Piece, ...]

    @classmethod
    def whole(cls, surface: pygame.Surface, corner: Point = 0) -> Self:
        return cls(((surface, round(corner.real), round(corner.imag)),))

    @classmethod
    def solid(cls, surface: pygame.Surface, corner: Point = 0) -> Self:
        """With no alpha, since copying is four times as quick as blending."""
        # An odd width: SDL copies aligned rows past the cache, and what is drawn on top pays.
        padded = pygame.Surface((surface.width | 1, surface.height)).convert()
        padded.blit(surface)
        return cls.whole(padded.subsurface(surface.get_rect()), corner)

    @classmethod
    def trimmed(cls, surface: pygame.Surface, corner: Point = 0, slack: int = _SLACK) -> Self:
        """Cut into bands without their margins and gaps: a slanting lance shrinks tenfold."""
        left, top = round(corner.real), round(corner.imag)
        pieces = (piece for band in _bands(surface, slack) for piece in _cut(surface, band, slack))
        return cls(tuple((piece, left + x, top + y) for piece, x, y in pieces))

    @classmethod
    def packed(cls, surface: pygame.Surface, corner: Point = 0) -> Self:
        """Run-length encoded, so that only inked pixels are kept. It is slow to fade or turn."""
        inked = surface.get_bounding_rect()
        trimmed = surface.subsurface(inked).copy()
        trimmed.set_alpha(255, pygame.RLEACCEL)
        pygame.Surface((1, 1)).blit(trimmed)  # SDL encodes it for its first blit
        return cls.whole(trimmed, corner + complex(*inked.topleft))

    @classmethod
    def joined(cls, sprites: Iterable["Sprite"]) -> Self:
        """One over another, sharing their pixels."""
        return cls(tuple(piece for sprite in sprites for piece in sprite.pieces))

    def tightened(self) -> "Sprite":
        """With any clear margins that it still has trimmed off."""
        return self.joined(self.trimmed(surface, complex(x, y)) for surface, x, y in self.pieces)

    def moved(self, across: int, down: int) -> "Sprite":
        return Sprite(tuple((piece, x + across, y + down) for piece, x, y in self.pieces))

    def flipped(self, across: bool = True, down: bool = False) -> "Sprite":
        """Reflected through its origin."""
        pieces = []
        for piece, x, y in self.pieces:
            # A flip locks its source and lets other threads run, which may want to draw it.
            turned = flip(piece.copy(), across, down)
            width, height = piece.size
            pieces.append((turned, -x - width if across else x, -y - height if down else y))
        return Sprite(tuple(pieces))

    def faded(self, opacity: float) -> "Sprite":
        """Views of the same pixels, with an alpha of their own."""
        if opacity >= 1:
            return self
        views = [(piece.subsurface(piece.get_rect()), x, y) for piece, x, y in self.pieces]
        for view, _, _ in views:
            view.set_alpha(round(255 * opacity))
        return Sprite(tuple(views))

    @property
    def weight(self) -> int:
        """Bytes held, with an allowance for each surface's upkeep."""
        return sum(4 * piece.width * piece.height + 600 for piece, _, _ in self.pieces)


class _Band(NamedTuple):
    area: pygame.Rect
    solid: bool  # between its rims


def _bands(surface: pygame.Surface, slack: int) -> list[_Band]:
    bands: list[_Band] = []
    for y in range(0, surface.height, _BAND):
        if not (area := _inked(surface, surface.get_rect().clip(0, y, surface.width, _BAND))):
            continue
        band = _Band(area, _is_solid(surface, _core(area)))
        if bands and (joined := _joined(bands[-1], band, slack)):
            bands[-1] = joined
        else:
            bands.append(band)
    return bands


def _joined(upper: _Band, lower: _Band, slack: int) -> _Band | None:
    if upper.solid != lower.solid or _wasted(upper.area, lower.area) > slack * (not upper.solid):
        return None
    return _Band(upper.area.union(lower.area), upper.solid)


def _panels(surface: pygame.Surface, band: pygame.Rect, slack: int) -> list[pygame.Rect]:
    panels: list[pygame.Rect] = []
    for x in range(band.left, band.right, _PANEL):
        if not (area := _inked(surface, band.clip(x, band.y, _PANEL, band.h))):
            continue
        if panels and _wasted(panels[-1], area) <= slack:
            panels[-1].union_ip(area)
        else:
            panels.append(area)
    return panels


def _inked(surface: pygame.Surface, area: pygame.Rect) -> pygame.Rect:
    PRECEDENCE.give_way()
    return surface.subsurface(area).get_bounding_rect().move(area.topleft)


def _wasted(one: pygame.Rect, other: pygame.Rect) -> int:
    """The clear pixels that it would add to keep two areas as one."""
    both = one.union(other)
    return both.w * both.h - one.w * one.h - other.w * other.h


def _core(area: pygame.Rect) -> pygame.Rect:
    return area.inflate(-2 * _RIM, 0)


def _is_solid(surface: pygame.Surface, core: pygame.Rect) -> bool:
    if core.w < _NARROWEST_CORE:
        return False
    return pygame.mask.from_surface(surface.subsurface(core), 254).count() == core.w * core.h


def _cut(surface: pygame.Surface, band: _Band, slack: int) -> Iterator[Piece]:
    area = band.area
    if not band.solid:
        for panel in _panels(surface, area, 2 * slack):
            yield surface.subsurface(panel).copy(), panel.x, panel.y
        return
    core = area if _is_solid(surface, area) else _core(area)
    yield from Sprite.solid(surface.subsurface(core), complex(*core.topleft)).pieces
    for left, right in ((area.left, core.left), (core.right, area.right)):
        if left < right:
            yield surface.subsurface(left, area.y, right - left, area.h).copy(), left, area.y
