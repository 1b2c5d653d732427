"""Repaints only what has changed, on a page that keeps its pixels from frame to frame."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, compress, count, filterfalse, pairwise, repeat
from operator import eq, itemgetter, ne, sub
from typing import Any, NamedTuple

import pygame

# Shares of the page.
_SLACK = 1 / 60  # what costs less to repaint, though unchanged, than one more patch does
_SPRAWLS = 1 / 6  # a larger mark, such as a crowd, is compared piece by piece

Blit = tuple[pygame.Surface, tuple[int, int]]


class Cord(NamedTuple):
    points: Sequence[tuple[float, float]]
    pigment: pygame.Color
    thickness: int

    @property
    def area(self) -> pygame.Rect:
        first, *rest = map(pygame.Rect, self.points, repeat((1, 1)))
        margin = 2 * self.thickness + 4
        return first.unionall(rest).inflate(margin, margin)

    def paint(self, page: pygame.Surface) -> None:
        points, pigment, thickness = self
        for start, end in pairwise(points):
            pygame.draw.aaline(page, pigment, start, end, thickness)


class _Fill(NamedTuple):
    colour: Any
    area: pygame.Rect
    flags: int

    def paint(self, page: pygame.Surface) -> None:
        page.fill(*self)


# All that one call draws, under its clip.
Mark = tuple[pygame.Rect, list[Blit] | Cord | _Fill]

_NOWHERE = pygame.Rect()
_BLANK: Mark = _NOWHERE, []


class Tracing(pygame.Surface):
    """Stands in for the page for a frame, and notes what is drawn. It has no pixels of its own.

    Every frame must begin with something opaque, such as a flattened page.
    """

    def __init__(self, page: pygame.Surface) -> None:
        super().__init__((0, 0))
        self.page = page
        self.marks: list[Mark] = []
        self._whole = self._clip = page.get_rect()
        self._shown: list[Mark] = []
        self._bounds: list[pygame.Rect] = []  # of each mark shown, once they have been needed
        self._pieces: list[list[pygame.Rect]] = []  # and of each of its blits
        self._cords: list[pygame.Rect] = []
        self._spoilt: list[pygame.Rect] = []

    def fblits(self, blits: Iterable[tuple[pygame.Surface, Any]], flags: int = 0, /) -> None:
        assert not flags
        self.marks.append((self._clip, [*blits]))

    def blit(self, *args: Any, **kwargs: Any) -> pygame.Rect:
        raise TypeError("a tracing takes only fblits, fills and lines")

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> pygame.Rect:
        area = self._whole.clip(rect or self._clip)
        self.marks.append((self._clip, _Fill(color, area, special_flags)))
        return area

    def line(self, cord: Cord) -> None:
        self.marks.append((self._clip, cord))

    def get_clip(self) -> pygame.Rect:
        return self._clip.copy()

    def set_clip(self, rect: Any, /) -> None:
        self._clip = self._whole if rect is None else self._whole.clip(rect)

    def forget(self) -> None:
        """The page has been drawn on by other means, or so much has moved that it may as well."""
        self._shown = []

    def spoil(self, area: pygame.Rect) -> None:
        """Something that it shows has been drawn on here."""
        self._spoilt.append(area.clip(self._whole))

    def transfer(self) -> list[pygame.Rect]:
        """Brings the page up to date with this frame. Gives the patches that it repainted."""
        patches, size = [self._whole], _size(self._whole)
        if self._shown:
            patches = _patches_over(self._spoilt + self._compare(), self._cords, _SLACK * size)
        else:
            self._bounds = []
        if sum(map(_size, patches)) < size:
            for patch in patches:
                self._repaint(patch)
        else:
            patches = [self._whole]
            lay(self.page, self.marks)
        self.page.set_clip(None)
        self._shown, self.marks, self._spoilt, self._clip = self.marks, [], [], self._whole
        return patches

    def _compare(self) -> list[pygame.Rect]:
        """Outside the areas that it gives, both frames lay the same pixels in the same order."""
        old, new = self._shown, self.marks
        if not self._bounds:
            self._bounds, self._pieces = map(list, zip(*map(_extent, old), strict=True))
            self._note_cords(old)
        if old == new:
            return []
        stale, bounds, pieces = self._align(old, new), self._bounds, self._pieces
        sprawls = _SPRAWLS * _size(self._whole)
        for place in compress(count(), map(ne, old, new)):
            (old_clip, was), (clip, now), before = old[place], new[place], bounds[place]
            bounds[place], pieces[place] = _extent(new[place])
            piecemeal = _size(before) > sprawls and old_clip == clip
            if piecemeal and isinstance(was, list) and isinstance(now, list):
                stale += map(clip.clip, _areas_of(_differing(was, now)))
            else:
                stale += before, bounds[place]
        self._note_cords(new)
        return stale

    def _align(self, old: list[Mark], new: list[Mark]) -> list[pygame.Rect]:
        """Makes the old as long as the new, at the place that leaves most marks alike.

        Gives the areas of any marks that it takes out.
        """
        if not (extra := len(new) - len(old)):
            return []
        from_the_end = [*map(eq, reversed(old), reversed(new))]
        gains = [0, *accumulate(map(sub, map(eq, old, new), reversed(from_the_end)))]
        place = gains.index(max(gains))
        gap = slice(place, place + max(0, -extra))
        gone = self._bounds[gap]
        old[gap] = [_BLANK] * extra
        self._bounds[gap] = [_NOWHERE] * extra
        self._pieces[gap] = [[]] * extra
        return gone

    def _note_cords(self, marks: list[Mark]) -> None:
        are_cords = map(isinstance, map(itemgetter(1), marks), repeat(Cord))
        self._cords = [*compress(self._bounds, are_cords)]

    def _repaint(self, patch: pygame.Rect) -> None:
        page, marks, pieces, under = self.page, self.marks, self._pieces, None
        for place in patch.collidelistall(self._bounds):
            clip, drawn = marks[place]
            if clip != under:
                page.set_clip(patch.clip(under := clip))
            if isinstance(drawn, list):
                page.fblits([*map(drawn.__getitem__, patch.collidelistall(pieces[place]))])
            else:
                drawn.paint(page)


def lay(page: pygame.Surface, marks: list[Mark]) -> None:
    outer, under = page.get_clip(), None
    for clip, drawn in marks:
        if clip is not under:
            page.set_clip(under := clip)
        if isinstance(drawn, list):
            page.fblits(drawn)
        else:
            drawn.paint(page)
    page.set_clip(outer)


def _extent(mark: Mark) -> tuple[pygame.Rect, list[pygame.Rect]]:
    clip, drawn = mark
    areas = _areas_of(drawn) if isinstance(drawn, list) else [drawn.area]
    return clip.clip(areas[0].unionall(areas)) if areas else _NOWHERE, areas


def _differing(old: list[Blit], new: list[Blit]) -> list[Blit]:
    odd = set(old) ^ set(new)
    in_order = [*filterfalse(odd.__contains__, old)] == [*filterfalse(odd.__contains__, new)]
    return [*odd] if in_order else old + new


def _patches_over(
    stale: Iterable[pygame.Rect], cords: list[pygame.Rect], slack: float
) -> list[pygame.Rect]:
    """They may overlap, but none cuts a cord: a line that is clipped lands a little aside."""
    patches: list[pygame.Rect] = []
    for area in sorted(filter(None, stale), key=_size, reverse=True):
        allowed = _size(area) + slack
        for patch in patches:
            both = patch.union(area)
            if both.w * both.h - patch.w * patch.h < allowed:
                patch.update(both)
                break
        else:
            patches.append(area.copy())
    for patch in patches if cords else ():
        while cut := [*filterfalse(patch.contains, patch.collideobjectsall(cords))]:
            patch.unionall_ip(cut)
    return patches


def _size(area: pygame.Rect) -> int:
    return area.w * area.h


def _areas_of(blits: list[Blit]) -> list[pygame.Rect]:
    sizes = map(pygame.Surface.get_size, map(itemgetter(0), blits))  # with no bytecode for each
    return [*map(pygame.Rect, map(itemgetter(1), blits), sizes)]
