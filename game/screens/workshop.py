"""The player's own lists, knights and tales: where they go, and what is wrong with any."""

import math
import webbrowser
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.art.dragons import portraits
from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import (
    AZURE,
    GREEN_INK,
    GULES,
    INK,
    PAPER,
    PURPURE,
    RUBRIC,
    SABLE,
    VERT,
)
from game.art.drawing.pen import Pen
from game.art.miniatures import chattels
from game.art.pages import drolleries
from game.art.rooms import booth, workshop
from game.art.text.lettering import letter
from game.art.text.typeset import LEADING, bold, italic, paragraph, roman, wrap, write
from game.art.things import badges, symbols, workbench
from game.campaign.face import Expression
from game.campaign.knight import Knight
from game.campaign.miniature import Figure, Pose, Prop, Role
from game.rules.sides import LEFT
from game.screens.lookout import Chore, Chores
from game.shell.app import App
from game.storage.examples import add_examples
from game.storage.files import BadFileError, printable
from game.storage.grounds import Ground, own_grounds, survey, surveys
from game.storage.workshop import key_of, workshop_folder
from game.storage.writings import Writing, own_writings
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.vistas import room
from game.ui.ways import Way, buttons, row

_ROW, _DETAIL, _KIND, _PATH = 560 + 54j, 600 + 414j, 388 + 86j, 1184 + 36j
_A_LEAF, _NAMED = 7, 4
_KINDS = (
    ("Lists", "Draw a place in Tiled, the free map editor, and save it in your folder."),
    ("Knights", "Write a name, arms and a face in a text file, and meet them in the lists."),
    ("Tales", "Write a few lines and a choice, and meet them in your campaign."),
)


class _File(NamedTuple):
    key: str
    art: Picture
    ground: str
    title: str
    words: str
    bad: bool = False


class Workshop(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._leaf = 0
        self._chores = Chores(app)
        self._errand: Chore | None = None  # done as the page is next composed

    def compose(self) -> Iterator[Part]:
        errand, self._errand = self._errand, None
        if errand:
            errand()
        grounds = own_grounds()
        files = [*map(_map, grounds)]
        files += [_writing(key_of(path), each) for path, each in own_writings().items()]
        files.sort(key=lambda file: not file.bad)
        self._chores.waiting = [partial(survey, each) for each in grounds if each not in surveys]
        leaves = math.ceil(len(files) / _A_LEAF) or 1
        self._leaf %= leaves
        yield room(picture(workshop.loft))
        yield Laid(MIDDLE + 56j, picture(panels.heading, "The workshop"))
        yield Laid(MIDDLE + 548j, picture(_folder, printable(str(workshop_folder().absolute()))))
        yield from buttons(MIDDLE + 612j, 282 + 60j, [*self._ways(bool(files), leaves)])
        shown = files[self._leaf * _A_LEAF :][:_A_LEAF]
        hero = self.app.file.settings.knights[LEFT]
        if 0 < len(shown) <= _A_LEAF // 2:
            yield from _armourers(300 + 520j, hero, 0.74)
        elif 0 < len(shown) < _A_LEAF - 1:
            yield Laid(328 + 510j, picture(_stores))
        yield from self._rows(shown) if shown else _kinds(hero)

    def advance(self, elapsed: int) -> None:
        if self._chores.advance():
            self.app.refresh()

    def _rows(self, files: list[_File]) -> Iterator[Part]:
        details = [Laid(932 + 309j, picture(_detail, file)) for file in files]
        yield details[0]
        for line, file in enumerate(files):
            at, detail = 328 + (129 + 60 * line) * 1j, details[line] if line else None
            yield Choice(at, _ROW, picture(_row, file), self.app.refresh, "", not line, detail)

    def _ways(self, stocked: bool, leaves: int) -> Iterator[Way]:
        def way(title: str, art: Callable[[Pen], None], words: str, hint: str, job: Chore) -> Way:
            return Way(title, picture(art), hint, partial(self._run, job), words)

        hint = "A list, two knights and two tales to start from. No file of yours is replaced."
        add = way("Add examples", workbench.tools, "to copy and change", hint, self._add_examples)
        yield add._replace(preferred=not stocked)
        hint = "Put maps (.tmx) and writings (.toml) in it."
        yield way("Open the folder", workbench.coffer, "on your desktop", hint, self._open_folder)
        hint = "There is no need to restart the game."
        yield way("Read again", symbols.eye, "after saving a file", hint, surveys.clear)
        if leaves > 1:
            page = f"page {self._leaf + 1} of {leaves}"
            yield Way("More", picture(badges.spur_on), "", self._turn, page)

    def _turn(self) -> None:
        self._leaf += 1
        self.app.refresh()

    def _run(self, errand: Chore) -> None:
        self._errand = errand
        self.app.refresh()

    def _add_examples(self) -> None:
        try:
            self.refocus = True
            if not add_examples():
                self.app.warn("The examples are in the folder already.")
        except BadFileError as error:
            self.app.warn(str(error))

    def _open_folder(self) -> None:
        try:
            workshop_folder().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.app.warn(f"The folder cannot be made: {error.strerror}.")
            return
        if not webbrowser.open(workshop_folder().absolute().as_uri()):
            self.app.warn("Nothing here can open a folder. Its place is written below.")


def _map(ground: Ground) -> _File:
    if not (found := surveys.get(ground)):
        return _File(ground.key, picture(symbols.hourglass), AZURE, "Reading the map…", "")
    if not found.course:
        return _bad(ground.key, found.fault)
    if found.course.air:
        words = "To fly here, choose “The sky” before a joust on dragons."
        return _File(ground.key, picture(portraits.sky_badge), AZURE, f"A sky: {found.name}", words)
    words = "To ride here, choose “The list” before a challenge or a tournament, and then “More”."
    return _File(ground.key, picture(badges.pavilion), VERT, f"A list: {found.name}", words)


def _writing(key: str, writing: Writing) -> _File:
    knights, tales, fault = writing
    if fault:
        return _bad(key, fault)
    words = ", ".join(writing.titles[:_NAMED]) + ("…" if writing.titles[_NAMED:] else ".")
    if knights:
        words += " Knights take challenges as Guests, and ride in tournaments."
    if tales:
        words += " Tales are told in any campaign, from the next time that you take it up."
    art = picture(badges.quill)
    if knights:
        art = picture(small_shield, knights[0].knight.look.arms, 0.86)
    return _File(key, art, GULES if knights else PURPURE, writing.contents, words)


def _bad(key: str, fault: str) -> _File:
    return _File(
        key, picture(workbench.torn_leaf), SABLE, "Left out until it is mended", fault, True
    )


def _kinds(hero: Knight) -> Iterator[Laid]:
    """Each is being made, above its plaque."""
    floor = workshop.FLOOR * 1j
    yield Laid(280 + floor, picture(workshop.easel))
    yield extra(104 + floor, Figure(Role.SQUIRE, Pose.POINTING, Expression.GLAD), hero, 1.15)
    yield from _armourers(650 + floor, hero, 1.12)
    yield extra(930 + floor, Figure(Role.NUN, Pose.SPEAKING, Expression.STARTLED), hero, 1.15)
    yield Laid(1070 + floor, picture(workshop.writing_desk))
    for at, (title, words) in zip(row(MIDDLE + 476j, 3, 404), _KINDS, strict=True):
        yield Laid(at, picture(_kind, title, words))


def _armourers(anvil: complex, hero: Knight, size: float) -> Iterator[Laid]:
    yield extra(
        anvil - 90 * size, Figure(Role.SMITH, Pose.THREATENING, Expression.CALM), hero, size
    )
    yield Laid(anvil, picture(cards.placed, picture(chattels.anvil), 0, size))
    yield extra(anvil + 96 * size, Figure(Role.HERO, holding=Prop.SHIELD), hero, size, -1)


def _stores(pen: Pen) -> None:
    """On the floor, where the files leave no room for anyone to stand."""
    cards.placed(pen, picture(chattels.anvil), 0, 1.1)
    for number, x in enumerate((-190, 170)):
        cards.placed(pen, picture(booth.clutter, number), x, 1.1)


def _kind(pen: Pen, title: str, words: str) -> None:
    cards.leaf(pen, _KIND)
    letter(pen, -16j, title, 14.5)
    paragraph(pen, 8j, italic(words, 16), _KIND.real - 24)


def _folder(pen: Pen, path: str) -> None:
    cards.leaf(pen, _PATH)
    write(
        pen, 6j, italic("Your folder is ", 16), roman(path, 16), align=0.5, within=_PATH.real - 24
    )


def _row(pen: Pen, file: _File) -> None:
    cards.leaf(pen, _ROW, PAPER)
    with pen.at(-246):
        cards.roundel(pen, file.art, 22)
    name = file.key.removeprefix(f"{workshop_folder().name}/")
    write(pen, -212 - 4j, bold(name if len(name) <= 48 else f"…{name[-47:]}", 17), within=450)
    write(pen, -212 + 17j, italic(file.title, 16, RUBRIC if file.bad else GREEN_INK), within=450)
    if file.words and not file.bad:
        cards.tick(pen, 256)


def _detail(pen: Pen, file: _File) -> None:
    cards.leaf(pen, _DETAIL)
    words = roman(file.words, 17, INK)
    tall = max(130, min(280, 324 - LEADING * words.size * len(wrap(words, 560))))
    art = picture(cards.placed, picture(_gnawed) if file.bad else file.art, 0, tall / 125)
    cards.window(pen, (tall / 2 - 197) * 1j, complex(580, tall), file.ground, art)
    letter(pen, (tall - 160) * 1j, file.title, 16, within=560)
    paragraph(pen, (tall - 128) * 1j, words, 560)


def _gnawed(pen: Pen) -> None:
    """The snails have been at it."""
    workbench.torn_leaf(pen)
    for facing in (1, -1):
        cards.placed(pen, picture(drolleries.snail), 40j - 88 * facing, 0.5, facing)
