"""Tells the player what to press, on the device in hand."""

from enum import Enum, auto
from typing import NamedTuple

from game.art.drawing.palette import (
    ARGENT,
    GULES,
    INK,
    MAIL,
    PARCHMENT,
    SABLE,
    Colour,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, segment, symmetric
from game.art.text.typeset import bold, italic, measure, write
from game.art.things.controls import ARROW, FACE_BUTTONS, button_label, legend, rounded
from game.shell.inputs import Device, Kind
from game.shell.labels import Labels
from game.storage.bindings import PLAYERS


class Control(Enum):
    AIM = auto()
    SHIELD = auto()
    STRIKE = auto()
    MOVE = auto()
    CHOOSE = auto()
    ENTER = auto()  # choose, while the space bar writes
    BACK = auto()
    PAUSE = auto()
    REMATCH = auto()
    ERASE = auto()
    SKIP = auto()
    ACROSS = auto()
    UPDOWN = auto()


class Prompt(NamedTuple):
    kind: Kind
    caps: tuple[str, ...]
    words: str


Prompts = tuple[Prompt, ...]

# For each control: the left keys, the right keys, the mouse and a gamepad. A deed, in capitals,
# stands for whatever is bound to it.
_CAPS: dict[Control, tuple[str, str, str, str]] = {
    Control.AIM: ("UP DOWN", "UP DOWN", "move", "stick"),
    Control.SHIELD: ("SHIELD", "SHIELD", "right", "SHIELD"),
    Control.STRIKE: ("STRIKE space", "STRIKE return", "left", "STRIKE"),
    Control.MOVE: ("w a s d", "up left down right", "", "stick"),
    Control.CHOOSE: ("space", "return", "left", "a"),
    Control.ENTER: ("return", "return", "left", "a"),
    Control.BACK: ("escape", "escape", "right", "b"),
    Control.PAUSE: ("escape", "escape", "wheel", "start"),
    Control.REMATCH: ("r", "r", "", "y"),
    Control.ERASE: ("backspace", "backspace", "", "x"),
    Control.SKIP: ("q e", "pageup pagedown", "", "lb rb"),
    Control.ACROSS: ("a d", "left right", "", "left right"),
    Control.UPDOWN: ("w s", "up down", "", "up down"),
}
# How the one button gives each control that it can.
_GESTURES = {
    Control.MOVE: "tap",
    Control.CHOOSE: "hold",
    Control.ENTER: "hold",
    Control.BACK: "hold long",
    Control.PAUSE: "hold long",
}
_MOUSE = symmetric("0,-13 8,-10 9.5,3 6,11.5 0,13.5")
_CLICKS = {"left": box(-10, -14, 10, 14), "right": box(0, -14, 10, 14), "wheel": box(-2, -10, 4, 8)}
_GAP = 20
GROWTH = 1.18  # less than other words: the keys are large already, and a hint needs the room


def prompts(device: Device, labels: Labels, *wanted: tuple[Control, str]) -> Prompts:
    """Leaves out any control that the device lacks."""
    row: list[Prompt] = []
    switch = caps_of(device, labels, Control.CHOOSE)
    for control, words in wanted:
        caps, gesture = caps_of(device, labels, control), _GESTURES.get(control)
        if labels.one_button and gesture and (device.kind is not Kind.MOUSE or "long" in gesture):
            shown = any(prompt.caps == switch for prompt in row)
            words = f"{gesture}: {'next' if words == 'move' else words}"
            row.append(Prompt(device.kind, () if shown else switch, words))
        elif caps:
            row.append(Prompt(device.kind, caps, words))
    return tuple(row)


def caps_of(device: Device, labels: Labels, control: Control) -> tuple[str, ...]:
    if device.kind is Kind.MOUSE:
        return tuple(_CAPS[control][2].split())
    keys = device.kind is Kind.KEYS
    hand = getattr(labels.bindings, PLAYERS[device.number] if keys else "pad")
    names = _CAPS[control][device.number if keys else 3].split()
    bound = [getattr(hand, name.lower()) if name.isupper() else name for name in names]
    return tuple(map(labels.key if keys else button_label, bound))


def cap(pen: Pen, kind: Kind, label: str) -> None:
    """One key or button, about its centre."""
    {Kind.KEYS: _key, Kind.MOUSE: _mouse, Kind.PAD: _pad}[kind](pen, label)


def width(row: Prompts) -> float:
    caps = sum(_cap_width(prompt.kind, cap) + 3 for prompt in row for cap in prompt.caps)
    return caps + sum(measure(italic(prompt.words)) + 5 + _GAP for prompt in row) - _GAP


def prompt_row(
    pen: Pen, row: Prompts, align: float = 0, colour: Colour = INK, room: float = 0
) -> None:
    """On one line, through the origin. Under larger text it grows whole, into its `room`."""
    x = -align * width(row)
    with pen.enlarged(min(GROWTH, room / width(row))):
        for kind, caps, words in row:
            for label in caps:
                with pen.at(x + _cap_width(kind, label) / 2):
                    cap(pen, kind, label)
                x += _cap_width(kind, label) + 3
            x = write(pen, x + 5 + 6j, italic(words, 17, colour)) + _GAP


def _cap_width(kind: Kind, cap: str) -> float:
    worded = len(cap) > 1 and kind is not Kind.MOUSE and cap != "Stick"
    return measure(bold(cap, 16)) + 14 if worded else 26


def _key(pen: Pen, cap: str) -> None:
    size = complex(_cap_width(Kind.KEYS, cap), 24)
    pen.flat(rounded(size, 1.5j), PARCHMENT, 1.3)
    pen.flat(rounded(size, -1.5j), ARGENT, 1.3)
    legend(pen, -1.5j, cap)


def _mouse(pen: Pen, cap: str) -> None:
    with pen.inside(_MOUSE, ARGENT, 0.8):
        if cap in _CLICKS:
            pen.fill(_CLICKS[cap], GULES)
            pen.line([segment(-10, 10), segment(0, -14j if cap != "wheel" else -2j)], 1)
        else:
            pen.fill([ARROW.moved(-5j, 0, 0.8), ARROW.moved(5j, 180, 0.8)], GULES)


def _pad(pen: Pen, cap: str) -> None:
    if cap == "Stick":
        pen.part(disc(7j, 12, 5), MAIL, 0.8)
        pen.part([outline("-2.4,7! -2,-4! 2,-4! 2.4,7!"), disc(-6j, 8, 6)], ARGENT, 0.8)
        return
    colour = FACE_BUTTONS.get(cap.lower())
    shape = disc(0, 12.5) if colour else rounded(complex(_cap_width(Kind.PAD, cap), 24))
    pen.flat(shape, colour or SABLE, 1.3, PARCHMENT)
    legend(pen, 0, cap, ARGENT)
