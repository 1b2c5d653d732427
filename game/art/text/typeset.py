"""Running text, in Literata."""

import threading
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache, lru_cache
from typing import Any, NamedTuple

import fontpkg_literata
import pygame
import pygame.freetype

from game.art.drawing.palette import FAINT_INK, INK, Colour
from game.art.drawing.pen import Pen, Plan
from game.art.drawing.shapes import Bounds, Point
from game.art.text.room import NARROWEST, READABLE, Layout, grown

LEADING = 1.3  # ems from one baseline to the next
DESCENDERS = frozenset("fgjpqyJQ,;()")

_CLOSE_LEADING = 1.16  # for type that has grown, and must find room
_ASCENT, _DESCENT = 0.76, 0.22  # ems
_NARROW = 0.9  # how far type is squeezed so as to grow
_CAPTION_GROWTH, _TWO_LINES = 1.4, 18  # of one line, and the size at which a footer holds two
_UNBOUNDED = 2000
_OVERSAMPLE = 3  # FreeType rounds each advance to a pixel, which spaces small text unevenly
_REFERENCE = 256
_AIR = 0.1  # ems added to a space between runs, where an italic one alone looks like none
_press = threading.Lock()  # FreeType crashes if two threads use it at once


class Face(Enum):
    """A font file, and the named instance in it that has the weight."""

    ROMAN = ("Literata", 4)
    BOLD = ("Literata", 6)
    ITALIC = ("Literata-Italic", 4)


class Run(NamedTuple):
    text: str
    face: Face
    size: float
    colour: Colour


def roman(text: str, size: float = 17, colour: Colour = INK) -> Run:
    return Run(text, Face.ROMAN, size, colour)


def bold(text: str, size: float = 17, colour: Colour = INK) -> Run:
    return Run(text, Face.BOLD, size, colour)


def italic(text: str, size: float = 17, colour: Colour = FAINT_INK) -> Run:
    return Run(text, Face.ITALIC, size, colour)


def can_print(text: str) -> bool:
    return text.isprintable() and None not in _metrics(text, Face.ROMAN)


def measure(*runs: Run) -> float:
    return sum((_advance(run.text, run.face) + _AIR * _spaced(run)) * run.size for run in runs)


def write(pen: Pen, at: Point, *runs: Run, align: float = 0, within: float = _UNBOUNDED) -> float:
    """Sets runs on one baseline, fitted `within` a width. Gives the right-hand edge, ungrown.

    `align` is 0 to start at `at`, 0.5 to centre on it, and 1 to end there.
    """
    inked, zoom = [run for run in runs if run.text.strip()], pen.zoom
    plain = _Slug(at, runs, align).fitted(within, zoom)

    def layouts(growth: float) -> Iterator[Layout[Plan]]:
        if growth == 1:
            yield _layout([plain])
            return
        slug = _Slug(at, runs, align, grown(plain.smallest * zoom, growth))
        for limit in (within, min(within, _NARROW * slug.width)):
            narrowed = slug._replace(squeeze=max(_NARROW, min(1, limit / slug.width)))
            yield _layout([narrowed.fitted(within, zoom)])

    if inked:
        stated = within if within < _UNBOUNDED else 0
        style = frozenset((run.face, run.size) for run in inked), align, within
        pen.say(style, layouts, _span(at, stated, align))
    return at.real + (1 - align) * plain.width


def paragraph(
    pen: Pen, at: Point, run: Run, width: float, align: float = 0.5, depth: float = 0
) -> None:
    """`at` is on its first baseline. See `column`."""
    column(pen, at, [run], width, align, depth)


def column(
    pen: Pen,
    at: Point,
    runs: Sequence[Run],
    width: float,
    align: float = 0.5,
    depth: float = 0,
    between: float = 0,
) -> None:
    """Paragraphs, one under another. If a `depth` is given, they grow only so far below `at`."""
    runs, zoom = [run for run in runs if run.text.strip()], pen.zoom

    def slugs(factor: float, squeeze: float, leading: float) -> Iterator[_Slug]:
        down = 0.0
        for run in runs:
            for line in wrap(run, width / factor / squeeze):
                yield _Slug(at + down * 1j, (line,), align, factor, squeeze).fitted(width, zoom)
                down += leading * run.size * factor
            down += between

    def layouts(growth: float) -> Iterator[Layout[Plan]]:
        plain = [*slugs(1, 1, LEADING)]
        if growth == 1:
            yield _layout(plain)
            return
        factor = grown(min(run.size for run in runs) * zoom, growth)
        for squeeze in (1, _NARROW):
            lines = [*slugs(factor, squeeze, _CLOSE_LEADING)]
            deeper = lines[-1].at - plain[-1].at
            if not depth or (lines[-1].at - at).imag <= depth:
                yield _layout(lines)
            if not depth:
                yield _layout([line._replace(at=line.at - deeper / 2) for line in lines])

    if runs:
        pen.say((runs[0].face, runs[0].size, width), layouts, _span(at, width, align, depth))


def depth_of(runs: Sequence[Run], width: float, between: float = 0) -> float:
    """What a `column` takes before it grows."""
    return sum(LEADING * run.size * len(wrap(run, width)) + between for run in runs if run.text)


def caption(pen: Pen, at: Point, run: Run, width: float, align: float = 0.5) -> None:
    """For a strip with room for two lines: one if it fits, centred on the baseline `at`."""
    growth, least = (_CAPTION_GROWTH, _TWO_LINES) if pen.larger else (1, READABLE)
    squeeze = max(_NARROW, min(1, width / (measure(run) * growth))) if pen.larger else 1
    middle = at + 0.25j * run.size * (growth - 1)
    slugs = [_Slug(middle, (run,), align, growth, squeeze)]
    if measure(run._replace(size=least)) * squeeze > width and " " in run.text:
        halves = zip((-1, 1), _halves(run._replace(size=least)), strict=True)
        slugs = [_Slug(at - 1j + 0.53j * way * least, (line,), align) for way, line in halves]
    for slug in slugs:
        slug.fitted(width, pen.zoom).set(pen)


def _halves(run: Run) -> list[Run]:
    words = run.text.split(" ")
    cuts = (
        [run._replace(text=" ".join(part)) for part in (words[:cut], words[cut:])]
        for cut in range(1, len(words))
    )
    return min(cuts, key=lambda lines: max(map(measure, lines)))


class _Slug(NamedTuple):
    """A line of type, ready to set."""

    at: Point
    runs: Sequence[Run]
    align: float
    factor: float = 1  # of every size
    squeeze: float = 1  # of every width

    @property
    def width(self) -> float:
        return measure(*self.runs) * self.factor * self.squeeze

    @property
    def smallest(self) -> float:
        """Of its sizes as they were asked for."""
        return min((run.size for run in self.runs if run.text.strip()), default=READABLE)

    @property
    def bounds(self) -> Bounds:
        left, baseline, right, _ = _span(self.at, self.width, self.align)
        size = max(run.size for run in self.runs) * self.factor
        descends = any(letter in DESCENDERS for run in self.runs for letter in run.text)
        return left, baseline - _ASCENT * size, right, baseline + _DESCENT * size * descends

    def fitted(self, within: float, zoom: float) -> "_Slug":
        """Smaller, down to a readable size; then narrower; and only then smaller still."""
        if self.width <= within:
            return self
        share = self.factor * self.squeeze * within / self.width
        readable = min(self.factor, READABLE / (self.smallest * zoom))
        squeeze = max(NARROWEST, min(self.squeeze, share / readable))
        return self._replace(factor=share / squeeze, squeeze=squeeze)

    def set(self, pen: Pen) -> None:
        at, across = self.at - self.align * self.width, self.factor * self.squeeze
        words = "".join(run.text for run in self.runs)
        with pen.line_of(words, self.smallest * self.factor) as ink:
            for run in self.runs:
                if run.text.strip():
                    size = run.size * self.factor * ink.scale
                    glyphs, corner = printed(run._replace(size=size), self.squeeze)
                    lead = _AIR * run.text.startswith(" ") * run.size * across
                    ink.stamp(glyphs, ink.pixel(at + lead) + corner)
                at += across * measure(run)


def _layout(slugs: Sequence[_Slug]) -> Layout[Plan]:
    return Layout([slug.bounds for slug in slugs], lambda pen: [slug.set(pen) for slug in slugs])


def _span(at: Point, width: float, align: float, depth: float = 0) -> Bounds:
    left = at.real - align * width
    return left, at.imag, left + width, at.imag + depth


def _spaced(run: Run) -> int:
    return run.text.startswith(" ") + run.text.endswith(" ")


def wrap(run: Run, width: float) -> Sequence[Run]:
    lines = [""]
    for word in run.text.split(" "):
        longer = f"{lines[-1]} {word}".strip(" ")
        if lines[-1] and measure(run._replace(text=longer)) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return [run._replace(text=line) for line in lines]


@cache
def _font(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    name, instance = face.value
    path = fontpkg_literata.ROOT / "files" / f"{name}[opsz,wght].ttf"
    font = pygame.freetype.Font(path, font_index=instance << 16)
    font.origin = True
    return font


def _metrics(text: str, face: Face) -> Sequence[tuple[int, int, int, int, float, float] | None]:
    with _press:
        return _font(face).get_metrics(text, size=_REFERENCE)


@lru_cache(maxsize=2048)
def _advance(text: str, face: Face) -> float:
    if len(text) != 1:
        return sum(_advance(character, face) for character in text)
    (glyph,) = _metrics(text, face)
    return glyph[4] / _REFERENCE if glyph else 0.5


def printed(run: Run, squeeze: float) -> tuple[pygame.Surface, Point]:
    """Its glyphs at a size in pixels, and their top left from the start of the baseline."""
    tall = run.size * _OVERSAMPLE
    size: Any = tall * squeeze, tall  # FreeType takes a pair, though its stubs do not say so
    with _press:
        inked = _font(run.face).get_rect(run.text, size=size)
    left, rise = inked.x // _OVERSAMPLE, inked.y // _OVERSAMPLE + 1
    width, height = inked.w // _OVERSAMPLE + 2, inked.h // _OVERSAMPLE + 3
    large = pygame.Surface((width * _OVERSAMPLE, height * _OVERSAMPLE), pygame.SRCALPHA)
    large.fill("#ffffff00")
    origin = (-left * _OVERSAMPLE, rise * _OVERSAMPLE)
    with _press:
        _font(run.face).render_to(large, origin, run.text, "#ffffff", size=size)
    small = pygame.transform.smoothscale(large, (width, height))
    small.fill("#ffffff00", special_flags=pygame.BLEND_RGBA_MAX)
    small.fill(run.colour, special_flags=pygame.BLEND_RGBA_MULT)
    return small, complex(left, -rise)
