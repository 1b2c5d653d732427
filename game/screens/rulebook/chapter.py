"""The shape of a chapter, and what all of them are written with."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, chain, islice
from typing import NamedTuple

from game.art.drawing.canvas import Picture, picture
from game.art.miniatures.theatre import miniature
from game.art.pages.codex import VERSO
from game.campaign.miniature import Cast, Miniature
from game.campaign.words import signed
from game.rules.rolls import Modifier
from game.screens.teaching.topics import Topic
from game.shell.app import App
from game.storage.backdrops import HEIGHT, WIDTH
from game.ui import cards
from game.ui.blocks import MEASURE, Cell, Leaf, Plate, Table, laid, reflowed
from game.ui.book import Book
from game.ui.page import Part
from game.ui.ways import Way


class Spread(NamedTuple):
    verso: Leaf
    recto: Leaf
    topics: tuple[Topic, ...] = ()  # which it explains, and whose lessons it repeats


class Chapter(NamedTuple):
    title: str
    art: Picture
    spreads: tuple[Spread, ...]

    def in_larger_text(self) -> "Chapter":
        """On more leaves. One that is left over has the chapter's emblem."""
        blocks = [(block, s.topics) for s in self.spreads for block in s.verso + s.recto]
        emblem = (Plate(picture(cards.roundel, self.art, 110), VERSO.height - 60),)
        explained = (topics for _, topics in blocks)
        spreads = []
        for verso, recto in reflowed(block for block, _ in blocks):
            topics = chain(*islice(explained, len(verso + recto)))
            spreads.append(
                Spread(tuple(verso), tuple(recto) or emblem, tuple(dict.fromkeys(topics)))
            )
        return self._replace(spreads=tuple(spreads))


class BookOfChapters(Book):
    """Opens at what explains `topic`. Make it in the oven."""

    def __init__(self, app: App, chapters: Sequence[Chapter], topic: Topic | None = None) -> None:
        larger = app.canvas.comfort.larger
        self.chapters = [chapter.in_larger_text() if larger else chapter for chapter in chapters]
        self._spreads = [spread for chapter in self.chapters for spread in chapter.spreads]
        explaining = (index for index, each in enumerate(self._spreads) if topic in each.topics)
        super().__init__(app, next(explaining, 0))

    def spreads(self) -> int:
        return len(self._spreads)

    def spread(self, index: int) -> Iterator[Part]:
        verso, recto, _ = self._spreads[index]
        return laid(verso, recto)

    def chapter_tabs(self, hints: Iterable[str]) -> Iterator[Way]:
        """That of the open chapter reads on."""
        firsts = accumulate((len(chapter.spreads) for chapter in self.chapters), initial=0)
        for chapter, first, hint in zip(self.chapters, firsts, hints, strict=False):
            lit = self.opened - first in range(len(chapter.spreads))
            turn = partial(self.turn_to, self.opened + 1 if lit else first)
            yield Way(chapter.title, chapter.art, hint, turn, preferred=lit)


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
