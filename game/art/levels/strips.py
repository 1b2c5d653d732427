"""A layer of scenery in strips, and how each looks at any time."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from math import floor, inf
from typing import NamedTuple

import pygame

from game.art.drawing import sprite
from game.art.drawing.canvas import WIDTH
from game.art.drawing.sprite import Sprite
from game.art.drawing.tracing import Blit
from game.art.levels.press import Press, pixel_size
from game.storage.layers import Layer, Look, Mood, Piece, Tile

_PACES = (0.85, 1.15)  # of staggered animations, so that neighbours never keep step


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
        self.rows = range(
            min((area.top for area in areas), default=0),
            max((area.bottom for area in areas), default=0),
        )
        self.reaches = list(accumulate((area.right for area in areas), max))
        self.starts = list(accumulate((area.left for area in reversed(areas)), min))[::-1]

    def lowered(self, tilt: float) -> int:
        return floor(self.top - tilt * self.down + 0.5)

    def window(self, clip: pygame.Rect, pan: float, time: float) -> tuple[float, int, int]:
        """How far it has moved across, before rounding down, and the range of pieces in view."""
        shift = self.offset - pan * self.across
        if self.period:
            shift = (shift + time * self.drift) % -self.period
        dx = floor(shift := shift + 0.5)
        return (
            shift,
            bisect_right(self.reaches, clip.left - dx),
            bisect_left(self.starts, clip.right - dx),
        )

    def holds(
        self, clip: pygame.Rect, pan: float, time: float, mood: Mood, only: int | None
    ) -> float:
        """For how many seconds it will look as it does, to a camera at rest."""
        shift, first, last = self.window(clip, pan, time)
        lasts = inf
        if self.period and self.drift:
            lasts = (floor(shift) + (self.drift > 0) - shift) / self.drift
        if only is not None:
            first, last = only, only + 1
        players = self.players[mood][first:last] if self.players else []
        for frames, ends, length, pace, lead, _, _ in players:
            if len(frames) > 1:
                played = (time * pace + lead) % length
                lasts = min(lasts, (ends[bisect_right(ends, played)] - played) / pace)
        return lasts


def blits_of(
    strips: Iterable[Strip],
    clip: pygame.Rect,
    camera: complex,
    time: float,
    mood: Mood,
    only: int | None = None,
) -> list[Blit]:
    """Of the pieces that are in view, or of `only` the one at that place in its strip."""
    pan, tilt, top, bottom = camera.real, camera.imag, clip.top, clip.bottom
    blits: list[Blit] = []
    for strip in strips:
        dy, rows = strip.lowered(tilt), strip.rows
        if not top - rows.stop < dy < bottom - rows.start:
            continue
        shift, first, last = strip.window(clip, pan, time)
        if only is not None and first < last:
            first, last = only, only + 1
        dx = floor(shift)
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
    whole = pygame.Surface(area.size, pygame.SRCALPHA)
    whole.fblits([(face, (x, y)) for face, x, y in printed.pieces])
    clear = pygame.mask.from_surface(whole, 254)
    clear.invert()
    ragged = max((hole.bottom for hole in clear.get_bounding_rects()), default=0)
    return range(area.top + ragged, area.bottom)


def _moves(moods: list[_Reel]) -> bool:
    return len({id(frame) for reel in moods for frame in reel.frames}) > 1


def _clock(piece: Piece) -> tuple[float, float]:
    """A pace in milliseconds a second, and a head start, decided by where the piece stands."""
    luck = random.Random(hash(piece.corner))
    return 1000 * luck.uniform(*_PACES), 60_000 * luck.random()


def strips_of(layer: Layer, press: Press, scale: float) -> Iterator[Strip]:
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
