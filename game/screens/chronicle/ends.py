"""The first spread of the book, and its last."""

from collections.abc import Iterator, Sequence

from game.art.drawing.canvas import picture
from game.art.drawing.palette import AZURE, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box
from game.art.pages import illumination
from game.art.pages.ornament import gild
from game.art.people.expressions import Expression
from game.art.realm.labours import labour
from game.art.text.lettering import letter
from game.art.text.typeset import italic, roman, write
from game.campaign.arms import Tincture
from game.campaign.career.pages import Topic
from game.campaign.career.state import Career, Date
from game.campaign.career.steps import Ended
from game.campaign.chronicle.entries import Entry
from game.campaign.chronicle.notes import Snapshot
from game.campaign.knight import Knight
from game.campaign.words import counted, ordinal
from game.screens.chronicle import annal, ruling
from game.screens.chronicle.ruling import DEPTH, MEASURE
from game.ui import cards, leaves, panels
from game.ui.hud import small_shield
from game.ui.leaves import Row
from game.ui.likeness import likeness
from game.ui.ways import Way

_NICHE = complex(MEASURE - 20, 372)


def opening(
    snapshot: Snapshot, entries: Sequence[Entry], ways: Sequence[Way]
) -> tuple[list[Row], list[Row]]:
    career, branched = snapshot.career, snapshot.chronicle.branched
    knights = tuple(hero.knight for hero in career.heroes)
    span = f"from {Date.after(0).words}, to {career.date.words}"
    frontispiece = [leaves.drawn(DEPTH, picture(_frontispiece, knights, career.names, span))]
    who = " and ".join(knight.name for knight in knights)
    words = f"Here begins the book of the deeds of {who}, set down as they were done."
    if branched is not None:
        words += f" From {Date.after(branched).words}, it tells otherwise than its elder."
    rows = [leaves.gap(4), ruling.passage(roman(words, 19)), leaves.gap(4)]
    rows += [leaves.drawn(84, picture(_figures, _counts(entries))), *map(ruling.button, ways)]
    return frontispiece, ruling.filled(rows, 0, knights[0].look)


def endings(career: Career, larger: bool) -> Iterator[tuple[list[Row], list[Row]]]:
    if not isinstance(career.step, Ended):
        yield _broken_off(career)
        return
    for legend in career.step.legends:
        told = [ruling.passage(roman(legend.text, 19 if larger else 17))]
        first = leaves.joined(*annal.pictured(legend.picture, legend.cast, legend.title, told))
        rows = [first._replace(height=DEPTH), ruling.rubric("What became of them")]
        rows += [ruling.prose(roman(text, 20 if larger else 16), 18) for text in legend.epilogue]
        # The scribe's farewell is not worth a spread of its own.
        yield from min(ruling.spreads_of([*rows, _colophon()]), ruling.spreads_of(rows), key=len)


def _counts(entries: Sequence[Entry]) -> tuple[tuple[int, str], ...]:
    met = [encounter for entry in entries for encounter in entry.encounters]
    counts = (
        (sum(entry.page.topic is Topic.EVENT for entry in entries), "event", "events"),
        (sum(each.won is True for each in met), "victory", "victories"),
        (sum(each.unhorsings[0] for each in met), "unhorsing", "unhorsings"),
        (sum(bool(entry.draw and entry.page.won) for entry in entries), "title", "titles"),
    )
    return tuple((count, one if count == 1 else many) for count, one, many in counts)


def _colophon() -> Row:
    return leaves.joined(
        ruling.centred(30, picture(illumination.flourish, 300)),
        ruling.prose(italic("Here ends the book. Give the scribe a drink.", 17, RUBRIC), 1, 0.5),
    )


def _broken_off(career: Career) -> tuple[list[Row], list[Row]]:
    month = picture(cards.placed, picture(labour, career.date.month), 0, 3.4)
    words = (
        f"Thus far have I written, to {career.date.words}. The leaves that follow are ruled and "
        "ready, and I wait, with my pen behind my ear, for something to put on them."
    )
    verso = [
        ruling.centred(290, picture(cards.window, 0, complex(MEASURE, 280), AZURE, month)),
        ruling.title("The tale so far"),
        ruling.passage(roman(words, 19)),
    ]
    recto = []
    for who, hero in enumerate(career.heroes):
        standing = (
            f"{hero.knight.name} stands {ordinal(career.rank(who))} in the realm, with "
            f"{hero.reputation} reputation and {hero.gold:,} gp."
        )
        recto += [ruling.rubric(hero.knight.called), ruling.prose(roman(standing, 19))]
    left = counted(career.months_left, "month")
    until = f"It is {left} to the king’s tournament." if career.months_left else "The king waits."
    recto += [ruling.prose(italic(until, 19)), leaves.drawn(200, picture(_ruled))]
    return verso, ruling.filled(recto, 3, career.heroes[0].knight.look)


def _ruled(pen: Pen) -> None:
    for y in range(24, 200, 25):
        panels.rule(pen, y * 1j, MEASURE)


def _frontispiece(pen: Pen, knights: tuple[Knight, ...], names: str, span: str) -> None:
    blue = any(knight.look.arms.field is Tincture.AZURE for knight in knights)
    ways = (0,) if len(knights) == 1 else (-1, 1)
    with pen.at(MEASURE / 2 + 14j + _NICHE.imag * 0.5j):
        panels.niche(pen, _NICHE, panels.WINE if blue else AZURE)
        wide, tall = _NICHE.real / 2 - 4, _NICHE.imag / 2 - 4
        with pen.clip(box(-wide, -tall, 2 * wide, 2 * tall)):
            cards.placed(pen, picture(panels.glory, 128), 0, 1)
            for knight, way in zip(knights, ways, strict=False):
                with pen.at(complex(100 * way, tall + 2)):
                    likeness(pen, knight, Expression.PROUD, 0.92 if way else 1.24, -way or 1)
        for knight, way in zip((knights[0], knights[-1]), (-1, 1), strict=True):
            with pen.at(complex(way * (wide - 36), tall - 10)):
                gild(pen, box(-3, -50, 6, 20), 0.6)
                small_shield(pen, knight.look.arms, 0.7)
    letter(pen, MEASURE / 2 + 440j, "The Chronicle of", 18)
    letter(pen, MEASURE / 2 + 490j, names, 27, within=MEASURE)
    with pen.at(MEASURE / 2 + 512j):
        illumination.flourish(pen, 340)
    write(pen, MEASURE / 2 + 540j, italic(span), align=0.5)


def _figures(pen: Pen, counts: tuple[tuple[int, str], ...]) -> None:
    for place, (count, thing) in enumerate(counts):
        x = MEASURE * (place + 0.5) / len(counts)
        letter(pen, x + 40j, str(count), 24, RUBRIC, within=96)
        write(pen, x + 64j, italic(thing, 17, INK), align=0.5)
