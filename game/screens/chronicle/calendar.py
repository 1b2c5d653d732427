"""The calendar at the back of the book: a leaf to a year, and a little picture to a month."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import FAINT_INK
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, star
from game.art.pages.ornament import gild
from game.art.pages.seasons import landscape
from game.art.text.lettering import letter
from game.art.text.typeset import italic, write
from game.campaign.arms import Arms
from game.campaign.career.pages import Topic
from game.campaign.career.state import MONTHS, Career, Date
from game.campaign.chronicle.entries import Entry
from game.campaign.words import ordinal
from game.screens.chronicle import ruling
from game.screens.chronicle.indexes import emblem_of
from game.ui import cards, leaves
from game.ui.hud import small_shield
from game.ui.leaves import Row
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import row

_MONTH = 138 + 119j
_SKY, _FOOT = -12j, 51j


def years(career: Career, entries: Sequence[Entry], show: Callable[[int], object]) -> Iterator[Row]:
    """Those that have begun, and the next if it would face a bare leaf."""
    spent = defaultdict(list)
    for number, entry in enumerate(entries):
        if entry.page.topic is Topic.EVENT:
            spent[entry.date].append((entry, partial(show, number)))
    last = career.date.year + career.date.year % 2
    for year, dates in groupby(map(Date.after, range(MONTHS)), lambda date: date.year):
        if year <= last:
            cells = [partial(_month, date, spent[date], len(career.heroes) > 1) for date in dates]
            rows = ruling.gridded(_MONTH.imag + 7, cells)
            yield leaves.joined(ruling.rubric(f"The {ordinal(year)} year"), *rows)


def _month(
    date: Date, events: Sequence[tuple[Entry, Callable[[], object]]], two: bool, at: Point
) -> Iterator[Part]:
    """Two knights have half of it each."""
    name = date.month_name
    if not events:
        yield Laid(at, picture(_unspent, date.month, name))
        return
    size = complex(_MONTH.real / len(events), _MONTH.imag)
    for centre, (entry, show) in zip(row(at, len(events), size.real), events, strict=True):
        page, won = entry.page, bool(entry.page.won and entry.encounters)
        arms = page.cast.hero.look.arms if two and page.cast else None
        called = name if size == _MONTH else name[:3]
        face = picture(_spent, size, date.month, called, emblem_of(entry), won, arms)
        yield Choice(centre, size, face, show, f"{date.words}. {page.choice or page.title}.")


def _unspent(pen: Pen, month: int, name: str) -> None:
    with pen.at(_SKY):
        landscape(pen, _MONTH - 8 - 32j, month, False)
    write(pen, _FOOT, italic(name, 16, FAINT_INK), align=0.5)


def _spent(
    pen: Pen, size: complex, month: int, name: str, art: Picture, won: bool, arms: Arms | None
) -> None:
    ruling.slip(pen, size)
    radius = min(30, size.real / 2 - 9)
    with pen.at(_SKY):
        landscape(pen, size - 8 - 32j, month, True)
        gild(pen, disc(0, radius + 3), 0.8)
        cards.roundel(pen, art, radius)
        if won:
            gild(pen, star(radius * (0.8 - 0.9j), 12, 5.5), 0.8)
        if arms:
            cards.placed(pen, picture(small_shield, arms, 0.2), radius * (-0.7 + 1j))
    letter(pen, _FOOT + 1j, name, 11.5, within=size.real - 10)
