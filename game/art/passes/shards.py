"""What wounds in earnest: a sharp point, and the splinters of a shattered lance."""

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, INK
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, turn
from game.art.drawing.tween import ease, ease_out, share
from game.art.riders.puppet import Puppet
from game.art.things import tokens

FLIGHT = 300  # milliseconds, from the lance to the foe

_RIM = [turn(angle) for angle in range(0, 361, 15)]
_DROPS = ((-150, 96), (-118, 128), (-84, 104), (-52, 136), (-20, 88))  # bearing and reach
_SLIVERS = (-10 - 8j, 4 + 6j, -6 + 22j)


def warm(canvas: Canvas) -> None:
    for way, _ in _DROPS:
        for facing in (1, -1):
            canvas.sprite(_drop, way, facing)


def shock(canvas: Canvas, at: Point, age: float) -> None:
    """The ring of a lance that bursts. `age` runs from 0 to 1."""
    if age < 1 and canvas.comfort.flashes:
        radius = 40 + 90 * ease_out(age, 0, 1)
        canvas.cord([at + radius * point for point in _RIM], 2 + 9 * (1 - age), ARGENT)


def blood(canvas: Canvas, at: Point, facing: int, age: float) -> None:
    """A few drops, as an illuminator would show a wound."""
    for way, reach in _DROPS if 0 < age < 1 else ():
        flown = reach * (0.25 + 0.75 * ease_out(age, 0, 1)) * turn(way)
        place = at + complex(facing * flown.real, flown.imag + 70 * age**2)
        canvas.fade(canvas.sprite(_drop, way, facing), place, 1 - ease(age, 0.7, 1))


def slivers(canvas: Canvas, puppet: Puppet, start: Point, visor: Point, since: float) -> None:
    """They fly from the break to the foe's visor, and stand in it."""
    for index, (piece, spread) in enumerate(zip(puppet.splinters[3:], _SLIVERS, strict=True)):
        flown, flight = share(since, 30 * index, FLIGHT), visor + spread - start
        at = start + flight * flown - 34j * (2 - index) * flown * (1 - flown) * 4
        if 0 < flown < 1:
            trail = [at - flight / abs(flight) * 80 * flown, at]
            canvas.cord(trail, 5, ARGENT)
            canvas.cord(trail, 1.6, INK)
        piece.draw(canvas, at, (puppet.facing * bearing(flight) + 30 - 30 * index) % 180)


def _drop(pen: Pen, way: float, facing: int) -> None:
    with pen.at(angle=facing * (way - 90), scale=1.35):
        tokens.wound(pen, 0, True)
