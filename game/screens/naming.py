"""Writing a name: typed, or picked letter by letter with a mouse or a gamepad."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_lowercase

from msgspec.structs import replace

from game.art.drawing.canvas import Canvas, picture
from game.art.drawing.palette import INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.pages import ornament
from game.art.people.trumpeter import banner, trumpeter
from game.art.text.lettering import letter, width
from game.art.text.typeset import can_print
from game.art.things import badges
from game.campaign.knight import LONGEST_NAME, Knight
from game.campaign.miniature import Setting
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.vistas import vista
from game.ui.ways import Way, buttons, grid

_BOARD = ascii_lowercase + "-’. "
_KEY, _BUTTON = 70 + 62j, 186 + 52j
_LINE_AT, _LINE, _HEIGHT = 812 + 160j, 620, 27
_LIPS, _REACH = 214 + 282j, 1030
_BANNER_AT, _BANNER = 796 + 282j, 850 + 346j
_VOWELS = "aeiou"  # in red, as landmarks
_TITLES = ("Sir", "Dame")
_SMALL_WORDS = ("of", "the", "de", "la", "le", "von", "van")


class Naming(Page):
    leaving = "cancel"

    def __init__(self, app: App, knight: Knight, keep: Callable[[Knight], object]) -> None:
        super().__init__(app)
        self._knight, self._keep = knight, keep
        self._name = knight.name
        self._untouched = True
        self._quill = 0.0

    def shown(self) -> None:
        self.app.devices.type(True)

    def hidden(self) -> None:
        self.app.devices.type(False)

    def controls(self) -> list[tuple[Control, str]]:
        return [(Control.ENTER, "choose"), (Control.ERASE, "rub out")]

    def compose(self) -> Iterator[Part]:
        yield vista(Setting.GATE)
        yield Laid(panels.CENTRE, picture(_herald))
        yield Laid(_BANNER_AT, picture(banner, _BANNER))
        yield Laid(
            _BANNER_AT.real + 54j, picture(panels.heading, "How shall the herald cry you?", 17)
        )
        yield Laid(_BANNER_AT.real + 110j, picture(ornament.scroll, 850, 100))
        yield Laid(444 + 160j, picture(small_shield, self._knight.look.arms, 0.74))
        yield Laid(_LINE_AT, picture(_written, self._name))
        self._quill = min(_LINE, width(self._name, _HEIGHT)) / 2
        places = grid(_BANNER_AT + 74j, len(_BOARD), 10, _KEY + 10 + 9j)
        for at, key in zip(places, _BOARD, strict=True):
            yield Choice(
                at, _KEY, picture(cards.tile, _KEY, picture(_key, key)), partial(self._pick, key)
            )
        hint = f"Type a name of up to {LONGEST_NAME} letters, or pick them from the board."
        finish = self._finish if self._name.strip() else None
        ways = [
            *(Way(each, picture(badges.quill), hint, partial(self._dub, each)) for each in _TITLES),
            Way("Rub out", picture(badges.again), hint, self._erase),
            Way("Done", picture(badges.spur_on), hint, finish, preferred=True),
        ]
        yield from buttons(_BANNER_AT + 292j, _BUTTON, ways)

    def enliven(self, canvas: Canvas) -> None:
        nod = 3j * (self.app.time // 400 % 2)
        canvas.draw(_LINE_AT + self._quill + 40 - 26j + nod, badges.quill)

    def handle(self, given: Input) -> None:
        if given.text:
            self._write(given.text)
        elif given.command is Command.ERASE:
            self._erase()
        else:
            super().handle(given)

    @property
    def _kept(self) -> str:
        """The first letter replaces the old name."""
        return "" if self._untouched else self._name

    def _pick(self, key: str) -> None:
        """The board has no shift key, so it capitalises as a scribe would."""
        *before, word = self._kept.split(" ")
        if key == " " and before and word.casefold() in _SMALL_WORDS:
            self._name = " ".join([*before, word.casefold()])
        self._write(key if word else key.upper())

    def _dub(self, title: str) -> None:
        """It goes before the name, in place of any other."""
        first, _, rest = self._kept.partition(" ")
        self._offer(f"{title} {rest if first in _TITLES else self._kept}")

    def _write(self, text: str) -> None:
        self._offer(unicodedata.normalize("NFC", self._kept + text).lstrip())

    def _offer(self, name: str) -> None:
        if len(name) > LONGEST_NAME or not can_print(name):
            self.app.sound.play("menu-refuse")
        else:
            self._become(name)

    def _erase(self) -> None:
        self._become(self._name[:-1])

    def _become(self, name: str) -> None:
        self._name, self._untouched = name, False
        self.app.sound.play("quill")
        self.app.refresh()

    def _finish(self) -> None:
        """The tales say he or she by the face, so a new title brings a face to match."""
        words, face = self._name.split(), self._knight.face
        title = words[0].capitalize()
        if title in _TITLES and title != self._knight.name.split()[0].capitalize():
            face = face.of(dame=title == "Dame")
        self._keep(replace(self._knight, name=" ".join(words), face=face))
        self.app.pop()


def _herald(pen: Pen) -> None:
    """Within the page's frame."""
    with pen.clip(panels.area_of(panels.SHEET - 8 - 8j)), pen.at(_LIPS - panels.CENTRE):
        trumpeter(pen, _REACH)


def _written(pen: Pen, name: str) -> None:
    letter(pen, 14j, name, _HEIGHT, within=_LINE)


def _key(pen: Pen, key: str) -> None:
    if key == " ":
        letter(pen, 6j, "space", 11)
    else:
        letter(pen, 11j, key, 22, RUBRIC if key in _VOWELS else INK)
