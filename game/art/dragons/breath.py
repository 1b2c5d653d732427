"""The flame of a roar."""

from functools import cache, partial
from itertools import product

from game.art.dragons.cels import Cel, lay, painted
from game.art.dragons.colouring import COLOURINGS
from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.palette import ARGENT, GLOW, mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, ribbon, star, streamer, turn
from game.rules.dragons import Breed

_FRAMES = 6
_RISES = 34  # degrees, so that it goes over the foe's head
_SIZES = (0.5, 1.15)  # as the jaws open, and once they are wide


class Breath:
    """It is too large to be left among the page's passing sprites."""

    def __init__(self, breed: Breed, facing: int, scale: float) -> None:
        self._flame = cache(partial(_flame, breed, facing, scale))

    def warm(self) -> None:
        for size, frame in product(_SIZES, range(_FRAMES)):
            self._flame(size, frame)

    def draw(self, canvas: Canvas, mouth: Point, time: float, roar: float) -> None:
        if roar > 0.6:
            lay(canvas, [(self._flame(_SIZES[roar > 0.9], int(time / 55) % _FRAMES), mouth)])


def _flame(breed: Breed, facing: int, scale: float, size: float, frame: int) -> Cel:
    return painted(Gauge(scale * size), _breath, breed, facing, frame / _FRAMES)


def _breath(pen: Pen, breed: Breed, facing: int, phase: float) -> None:
    colour = COLOURINGS[breed].breath
    tongues = ((-11, 180, 0.1), (14, 170, 0.7), (-6, 215, 0.45), (10, 205, 0.25), (2, 250, 0))
    with pen.at(stretch=facing), pen.at(angle=-_RISES):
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
