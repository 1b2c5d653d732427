"""Pen and pigment: records vector marks, then rasterises them through SVG."""

import io
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

import pygame

from game.art import room
from game.art.palette import INK, Colour, shade
from game.art.room import Claim, Layout
from game.art.shapes import Bounds, Point, Shape, box, ribbon, turn

Shapes = Shape | Sequence[Shape]
Plan = Callable[["Pen"], object]  # sets some words

_TOWARD_LIGHT = 0.6 - 0.8j
_INK_WEIGHT = -0.16 + 0.34j  # outlines thicken away from the light
_QUILL = (0.06, 0.5, 0.55, 0.35, 0.03)
_SLAB = 100_000  # pixels
_FAINT = 0.4  # words may be written over a mark that is no more opaque


class Line(NamedTuple):
    """A line of words as it was set."""

    words: str
    size: float  # of its smallest type, in units of the page
    ink: "Pen"  # with these glyphs, and nothing else


class _Mark(NamedTuple):
    bounds: Bounds
    svg: str
    faint: bool = False


class _Stamp(NamedTuple):
    bounds: Bounds
    surface: pygame.Surface


class _Clipped(NamedTuple):
    bounds: Bounds
    mask: list[_Mark]
    marks: "list[_AnyMark]"


class _Words(NamedTuple):
    """Words that may grow, and so are not set until the rest of the picture is known."""

    bounds: Bounds
    ink: "Pen"
    claim: Claim[Plan]


_AnyMark = _Mark | _Stamp | _Clipped | _Words


class Pen:
    """Draws in its own units. Light falls from the upper right however the pen is turned."""

    def __init__(self, scale: float = 1, facing: int = 1, larger: bool = False) -> None:
        self.larger = larger  # whether words are to grow where they have room
        self.lines: list[Line] = []  # complete once the picture is rasterised
        self._unit = scale
        self._origin = 0j
        self._across = complex(scale * facing)
        self._down = scale * 1j
        self._marks: list[_AnyMark] = []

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

        def paged(layout: Layout[Plan]) -> Layout[Plan]:
            return Layout([ink._paged(ink._cover(box)) for box in layout.boxes], layout.plan)

        claim = Claim(
            (style, round(self.zoom, 2)),
            paged(plain),
            lambda growth: map(paged, layouts(growth)),
            self._paged(self._cover(granted)),
        )
        self._marks.append(_Words(self._cover(room.union(plain.boxes)), ink, claim))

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
        outer.append(_Clipped(_union(mask), mask, self._marks))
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
            self._marks.append(_Mark(mark.bounds, blend + mark.svg))

    def inlay(self, svg: str, bounds: Bounds) -> None:
        """Places ready-made SVG elements that lie within `bounds`."""
        self._marks.append(_Mark(self._cover(bounds), f"<g {self._transform()}>{svg}</g>"))

    def stamp(self, surface: pygame.Surface, corner: Point) -> None:
        """Lays down finished pixels, with their top left at the pixel `corner`."""
        left, top = round(corner.real), round(corner.imag)
        self._marks.append(_Stamp((left, top, left + surface.width, top + surface.height), surface))

    def rasterise(self) -> tuple[pygame.Surface, Point]:
        """The picture, and where its top left lies from the pen's first origin."""
        area = self._finish()
        return _rasterise(self._marks, area), complex(*area.topleft)

    def slabs(self) -> Iterator[tuple[pygame.Surface, Point]]:
        """The same, some rows at a time: a large picture then needs little memory to make."""
        area = self._finish()
        rows = math.ceil(area.h / math.ceil(area.w * area.h / _SLAB))
        for top in range(area.top, area.bottom, rows):
            slab = area.clip(area.x, top, area.w, rows)
            yield _rasterise(self._marks, slab), complex(*slab.topleft)

    def _finish(self) -> pygame.Rect:
        """Sets any words that were waiting, and gives the picture's area."""
        if self.larger and self._marks:
            self._set_words()
        return _pixels(_union(self._marks)) if self._marks else pygame.Rect(0, 0, 1, 1)

    def _set_words(self) -> None:
        marks: list[Bounds] = []
        waiting: list[tuple[_Words, int]] = []
        for mark, bounds in _seen(self._marks, _union(self._marks)):
            if isinstance(mark, _Words):
                waiting.append((mark, len(marks)))
            else:
                marks.append(self._paged(bounds))
        claims = [words.claim._replace(under=marks[:at], over=marks[at:]) for words, at in waiting]
        plans = room.allot(claims, self._paged(_union(self._marks)))
        for (words, _), plan in zip(waiting, plans, strict=True):
            plan(words.ink)
        self._marks = _with_words(self._marks)

    def _blank(self) -> "Pen":
        """A pen in the same place, with no marks."""
        blank = copy(self)
        blank.larger, blank._marks = False, []
        return blank

    def _paged(self, bounds: Bounds) -> Bounds:
        left, top, right, bottom = bounds
        return left / self._unit, top / self._unit, right / self._unit, bottom / self._unit

    def _outline(self, shapes: Shapes, ink: float) -> None:
        if ink:
            style = f'fill="none" stroke="{INK}" stroke-width="{ink * 2.2}"'
            self._marks += self._mark(shapes, style, ink * 2.2, _INK_WEIGHT * ink)

    def _mark(
        self, shapes: Shapes, style: str, width: float = 0, shift: Point = 0, faint: bool = False
    ) -> list[_Mark]:
        shift = shift and shift * self.scale
        ending = f'" {style} {self._transform(shift)}/>'
        marks = []
        for shape in (shapes,) if isinstance(shapes, Shape) else shapes:
            path, bounds = shape.plotted()
            cover = self._cover(bounds, width / 2, shift)
            marks.append(_Mark(cover, f'<path d="{path}{ending}', faint))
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


_EVERYWHERE = box(-2000, -2000, 4000, 4000)


def _union(marks: Sequence[_AnyMark]) -> Bounds:
    return room.union(mark.bounds for mark in marks)


def _seen(marks: Sequence[_AnyMark], clip: Bounds) -> Iterator[tuple[_AnyMark, Bounds]]:
    """Every mark that words must mind, in order, with as much of its bounds as shows."""
    for mark in marks:
        left, top, right, bottom = mark.bounds
        shown = max(left, clip[0]), max(top, clip[1]), min(right, clip[2]), min(bottom, clip[3])
        hidden = shown[0] > shown[2] or shown[1] > shown[3]
        if isinstance(mark, _Words) or not (hidden or (isinstance(mark, _Mark) and mark.faint)):
            yield mark, shown
        if isinstance(mark, _Clipped):
            yield from _seen(mark.marks, shown)


def _with_words(marks: Sequence[_AnyMark]) -> list[_AnyMark]:
    whole: list[_AnyMark] = []
    for mark in marks:
        if isinstance(mark, _Words):
            whole += mark.ink._marks
        elif isinstance(mark, _Clipped):
            whole.append(mark._replace(marks=_with_words(mark.marks)))
        else:
            whole.append(mark)
    return whole


def _pixels(bounds: Bounds) -> pygame.Rect:
    left, top = math.floor(bounds[0]) - 1, math.floor(bounds[1]) - 1
    return pygame.Rect(left, top, math.ceil(bounds[2]) + 1 - left, math.ceil(bounds[3]) + 1 - top)


def _render(marks: Sequence[_Mark], area: pygame.Rect) -> pygame.Surface:
    document = (
        f'<svg width="{area.w}" height="{area.h}"><g transform="translate({-area.x} {-area.y})" '
        f'stroke-linejoin="round" stroke-linecap="round">{"".join(m.svg for m in marks)}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), area.size).convert_alpha()


def _layers(marks: Sequence[_AnyMark]) -> Iterator[list[_Mark] | _Stamp | _Clipped]:
    """Gathers neighbouring plain marks, so that each run is one SVG document."""
    run: list[_Mark] = []
    for mark in marks:
        if isinstance(mark, _Mark):
            run.append(mark)
            continue
        if run:
            yield run
            run = []
        assert not isinstance(mark, _Words)
        yield mark
    if run:
        yield run


def _rasterise(marks: Sequence[_AnyMark], area: pygame.Rect) -> pygame.Surface:
    page = pygame.Surface(area.size, pygame.SRCALPHA)
    top, bottom = area.top - 1, area.bottom + 1
    for layer in _layers([m for m in marks if m.bounds[1] < bottom and m.bounds[3] > top]):
        if isinstance(layer, _Stamp):
            page.blit(layer.surface, (layer.bounds[0] - area.x, layer.bounds[1] - area.y))
            continue
        part = _pixels(_union(layer) if isinstance(layer, list) else layer.bounds).clip(area)
        if not part:
            continue
        if isinstance(layer, list):
            paint = _render(layer, part)
        else:
            # The SVG rasteriser has no clipping, so a clip is a mask multiplied in.
            paint = _rasterise(layer.marks, part)
            paint.blit(_render(layer.mask, part), special_flags=pygame.BLEND_RGBA_MULT)
        page.blit(paint, (part.x - area.x, part.y - area.y))
    return page
