"""Repaints only what has changed, on a page that keeps its pixels from frame to frame."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, filterfalse, repeat, takewhile, zip_longest
from operator import eq, itemgetter
from typing import Any, NamedTuple

import pygame

_NEAR = 12  # pixels between two changes that are cheaper to repaint as one

Blit = tuple[pygame.Surface, tuple[int, int]]
_Paint = Callable[[pygame.Surface], object]


class _Stroke(NamedTuple):
    """Anything but a blit. It is painted again every frame."""

    area: pygame.Rect
    paint: _Paint


class _Run(NamedTuple):
    """What is drawn under one clip: some blits, and then perhaps a stroke."""

    clip: pygame.Rect
    blits: list[Blit]
    stroke: _Stroke | None = None


_NO_RUN = _Run(pygame.Rect(), [])


class Tracing(pygame.Surface):
    """Stands in for the page for a frame, and notes what is drawn. It has no pixels of its own.

    Every frame must begin with something opaque, such as a flattened page.
    """

    def __init__(self, page: pygame.Surface) -> None:
        super().__init__((0, 0))
        self.page = page
        self._runs = [_Run(page.get_rect(), [])]
        self._shown: list[_Run] = []
        self._spoilt: list[pygame.Rect] = []

    def fblits(self, blits: Iterable[tuple[pygame.Surface, Any]], flags: int = 0, /) -> None:
        assert not flags
        self._runs[-1].blits.extend(blits)

    def blit(self, *args: Any, **kwargs: Any) -> pygame.Rect:
        raise TypeError("a tracing takes only fblits, fills and lines")

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> pygame.Rect:
        area = self.page.get_rect().clip(rect or self.get_clip())
        self._stroke(area, lambda page: page.fill(color, area, special_flags))
        return area

    def line(self, points: Sequence[tuple[float, float]], thickness: int, paint: _Paint) -> None:
        first, *rest = map(pygame.Rect, points, repeat((1, 1)))
        margin = 2 * thickness + 4
        self._stroke(first.unionall(rest).inflate(margin, margin), paint)

    def get_clip(self) -> pygame.Rect:
        return self._runs[-1].clip.copy()

    def set_clip(self, rect: Any, /) -> None:
        whole = self.page.get_rect()
        self._runs.append(_Run(whole if rect is None else whole.clip(rect), []))

    def forget(self) -> None:
        """The page has been drawn on by other means."""
        self._shown = []

    def spoil(self, area: pygame.Rect) -> None:
        """Something that it shows has been drawn on here."""
        self._spoilt.append(area.clip(self.page.get_rect()))

    def transfer(self) -> list[pygame.Rect]:
        """Brings the page up to date with this frame. Gives the patches that it repainted."""
        page, runs = self.page, [run for run in self._runs if run.blits or run.stroke]
        patches = self._stale(runs) if self._shown else [page.get_rect()]
        for run in runs if patches else ():
            _repaint(page, run, patches)
        page.set_clip(None)
        self._shown, self._runs, self._spoilt = runs, [_Run(page.get_rect(), [])], []
        return patches

    def _stale(self, runs: list[_Run]) -> list[pygame.Rect]:
        pairs = zip_longest(self._shown, runs, fillvalue=_NO_RUN)
        changes = (_changes(old, new) for old, new in pairs if old != new)
        return patches_over(chain(self._spoilt, *changes))

    def _stroke(self, area: pygame.Rect, paint: _Paint) -> None:
        clip, blits, _ = self._runs[-1]
        self._runs[-1:] = _Run(clip, blits, _Stroke(area, paint)), _Run(clip, [])


def _repaint(page: pygame.Surface, run: _Run, patches: list[pygame.Rect]) -> None:
    clip, blits, stroke = run
    sifted = len(patches) > 1  # a blit that misses costs almost as much as finding its area does
    areas = areas_of(blits) if sifted else []
    for patch in filter(None, map(clip.clip, patches)):
        page.set_clip(patch)
        page.fblits([*map(blits.__getitem__, patch.collidelistall(areas))] if sifted else blits)
        if stroke and stroke.area.colliderect(patch):
            stroke.paint(page)


def _changes(old: _Run, new: _Run) -> list[pygame.Rect]:
    """Outside these, both runs lay the same pixels in the same order."""
    areas = [clip.clip(stroke.area) for clip, _, stroke in (old, new) if stroke]
    if old.clip == new.clip:
        areas += map(new.clip.clip, areas_of(_differing(old.blits, new.blits)))
    else:
        for clip, blits, _ in (old, new):
            areas += map(clip.clip, areas_of(blits))
    return areas


def _differing(old: list[Blit], new: list[Blit]) -> list[Blit]:
    # A page ends with its border, and to compare that is quicker than to hash it.
    border = sum(takewhile(bool, map(eq, reversed(old), reversed(new))))
    old, new = old[: len(old) - border], new[: len(new) - border]
    odd = set(old) ^ set(new)
    in_order = [*filterfalse(odd.__contains__, old)] == [*filterfalse(odd.__contains__, new)]
    return [*odd] if in_order else old + new


def patches_over(stale: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """No two overlap, so a stroke is never cut: a line that is clipped lands a little aside."""
    areas = [*filter(None, stale)]
    patches: list[pygame.Rect] = []
    while areas:
        others, patch, grown = areas + patches, pygame.Rect(), areas[0]
        while grown != patch:
            patch = grown
            grown = patch.unionall(patch.inflate(2 * _NEAR, 2 * _NEAR).collideobjectsall(others))
        areas = [*filterfalse(patch.contains, areas)]
        patches = [*filterfalse(patch.contains, patches), patch]
    return patches


def areas_of(blits: list[Blit]) -> list[pygame.Rect]:
    sizes = map(pygame.Surface.get_size, map(itemgetter(0), blits))  # with no bytecode for each
    return [*map(pygame.Rect, map(itemgetter(1), blits), sizes)]
