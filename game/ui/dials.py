"""A setting as a row on a page: its picture, its name, and its stops or its gauge."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.art.arms import heraldry
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import (
    ARGENT,
    FAINT_INK,
    GOLD,
    GULES,
    PARCHMENT,
    SABLE,
    STEEL,
    VELLUM,
    VERT,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, outline, polygon, star
from game.art.pages.ornament import gild
from game.art.text.lettering import letter
from game.art.text.typeset import bold, roman, write
from game.art.things.controls import rounded
from game.ui import cards

_MOST_NAMED = 4  # stops: any more lie along a gauge
_BREADTH, _MARGIN = 330, 18  # of the stops, and from them to the row's right-hand end
_READING = 84  # of that breadth, for a gauge's figure


class Dial(NamedTuple):
    title: str
    words: str  # what it does
    art: Picture
    value: Any
    stops: Sequence[Any]
    label: Callable[[Any], str]
    turn: Callable[[Any], object]
    drags: bool = True  # not if turning it moves the page from under the pointer

    @property
    def place(self) -> int:
        """A number that was measured, or typed into the file, may lie between two stops."""
        if self.value in self.stops:
            return self.stops.index(self.value)
        numbered = (place for place, stop in enumerate(self.stops) if stop is not None)
        return min(numbered, key=lambda place: abs(self.stops[place] - self.value), default=0)

    def dragged_from(self, across: float, size: complex) -> bool:
        return self.drags and len(self.stops) > _MOST_NAMED and across >= _start(size) - _MARGIN

    def stepped(self, way: int) -> Any:
        return self.stops[max(0, min(len(self.stops) - 1, self.place + way))]

    def following(self) -> Any:
        return self.stops[(self.place + 1) % len(self.stops)]

    def under(self, across: float, size: complex) -> Any:
        """The stop that a click so far from the row's centre means. Beside them, it is the next."""
        along, count = across - _start(size), len(self.stops)
        if along < -_MARGIN:
            return self.following()
        if count > _MOST_NAMED:
            place = round(along / (_BREADTH - _READING) * (count - 1))
        else:
            place = int(along / _BREADTH * count)
        return self.stops[max(0, min(count - 1, place))]

    def face(self, size: complex) -> Picture:
        if len(self.stops) > _MOST_NAMED:
            stops = picture(_gauge, self.place / (len(self.stops) - 1), self.label(self.value))
        else:
            stops = picture(
                _named, tuple(map(self.label, self.stops)), self.place, self.value is False
            )
        return picture(_row, size, self.art, self.title, stops)


def ends(size: complex) -> tuple[float, float]:
    """Of a gauge, from its row's centre."""
    return _start(size), _start(size) + _BREADTH - _READING


def _start(size: complex) -> float:
    return size.real / 2 - _MARGIN - _BREADTH


def _row(pen: Pen, size: complex, art: Picture, title: str, stops: Picture) -> None:
    cards.leaf(pen, size)
    radius, left = size.imag / 2 - 5, -size.real / 2
    with pen.at(left + radius + 14):
        cards.roundel(pen, art, radius)
    left += 2 * radius + 28
    letter(pen, left + 8j, title, 15, align=0, within=_start(size) - left - 22)
    with pen.at(_start(size)):
        stops(pen)


def _named(pen: Pen, labels: tuple[str, ...], chosen: int, off: bool) -> None:
    pitch = _BREADTH / len(labels)
    for index, label in enumerate(labels):
        centre, room = pitch * (index + 0.5), pitch - 14
        if index == chosen:
            gild(pen, rounded(pitch - 2 + 42j, centre, 7))
            pen.flat(rounded(pitch - 9 + 35j, centre, 5), SABLE if off else VERT, 0.8)
            write(pen, centre + 6j, bold(label, 18, ARGENT), align=0.5, within=room)
        else:
            pen.flat(rounded(pitch - 9 + 35j, centre, 5), VELLUM, 1, PARCHMENT)
            write(pen, centre + 6j, roman(label, 17, FAINT_INK), align=0.5, within=room)


def _gauge(pen: Pen, share: float, reading: str) -> None:
    """A lance, painted as far as the shield that slides along it."""
    length = _BREADTH - _READING
    shaft = polygon((-8 - 6j, length + 6 - 3.4j, length + 6 + 3.4j, -8 + 6j))
    with pen.inside(shaft, PARCHMENT, 0.9), pen.clip(box(-10, -9, 10 + share * length, 18)):
        pen.flood(GULES)
        stripe = polygon((9j, 9 + 9j, 18 - 9j, 9 - 9j))
        pen.fill([stripe.moved(x) for x in range(-18, length, 22)], GOLD)
    pen.part(outline("-14,-15! -10,-8 -2,-6! -2,6! -10,8 -14,15!"), STEEL, 0.9, 2)
    pen.part(outline("0,-3! 10,-7! 7,-2! 13,0! 7,2! 10,7! 0,3!").moved(length + 5), STEEL, 0.8)
    with pen.at(share * length):
        gild(pen, heraldry.SHIELD.moved(scale=0.33))
        pen.flat(heraldry.SHIELD.moved(scale=0.26), VERT, 0.7)
        pen.fill(star(-1j, 8, 3.4), ARGENT)
    write(pen, _BREADTH + 8 + 6j, bold(reading, 18), align=1, within=_READING - 12)
