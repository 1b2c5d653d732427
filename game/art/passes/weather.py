"""Rain, gusts and dusk, drawn over the riders. Each is a pure function of the pass's time."""

import math
from collections.abc import Iterator
from functools import cache

import pygame

from game.arena.course import AIM_FROM, Course, heading
from game.art.drawing.canvas import HEIGHT, MIDDLE, WIDTH, Canvas
from game.art.drawing.palette import ARGENT, GLOW
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import curve, disc, outline, segment, stroke, turn
from game.art.drawing.tween import ease_out
from game.rules.dice import Dice
from game.rules.sides import LEFT, RIGHT, SIDES

_MARGIN = 90  # things come and go this far off the page
_SHADOW = "#4a6274"  # beside each pale line, so that it shows on sky as well as on cloth

_SHOWERS = ((72, 26, 0.8), (38, 46, 1.25))  # far, then near: drops, their length, units a ms
_SPLASHES, _SPLASH_LIFE, _SPLASH_STAGES = 10, 300, 4

_LEAVES, _LEAF_LIFE = 14, 1400  # in a gale
_STREAKS, _STREAK_LIFE = 7, 1100
_CLIMB = 0.4  # the slope of whatever the strongest gust carries
_SLOPES = 5  # pictures of a streak, to either side of level
_LEAF_COLOURS = ("#8fb04e", "#e3b040", "#cf7a3c")

_EMBERS, _EMBER_LIFE = 12, 3200
_SMOKE_COMES = (AIM_FROM - 800, AIM_FROM - 200)  # before the lances come down
_SMOKE_HEIGHTS = (300, 266)  # over each rider's shield and lance
_DRIFT = outline(
    "-226,-6 -208,-36 -178,-42! -160,-76 -118,-82! -78,-98 -36,-74! 6,-80 44,-56! 90,-64 128,-44! "
    "176,-50 212,-28! 246,-16 246,20 208,32! 176,52 130,46! 92,66 46,56! 4,82 -42,70! -88,94 "
    "-134,72! -172,68 -188,36! -216,24"
)
_VEILS = 9  # of the drift, one within another: together they leave a rider just to be guessed
_WHORLS = (-150 - 30j, -84 + 38j, -50 - 40j, 30 + 24j, 96 - 18j, 164 + 14j)


def draw_weather(canvas: Canvas, course: Course, time: float, tilt: float = 0) -> None:
    """`time` is the pass's, in milliseconds, and `tilt` is the camera's."""
    conditions = course.conditions
    if conditions.dusk:
        _smoke(canvas, course, time, tilt)
        _embers(canvas, time, tilt)
    if conditions.wind:
        _gusts(canvas, course, time, tilt)
    if conditions.rain:
        _splashes(canvas, course, time, tilt)
        _rain(canvas, conditions.wind, time, tilt)


@cache
def _lots(count: int) -> list[tuple[float, float]]:
    """Evenly spread pairs of shares, shaken so that no pattern shows."""
    dice = Dice("weather").within(count)
    return [
        ((i + dice.chance(f"x {i}")) / count, (i * 0.618 + 0.3 * dice.chance(f"y {i}")) % 1)
        for i in range(count)
    ]


def _lives(count: int, life: float, time: float) -> Iterator[tuple[float, float, float]]:
    """For things born again and again: an age, and two shares that are new at each birth."""
    for lead, luck in _lots(count):
        birth, age = divmod(time / life + lead, 1)
        yield age, (luck + birth * 0.755) % 1, (luck * 7 + birth * 0.57) % 1


def _rain(canvas: Canvas, wind: float, time: float, tilt: float) -> None:
    angle = round(80 - 30 * wind)
    wide, tall = WIDTH + _MARGIN, HEIGHT + _MARGIN
    for count, length, speed in _SHOWERS:
        fallen = time * speed * turn(angle) - tilt * 1j
        right, down = fallen.real / wide, fallen.imag / tall
        drops = [complex((x + right) % 1 * wide, (y + down) % 1 * tall) for x, y in _lots(count)]
        canvas.scatter(canvas.sprite(_drop, length, angle), drops)


def _drop(pen: Pen, length: float, angle: float) -> None:
    streak = segment(-length * turn(angle), 0)
    pen.quill(streak.moved(-1.2), length / 18, _SHADOW, 0.7)
    pen.quill(streak, length / 17, ARGENT, 0.9)


def _splashes(canvas: Canvas, course: Course, time: float, tilt: float) -> None:
    stages = [canvas.sprite(_splash, stage / _SPLASH_STAGES) for stage in range(_SPLASH_STAGES)]
    # A splash keeps its place on the ground, which runs under each half until the riders meet.
    now = min(time, course.impact_at)
    for age, across, down in _lives(_SPLASHES, _SPLASH_LIFE, time):
        side = LEFT if across < 0.5 else RIGHT
        born = min(now, time - age * _SPLASH_LIFE)
        slid = course.covered(side, now, None) - course.covered(side, born, None)
        at = complex(across * WIDTH - heading(side) * slid, 606 + 44 * down - tilt)
        canvas.put(stages[int(age * _SPLASH_STAGES)], at)


def _splash(pen: Pen, age: float) -> None:
    pen.line(disc(0, 5 + 16 * age, 1.5 + 4 * age), 1.4, ARGENT, 0.9 - 0.7 * age)
    height = 11 * math.sin(math.pi * (age + 0.2))
    beads = [disc(way * (4 + 12 * age) - (height - 3 * way**2) * 1j, 1.5) for way in (-1, 0.2, 1)]
    pen.fill(beads, ARGENT, 1 - age)


def _gusts(canvas: Canvas, course: Course, time: float, tilt: float) -> None:
    def blown(count: int, life: float) -> Iterator[tuple[complex, float]]:
        for age, height, luck in _lives(math.ceil(count * course.conditions.wind), life, time):
            past = age - 0.5
            x = past * (WIDTH + 2 * _MARGIN)
            # The gust halfway along its path from the middle stands for all that it has met.
            climbed = x * _CLIMB * course.gust(time - past * life / 2)
            yield complex(MIDDLE + x, 110 + 420 * height - climbed - tilt), luck

    streaks = [canvas.sprite(_streak, step / _SLOPES) for step in range(-_SLOPES, _SLOPES + 1)]
    for at, _ in blown(_STREAKS, _STREAK_LIFE):
        canvas.put(streaks[_SLOPES + round(_SLOPES * course.gust(time))], at)
    for at, luck in blown(_LEAVES, _LEAF_LIFE):
        colour = _LEAF_COLOURS[int(luck * len(_LEAF_COLOURS))]
        canvas.draw(at, _leaf, colour, 45 * int((time / 60 + 80 * luck) % 8))


def _streak(pen: Pen, gust: float) -> None:
    lines = [stroke("-86,0 -20,2 44,0 66,-7 64,-19 53,-18 54,-11"), stroke("-50,9 0,11 40,9")]
    with pen.at(angle=-math.degrees(math.atan(_CLIMB * gust))):
        for line in lines:
            pen.quill(line.moved(1.3j), 3, _SHADOW, 0.45)
            pen.quill(line, 3.4, ARGENT, 0.9)


def _leaf(pen: Pen, colour: str, angle: float) -> None:
    with pen.at(angle=angle):
        pen.flat(outline("-8,0! -2,-4.5 5,-3 10,1! 3,4.5 -4,3.5"), colour, 0.9)
        pen.line(stroke("-12,-1 -4,0 6,0.6"), 0.8)


def _smoke(canvas: Canvas, course: Course, time: float, tilt: float) -> None:
    """The gloom: each rider gallops into a drift of torch smoke, and out as the foe is sighted."""
    come, gloom = ease_out(time, *_SMOKE_COMES), course.gloom(time)
    if not (come and gloom):
        return
    behind = -290 + 510 * come + 710 * (1 - gloom)  # from the column
    for side in SIDES:
        y = _SMOKE_HEIGHTS[side] + 5 * math.sin(time / 170 + side) - tilt
        with canvas.clipped(pygame.FRect(side * MIDDLE, 0, MIDDLE, HEIGHT)):
            canvas.draw(complex(MIDDLE - heading(side) * behind, y), _drift, heading(side))


def _drift(pen: Pen, facing: int) -> None:
    with pen.at(stretch=facing):
        for veil in range(_VEILS):
            with pen.at(scale=1.18 - 0.045 * veil, stretch=0.9 + 0.016 * veil):
                pen.fill(_DRIFT, "#3f3068", 0.22)
        for centre in _WHORLS:
            coil = (centre + (24 - 2.4 * i) * turn(90 + i * 60) for i in range(9))
            pen.quill(curve((centre + 84 + 16j, centre + 40 + 26j, *coil)), 2.6, "#9a74a4", 0.7)


def _embers(canvas: Canvas, time: float, tilt: float) -> None:
    ember = canvas.sprite(_ember)
    for age, across, luck in _lives(_EMBERS, _EMBER_LIFE, time):
        at = complex(across * WIDTH + 22 * math.sin(7 * (age + luck)), 520 - 400 * age - tilt)
        canvas.fade(ember, at, 1.6 * math.sin(math.pi * age))


def _ember(pen: Pen) -> None:
    for radius in (7, 5, 3.2):
        pen.fill(disc(0, radius), "#ff9a3c", 0.22)
    pen.fill(disc(0, 1.7), GLOW)
