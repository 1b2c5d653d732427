"""What came of a choice or an event, and each thing that it changed."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.art.arms import heraldry
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.palette import GREEN_INK, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.tween import ease_out
from game.art.realm.emblems import emblem
from game.art.text.typeset import Run, bold, italic, paragraph, wrap, write
from game.art.things import badges, items, symbols, treasures
from game.campaign.arms import Charge, Tincture
from game.campaign.career import steps
from game.campaign.career.hero import Hero
from game.campaign.career.pages import Change, Matter, Page, Topic
from game.campaign.career.steps import Proceed
from game.campaign.realm import Occasion
from game.campaign.words import numeral
from game.rules.kit import Kind
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.tales import opening
from game.screens.tournament.words import gold
from game.ui import cards, saving_rolls
from game.ui.hud import small_shield
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.saving_rolls import Roller
from game.ui.ways import Way, buttons, row

_MATTERS = {
    Matter.GOLD: picture(treasures.purse),
    Matter.REPUTATION: picture(symbols.laurel),
    Matter.VIRTUE: picture(symbols.dove),
    Matter.WOUNDS: picture(symbols.blood),
    Matter.EXPERIENCE: picture(items.item, Kind.LANCE),
    Matter.LAND: picture(symbols.manor),
    Matter.RETINUE: picture(emblem, Occasion.SKIRMISH),
    Matter.REGARD: picture(symbols.open_hand),
    Matter.AFFECTION: picture(heraldry.charge, Charge.ROSE, Tincture.GULES),
}
_MOST_CHANGES = 12

_MOST_ABREAST = 6
_LEDGER, _LEDGER_AT = 1196 + 158j, MIDDLE + 512j
_FIRST, _NEXT, _ARRIVING = 260, 140, 200  # milliseconds, as the changes are set down
_QUIET = (None, Occasion.REST, Occasion.SHRINE, Occasion.COURT)
_KNOCKOUTS = (Occasion.TOURNAMENT, Occasion.GRAND, Occasion.SKY)


class Tidings(HeroPage):
    def __init__(self, session: Session, step: steps.Report) -> None:
        super().__init__(session, step.who)
        self._page, self._age = step.page, 0
        self._entries = [*_entries(step.page, self.hero)]
        self._telling = None
        if roll := step.page.roll:
            knight = self.hero.knight
            badge = picture(small_shield, knight.look.arms, 0.2)
            told = saving_rolls.save_row(Roller(knight.called, badge), " rolls", roll, "Made")
            self._telling = saving_rolls.Telling([told], 94)

    def shown(self) -> None:
        self.app.sound.play("dice" if self._telling else "cheer" if self._page.won else "page")

    def compose(self) -> Iterator[Part]:
        page = self._page
        bare = not (page.changes or page.roll)
        yield from opening(self, page.title, page.text, page.picture, page.cast, _how(page), bare)
        if not bare:
            yield Laid(_LEDGER_AT, picture(cards.leaf, _LEDGER))
        onward = Way("Go on", picture(badges.spur_on), "", partial(self.session.go, Proceed()))
        yield from buttons(MIDDLE + 632j, 260 + 48j, [onward])

    def rehearse(self, canvas: Canvas) -> None:
        self.enliven(canvas)
        super().rehearse(canvas)

    def advance(self, elapsed: int) -> None:
        if any(self._age < due <= self._age + elapsed for due in self._dues()):
            self.app.sound.play("quill")
        self._age += elapsed

    def enliven(self, canvas: Canvas) -> None:
        if self._telling:
            self._telling.draw(canvas, MIDDLE + 394j, self._age)
        for (at, entry, _), due in zip(self._entries, self._dues(), strict=True):
            if there := ease_out(self._age, due, due + _ARRIVING) if canvas.surface else 1:
                canvas.show(at + 10j * (1 - there), entry, there)

    def _dues(self) -> list[float]:
        """When each change is set down: after the dice, so that it spoils nothing."""
        first = self._telling.lasts if self._telling else _FIRST
        return [first + _NEXT * index for index in range(len(self._entries))]


def _how(page: Page) -> str:
    """A story may be too sly to say who won. A tournament's placing is among its changes."""
    if page.occasion not in _QUIET and (page.won or page.occasion not in _KNOCKOUTS):
        return "The day is yours" if page.won else "The day is not yours"
    return f"You chose: {page.choice}" if page.topic is Topic.TALE and page.choice else ""


def _entries(page: Page, hero: Hero) -> Iterator[Laid]:
    changes, rolled = _fitting(page.changes), bool(page.roll)
    count, whys = len(changes), [_why(change, page, hero) for change in changes]
    pitch = min(290, (_LEDGER.real - 20) / max(1, count))
    brief = all(len(wrap(italic(why, 17), pitch - 14)) <= 2 for why in whys)
    if count <= _MOST_ABREAST and brief and not rolled:
        for at, change, why in zip(row(_LEDGER_AT, count, pitch), changes, whys, strict=True):
            yield Laid(at, picture(_medallion, change, why, pitch - 14))
        return
    columns = 1 if count <= 3 else 2 if count <= (6 if rolled else 8) else 3 + rolled
    lines, room = ceil(count / columns), 1160 / columns
    pitch = min(34, (104 if rolled else 150) / max(1, lines))
    for index, change in enumerate(changes):
        column, line = divmod(index, lines)
        x = -580 + column * room if columns > 1 else -220
        at = _LEDGER_AT + complex(x, 24 * rolled + pitch * (line - (lines - 1) / 2))
        within = room - 48 if columns > 1 else 740
        yield Laid(at, picture(_line, change, whys[index], within))


def _why(change: Change, page: Page, hero: Hero) -> str:
    """Where the cause is only the page's own title, it says how the figure now stands."""
    if change.matter is Matter.REGARD:
        return f"from {change.name}"
    if change.name != page.title:
        return change.name
    due = hero.next_level_at or 0
    standings = {
        Matter.GOLD: f"{gold(hero.gold)} in your purse",
        Matter.WOUNDS: f"{hero.sheet.hit_points - hero.wounds} hit points left",
        Matter.EXPERIENCE: f"{due - hero.experience} to the next level" * (due > hero.experience),
    }
    return standings.get(change.matter, f"now {numeral(getattr(hero, change.matter, 0))}")


def _fitting(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """Where there is not room for all, figures give way to notes such as of jail or a forfeit."""
    if len(changes) <= _MOST_CHANGES:
        return changes
    first = sorted(changes, key=lambda change: change.matter is not Matter.NOTE)
    kept = first[: _MOST_CHANGES - 1]
    return (*kept, Change(Matter.NOTE, 1, f"and {len(changes) - len(kept)} more matters"))


def _medallion(pen: Pen, change: Change, why: str, width: float) -> None:
    cards.placed(pen, change_emblem(change), -36j, 0.56)
    write(pen, 22j, _figure(change, 21), align=0.5, within=width)
    first = 45j if change.amount else 20j
    paragraph(pen, first, italic(why, 17, INK), width, depth=(70j - first).imag)


def _line(pen: Pen, change: Change, why: str, within: float) -> None:
    cards.placed(pen, change_emblem(change), 16, 0.25)
    figure = _figure(change, 17, ": " * bool(why))
    write(pen, 38 + 6j, figure, italic(why, 17, INK), within=within)


def change_emblem(change: Change) -> Picture:
    return picture(cards.roundel, _MATTERS.get(change.matter, picture(badges.quill)), 60)


def _figure(change: Change, size: float, then: str = "") -> Run:
    words = f"{change.amount}{then}" if change.amount else ""
    return bold(words, size, GREEN_INK if change.good else RUBRIC)
