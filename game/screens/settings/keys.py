"""Both players' keys, on a drawn keyboard."""

from collections.abc import Iterator

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, PAPER, SABLE, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.passes.cues import Sign
from game.art.text.lettering import letter
from game.art.things import contrivances, controls
from game.art.things.controls import KEY_PLACES
from game.rules.sides import LEFT, RIGHT
from game.screens.settings.page import BUTTON
from game.screens.settings.rebinding import Rebinding, said, warning
from game.shell.inputs import Kind
from game.shell.labels import Labels
from game.storage.bindings import KEYS, PLAYERS, Slot, slots
from game.ui import cards, panels
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons

KEYBOARD_AT = MIDDLE + 358j
SIGNS = {"left": Sign(LEFT, GULES), "right": Sign(RIGHT, AZURE)}
_KEPT = {
    "space": "Space always strikes and chooses, so that nobody is ever shut out.",
    "return": "Enter always strikes and chooses, so that nobody is ever shut out.",
}


class KeysPage(Rebinding):
    kind, owners, noun = Kind.KEYS, PLAYERS, "key"

    def advice(self) -> str:
        return "A lone player has both sets. Space and Enter always strike, and menus never change."

    def label(self, control: str) -> str:
        return self.app.devices.labels.key(control)

    def under(self, point: Point) -> str | None:
        return controls.key_at(point - KEYBOARD_AT)

    def kept_for(self, control: str) -> str:
        other = "That key belongs to the menus or to the system. Any pale key will do."
        return _KEPT.get("return" if control == "kp_enter" else control, other)

    def parts(self) -> Iterator[Part]:
        labels = self.app.devices.labels
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 52j, picture(panels.heading, "Keys"))
        yield Laid(KEYBOARD_AT, keyboard(labels))
        for owner, x in zip(PLAYERS, (-312, 312), strict=True):
            yield Laid(MIDDLE + x + 66j, picture(_player, owner))
            yield from self.tiles(MIDDLE + x + 142j, owner, SIGNS[owner].colour)
        for slot in slots(*PLAYERS):
            name = self.draft[slot]
            yield Laid(place_of(name), bound_key(labels, name, slot, slot in self.clashes))
        yield Laid(MIDDLE + 548j, picture(said, 1060, *self.message))
        hint = "Some keyboards cannot report certain keys together. Find out before you ride."
        art = picture(controls.few_keys, ("",) * 4)
        trial = Way("Hold them all", art, hint, None if self.clashes else self._try)
        yield from buttons(MIDDLE + 624j, BUTTON + 20, [trial, *self.closing()])

    def _try(self) -> None:
        from game.screens.settings.holding import Holding  # which draws with what is here

        self.app.push(Holding(self.app))


def place_of(name: str) -> Point:
    return KEYBOARD_AT + complex(*KEY_PLACES[name].center)


def keyboard(labels: Labels) -> Picture:
    printed = tuple((name, _printed(labels, name)) for name in KEY_PLACES)
    return picture(controls.keyboard, printed, frozenset(KEY_PLACES) - KEYS)


def bound_key(labels: Labels, name: str, slot: Slot, clash: bool = False) -> Picture:
    colour = SABLE if clash else SIGNS[slot[0]].colour
    return picture(_bound, name, _printed(labels, name), colour, slot, clash)


def _printed(labels: Labels, name: str) -> str:
    return "Ent" if name == "kp_enter" else labels.key(name).removeprefix("Num ")


def _bound(pen: Pen, name: str, label: str, colour: Colour, slot: Slot, clash: bool) -> None:
    controls.key(pen, name, label, colour, lift=11)
    if clash:
        cards.placed(pen, picture(warning), 11j, 0.8)
        return
    cards.placed(pen, picture(contrivances.deed, slot[1]), 7 + 9j, 0.62)
    pen.flat(SIGNS[slot[0]].shape(4.6).moved(-13 + 9j), ARGENT, 0.8)


def _player(pen: Pen, owner: str) -> None:
    pen.flat(SIGNS[owner].shape(9).moved(-84 - 7j), SIGNS[owner].colour, 2, ARGENT)
    letter(pen, -62, f"{owner.title()} player", 15, PAPER, GOLD, align=0)
