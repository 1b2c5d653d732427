"""The table of the kinds of deed, at the back of the book."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import PARCHMENT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc
from game.art.realm.emblems import emblem
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import badges, symbols
from game.campaign.career.pages import Topic
from game.campaign.chronicle.entries import Entry
from game.campaign.realm import Occasion
from game.screens.chronicle import ruling
from game.screens.chronicle.ruling import MEASURE
from game.ui import cards
from game.ui.leaves import Row

Follow = Callable[[str, Picture, Callable[[Entry], bool]], object]

_KIND = 52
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


def _is_of(kind: str, entry: Entry) -> bool:
    return entry.kind == kind


def _kind(pen: Pen, art: Picture, name: str, count: int, won: str) -> None:
    ruling.slip(pen, complex(MEASURE, _KIND - 4))
    with pen.at(28 - MEASURE / 2):
        pen.fill(disc(1j, 22), PARCHMENT)
        cards.roundel(pen, art, 20)
    write(pen, 60 - MEASURE / 2 + 6j, roman(name, 18))
    write(pen, MEASURE / 2 - 12 + 6j, bold(str(count)), italic(won), align=1)
