"""Dust, sparks, splinters and glory. Each is a pure function of its age."""

import math
from functools import cache

from game.art.canvas import Canvas
from game.art.palette import ARGENT, GLOW, GOLD, PARCHMENT
from game.art.pen import Pen
from game.art.puppet import Puppet
from game.art.shapes import Point, curve, disc, outline, polygon, segment, star, turn
from game.art.tween import ease, ease_out, share
from game.rules.dice import Dice

_DUST_INK = "#b8945c"
_SPLINTERS = 26
_GRAVITY = 0.0021  # pixels per millisecond squared
_SIZES = 6


def dust(canvas: Canvas, at: Point, age: float, size: float = 1) -> None:
    """`age` runs from 0 to 1."""
    if 0 < age < 1:
        grown = round(size * (0.3 + 0.7 * ease_out(age, 0, 1)) * _SIZES) / _SIZES
        canvas.fade(canvas.sprite(_puff, grown or 0.1), at - 14j * age, 1 - ease(age, 0.4, 1))


def _puff(pen: Pen, size: float) -> None:
    billows = ((-26 - 7j, 11), (-8 - 16j, 16), (15 - 11j, 13), (32 - 4j, 8))
    shapes = [disc(*billow) for billow in billows] + [outline("-52,4! 0,-6 56,3! 0,7")]
    with pen.at(scale=size):
        pen.line(shapes, 2.2, _DUST_INK)
        pen.fill(shapes, "#f7ead0")
        for centre, radius in billows:
            whorl = (centre + radius * (0.7 - i * 0.07) * turn(-i * 60) for i in range(9))
            pen.quill(curve(whorl), 1.5, PARCHMENT)


def burst(canvas: Canvas, at: Point, age: float, force: float) -> None:
    """The star of a blow. `age` runs from 0 to 1."""
    size = force * (0.7 + 0.3 * ease_out(age, 0, 0.15)) * (1 - ease(age, 0.55, 1))
    if steps := round(size * _SIZES):
        canvas.draw(at, _star, steps / _SIZES)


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
            flown = (70 + index * 37 % 60) * (0.25 + ease_out(age, 0, 1)) * turn(angle)
            canvas.fade(
                canvas.sprite(_spark, angle), at + flown + 30j * age**2, 1 - ease(age, 0.5, 1)
            )


def _spark(pen: Pen, angle: float) -> None:
    pen.flat(outline("-20,0! 2,-2.6 7,0! 2,2.6").moved(angle=angle), GLOW, 0.9, "#c67f1e")


def whiff(pen: Pen, facing: int) -> None:
    """The air that a missed lance cuts."""
    for line, (rise, length) in enumerate(((-13, 70), (0, 110), (13, 80))):
        points = (
            complex(facing * (t * length - 40 - line * 6), rise - 8 * t * t) for t in (0, 0.5, 1)
        )
        pen.quill(curve(points), 4.5, ARGENT)


def wind_streak(pen: Pen, length: float) -> None:
    pen.quill(segment(0, length), 3, ARGENT, 0.75)


def splinters(
    canvas: Canvas, puppet: Puppet, at: Point, floor: float, burst_age: float, fall_age: float
) -> None:
    """They fly apart even in slow motion, but fall only as fast as the world runs."""
    spread = 0.3 + 0.7 * ease_out(burst_age, 0, 700) + burst_age / 6000
    for index, (flight, lift, depth) in enumerate(_scatter()):
        ground = floor + depth
        start = at + complex(flight.real * puppet.facing, flight.imag) * min(spread, 1.3)
        aloft = (lift + math.sqrt(lift**2 + 2 * _GRAVITY * max(0, ground - start.imag))) / _GRAVITY
        age = min(fall_age, aloft)
        drift = complex(puppet.facing * flight.real * age / 900, (_GRAVITY * age / 2 - lift) * age)
        whirl = math.degrees(math.atan2(flight.imag, flight.real)) + (burst_age * 0.05 + age) * lift
        angle = whirl if age < aloft else depth % 24 - 12
        piece = puppet.splinters[index % len(puppet.splinters)] if index else puppet.broken_tip
        canvas.turn(piece, start + drift, angle, step=12 if index else 4)


@cache
def _scatter() -> list[tuple[Point, float, float]]:
    """Each splinter's flight, upward speed, and resting place."""
    dice = Dice("splinters")
    return [
        (
            (50 + 110 * dice.chance(f"far {i}"))
            * turn(-75 - 120 * ((i * 0.382 + 0.5) % 1 - 0.5) * 1.6),
            0.15 + 0.4 * dice.chance(f"lift {i}"),
            -12 + 26 * dice.chance(f"rest {i}"),
        )
        for i in range(_SPLINTERS)
    ]


def daze(canvas: Canvas, head: Point, time: float, age: float) -> None:
    """Stars round a knight who is knocked out."""
    for index in range(4):
        orbit = turn(time * 0.2 + index * 90)
        at = head + complex(orbit.real * 44, orbit.imag * 11 - 44)
        canvas.fade(canvas.sprite(_daze_star), at, share(age, 0, 300))


def _daze_star(pen: Pen) -> None:
    pen.part(star(0, 9, 4), GOLD, 0.9)
