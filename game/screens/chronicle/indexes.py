"""The tables at the back of the book: by year, by rival and by kind."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import ARGENT, FAR_INK, GOLD, GULES, INK, PARCHMENT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, star
from game.art.pages.ornament import gild
from game.art.realm.emblems import emblem
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import badges, symbols
from game.campaign.arms import Arms
from game.campaign.career.pages import Topic
from game.campaign.career.state import Career
from game.campaign.chronicle.coaching import rivalries
from game.campaign.chronicle.entries import Entry
from game.campaign.chronicle.voice import ordinal
from game.campaign.realm import Occasion
from game.screens.chronicle import ruling
from game.screens.chronicle.ruling import MEASURE
from game.ui import cards, leaves
from game.ui.hud import small_shield
from game.ui.leaves import Row
from game.ui.menu import Choice

Follow = Callable[[str, Picture, Callable[[Entry], bool]], object]

_ACROSS, _CELL = 6, 68 + 64j
_RIVAL, _KIND, _MOST_PIPS = 42, 52, 9
_KINDS: dict[str, str] = {
    Occasion.WAGER: "Wagers",
    Occasion.EXHIBITION: "Exhibitions",
    Occasion.TOURNAMENT: "Tournaments",
    Occasion.GRAND: "Grand tournaments",
    Occasion.SKY: "Jousts in the sky",
    Occasion.DUEL: "Duels",
    Occasion.DEFENCE: "Defences of honor",
    Occasion.TRIAL: "Trials by combat",
    Occasion.WAR: "Jousts of war",
    Occasion.WAYSIDE: "Wayside challenges",
    Occasion.SKIRMISH: "Skirmishes",
    Occasion.HUNT: "Hunts",
    Occasion.COURT: "Months at court",
    Occasion.SHRINE: "Pilgrimages",
    Occasion.REST: "Months of rest",
    Topic.TALE: "Tales of the road",
    Topic.CHAPTER: "Chapters",
}


def emblem_of(entry: Entry) -> Picture:
    if entry.page.occasion:
        return picture(emblem, entry.page.occasion)
    return picture(symbols.padlock if entry.page.topic is Topic.EVENT else badges.quill)


def years(entries: Sequence[Entry], show: Callable[[int], object], two: bool) -> Iterator[Row]:
    events = [(n, entry) for n, entry in enumerate(entries) if entry.page.topic is Topic.EVENT]
    if not events:
        yield leaves.joined(ruling.rubric("The years"), _nothing("No month has yet been spent."))
    for year, of_it in groupby(events, lambda each: each[1].date.year):
        cells = list(of_it)
        rows = [
            Row(_CELL.imag + 4, partial(_months, cells[first : first + _ACROSS], show, two))
            for first in range(0, len(cells), _ACROSS)
        ]
        heading = f"The {ordinal(year)} year"
        yield leaves.joined(ruling.rubric(heading), rows[0])
        yield from rows[1:]


def rivals(career: Career, entries: Sequence[Entry], follow: Follow) -> Iterator[Row]:
    """Strangers are too many, and too seldom met again, to have a line each."""
    named = {peer.name for peer in career.field}
    for who, hero in enumerate(career.heroes):
        met = rivalries(each for e in entries if e.page.who == who for each in e.encounters)
        rows = []
        for foe, results in (each for each in met if each.foe.name in named):
            art = picture(small_shield, foe.arms, 0.8)
            do = partial(follow, foe.name, art, partial(_meets, who, foe.name))
            hint = f"Turn only to the pages where they meet. {_record(results)}."
            rows.append(
                ruling.chosen(_RIVAL, picture(_rival, foe.name, foe.arms, results), do, hint)
            )
        strangers = [r for foe, results in met if foe.name not in named for r in results]
        rows += [_nothing(f"Against all others: {_record(strangers).lower()}.")] * bool(strangers)
        first, *rest = rows or [_nothing("None has yet been met.")]
        yield leaves.joined(ruling.rubric(f"The rivals of {hero.knight.called}"), first)
        yield from rest


def kinds(entries: Sequence[Entry], follow: Follow) -> Iterator[Row]:
    yield ruling.rubric("The kinds of deed")
    sorts = defaultdict(list)
    for entry in entries:
        sorts[entry.kind].append(entry)
    for kind, name in _KINDS.items():
        if found := sorts[kind]:
            art, won = emblem_of(found[0]), sum(entry.page.won is True for entry in found)
            contested = any(entry.encounters for entry in found)
            face = picture(_kind, art, name, len(found), f", {won} won" * contested)
            do = partial(follow, name, art, partial(_is_of, kind))
            yield ruling.chosen(_KIND, face, do, "Turn only to these pages.")


def _meets(who: int, name: str, entry: Entry) -> bool:
    return entry.page.who == who and name in entry.foes


def _is_of(kind: str, entry: Entry) -> bool:
    return entry.kind == kind


def _record(results: Sequence[bool | None]) -> str:
    count = Counter(results)
    return f"Won {count[True]}, lost {count[False]}" + f", drew {count[None]}" * bool(count[None])


def _nothing(words: str) -> Row:
    return leaves.joined(leaves.gap(6), ruling.prose(italic(words)))


def _months(
    cells: Sequence[tuple[int, Entry]], show: Callable[[int], object], two: bool, at: Point
) -> Iterator[Choice]:
    for column, (number, entry) in enumerate(cells):
        page, month = entry.page, entry.date.words[:3]
        arms = page.cast.hero.look.arms if two and page.cast else None
        face = picture(_month, emblem_of(entry), month, bool(page.won and entry.encounters), arms)
        centre = at + MEASURE * (column + 0.5) / _ACROSS + (_CELL.imag / 2 + 2) * 1j
        hint = f"{entry.date.words}. {page.choice or page.title}."
        yield Choice(centre, _CELL, face, partial(show, number), hint)


def _month(pen: Pen, art: Picture, month: str, won: bool, arms: Arms | None) -> None:
    ruling.slip(pen, _CELL)
    with pen.at(-9j):
        cards.roundel(pen, art, 20)
    write(pen, 26j, roman(month, 16), align=0.5)
    if won:
        gild(pen, star(22 - 21j, 9.5, 4.4), 0.7)
    if arms:
        with pen.at(-23 - 20j):
            small_shield(pen, arms, 0.16)


def _rival(pen: Pen, name: str, arms: Arms, results: tuple[bool | None, ...]) -> None:
    ruling.slip(pen, complex(MEASURE, _RIVAL - 4))
    with pen.at(22 - MEASURE / 2):
        small_shield(pen, arms, 0.28)
    write(pen, 44 - MEASURE / 2 + 6j, roman(name), within=216)
    tally = f"{results.count(True)}–{results.count(False)}"
    write(pen, MEASURE / 2 - 8 + 6j, bold(tally), align=1, within=42)
    for place, won in enumerate(results[-_MOST_PIPS:]):
        at = 56 + 13 * place
        if won:
            pen.flat(star(at, 7, 3.4), GOLD, 0.7, INK)
        else:
            pen.flat(disc(at, 3.6), ARGENT if won is None else GULES, 0.7, FAR_INK)


def _kind(pen: Pen, art: Picture, name: str, count: int, won: str) -> None:
    ruling.slip(pen, complex(MEASURE, _KIND - 4))
    with pen.at(28 - MEASURE / 2):
        pen.fill(disc(1j, 22), PARCHMENT)
        cards.roundel(pen, art, 20)
    write(pen, 60 - MEASURE / 2 + 6j, roman(name, 18))
    write(pen, MEASURE / 2 - 12 + 6j, bold(str(count)), italic(won), align=1)
