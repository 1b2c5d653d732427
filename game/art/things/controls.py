"""A keyboard and a gamepad, drawn as a joiner and a goldsmith might have made them."""

from collections.abc import Iterator

import pygame

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GOLD_SHADE,
    GULES,
    INK,
    MAIL,
    PARCHMENT,
    SABLE,
    STEEL,
    VERT,
    WOOD,
    Colour,
    legible_on,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, box, disc, polygon, symmetric
from game.art.pages import ornament
from game.art.pages.ornament import gild, notched
from game.art.text.typeset import bold, write
from game.art.things.jewels import burnish

_UNIT = 52
# A key is its name, and after a colon its width. "_" is a gap.
_ROWS = (
    "grave 1 2 3 4 5 6 7 8 9 0 minus equals backspace:2 _:.25 insert:1.15 home:1.15 pageup:1.15"
    " _:.25 _ kp_divide kp_multiply kp_minus",
    "tab:1.5 q w e r t y u i o p leftbracket rightbracket backslash:1.5 _:.25 delete:1.15 "
    "end:1.15 pagedown:1.15 _:.25 kp_7 kp_8 kp_9 kp_plus",
    "caps:1.75 a s d f g h j k l semicolon apostrophe return:2.25 _:3.95 kp_4 kp_5 kp_6",
    "lshift:1.5 nonusbackslash z x c v b n m comma period slash rshift:2.5 _:1.4 up:1.15 _:1.4 "
    "kp_1 kp_2 kp_3 kp_enter",
    "lctrl:1.5 _:1 alt:1.25 space:7 _:2.75 rctrl:1.5 _:.25 left:1.15 down:1.15 right:1.15 _:.25"
    " kp_0:2 kp_period",
)
_TALL = ("kp_plus", "kp_enter")
KEYBOARD = complex(22.95 * _UNIT + 30, len(_ROWS) * _UNIT + 30)
ARROW = symmetric("0,-7.5! 6,0! 2,0! 2,7! 0,7!")
ARROWS = {"up": "↑", "right": "→", "down": "↓", "left": "←"}
_ANGLES = {arrow: 90 * turns for turns, arrow in enumerate(ARROWS.values())}


def _keys() -> Iterator[tuple[str, pygame.FRect]]:
    for row, keys in enumerate(_ROWS):
        left = 15 - KEYBOARD.real / 2
        for key in keys.split():
            name, _, units = key.partition(":")
            width, top = _UNIT * float(units or 1), 15 + row * _UNIT - KEYBOARD.imag / 2
            if name != "_":
                yield name, pygame.FRect(left, top, width, _UNIT * (1 + (name in _TALL)))
            left += width


KEY_PLACES = dict(_keys())  # from the keyboard's centre

FACE_BUTTONS = {"a": VERT, "b": GULES, "x": AZURE, "y": GOLD_SHADE}
_CROSS, _FACE = -76 + 52j, 142 - 30j
PAD_PLACES: dict[str, Point] = {
    "lt": -128 - 152j,
    "rt": 128 - 152j,
    "lb": -142 - 116j,
    "rb": 142 - 116j,
    "ls": -142 - 30j,
    "rs": 76 + 52j,
    "select": -42 - 34j,
    "start": 42 - 34j,
    **{
        name: _CROSS + 28 * way
        for name, way in (("up", -1j), ("down", 1j), ("left", -1), ("right", 1))
    },
    **{name: _FACE + 35 * way for name, way in (("y", -1j), ("a", 1j), ("x", -1), ("b", 1))},
}


def key_at(point: Point) -> str | None:
    found = (name for name, area in KEY_PLACES.items() if area.collidepoint(point.real, point.imag))
    return next(found, None)


def button_at(point: Point) -> str | None:
    name = min(PAD_PLACES, key=lambda name: abs(PAD_PLACES[name] - point))
    return name if abs(PAD_PLACES[name] - point) < 38 else None


def rounded(size: complex, centre: Point = 0, corner: float = 4) -> Shape:
    x, y = size.real / 2, size.imag / 2
    half = [complex(x - corner, -y), complex(x, corner - y), complex(x, y - corner)]
    half.append(complex(x - corner, y))
    return Shape([centre + p for p in half + [-p for p in half]], range(8))


def legend(pen: Pen, at: Point, label: str, colour: Colour = INK, within: float = 200) -> None:
    """About its centre."""
    if label in _ANGLES:
        pen.fill(ARROW.moved(at, _ANGLES[label]), colour)
    else:
        write(pen, at + 5.5j, bold(label, 16, colour), align=0.5, within=within)


def keyboard(pen: Pen, labels: tuple[tuple[str, str], ...], fixed: frozenset[str]) -> None:
    """The `fixed` keys cannot be bound, and are dull."""
    case = notched(-KEYBOARD.real / 2, -KEYBOARD.imag / 2, KEYBOARD.real, KEYBOARD.imag, 10)
    with pen.inside(case, shade(WOOD, 0.4), 1.4):
        ornament.diaper(pen, case, GOLD, 0.25, 13)
        pen.line(case, 11)
        pen.line(case, 8.4, GOLD)
    for name, label in labels:
        with pen.at(complex(*KEY_PLACES[name].center)):
            key(pen, name, label, "#b9a47e" if name in fixed else ARGENT)


def key(pen: Pen, name: str, label: str, colour: Colour, lift: float = 0) -> None:
    """About its centre. `lift` raises the label, to make room beneath it."""
    size = complex(*KEY_PLACES[name].size) - 4 - 7j
    pen.flat(rounded(size, 2j), PARCHMENT if colour == ARGENT else shade(colour, 0.35), 1.3)
    pen.flat(rounded(size, -2j), colour, 1.3)
    legend(pen, (-2 - lift) * 1j, label, legible_on(colour), size.real - 1)


def few_keys(pen: Pen, labels: tuple[str, ...]) -> None:
    """Four keys in an upturned T, about 100 across."""
    for at, label in zip((-20j, -36 + 18j, 18j, 36 + 18j), labels, strict=True):
        with pen.at(at, scale=0.72):
            key(pen, "w", "", GULES if at == 36 + 18j else ARGENT)
        legend(pen, at - 1.5j, label, ARGENT if at == 36 + 18j else INK)


def gamepad(pen: Pen, labelled: bool = True) -> None:
    """About 500 by 350."""
    for way in (-1, 1):
        with pen.at(stretch=way):
            pen.part(
                symmetric("0,-22 22,-17 27,6 27,40! 0,40").moved(PAD_PLACES["rt"]), MAIL, 1.5, 6
            )
            pen.part(rounded(104 + 46j, PAD_PLACES["rb"] + 8j, 14), STEEL, 1.5, 5)
    body = symmetric("0,-92 90,-98 176,-96 218,-50 246,70 238,152 190,164 146,118 96,104 0,104")
    gild(pen, body, 1.8)
    with pen.inside(body.moved(1j, scale=0.962), "#f0dfb4", 0.8, 14):
        ornament.diaper(pen, body, GOLD_SHADE, 0.22, 18)
        for way in (-1, 1):
            grip = polygon(
                complex(way * x, y) for x, y in ((130, 130), (260, 10), (260, 200), (130, 200))
            )
            with pen.inside(grip, GULES if way < 0 else AZURE, 0.9):
                ornament.diaper(pen, grip, GOLD, 0.6, 16)
    ornament.boss(pen, -68j)
    for name in ("ls", "rs"):
        burnish(pen, disc(PAD_PLACES[name], 39), GOLD)
        pen.part(disc(PAD_PLACES[name], 29), SABLE, 1.2)
        pen.line(disc(PAD_PLACES[name], 22), 1.4, MAIL)
    gild(pen, disc(_CROSS, 47))
    pen.part([rounded(84 + 29j, _CROSS), rounded(29 + 84j, _CROSS)], SABLE, 1.1)
    pen.part([rounded(66 + 26j, PAD_PLACES[name], 8) for name in ("select", "start")], SABLE, 1)
    for name, colour in FACE_BUTTONS.items():
        gild(pen, disc(PAD_PLACES[name], 21.5), 0.9)
        pen.part(disc(PAD_PLACES[name], 17), colour, 0.7, 4)
    for name, at in PAD_PLACES.items() if labelled else ():
        ink = INK if name in ("lt", "rt", "lb", "rb") else ARGENT
        legend(pen, at, button_label(name), ink)


def button_label(name: str) -> str:
    return ARROWS.get(name) or (name.upper() if len(name) <= 2 else name.capitalize())


def small_gamepad(pen: Pen) -> None:
    with pen.at(scale=0.22):
        gamepad(pen, labelled=False)


def stick(pen: Pen, lean: float) -> None:
    """From the side, about 100 across."""
    pen.part([disc(34j, 42, 14), box(-42, 26, 84, 8)], WOOD, 1.1, 3)
    gild(pen, disc(26j, 42, 14))
    with pen.at(26j, lean):
        pen.part([disc(0, 20, 9), box(-6, -46, 12, 46)], MAIL, 1.1, 3)
        pen.part(disc(-50j, 26, 14), GULES, 1.2, 5)
