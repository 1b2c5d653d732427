"""The illustrated pages: a tale and its choice, what came of something, and a death."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.art.arms import heraldry
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.palette import AZURE, GOLD, GREEN_INK, INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.miniatures.theatre import miniature
from game.art.realm.emblems import emblem
from game.art.realm.labours import labour
from game.art.text.lettering import letter
from game.art.text.typeset import Run, bold, italic, paragraph, roman, wrap, write
from game.art.things import badges, items, symbols, treasures
from game.campaign.arms import Charge, Tincture
from game.campaign.career import steps
from game.campaign.career.pages import Change, Matter
from game.campaign.career.steps import Choose, Option, Proceed, Return
from game.campaign.miniature import Cast, Miniature
from game.campaign.realm import Occasion
from game.rules.kit import Kind
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.standing import strip
from game.screens.tournament.words import gold
from game.ui import cards, panels, saving_rolls
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons, grid, row

PICTURE_AT, TEXT_AT = 322 + 256j, 936 + 256j
_OPTION = 590 + 96j
_MATTERS = {
    Matter.GOLD: picture(treasures.purse),
    Matter.REPUTATION: picture(symbols.laurel),
    Matter.VIRTUE: picture(symbols.dove),
    Matter.WOUNDS: picture(symbols.blood),
    Matter.EXPERIENCE: picture(items.item, Kind.LANCE),
    Matter.LAND: picture(emblem, Occasion.REST),
    Matter.RETINUE: picture(emblem, Occasion.SKIRMISH),
    Matter.REGARD: picture(symbols.open_hand),
    Matter.AFFECTION: picture(heraldry.charge, Charge.ROSE, Tincture.GULES),
}
_MOST_CHANGES = 12


def opening(
    page: HeroPage, title: str, text: str, scene: Miniature | None, cast: Cast | None
) -> Iterator[Laid]:
    """A miniature and its words, with room beneath."""
    yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
    yield strip(MIDDLE + 52j, page.career, page.who)
    month = picture(cards.placed, picture(labour, page.career.date.month), 0, 4)
    yield Laid(
        PICTURE_AT,
        picture(miniature, scene, cast)
        if scene and cast
        else picture(cards.window, 0, 560 + 330j, AZURE, month),
    )
    yield Laid(TEXT_AT, picture(_text, title, text))


class Tale(HeroPage):
    def __init__(self, session: Session, step: steps.Telling) -> None:
        super().__init__(session, step.who)
        self._step = step

    def shown(self) -> None:
        self.app.sound.play("page")

    def compose(self) -> Iterator[Part]:
        step, count = self._step, len(self._step.options)
        yield from opening(self, step.title, step.text, step.picture, step.cast)
        first = MIDDLE + (492j if count > 2 else 546j)
        places = grid(first, count, 2, _OPTION + 20 + 14j)
        if count % 2:
            places[-1] = complex(MIDDLE, places[-1].imag)
        for number, at in enumerate(places):
            option = step.options[number]
            choose = None if option.barred else partial(self.session.go, Choose(number))
            yield Choice(at, _OPTION, picture(_option, option, number), choose, option.barred or "")


class Tidings(HeroPage):
    def __init__(self, session: Session, step: steps.Report) -> None:
        super().__init__(session, step.who)
        self._page, self._age = step.page, 0
        self._telling = None
        if roll := step.page.roll:
            knight = self.hero.knight
            roller = saving_rolls.Roller(
                knight.called, picture(small_shield, knight.look.arms, 0.2)
            )
            self._telling = saving_rolls.Telling(
                [saving_rolls.save_row(roller, " rolls", roll, "Made")], 94
            )

    def shown(self) -> None:
        self.app.sound.play("dice" if self._telling else "cheer" if self._page.won else "page")

    def compose(self) -> Iterator[Part]:
        page = self._page
        yield from opening(self, page.title, page.text, page.picture, page.cast)
        if page.changes or page.roll:
            yield Laid(MIDDLE + 514j, picture(_changes, _fitting(page.changes), bool(page.roll)))
        onward = Way("Go on", picture(badges.spur_on), "", partial(self.session.go, Proceed()))
        yield from buttons(MIDDLE + 630j, 260 + 50j, [onward])

    def rehearse(self, canvas: Canvas) -> None:
        self.enliven(canvas)
        super().rehearse(canvas)

    def advance(self, elapsed: int) -> None:
        self._age += elapsed

    def enliven(self, canvas: Canvas) -> None:
        if self._telling:
            self._telling.draw(canvas, MIDDLE + 394j, self._age)


class Death(HeroPage):
    music = "chronicle"

    def __init__(self, session: Session, step: steps.Fallen) -> None:
        super().__init__(session, step.who)
        self._step = step

    def compose(self) -> Iterator[Part]:
        step, go = self._step, self.session.go
        yield from opening(self, step.title, step.text, step.picture, step.cast)
        ways = [
            Way(
                "Turn back a page",
                picture(symbols.hourglass),
                "",
                partial(go, Return()),
                f"to the eve of this fight, for {gold(step.price)}",
            ),
            Way(
                "Let it stand",
                picture(treasures.cup, 4),
                "",
                partial(go, Proceed()),
                "this knight’s story ends here",
            ),
        ]
        yield from buttons(MIDDLE + 546j, 440 + 84j, ways)


def _text(pen: Pen, title: str, text: str) -> None:
    cards.leaf(pen, 604 + 338j, PAPER)
    sizes = (25, 23, 21, 20, 19, 18, 17) if pen.larger else (21, 19, 17)
    run = next(
        (run for size in sizes if len(wrap(run := roman(text, size), 552)) * size < 200),
        roman(text, 16),
    )
    top = -0.65j * run.size * len(wrap(run, 552))
    letter(pen, top - 2j, title, 20, within=552)
    paragraph(pen, top + 42j - 276, run, 552, align=0)


def _option(pen: Pen, option: Option, number: int) -> None:
    cards.leaf(pen, _OPTION)
    art = (
        picture(treasures.purse)
        if option.price
        else picture(badges.steady_die, False)
        if option.effects
        else picture(letter, 22j, ("i", "ii", "iii", "iv")[number], 40, GOLD)
    )
    with pen.at(-250):
        cards.roundel(pen, art, 36)
    terms = [gold(option.price)] * bool(option.price) + [*option.effects]
    notes = [
        run
        for run in (italic(". ".join(terms), 16), bold(option.warning or "", 16, RUBRIC))
        if run.text
    ]
    top = 7j - 11j * len(notes)
    letter(pen, top - 202, option.title, 14, align=0, within=484)
    for index, run in enumerate(notes):
        write(pen, top - 202 + 24j + 21j * index, run, within=484)


def _fitting(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """Where there is not room for all, figures give way to notes such as of jail or a forfeit."""
    if len(changes) <= _MOST_CHANGES:
        return changes
    first = sorted(changes, key=lambda change: change.matter is not Matter.NOTE)
    kept = first[: _MOST_CHANGES - 1]
    return (*kept, Change(Matter.NOTE, 1, f"and {len(changes) - len(kept)} more matters"))


def _changes(pen: Pen, changes: Sequence[Change], rolled: bool) -> None:
    cards.leaf(pen, 1196 + 162j)
    if len(changes) <= 4 and not rolled:
        for at, change in zip(row(0, len(changes), 290), changes, strict=True):
            cards.placed(pen, change_emblem(change), at - 36j, 0.6)
            write(pen, at + 22j, _figure(change, 20), align=0.5)
            paragraph(pen, at + (46j if change.amount else 26j), italic(change.name, 17, INK), 270)
        return
    columns = 1 if len(changes) <= 3 else 2 if len(changes) <= (6 if rolled else 8) else 3 + rolled
    lines, room = -(-len(changes) // columns), 1160 / columns
    pitch = min(34, (104 if rolled else 150) / max(1, lines))
    for index, change in enumerate(changes):
        column, line = divmod(index, lines)
        x = -580 + column * room if columns > 1 else -220
        at = complex(x, 24 * rolled + pitch * (line - (lines - 1) / 2))
        cards.placed(pen, change_emblem(change), at + 16, 0.25)
        write(
            pen,
            at + 38 + 6j,
            _figure(change, 17, ": "),
            italic(change.name, 17, INK),
            within=room - 48 if columns > 1 else 740,
        )


def change_emblem(change: Change) -> Picture:
    return picture(cards.roundel, _MATTERS.get(change.matter, picture(badges.quill)), 60)


def _figure(change: Change, size: float, then: str = "") -> Run:
    words = f"{change.amount}{then}" if change.amount else ""
    return bold(words, size, GREEN_INK if change.good else RUBRIC)
