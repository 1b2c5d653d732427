"""What every page of settings shares: dials that take effect at once, and a way to undo them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import AZURE, INK, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.text.lettering import letter
from game.art.text.typeset import italic, paragraph, wrap
from game.art.things import badges
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.labels import Labels
from game.storage.settings import Settings
from game.ui import cards, dials, panels
from game.ui.dials import Dial
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.ways import Way, buttons, row

BUTTON = 214 + 54j
_NICHE, _NICHE_AT = 440 + 654j, 234 + 341j
_RACK, _RACK_AT = 792 + 654j, 870 + 341j
_ROW, _ROWS, _TALLEST = 716, 480, 140  # the width of a row, and the height of all and of one
_WAYS = {Command.LEFT: -1, Command.RIGHT: 1}


class Field(NamedTuple):
    """Where a setting is kept: by name, within a part of the settings or at their top."""

    part: str | None
    name: str

    def of(self, settings: Settings) -> Any:
        return getattr(getattr(settings, self.part) if self.part else settings, self.name)

    def change(self, app: App, value: Any) -> None:
        change = {self.name: value}
        if self.part:
            change = {self.part: replace(getattr(app.file.settings, self.part), **change)}
        app.file.change(**change)
        app.obey_settings()


def off_or_on(value: bool) -> str:
    return "on" if value else "off"


def per_cent(value: int) -> str:
    return f"{value}%"


class SettingsPage(Page):
    leaving = "done"
    crowd = 0.1

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._composed: tuple[Settings, Labels] | None = None
        self._fields: dict[Field, None] = {}
        self._dials: dict[Point, Dial] = {}
        self._dragging = False

    @property
    def settings(self) -> Settings:
        return self.app.file.settings

    def closed(self) -> None:
        super().closed()
        self._dials, self._fields = {}, {}  # each holds this page

    def parts(self) -> Iterator[Part]:
        raise NotImplementedError

    def compose(self) -> Iterator[Part]:
        self._composed = self.settings, self.app.devices.labels
        return self.parts()

    def controls(self) -> list[tuple[Control, str]]:
        return [(Control.MOVE, "move"), (Control.CHOOSE, "change")]

    def dial(
        self,
        field: Field,
        title: str,
        words: str,
        art: Picture,
        stops: Sequence[Any] = (False, True),
        label: Callable[[Any], str] = off_or_on,
    ) -> Dial:
        self._fields[field] = None
        value = field.of(self.settings)
        return Dial(title, words, art, value, stops, label, partial(self.change, field))

    def change(self, field: Field, value: Any) -> None:
        field.change(self.app, value)
        self.app.refresh()

    def reset(self) -> None:
        fresh = Settings()
        for field in self._fields:
            field.change(self.app, field.of(fresh))
        self.app.refresh()

    def rack(
        self, heading: str, rows: Sequence[Dial | Way], ground: Colour = AZURE
    ) -> Iterator[Part]:
        """The rows on the right, and on the left a picture of the one in hand."""
        yield Laid(_NICHE_AT, picture(panels.niche, _NICHE, ground, 210))
        yield Laid(_RACK_AT, picture(panels.panel, _RACK))
        yield Laid(_RACK_AT.real + 54j, picture(panels.heading, heading))
        pitch = min(_TALLEST, _ROWS // len(rows))
        size = complex(_ROW, 0.85 * pitch)
        for at, each in zip(row(_RACK_AT + 2j, len(rows), pitch * 1j), rows, strict=True):
            if isinstance(each, Dial):
                choice, words = self.row_of(each, at, size), each.words
            else:
                face = picture(cards.button, size, each.art, each.title, each.words)
                choice, words = Choice(at, size, face, each.do), each.hint
            yield choice._replace(detail=_told(each.art, each.title, words), hint="")
        ways = self.closing()
        for choice, way in zip(buttons(_RACK_AT.real + 622j, BUTTON, ways), ways, strict=True):
            yield choice._replace(detail=_told(way.art, way.title, way.hint), hint="")

    def row_of(self, dial: Dial, at: Point, size: complex) -> Choice:
        self._dials[at] = dial
        return Choice(at, size, dial.face(size), lambda: dial.turn(dial.following()), dial.words)

    def closing(self) -> list[Way]:
        return [
            Way("Reset", picture(badges.again), "Put this page back as it came.", self.reset),
            Way("Done", picture(badges.spur_on), "Every change is already kept.", self.back),
        ]

    def advance(self, elapsed: int) -> None:
        """F11, or a change of the keyboard's layout, may change what is to be shown."""
        if (self.settings, self.app.devices.labels) != self._composed and not self.app.turning:
            self.app.refresh()

    def handle(self, given: Input) -> None:
        assert self.menu
        at = given.point
        if given.command is Command.RELEASE:
            self._dragging = False
        elif self._dragging and at is not None and not given.command:
            self._drag(at)
        elif given.command is Command.CHOOSE and at is not None:
            self._click(given, at)
        elif (dial := self._in_hand()) and given.command in _WAYS and not given.scanning:
            self._turn(dial, dial.stepped(_WAYS[given.command]))
        else:
            super().handle(given)

    def _in_hand(self) -> Dial | None:
        return self._dials.get(self.menu.focus.at) if self.menu else None

    def _click(self, given: Input, at: Point) -> None:
        assert self.menu
        super().handle(given._replace(command=None))
        focus = self.menu.focus
        if (dial := self._in_hand()) and focus.covers(at):
            across = (at - focus.at).real
            self._dragging = dial.dragged_from(across, focus.size)
            self._turn(dial, dial.under(across, focus.size))
        else:
            super().handle(given)

    def _drag(self, at: Point) -> None:
        assert self.menu
        focus = self.menu.focus
        if dial := self._in_hand():
            across = max(dials.ends(focus.size)[0], (at - focus.at).real)
            self._turn(dial, dial.under(across, focus.size))

    def _turn(self, dial: Dial, value: Any) -> None:
        if value != dial.value:
            self.app.sound.play("menu-move")
            dial.turn(value)


def _told(art: Picture, title: str, words: str) -> Laid:
    return Laid(_NICHE_AT, picture(_explained, art, title, words))


def _explained(pen: Pen, art: Picture, title: str, words: str) -> None:
    with pen.at(-78j):
        panels.glory(pen, 190)
        cards.placed(pen, art, 0, 2.6)
    with pen.at(218j):
        cards.leaf(pen, 404 + 186j)
    text = italic(words, 19, INK)
    top = (222 - 12.3 * len(wrap(text, 376))) * 1j
    letter(pen, top - 3j, title, 17, within=370)
    paragraph(pen, top + 27j, text, 376)
