"""Tells the player what to press, on the device in hand."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.art.palette import (
    ARGENT,
    AZURE,
    GOLD_SHADE,
    GULES,
    INK,
    MAIL,
    PARCHMENT,
    SABLE,
    VERT,
    Colour,
)
from game.art.pen import Pen
from game.art.shapes import Point, Shape, box, disc, outline, segment, symmetric
from game.art.typeset import bold, italic, measure, write
from game.shell.inputs import Device, Kind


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


class Prompt(NamedTuple):
    kind: Kind
    caps: tuple[str, ...]
    words: str


Prompts = tuple[Prompt, ...]

# For each control: the left keys, the right keys, the mouse and a gamepad. A number is a scancode.
_W, _S, _A, _D, _R = (getattr(pygame, f"KSCAN_{letter}") for letter in "WSADR")
_CAPS: dict[Control, tuple[tuple[str | int, ...], ...]] = {
    Control.AIM: ((_W, _S), ("↑", "↓"), ("move",), ("stick",)),
    Control.SHIELD: ((_A,), ("→",), ("right",), ("B",)),
    Control.STRIKE: ((_D, "Space"), ("←", "Enter"), ("left",), ("A",)),
    Control.MOVE: ((_W, _A, _S, _D), ("↑", "←", "↓", "→"), (), ("stick",)),
    Control.CHOOSE: (("Space",), ("Enter",), ("left",), ("A",)),
    Control.ENTER: (("Enter",), ("Enter",), ("left",), ("A",)),
    Control.BACK: (("Esc",), ("Esc",), ("right",), ("B",)),
    Control.PAUSE: (("Esc",), ("Esc",), ("wheel",), ("Start",)),
    Control.REMATCH: ((_R,), (_R,), (), ("Y",)),
    Control.ERASE: (("Backspace",), ("Backspace",), (), ("X",)),
}
_ARROWS = {"↑": 0, "→": 90, "↓": 180, "←": 270}
_ARROW = symmetric("0,-7.5! 6,0! 2,0! 2,7! 0,7!")
_BUTTONS = {"A": VERT, "B": GULES, "X": AZURE, "Y": GOLD_SHADE}
_MOUSE = symmetric("0,-13 8,-10 9.5,3 6,11.5 0,13.5")
_CLICKS = {"left": box(-10, -14, 10, 14), "right": box(0, -14, 10, 14), "wheel": box(-2, -10, 4, 8)}
_GAP = 20


def prompts(device: Device, labels: Mapping[int, str], *wanted: tuple[Control, str]) -> Prompts:
    """Leaves out any control that the device lacks."""
    column = {Kind.KEYS: device.number, Kind.MOUSE: 2, Kind.PAD: 3}[device.kind]
    return tuple(
        Prompt(
            device.kind, tuple(c if isinstance(c, str) else labels.get(c, "?") for c in caps), words
        )
        for control, words in wanted
        if (caps := _CAPS[control][column])
    )


def width(row: Prompts) -> float:
    caps = sum(_cap_width(prompt.kind, cap) + 3 for prompt in row for cap in prompt.caps)
    return caps + sum(measure(italic(prompt.words)) + 5 + _GAP for prompt in row) - _GAP


def prompt_row(pen: Pen, row: Prompts, align: float = 0, colour: Colour = INK) -> None:
    """On one line, through the origin."""
    x = -align * width(row)
    for kind, caps, words in row:
        for cap in caps:
            with pen.at(x + _cap_width(kind, cap) / 2):
                {Kind.KEYS: _key, Kind.MOUSE: _mouse, Kind.PAD: _pad}[kind](pen, cap)
            x += _cap_width(kind, cap) + 3
        x = write(pen, x + 5 + 6j, italic(words, 17, colour)) + _GAP


def _cap_width(kind: Kind, cap: str) -> float:
    worded = len(cap) > 1 and (kind is Kind.KEYS or cap == "Start")
    return measure(bold(cap, 16)) + 14 if worded else 26


def _rounded(width: float, centre: Point = 0) -> Shape:
    x = width / 2
    half = [complex(x - 4, -12), complex(x, -8), complex(x, 8), complex(x - 4, 12)]
    return Shape([centre + p for p in half + [-p for p in half]], range(8))


def _key(pen: Pen, cap: str) -> None:
    across = _cap_width(Kind.KEYS, cap)
    pen.flat(_rounded(across, 1.5j), PARCHMENT, 1.3)
    pen.flat(_rounded(across, -1.5j), ARGENT, 1.3)
    if cap in _ARROWS:
        pen.fill(_ARROW.moved(-1.5j, _ARROWS[cap]), INK)
    else:
        write(pen, 4j, bold(cap, 16), align=0.5)


def _mouse(pen: Pen, cap: str) -> None:
    with pen.inside(_MOUSE, ARGENT, 0.8):
        if cap in _CLICKS:
            pen.fill(_CLICKS[cap], GULES)
            pen.line([segment(-10, 10), segment(0, -14j if cap != "wheel" else -2j)], 1)
        else:
            pen.fill([_ARROW.moved(-5j, 0, 0.8), _ARROW.moved(5j, 180, 0.8)], GULES)


def _pad(pen: Pen, cap: str) -> None:
    if cap == "stick":
        pen.part(disc(7j, 12, 5), MAIL, 0.8)
        pen.part([outline("-2.4,7! -2,-4! 2,-4! 2.4,7!"), disc(-6j, 8, 6)], ARGENT, 0.8)
        return
    shape = disc(0, 12.5) if cap in _BUTTONS else _rounded(_cap_width(Kind.PAD, cap))
    pen.flat(shape, _BUTTONS.get(cap, SABLE), 1.3, PARCHMENT)
    write(pen, 5.5j, bold(cap, 16, ARGENT), align=0.5)
