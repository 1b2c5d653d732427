"""The shape of a chapter, and what all of them are written with."""

from collections.abc import Iterable
from typing import NamedTuple

from game.art.canvas import Picture, picture
from game.art.miniatures.theatre import miniature
from game.art.typeset import signed
from game.campaign.miniature import Cast, Miniature
from game.rules.rolls import Modifier
from game.screens.teaching.topics import Topic
from game.storage.backdrops import HEIGHT, WIDTH
from game.ui import cards
from game.ui.leaves import MEASURE, Cell, Leaf, Plate, Table


class Spread(NamedTuple):
    verso: Leaf
    recto: Leaf
    topics: tuple[Topic, ...] = ()  # which it explains, and whose lessons it repeats


class Chapter(NamedTuple):
    title: str
    art: Picture
    spreads: tuple[Spread, ...]


def painted(scene: Miniature, cast: Cast, share: float = 1) -> Plate:
    """A miniature that takes this share of the leaf's width."""
    scale = share * MEASURE / (WIDTH + 8)
    return Plate(sized(picture(miniature, scene, cast), scale), scale * (HEIGHT + 8))


def sized(art: Picture, scale: float, at: complex = 0) -> Picture:
    return picture(cards.placed, art, at, scale)


def table(heads: str, rows: Iterable[Iterable[Cell | int]], pitch: float = 22) -> Table:
    """The heads are parted by bars."""
    cells = (tuple(f"{c:,}" if isinstance(c, int) else c for c in row) for row in rows)
    return Table(tuple(heads.split("|")), tuple(cells), pitch)


def plus(figure: int | Modifier) -> str:
    value = figure.value if isinstance(figure, Modifier) else figure
    return signed(value) if value else "0"
