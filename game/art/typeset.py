"""Running text, in Literata."""

import threading
from collections.abc import Sequence
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg_literata
import pygame
import pygame.freetype

from game.art.palette import FAINT_INK, INK, Colour
from game.art.pen import Pen
from game.art.shapes import Point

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


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def can_print(text: str) -> bool:
    return text.isprintable() and None not in _metrics(text, Face.ROMAN)


def measure(*runs: Run) -> float:
    return sum((_advance(run.text, run.face) + _AIR * _spaced(run)) * run.size for run in runs)


def write(pen: Pen, at: Point, *runs: Run, align: float = 0, within: float = 2000) -> float:
    """Sets runs on one baseline, smaller if they would not fit. Gives the right-hand edge.

    `align` is 0 to start at `at`, 0.5 to centre on it, and 1 to end there.
    """
    shrink = min(1, within / (measure(*runs) or 1))
    at -= align * shrink * measure(*runs)
    for run in runs:
        if run.text.strip():
            ink, corner = _printed(run._replace(size=run.size * shrink * pen.scale))
            lead = _AIR * run.text.startswith(" ") * run.size * shrink
            pen.stamp(ink, pen.pixel(at + lead) + corner)
        at += shrink * measure(run)
    return at.real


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


def paragraph(pen: Pen, at: Point, run: Run, width: float, align: float = 0.5) -> None:
    for index, line in enumerate(wrap(run, width)):
        write(pen, at + 1.3j * run.size * index, line, align=align, within=width)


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


def _printed(run: Run) -> tuple[pygame.Surface, Point]:
    size = run.size * _OVERSAMPLE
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
