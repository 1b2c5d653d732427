"""Sparks, splinters and glory. Each is a pure function of its age."""

import math
from functools import cache, lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, GLOW, GOLD, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, facing_point, outline, polygon, segment, star, turn
from game.art.drawing.tween import ease, ease_out, share
from game.art.riders.puppet import Puppet
from game.rules.dice import Dice

_SPLINTERS = 26
_GRAVITY = 0.0021  # pixels per millisecond squared
_STILL = 1800  # by then every splinter has spread and landed, so one frame serves for all
_SIZES = 6


def warm(canvas: Canvas) -> None:
    canvas.sprite(glory)
    for steps in range(1, _SIZES + 2):
        canvas.sprite(_star, steps / _SIZES)
    for facing in (1, -1):
        sparks(canvas, 0, facing, 0)
    canvas.sprite(_daze_star)


def burst(canvas: Canvas, at: Point, age: float, force: float) -> None:
    """The star of a blow. `age` runs from 0 to 1."""
    size = force * (0.7 + 0.3 * ease_out(age, 0, 0.15)) * (1 - ease(age, 0.55, 1))
    if steps := round(size * _SIZES):
        canvas.flash(canvas.sprite(_star, steps / _SIZES), at)


def _star(pen: Pen, size: float) -> None:
    with pen.at(angle=size * 40, scale=size):
        for ray in range(11):
            pen.quill(segment(40 * turn(ray * 33), (78 + ray % 3 * 14) * turn(ray * 33)), 3, ARGENT)
        pen.part(star(0, 54, 18, 9), GOLD, 1.3)
        pen.fill(star(0, 36, 12, 9), ARGENT)


def glory(pen: Pen) -> None:
    """Rays across the sky."""
    for ray in range(18):
        first, second = turn(ray * 20), turn(ray * 20 + 7)
        for reach in (160, 250, 340, 430):
            wedge = polygon((0, reach * first, reach * second))
            pen.fill(
                wedge.warped(lambda p: complex(p.real * 1.35, min(p.imag, 190))), "#fff8dc", 0.1
            )


def sparks(canvas: Canvas, at: Point, facing: int, age: float) -> None:
    """A point skidding off steel."""
    if age < 1:
        for index in range(9):
            angle = -90 + facing * (index * 13 - 20)
            flown = (60 + index * 37 % 70) * (0.45 + ease_out(age, 0, 1)) * turn(angle)
            canvas.fade(
                canvas.sprite(_spark, angle), at + flown + 30j * age**2, 1 - ease(age, 0.6, 1)
            )


def _spark(pen: Pen, angle: float) -> None:
    with pen.at(angle=angle):
        pen.flat(outline("-34,0! 2,-3.6 10,0! 2,3.6"), GOLD, 1.1, RUBRIC)
        pen.fill(outline("-14,0! 2,-1.8 7,0! 2,1.8"), GLOW)


def wind_streak(pen: Pen, length: float) -> None:
    pen.quill(segment(0, length), 3, ARGENT, 0.75)


def splinters(
    canvas: Canvas,
    puppet: Puppet,
    broken: tuple[Point, Point],
    floor: float,
    burst_age: float,
    fall_age: float,
    tipped: bool = True,
) -> None:
    """They fly apart even in slow motion, but fall only as fast as the world runs.

    `broken` is the length of lance that they come from, point first.
    """
    point, facing, kinds = broken[0], puppet.facing, puppet.splinters
    shaft, height = facing_point(broken[1] - point, facing), floor - point.imag
    if min(burst_age, fall_age) > _STILL:
        burst_age = fall_age = math.inf
    (angle, at), *rest = _flown(shaft, height, burst_age, fall_age)
    placed = [(puppet.broken_tip.at(angle), at)] if tipped else []
    for kind, (angle, at) in zip(islice(cycle(kinds), 1, None), rest, strict=False):
        placed.append((kind.at(angle % 180), at))
    canvas.stamp(placed, point, facing)


@lru_cache(maxsize=4)
def _flown(
    shaft: Point, height: float, burst_age: float, fall_age: float
) -> list[tuple[float, Point]]:
    """The angle and place of the broken tip, and then of each splinter."""
    spread, flown = min(1.3, 0.2 + 0.8 * ease_out(burst_age, 0, 520) + burst_age / 6000), []
    for along, flight, whirl, lift, depth in _scatter():
        start = shaft * along + flight * spread
        drop = height + depth - start.imag
        aloft = (lift + math.sqrt(lift * lift + 2 * _GRAVITY * max(0, drop))) / _GRAVITY
        if fall_age < aloft:
            age, angle = fall_age, whirl + (burst_age * 0.05 + fall_age) * lift
        else:
            age, angle = aloft, depth % 24 - 12
        flown.append((angle, start + complex(flight.real / 900, _GRAVITY * age / 2 - lift) * age))
    return flown


class _Splinter(NamedTuple):
    along: float  # the length that broke
    flight: Point
    whirl: float  # the angle that it starts at
    lift: float  # its upward speed
    depth: float  # of its resting place


@cache
def _scatter() -> list[_Splinter]:
    dice, splinters = Dice("splinters"), []
    for i in range(_SPLINTERS):
        way = -75 - 120 * ((i * 0.382 + 0.5) % 1 - 0.5) * 1.6
        flight = (60 + 130 * dice.chance(f"far {i}")) * turn(way)
        lift, depth = 0.15 + 0.4 * dice.chance(f"lift {i}"), -12 + 26 * dice.chance(f"rest {i}")
        splinters.append(_Splinter(((i * 0.618 + 0.6) % 1) ** 2, flight, way, lift, depth))
    return splinters


def daze(canvas: Canvas, head: Point, time: float, age: float) -> None:
    """Stars round a knight who is knocked out."""
    for index in range(4):
        orbit = turn(time * 0.2 + index * 90)
        at = head + complex(orbit.real * 52, orbit.imag * 14 - 66)
        canvas.fade(canvas.sprite(_daze_star), at, share(age, 0, 300))


def _daze_star(pen: Pen) -> None:
    pen.line(star(0, 14, 6.4), 6.5, ARGENT)
    pen.part(star(0, 14, 6.4), GOLD, 1.2)
