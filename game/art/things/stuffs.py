"""Brocade, ermine, fur and gauze."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from game.art.drawing.palette import ARGENT, GOLD, INK, PLUM, SABLE, Colour, mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    outline,
    spaced,
    star,
    stroke,
    symmetric,
    turn,
)
from game.art.pages.ornament import gild

_ERMINE_TAIL = symmetric("0,-5! 1,0 3.2,4.6! 1,3.4! 0,5.6!")
_TENDRIL = stroke("-13,12 -10,-2 -2,-9 7,-5 7,3 1,5 -1,1")
_LEAF = outline("0,0! 4,-2.4 9,0! 4,2.4")


class Stuff(NamedTuple):
    colour: Colour
    thread: Colour | None = None  # of its brocade


@contextmanager
def garment(pen: Pen, shapes: list[Shape], stuff: Stuff) -> Iterator[None]:
    with pen.inside(shapes, stuff.colour, 1.3, 7):
        if stuff.thread:
            tendrils, leaves = _brocade(*shapes)
            pen.line(tendrils, 1, stuff.thread, 0.7)
            pen.fill(leaves, stuff.thread, 0.7)
        yield


def _brocade(*shapes: Shape) -> tuple[list[Shape], list[Shape]]:
    knots = {knot for shape in shapes for knot in _half_drop(shape, 27, 22)}
    sprigs = [_sprig(knot) for knot in sorted(knots, key=lambda p: (p.real, p.imag))]
    return [sprig[0] for sprig in sprigs], [leaf for sprig in sprigs for leaf in sprig[1:]]


@cache
def _sprig(knot: Point) -> tuple[Shape, ...]:
    spin = 3 * knot.imag
    leaves = _LEAF.moved(knot + (6 - 6j) * turn(spin), spin - 20, 0.8), star(knot, 3, 1.4)
    return _TENDRIL.moved(knot, spin), *leaves


def _half_drop(shape: Shape, across: int, down: int) -> list[Point]:
    """The repeats of a pattern that fall on a shape. Neighbouring shapes share one grid."""
    left, top, right, bottom = map(int, shape.bounds)
    return [
        complex(across * (column + row % 2 / 2), down * row)
        for row in range(top // down, bottom // down + 2)
        for column in range(left // across, right // across + 1)
    ]


def folds(pen: Pen, *paths: str) -> None:
    for path in paths:
        pen.quill(stroke(path).moved(-2 + 1j), 4.4, PLUM, 0.16)
        pen.quill(stroke(path), 1.2, INK, 0.65)


def trim(pen: Pen, shapes: Shape | list[Shape], colour: Colour, ink: float = 1) -> None:
    """Gold is laid as leaf, and anything else as paint."""
    if colour == GOLD:
        gild(pen, shapes, ink)
    else:
        pen.part(shapes, colour, ink, 2.4)


def ermine(pen: Pen, shape: Shape) -> None:
    with pen.inside(shape, ARGENT, 1.1, 3.4):
        pen.fill([_ERMINE_TAIL.moved(spot) for spot in _half_drop(shape, 17, 13)], SABLE)


def fur(pen: Pen, shape: Shape, colour: Colour) -> None:
    edge = list(spaced([*shape.traced(), shape.points[0]], 3.6))
    shaggy = Shape([p + (1.3 + 1.6j) * (i % 2) for i, p in enumerate(edge)], range(1, len(edge), 2))
    with pen.inside(shaggy, colour, 1, 4):
        tufts = [stroke("-1,-3 0,0 2,3").moved(p) for p in _half_drop(shape, 11, 8)]
        pen.line(tufts[::2], 0.9, mix(colour, INK, 0.5))
        pen.line(tufts[1::2], 1, tint(colour, 0.3))


def gauze(pen: Pen, shape: Shape, *pleats: str) -> None:
    pen.fill(shape, "#f4f1ee", 0.72)
    for pleat in pleats:
        pen.quill(stroke(pleat).moved(-3), 6, "#8fa3cf", 0.5)
        pen.quill(stroke(pleat), 1.4, "#ffffff")
    pen.line(shape, 2.4, INK, 0.45)
    pen.line(shape, 1.1, "#ffffff")
