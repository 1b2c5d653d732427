"""The ruling of the chronicle: its borders, and the kinds of row that lie within them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import pygame

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import ARGENT, AZURE, GULES, INK, PARCHMENT, PLUM, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, outline, stroke
from game.art.pages import drolleries, illumination
from game.art.pages.codex import RECTO, VERSO
from game.art.pages.ornament import boss, gild
from game.art.text.lettering import letter, width
from game.art.text.typeset import LEADING, Run, italic, measure, paragraph, wrap, write
from game.campaign.knight import Look
from game.ui import cards, leaves
from game.ui.leaves import Row, depth, drawn, gap
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import Way

Cell = Callable[[Point], Iterable[Part]]  # given its centre

MEASURE = 432.0  # of a line, within the border
DEPTH = VERSO.height - 22  # beneath the border's head
_BUTTON, _LONGEST = 50, 1_000
_TOOTH = stroke("0,2! 5,-2! 10,2!")


def centred(height: float, art: Picture) -> Row:
    return Row(height, lambda at: [Laid(at + complex(MEASURE, height) / 2, art)])


def chosen(height: float, face: Picture, do: Callable[[], object], hint: str) -> Row:
    """A choice as wide as the leaf, whose face is drawn about its centre."""
    size = complex(MEASURE, height - 4)
    return Row(height, lambda at: [Choice(at + complex(MEASURE, height) / 2, size, face, do, hint)])


def gridded(height: float, cells: Sequence[Cell], across: int = 3) -> list[Row]:
    def parts(abreast: Sequence[Cell], at: Point) -> Iterator[Part]:
        for column, cell in enumerate(abreast):
            yield from cell(at + complex(MEASURE * (column + 0.5) / across, height / 2))

    firsts = range(0, len(cells), across)
    return [Row(height, partial(parts, cells[first : first + across])) for first in firsts]


def button(way: Way) -> Row:
    size = complex(MEASURE, _BUTTON + 8 * bool(way.words))
    face, middle = picture(cards.button, size, way.art, way.title, way.words), size / 2 + 5j
    return Row(size.imag + 10, lambda at: [Choice(at + middle, size, face, way.do, way.hint)])


def rubric(words: str) -> Row:
    return drawn(38, picture(_rubric, words))


def title(words: str) -> Row:
    return drawn(46, picture(letter, MEASURE / 2 + 33j, words[:80], 19, within=MEASURE))


def prose(run: Run, most: int = 10, align: float = 0) -> Row:
    lines = tuple(wrap(_bounded(run), MEASURE))
    if len(lines) > most:
        lines = (*lines[: most - 1], run._replace(text=f"{lines[most - 1].text}…"))
    return drawn(LEADING * run.size * len(lines) + 7, picture(_lines, lines, align))


def passage(run: Run, ground: Colour = AZURE) -> Row:
    run = _bounded(run)
    height = LEADING * run.size * len(illumination.lines_round(run, MEASURE)) + 7
    return drawn(height, picture(illumination.passage, run, MEASURE, ground))


def filled(rows: Sequence[Row], number: int, look: Look, foot: Sequence[Row] = ()) -> list[Row]:
    """With `foot` at the foot, and a drollery in any room that is left."""
    room = DEPTH - depth([*rows, *foot])
    if room < drolleries.HEIGHT:
        return [*rows, gap(max(0, room)), *foot]
    scale = 1.12 if room > 2 * drolleries.HEIGHT else 1
    joke = picture(cards.placed, picture(drolleries.drollery, number, look), 0, scale)
    ground = complex(MEASURE / 2, min(room - 12, (room + drolleries.HEIGHT) / 2))
    return [*rows, Row(room, lambda at: [Laid(at + ground, joke)]), *foot]


def spreads_of(rows: Iterable[Row]) -> list[tuple[list[Row], list[Row]]]:
    return leaves.spreads_of(([row] for row in rows), DEPTH)


def spread(verso: Sequence[Row], recto: Sequence[Row], heads: tuple[str, str]) -> Iterator[Part]:
    for area, way, rows, head in ((VERSO, -1, verso, heads[0]), (RECTO, 1, recto, heads[1])):
        yield from _border(area, way, head)
        inner = area.left + (area.width - MEASURE) * (way < 0)
        yield from leaves.stacked(rows, complex(inner, area.bottom - DEPTH))


def slip(pen: Pen, size: complex, ground: Colour = ARGENT) -> None:
    """What a choice in a list is written on, about its centre."""
    pen.flat(cards.plaque(size, notch=4), ground, 0.8, PARCHMENT)


def ribbon(pen: Pen, art: Picture) -> None:
    """Silk down the gutter, from the head of the book, with a badge at its end."""
    silk = outline("-9,0! 9,0! 12,220 7,440 11,654! 1,642! -8,654! -11,440 -6,220")
    pen.fill(silk.moved(-3 + 2j), PLUM, 0.25)
    pen.part(silk, GULES, 1, 5)
    with pen.at(612j):
        gild(pen, disc(0, 25))
        cards.roundel(pen, art, 21)


def _bounded(run: Run) -> Run:
    """More than a leaf can hold could come only from a file that was tampered with."""
    return run._replace(text=run.text[:_LONGEST])


def _border(area: pygame.FRect, way: int, head: str) -> Iterator[Laid]:
    outer = complex(area.centerx + way * (area.width / 2 - 3), area.top + 2)
    yield Laid(outer, picture(_margin, way, area.height - 30))
    yield Laid(outer, picture(_head, way, head))


def _margin(pen: Pen, way: int, length: float) -> None:
    with pen.at(angle=90):
        with pen.at(-12 - 19j * way):
            illumination.rinceau(pen, length + 12, 24)
        illumination.bar(pen, length)


def _head(pen: Pen, way: int, words: str) -> None:
    """A running head, with ivy to fill its line."""
    run, length = italic(words, 17, INK), VERSO.width - 6
    write(pen, -way * length + 3j, run, align=way < 0, within=350)
    taken = min(350, measure(run)) + 14
    with pen.at(-4j - way * 8, stretch=-way):
        illumination.rinceau(pen, length - taken - 8, 22)


def _lines(pen: Pen, lines: tuple[Run, ...], align: float) -> None:
    run = lines[0]._replace(text=" ".join(line.text for line in lines))
    deep = run.size * LEADING * (len(lines) - 1) + 2
    paragraph(pen, complex(align * MEASURE, run.size), run, MEASURE, align, deep)


def _rubric(pen: Pen, words: str) -> None:
    """With a line-filler, as a scribe would leave no line half empty."""
    letter(pen, 26j, words, 14, align=0, within=MEASURE - 60)
    left = min(width(words, 14), MEASURE - 60) + 14
    with pen.inside(box(left, 15, MEASURE - left, 8), (AZURE, GULES)[len(words) % 2], 0.5):
        for x in range(round(left), round(MEASURE), 10):
            pen.line(_TOOTH.moved(x + 19j), 0.9, ARGENT)
    with pen.at(left + 19j, scale=0.6):
        boss(pen, 0)
