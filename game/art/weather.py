"""Rain, gusts and dusk, drawn over the riders. Each is a pure function of the pass's time."""

import math
from collections.abc import Iterator
from functools import cache

from game.arena.course import Course, heading
from game.art.canvas import HEIGHT, WIDTH, Canvas
from game.art.palette import ARGENT, GLOW
from game.art.pen import Pen
from game.art.shapes import disc, outline, segment, stroke, turn
from game.rules.dice import Dice
from game.rules.sides import LEFT, RIGHT

_RAIN_INK = "#4a6274"
_SHOWERS = ((34, 22, 0.8), (22, 40, 1.25))  # far, then near: drops, their length, units a ms
_SPLASHES, _SPLASH_LIFE, _SPLASH_STAGES = 10, 300, 4
_LEAVES, _LEAF_LIFE = 12, 1300
_LEAF_COLOURS = ("#8fb04e", "#e3b040", "#cf7a3c")
_EMBERS, _EMBER_LIFE = 14, 3200
_MARGIN = 60  # things come and go this far off the page


def draw_weather(canvas: Canvas, course: Course, time: float, tilt: float = 0) -> None:
    """`time` is the pass's, in milliseconds, and `tilt` is the camera's."""
    conditions = course.conditions
    if conditions.dusk:
        _embers(canvas, time, tilt)
    if conditions.wind:
        _leaves(canvas, course, time, tilt)
    if conditions.rain:
        _splashes(canvas, course, time, tilt)
        _rain(canvas, conditions.wind, time, tilt)


@cache
def _lots(name: str, count: int) -> list[tuple[float, float]]:
    """Evenly spread pairs of shares, shaken so that no pattern shows."""
    dice = Dice(name)
    return [
        ((i + dice.chance(f"x {i}")) / count, (i * 0.618 + 0.3 * dice.chance(f"y {i}")) % 1)
        for i in range(count)
    ]


def _lives(name: str, count: int, life: float, time: float) -> Iterator[tuple[float, float, float]]:
    """For things born again and again: an age, and two shares that are new at each birth."""
    for lead, luck in _lots(name, count):
        birth, age = divmod(time / life + lead, 1)
        yield age, (luck + birth * 0.755) % 1, (luck * 7 + birth * 0.57) % 1


def _rain(canvas: Canvas, wind: float, time: float, tilt: float) -> None:
    angle = round(80 - 30 * wind)
    wide, tall = WIDTH + _MARGIN, HEIGHT + _MARGIN
    for count, length, speed in _SHOWERS:
        fallen = time * speed * turn(angle) - tilt * 1j
        right, down = fallen.real / wide, fallen.imag / tall
        drops = [
            complex((x + right) % 1 * wide, (y + down) % 1 * tall) for x, y in _lots("rain", count)
        ]
        canvas.scatter(canvas.sprite(_drop, length, angle), drops)


def _drop(pen: Pen, length: float, angle: float) -> None:
    """Light beside dark, to show on both sky and cloth."""
    streak = segment(-length * turn(angle), 0)
    pen.quill(streak.moved(-1), length / 20, _RAIN_INK, 0.55)
    pen.quill(streak, length / 18, ARGENT, 0.85)


def _splashes(canvas: Canvas, course: Course, time: float, tilt: float) -> None:
    stages = [canvas.sprite(_splash, stage / _SPLASH_STAGES) for stage in range(_SPLASH_STAGES)]
    for age, across, down in _lives("splash", _SPLASHES, _SPLASH_LIFE, time):
        # A splash keeps its place on the ground, which runs under each half of the page.
        side = LEFT if across < 0.5 else RIGHT
        then, now = (min(at, course.impact_at) for at in (time - age * _SPLASH_LIFE, time))
        slid = course.covered(side, now, None) - course.covered(side, then, None)
        at = complex(across * WIDTH - heading(side) * slid, 612 + 44 * down - tilt)
        canvas.put(stages[int(age * _SPLASH_STAGES)], at)


def _splash(pen: Pen, age: float) -> None:
    pen.line(disc(0, 5 + 16 * age, 1.5 + 4 * age), 1.4, ARGENT, 0.9 - 0.7 * age)
    height = 11 * math.sin(math.pi * (age + 0.2))
    beads = [disc(way * (4 + 12 * age) - (height - 3 * way**2) * 1j, 1.5) for way in (-1, 0.2, 1)]
    pen.fill(beads, ARGENT, 1 - age)


def _leaves(canvas: Canvas, course: Course, time: float, tilt: float) -> None:
    count = math.ceil(_LEAVES * course.conditions.wind)
    for age, height, luck in _lives("leaf", count, _LEAF_LIFE, time):
        x = age * (WIDTH + 2 * _MARGIN) - _MARGIN
        y = 130 + 420 * height + 12 * math.sin(9 * (age + luck)) - tilt
        spin = int(8 * (3 * age + luck)) % 8
        canvas.draw(complex(x, y), _leaf, _LEAF_COLOURS[int(luck * len(_LEAF_COLOURS))], 45 * spin)


def _leaf(pen: Pen, colour: str, angle: float) -> None:
    with pen.at(angle=angle):
        pen.flat(outline("-8,0! -2,-4.5 5,-3 10,1! 3,4.5 -4,3.5"), colour, 0.9)
        pen.line(stroke("-12,-1 -4,0 6,0.6"), 0.8)


def _embers(canvas: Canvas, time: float, tilt: float) -> None:
    ember = canvas.sprite(_ember)
    for age, across, luck in _lives("ember", _EMBERS, _EMBER_LIFE, time):
        at = complex(across * WIDTH + 22 * math.sin(7 * (age + luck)), 520 - 400 * age - tilt)
        canvas.fade(ember, at, 1.6 * math.sin(math.pi * age))


def _ember(pen: Pen) -> None:
    for radius in (7, 5, 3.2):
        pen.fill(disc(0, radius), "#ff9a3c", 0.22)
    pen.fill(disc(0, 1.7), GLOW)
