"""The replays of all that was ridden outside a campaign, and those in the shared folder."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from pathlib import Path

from game.art.arms import heraldry
from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import ARGENT, AZURE, INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, polygon
from game.art.levels.scenery import miniature
from game.art.pages import ornament
from game.art.rooms import library
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, write
from game.art.things import badges, reel, symbols
from game.campaign.knight import Knight
from game.campaign.replays.replay import Replay, Venue
from game.campaign.words import numeral
from game.rules.sides import SIDES, Pair, Side
from game.screens import doors
from game.screens.replays import words
from game.screens.replays.file_notice import FileNotice, shortened
from game.screens.replays.viewer import Viewer
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.screen import Screen
from game.storage import replays, sharing
from game.storage.files import BadFileError
from game.storage.venues import level_of
from game.ui import cards, panels
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.vistas import room
from game.ui.ways import Way, buttons, grid

_CARD, _VIEW = 384 + 236j, 364 + 140j
_A_PAGE = 6
_LAST_ROW = 626j


class ReplayShelf(Page):
    music = "chronicle"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shared, self._page, self._pages = False, 0, 1

    def controls(self) -> list[tuple[Control, str]]:
        return super().controls() + [(Control.SKIP, "page")] * (self._pages > 1)

    def handle(self, given: Input) -> None:
        if given.command in (Command.PREVIOUS, Command.NEXT) and self._pages > 1:
            self._turn(1 if given.command is Command.NEXT else -1)
        else:
            super().handle(given)

    def dropped(self, path: Path) -> None:
        doors.drop(self.app, path)

    def compose(self) -> Iterator[Part]:
        folder = sharing.exports() if self._shared else replays.common_shelf()
        paths = replays.replays_in(folder)
        self._pages = max(1, ceil(len(paths) / _A_PAGE))
        self._page %= self._pages
        heading = "Sent and received" if self._shared else "Ridden here"
        count = f", {self._page + 1} of {self._pages}" * (self._pages > 1)
        yield room(picture(library.library))
        yield Laid(MIDDLE + 52j, picture(panels.heading, heading + count))
        shown = paths[self._page * _A_PAGE :][:_A_PAGE]
        for at, path in zip(
            grid(MIDDLE + 210j, len(shown), 3, _CARD + 20 + 14j), shown, strict=True
        ):
            yield self._choice(at, path)
        if not paths:
            yield Laid(MIDDLE + 330j, picture(_bare, self._shared, str(folder)))
        yield from buttons(MIDDLE + _LAST_ROW, 290 + 52j, [*self._ways()])

    def _choice(self, at: complex, path: Path) -> Choice:
        try:
            replay = replays.read_replay(path)
        except BadFileError as error:
            face = picture(_spoilt, shortened(path.name, 40), shortened(words.refusal(error), 150))
            hint = "It is left as it is."
        else:
            face, hint = _face(replay), f"{replay.venue.name}. {words.date(replay)}"
            hint = f"{shortened(path.name, 40)}. {hint}" if self._shared else hint
        return Choice(at, _CARD, face, partial(self.app.push, partial(self._opened, path)), hint)

    def _opened(self, path: Path) -> Screen:
        try:
            return Viewer(self.app, replays.read_replay(path))
        except BadFileError as error:
            art, why = picture(symbols.padlock), f"{words.refusal(error)}."
            return FileNotice(self.app, self, art, "It cannot be played", path, why)

    def _ways(self) -> Iterator[Way]:
        if self._pages > 1:
            yield Way("Newer", picture(_arrow, -1), "", partial(self._turn, -1))
        if self._shared:
            hint = f"The last {replays.MOST_KEPT} matches outside a campaign are kept."
            yield Way("Ridden here", picture(badges.pavilion), hint, self._swap)
        else:
            hint = f"Whatever is in {shortened(str(sharing.exports()))}"
            yield Way("Sent and received", picture(reel.letter_patent), hint, self._swap)
        if self._pages > 1:
            yield Way("Older", picture(_arrow, 1), "", partial(self._turn, 1))

    def _turn(self, way: int) -> None:
        self._page += way
        self.app.sound.play("page")
        self.app.refresh()

    def _swap(self) -> None:
        self._shared, self._page, self.refocus = not self._shared, 0, True
        self.app.refresh()


def _face(replay: Replay) -> Picture:
    match = replay.match
    score = "v"
    if match and match.format.scored:
        score = " – ".join(map(numeral, match.lances))
    result = words.result(replay)
    return picture(_card, replay.venue, replay.knights, replay.winner, score, replay.title, result)


def _card(
    pen: Pen,
    venue: Venue,
    knights: Pair[Knight],
    winner: Side | None,
    score: str,
    title: str,
    result: str,
) -> None:
    corner, pixels = -_CARD / 2 + 10 + 10j, _VIEW * pen.scale
    frame = box(corner.real, corner.imag, _VIEW.real, _VIEW.imag)
    cards.leaf(pen, _CARD)
    view = miniature(level_of(venue), (round(pixels.real), round(pixels.imag)))
    pen.stamp(view, pen.pixel(corner))
    with pen.clip(frame):
        for side in SIDES:
            way, look = 1 - 2 * side, knights[side].look
            if winner == side:
                with pen.at(-122 * way - 36j):
                    panels.glory(pen, 86)
            cards.placed(pen, picture(badges.crested_helm, look), -122 * way + 30j, 1.2, way)
    pen.line(frame, 2)
    for side in SIDES:
        way = 1 - 2 * side
        with pen.at(-160 * way + 36j, scale=0.46):
            heraldry.shield(pen, knights[side].look.arms)
        letter(pen, -134 * way + 58j, knights[side].called, 13, align=side, within=124)
    with pen.at(4j):
        panels.heading(pen, score, 15, 70)
    write(pen, 84j, bold(result, 17, RUBRIC), align=0.5, within=_VIEW.real)
    write(pen, 106j, italic(title, 16), align=0.5, within=_VIEW.real)


def _spoilt(pen: Pen, name: str, why: str) -> None:
    cards.leaf(pen, _CARD)
    cards.window(
        pen, -58j, 110 + 100j, panels.WINE, picture(cards.placed, picture(symbols.padlock), 0, 0.8)
    )
    write(pen, 20j, bold(name, 17), align=0.5, within=_VIEW.real)
    paragraph(pen, 46j, italic(f"{why}.", 16, RUBRIC), _VIEW.real)


def _bare(pen: Pen, shared: bool, folder: str) -> None:
    cards.leaf(pen, 760 + 400j, PAPER)
    art = picture(reel.letter_patent if shared else badges.pavilion)
    cards.window(pen, -72j, 224 + 216j, AZURE, picture(cards.placed, art, 0, 1.7))
    for way in (-1, 1):
        ornament.vine(pen, 128 * way - 72j, 200 * way)
    letter(pen, 80j, "No letters have come" if shared else "Nothing has been ridden yet", 19)
    told = "Every quick match, contest and tournament bout will be kept here, to be seen again."
    if shared:
        told = "Drop a friend’s replay on this window, or put it beside your own exports, in"
        write(pen, 150j, bold(shortened(folder, 76), 17), align=0.5, within=720)
    paragraph(pen, 120j, italic(told, 18, INK), 700)


def _arrow(pen: Pen, way: int) -> None:
    with pen.at(stretch=way):
        pen.part(
            polygon((-34 - 13j, 2 - 13j, 2 - 32j, 40, 2 + 32j, 2 + 13j, -34 + 13j)), ARGENT, 2.4, 5
        )
