"""Six-sided dice, as they tumble and as they lie."""

from typing import NamedTuple

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import (
    ARGENT,
    GLOW,
    PLUM,
    RUBRIC,
    VERT,
    Colour,
    legible_on,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, disc, star
from game.art.drawing.tween import share
from game.rules.road.saves import Cast, Throw, doubles
from game.rules.sides import Pair

TUMBLE = 620  # milliseconds, from the hand until a throw lies still
BONUS = VERT  # the colour of a bonus die
LARGEST = 19  # half the side of a die

_BOUNCES = 6
_PIPS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j, -1, 1)
_SQUARE = Shape(
    [quarter * p for quarter in (1, 1j, -1, -1j) for p in (0.7 - 1j, 0.92 - 0.92j, 1 - 0.7j)],
    frozenset(i for i in range(12) if i % 3 != 1),
)


class Die(NamedTuple):
    face: int
    colour: Colour = ARGENT


def throw_dice(cast: Cast, kept: Throw, colour: Colour = ARGENT) -> Pair[Die]:
    """A bonus die that was kept shows in its own colour."""
    dice = [Die(face, colour) for face in kept]
    for die in cast.swapped_in(kept):
        dice[dice[1] == Die(die.face, colour)] = Die(die.face, BONUS)
    return dice[0], dice[1]


def draw_die(canvas: Canvas, at: Point, die: Die, size: float, age: float, place: int = 0) -> None:
    """It skips in from the right, and is still by `TUMBLE`. Neighbours in `place` differ."""
    if not canvas.surface:
        for bounce in range(1, _BOUNCES + 1):
            canvas.sprite(d6, Die(bounce, die.colour), size, 25 * bounce)
    to_go = 1 - share(age, 0, TUMBLE - 50 * (place % 3))
    if not to_go:
        canvas.draw(at, d6, die, size, 5 if place % 2 else -6)
    elif age >= 0:
        bounce = (int(to_go**0.8 * 9) + 2 * place + die.face) % _BOUNCES + 1
        hop = to_go**1.5 * 3 % 1
        off = size * to_go * complex(5 * to_go, -9 * hop * (1 - hop))
        canvas.draw(at + off, d6, Die(bounce, die.colour), size, 25 * bounce)


def d6(pen: Pen, die: Die, size: float, angle: float = 0) -> None:
    body = _SQUARE.moved(0, angle, size)
    pen.fill(body.moved(size * (-0.08 + 0.16j)), PLUM, 0.25)
    pen.part(body, shade(die.colour), 0.5 + size / 24)
    pen.fill(_SQUARE.moved(size * (0.08 - 0.08j), angle, size * 0.9), die.colour)
    pips = [0] * (die.face % 2) + list(_PIPS[: die.face // 2 * 2])
    ink = RUBRIC if die.colour == ARGENT else legible_on(die.colour)
    with pen.at(size * (0.05 - 0.05j), angle):
        pen.fill([disc(pip * size * 0.49, size * 0.19) for pip in pips], ink)


def throw_picture(pen: Pen, throw: Pair[Die], size: float = LARGEST) -> None:
    """Two dice that lie still, about their middle."""
    if doubles((throw[0].face, throw[1].face)):
        glory(pen, 2 * size + 6, size)
    for way, die in zip((-1, 1), throw, strict=True):
        with pen.at(way * (size + 3)):
            d6(pen, die, size, 5.5 * way)


def glory(pen: Pen, step: float, size: float) -> None:
    """Behind a pair of doubles, `step` apart."""
    rays = star(0, 1.25 * size + 3, size + 1, 16)
    pen.flat([rays.moved(way * step / 2, scale=1.18) for way in (-1, 1)], GLOW, 1, "#d8951f")
