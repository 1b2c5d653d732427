"""Strokes of the pen that show a movement, as an illuminator would."""

from typing import NamedTuple

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, INK
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, curve, facing_point, ribbon, stroke

Strokes = tuple[str, ...]  # in pixels, about a knight who faces +x

_SWELL = (0.4, 1.9, 2.3, 1.5, 0.2)


class Marks(NamedTuple):
    strokes: Strokes = ()
    strength: float = 0
    shift: Point = 0j

    def draw(self, canvas: Canvas, at: Point, facing: int) -> None:
        if self.strokes and self.strength > 0:
            sprite = canvas.sprite(_inked, self.strokes, facing)
            canvas.fade(sprite, at + facing_point(self.shift, facing), self.strength)


NO_MARKS = Marks()

DUCKED = ("-6,-196 40,-186 82,-160", "2,-172 36,-164 66,-146", "-4,-148 18,-144 38,-134")
TWISTED = ("52,-110 86,-92 70,-72 22,-64", "62,-62 88,-48 70,-30 30,-24", "-70,-36 -84,-52 -70,-66")
TOSSED = (
    "262,-40 276,-70 274,-104",
    "284,-44 298,-72 296,-100",
    "236,-156 252,-172",
    "214,-166 220,-188",
)
FLUNG = ("0,-34 -14,-70 -44,-100", "22,-40 12,-72 -12,-100", "-22,-30 -36,-54 -58,-72")
WHIFF = (
    "-110,-12 -70,-14 -26,-20",
    "-130,14 -80,16 -30,22",
    "8,-14 30,-24",
    "14,0 44,0",
    "8,14 30,24",
)
OF_BLOWS = (DUCKED, TWISTED, TOSSED, FLUNG, WHIFF)


def _inked(pen: Pen, strokes: Strokes, facing: int) -> None:
    """Edged in white, to show on sky, crowd and cloth alike."""
    spines = [stroke(text).traced(4) for text in strokes]
    with pen.at(stretch=facing):
        pen.line([curve(spine) for spine in spines], 7.5, ARGENT, 0.9)
        pen.fill([ribbon(spine, _SWELL) for spine in spines], INK)
