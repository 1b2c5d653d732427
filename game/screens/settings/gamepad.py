"""The buttons, the stick and the rumble of every gamepad."""

from collections.abc import Iterator
from typing import Any

from game.art.drawing.canvas import picture
from game.art.drawing.palette import AZURE, GOLD, PURPURE, SABLE, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, segment
from game.art.pages.ornament import gild
from game.art.things import contrivances, controls
from game.art.things.controls import PAD_PLACES
from game.screens.settings.page import BUTTON, Field
from game.screens.settings.rebinding import Rebinding, said, warning
from game.shell import pads, rumble
from game.shell.inputs import Kind
from game.storage.bindings import BUTTONS
from game.ui import cards, panels
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import buttons, row

PAD_AT = 322 + 318j
_NICHE, _NICHE_AT = 616 + 654j, 322 + 341j
_RACK, _RACK_AT = 616 + 654j, 958 + 341j
_ROW = 556 + 68j
_RUMBLES = {0: "off", 50: "gentle", 100: "full"}
# From each button to the sign of its deed.
_TAGS = {
    "lt": -58 - 22j,
    "rt": 58 - 22j,
    "lb": -84 - 4j,
    "rb": 84 - 4j,
    "ls": -62 + 18j,
    "rs": 34 + 82j,
    "select": -14 - 44j,
    "up": 56 - 4j,
    "down": 62j,
    "left": -48 + 6j,
    "right": 44 + 24j,
    "y": 48 - 18j,
    "a": 30 + 42j,
    "x": -32 - 38j,
    "b": 56 + 6j,
}


class GamepadPage(Rebinding):
    kind, owners, noun = Kind.PAD, ("pad",), "button"
    _plugged = 0  # when the page was composed

    def advice(self) -> str:
        if not self.app.devices.pads:
            return "No gamepad is plugged in. One may be, at any time."
        return "Spare buttons keep their deeds until they are given others."

    def label(self, control: str) -> str:
        return controls.button_label(control)

    def under(self, point: Point) -> str | None:
        return controls.button_at(point - PAD_AT)

    def kept_for(self, control: str) -> str:
        if control in BUTTONS:
            return "A always strikes and chooses, so that nobody is ever shut out."
        return "The sticks aim and Start pauses. Any other button will do."

    def parts(self) -> Iterator[Part]:
        self._plugged = len(self.app.devices.pads)
        yield Laid(_NICHE_AT, picture(panels.niche, _NICHE, AZURE, 130))
        yield Laid(_RACK_AT, picture(panels.panel, _RACK))
        yield Laid(_RACK_AT.real + 58j, picture(panels.heading, "Gamepad"))
        yield Laid(PAD_AT, picture(controls.gamepad))
        clashing = {self.draft[slot] for slot in self.clashes}
        for name, deed in pads.deeds(self.draft).items():
            yield Laid(
                PAD_AT + PAD_PLACES[name], picture(_tag, _TAGS[name], deed, name in clashing)
            )
        yield Laid(_NICHE_AT.real + 606j, picture(said, 576, *self.message))
        yield from self.tiles(_RACK_AT.real + 176j, "pad", PURPURE)
        bindings = self.settings.bindings
        arrow = picture(contrivances.deed, "down" if bindings.inverted else "up")
        rows = [
            self.dial(
                Field("bindings", "stick"),
                "Aim with",
                "The stick that moves the lance. The left one always works the menus.",
                picture(controls.stick, -16 if bindings.stick == "left" else 16),
                ("left", "right"),
                "{} stick".format,
            ),
            self.dial(
                Field("bindings", "inverted"),
                "Inverted",
                "Pull the stick back to raise the lance, or a dragon’s nose.",
                picture(cards.placed, arrow, 0, 3),
            ),
            self.dial(
                Field(None, "rumble"),
                "Rumble",
                "Feel each stride, each blow and each fall.",
                picture(controls.small_gamepad),
                [*_RUMBLES],
                _RUMBLES.__getitem__,
            ),
        ]
        for at, dial in zip(row(_RACK_AT.real + 408j, len(rows), 92j), rows, strict=True):
            yield self.row_of(dial, at, _ROW)
        yield from buttons(_RACK_AT.real + 622j, BUTTON, self.closing())

    def change(self, field: Field, value: Any) -> None:
        super().change(field, value)
        if field.name == "rumble":
            self.app.devices.pads.rumble_all(rumble.TAKEN)

    def advance(self, elapsed: int) -> None:
        super().advance(elapsed)
        if self._plugged != len(self.app.devices.pads) and not self.app.turning:
            self.app.refresh()


def _tag(pen: Pen, at: Point, deed: str, clash: bool) -> None:
    stalk = segment(at * 17 / abs(at), at)
    pen.line(stalk, 5)
    pen.line(stalk, 2.6, GOLD)
    gild(pen, disc(at, 20))
    pen.flat(disc(at, 17), SABLE if clash else VERT if deed == "strike" else PURPURE, 0.8)
    cards.placed(pen, picture(warning) if clash else picture(contrivances.deed, deed), at, 0.85)
