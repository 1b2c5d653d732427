"""What can be wrong with a line of words, judged from its glyphs and the finished page."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.text.room import READABLE
from tools.proof.press import Printed
from tools.vision import LIGHT, LUMINANCE

_SOLID = 200  # of 255: a pixel of a glyph that must show in its own colour
_LEEWAY = 20  # in a colour, beyond what the ground can add through such a pixel
_HIDDEN = 0.3  # a line that shows less of itself lies under something, as it is meant to
_STRAY = 6  # so few pixels are not a fault
_LEAST_CONTRAST = 1.6  # as WCAG reckons it

_Pixels = NDArray[np.float64]


class Kind(StrEnum):
    SMALL = "is too small"
    CUT = "is cut off or covered"
    OVERLAP = "runs into other words"
    MUDDLED = "runs over a mark too like its ink"


class Fault(NamedTuple):
    kind: Kind
    line: Printed
    measure: str

    def __str__(self) -> str:
        line = self.line
        return (
            f"“{line.words}” {self.kind} ({self.measure}), at {line.area.topleft}: {line.painter}"
        )


def shown(page: pygame.Surface, printed: Sequence[Printed]) -> list[Printed]:
    """Without what lies under an overlay, or under its own raised copy."""
    topmost = [
        line
        for index, line in enumerate(printed)
        if not any(_is_copy(line, later) for later in printed[index + 1 :])
    ]
    return [line for n, line in enumerate(topmost) if _shows(page, line, topmost[n + 1 :])]


def faults(page: pygame.Surface, lines: Sequence[Printed]) -> Iterator[Fault]:
    """Of the lines that are `shown`."""
    for line in lines:
        if line.size < READABLE - 0.05 and not _is_pictured(line):
            yield Fault(Kind.SMALL, line, f"{line.size:.1f} px")
        if line.veiled:
            continue
        if (lost := _lost(page, line)[0]) > _STRAY:
            yield Fault(Kind.CUT, line, f"{lost} pixels")
        elif (muddled := _muddled(page, line)) > 2 * _STRAY:
            yield Fault(Kind.MUDDLED, line, f"{muddled} pixels")
    for line, other in combinations(lines, 2):
        if line.area.inflate(2, 2).colliderect(other.area) and _touch(line, other):
            yield Fault(Kind.OVERLAP, line, f"“{other.words}”")


def _is_pictured(line: Printed) -> bool:
    """Such as the figure on a die that is a button's picture, which nobody needs to read."""
    return line.zoom < 1 and len(line.words) <= 3


def _is_copy(line: Printed, other: Printed) -> bool:
    return line.words == other.words and line.area.colliderect(other.area)


def _shows(page: pygame.Surface, line: Printed, later: Sequence[Printed]) -> bool:
    if line.veiled:
        return page.get_rect().colliderect(line.area)
    own = line.glyphs.copy()  # where later words lie, their ink would pass for its own
    for other in later:
        if other.area.colliderect(line.area):
            at = other.area.move(-line.area.x, -line.area.y)
            own.blit(other.glyphs, at, special_flags=pygame.BLEND_RGBA_SUB)
    lost, whole = _lost(page, line._replace(glyphs=own))
    return lost <= (1 - _HIDDEN) * whole


def _lost(page: pygame.Surface, line: Printed) -> tuple[int, int]:
    """How many of its solid pixels do not show, and how many it has."""
    alpha = pygame.surfarray.array_alpha(line.glyphs)
    solid = alpha >= min(_SOLID, alpha.max(initial=0))
    seen = _colours(_cut(page, line.area))
    off = np.abs(seen - _colours(line.glyphs)).max(axis=2) > 255.0 - alpha + _LEEWAY
    return int((solid & off).sum()), int(solid.sum())


def _muddled(page: pygame.Surface, line: Printed) -> int:
    """Pixels between its letters that could be taken for ink. Edged ones need no ground."""
    alpha = pygame.surfarray.array_alpha(line.glyphs)
    inks = _luminance(line.glyphs)[alpha >= min(_SOLID, alpha.max(initial=0))]
    if not inks.size or _contrast(inks.max(), inks.min()) > 4:
        return 0
    ground = _luminance(_cut(page, line.area))[alpha == 0]
    return int((_contrast(ground, np.median(inks)) < _LEAST_CONTRAST).sum())


def _touch(line: Printed, other: Printed) -> bool:
    one, two = (pygame.mask.from_surface(each.glyphs, 96) for each in (line, other))
    x, y = other.area.x - line.area.x, other.area.y - line.area.y
    return any(one.overlap(two, (x + aside, y)) for aside in (-1, 0, 1))


def _cut(page: pygame.Surface, area: pygame.Rect) -> pygame.Surface:
    """What is off the page is a colour that no ink has."""
    cut = pygame.Surface(area.size)
    cut.fill("#00ff00")
    cut.blit(page, (0, 0), area)
    return cut


def _colours(surface: pygame.Surface) -> _Pixels:
    return pygame.surfarray.array3d(surface).astype(np.float64)


def _luminance(surface: pygame.Surface) -> _Pixels:
    return np.asarray(LIGHT[pygame.surfarray.array3d(surface)] @ LUMINANCE)


def _contrast(one: _Pixels | float, other: float) -> _Pixels:
    ratio = (np.asarray(one) + 0.05) / (other + 0.05)
    return np.asarray(np.maximum(ratio, 1 / ratio))
