"""The horse's trappings: two sheets of armorial cloth, and the saddle."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from game.art.arms import heraldry
from game.art.drawing.palette import GOLD, GULES, LEATHER, PLUM, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    bearing,
    beside,
    curve,
    disc,
    outline,
    ribbon,
    spaced,
    stroke,
)
from game.art.outfits import saddles
from game.art.riders.gait import LEVEL_AT, PIVOT, galloping_body, halting_body
from game.art.riders.horseflesh import COATS, Colouring
from game.campaign.arms import Arms
from game.campaign.knight import Coat

POMMEL = 38 - 224j


class Sheet(NamedTuple):
    back: str  # along the horse, from one end of the hem round to the other
    hem: str  # front to rear
    badge: Point  # where the arms are centred
    size: float
    folds: tuple[str, ...]


_CRUPPER = Sheet(
    "-178,-116 -146,-136 -126,-168 -106,-196 -74,-206 -40,-199 -8,-190! 4,-150 12,-112",
    "12,-112 -40,-106 -84,-112 -128,-105 -178,-116",
    -82 - 159j,
    0.72,
    (
        "-30,-176 -26,-140 -32,-102",
        "-112,-180 -120,-140 -130,-100",
        "-128,-156 -142,-128 -160,-104",
    ),
)
_PEYTRAL = Sheet(
    "-4,-112 0,-160 14,-196 38,-214 68,-234! 97,-203 135,-192! 140,-156 132,-122",
    "132,-122 104,-113 66,-106 30,-107 -4,-112",
    90 - 158j,
    0.62,
    ("40,-190 44,-150 36,-104", "126,-172 126,-146 123,-110"),
)
_COLLAR = stroke("68,-234 97,-203 135,-192")
_DAG = outline("-7.6,-4! 7.6,-4! 7,6 0,15! -7,6")


class Breeze(NamedTuple):
    """How the cloth hangs. `wind` is 1 at the gallop, 0 at rest, and negative in a skid."""

    phase: float
    wind: float

    def blow(self, point: Point) -> Point:
        x, y = point.real, point.imag
        loose = max(0, (y + 185) / 90) ** 2
        trailing = max(0, -x - 60) / 70
        ripple = 2 * math.tau * self.phase + x * 0.05
        flap = 7 + 6 * math.sin(math.tau * (self.phase - 0.7))
        kick = max(0, (x - 70) / 60) * max(0, math.sin(math.tau * (self.phase - 0.9))) ** 0.7
        blown = complex(
            -7 - 3 * math.cos(ripple) + 30 * kick,
            3.6 * (1 + trailing) * math.sin(ripple) - trailing * flap - 26 * kick,
        )
        slack = trailing * complex(26, 5)
        return point + loose * (blown * self.wind + slack * (1 - max(0, self.wind)))


def trapper(pen: Pen, arms: Arms, coat: Colouring, breeze: Breeze) -> None:
    """The whole caparison, which leaves nothing of the coat to be seen."""
    sheet(pen, arms, _CRUPPER, breeze)
    sheet(pen, arms, _PEYTRAL, breeze)
    collar = _COLLAR.traced(4)
    pen.part(ribbon(collar, (4, 4)), GOLD, 1.2)
    pen.flat([disc(point + 8j - 2 * breeze.wind, 3.4) for point in collar[1::2]], GOLD, 1.3)


class Tack(NamedTuple):
    """All that is painted between the neck and the dock."""

    coat: Colouring = COATS[Coat.GREY]
    cloth: Callable[[Pen, Arms, Colouring, Breeze], None] = trapper
    saddle: Callable[[Pen, Arms], None] = saddles.military


def streaming(pen: Pen, arms: Arms, tack: Tack, phase: float) -> None:
    _pitched(pen, arms, tack, galloping_body(phase).pitch, Breeze(phase, 1))


def settling(pen: Pen, arms: Arms, tack: Tack, phase: float) -> None:
    """The cloth swings on as the horse stops, then hangs. `phase` is 0 at rest."""
    halt = 1 - phase
    breeze = Breeze(LEVEL_AT + halt / 2, math.cos(1.5 * math.pi * halt) * phase)
    _pitched(pen, arms, tack, halting_body(halt).pitch, breeze)


def _pitched(pen: Pen, arms: Arms, tack: Tack, pitch: float, breeze: Breeze) -> None:
    with pen.at(PIVOT, pitch), pen.at(-PIVOT):
        tack.cloth(pen, arms, tack.coat, breeze)
        tack.saddle(pen, arms)


def stirrup(pen: Pen) -> None:
    """Empty, hanging from its leather."""
    pen.part(ribbon((0, 24j, 48j), (2.2, 2.2)), LEATHER, 1)
    iron = outline("0,46! 9,58 10,68! -10,68! -9,58")
    pen.line(iron, 5.4)
    pen.line(iron, 3, GOLD)


@cache
def _hem_points(hem: str) -> list[Point]:
    return list(spaced(stroke(hem).traced(), 16.6))


def sheet(pen: Pen, arms: Arms, cut: Sheet, breeze: Breeze) -> None:
    field, contrast = (heraldry.PIGMENTS[tincture] for tincture in arms.livery)
    back = stroke(cut.back).warped(breeze.blow)
    hem = [back.points[-1], *map(breeze.blow, _hem_points(cut.hem)[1:-1]), back.points[0]]
    _dags(pen, hem, (contrast, shade(field, 0.12)), breeze)
    last = len(back.points) - 1
    whole = Shape([*back.points, *hem[1:-1]], frozenset((0, last, *back.corners)))
    with pen.inside(whole, field, 1.9):
        sway = 4 * breeze.wind * math.sin(2 * math.tau * breeze.phase + cut.badge.real * 0.05)
        with pen.at(breeze.blow(cut.badge), sway, cut.size, stretch=-1):
            heraldry.cloth(pen, arms)
        for fold in cut.folds:
            crease = stroke(fold).warped(breeze.blow).traced(2)
            pen.fill(ribbon(crease, (0, 2.5, 5, 8)), "#2a1030", 0.25)
            pen.quill(curve(beside(crease, (0, 2.5, 5, 8))), 1.5, opacity=0.7)
            pen.quill(curve(beside(crease, (2, 5, 8, 12))), 2, tint(field, 0.5), 0.5)
        pen.line(curve(back.points[:4]), 12, PLUM, 0.2)
        pen.quill(curve(beside(back.points, (-6, -6))[2:7]), 3.4, tint(field, 0.5), 0.55)
        pen.flat(ribbon(hem, (9.5, 9.5)), GOLD, 1.1)
        studs = curve(beside(hem, (-4.8, -4.8))).traced(2)
        pen.line(Shape(studs, range(len(studs)), closed=False), 0.8, shade(GOLD))
        pen.fill([disc(stud, 1.6) for stud in studs[1::2]], shade(GULES))


def _dags(pen: Pen, hem: Sequence[Point], colours: Sequence[str], breeze: Breeze) -> None:
    for index in range(len(hem) - 1):
        start, end = hem[index : index + 2]
        flutter = 16 + 9 * math.sin(2 * math.tau * breeze.phase - index * 1.3)
        with pen.at((start + end) / 2, bearing(start - end) + flutter * breeze.wind):
            pen.flat(_DAG, colours[index % 2], 1.5)
