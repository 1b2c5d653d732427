"""The rivals at the back of the book: portraits of the most often met, and a roll of arms.

One who has not been met is only drawn in outline.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from game.art.arms.heraldry import PIGMENTS
from game.art.drawing.canvas import picture
from game.art.drawing.palette import (
    ARGENT,
    FAR_INK,
    GOLD,
    GULES,
    INK,
    PAPER,
    PARCHMENT,
    VELLUM,
    mix,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, star, symmetric
from game.art.people.expressions import Expression
from game.art.text.typeset import Run, bold, italic, paragraph, roman, write
from game.campaign.arms import Arms
from game.campaign.career.state import Career
from game.campaign.chronicle.coaching import Rivalry, rivalries
from game.campaign.chronicle.entries import Entry
from game.campaign.knight import Knight
from game.screens.chronicle import ruling
from game.screens.chronicle.indexes import Follow
from game.storage.world import load_world
from game.ui import cards, leaves
from game.ui.hud import small_shield
from game.ui.leaves import Row
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid

_SITTERS = 4
_FRAME, _PANE, _PANE_AT = 208 + 242j, 196 + 170j, -30j
_PLACE = 140 + 96j  # on the roll
_MOST_PIPS = 9
_SHOULDERS = symmetric("0,30! 40,42 70,60 78,85! 0,85!")
_HELM = symmetric("0,-66! 29,-60! 37,-22! 35,26! 0,42!")
_SIGHT = [box(x, -28, 25, 7) for x in (-30, 5)]
_BREATHS = [disc(complex(x, y), 2) for x in (-24, -14, 14, 24) for y in (-2, 8, 18)]
_SHIELD = symmetric("0,-26! 22,-26! 21,2 0,27!")


def rivals(career: Career, entries: Sequence[Entry], follow: Follow) -> Iterator[Row]:
    """Strangers are too many, and too seldom met again, to have a frame each."""
    named = [peer.name for peer in career.field]
    knights = {name: rival.knight for name, rival in load_world().rivals.items()}
    knights |= {hero.knight.name: hero.knight for hero in career.heroes}
    for who, hero in enumerate(career.heroes):
        met = rivalries(each for e in entries if e.page.who == who for each in e.encounters)
        known = {each.foe.name: each for each in met if each.foe.name in named}
        names = [*known, *(n for n in named if n not in known and n != hero.knight.name)]
        cells: list[ruling.Cell] = [
            partial(_met, known[name], knights.get(name), place < _SITTERS, who, follow)
            if name in known
            else partial(_unmet, name, place < _SITTERS)
            for place, name in enumerate(names)
        ]
        portraits = ruling.gridded(_FRAME.imag + 10, cells[:_SITTERS], 2)
        yield leaves.joined(ruling.rubric(f"The rivals of {hero.knight.called}"), *portraits)
        yield from ruling.gridded(_PLACE.imag + 6, cells[_SITTERS:])
        if strangers := [r for foe, results in met if foe.name not in named for r in results]:
            yield ruling.prose(italic(f"Against all others: {_record(strangers).lower()}."))


def _met(
    rivalry: Rivalry, knight: Knight | None, sits: bool, who: int, follow: Follow, at: Point
) -> Iterator[Choice]:
    """A friend's book may name a rival whose face is not known here."""
    foe, results = rivalry
    do = partial(
        follow, foe.name, picture(small_shield, foe.arms, 0.8), partial(_meets, who, foe.name)
    )
    hint = f"Turn only to the pages where they meet. {_record(results)}."
    if sits and knight:
        yield Choice(at, _FRAME, picture(_portrait, knight, results), do, hint)
    else:
        yield Choice(at, _PLACE, picture(_enrolled, foe.name, foe.arms, results), do, hint)


def _unmet(name: str, sits: bool, at: Point) -> Iterator[Laid]:
    yield Laid(at, picture(_empty_frame if sits else _blank_shield))
    yield Laid(at + (80j if sits else 20j), picture(_named, name, sits))


def _meets(who: int, name: str, entry: Entry) -> bool:
    return entry.page.who == who and name in entry.foes


def _record(results: Sequence[bool | None]) -> str:
    count = Counter(results)
    return f"Won {count[True]}, lost {count[False]}" + f", drew {count[None]}" * bool(count[None])


def _mood(results: Sequence[bool | None]) -> Expression:
    """Of the rival, by who has had the better of it."""
    lead = results.count(True) - results.count(False)
    return Expression.DOWNCAST if lead > 0 else Expression.PROUD if lead else Expression.CALM


def _tally(results: Sequence[bool | None]) -> Run:
    return bold(f"{results.count(True)}–{results.count(False)}", 20)


def _portrait(pen: Pen, knight: Knight, results: tuple[bool | None, ...]) -> None:
    ruling.slip(pen, _FRAME)
    ground = mix(PIGMENTS[knight.look.arms.field], PAPER, 0.3)
    with pen.at(_PANE_AT):
        pen.part(cards.plaque(_PANE, notch=7), ground, 1)
        pen.fill(disc(-8j, 72), PAPER, 0.3)
        cards.placed(pen, picture(likeness, knight, _mood(results), 0.73, 1), 0.5j * _PANE.imag)
    write(pen, 80j, roman(knight.name), align=0.5, within=_PANE.real)
    write(pen, -92 + 109j, _tally(results), within=56)
    for place, won in enumerate(reversed(results[-_MOST_PIPS:])):
        at = 88 - 14 * place + 102j
        if won:
            pen.flat(star(at, 7.5, 3.6), GOLD, 0.7, INK)
        else:
            pen.flat(disc(at, 4), ARGENT if won is None else GULES, 0.7, FAR_INK)


def _enrolled(pen: Pen, name: str, arms: Arms, results: tuple[bool | None, ...]) -> None:
    ruling.slip(pen, _PLACE)
    cards.placed(pen, picture(small_shield, arms, 0.4), -26 - 20j)
    write(pen, 30 - 14j, _tally(results), align=0.5, within=56)
    paragraph(pen, 21j, roman(name, 16), _PLACE.real - 8, depth=21)


def _empty_frame(pen: Pen) -> None:
    with pen.at(_PANE_AT):
        pen.flat([cards.plaque(_PANE, notch=7), _SHOULDERS, _HELM], VELLUM, 1.6, PARCHMENT)
        pen.fill([*_SIGHT, *_BREATHS], PARCHMENT)


def _blank_shield(pen: Pen) -> None:
    pen.flat(_SHIELD.moved(-22j, scale=0.9), VELLUM, 1.4, PARCHMENT)


def _named(pen: Pen, name: str, sits: bool) -> None:
    paragraph(pen, 0, italic(name, 16), (_FRAME if sits else _PLACE).real - 8, depth=21)
