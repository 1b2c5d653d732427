"""What the pages of keys and of the gamepad share: asking for a control, and minding clashes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.art.drawing.canvas import picture
from game.art.drawing.palette import ARGENT, GLOW, GOLD, INK, PAPER, RUBRIC, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, polygon
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, wrap, write
from game.art.things import contrivances
from game.screens.settings.page import SettingsPage
from game.shell.app import App
from game.shell.inputs import Command, Input, Kind
from game.shell.labels import spoken
from game.storage.bindings import DEEDS, Bindings, Owner, Slot, may_bind, slots
from game.ui import cards, prompts
from game.ui.menu import Choice
from game.ui.ways import row

WAITS = 8000  # for a control, so that one who cannot give any is never stuck
_TILE = 126 + 104j
_TITLES = {"up": "Aim up", "down": "Aim down", "shield": "Shield", "strike": "Strike"}


class Rebinding(SettingsPage):
    """A clash is shown, but only what is free of clashes is ever kept."""

    kind: Kind
    owners: tuple[Owner, ...]
    noun: str

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.draft = self.settings.bindings
        self.asking: Slot | None = None
        self._asked_at = 0
        self._refusal = ""

    def advice(self) -> str:
        raise NotImplementedError

    def label(self, control: str) -> str:
        raise NotImplementedError

    def under(self, point: Point) -> str | None:
        """The control that is drawn there."""
        raise NotImplementedError

    def kept_for(self, control: str) -> str:
        """Why it cannot be bound."""
        raise NotImplementedError

    @property
    def clashes(self) -> list[Slot]:
        return [slot for slot in slots(*self.owners) if self.draft.sharing(slot)]

    @property
    def message(self) -> tuple[str, Colour]:
        if self.asking:
            words = f"Press a {self.noun} for {_named(self.asking)}, or click one in the picture."
            return words, INK
        if self._refusal:
            return self._refusal, RUBRIC
        for slot in self.clashes:
            both = " and ".join(map(_named, (slot, self.draft.sharing(slot)[0])))
            name = spoken(self.label(self.draft[slot]))
            return f"Both {both} are on {name}. Change one, or this will not be kept.", RUBRIC
        return self.advice(), INK

    def tiles(self, centre: Point, owner: Owner, colour: Colour) -> Iterator[Choice]:
        for at, deed in zip(row(centre, len(DEEDS), _TILE.real + 14), DEEDS, strict=True):
            slot = owner, deed
            label = None if slot == self.asking else self.label(self.draft[slot])
            face = picture(
                _tile, _TITLES[deed], deed, colour, self.kind, label, slot in self.clashes
            )
            hint = f"Choose the {self.noun} for {_named(slot)}."
            yield Choice(at, _TILE, face, partial(self._ask, slot), hint)

    def reset(self) -> None:
        fresh = Bindings()
        self.draft = replace(self.draft, **{owner: getattr(fresh, owner) for owner in self.owners})
        self._refusal = ""
        self._keep()
        super().reset()

    def hidden(self) -> None:
        self.app.devices.capturing, self.asking = False, None

    def advance(self, elapsed: int) -> None:
        super().advance(elapsed)
        if self.asking and self.app.time - self._asked_at > WAITS:
            self._answered(None)

    def handle(self, given: Input) -> None:
        if not self.asking:
            super().handle(given)
        elif given.control and given.value:
            fitting = given.device.kind is self.kind and given.control not in ("escape", "start")
            self._answered(given.control if fitting else None)
        elif given.point is not None and given.command not in (None, Command.RELEASE):
            self._answered(self.under(given.point) if given.command is Command.CHOOSE else None)

    def _ask(self, slot: Slot) -> None:
        self.asking, self._asked_at, self._refusal = slot, self.app.time, ""
        self.app.devices.capturing = True
        self.app.refresh()

    def _answered(self, control: str | None) -> None:
        assert self.asking
        slot, self.asking, self.app.devices.capturing = self.asking, None, False
        if control is None:
            self.app.sound.play("menu-back")
        elif may_bind(slot, control):
            self.draft = self.draft.bound(slot, control)
            self.app.sound.play("menu-refuse" if self.draft.sharing(slot) else "seal")
            self._keep()
        else:
            self._refusal = self.kept_for(control)
            self.app.sound.play("menu-refuse")
        self.app.refresh()

    def _keep(self) -> None:
        if not self.clashes:
            hands = {owner: getattr(self.draft, owner) for owner in self.owners}
            self.app.file.change(bindings=replace(self.settings.bindings, **hands))
            self.app.obey_settings()


def _named(slot: Slot) -> str:
    owner, deed = slot
    title = _TITLES[deed].lower()
    return title if owner == "pad" else f"the {owner} player’s {title}"


def _tile(
    pen: Pen, title: str, deed: str, colour: Colour, kind: Kind, label: str | None, clash: bool
) -> None:
    cards.leaf(pen, _TILE, GLOW if label is None else PAPER)
    cards.window(pen, 33 - 16j, 44 + 52j, colour, picture(contrivances.deed, deed))
    with pen.at(-25 - 16j, scale=1.4 if len(label or "") < 3 else 1):
        if label is None:
            letter(pen, 9j, "?", 17, RUBRIC)
        else:
            prompts.cap(pen, kind, label)
    letter(pen, 39j, title, 12.5, within=_TILE.real - 14)
    if clash:
        warning(pen, complex(_TILE.real / 2 - 8, 8 - _TILE.imag / 2))


def warning(pen: Pen, at: Point = 0) -> None:
    pen.part(polygon((at - 16j, at + 17 + 12j, at - 17 + 12j)), GOLD, 1.2)
    write(pen, at + 9j, bold("!", 20), align=0.5)


def said(pen: Pen, width: float, words: str, colour: Colour) -> None:
    run = italic(words, 19, colour)
    cards.leaf(pen, complex(width, 62), ARGENT)
    paragraph(pen, 6j - 12j * (len(wrap(run, width - 36)) - 1), run, width - 36)
