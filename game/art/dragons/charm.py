"""The feather-fall charm, at work and as a badge."""

import math

from game.art.dragons.wake import MIST
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, GLOW, GOLD, GOLD_SHADE, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, curve, disc, outline, star, turn

_FEATHERS, _FEATHER_LIFE, _FEATHER_STEP = 11, 2400, 15
_VANE = outline("-22,2! -10,-7 8,-8 26,-2! 12,2! 14,5! 4,7 -10,7")


def warm(canvas: Canvas) -> None:
    for time in range(0, _FEATHER_LIFE, 40):
        draw(canvas.onto(None), 0, time, 1)


def draw(canvas: Canvas, at: Point, time: float, strength: float) -> None:
    """Draw it before the knight whose middle is `at`: a glory, wings of light, and feathers."""
    canvas.fade(canvas.sprite(_glory), at, strength * (0.85 + 0.15 * math.sin(time / 130)))
    charm = at - (206 + 5 * math.sin(time / 260)) * 1j
    canvas.fade(canvas.sprite(_charm, round(2 * math.sin(time / 150))), charm, strength)
    for index in range(_FEATHERS):
        age = (time / _FEATHER_LIFE + index / _FEATHERS) % 1
        sway = math.sin(9 * age + index)
        drift = complex((index * 0.618 % 1 - 0.5) * 400 + 26 * sway, 190 - 470 * age)
        feather = canvas.sprite(_feather, _FEATHER_STEP * round(-3 * sway), index % 2)
        canvas.fade(feather, at + drift, strength * 2.5 * math.sin(math.pi * age))


def badge(pen: Pen, worn: bool) -> None:
    """About 100 across."""
    if worn:
        with pen.at(8j, scale=0.78):
            _charm(pen, 0)
    else:
        with pen.at(angle=-40, scale=1.7):
            _vane(pen, MIST)


def _glory(pen: Pen) -> None:
    pen.fill(star(0, 200, 96, 16), GLOW, 0.3)
    for radius in (150, 126, 100):
        pen.fill(disc(0, radius), GLOW, 0.2)
    pen.line(disc(0, 150), 3, GOLD, 0.9)
    pen.flat([star(150 * turn(30 * ray), 11, 3.4, 4) for ray in range(12)], ARGENT, 1, GOLD_SHADE)


def _charm(pen: Pen, flap: int) -> None:
    for radius in (44, 34):
        pen.fill(disc(0, radius), GLOW, 0.3)
    for hand in (1, -1):
        with pen.at(stretch=hand):
            for angle, size in ((22, 0.9), (0, 1.2), (-22, 1.5)):
                with pen.at(12, angle + 7 * flap, size), pen.at(20):
                    _vane(pen, ARGENT)
    pen.part(disc(0, 17), GOLD, 1.4, 4)
    with pen.at(angle=-50, scale=0.5):
        _vane(pen, ARGENT)


def _feather(pen: Pen, angle: float, gilt: int) -> None:
    with pen.at(angle=angle):
        _vane(pen, tint(GOLD) if gilt else ARGENT)


def _vane(pen: Pen, colour: Colour) -> None:
    pen.flat(_VANE, colour, 1.1, shade(GOLD_SHADE))
    pen.quill(curve((-30 + 4j, -4, 22 - 2j)), 1.8, GOLD_SHADE)
