"""The flame of a roar."""

import math
from itertools import product

from game.art.dragons.cels import painted
from game.art.dragons.colouring import COLOURINGS
from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.palette import ARGENT, GLOW, Colour, mix, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, outline, ribbon, star, turn
from game.art.drawing.sprite import Sprite
from game.art.drawing.tween import ease
from game.rules.dragons import Breed

_FRAMES, _FRAME = 6, 34
_RISES = 26  # degrees, so that it goes over the foe's head
_SIZES = (0.45, 1)  # as the jaws open, and once they are wide
_REACH, _TONGUES = 215, 5
_TONGUE = outline("-1.3,0.1 -0.6,-0.62 0.3,-0.7 1.1,-0.66 1.75,-1.3! 1.6,-0.3 0.8,0.5 -0.4,0.66")


class Breath:
    """It is too large to be left among the page's passing sprites. Till warm, it shows nothing."""

    def __init__(self, breed: Breed, facing: int, scale: float) -> None:
        self._colour, self._facing, self._scale = COLOURINGS[breed].breath, facing, scale
        self._flames: dict[tuple[float, int], Sprite] = {}

    def warm(self) -> None:
        self._flames = self._flames or {
            (size, frame): painted(
                Gauge(self._scale * size, self._facing), _flame, self._colour, frame / _FRAMES
            )
            for size, frame in product(_SIZES, range(_FRAMES))
        }

    def draw(self, canvas: Canvas, mouth: Point, time: float, roar: float) -> None:
        if roar > 0.6 and self._flames:
            canvas.put(self._flames[_SIZES[roar > 0.9], int(time / _FRAME) % _FRAMES], mouth)


def _flame(pen: Pen, colour: Colour, phase: float) -> None:
    with pen.at(angle=-_RISES):
        pen.part(_tongues(1, phase), shade(colour, 0.12), 1.3)
        for size, paint in ((0.84, tint(colour, 0.15)), (0.62, mix(colour, GLOW, 0.7))):
            pen.fill(_tongues(size, phase), paint)
        pen.fill(_tongues(0.36, phase), ARGENT)
        for spark in range(5):
            flown = (phase + spark) / 5
            at = (150 + 130 * flown) * turn(-14 + 24 * math.cos(9 * flown))
            pen.flat(star(at, 8 - 4 * flown, 2.2, 4), tint(colour), 0.8)


def _tongues(size: float, phase: float) -> list[Shape]:
    """Each rolls out along the jet, swelling and curling outward, and burns away at its end."""
    reach = _REACH * (0.4 + 0.6 * size)
    jet = ribbon((0, 0.4 * reach, 0.8 * reach - 10j), [size * wide for wide in (3, 17, 6)])
    tongues = [jet]
    for index, hand in product(range(_TONGUES), (1, -1)):
        gone = (index + (phase + 0.25 * hand) % 1) / _TONGUES
        girth = size * (4 + 38 * gone) * (1 - 0.8 * ease(gone, 0.7, 1))
        at = complex(gone * reach, -hand * 24 * size * gone - 20 * gone**3)
        tongue = _TONGUE if hand > 0 else _TONGUE.warped(complex.conjugate)
        tongues.append(tongue.moved(at, 6 * hand - 20 * gone**2, girth))
    return tongues
