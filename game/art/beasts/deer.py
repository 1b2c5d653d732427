"""The red stag, the fallow deer and the white hart."""

from dataclasses import replace
from functools import partial

from game.art.beasts.anatomy import Build, Head, Marks, Tail
from game.art.beasts.gaits import Limb, gallop
from game.art.drawing.palette import ARGENT, GOLD, PARCHMENT, Colour, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, outline, ribbon, stroke

_BEAM = ribbon(stroke("0,2 -6,-22 -26,-46 -54,-66 -78,-92").traced(2), (4.6, 4, 3.6, 3, 0.4))
_TINES = (
    "0,-7 14,-13 25,-27", "-7,-24 7,-34 13,-52", "-24,-44 -13,-59 -11,-79",
    "-45,-60 -38,-77 -40,-96", "-60,-71 -61,-87 -57,-102", "-52,-65 -70,-64 -86,-71",
)  # fmt: skip
_ROYAL = (_BEAM, *(ribbon(stroke(tine).traced(2), (3.2, 2.6, 0.3)) for tine in _TINES))
_PALMATE = (
    ribbon(stroke("0,2 -5,-18 -18,-38").traced(2), (4, 3.2, 4)),
    *(ribbon(stroke(t).traced(2), (3, 2.4, 0.3)) for t in (_TINES[0], "-8,-24 3,-32 7,-45")),
    outline(
        "-14,-36! -18,-56 -20,-84! -28,-72! -34,-94! -40,-78! -52,-94! -52,-75! -68,-83! -59,-66! "
        "-76,-66! -58,-55! -66,-46! -42,-44 -22,-32!"
    ),
)


def _antler(shapes: tuple[Shape, ...], near: Colour, far: Colour, pen: Pen, behind: bool) -> None:
    with pen.at(*((12 - 12j, 30, 0.84) if behind else (2 - 13j, -2, 0.92))):
        pen.part(shapes, far if behind else near, 1.25, 0 if behind else 2)


def _coat(back: Colour, belly: Colour) -> Marks:
    return (
        ("-100,-40! 20,-60! 80,-120! 72,-78 52,-46 26,-27 -10,-20 -50,-24 -100,-20!", back),
        ("122,-92! 108,-80 102,-48 90,-10 52,18 4,14 -36,6! -40,40! 130,40!", belly),
        ("-110,-34! -89,-26 -86,-8 -90,12! -110,12!", ARGENT),
    )


_RUSSET, _CREAM = "#b8682e", "#f0d6a4"
STAG = Build(
    _RUSSET,
    112,
    "-96,-4 -80,-30 -44,-34 0,-31 30,-42 54,-60 72,-88 92,-114 116,-104 118,-78 121,-52! 115,-57! "
    "115,-28! 109,-35! 105,-6! 99,-12! 82,20 42,31 0,25 -36,15 -72,22",
    _coat(shade(_RUSSET, 0.24), _CREAM),
    (
        *("6,-14 3,-2 6,8", "16,-14 13,-2 16,9", "26,-14 23,-2 26,10"),
        *("90,-72 91,-65 87,-58", "98,-60 99,-53 95,-46", "86,-50 87,-43 83,-36"),
        "94,-40 95,-33 91,-26",
    ),
    62 - 24j,
    104 - 106j,
    Head(
        "-16,0 -6,-15 15,-15 32,-8 54,-3 58,4 53,9.6 32,11! 16,19 -4,17",
        24 + 9j,
        "-10,-2! 28,0 26,5 8,8 -10,9",
        17 - 3j,
        (55 + 0.6j, 4.2),
        "-3,-6! -14,-19 -38,-21! -28,-5 -7,2!",
        _RUSSET,
        (("-4,20! 10,10 30,6 46,2 60,4! 60,22!", _CREAM),),
        _CREAM,
        "-9,-5! -17,-14 -31,-17! -23,-7",
        crown=partial(_antler, _ROYAL, ARGENT, PARCHMENT),
    ),
    Tail(-88 - 20j, 206, 30, (5, 8, 7, 0), 4, ARGENT),
    Limb(-64 - 5j, (42, 47, 41), (24, 13.5, 5.4, 3.7), 1),
    Limb(62 - 3j, (30, 45, 39), (19, 10, 5.2, 3.7), -1),
    gallop(0.2, 0.95, 8),
    socks="#8a4c2a",
    hoofed=True,
    size=0.86,
)

_FAWN = "#d89a4c"
_DAPPLES = tuple(
    (f"{x - 3},{y} {x},{y - 2.4} {x + 3},{y} {x},{y + 2.4}", ARGENT)
    for y, xs in ((-23, range(-52, 30, 15)), (-13, range(-38, 44, 15)), (-3, range(-30, 40, 15)))
    for x in xs
)
FALLOW = replace(
    STAG,
    hide=_FAWN,
    trunk="-94,-4 -79,-29 -44,-33 0,-30 34,-36 60,-54 78,-86 92,-114 114,-102 108,-72 101,-36 "
    "86,12 44,28 0,23 -36,13 -72,21",
    marks=(*_coat(shade(_FAWN, 0.2), ARGENT), *_DAPPLES),
    lines=(),
    head=STAG.head._replace(
        ear_colour=_FAWN,
        marks=((STAG.head.marks[0][0], ARGENT),),
        pale_jaw=ARGENT,
        crown=partial(_antler, _PALMATE, "#ecd9ac", "#c4a470"),
    ),
    tail=STAG.tail._replace(length=38, tip="#463238"),
    gallop=gallop(0.17, 1.05, 12),
    socks="#ecd0a0",
    size=0.72,
)

_SNOW = "#fdfaf2"
HART = replace(
    STAG,
    hide=_SNOW,
    marks=_coat("#e6e6f0", "#d4d8ea"),
    head=STAG.head._replace(
        ear_colour=_SNOW,
        marks=(),
        pale_jaw="#e6e6f0",
        iris="#3f78c0",
        crown=partial(_antler, _ROYAL, "#f7cf5a", "#d8951f"),
    ),
    gallop=gallop(0.175, 1.05, 4),
    socks=None,
    collar=("62,-76 88,-62 122,-62", GOLD),
    size=0.9,
)
