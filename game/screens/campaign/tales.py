"""The illustrated pages: a tale and its choice, and a death."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import AZURE, GOLD, INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.miniatures.theatre import miniature
from game.art.pages.illumination import flourish, lines_round, passage
from game.art.pages.ornament import vine
from game.art.realm.emblems import emblem
from game.art.realm.labours import labour
from game.art.text.lettering import letter
from game.art.text.typeset import LEADING, bold, italic, paragraph, roman, wrap, write
from game.art.things import symbols, treasures
from game.campaign.career import steps
from game.campaign.career.steps import Choose, Option, Proceed, Return
from game.campaign.miniature import Cast, Miniature
from game.campaign.realm import Occasion
from game.campaign.story import tales
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.standing import strip
from game.screens.tournament.words import gold
from game.ui import cards, panels
from game.ui.dice import Die, throw_picture
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons, grid, row

_ROW, _HALF = 960 + 62j, 590 + 96j  # of an option, as there are up to three or more


def opening(
    page: HeroPage,
    title: str,
    text: str,
    scene: Miniature | None,
    cast: Cast | None,
    over: str = "",
    whole: bool = False,
) -> Iterator[Laid]:
    """A miniature and its words, with room beneath unless they have the `whole` page.

    What stands `over` the title tells how things came to this.
    """
    yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
    yield strip(MIDDLE + 52j, page.career, page.who)
    month = picture(cards.placed, picture(labour, page.career.date.month), 0, 4)
    art = picture(cards.window, 0, 560 + 330j, AZURE, month)
    if scene and cast:
        art = picture(miniature, scene, cast)
    if whole:
        yield Laid(436 + 338j, picture(cards.placed, art, 0, 1.4))
        yield Laid(1044 + 338j, picture(_text, 388 + 474j, over, title, text))
    else:
        yield Laid(322 + 256j, art)
        yield Laid(936 + 256j, picture(_text, 604 + 338j, over, title, text))


class Tale(HeroPage):
    def __init__(self, session: Session, step: steps.Telling) -> None:
        super().__init__(session, step.who)
        self._step = step

    def shown(self) -> None:
        self.app.sound.play("page")

    def compose(self) -> Iterator[Part]:
        step, count = self._step, len(self._step.options)
        yield from opening(self, step.title, step.text, step.picture, step.cast)
        size, places = _ROW, row(MIDDLE + 548j, count, _ROW.imag * 1j + 12j)
        if count > 3:
            size, places = _HALF, grid(MIDDLE + 492j, count, 2, _HALF + 16 + 14j)
        if size == _ROW:
            yield Laid(MIDDLE + 548j, picture(_margins))
        for number, (at, option) in enumerate(zip(places, step.options, strict=True)):
            art = _emblem(step.tale.choices[int(option.key)], number)
            choose = None if option.barred else partial(self.session.go, Choose(number))
            yield Choice(at, size, picture(_option, size, art, option), choose, option.barred or "")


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


def _text(pen: Pen, size: complex, over: str, title: str, text: str) -> None:
    cards.leaf(pen, size, PAPER)
    measure, room = size.real - 52, (size.imag - 78 - 26 * bool(over)) / LEADING
    sizes = (25, 23, 21, 20, 19, 18, 17, 16)[0 if pen.larger else 1 :]
    illuminated = text[:1].isalpha() and len(wrap(roman(text, sizes[0]), measure)) > 1
    broken = lines_round if illuminated else wrap
    for run in (roman(text, each) for each in sizes):
        lines = len(broken(run, measure))
        if lines * run.size < room:
            break
    top = -0.65j * run.size * lines + 13j * bool(over)
    write(pen, top - 42j, italic(over, 17, RUBRIC), align=0.5, within=measure)
    letter(pen, top - 2j, title, 20, within=measure)
    if illuminated:
        with pen.at(top + (42 - run.size) * 1j - measure / 2):
            passage(pen, run, measure)
    elif lines > 1:
        paragraph(pen, top + 42j - measure / 2, run, measure, align=0)
    else:
        paragraph(pen, top + 42j, run, measure)
    if (spare := size.imag / 2 - top.imag - 30 - LEADING * run.size * lines) > 70:
        with pen.at((size.imag / 2 - spare / 2) * 1j):
            flourish(pen, measure / 2)


def _margins(pen: Pen) -> None:
    """Beside the options, about their centre."""
    for way in (-1, 1):
        with pen.at(way * 552 + 96j, -90, 1.6):
            vine(pen, 0, 120, GOLD)


def _emblem(choice: tales.Choice, number: int) -> Picture:
    """Of what the choice risks: a roll, a contest or gold. Any other has only its number."""
    if choice.roll:
        return picture(throw_picture, (Die(5), Die(2)), 23)
    if quarrel := choice.outcome.fight:
        return picture(emblem, Occasion(quarrel.kind))
    if choice.cost:
        return picture(treasures.purse)
    return picture(letter, 22j, ("i", "ii", "iii", "iv")[number], 40, GOLD)


def _option(pen: Pen, size: complex, art: Picture, option: Option) -> None:
    cards.leaf(pen, size)
    radius = 0.4 * size.imag
    with pen.at(radius + 10 - size.real / 2):
        cards.roundel(pen, art, radius)
    terms = [gold(option.price)] * bool(option.price) + [*option.effects]
    notes = [
        run
        for run in (italic(". ".join(terms), 18, INK), bold(option.warning or "", 17, RUBRIC))
        if run.text
    ]
    left = 2 * radius + 22 - size.real / 2
    if size == _ROW:
        letter(pen, left + 7j, option.title, 15, align=0, within=420)
        for at, run in zip(row(size.real / 2 - 22 + 6j, len(notes), 22j), notes, strict=True):
            write(pen, at, run, align=1, within=440)
        return
    top = left + 7j - 11j * len(notes)
    letter(pen, top, option.title, 14, align=0, within=478)
    for index, run in enumerate(notes):
        write(pen, top + 24j + 21j * index, run, within=478)
