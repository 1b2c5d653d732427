"""The library: each campaign's book, the books of friends, and the way to single matches."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import (
    ARGENT,
    BINDING,
    FAR_INK,
    GOLD,
    INK,
    RUBRIC,
    SABLE,
    VELLUM,
    mix,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, segment
from game.art.pages import candle, ornament
from game.art.pages.ornament import gild
from game.art.rooms import library
from game.art.text.lettering import letter
from game.art.text.typeset import Run, bold, italic, paragraph, wrap
from game.art.things import badges, symbols
from game.campaign.arms import Arms
from game.campaign.career.steps import Ended
from game.campaign.face import Expression
from game.campaign.miniature import Figure, Pose, Prop, Role
from game.rules.sides import LEFT
from game.screens.campaign.holding import held, shelved
from game.screens.chronicle.actions import refused
from game.screens.chronicle.reading import Reading
from game.screens.replays.shelf import ReplayShelf
from game.screens.replays.viewer import Viewer
from game.screens.replays.words import refusal
from game.shell.app import App
from game.shell.screen import Screen
from game.storage import saves, volumes
from game.storage.files import BadFileError, printable
from game.storage.shelf import PREVIOUS
from game.storage.volumes import Volume
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.vistas import room
from game.ui.ways import Way, buttons, row

_COVER, _AT_ONCE = 262 + 384j, 4
_ROOMY = 2  # books, which leave the ends of the table free
_UNOPENED = "This cannot be opened"
_HIDES = ("#7d2230", "#24507a", "#2c6048", "#5c2f60")


def opened(app: App, path: Path) -> Screen:
    """A campaign's book or a match, whichever the file holds. Raises BadFileError."""
    found = volumes.open_any(path)
    return Reading(app, found) if isinstance(found, Volume) else Viewer(app, found)


def open_dropped(app: App, path: Path) -> None:
    beneath = app.screens[-1]

    def screen() -> Screen:
        try:
            return opened(app, path)
        except BadFileError as error:
            return refused(app, beneath, _UNOPENED, error)

    app.push(screen)


class Library(Page):
    music = "chronicle"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first, self._candlelit = 0, False

    def compose(self) -> Iterator[Part]:
        app, own = self.app, shelved(self.app)
        paths = [*own, *volumes.shared()]
        shown = paths[self._first : self._first + _AT_ONCE]
        yield room(picture(library.library))
        self._candlelit = len(shown) <= _ROOMY
        if self._candlelit:
            yield Laid(0, picture(library.clutter))
        if len(paths) < _ROOMY:
            yield from _keepers(app)
        yield Laid(MIDDLE + 62j, picture(panels.heading, "The library"))
        middle = complex(MIDDLE, library.TABLE - _COVER.imag / 2)
        for at, path in zip(row(middle, len(shown), _COVER.real + 36), shown, strict=True):
            yield self._book(at, path, path in own)
        if not paths:
            words = "Every campaign writes its own book. Ride out, and the first will stand here."
            yield Laid(middle, picture(_cover, (), "Your book", words, "", _HIDES[0], False))
        left, right = (knight.look.arms for knight in app.file.settings.knights)
        ways = [
            Way(
                "Single matches",
                picture(badges.crossed_lances, left, right),
                "Drop a friend’s file on this window, or put it in the folder “shared”.",
                lambda: app.push(lambda: ReplayShelf(app)),
                "all that was ridden outside a campaign",
            )
        ]
        if len(paths) > _AT_ONCE:
            turn = partial(self._turn, len(paths))
            ways.append(Way("More books", picture(badges.again), "", turn, f"{len(paths)} in all"))
        yield from buttons(MIDDLE + 622j, 400 + 66j, ways)

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        candle.warm(canvas)

    def enliven(self, canvas: Canvas) -> None:
        if self._candlelit:
            candle.draw_flame(canvas, library.CANDLE, self.app.time)

    def dropped(self, path: Path) -> None:
        open_dropped(self.app, path)

    def _turn(self, count: int) -> None:
        self._first = self._first + _AT_ONCE if self._first + _AT_ONCE < count else 0
        self.app.refresh()

    def _book(self, at: complex, path: Path, own: bool) -> Choice:
        hide = _HIDES[sum(path.name.encode(errors="replace")) % len(_HIDES)]
        try:
            volume = self._volume(path, own)
        except BadFileError as error:
            face = picture(_cover, (), "This will not open", f"{refusal(error)}.", "", SABLE, True)
            why = partial(
                self.app.push, partial(refused, self.app, self, _UNOPENED, error.untraced())
            )
            return Choice(at, _COVER, face, why, "It is left untouched.")
        career, branched = volume.snapshot.career, volume.snapshot.chronicle.branched is not None
        words = f"Written as far as {career.date.words}"
        if isinstance(career.step, Ended):
            words = career.step.legends[0].title[:80]
        arms = tuple(hero.knight.look.arms for hero in career.heroes)
        victories = sum(each.won is True for each in volume.snapshot.chronicle.encounters)
        words += f", with {victories} {'victory' if victories == 1 else 'victories'}"
        label = "a branch" * branched if own else "a fair copy"
        face = picture(_cover, arms, career.names, words, label, hide, False)
        read = partial(self.app.push, lambda: Reading(self.app, volume))
        return Choice(at, _COVER, face, read, "Open the book." if own else printable(path.name))

    def _volume(self, path: Path, own: bool) -> Volume:
        """A campaign of one's own opens at its last good copy."""
        if campaign := held(self.app, path):
            return volumes.volume_of(campaign)
        if own and (found := saves.find(path)).fault and found.snapshot:
            return volumes.open_volume(path / PREVIOUS)
        return volumes.open_volume(path)


def _keepers(app: App) -> Iterator[Laid]:
    hero = app.file.settings.knights[LEFT]
    yield extra(
        330 + 646j, Figure(Role.MONK, Pose.OFFERING, Expression.GLAD, holding=Prop.BOOK), hero, 1.62
    )
    yield extra(930 + 646j, Figure(Role.HERALD, Pose.SPEAKING), hero, 1.55, -1)


def _cover(
    pen: Pen, arms: tuple[Arms, ...], title: str, words: str, label: str, hide: str, bad: bool
) -> None:
    wide, tall = _COVER.real / 2, _COVER.imag / 2
    pen.part(box(10 - wide, 6 - tall, 2 * wide - 10, 2 * tall - 6), shade(hide, 0.5), 1.2)
    pen.flat(box(0, 10 - tall, wide - 4, 2 * tall - 14), VELLUM, 0.8)
    pen.line(
        [segment(complex(wide - x, 12 - tall), complex(wide - x, tall - 6)) for x in (7, 10)],
        0.6,
        FAR_INK,
    )
    board = box(-wide, -tall, 2 * wide - 14, 2 * tall)
    with pen.inside(board, hide, 1.4, 6):
        ornament.diaper(pen, board, GOLD, 0.22, 20)
        pen.fill(box(-wide, -tall, 20, 2 * tall), shade(hide, 0.45))
    for y in range(-140, 141, 70):
        pen.part(box(-wide - 1, y - 4, 22, 8), mix(hide, ARGENT, 0.15), 0.8)
    tooled = box(28 - wide, 10 - tall, 2 * wide - 52, 2 * tall - 20)
    pen.line(tooled, 2, GOLD)
    guard = outline("-4,-4! 34,-4! 28,6 19,7! 13,13 7,19! 6,28 -4,34!")
    for quarter, corner in enumerate(tooled.points):
        gild(pen, guard.moved(corner, 90 * quarter), 0.9)
    for y in (-116, -30):
        gild(pen, [box(wide - 34, y - 8, 34, 16), disc(complex(wide - 34, y), 11)], 1)
    with pen.at(2 - 76j):
        _boss(pen, arms, bad)
    with pen.at(2 + 84j):
        cards.leaf(pen, 194 + 150j)
        letter(pen, -44j, title, 14, within=180)
        told = italic(words, 16, RUBRIC if bad else INK)
        paragraph(pen, -20j, told._replace(text=_clipped(told, 4 if label else 5)), 178)
        paragraph(pen, 64j, bold(label, 16, RUBRIC), 178)


def _boss(pen: Pen, arms: tuple[Arms, ...], bad: bool) -> None:
    gild(pen, [disc(44 * way, 32) for way in (1, 1j, -1, -1j)], 1.2)
    pen.part([disc(44 * way, 27) for way in (1, 1j, -1, -1j)] + [disc(0, 46)], BINDING, 0.5)
    if not arms:
        (symbols.padlock if bad else badges.quill)(pen)
    for at, each in zip(row(0, len(arms), 62), arms, strict=True):
        with pen.at(at):
            small_shield(pen, each, 0.62 if arms[1:] else 0.9)


def _clipped(run: Run, lines: int) -> str:
    wrapped = wrap(run, 178)
    return " ".join(line.text for line in wrapped[:lines]) + "…" * (len(wrapped) > lines)
