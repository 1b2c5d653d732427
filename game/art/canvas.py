"""The page that screens draw on: 1280 by 720 units at any size in pixels."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Concatenate, NamedTuple, ParamSpec

import pygame

from game.art.palette import Colour
from game.art.pen import Pen
from game.art.shapes import Point, turn
from game.art.sprite import Sprite

WIDTH, HEIGHT = 1280, 720
MIDDLE = WIDTH / 2

P = ParamSpec("P")
Painter = Callable[Concatenate[Pen, P], object]

_PORTFOLIO_BYTES = 13_000_000  # at 720p


class Picture(NamedTuple):
    """A painter with its arguments: a value, so that one picture can be set inside another."""

    painter: Callable[..., object]
    args: tuple[object, ...]
    kwargs: tuple[tuple[str, object], ...]

    def __call__(self, pen: Pen) -> None:
        self.painter(pen, *self.args, **dict(self.kwargs))


def picture(painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> Picture:
    return Picture(painter, args, tuple(kwargs.items()))


class Gauge(NamedTuple):
    """How a picture is baked. A left-facing one is painted anew, to keep its light right."""

    scale: float
    facing: int = 1


def bake(gauge: Gauge, painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> Sprite:
    pen = Pen(*gauge)
    painter(pen, *args, **kwargs)
    return Sprite.trimmed(*pen.rasterise())


class Portfolio:
    """The most recently used sprites, shared between the main thread and the oven."""

    def __init__(self, capacity: float) -> None:
        self._room = capacity
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> Sprite | None:
        with self._lock:
            sprite = self._sprites.get(key)
            if sprite is not None:
                self._sprites.move_to_end(key)
            return sprite

    def keep(self, key: Hashable, sprite: Sprite) -> Sprite:
        with self._lock:
            if key not in self._sprites:
                self._sprites[key] = sprite
                self._room -= sprite.weight
            while self._room < 0:
                self._room += self._sprites.popitem(last=False)[1].weight
        return sprite


class Cutout:
    """A picture to be turned, such as a limb. It is kept at double size, so it turns crisply."""

    def __init__(self, gauge: Gauge, painter: Painter[P], *args: P.args, **kwargs: P.kwargs):
        self._facing = gauge.facing
        pen = Pen(2 * gauge.scale, gauge.facing)
        painter(pen, *args, **kwargs)
        surface, corner = pen.rasterise()
        inked = surface.get_bounding_rect().inflate(4, 4).clip(surface.get_rect())
        self._surface = surface.subsurface(inked).copy()
        self._centre = (corner + complex(*inked.topleft) + complex(*inked.size) / 2) / 2

    def turned(self, angle: float) -> Sprite:
        angle *= self._facing
        # rotozoom takes another path at exactly 0, and that one lands a pixel aside.
        surface = pygame.transform.rotozoom(self._surface, -angle or 0.01, 0.5)
        corner = self._centre * turn(angle) - complex(*surface.size) / 2
        return Sprite.whole(surface, corner)


class Canvas:
    """Draws sprites, baking each the first time that it is asked for.

    A canvas with no surface is a rehearsal: drawing on it bakes the same sprites and shows nothing.
    """

    def __init__(
        self, surface: pygame.Surface | None, scale: float, portfolio: Portfolio | None = None
    ) -> None:
        self.surface = surface
        self.scale = scale
        self._portfolio = portfolio or Portfolio(_PORTFOLIO_BYTES * scale**2)

    def onto(self, surface: pygame.Surface | None) -> "Canvas":
        """A canvas with the same sprites and another surface."""
        return Canvas(surface, self.scale, self._portfolio)

    def put(self, sprite: Sprite, at: Point = 0) -> None:
        if self.surface:
            x, y = round(at.real * self.scale), round(at.imag * self.scale)
            self.surface.fblits([(piece, (x + dx, y + dy)) for piece, dx, dy in sprite.pieces])

    def scatter(self, sprite: Sprite, points: Iterable[Point]) -> None:
        if self.surface:
            pixels = [(round(p.real * self.scale), round(p.imag * self.scale)) for p in points]
            for piece, dx, dy in sprite.pieces:
                self.surface.fblits([(piece, (x + dx, y + dy)) for x, y in pixels])

    def fade(self, sprite: Sprite, at: Point, opacity: float) -> None:
        if self.surface and opacity > 0:
            for piece, _, _ in sprite.pieces:
                piece.set_alpha(round(255 * min(1, opacity)))
            self.put(sprite, at)
            for piece, _, _ in sprite.pieces:
                piece.set_alpha(255)

    def sprite(self, painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> Sprite:
        """What `painter` draws for these arguments, which must be hashable and decide it."""
        key = (painter, args, *kwargs.items())
        return self._portfolio.find(key) or self._portfolio.keep(
            key, bake(Gauge(self.scale), painter, *args, **kwargs)
        )

    def draw(self, at: Point, painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self.put(self.sprite(painter, *args, **kwargs), at)

    def show(self, at: Point, picture: Picture, opacity: float = 1) -> None:
        sprite = self.sprite(picture.painter, *picture.args, **dict(picture.kwargs))
        if opacity < 1:
            self.fade(sprite, at, opacity)
        else:
            self.put(sprite, at)

    def turn(self, cutout: Cutout, at: Point, angle: float, step: float = 2) -> None:
        """Draws a cutout turned to the nearest `step` degrees."""
        key = (cutout, round(angle / step) * step % 360)
        self.put(self._portfolio.find(key) or self._portfolio.keep(key, cutout.turned(key[1])), at)

    def cord(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A line that changes every frame, so cannot be baked."""
        if self.surface:
            pixels = [(point.real * self.scale, point.imag * self.scale) for point in points]
            for start, end in pairwise(pixels):
                pygame.draw.aaline(self.surface, colour, start, end, round(width * self.scale))

    def fill(self, colour: Colour, area: pygame.FRect | None = None) -> None:
        if self.surface:
            self.surface.fill(colour, area and self.pixels(area))

    def pixels(self, area: pygame.FRect) -> pygame.Rect:
        left, top, right, bottom = (
            round(edge * self.scale) for edge in (*area.topleft, *area.bottomright)
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, area: pygame.FRect) -> Iterator[None]:
        if not self.surface:
            yield
            return
        outer = self.surface.get_clip()
        self.surface.set_clip(self.pixels(area).clip(outer))
        yield
        self.surface.set_clip(outer)
