"""Things that a player may do, laid out as buttons or as cards."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import AZURE, GULES, PURPURE, VERT, Colour
from game.art.drawing.shapes import Point
from game.ui.cards import button, card
from game.ui.menu import Choice

_GROUNDS = (VERT, AZURE, GULES, PURPURE)


class Way(NamedTuple):
    title: str
    art: Picture
    hint: str
    do: Callable[[], object] | None
    words: str = ""  # under the title
    preferred: bool = False


def row(centre: Point, count: int, pitch: complex) -> list[Point]:
    """An imaginary pitch makes a column."""
    return [centre + pitch * (index - (count - 1) / 2) for index in range(count)]


def grid(first_row: Point, count: int, columns: int, pitch: complex) -> list[Point]:
    across = row(first_row, columns, pitch.real)
    return [across[index % columns] + index // columns * pitch.imag * 1j for index in range(count)]


def buttons(
    centre: Point, size: complex, ways: Sequence[Way], down: bool = False
) -> Iterator[Choice]:
    pitch = (size.imag + 14) * 1j if down else size.real + 18
    for at, way in zip(row(centre, len(ways), pitch), ways, strict=True):
        face = picture(button, size, way.art, way.title, way.words)
        yield Choice(at, size, face, way.do, way.hint, way.preferred)


def cards(
    centre: Point,
    size: complex,
    ways: Sequence[Way],
    lines: int = 1,
    grounds: Sequence[Colour] = _GROUNDS,
) -> Iterator[Choice]:
    """`lines` is how many each card has for its words."""
    places = row(centre, len(ways), size.real + 22)
    for at, way, ground in zip(places, ways, cycle(grounds), strict=False):
        face = picture(card, size, ground, way.art, way.title, way.words, lines)
        yield Choice(at, size, face, way.do, way.hint, way.preferred)
