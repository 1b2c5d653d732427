"""Tries whether the keyboard can report both players' keys at once."""

from collections.abc import Iterator
from itertools import product

from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import GLOW, GREEN_INK, INK, PAPER, RUBRIC, Colour
from game.art.drawing.pen import Pen
from game.art.text.lettering import letter
from game.art.things import badges, controls
from game.art.things.controls import KEY_PLACES
from game.screens.settings.keys import KEYBOARD_AT, bound_key, keyboard, place_of
from game.screens.settings.page import BUTTON
from game.screens.settings.rebinding import said, warning
from game.shell.app import App
from game.shell.inputs import Input, Kind
from game.shell.labels import spoken
from game.storage.bindings import PLAYERS, Deed, Slot
from game.ui import cards, panels, prompts
from game.ui.menu import Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.ways import Way, buttons, row

_AIMS: tuple[Deed, ...] = ("up", "down")
_BLOWS: tuple[Deed, ...] = ("shield", "strike")
# Nobody aims up and down at once, so these four cover all that two players ever hold.
HANDFULS = [
    [(owner, deed) for owner, aim in zip(PLAYERS, aims, strict=True) for deed in (aim, *_BLOWS)]
    for aims in product(_AIMS, repeat=2)
]
PATIENCE = 2000  # with some keys down and no more coming, before the rest are thought lost
_FEWEST = 2  # that any keyboard reports together
_CARD = 280 + 104j


class Holding(Page):
    leaving = "done"
    crowd = 0.1

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.passed = 0
        self.unheard: list[str] = []
        self._held: set[str] = set()
        self._changed_at = 0

    @property
    def wanted(self) -> dict[str, Slot]:
        bindings = self.app.file.settings.bindings
        return {bindings[slot]: slot for each in HANDFULS[self.passed :][:1] for slot in each}

    def controls(self) -> list[tuple[Control, str]]:
        return []

    def shown(self) -> None:
        self.app.devices.capturing = True

    def hidden(self) -> None:
        self.app.devices.capturing = False

    def compose(self) -> Iterator[Part]:
        labels = self.app.devices.labels
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 52j, picture(panels.heading, "Hold Them All"))
        yield Laid(KEYBOARD_AT, keyboard(labels))
        for index, at in enumerate(row(MIDDLE + 146j, len(HANDFULS), _CARD.real + 16)):
            caps = tuple(labels.key(labels.bindings[slot]) for slot in HANDFULS[index])
            yield Laid(at, picture(_handful, caps, index - self.passed))
        for name, slot in self.wanted.items():
            yield Laid(place_of(name), bound_key(labels, name, slot))
        for name in self.unheard:
            yield Laid(place_of(name) + 18 - 22j, picture(warning))
        yield Laid(MIDDLE + 548j, picture(said, 1060, *self._message()))
        done = Way("Done", picture(badges.spur_on), "Back to the keys.", self.back)
        yield from buttons(MIDDLE + 624j, BUTTON, [done])

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        for name in KEY_PLACES:
            canvas.sprite(_down, KEY_PLACES[name].size)

    def enliven(self, canvas: Canvas) -> None:
        for name in self._held & KEY_PLACES.keys():
            canvas.draw(place_of(name), _down, KEY_PLACES[name].size)

    def handle(self, given: Input) -> None:
        if not given.control:
            super().handle(given)
        elif given.device.kind is Kind.PAD or given.control in ("escape", "space", "return"):
            if given.value:
                self.app.sound.play("menu-back")
                self.back()
        else:
            (self._held.add if given.value else self._held.discard)(given.control)
            self._changed_at = self.app.time
            if self.wanted and self._held >= self.wanted.keys():
                self.passed, self.unheard = self.passed + 1, []
                self.app.sound.play("seal" if self.wanted else "perfect")
                self.app.refresh()

    def advance(self, elapsed: int) -> None:
        missing = [name for name in self.wanted if name not in self._held]
        trying = len(self._held) >= _FEWEST and self._held <= self.wanted.keys()
        if trying and missing != self.unheard and self.app.time - self._changed_at > PATIENCE:
            self.unheard = missing
            self.app.refresh()

    def _message(self) -> tuple[str, Colour]:
        if not self.wanted:
            return "This keyboard reports every key that two players will hold at once.", GREEN_INK
        if not self.unheard:
            return "Hold down the six painted keys together. Each is ticked as it is heard.", INK
        names = ", ".join(spoken(self.app.devices.labels.key(name)) for name in self.unheard)
        advice = "If you are holding it, this keyboard cannot: choose another, such as Ctrl."
        return f"Not heard with the others: {names}. {advice}", RUBRIC


def _handful(pen: Pen, caps: tuple[str, ...], ahead: int) -> None:
    cards.leaf(pen, _CARD, PAPER if ahead else GLOW)
    for y, hand in ((-20j, caps[:3]), (20j, caps[3:])):
        for at, label in zip(row(y + 24, 3, 70), hand, strict=True):
            with pen.at(at):
                prompts.cap(pen, Kind.KEYS, label)
    letter(pen, -128 - 13j, "left", 11, align=0)
    letter(pen, -128 + 25j, "right", 11, align=0)
    if ahead < 0:
        with pen.at(complex(_CARD.real / 2 - 10, 10 - _CARD.imag / 2), scale=1.5):
            cards.tick(pen, 0)


def _down(pen: Pen, size: tuple[float, float]) -> None:
    pen.line(controls.rounded(complex(*size) - 2 - 2j), 4, GLOW)
    cards.tick(pen, complex(size[0] / 2 - 7, 5 - size[1] / 2))
