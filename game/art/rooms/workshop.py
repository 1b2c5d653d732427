"""The workshop: a timbered loft, and a bench each for making lists, knights and tales."""

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    FAR_INK,
    GOLD,
    GULES,
    MAIL,
    PARCHMENT,
    PLUM,
    PURPURE,
    VERT,
    WOOD,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    beside,
    box,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    stroke,
    symmetric,
)
from game.art.miniatures import drakes, lights
from game.art.pages.ornament import gild
from game.art.rooms.fabric import (
    LEFT,
    OAK,
    RIGHT,
    TOP,
    band,
    chequers,
    hazed,
    piece,
    timber,
    window,
)
from game.art.things import tokens
from game.campaign.miniature import Light, Setting
from game.storage.backdrops import backdrop_of

FLOOR = 420  # where the makers stand

_WALL_FOOT = 376
_POSTS = (LEFT + 8, 438, 842, RIGHT - 8)
_STEM = symmetric("0,-130! 9,-130! 7,-80 13,-66 8,-30! 40,-8! 40,0! 0,0!")
_BRACE = ribbon(stroke("0,160 22,96 76,52").traced(3), (7, 7))
_PAINTS = (GULES, AZURE, GOLD, VERT, PURPURE)


def loft(pen: Pen) -> None:
    pen.fill(band(TOP, _WALL_FOOT), "#ead6a8")
    piece(pen, [box(x, 286, 36, _WALL_FOOT - 286) for x in range(LEFT, RIGHT, 36)], tint(OAK, 0.25))
    timber(pen, LEFT, 278, RIGHT - LEFT, 12)
    chequers(pen, _WALL_FOOT, "#b8a890", "#9c8878")
    for x in (350, 934):
        window(pen, x + 254j, 36, 130)
    for x in _POSTS:
        piece(pen, [_BRACE.moved(x), _BRACE.flipped().moved(x)], OAK)
        timber(pen, x - 13, TOP, 26, _WALL_FOOT + 6 - TOP)
    timber(pen, LEFT, TOP, RIGHT - LEFT, 44)
    pen.fill(band(58, 68), PLUM, 0.16)
    _pots(pen, 1090 + 176j)
    timber(pen, 500, 108, 280, 9)
    for x in range(524, 770, 33):
        with pen.at(x + 128j, 180, 0.8):
            tokens.horseshoe(pen, hazed(MAIL), 0.7)


def easel(pen: Pen) -> None:
    """With a list on it, half painted. From the floor."""
    legs = [ribbon((x - 262j, 2.6 * x), (5, 5)) for x in (-22, 22)]
    pen.part([ribbon((-276j, -14j), (4, 4)), *legs], WOOD, 1.2)
    board = box(-104, -240, 208, 124)
    with pen.inside(board, ARGENT, 1.3), pen.at(-104 - 240j, scale=0.375):
        lights.sky(pen, Light.DAY)
        pen.inlay(backdrop_of(Setting.LISTS), lights.AREA.bounds)
        pen.fill(
            outline("0,0! 250,0! 200,60! 226,70! 130,150! 160,160! 60,330! 0,330!"), ARGENT, 0.78
        )
        for at in range(0, 200, 56):
            pen.line([segment(at, at + 330j), segment(at * 1j, 190 - at + at * 1j)], 2, PARCHMENT)
    pen.part(box(-112, -118, 224, 10), WOOD, 1.2, 3)
    for index, paint in enumerate(_PAINTS[:3]):
        pen.part(outline("-8,-12! 8,-12! 6,0! -6,0!").moved(50 + 21 * index - 119j), paint, 0.9)


def writing_desk(pen: Pen) -> None:
    """A tale runs off it to the floor, and a dragon has hatched from the tale."""
    pen.part(_STEM, WOOD, 1.2, 4)
    pen.part(polygon((-58 - 126j, 48 - 170j, 54 - 122j, -54 - 112j)), WOOD, 1.3, 4)
    roll = stroke("-50,-142 10,-168 56,-170 76,-120 66,-64 92,-18 140,-14").traced(4)
    widths = (7, 9, 17, 21, 16, 11)
    pen.part(ribbon(roll, widths), ARGENT, 1.2, 3)
    edges = zip(beside(roll, [0.7 * w for w in widths]), roll, strict=True)
    for index, (edge, middle) in enumerate(list(edges)[8:-1]):
        pen.line(segment(edge, 2 * middle - edge), 1.8, FAR_INK if index % 4 else GULES)
    gild(pen, box(136, -30, 9, 32), 0.9)
    with pen.at(22 - 176j, scale=0.3, stretch=-1):
        drakes.hatchling(pen)


def _pots(pen: Pen, left: Point) -> None:
    timber(pen, left.real, left.imag, 140, 9)
    jar = outline("-7,-30! 7,-30! 6,-24! 11,-14 8,0! -8,0! -11,-14 -6,-24!")
    for index, paint in enumerate(_PAINTS):
        at, size = left + 18 + 26 * index, 1 + 0.2 * (index % 2)
        piece(pen, jar.moved(at, scale=size), hazed(paint))
        pen.fill(disc(at + 4 - 16j, 2, 4), ARGENT, 0.6)
