"""A level's layers, baked at one scale and drawn with parallax."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import floor
from typing import NamedTuple

import pygame

from game.art import sprite
from game.art.canvas import HEIGHT, WIDTH, Canvas
from game.art.palette import VELLUM
from game.art.press import Press, pigment, pixel_size
from game.art.sprite import Sprite
from game.storage.layers import Layer, Look, Mood, Piece, Tile
from game.storage.levels import Level, Plane

__all__ = ["Mood", "Plane", "Scenery", "miniature"]

_PACES = (0.85, 1.15)  # of staggered animations, so that neighbours never keep step
_OVERSIZE = 2  # a miniature is drawn larger and shrunk, or its fine lines would break up


class _Reel(NamedTuple):
    frames: list[Sprite]
    ends: list[int]  # of each frame, in milliseconds


# A reel's frames, ends and length, a clock's pace and head start, and a corner: flat, for speed.
_Player = tuple[list[Sprite], list[int], int, float, float, int, int]


class _Strip:
    """Pieces of a layer that run from left to right, so that bisecting finds those in view."""

    def __init__(
        self, layer: Layer, pieces: Sequence[Piece], reels: Sequence[list[_Reel]], scale: float
    ) -> None:
        self.offset = layer.offset.real * scale
        self.top = layer.offset.imag * scale
        self.across, self.down = (factor * scale for factor in layer.parallax)
        self.period = layer.period * scale
        self.drift = layer.drift * scale
        areas = [_area(piece, scale) for piece in pieces]
        firsts = [moods[Mood.CALM].frames[0] for moods in reels]
        solid = self.period and all(map(_fills, firsts, areas))
        # The rows that it hides from side to side, wherever the camera is.
        self.cover = areas[0].unionall(areas) if solid else None
        self.stills: tuple[sprite.Piece, ...] = ()
        self.players: list[list[_Player]] = []
        if any(map(_moves, reels)):
            clocks = [_clock(piece) if layer.staggered else (1000, 0) for piece in pieces]
            self.players = [
                [
                    (frames, ends, ends[-1], pace, lead, area.x, area.y)
                    for (frames, ends), (pace, lead), area in zip(mood, clocks, areas, strict=True)
                ]
                for mood in zip(*reels, strict=True)
            ]
        else:
            placed = zip(firsts, areas, strict=True)
            self.stills = Sprite.joined(first.moved(*at.topleft) for first, at in placed).pieces
            areas = [pygame.Rect((x, y), face.size) for face, x, y in self.stills]
        self.reaches = list(accumulate((area.right for area in areas), max))
        self.starts = list(accumulate((area.left for area in reversed(areas)), min))[::-1]


class Scenery:
    def __init__(self, level: Level, scale: float) -> None:
        self._background = pigment(level.background) if level.background else pygame.Color(VELLUM)
        self._background.a = 255
        press = Press(scale)
        self._planes = [
            [strip for layer in layers for strip in _strips(layer, press, scale)]
            for layers in level.planes
        ]
        self._covers = tuple(
            (strip.cover.top, strip.cover.h, strip.top, strip.down)
            for strip in self._planes[Plane.BACK]
            if strip.cover
        )

    def draw(self, canvas: Canvas, plane: Plane, camera: complex, time: float, mood: Mood) -> None:
        """`camera` is the x at the centre of the screen, from the middle, and the upward tilt."""
        surface = canvas.surface
        if not surface:
            return
        clip = surface.get_clip()
        left, right, pan, tilt = clip.left, clip.right, camera.real, camera.imag
        if plane is Plane.BACK:
            for top, height in _gaps(self._covers, tilt, clip.top, clip.bottom):
                surface.fill(self._background, (left, top, clip.width, height))
        blits: list[tuple[pygame.Surface, tuple[int, int]]] = []
        for strip in self._planes[plane]:
            shift = strip.offset - pan * strip.across
            if strip.period:
                shift = (shift + time * strip.drift) % -strip.period
            dx = floor(shift + 0.5)
            first = bisect_right(strip.reaches, left - dx)
            last = bisect_left(strip.starts, right - dx)
            if first >= last:
                continue
            dy = floor(strip.top - tilt * strip.down + 0.5)
            if not strip.players:
                for face, x, y in strip.stills[first:last]:
                    blits.append((face, (x + dx, y + dy)))
                continue
            for frames, ends, length, pace, lead, x, y in strip.players[mood][first:last]:
                frame = frames[bisect_right(ends, int(time * pace + lead) % length)]
                for face, ox, oy in frame.pieces:
                    blits.append((face, (x + ox + dx, y + oy + dy)))
        surface.fblits(blits)


@lru_cache(maxsize=2)
def _gaps(
    covers: tuple[tuple[int, int, float, float], ...], tilt: float, first: int, last: int
) -> list[tuple[int, int]]:
    """The top and height of each band, between two rows, where the background might show."""
    bands = [(y + floor(top - tilt * down + 0.5), height) for y, height, top, down in covers]
    gaps, covered = [], first
    for top, height in sorted([*bands, (last, 0)]):
        if top > covered:
            gaps.append((covered, top - covered))
        covered = max(covered, top + height)
    return gaps


def _area(piece: Piece, scale: float) -> pygame.Rect:
    corner = round(piece.corner.real * scale), round(piece.corner.imag * scale)
    return pygame.Rect(corner, pixel_size(piece.look.extent, scale))


def _fills(printed: Sprite, area: pygame.Rect) -> bool:
    return any(face.size == area.size and not face.get_masks()[3] for face, _, _ in printed.pieces)


def _moves(moods: list[_Reel]) -> bool:
    return len({id(frame) for reel in moods for frame in reel.frames}) > 1


def miniature(level: Level, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a list, filling `size` in pixels. It keeps nothing of the level alive."""
    scale = _OVERSIZE * max(size[0] / WIDTH, size[1] / HEIGHT)
    page = pygame.Surface((round(WIDTH * scale), round(HEIGHT * scale))).convert()
    planes = tuple(tuple(map(_glimpse, layers)) for layers in level.planes)
    scenery = Scenery(replace(level, planes=planes), scale)
    for plane in Plane:
        scenery.draw(Canvas(page, scale), plane, 0, 0, Mood.CALM)
    view = pygame.Rect((0, 0), size).fit(page.get_rect())
    return pygame.transform.smoothscale(page.subsurface(view), size)


def _glimpse(layer: Layer) -> Layer:
    """Only what is seen from the middle, in one frame: the rest need not be baked."""
    seen = (
        piece._replace(tile=Tile((piece.tile.reels[Mood.CALM][:1],) * len(Mood)))
        for piece in layer.pieces
        if layer.period or -piece.look.extent.real < (piece.corner + layer.offset).real < WIDTH
    )
    return replace(layer, pieces=tuple(seen))


def _clock(piece: Piece) -> tuple[float, float]:
    """A pace in milliseconds a second, and a head start, decided by where the piece stands."""
    luck = random.Random(hash(piece.corner))
    return 1000 * luck.uniform(*_PACES), 60_000 * luck.random()


def _strips(layer: Layer, press: Press, scale: float) -> Iterator[_Strip]:
    baked: dict[tuple[int, Look], list[_Reel]] = {}
    rows: list[list[Piece]] = []
    for piece in layer.pieces:
        if (id(piece.tile), piece.look) not in baked:
            baked[id(piece.tile), piece.look] = _reels(piece.tile, piece.look, press)
        if not rows or piece.corner.real < rows[-1][-1].corner.real - WIDTH:
            rows.append([])
        rows[-1].append(piece)
    for row in rows:
        yield _Strip(layer, row, [baked[id(piece.tile), piece.look] for piece in row], scale)


def _reels(tile: Tile, look: Look, press: Press) -> list[_Reel]:
    reels = []
    for frames in tile.reels:
        ends = list(accumulate(frame.milliseconds for frame in frames))
        reels.append(_Reel([press.print(frame.picture, look) for frame in frames], ends))
    return reels
