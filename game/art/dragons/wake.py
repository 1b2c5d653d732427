"""What flight leaves in the air. Each is a pure function of its time or its age."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

import pygame

from game.art.canvas import Canvas
from game.art.dragons.colouring import COLOURINGS
from game.art.dragons.motion import STEEPEST_CLIMB, STEEPEST_DIVE
from game.art.palette import ARGENT, GLOW, GOLD, GOLD_SHADE, Colour, mix, shade, tint
from game.art.pen import Pen
from game.art.shapes import (
    Point,
    curve,
    disc,
    facing_point,
    outline,
    ribbon,
    segment,
    star,
    streamer,
    stroke,
    turn,
)
from game.art.sprite import Sprite
from game.art.tween import ease, ease_out
from game.rules.dragons import Breed

PUFF = 520  # milliseconds
HEADLONG = -90  # the pitch of a fall
MIST = "#6f8cb0"  # beside each pale line, so that it shows on cloud as well as on sky

_STREAKS, _STREAK_LIFE, _STREAK_STEP = 12, 340, 5
_PUFF_STAGES = 5
_FLAMES, _FLAME_RISES = 6, 34  # degrees, so that it goes over the foe's head
_FLAME_SIZES = (0.5, 1.15)  # as the jaws open, and once they are wide
_FEATHERS, _FEATHER_LIFE, _FEATHER_STEP = 11, 2400, 15
_VANE = outline("-22,2! -10,-7 8,-8 26,-2! 12,2! 14,5! 4,7 -10,7")


def warm(canvas: Canvas) -> None:
    rehearsal = canvas.onto(None)
    for facing in (1, -1):
        for pitch in range(STEEPEST_DIVE, STEEPEST_CLIMB + 1, _STREAK_STEP):
            streaks(rehearsal, pygame.FRect(), 0, pitch, facing, 1)
    streaks(rehearsal, pygame.FRect(), 0, HEADLONG, 1, 1)
    for time in range(0, PUFF, 10):
        downdraft(rehearsal, 0, time / PUFF)


def warm_charm(canvas: Canvas) -> None:
    for time in range(0, _FEATHER_LIFE, 40):
        feather_charm(canvas.onto(None), 0, time, 1)


def streaks(
    canvas: Canvas, area: pygame.FRect, time: float, pitch: float, facing: int, speed: float
) -> None:
    """The air rushing through `area`. `speed` runs from 0, for none, to 1 in a full dive."""
    angle = _STREAK_STEP * round(pitch / _STREAK_STEP)
    way, reach = facing_point(turn(-pitch), facing), math.hypot(*area.size)
    centre, tall = complex(*area.center), area.height
    places = []
    for index in range(round(_STREAKS * speed)):
        birth, age = divmod(time / _STREAK_LIFE + index * 0.382, 1)
        aside = (index * 0.618 + birth * 0.27) % 1 - 0.5
        places.append(centre + way * complex((0.5 - age) * reach, aside * tall))
    for kind, length in enumerate((130, 200)[: len(places)]):
        canvas.scatter(canvas.sprite(_streak, angle * facing, length), places[kind::2])


def _streak(pen: Pen, angle: float, length: float) -> None:
    line = segment(-length / 2, length / 2).moved(angle=-angle)
    pen.quill(line.moved(1.4j), 2.6, MIST, 0.4)
    pen.quill(line, 3.4, ARGENT, 0.85)


def trail(canvas: Canvas, points: Sequence[Point]) -> None:
    """Through the places where a wingtip has been, the latest first."""
    for index, link in enumerate(pairwise(points)):
        canvas.cord(link, 4 - 3.2 * index / (len(points) - 1), ARGENT)


def downdraft(canvas: Canvas, at: Point, age: float) -> None:
    """The air that a wingbeat throws down. `age` runs from 0 to 1."""
    if 0 < age < 1:
        grown = ease_out(age, 0, 1)
        size = 0.6 + 0.6 * round(grown * _PUFF_STAGES) / _PUFF_STAGES
        canvas.fade(
            canvas.sprite(_puff, size), at + 70j * grown, ease(age, 0, 0.1) - ease(age, 0.3, 1)
        )


def _puff(pen: Pen, size: float) -> None:
    curls = (
        "10,-44 16,0 44,30 82,30 98,6 84,-14 64,-6 68,10 80,6",
        "34,-40 38,-16 50,0",
        "4,14 14,42 40,56",
    )
    for hand in (1, -1):
        with pen.at(scale=size, stretch=hand):
            for path, width in zip(curls, (9, 5, 6), strict=True):
                pen.quill(stroke(path).moved(2j), width + 1, MIST, 0.5)
                pen.quill(stroke(path), width, ARGENT)


class Breath:
    """The flame of a roar. It is too large to be left among the page's passing sprites."""

    def __init__(self, breed: Breed, facing: int, scale: float) -> None:
        self._breed, self._facing, self._scale = breed, facing, scale
        self._flames: dict[tuple[float, int], Sprite] = {}

    def warm(self) -> None:
        for size, frame in product(_FLAME_SIZES, range(_FLAMES)):
            self._flame(size, frame)

    def draw(self, canvas: Canvas, mouth: Point, time: float, roar: float) -> None:
        if roar > 0.6:
            canvas.put(self._flame(_FLAME_SIZES[roar > 0.9], int(time / 55) % _FLAMES), mouth)

    def _flame(self, size: float, frame: int) -> Sprite:
        if (size, frame) not in self._flames:
            pen = Pen(self._scale * size)
            _breath(pen, self._breed, self._facing, frame / _FLAMES)
            self._flames[size, frame] = Sprite.packed(*pen.rasterise())
        return self._flames[size, frame]


def _breath(pen: Pen, breed: Breed, facing: int, phase: float) -> None:
    colour = COLOURINGS[breed].breath
    tongues = ((-11, 180, 0.1), (14, 170, 0.7), (-6, 215, 0.45), (10, 205, 0.25), (2, 250, 0))
    with pen.at(stretch=facing), pen.at(angle=-_FLAME_RISES):
        for size, paint, ink in (
            (1, colour, 1.3),
            (0.76, mix(colour, GLOW, 0.55), 0),
            (0.5, ARGENT, 0),
        ):
            licks = [
                ribbon(
                    streamer(0, angle + 4, length * size, phase + lag, 13 * size, angle * size),
                    [width * size for width in (2, 4, 11, 18, 13, 0)],
                )
                for angle, length, lag in tongues
            ]
            pen.part(licks, paint, ink)
        for spark in range(4):
            flown = (150 + 130 * ((phase + spark / 4) % 1)) * turn(spark * 37 % 50 - 20)
            pen.flat(star(flown, 7, 2.4, 4), tint(colour), 0.8)


def feather_charm(canvas: Canvas, at: Point, time: float, strength: float) -> None:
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


def charm_badge(pen: Pen, worn: bool) -> None:
    """About 100 across."""
    if worn:
        with pen.at(8j, scale=0.78):
            _charm(pen, 0)
    else:
        with pen.at(angle=-40, scale=1.7):
            _vane(pen, MIST)


def sky_badge(pen: Pen) -> None:
    pen.part(star(14 - 16j, 36, 24, 12), GOLD, 1.4)
    pen.part([disc(-28 + 20j, 18), disc(26 + 22j, 16), disc(-2 + 12j, 26)], ARGENT, 1.6, 4)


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
