"""What a pen leaves behind it, and how that becomes pixels through SVG."""

import io
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pygame

from game.art.drawing.precedence import PRECEDENCE
from game.art.drawing.shapes import Bounds
from game.art.text import room
from game.art.text.room import Claim


class Mark(NamedTuple):
    bounds: Bounds
    svg: str
    faint: bool = False


class Stamp(NamedTuple):
    bounds: Bounds
    surface: pygame.Surface


class Clipped(NamedTuple):
    bounds: Bounds
    mask: list[Mark]
    marks: "list[AnyMark]"


class Words(NamedTuple):
    """Words that may grow, and so are not set until the rest of the picture is known."""

    bounds: Bounds
    marks: "list[AnyMark]"  # empty until the plan of one of the claim's layouts is called
    claim: Claim[Callable[[], object]]


AnyMark = Mark | Stamp | Clipped | Words


def cover(marks: Sequence[AnyMark]) -> Bounds:
    return room.union(mark.bounds for mark in marks)


def area_of(marks: Sequence[AnyMark]) -> pygame.Rect:
    return _area(cover(marks)) if marks else pygame.Rect(0, 0, 1, 1)


def on_page(bounds: Bounds, unit: float) -> Bounds:
    """`unit` is the pixels to a unit of the page."""
    left, top, right, bottom = bounds
    return left / unit, top / unit, right / unit, bottom / unit


def worded(marks: Sequence[AnyMark], unit: float) -> list[AnyMark]:
    """With the words that were waiting set in, each as large as it has room to be."""
    others: list[Bounds] = []
    waiting: list[tuple[Words, int]] = []
    for mark, bounds in _seen(marks, cover(marks)):
        if isinstance(mark, Words):
            waiting.append((mark, len(others)))
        else:
            others.append(on_page(bounds, unit))
    claims = [words.claim._replace(under=others[:at], over=others[at:]) for words, at in waiting]
    for plan in room.allot(claims, on_page(cover(marks), unit)):
        plan()
    return _with_words(marks)


def _seen(marks: Sequence[AnyMark], clip: Bounds) -> Iterator[tuple[AnyMark, Bounds]]:
    """Every mark that words must mind, in order, with as much of its bounds as shows."""
    for mark in marks:
        left, top, right, bottom = mark.bounds
        shown = max(left, clip[0]), max(top, clip[1]), min(right, clip[2]), min(bottom, clip[3])
        hidden = shown[0] > shown[2] or shown[1] > shown[3]
        if isinstance(mark, Words) or not (hidden or (isinstance(mark, Mark) and mark.faint)):
            yield mark, shown
        if isinstance(mark, Clipped):
            yield from _seen(mark.marks, shown)


def _with_words(marks: Sequence[AnyMark]) -> list[AnyMark]:
    whole: list[AnyMark] = []
    for mark in marks:
        if isinstance(mark, Words):
            whole += mark.marks
        elif isinstance(mark, Clipped):
            whole.append(mark._replace(marks=_with_words(mark.marks)))
        else:
            whole.append(mark)
    return whole


def _area(bounds: Bounds) -> pygame.Rect:
    left, top = math.floor(bounds[0]) - 1, math.floor(bounds[1]) - 1
    return pygame.Rect(left, top, math.ceil(bounds[2]) + 1 - left, math.ceil(bounds[3]) + 1 - top)


def render(marks: Sequence[Mark], area: pygame.Rect) -> pygame.Surface:
    document = (
        f'<svg width="{area.w}" height="{area.h}"><g transform="translate({-area.x} {-area.y})" '
        f'stroke-linejoin="round" stroke-linecap="round">{"".join(m.svg for m in marks)}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), area.size).convert_alpha()


def _layers(marks: Sequence[AnyMark]) -> Iterator[list[Mark] | Stamp | Clipped]:
    """Gathers neighbouring plain marks, so that each run is one SVG document."""
    run: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Mark):
            run.append(mark)
            continue
        if run:
            yield run
            run = []
        assert not isinstance(mark, Words)
        yield mark
    if run:
        yield run


def rasterise(marks: Sequence[AnyMark], area: pygame.Rect) -> pygame.Surface:
    page = pygame.Surface(area.size, pygame.SRCALPHA)
    top, bottom = area.top - 1, area.bottom + 1
    for layer in _layers([m for m in marks if m.bounds[1] < bottom and m.bounds[3] > top]):
        PRECEDENCE.give_way()
        if isinstance(layer, Stamp):
            page.blit(layer.surface, (layer.bounds[0] - area.x, layer.bounds[1] - area.y))
            continue
        part = _area(cover(layer) if isinstance(layer, list) else layer.bounds).clip(area)
        if not part:
            continue
        if isinstance(layer, list):
            paint = render(layer, part)
        else:
            # The SVG rasteriser has no clipping, so a clip is a mask multiplied in.
            paint = rasterise(layer.marks, part)
            paint.blit(render(layer.mask, part), special_flags=pygame.BLEND_RGBA_MULT)
        page.blit(paint, (part.x - area.x, part.y - area.y))
    return page
