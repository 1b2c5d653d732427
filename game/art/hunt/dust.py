"""The dust of a fight at bay, which draws a veil over the kill. Times are milliseconds."""

import math

from game.arena.conditions import CALM
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import GOLD, PAPER
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, curve, disc, star, turn
from game.art.drawing.tween import ease_out, share
from game.art.passes import turf

_RADII = range(4, 41, 4)
_BILLOWS, _STARS = 9, 3
_RISES, _CLEARS, _PUFF = 260, 260, 440
_WHORL = "#c9a56c"


def warm(canvas: Canvas) -> None:
    for radius in _RADII:
        canvas.sprite(_billow, radius)
    canvas.sprite(_star)
    turf.warm(canvas, CALM)


def draw_cloud(canvas: Canvas, at: Point, age: float, since: float) -> None:
    """It boils up and churns. `since` the dice were told, it drifts apart and thins."""
    if age < 0 or since >= _CLEARS:
        return
    risen, cleared = ease_out(age, 0, _RISES), share(since, 0, _CLEARS)
    spread, size = risen * (1 + 0.3 * ease_out(cleared, 0, 1)), risen * (1 - cleared / 3)
    billows = []
    for index in range(_BILLOWS):
        way = turn(360 * index / _BILLOWS - age / 7)
        swell = 31 + 7 * math.sin(age / 90 + 2.4 * index)
        billows.append((spread * complex(80 * way.real, 30 * way.imag), swell * size))
    billows += [(way * 30 * spread + 0j, 36 * size) for way in (-1, 1)]
    for where, radius in billows:
        if notched := _RADII.step * round(radius / _RADII.step):
            canvas.fade(canvas.sprite(_billow, notched), at + where - 30j * cleared, 1 - cleared)
    if risen == 1 and not cleared:
        flights = (divmod(age / 420 + index / _STARS, 1) for index in range(_STARS))
        stars = (_struck(3 * int(lap) + index, gone) for index, (lap, gone) in enumerate(flights))
        canvas.scatter(canvas.sprite(_star), (at + each for each in stars))


def draw_puff(canvas: Canvas, at: Point, age: float, breadth: float = 24) -> None:
    """Where a body strikes the ground."""
    for way in (-1, 1):
        out = way * (breadth + 30 * ease_out(age, 0, _PUFF))
        turf.throw_up(canvas, CALM, at + out, way, age / _PUFF, turf.HOOF)


def _struck(number: int, gone: float) -> Point:
    """A star is knocked out of the cloud, and drops back into it."""
    return complex((number * 0.618 % 1 - 0.5) * 190 * (0.3 + gone), -380 * gone * (1 - gone))


def _billow(pen: Pen, radius: int) -> None:
    pen.part(disc(0, radius), PAPER, 0.5)
    whorl = (radius * (0.72 - i * 0.075) * turn(9 * radius - i * 60) for i in range(9))
    pen.quill(curve(whorl), 1 + radius / 30, _WHORL)


def _star(pen: Pen) -> None:
    pen.part(star(0, 13, 5.6, 5), GOLD, 0.8)
