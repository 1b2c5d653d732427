"""The page that screens draw on: 1280 by 720 units at any size in pixels."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from math import ceil, floor
from typing import Concatenate, NamedTuple, ParamSpec

import pygame

from game.art.drawing.palette import Colour
from game.art.drawing.pen import Pen
from game.art.drawing.portfolio import Portfolio
from game.art.drawing.shapes import Point, turn
from game.art.drawing.sprite import Sprite
from game.art.drawing.still import Still
from game.art.drawing.tracing import Cord, Tracing

WIDTH, HEIGHT = 1280, 720
MIDDLE = WIDTH / 2

P = ParamSpec("P")
Painter = Callable[Concatenate[Pen, P], object]
Placing = tuple[Sprite, Point]

_PORTFOLIO_BYTES = 6_500_000  # at 720p
_OVERSIZE = 1.5
_HALF_PIXEL = 0.5 + 0.5j  # with this, `floor` rounds, and is much quicker than `round`


_pigment = cache(pygame.Color)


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
    larger: bool = False  # its words grow where they have room


def bake(gauge: Gauge, painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> Sprite:
    pen = Pen(*gauge)
    painter(pen, *args, **kwargs)
    return Sprite.joined(Sprite.trimmed(*slab) for slab in pen.slabs())


class Cutout:
    """A picture to be turned, such as a limb. It is kept oversize, so it turns crisply."""

    def __init__(self, gauge: Gauge, painter: Painter[P], *args: P.args, **kwargs: P.kwargs):
        self._facing = gauge.facing
        pen = Pen(_OVERSIZE * gauge.scale, gauge.facing)
        painter(pen, *args, **kwargs)
        surface, corner = pen.rasterise()
        inked = surface.get_bounding_rect().inflate(4, 4).clip(surface.get_rect())
        self._surface = surface.subsurface(inked).copy()
        self._centre = (corner + complex(*inked.topleft) + complex(*inked.size) / 2) / _OVERSIZE

    def turned(self, angle: float) -> Sprite:
        angle *= self._facing
        # rotozoom takes another path at exactly 0, and that one lands a pixel aside.
        surface = pygame.transform.rotozoom(self._surface, -angle or 0.01, 1 / _OVERSIZE)
        corner = self._centre * turn(angle) - complex(*surface.size) / 2
        return Sprite.whole(surface, corner)


class Comfort(NamedTuple):
    """How the player would have the page drawn."""

    larger: bool = False
    shakes: bool = True
    flashes: bool = True


_USUAL = Comfort()


class _Clipping:
    """A class, which is quicker to enter than a generator: a charge clips seven times a frame."""

    __slots__ = ("_area", "_outer", "_surface")

    def __init__(self, surface: pygame.Surface | None, area: pygame.Rect) -> None:
        self._surface, self._area = surface, area

    def __enter__(self) -> None:
        if self._surface:
            self._outer = self._surface.get_clip()
            self._surface.set_clip(self._area.clip(self._outer))

    def __exit__(self, *_: object) -> None:
        if self._surface:
            self._surface.set_clip(self._outer)


class Canvas:
    """Draws sprites, baking each the first time that it is asked for.

    A canvas with no surface is a rehearsal: drawing on it bakes the same sprites and shows nothing.
    """

    def __init__(
        self,
        surface: pygame.Surface | None,
        scale: float,
        portfolio: Portfolio | None = None,
        comfort: Comfort = _USUAL,
    ) -> None:
        self.comfort = comfort
        self.surface = surface
        self.scale = scale
        self._portfolio = portfolio or Portfolio(_PORTFOLIO_BYTES * scale**2)
        self._still = Still()

    def onto(self, surface: pygame.Surface | None) -> "Canvas":
        """A canvas with the same sprites and another surface."""
        canvas = Canvas(surface, self.scale, self._portfolio, self.comfort)
        canvas._still = self._still
        return canvas

    def put(self, sprite: Sprite, at: Point = 0) -> None:
        if self.surface:
            at = at * self.scale + _HALF_PIXEL
            x, y, blits = floor(at.real), floor(at.imag), []
            for piece, dx, dy in sprite.pieces:  # for so few, quicker than a comprehension
                blits.append((piece, (x + dx, y + dy)))
            self.surface.fblits(blits)

    def stamp(
        self, placings: Iterable[Placing], origin: Point = 0, facing: int = 1, spin: complex = 1
    ) -> None:
        """Many sprites in one call. Each place is multiplied by `spin`, then faces `facing`."""
        if self.surface:
            origin = origin * self.scale + _HALF_PIXEL
            left, top, spin, blits = origin.real, origin.imag, spin * self.scale, []
            for sprite, at in placings:
                at *= spin
                x, y = floor(left + at.real * facing), floor(top + at.imag)
                for piece, dx, dy in sprite.pieces:
                    blits.append((piece, (x + dx, y + dy)))
            self.surface.fblits(blits)

    def scatter(self, sprite: Sprite, points: Iterable[Point]) -> None:
        self.stamp([(sprite, at) for at in points])

    def fade(self, sprite: Sprite, at: Point, opacity: float) -> None:
        if self.surface and opacity > 0:
            self.put(sprite.faded(opacity), at)

    def flash(self, sprite: Sprite, at: Point, opacity: float = 1) -> None:
        """A sudden brightness, which tells nothing that is not also told otherwise."""
        if self.comfort.flashes:
            self.fade(sprite, at, opacity)

    def sprite(self, painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> Sprite:
        """What `painter` draws for these arguments, which must be hashable and decide it."""
        key = painter, args, tuple(kwargs.items()) if kwargs else ()
        return self._portfolio.find(key) or self._bake(Picture(*key))

    def baked(self, picture: Picture) -> Sprite:
        return self._portfolio.find(picture) or self._bake(picture)

    def draw(self, at: Point, painter: Painter[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self.put(self.sprite(painter, *args, **kwargs), at)

    def show(self, at: Point, picture: Picture, opacity: float = 1) -> None:
        self.fade(self.baked(picture), at, opacity)

    def flatten(self, edition: Hashable, draw: Callable[["Canvas"], object]) -> None:
        """Draws a whole page once, and copies it for as long as `edition` is equal."""
        if self.surface:
            self._still.lay(self.surface, edition, lambda page: draw(self.onto(page)))
        else:
            self._still.reserve(self.size, edition)
            draw(self)

    def flattened(self, edition: Hashable, draw: Callable[["Canvas"], object]) -> pygame.Surface:
        """The pixels that `flatten` would copy."""
        assert self.surface
        return self._still.flat(self.surface, edition, lambda page: draw(self.onto(page)))

    def flatten_ahead(self, edition: Hashable, draw: Callable[["Canvas"], object]) -> None:
        """In the oven, so that the first `flatten` of this edition has only to copy it."""
        self._still.prepare(self.size, edition, lambda page: draw(self.onto(page)))

    def begin_scene(self, extra: float = 0) -> None:
        """See `Portfolio.begin_scene`. `extra` is in bytes at 720p."""
        self._portfolio.begin_scene(extra * self.scale**2)

    @property
    def size(self) -> tuple[int, int]:
        """Of the page, in pixels."""
        return ceil(WIDTH * self.scale), ceil(HEIGHT * self.scale)

    def drop_still(self) -> None:
        self._still.drop()

    def cord(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A line that changes every frame, so cannot be baked."""
        if self.surface:
            pixels = [(point.real * self.scale, point.imag * self.scale) for point in points]
            cord = Cord(pixels, _pigment(colour), round(width * self.scale))
            if isinstance(self.surface, Tracing):
                self.surface.line(cord)
            else:
                cord.paint(self.surface)

    def fill(self, colour: Colour, area: pygame.FRect | None = None) -> None:
        if self.surface:
            self.surface.fill(colour, area and self.pixels(area))

    def pixels(self, area: pygame.FRect) -> pygame.Rect:
        scale = self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        return pygame.Rect(
            left, top, round(area.right * scale) - left, round(area.bottom * scale) - top
        )

    def clipped(self, area: pygame.FRect) -> _Clipping:
        return _Clipping(self.surface, self.pixels(area))

    def _bake(self, picture: Picture) -> Sprite:
        gauge = Gauge(self.scale, larger=self.comfort.larger)
        return self._portfolio.keep(picture, bake(gauge, picture.__call__))
