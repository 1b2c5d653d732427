"""The water of a ford: it hides what is under it, leaps at what enters, and rings what stands."""

from itertools import product

import pygame

from game.arena.conditions import Conditions
from game.art.drawing.canvas import WIDTH, Canvas
from game.art.drawing.palette import ARGENT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, curve, disc, outline, turn
from game.art.drawing.tween import share

HOOF, BODY = 1.0, 1.7  # sizes of splash

_DEEPEST, _SHELVES = 22, 150  # and how far from the bank it is so
_FRAMES, _FRAME = 6, 140
_STAGES = 8
_WATER, _SHADE, _FOAM, _INK = "#9ccbc8", "#4684a9", "#e6f3f4", "#3f6f8c"
_JET = outline("-5,2! -5,-20 -1,-42 10,-55 22,-53 25,-43! 17,-46 10,-38 8,-18 10,2!")
_JETS = ((20, 56, 0.62), (12, 28, 0.86), (1, 2, 1))  # how far out each is, its lean and its size
_DROP = outline("-9,0! 1,-2.8 4.6,0 1,2.8")
_THROWS = ((16, 84), (36, 66), (56, 40))  # how far out, and how high


def depth(conditions: Conditions, place: float) -> float:
    """At so far from the middle."""
    return _DEEPEST * share(conditions.ford / 2 - abs(place), 0, _SHELVES)


def above(surface: float) -> pygame.FRect:
    return pygame.FRect(0, 0, WIDTH, surface)


def ripple(canvas: Canvas, at: Point, time: float) -> None:
    canvas.draw(at, _rings, int(time // _FRAME) % _FRAMES / _FRAMES)


def splash(canvas: Canvas, at: Point, age: float, size: float) -> None:
    """`age` runs from 0 to 1."""
    if 0 < age < 1:
        canvas.draw(at, _crown, (int(age * _STAGES) + 0.5) / _STAGES, size)


def warm(canvas: Canvas) -> None:
    canvas.sprite(reflection)
    for frame in range(_FRAMES):
        ripple(canvas, 0, frame * _FRAME)
    for stage, size in product(range(_STAGES), (HOOF, BODY)):
        splash(canvas, 0, (stage + 0.5) / _STAGES, size)


def reflection(pen: Pen) -> None:
    """In place of a shadow."""
    for at, width in ((-8 + 0j, 128), (14 + 7j, 104), (-16 + 14j, 70), (10 + 20j, 34)):
        pen.fill(disc(at, width, 2.8), _SHADE, 0.4)


def _rings(pen: Pen, phase: float) -> None:
    pen.fill(disc(2j, 24, 5), _WATER, 0.85)
    for age in (phase / 2, phase / 2 + 0.5):
        near_side = (turn(angle) * (16 + 30 * age) for angle in range(-30, 211, 30))
        ring = curve(complex(point.real, 0.22 * point.imag - 2) for point in near_side)
        pen.line(ring, 2.4, ARGENT, 1 - age)


def _crown(pen: Pen, age: float, size: float) -> None:
    """Jets that curl outward, rise, and fall back as drops."""
    risen = 4 * (age / 0.8) * (1 - age / 0.8)
    with pen.at(scale=size):
        pen.line(disc(0, 22 + 36 * age, 4 + 5 * age), 2.4 / size, ARGENT, 1 - age)
        for (out, lean, bulk), way in product(_JETS if risen > 0 else (), (1, -1)):
            with pen.at(stretch=way):
                jet = _JET.moved(out * (0.6 + age), lean * (0.6 + age), bulk * (0.3 + 0.7 * risen))
                pen.flat(jet, _FOAM, 1.1 / size, _INK)
        if risen > 0:
            pen.fill(disc(2j, 22 + 20 * age, 4.5), _FOAM)
        for (out, high), way in product(_THROWS if age > 0.2 else (), (1, -1)):
            flown = complex(way * out * (0.3 + age), -4 * high * age * (1 - age))
            heading = bearing(complex(way * out, 4 * high * (2 * age - 1)))
            pen.flat(_DROP.moved(flown, heading, 1.1 - 0.5 * age), _FOAM, 0.9 / size, _INK)
