"""Pen and pigment: records vector marks, for `raster` to turn into pixels."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import NamedTuple

import pygame

from game.art.drawing import raster, recall
from game.art.drawing.palette import INK, Colour, shade
from game.art.drawing.precedence import PRECEDENCE
from game.art.drawing.raster import AnyMark, Clipped, Mark, Stamp, Words
from game.art.drawing.shapes import Bounds, Point, Shape, box, ribbon, turn
from game.art.text import room
from game.art.text.room import Claim, Layout

Shapes = Shape | Sequence[Shape]
Plan = Callable[["Pen"], object]  # sets some words

_TOWARD_LIGHT = 0.6 - 0.8j
_INK_WEIGHT = -0.16 + 0.34j  # outlines thicken away from the light
_QUILL = (0.06, 0.5, 0.55, 0.35, 0.03)
_EVERYWHERE = box(-2000, -2000, 4000, 4000)
_SLAB = 100_000  # pixels
_FAINT = 0.4  # words may be written over a mark that is no more opaque


class Line(NamedTuple):
    """A line of words as it was set."""

    words: str
    size: float  # of its smallest type, in units of the page
    ink: "Pen"  # with these glyphs, and nothing else


class Pen:
    """Draws in its own units. Light falls from the upper right however the pen is turned."""

    def __init__(self, scale: float = 1, facing: int = 1, larger: bool = False) -> None:
        recall.heed()
        self.larger = larger  # whether words are to grow where they have room
        self.lines: list[Line] = []  # complete once the picture is rasterised
        self._unit = scale
        self._origin = 0j
        self._across = complex(scale * facing)
        self._down = scale * 1j
        self._marks: list[AnyMark] = []

    @property
    def scale(self) -> float:
        """Pixels to the unit."""
        return math.sqrt(abs(self._across) * abs(self._down))

    @property
    def zoom(self) -> float:
        """Units of the page to the pen's unit."""
        return self.scale / self._unit

    @property
    def mirrored(self) -> bool:
        return (self._across.conjugate() * self._down).imag < 0

    def pixel(self, point: Point) -> Point:
        return self._origin + point.real * self._across + point.imag * self._down

    @contextmanager
    def at(
        self, origin: Point = 0, angle: float = 0, scale: float = 1, stretch: float = 1
    ) -> Iterator[None]:
        """Moves, turns and scales the pen. `stretch` scales x alone, so -1 mirrors."""
        saved = self._origin, self._across, self._down
        spin = turn(angle) * scale
        here = self.pixel(origin)
        self._origin, self._across, self._down = (
            here,
            self.pixel(origin + spin * stretch) - here,
            self.pixel(origin + spin * 1j) - here,
        )
        yield
        self._origin, self._across, self._down = saved

    @contextmanager
    def enlarged(self, growth: float = room.GROWTH) -> Iterator[None]:
        """For a tag that is made to the measure of its words: under larger text, it grows whole."""
        larger, self.larger = self.larger, False
        with self.at(scale=max(1, growth) if larger else 1):
            yield
        self.larger = larger

    def say(
        self, style: Hashable, layouts: Callable[[float], Iterable[Layout[Plan]]], granted: Bounds
    ) -> None:
        """Sets words, given the ways to lay them out at any growth. See `room.Claim`."""
        plain = next(iter(layouts(1)))
        if not self.larger:
            plain.plan(self)
            return
        ink = self._blank()

        def paged(layout: Layout[Plan]) -> Layout[Callable[[], object]]:
            boxes = [raster.on_page(ink._cover(box), ink._unit) for box in layout.boxes]
            return Layout(boxes, partial(layout.plan, ink))

        claim = Claim(
            (style, round(self.zoom, 2)),
            paged(plain),
            lambda growth: map(paged, layouts(growth)),
            raster.on_page(self._cover(granted), self._unit),
        )
        self._marks.append(Words(self._cover(room.union(plain.boxes)), ink._marks, claim))

    @contextmanager
    def line_of(self, words: str, size: float) -> Iterator["Pen"]:
        """Gives a pen for the glyphs of one line, which is then kept in `lines`."""
        ink = self._blank()
        ink.lines = []
        yield ink
        self._marks += ink._marks
        self.lines.append(Line(words, size * self.zoom, ink))

    def fill(self, shapes: Shapes, colour: Colour, opacity: float = 1) -> None:
        style = f'fill="{colour}" opacity="{opacity}"'
        self._marks += self._mark(shapes, style, faint=opacity <= _FAINT)

    def line(
        self, shapes: Shapes, width: float = 1.2, colour: Colour = INK, opacity: float = 1
    ) -> None:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'
        self._marks += self._mark(shapes, style, width, faint=opacity <= _FAINT)

    def quill(
        self, shape: Shape, width: float = 1.6, colour: Colour = INK, opacity: float = 1
    ) -> None:
        """A line that swells and tapers."""
        spine = shape.traced(1 + 4 // len(shape.points))
        self.fill(ribbon(spine, [width * share for share in _QUILL]), colour, opacity)

    def flat(self, shapes: Shapes, colour: Colour, ink: float = 1.1, edge: Colour = INK) -> None:
        """Fills each shape and gives it an even outline."""
        self._marks += self._mark(
            shapes, f'fill="{colour}" stroke="{edge}" stroke-width="{ink}"', ink
        )

    def part(self, shapes: Shapes, colour: Colour, ink: float = 1.6, shadow: float = 0) -> None:
        """Paints shapes as one piece: a thick-and-thin outline, and a crescent of shade."""
        if shadow:
            with self.inside(shapes, colour, ink, shadow):
                return
        self._outline(shapes, ink)
        self.fill(shapes, colour)

    @contextmanager
    def inside(
        self, shapes: Shapes, colour: Colour, ink: float = 1.6, shadow: float = 0
    ) -> Iterator[None]:
        """Paints a part, and keeps what is drawn next within it."""
        self._outline(shapes, ink)
        with self.clip(shapes):
            self.flood(shade(colour) if shadow else colour)
            if shadow:
                self._marks += self._mark(shapes, f'fill="{colour}"', 0, _TOWARD_LIGHT * shadow)
            yield

    @contextmanager
    def clip(self, shapes: Shapes) -> Iterator[None]:
        mask = self._mark(shapes, 'fill="#fff"')
        outer, self._marks = self._marks, []
        yield
        outer.append(Clipped(raster.cover(mask), mask, self._marks))
        self._marks = outer

    def flood(self, colour: Colour, opacity: float = 1) -> None:
        """Fills the whole of the current clip."""
        self.fill(_EVERYWHERE, colour, opacity)

    def gradient(self, shapes: Shapes, start: Point, end: Point, colours: Sequence[Colour]) -> None:
        """Fills shapes with colours that blend evenly from `start` to `end`."""
        name = f"g{len(self._marks)}"
        stops = "".join(
            f'<stop offset="{i / (len(colours) - 1)}" stop-color="{colour}"/>'
            for i, colour in enumerate(colours)
        )
        blend = (
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start.real}" '
            f'y1="{start.imag}" x2="{end.real}" y2="{end.imag}">{stops}</linearGradient>'
        )
        for mark in self._mark(shapes, f'fill="url(#{name})"'):
            self._marks.append(Mark(mark.bounds, blend + mark.svg))

    def inlay(self, svg: str, bounds: Bounds) -> None:
        """Places ready-made SVG elements that lie within `bounds`."""
        self._marks.append(Mark(self._cover(bounds), f"<g {self._transform()}>{svg}</g>"))

    def stamp(self, surface: pygame.Surface, corner: Point) -> None:
        """Lays down finished pixels, with their top left at the pixel `corner`."""
        left, top = round(corner.real), round(corner.imag)
        self._marks.append(Stamp((left, top, left + surface.width, top + surface.height), surface))

    def rasterise(self) -> tuple[pygame.Surface, Point]:
        """The picture, and where its top left lies from the pen's first origin."""
        area = self._finish()
        return raster.rasterise(self._marks, area), complex(*area.topleft)

    def slabs(self) -> Iterator[tuple[pygame.Surface, Point]]:
        """The same, some rows at a time: a large picture then needs little memory to make."""
        area = self._finish()
        rows = math.ceil(area.h / math.ceil(area.w * area.h / _SLAB))
        for top in range(area.top, area.bottom, rows):
            slab = area.clip(area.x, top, area.w, rows)
            yield raster.rasterise(self._marks, slab), complex(*slab.topleft)

    def _finish(self) -> pygame.Rect:
        """Sets any words that were waiting, and gives the picture's area."""
        if self.larger and self._marks:
            self._marks = raster.worded(self._marks, self._unit)
        return raster.area_of(self._marks)

    def _blank(self) -> "Pen":
        """A pen in the same place, with no marks."""
        blank = copy(self)
        blank.larger, blank._marks = False, []
        return blank

    def _outline(self, shapes: Shapes, ink: float) -> None:
        if ink:
            style = f'fill="none" stroke="{INK}" stroke-width="{ink * 2.2}"'
            self._marks += self._mark(shapes, style, ink * 2.2, _INK_WEIGHT * ink)

    def _mark(
        self, shapes: Shapes, style: str, width: float = 0, shift: Point = 0, faint: bool = False
    ) -> list[Mark]:
        PRECEDENCE.give_way()
        shift = shift and shift * self.scale
        ending = f'" {style} {self._transform(shift)}/>'
        marks = []
        for shape in (shapes,) if isinstance(shapes, Shape) else shapes:
            path, bounds = shape.plotted()
            cover = self._cover(bounds, width / 2, shift)
            marks.append(Mark(cover, f'<path d="{path}{ending}', faint))
        return marks

    def _transform(self, shift: Point = 0) -> str:
        a, b, c = self._across, self._down, self._origin + shift
        return (
            f'transform="matrix({a.real:.4f} {a.imag:.4f} {b.real:.4f} {b.imag:.4f} '
            f'{c.real:.2f} {c.imag:.2f})"'
        )

    def _cover(self, bounds: Bounds, margin: float = 0, shift: Point = 0) -> Bounds:
        left, top, right, bottom = bounds
        centre = self.pixel(complex(left + right, top + bottom) / 2) + shift
        across = self._across * ((right - left) / 2 + margin)
        down = self._down * ((bottom - top) / 2 + margin)
        wide, tall = abs(across.real) + abs(down.real), abs(across.imag) + abs(down.imag)
        return centre.real - wide, centre.imag - tall, centre.real + wide, centre.imag + tall
