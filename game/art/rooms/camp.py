"""The meadow where a tournament's riders lodge, and the pavilion of each."""

import math
import random
from collections.abc import Sequence
from itertools import product

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GLOW,
    GOLD,
    GULES,
    PAPER,
    PLUM,
    PURPURE,
    VERT,
    WOOD,
    Colour,
    mix,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    box,
    curve,
    disc,
    outline,
    polygon,
    segment,
    star,
    stroke,
    symmetric,
)
from game.art.miniatures import lights
from game.art.pages.ornament import diaper, gild
from game.art.riders.armour import livery
from game.art.rooms.fabric import BOTTOM, LEFT, OAK, RIGHT, TOP, band, hazed, piece
from game.campaign.arms import Arms
from game.campaign.miniature import Light
from game.storage import backdrops

PAVILION_WIDTH = 300
MORNING = "#6fa8d8", "#b4d6e4", "#f6e6bc"  # from the top of the sky
EVENING = "#3c3c84", "#b0709c", "#f8c080"

_SUNRISE = 400  # how far down the sky the horizon lies, for the sun to clear the hills
_EAVES, _PEAK = -250, -356
_ROOF = symmetric(f"0,{_PEAK}! 46,-304 140,{_EAVES}! 0,{_EAVES}")
_WALL = symmetric(f"0,{_EAVES}! 132,{_EAVES}! 136,-110 148,0! 0,0")
_DOOR = symmetric("0,-252! 34,-252! 78,-190 112,-112! 116,0! 0,0")
_FLAP = outline(
    "20,-252! 62,-176 108,-110! 110,-50 104,0! 134,0! 128,-56 122,-112! 94,-186 52,-252!"
)
_LINING = "#4f8a94"
_GRASS = ("#a9c67e", "#86b26a", "#5f9a5c")
_LIVERIES = (GULES, AZURE, VERT, PURPURE)


def pavilion(pen: Pen, arms: Arms) -> None:
    """Striped in its knight's colours, with its flaps tied back. From the middle of its foot."""
    field, contrast = livery(arms)
    pen.fill(disc(-10 + 2j, 170, 12), PLUM, 0.2)
    _striped(pen, _WALL, field, contrast, -1500j)
    with pen.inside(_DOOR, _LINING, 1):
        diaper(pen, _DOOR, GOLD, 0.26, 24)
        pen.fill(star(-128j, 118, 74, 16), GLOW, 0.3)
    for way in (1, -1):
        with pen.at(stretch=way):
            pen.part(_FLAP, contrast, 1.3, 5)
            pen.quill(stroke("38,-246 76,-180 114,-114"), 2.4, shade(contrast, 0.45))
            gild(pen, [disc(116 - 110j, 13, 5), outline("126,-108! 134,-80! 122,-80!")], 1)
    _banneret(pen, arms)
    _striped(pen, _ROOF, field, contrast, (_PEAK - 4) * 1j)
    for index, x in enumerate(range(-126, 127, 28)):
        dag = symmetric("0,0! 14,0! 13,14 0,24").moved(complex(x, _EAVES))
        pen.part(dag, (contrast, field)[index % 2], 1.1)
    gild(pen, [box(-143, _EAVES - 6, 286, 10), disc(_PEAK * 1j, 9)])


def aureole(pen: Pen) -> None:
    """A gilt edge to lie behind a pavilion."""
    cloths = [_WALL, _ROOF]
    for breadth in (52, 42, 32):
        pen.line(cloths, breadth, GLOW, 0.24)
    pen.line(cloths, 22)
    pen.line(cloths, 18, GOLD)


def _striped(pen: Pen, cloth: Shape, field: Colour, contrast: Colour, apex: Point) -> None:
    foot = cloth.bounds[3] * 1j
    with pen.inside(cloth, field, 1.6):
        gores = [polygon((apex, foot + x, foot + x + 28)) for x in range(-126, 127, 56)]
        pen.flat(gores, contrast, 0.8)
        pen.fill(polygon((apex, foot - 70, foot - 400)), PLUM, 0.2)


def _banneret(pen: Pen, arms: Arms) -> None:
    with pen.at(_PEAK * 1j):
        flag = outline("0,-48! 24,-51 48,-45 70,-48! 58,-30! 70,-12! 48,-9 24,-15 0,-12!")
        with pen.inside(flag, ARGENT, 1.2), pen.at(28 - 30j, scale=0.36):
            pen.flood(livery(arms)[0])
            heraldry.cloth(pen, arms)
        pen.part(box(-2, -52, 4, 52), WOOD, 0.9)


def meadow(pen: Pen, horizon: float) -> None:
    """In the units of the page."""
    luck = random.Random(horizon)
    with pen.at(
        complex(LEFT, min(TOP, horizon - _SUNRISE)), scale=(RIGHT - LEFT) / backdrops.WIDTH
    ):
        lights.sky(pen, Light.DAWN)
    _land(pen, horizon)
    for index, x in enumerate(range(LEFT + 20, RIGHT, 47)):
        with pen.at(complex(x + luck.uniform(-9, 9), horizon + 3), scale=luck.uniform(0.8, 1.15)):
            if index % 3 == 1:
                _far_tent(pen, _LIVERIES[index % 4])
            else:
                _tree(pen, luck)
    _paling(pen, horizon + 22)
    _flowers(pen, horizon + 44, luck)


def show_ground(
    pen: Pen, air: Sequence[Colour], horizon: float, gaps: Sequence[float], foreground: float
) -> None:
    """The meadow behind a row of great pavilions. To be quick, it has only what shows past them."""
    luck = random.Random(horizon)
    pen.gradient(band(TOP, horizon), TOP * 1j, (horizon - 50) * 1j, air)
    _land(pen, horizon)
    for gap, aside in product(gaps, (-16, 16)):
        with pen.at(complex(gap + aside, horizon + 3), scale=luck.uniform(1.1, 1.6)):
            _tree(pen, luck)
    _paling(pen, horizon + 22)
    _flowers(pen, foreground, luck)


def _land(pen: Pen, horizon: float) -> None:
    for rise, swell, colour in ((58, 150, "#b4b4cc"), (30, 110, "#b9c9a4")):
        xs = range(LEFT - 60, RIGHT + 120, 60)
        ridge = [complex(x, horizon - rise + 16 * math.sin(x / swell + rise)) for x in xs]
        hill = Shape([*ridge, complex(xs[-1], BOTTOM), complex(xs[0], BOTTOM)])
        pen.flat(hill, colour, 1, shade(colour, 0.2))
    pen.gradient(band(horizon, BOTTOM), horizon * 1j, BOTTOM * 1j, _GRASS)


def _far_tent(pen: Pen, colour: Colour) -> None:
    with pen.at(scale=0.17):
        pen.line(segment(-350j, -420j), 7, hazed(WOOD))
        pen.fill(polygon((-420j, 70 - 400j, -380j)), hazed(colour))
        for cloth, apex in ((_WALL, -1500j), (_ROOF, _PEAK * 1j)):
            _striped(pen, cloth, mix(colour, PAPER, 0.45), PAPER, apex)


def _tree(pen: Pen, luck: random.Random) -> None:
    green = mix(VERT, PAPER, luck.uniform(0.3, 0.5))
    pen.fill(symmetric("0,-26! 2,-26! 4,0! 0,0"), hazed(WOOD))
    crown = [disc(at, 13) for at in (-11 - 30j, 11 - 30j, -45j, -32j)]
    pen.line(crown, 2.2, shade(green))
    pen.fill(crown, green)
    leaves = (complex(luck.uniform(-13, 16), luck.uniform(-47, -24)) for _ in range(9))
    pen.fill([disc(at, 2.4) for at in leaves], tint(green, 0.45))


def _paling(pen: Pen, foot: float) -> None:
    piece(pen, band(foot - 17, foot - 13), hazed(OAK))
    piece(pen, [box(x, foot - 22, 5, 22) for x in range(LEFT + 12, RIGHT, 44)], hazed(OAK))


def _flowers(pen: Pen, top: float, luck: random.Random) -> None:
    for rank, y in enumerate(range(round(top), BOTTOM, 30)):
        for x in range(LEFT + 26 * (rank % 2), RIGHT, 52):
            at = complex(x + luck.uniform(-14, 14), y + luck.uniform(-9, 9))
            blades = [curve((at, at + lean / 3 - 6j, at + lean - 9j)) for lean in (-7, 1, 7)]
            pen.line(blades, 1.1, VERT)
            if petals := luck.choice((ARGENT, ARGENT, GOLD, hazed(GULES), None, None)):
                pen.fill(star(at + 1 - 12j, 4.6, 2.6), petals)
