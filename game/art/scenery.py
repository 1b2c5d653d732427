"""A level's layers, baked at one scale and drawn with parallax."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from math import floor
from typing import NamedTuple

import pygame

from game.art import sprite
from game.art.canvas import HEIGHT, WIDTH, Canvas
from game.art.palette import VELLUM
from game.art.press import Press, pigment, pixel_size
from game.art.sprite import Sprite
from game.art.tracing import Blit
from game.storage.layers import Layer, Look, Mood, Piece, Tile
from game.storage.levels import Level, Plane

__all__ = ["Mood", "Plane", "Scenery", "miniature"]

_PACES = (0.85, 1.15)  # of staggered animations, so that neighbours never keep step
_WORTH_CLIPPING = 24  # rows
_OVERSIZE = 2  # a miniature is drawn larger and shrunk, or its fine lines would break up


class _Reel(NamedTuple):
    frames: list[Sprite]
    ends: list[int]  # of each frame, in milliseconds


# A reel's frames, ends and length, a clock's pace and head start, and a corner: flat, for speed.
_Player = tuple[list[Sprite], list[int], int, float, float, int, int]


class Strip:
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
        self.solid = range(0)  # the rows that it hides from side to side, wherever the camera is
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
            if 0 < self.period <= areas[0].w:
                self.solid = _solid_rows(firsts[0], areas[0])
            placed = zip(firsts, areas, strict=True)
            self.stills = Sprite.joined(first.moved(*at.topleft) for first, at in placed).pieces
            areas = [pygame.Rect((x, y), face.size) for face, x, y in self.stills]
        self.reaches = list(accumulate((area.right for area in areas), max))
        self.starts = list(accumulate((area.left for area in reversed(areas)), min))[::-1]

    def lowered(self, tilt: float) -> int:
        return floor(self.top - tilt * self.down + 0.5)


# Down to which row the background shows, and then each run of strips, from the furthest.
_Runs = tuple[int, list[tuple[int, list[Strip]]]]


class Scenery:
    def __init__(self, level: Level, scale: float) -> None:
        self.background = pigment(level.background) if level.background else pygame.Color(VELLUM)
        self.background.a = 255
        press = Press(scale)
        self.planes = [
            [strip for layer in layers for strip in _strips(layer, press, scale)]
            for layers in level.planes
        ]
        self._view: tuple[float, int] | None = None
        self._runs: _Runs = 0, []

    def draw(self, canvas: Canvas, plane: Plane, camera: complex, time: float, mood: Mood) -> None:
        """`camera` is the x at the centre of the screen, from the middle, and the upward tilt."""
        surface = canvas.surface
        if not surface:
            return
        clip, strips = surface.get_clip(), self.planes[plane]
        if plane is not Plane.BACK:
            surface.fblits(_blits(strips, clip, camera, time, mood))
            return
        if (view := (camera.imag, clip.bottom)) != self._view:
            self._view, self._runs = view, _unhidden(strips, *view)
        bare, runs = self._runs
        if bare > clip.top:
            surface.fill(self.background, (clip.x, clip.y, clip.w, bare - clip.y))
        for foot, run in runs:
            surface.set_clip(clip.clip(clip.x, 0, clip.w, foot))
            surface.fblits(_blits(run, clip, camera, time, mood))
        surface.set_clip(clip)


def _unhidden(strips: list[Strip], tilt: float, foot: int) -> _Runs:
    """Nothing need be drawn below the row from which nearer strips cover all, down to `foot`."""
    runs: list[tuple[int, list[Strip]]] = []
    for strip in reversed(strips):
        if not runs or runs[0][0] - foot > _WORTH_CLIPPING:
            runs.insert(0, (foot, []))
        runs[0][1].insert(0, strip)
        if strip.solid and foot - 1 - (down := strip.lowered(tilt)) in strip.solid:
            foot = strip.solid.start + down
    return foot, runs


def _blits(
    strips: list[Strip], clip: pygame.Rect, camera: complex, time: float, mood: Mood
) -> list[Blit]:
    left, right, pan, tilt = clip.left, clip.right, camera.real, camera.imag
    blits: list[Blit] = []
    for strip in strips:
        shift = strip.offset - pan * strip.across
        if strip.period:
            shift = (shift + time * strip.drift) % -strip.period
        dx = floor(shift + 0.5)
        first = bisect_right(strip.reaches, left - dx)
        last = bisect_left(strip.starts, right - dx)
        if first >= last:
            continue
        dy = strip.lowered(tilt)
        if not strip.players:
            for face, x, y in strip.stills[first:last]:
                blits.append((face, (x + dx, y + dy)))
            continue
        for frames, ends, length, pace, lead, x, y in strip.players[mood][first:last]:
            frame = frames[bisect_right(ends, int(time * pace + lead) % length)]
            for face, ox, oy in frame.pieces:
                blits.append((face, (x + ox + dx, y + oy + dy)))
    return blits


def _area(piece: Piece, scale: float) -> pygame.Rect:
    corner = round(piece.corner.real * scale), round(piece.corner.imag * scale)
    return pygame.Rect(corner, pixel_size(piece.look.extent, scale))


def _solid_rows(printed: Sprite, area: pygame.Rect) -> range:
    """Those at the foot of a picture that have no clear pixel."""
    clear = pygame.Mask(area.size, fill=True)
    for face, x, y in printed.pieces:
        clear.erase(pygame.mask.from_surface(face, 254), (x, y))
    ragged = max((hole.bottom for hole in clear.get_bounding_rects()), default=0)
    return range(area.top + ragged, area.bottom)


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


def _strips(layer: Layer, press: Press, scale: float) -> Iterator[Strip]:
    baked: dict[tuple[int, Look], list[_Reel]] = {}
    rows: list[list[Piece]] = []
    for piece in layer.pieces:
        if (id(piece.tile), piece.look) not in baked:
            baked[id(piece.tile), piece.look] = _reels(piece.tile, piece.look, press)
        if not rows or piece.corner.real < rows[-1][-1].corner.real - WIDTH:
            rows.append([])
        rows[-1].append(piece)
    for row in rows:
        yield Strip(layer, row, [baked[id(piece.tile), piece.look] for piece in row], scale)


def _reels(tile: Tile, look: Look, press: Press) -> list[_Reel]:
    reels = []
    for frames in tile.reels:
        ends = list(accumulate(frame.milliseconds for frame in frames))
        reels.append(_Reel([press.print(frame.picture, look) for frame in frames], ends))
    return reels
