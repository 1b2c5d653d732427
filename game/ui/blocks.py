"""What the rulebook and the credits are written in: headings, `prose`, tables and pictures."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple, Protocol

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import AZURE, GULES, PARCHMENT, RUBRIC, VELLUM, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, segment
from game.art.pages import illumination
from game.art.pages.codex import RECTO, VERSO
from game.art.pages.ornament import gild
from game.art.text.lettering import letter, width
from game.art.text.room import GROWTH
from game.art.text.typeset import Run, bold, measure, write
from game.ui import cards
from game.ui.leaves import depth, drawn, spreads_of, stacked
from game.ui.page import Part
from game.ui.prose import SIZE, depth_of, prose, runs_of, words_of
from game.ui.ways import row

MEASURE = VERSO.width

_LEAST_GAP, _MOST_GAP = 5, 20
_FOOT = 8  # left bare, if it can be spared
_BETWEEN_COLUMNS = 9
_GROUNDS = (AZURE, GULES, VERT)


class Block(Protocol):
    @property
    def height(self) -> float: ...
    def paint(self, pen: Pen) -> None:
        """From its top left."""


Leaf = tuple[Block, ...]


def laid(verso: Leaf, recto: Leaf) -> Iterator[Part]:
    """The blocks are spread to fill each leaf, or shrunk to fit it."""
    for area, blocks in ((VERSO, verso), (RECTO, recto)):
        room = room_left(blocks)
        gap = min(_MOST_GAP, _LEAST_GAP + max(0, room - _FOOT) / max(1, len(blocks) - 1))
        shrunk = min(1, area.height / (area.height - room))
        rows = (drawn(shrunk * each.height, picture(_block, each, shrunk)) for each in blocks)
        yield from stacked(rows, complex(*area.topleft), shrunk * gap)


def room_left(blocks: Leaf) -> float:
    return VERSO.height - depth(blocks, _LEAST_GAP)


def reflowed(blocks: Iterable[Block]) -> list[tuple[list[Block], list[Block]]]:
    """In larger type, on as many spreads as that takes."""
    return spreads_of(_with_headings(map(_larger, blocks)), VERSO.height, _LEAST_GAP)


def _block(pen: Pen, block: Block, scale: float) -> None:
    with pen.enlarged(1), pen.at(scale=scale):  # larger text is `reflowed`
        block.paint(pen)


def _with_headings(blocks: Iterable[Block]) -> Iterator[Leaf]:
    """A heading stays with what follows it."""
    group: Leaf = ()
    for block in blocks:
        group += (block,)
        if not isinstance(block, Title | Heading):
            yield group
            group = ()


def _larger(block: Block) -> Block:
    match block:
        case Text() | Entry():
            return replace(block, zoom=GROWTH)
        case Gallery():
            return replace(block, zoom=min(GROWTH, block.roomiest))
        case Table():
            fits = min(MEASURE / (MEASURE - block.slack), (VERSO.height - 60) / block.height)
            return replace(block, zoom=max(1, min(GROWTH, fits)))
    return block


@dataclass(frozen=True)
class Title:
    """Of a chapter."""

    words: str
    height = 50

    def paint(self, pen: Pen) -> None:
        with pen.at(2 + 1j):
            illumination.initial(pen, self.words[0], 48, GULES)
        letter(pen, 54 + 33j, self.words[1:], 21, align=0)
        with pen.at(58 + 47j):
            illumination.bar(pen, MEASURE - 64)


@dataclass(frozen=True)
class Heading:
    words: str
    height = 28

    def paint(self, pen: Pen) -> None:
        letter(pen, 22j, self.words, 15, align=0)
        start = width(self.words, 15) + 14
        pen.quill(segment(start + 15j, MEASURE + 15j), 1.8, RUBRIC, 0.6)


@dataclass(frozen=True)
class Text:
    words: str
    zoom: float = 1

    @property
    def height(self) -> float:
        return depth_of(self.words, MEASURE, self.zoom)

    def paint(self, pen: Pen) -> None:
        prose(pen, 0, self.words, MEASURE, zoom=self.zoom)


@dataclass(frozen=True)
class Entry:
    """Text beside a roundel."""

    art: Picture  # about 100 across
    words: str
    zoom: float = 1

    @property
    def height(self) -> float:
        return max(46, depth_of(self.words, MEASURE - 56, self.zoom))

    def paint(self, pen: Pen) -> None:
        with pen.at(23 + 24j):
            cards.roundel(pen, self.art, 22)
        spare = self.height - depth_of(self.words, MEASURE - 56, self.zoom)
        prose(pen, 56 + 0.5j * spare, self.words, MEASURE - 56, zoom=self.zoom)


@dataclass(frozen=True)
class Plate:
    art: Picture  # about its centre
    height: float

    def paint(self, pen: Pen) -> None:
        with pen.at(complex(MEASURE, self.height) / 2):
            self.art(pen)


class Exhibit(NamedTuple):
    art: Picture  # about its centre
    words: str


@dataclass(frozen=True)
class Gallery:
    """Framed pictures in a row, each over its words."""

    exhibits: tuple[Exhibit, ...]
    tall: float = 104
    zoom: float = 1

    @property
    def height(self) -> float:
        depths = (depth_of(each.words, self._pitch - 4, self.zoom) for each in self.exhibits)
        return self.tall + 5 + max(depths)

    @property
    def roomiest(self) -> float:
        """The zoom at which its longest word fills a line."""
        words = (word for each in self.exhibits for word in words_of(each.words.replace("\n", " ")))
        return max(1, (self._pitch - 8) / max(map(measure, words)))

    @property
    def _pitch(self) -> float:
        return (MEASURE + 8) / len(self.exhibits)

    def paint(self, pen: Pen) -> None:
        size = complex(self._pitch - 10, self.tall)
        for index, at in enumerate(row(MEASURE / 2, len(self.exhibits), self._pitch)):
            art, words = self.exhibits[index]
            cards.window(pen, at + 0.5j * self.tall, size, _GROUNDS[index % 3], art)
            prose(pen, at + (self.tall + 5) * 1j, words, self._pitch - 4, 0.5, self.zoom)


Cell = str | Picture  # a picture is about 100 across, and is fitted to the row


@dataclass(frozen=True)
class Table:
    """A line break may stand in a head. Words start at the left, and figures are centred."""

    heads: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    pitch: float = 22
    zoom: float = 1

    @property
    def height(self) -> float:
        return (self._head + self.pitch * len(self.rows) + 4) * self.zoom

    @property
    def slack(self) -> float:
        return MEASURE / self.zoom - sum(self._widths)

    @property
    def _head(self) -> float:
        return 6 + 18 * max(head.count("\n") + 1 for head in self.heads)

    @property
    def _widths(self) -> list[float]:
        def across(cell: Cell) -> float:
            return measure(*runs_of(cell)) if isinstance(cell, str) else self.pitch

        return [
            _BETWEEN_COLUMNS
            + max(*(measure(_head(line)) for line in head.split("\n")), *map(across, cells))
            for head, *cells in zip(self.heads, *self.rows, strict=True)
        ]

    def paint(self, pen: Pen) -> None:
        with pen.at(scale=self.zoom):
            self._paint(pen, MEASURE / self.zoom, self.height / self.zoom - 3)

    def _paint(self, pen: Pen, wide: float, foot: float) -> None:
        top, pitch = self._head, self.pitch
        stripes = range(0, len(self.rows), 2)
        pen.fill([box(0, top + pitch * index, wide, pitch) for index in stripes], VELLUM)
        gild(pen, box(0, top - 2, wide, 2.4), 0.4)
        pen.line(segment(foot * 1j, wide + foot * 1j), 1.6, PARCHMENT)
        widths = [each + self.slack / len(self.heads) for each in self._widths]
        columns = zip(self.heads, *self.rows, strict=True)
        for (head, *cells), left, across in zip(
            columns, accumulate(widths, initial=0.0), widths, strict=False
        ):
            align = 0 if _is_wordy(cells) else 0.5
            x, room = left + (align * across or 4), across - 4
            for up, line in enumerate(reversed(head.split("\n"))):
                write(pen, complex(x, top - 8 - 18 * up), _head(line), align=align, within=room)
            for index, cell in enumerate(cells):
                at = complex(x, top + pitch * (index + 0.5))
                if isinstance(cell, str):
                    write(pen, at + 5.5j, *runs_of(cell), align=align, within=room)
                else:
                    cards.placed(pen, cell, at, pitch / 108)


def _head(words: str) -> Run:
    return bold(words, SIZE, RUBRIC)


def _is_wordy(cells: Sequence[Cell]) -> bool:
    return any(isinstance(cell, str) and sum(map(str.isalpha, cell)) > 4 for cell in cells)
