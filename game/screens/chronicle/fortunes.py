"""Reputation, gold and rank, plotted over the whole career."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import ARGENT, AZURE, FAR_INK, GOLD, GULES, PARCHMENT, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, polygon, segment, star
from game.art.pages.ornament import gild
from game.art.text.typeset import italic, roman, write
from game.campaign.career.pages import Topic
from game.campaign.career.state import Career, Date
from game.campaign.chronicle.entries import Entry, Standing, richest
from game.campaign.words import ordinal
from game.screens.chronicle import ruling
from game.screens.chronicle.ruling import DEPTH, MEASURE
from game.ui import cards, leaves
from game.ui.hud import small_shield
from game.ui.leaves import Row

_INKS = (GULES, AZURE)  # by hero
_LEFT, _TOP, _FOOT = 50, 8, 26


class _Line(NamedTuple):
    points: tuple[Point, ...]  # each a share of the plot, from its bottom left
    victories: tuple[Point, ...]
    end: Picture


def fortunes(career: Career, entries: Sequence[Entry]) -> tuple[list[Row], list[Row]]:
    standings = [entry.after for entry in entries] or [Standing()]
    renown = [0, *(each.reputation for each in standings)]
    span = max(renown) - min(renown)
    step = 1 if span < 8 else 5 * ceil(span / 40)
    levels = range(step * floor(min(renown) / step), max(renown) + step + 1, step)
    powers = range(2, max(3, ceil(log10(max(1, *(each.gold for each in standings))))) + 1)
    last = max(2, len(career.field))

    def chart(height: float, figure: Callable[[Standing], float], marks: dict[float, str]) -> Row:
        """`marks` run from the bottom to the top."""
        low, *_, high = marks

        def share(value: float) -> float:
            return min(1, max(0, (value - low) / (high - low)))

        rules = tuple((share(value), words) for value, words in marks.items())
        lines = tuple(
            _line(career, who, entries, lambda standing: share(figure(standing)))
            for who in range(len(career.heroes))
        )
        return leaves.drawn(height, picture(_chart, height, rules, _new_years(career), lines))

    summary = [
        ruling.prose(roman(_told(career, who, entries)), 3) for who in range(len(career.heroes))
    ]
    key = leaves.drawn(30, picture(_key))
    tall, half = DEPTH - 38 - leaves.depth([*summary, key]), DEPTH / 2 - 38
    gold = {float(power): _short(10**power) for power in powers}
    ranks = {float(rank): str(rank) for rank in (last, *range((last - 2) // 5 * 5, 1, -5), 1)}
    reputation = chart(tall, lambda s: s.reputation, {level: str(level) for level in levels})
    return [ruling.rubric("Reputation"), reputation, key, *summary], [
        ruling.rubric("Gold"),
        chart(half, lambda s: log10(max(1, s.gold)), gold),
        ruling.rubric("Rank in the realm"),
        chart(half, lambda s: s.rank, ranks),
    ]


def _short(gold: int) -> str:
    return (
        f"{gold // 10**6}m" if gold >= 10**6 else f"{gold // 1000}k" if gold >= 1000 else str(gold)
    )


def _new_years(career: Career) -> tuple[tuple[float, int], ...]:
    years = {Date.after(month).year: month for month in range(career.month, -1, -1)}
    every = ceil(len(years) / 6)
    return tuple((month / (career.month + 1), year) for year, month in years.items())[::-every]


def _line(
    career: Career, who: int, entries: Sequence[Entry], height: Callable[[Standing], float]
) -> _Line:
    """A point for the end of each month."""
    own = [entry for entry in entries if entry.page.who == who]
    points = {
        entry.page.month: complex((entry.page.month + 1) / (career.month + 1), height(entry.after))
        for entry in own
    }
    titles = (entry for entry in own if entry.draw and entry.page.won)
    start = [1j * height(entry.after) for entry in own[:1]]
    return _Line(
        (*start, *points.values()),
        tuple(points[entry.page.month] for entry in titles),
        picture(small_shield, career.heroes[who].knight.look.arms, 0.22),
    )


def _told(career: Career, who: int, entries: Sequence[Entry]) -> str:
    name = career.heroes[who].knight.called
    own = [e for e in entries if e.page.who == who and e.page.topic is Topic.EVENT]
    if not own:
        return f"The fortunes of {name} are all to come."
    best, (date, gold) = min(own, key=lambda e: e.after.rank), richest(career, who)
    return (
        f"{name} rose to be {ordinal(best.after.rank)} in {best.date.words}, and was richest "
        f"in {date.words}, with {gold:,} gp."
    )


def _chart(
    pen: Pen,
    height: float,
    rules: tuple[tuple[float, str], ...],
    years: tuple[tuple[float, int], ...],
    lines: tuple[_Line, ...],
) -> None:
    wide, tall = MEASURE - _LEFT - 12, height - _TOP - _FOOT

    def placed(share: Point) -> Point:
        return complex(_LEFT + wide * share.real, _TOP + tall * (1 - share.imag))

    gild(pen, box(_LEFT - 4, _TOP - 4, wide + 8, tall + 8), 0.7)
    pen.flat(box(_LEFT, _TOP, wide, tall), ARGENT, 0.8)
    for share, words in rules:
        pen.line(segment(placed(share * 1j), placed(1 + share * 1j)), 0.8, PARCHMENT)
        write(pen, placed(share * 1j) - 10 + 5j, italic(words, 16), align=1, within=40)
    for share, year in years:
        pen.line(segment(placed(share), placed(share + 1j)), 0.8, FAR_INK, 0.6)
        if share < 0.88:
            write(pen, placed(share) + 21j, italic(f"year {year}", 16))
    for line, ink in zip(lines, _INKS, strict=False):
        _plot(pen, [placed(point) for point in line.points], placed(0).imag, ink, len(lines) == 1)
    for line in lines:
        for point in line.victories:
            pen.flat(star(placed(point), 9, 4), GOLD, 0.9)
        for point in line.points[-1:]:
            cards.placed(pen, line.end, placed(point))


def _plot(pen: Pen, points: list[Point], ground: float, ink: Colour, alone: bool) -> None:
    if len(points) > 1:
        feet = (complex(points[end].real, ground) for end in (-1, 0))
        pen.fill(polygon((*points, *feet)), ink, 0.2 if alone else 0.1)
        course = polygon(points, closed=False)
        pen.line(course, 2.8 if ink == _INKS[0] else 4.6, ink)
        if ink != _INKS[0]:  # the second knight's line is double, so that colour need not tell
            pen.line(course, 1.6, ARGENT)


def _key(pen: Pen) -> None:
    pen.flat(star(_LEFT + 8 + 10j, 9, 4), GOLD, 0.9)
    write(pen, _LEFT + 22 + 16j, italic("a tournament won", 16))
