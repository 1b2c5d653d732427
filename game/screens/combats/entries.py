"""A list in which each line has a picture, a few bold words and a reason."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.drawing.canvas import Picture
from game.art.drawing.palette import AZURE, INK, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc
from game.art.text.typeset import Run, bold, italic, wrap, write
from game.ui import cards


class Entry(NamedTuple):
    art: Picture  # about 100 across
    title: str
    words: str
    colour: Colour = INK


def lines(pen: Pen, size: complex, entries: Sequence[Entry]) -> None:
    """On a leaf, about its centre: one line each."""
    cards.leaf(pen, size)
    pitch = (size.imag - 8) / len(entries)
    for index, entry in enumerate(entries):
        at = -size / 2 + 28 + (4 + pitch * (index + 0.5)) * 1j
        _roundel(pen, at, entry.art, 16)
        runs = bold(f"{entry.title}  ", 17, entry.colour), italic(entry.words, 17)
        write(pen, at + 26 + 6j, *runs, within=size.real - 66)


def column(pen: Pen, size: complex, entries: Sequence[Entry]) -> None:
    """From the middle of its top edge, with each reason under its title. A long one is shrunk."""
    with pen.at(scale=min(1, size.imag / depth(entries, size.real))):
        at = complex(20 - size.real / 2, 22)
        for entry in entries:
            _roundel(pen, at, entry.art, 20)
            write(pen, at + 30 - 3j, bold(entry.title, 18, entry.colour), within=size.real - 52)
            for number, line in enumerate(_reason(entry, size.real)):
                write(pen, at + 30 + (16 + 19 * number) * 1j, line)
            at += depth([entry], size.real) * 1j


def depth(entries: Sequence[Entry], width: float) -> float:
    """Of their column, before any shrinking."""
    return sum(32 + 19 * len(_reason(entry, width)) for entry in entries)


def _reason(entry: Entry, width: float) -> Sequence[Run]:
    return wrap(italic(entry.words, 16), width - 52)


def _roundel(pen: Pen, at: Point, art: Picture, radius: float) -> None:
    pen.flat(disc(at, radius), AZURE, 1)
    cards.placed(pen, art, at, radius / 60)
