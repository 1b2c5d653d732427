"""The spread of one entry: its picture and the chronicler's words, and opposite, its upshot."""

from collections.abc import Iterator, Sequence

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import AZURE, GREEN_INK, GULES, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc, star
from game.art.miniatures.theatre import miniature
from game.art.pages.ornament import gild
from game.art.text.typeset import Run, bold, italic, measure, roman, wrap, write
from game.art.things import badges, symbols
from game.campaign.career.pages import Change, Page, Topic
from game.campaign.chronicle.entries import Entry
from game.campaign.chronicle.notes import Eve
from game.campaign.miniature import Cast, Miniature
from game.campaign.words import counted, ordinal
from game.rules.road.saves import Save
from game.screens.campaign.tidings import change_emblem
from game.screens.chronicle import ruling
from game.screens.chronicle.ruling import DEPTH, MEASURE
from game.storage.backdrops import HEIGHT, WIDTH
from game.ui import cards, leaves
from game.ui.leaves import Row

_LINE, _INDENT, _MOST_CHANGES = 25, 32, 16
_SMALLEST = 0.4  # a miniature, beside its full size


def pictured(scene: Miniature, cast: Cast, title: str, beneath: Sequence[Row]) -> list[Row]:
    """The miniature takes what room the words leave."""
    rows = [ruling.title(title), *beneath]
    scale = max(_SMALLEST, min(MEASURE / (WIDTH + 6), (DEPTH - leaves.depth(rows)) / (HEIGHT + 8)))
    art = picture(cards.placed, picture(miniature, scene, cast), 0, round(scale, 2))
    return [ruling.centred(scale * (HEIGHT + 8), art), *rows]


def verso(entry: Entry, annal: str, larger: bool) -> list[Row]:
    page = entry.page
    assert page.picture and page.cast
    told = page.text if page.topic is not Topic.TALE else _asked(entry)
    ground = GULES if page.topic is Topic.TALE else AZURE
    sizes, pictures = (range(22, 15, -1), 220) if larger else (range(19, 15, -1), 300)
    for size in sizes:
        rows = [ruling.passage(roman(annal, size), ground)]
        rows += [ruling.prose(italic(told, max(16, size - 1)), 10)] if told else []
        if leaves.depth(rows) < DEPTH - pictures:
            break
    return pictured(page.picture, page.cast, page.title, rows)


def recto(entry: Entry, number: int, matches: Sequence[Row], foot: Sequence[Row]) -> list[Row]:
    page = entry.page
    assert page.cast
    chosen = [*_choice(entry)]
    clear = leaves.gap(6 * bool(chosen and matches))  # of the frame round a match in focus
    rows = [*chosen, clear, *matches, ruling.rubric("What came of it")]
    if page.topic is Topic.TALE:
        rows.append(ruling.prose(roman(page.text), 8))
    rows += [_line(picture(badges.steady_die, False), *_rolled(page.roll))] if page.roll else []
    standing = leaves.drawn(34, picture(_standing, entry.after.gold, *entry.after[1:]))
    room = DEPTH - leaves.depth([*rows, standing, *foot])
    rows += [*_changes(page, room), standing]
    return ruling.filled(rows, number + 1, page.cast.hero.look, foot)


def _asked(entry: Entry) -> str:
    return entry.eve.asked if entry.eve and entry.page.choice else ""


def _choice(entry: Entry) -> Iterator[Row]:
    eve, tale = entry.eve, entry.page.topic is Topic.TALE
    if eve and entry.page.choice:
        yield ruling.rubric("What was chosen")
        yield from _ways(eve) if tale else _passed_over(eve)
    if entry.asides:
        titles = ", ".join(dict.fromkeys(aside.title for aside in entry.asides))
        yield ruling.prose(italic(f"Before setting out: {titles}.", 16), 2)


def _ways(eve: Eve) -> Iterator[Row]:
    for number, way in enumerate(eve.ways[:4]):
        yield leaves.drawn(28, picture(_way, way, number == eve.taken))


def _passed_over(eve: Eve) -> Iterator[Row]:
    others = [way for number, way in enumerate(eve.ways) if number != eve.taken]
    for way in eve.ways[eve.taken : eve.taken + 1]:
        yield leaves.drawn(28, picture(_way, way, True))
    if others:
        yield ruling.prose(italic(f"Passed over: {', '.join(others)}.", 16), 2)


def _rolled(roll: Save) -> tuple[Run, Run]:
    verdict = bold("Made " if roll.made else "Missed ", 17, GREEN_INK if roll.made else RUBRIC)
    return verdict, italic(f"a roll of {roll.total}, needing {roll.target}", 17, INK)


def _changes(page: Page, room: float) -> list[Row]:
    rows = [_change(change, page.title) for change in page.changes[:_MOST_CHANGES]]
    if leaves.depth(rows) <= room and len(rows) == len(page.changes):
        return rows
    while rows and leaves.depth(rows) + _LINE > room:
        rows.pop()
    rest = counted(len(page.changes) - len(rows), "more matter")
    return [*rows, _line(picture(badges.quill), italic(f"and {rest}"))]


def _change(change: Change, title: str) -> Row:
    cause = italic(change.name * (change.name != title), 17, INK)
    amount = bold(change.amount + ": " * bool(change.amount and cause.text), 17)
    amount = amount._replace(colour=GREEN_INK if change.good else RUBRIC)
    first, *rest = wrap(cause, MEASURE - _INDENT - measure(amount))
    rows = [_line(change_emblem(change), amount, first)]
    if rest:
        more = cause._replace(text=" ".join(line.text for line in rest))
        rows.append(leaves.drawn(21, picture(write, _INDENT + 14j, more, within=MEASURE - _INDENT)))
    return leaves.joined(*rows)


def _line(art: Picture, *runs: Run) -> Row:
    return leaves.drawn(_LINE, picture(_item, art, runs))


def _item(pen: Pen, art: Picture, runs: tuple[Run, ...]) -> None:
    with pen.at(12 + 12j):
        cards.roundel(pen, art, 11.5)
    write(pen, _INDENT + 18j, *runs, within=MEASURE - _INDENT)


def _way(pen: Pen, words: str, taken: bool) -> None:
    if taken:
        pen.part(star(12 + 13j, 12, 10.4, 11), GULES, 0.8)
        gild(pen, star(12 + 13j, 7, 3), 0.4)
    else:
        pen.line(disc(12 + 13j, 4), 1)
    write(pen, _INDENT + 19j, bold(words) if taken else italic(words), within=MEASURE - _INDENT)


def _standing(pen: Pen, gold: int, reputation: int, rank: int) -> None:
    cards.placed(pen, picture(symbols.laurel), 12 + 19j, 0.24)
    words = f"{ordinal(rank).capitalize()} in the realm, with {reputation} reputation, {gold:,} gp"
    write(pen, _INDENT + 25j, roman(words), within=MEASURE - _INDENT)
