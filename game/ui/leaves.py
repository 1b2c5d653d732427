"""How any book fills its leaves: rows are set one beneath another, on as many as they need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, Protocol, TypeVar

from game.art.drawing.canvas import Picture
from game.art.drawing.shapes import Point
from game.ui.menu import Laid
from game.ui.page import Part


class _Tall(Protocol):
    @property
    def height(self) -> float: ...


Tall = TypeVar("Tall", bound=_Tall)


class Row(NamedTuple):
    height: float
    parts: Callable[[Point], Iterable[Part]]  # given its top left


def drawn(height: float, art: Picture) -> Row:
    """The picture's origin is its top left."""
    return Row(height, lambda at: [Laid(at, art)])


def gap(height: float) -> Row:
    return Row(height, lambda _: [])


def joined(*rows: Row) -> Row:
    """So that no leaf parts them."""
    return Row(depth(rows), lambda at: stacked(rows, at))


def depth(rows: Sequence[_Tall], between: float = 0) -> float:
    return sum(row.height for row in rows) + between * (len(rows) - 1)


def stacked(rows: Iterable[Row], at: Point, between: float = 0) -> Iterator[Part]:
    for row in rows:
        yield from row.parts(at)
        at += (row.height + between) * 1j


def spreads_of(
    groups: Iterable[Sequence[Tall]], room: float, between: float = 0
) -> list[tuple[list[Tall], list[Tall]]]:
    """Versos and rectos, on which no group is parted. The last recto may be bare."""
    leaves: list[list[Tall]] = [[]]
    for group in groups:
        if leaves[-1] and depth([*leaves[-1], *group], between) > room:
            leaves.append([])
        leaves[-1] += group
    return list(zip_longest(leaves[::2], leaves[1::2], fillvalue=[]))
