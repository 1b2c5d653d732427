"""The library: presses of books under a stone arcade, and a long table before them."""

import random

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    BINDING,
    FAR_INK,
    GLOW,
    GOLD,
    GULES,
    INK,
    LEATHER,
    PARCHMENT,
    PLUM,
    PURPURE,
    ROSE,
    VERT,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    box,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    stroke,
    turn,
)
from game.art.pages import candle, illumination, ornament
from game.art.pages.ornament import gild
from game.art.rooms.fabric import (
    LEFT,
    OAK,
    RIGHT,
    TOP,
    band,
    chequers,
    hazed,
    lancet,
    piece,
    timber,
)
from game.art.things import symbols

TABLE = 512  # its top
CANDLE = 160 + 512j

_BAY = (RIGHT - LEFT) / 5
_SHELVES = (250, 338, 426, 514)
_BINDINGS = [hazed(hide) for hide in (GULES, AZURE, VERT, PURPURE, LEATHER, PARCHMENT, "#7d2230")]
_GINGER = "#e09040"


def library(pen: Pen) -> None:
    pen.fill(band(TOP, TABLE), ROSE)
    ornament.diaper(pen, band(TOP, 170), shade(ROSE), 0.6, 16)
    for bay in range(5):
        _bay(pen, LEFT + _BAY * (bay + 0.5), random.Random(bay))
    pen.fill(band(172, TABLE), BINDING, 0.42)  # the presses keep to the shade
    for pier in range(6):
        with pen.at(LEFT + _BAY * pier):
            _pier(pen)
    chequers(pen, 570, "#e4cc98", "#c98c68")
    _table(pen)


def clutter(pen: Pen) -> None:
    """What lies on the table while there is room for it."""
    with pen.at(CANDLE):
        candle.candlestick(pen)
    with pen.at(74 + TABLE * 1j - 42j, scale=0.86):
        symbols.hourglass(pen)
    with pen.at(1120 + TABLE * 1j):
        for level, (x, half) in enumerate(((0, 88), (-6, 78), (5, 72))):
            _tome(pen, complex(x, -24 * level), half, ("#7d2230", AZURE, VERT)[level])
        with pen.at(-73j):
            _cat(pen)


def _bay(pen: Pen, x: float, luck: random.Random) -> None:
    half = _BAY / 2 - 12
    arch = lancet(complex(x, TABLE), half, TABLE - 36)
    pen.flat(arch, "#54609c", 9, FAR_INK)
    pen.line(arch, 6, hazed(GOLD))
    _oculus(pen, complex(x, 112))
    pen.fill(box(x - half, 168, 2 * half, TABLE - 168), shade(OAK, 0.52))
    for y in _SHELVES:
        pen.fill(box(x - half, y - 80, 2 * half, 14), PLUM, 0.3)
        _shelf(pen, x - half + 6, x + half - 6, y, luck)
        timber(pen, x - half, y, 2 * half, 9)
    timber(pen, x - half, 158, 2 * half, 14)
    piece(pen, [box(x + dx - 6, 150, 12, 8) for dx in range(-96, 97, 24)], OAK)


def _oculus(pen: Pen, at: Point) -> None:
    piece(pen, disc(at, 33), ARGENT)
    for petal in range(6):
        piece(pen, disc(at + 19 * turn(60 * petal + 30), 9.5), (hazed(GULES), "#a9d3e0")[petal % 2])
    piece(pen, disc(at, 9), GLOW)


def _shelf(pen: Pen, x: float, right: float, y: float, luck: random.Random) -> None:
    while x < right - 10:
        chance = luck.random()
        if chance < 0.07 and x < right - 70:
            rolls = [complex(x + 13 + dx, y - dy) for dx, dy in ((0, 11), (22, 11), (11, 30))]
            piece(pen, [disc(roll, 11) for roll in rolls], ARGENT)
            pen.line([stroke("0,0 3,-2 2,4 -5,2 -3,-6").moved(roll) for roll in rolls], 1, FAR_INK)
            x += 48
        elif chance < 0.16 and x < right - 44:
            with pen.at(complex(x + 19, y), -17):
                _spine(pen, 0, 0, 15, 62, luck)
            x += 38
        else:
            width = min(luck.randint(13, 24), right - x)
            _spine(pen, x, y, width, luck.randint(50, 70), luck)
            x += width


def _spine(pen: Pen, x: float, y: float, width: float, height: float, luck: random.Random) -> None:
    hide = luck.choice(_BINDINGS)
    pen.flat(box(x, y - height, width, height), hide, 1, shade(hide, 0.6))
    pen.fill([box(x, y - height * up, width, 2.4) for up in (0.2, 0.86)], hazed(GOLD))
    if width > 18:
        pen.fill(box(x + 4, y - 0.7 * height, width - 8, 12), ARGENT, 0.7)


def _pier(pen: Pen) -> None:
    piece(pen, box(-11, 170, 22, TABLE - 170), ARGENT)
    pen.fill(box(-11, 170, 7, TABLE - 170), PLUM, 0.18)
    gild(pen, outline("-19,146! 19,146! 19,154! 12,170! 14,176! -14,176! -12,170! -19,154!"), 0.7)


def _table(pen: Pen) -> None:
    cloth = shade(VERT)
    pen.fill(band(TABLE, 620), PLUM, 0.3)
    for x in (90, 1190):
        trestle = "-16,560! 16,560! 11,590 18,612 38,634! -38,634! -18,612 -11,590"
        pen.part(outline(trestle).moved(x), OAK, 1.2)
    pen.flat(
        [polygon((x + 566j, x + 18 + 566j, x + 9 + 580j)) for x in range(LEFT, RIGHT, 18)], GOLD
    )
    pen.flat(band(TABLE, 566), cloth, 2)
    pen.fill(
        [polygon((x + 514j, x - 5 + 566j, x + 9 + 566j)) for x in range(60, RIGHT, 96)], PLUM, 0.2
    )
    ornament.vine(pen, LEFT + 540j, RIGHT - LEFT, GOLD)
    with pen.at(complex(LEFT, TABLE + 3)):
        illumination.bar(pen, RIGHT - LEFT)


def _tome(pen: Pen, foot: Point, half: float, hide: str) -> None:
    """Lying down, with its fore edge showing."""
    with pen.at(foot):
        pen.part(box(-half, -23, 2 * half, 23), hide, 1.1)
        pen.flat(box(6 - half, -18, 2 * half - 6, 13), ARGENT, 0.8)
        pen.line([segment(8 - half - y, half - y) for y in (14j, 10j)], 0.6, FAR_INK)
        gild(pen, [box(x * half, -24, 9, 24) for x in (-0.5, 0.45)], 0.7)


def _cat(pen: Pen) -> None:
    """Asleep, with its tail over the edge."""
    tail = stroke("48,-14 68,-4 74,22 66,46 74,62").traced(3)
    with pen.inside(ribbon(tail, (8, 7, 6, 4)), _GINGER, 1.2, 2):
        pen.fill([box(56, y, 30, 5) for y in (6, 22, 38, 54)], shade(_GINGER))
    with pen.inside(outline("-48,0! -44,-26 -10,-44 34,-46 58,-24 52,0!"), _GINGER, 1.3, 6):
        for x in (-10, 6, 22, 38):
            pen.quill(stroke("0,-50 5,-38 3,-22").moved(x), 8, shade(_GINGER))
        pen.quill(stroke("36,-24 16,-18 14,0"), 1.6)
    pen.part([disc(-58 - 5j, 13, 5), disc(-26 - 5j, 14, 5)], ARGENT, 1)
    head = "-20,-6! -21,-27! -8,-17! 8,-17! 21,-27! 20,-6! 21,6 10,15 -10,15 -21,6"
    with pen.at(-44 - 24j, -10), pen.inside(outline(head), _GINGER, 1.3, 3):
        pen.fill(disc(10j, 11, 8), ARGENT)
        pen.fill(polygon((-3 + 4j, 3 + 4j, 8j)), GULES)
        for way in (-1, 1):
            with pen.at(stretch=way):
                pen.fill(polygon((12 - 15j, 18 - 21j, 18 - 11j)), ROSE)
                pen.line([stroke("5,-3 10,0 15,-3"), stroke("0,8 3,11 6,9")], 1.3, INK)
