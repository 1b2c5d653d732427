"""Mortal horses. All stand on the same bones, so none gallops or is struck differently."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    GOLD,
    INK,
    LEATHER,
    PLUM,
    STEEL,
    WOOD,
    Colour,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, disc, outline, ribbon, stroke
from game.art.riders import caparison, horseflesh
from game.art.riders.armour import livery
from game.art.riders.caparison import Breeze, Sheet
from game.art.riders.gait import Limb
from game.art.riders.horseflesh import Colouring
from game.art.things.jewels import beads, burnish, cord, gem
from game.campaign.arms import Arms


class Breed(NamedTuple):
    """The painters of a horse's every part. Those left out are the charger's."""

    leg: Callable[[Pen, Colouring, Limb, float], None] = horseflesh.leg
    neck: Callable[[Pen, Colouring], None] = horseflesh.neck
    head: Callable[[Pen, Colouring, Colour], None] = horseflesh.head
    mane_tuft: Callable[[Pen, Colouring], None] = horseflesh.mane_tuft
    tail: Callable[[Pen, Colouring, float], None] = horseflesh.tail
    hanging_tail: Callable[[Pen, Colouring], None] = horseflesh.hanging_tail
    cloth: Callable[[Pen, Arms, Colouring, Breeze], None] = caparison.trapper


_ROPE = "#cfae72"
_POT_BELLY = outline(
    "-108,-176 -94,-199 -64,-205 -30,-195 10,-194 50,-212! 84,-192 122,-178! 124,-148 108,-120 "
    "78,-106! 40,-96 -4,-94 -40,-110! -70,-114 -100,-138"
)
BARREL = outline(
    "-107,-178 -94,-200 -64,-206 -30,-197 10,-195 50,-212! 84,-192 118,-180! 120,-150 104,-122 "
    "76,-108 34,-110 -8,-124 -38,-132! -66,-118 -98,-140"
)
_THICK_NECK = outline(
    "-40,-14 -6,-49 34,-82 72,-95 105,-88! 102,-52 82,-38 66,-18 54,4 36,24 -24,20"
)
_SWAN_NECK = outline(
    "-40,-14 -6,-47 34,-84 72,-98 105,-88! 100,-62 76,-59 56,-36 46,-4 34,24 -24,20"
)
_QUARTER_SHEET = Sheet(
    "-150,-152 -124,-170 -106,-198 -74,-209 -40,-201 -8,-194! -4,-170 -4,-148",
    "-4,-148 -40,-144 -80,-147 -116,-146 -150,-152",
    -76 - 180j,
    0.42,
    ("-112,-188 -118,-168 -124,-146",),
)


def barrel(pen: Pen, coat: Colouring, shape: Shape) -> None:
    """The body, for a horse that no caparison hides."""
    with pen.inside(shape, coat.hide, 1.8, 9):
        if coat.marks and coat.patched:
            patches = (
                "-120,-210 -56,-214 -50,-170 -72,-150 -92,-164",
                "44,-180 84,-160 70,-124 30,-130",
            )
            pen.fill([outline(patch) for patch in patches], coat.marks)
        elif coat.marks:
            spots = (
                complex(x, y + x % 5 * 2) for x in range(-92, -44, 14) for y in (-186, -170, -154)
            )
            pen.fill([disc(spot, 3.6) for spot in spots], coat.marks)
        for muscle in (
            "-50,-178 -40,-150 -44,-116",
            "70,-176 58,-146 66,-114",
            "108,-160 102,-138 90,-120",
        ):
            pen.quill(stroke(muscle), 1.6, opacity=0.6)
        pen.quill(stroke("-96,-188 -78,-199 -54,-198"), 3.4, tint(coat.hide, 0.5), 0.6)


def _blaze(pen: Pen) -> None:
    pen.fill(outline("14,-10! 90,-6! 88,6! 66,4 40,0 24,1"), ARGENT)


def _star(pen: Pen) -> None:
    pen.fill(outline("16,-6! 28,-9! 42,-4! 28,0!"), ARGENT)


def _haltered(pen: Pen, coat: Colouring, bridle: Colour) -> None:
    pen.part(horseflesh.EAR.moved(2 - 2j, 14, 1.4), shade(coat.hide), 1.4)
    pen.part(outline("22,40! 26,50! 32,42! 39,47! 43,37! 52,39! 54,28!"), coat.hide, 1.2)
    horseflesh.head(pen, coat, _ROPE, _star)


def _hogged_tuft(pen: Pen, coat: Colouring) -> None:
    brush = outline("10,6! 9,-9! 4,-4! -1,-16! -4,-6! -13,-15! -11,-4! -22,-6! -10,8!")
    pen.part(brush.moved(angle=8), coat.hair, 1.1, 2)


def _stubby_tail(pen: Pen, coat: Colouring, phase: float) -> None:
    with pen.at(scale=0.62):
        horseflesh.tail(pen, coat, phase)


def _stubby_hanging_tail(pen: Pen, coat: Colouring) -> None:
    with pen.at(scale=0.68):
        horseflesh.hanging_tail(pen, coat)


def _straps(pen: Pen, arms: Arms, coat: Colouring, breeze: Breeze) -> None:
    barrel(pen, coat, _POT_BELLY)
    cord(pen, "8,-150 12,-120 8,-95", 8, LEATHER)
    cord(pen, "-38,-186 -76,-184 -106,-172", 4, LEATHER)
    cord(pen, "50,-212 84,-192 123,-177", 7, WOOD)
    with pen.at(-70 - 186j, 12 * breeze.wind * (1 + math.sin(math.tau * breeze.phase))):
        pen.part(outline("-15,0! 15,0! 19,26 12,38 -12,38 -19,26"), _ROPE, 1.3, 4)
        pen.part(outline("-16,-1! 16,-1! 15,15 0,21! -15,15"), livery(arms)[0], 1.1, 2)


def _plait(pen: Pen, coat: Colouring) -> None:
    pen.part(ribbon((0, -11 - 3j, -24 + 1j), (2.4, 3, 0.4)), GOLD, 0.9)
    pen.part(disc(0, 7.4, 6.4), coat.hair, 1.2, 2)
    pen.quill(stroke("-4,-3 1,0 2,5"), 1.4, tint(coat.hair))


def _light_trappings(pen: Pen, arms: Arms, coat: Colouring, breeze: Breeze) -> None:
    barrel(pen, coat, BARREL)
    cord(pen, "10,-150 14,-132 14,-117", 7, LEATHER)
    caparison.sheet(pen, arms, _QUARTER_SHEET, breeze)
    breast = stroke("48,-210 80,-190 120,-176").traced(3)
    for index, point in enumerate(breast[2::2]):
        swing = breeze.wind * (18 + 12 * math.sin(2 * math.tau * breeze.phase + index))
        with pen.at(point + 3j, swing), pen.at(15j, scale=0.19):
            pen.part(heraldry.SHIELD, livery(arms)[index % 2], 6)
    pen.part(ribbon(breast, (6, 6)), livery(arms)[0], 1.3, 3)
    beads(pen, "56,-204 80,-190 118,-176", 2.2, GOLD, 5)


def _crinet(pen: Pen, coat: Colouring) -> None:
    horseflesh.neck(pen, coat, _THICK_NECK)
    ridge = stroke("-16,-44 2,-63 22,-82 44,-96 66,-103 88,-102 106,-92").points
    skirt = stroke("22,-8 34,-22 45,-36 57,-49 70,-59 84,-65 98,-66").points
    for i in range(6):
        top, next_top, low, next_low = ridge[i], ridge[i + 1], skirt[i], skirt[i + 1]
        lame = Shape(
            [top - 3j, next_top, next_low, (low + next_low) / 2 + 3 + 4j, low],
            frozenset((0, 1, 2, 4)),
        )
        burnish(pen, lame, STEEL, 1.3)
        pen.line(Shape(lame.points[2:], closed=False).moved(-1 - 2j), 3, GOLD)
        pen.flat(disc((top + next_top) * 0.42 + (low + next_low) * 0.08, 1.9), GOLD, 0.7)


def _crinet_fringe(pen: Pen, coat: Colouring) -> None:
    """The little of the mane that escapes between the plates."""
    with pen.at(-8j, 24, 0.5):
        horseflesh.mane_tuft(pen, coat)


def _chanfron(pen: Pen, coat: Colouring, bridle: Colour) -> None:
    horseflesh.head(pen, coat, bridle)
    pen.part(outline("26,-7! 40,-36! 38,-5!"), GOLD, 1.2, 2)
    mask = outline("-2,-6! 22,-11 48,-6 78,-4 88,3! 70,7 58,16! 44,20 34,31! 16,30 2,18!")
    burnish(pen, mask, STEEL, 1.4)
    pen.line(stroke("84,3 69,5.6 57,14! 43,18 33,28! 17,27.4 4,17"), 2.4, GOLD)
    pen.flat(disc(29 + 8j, 9, 7), GOLD, 1)
    pen.fill(disc(29 + 8j, 6, 4.2), INK)
    pen.fill(disc(30 + 7j, 1.4), ARGENT)
    gem(pen, 12 + 15j, 4, bridle)


def _barded(pen: Pen, arms: Arms, coat: Colouring, breeze: Breeze) -> None:
    caparison.trapper(pen, arms, coat, breeze)
    for text, edge in (
        (
            "62,-232! 97,-204 137,-196! 143,-172 140,-150! 100,-152 62,-174 46,-212!",
            "138,-154 100,-156 65,-177 50,-210",
        ),
        (
            "-34,-202! -74,-212 -108,-201 -127,-170! -104,-176! -88,-172! "
            "-70,-181! -52,-177! -34,-186!",
            "-123,-174 -104,-179! -88,-176! -70,-184! -52,-181! -36,-188",
        ),
    ):
        pen.fill(outline(text).moved(4j), PLUM, 0.25)
        burnish(pen, outline(text), STEEL, 1.5)
        pen.line(stroke(edge), 4, GOLD)
    pen.part(disc(106 - 178j, 13), GOLD, 1.2, 3)
    gem(pen, 106 - 178j, 7, livery(arms)[0])


def _clubbed_tail(pen: Pen, coat: Colouring, phase: float) -> None:
    with pen.at(scale=0.8):
        horseflesh.tail(pen, coat, phase)
    cord(pen, "-14,-13 -17,-5", 5, GOLD)


ROUNCY = Breed(
    leg=partial(horseflesh.leg, girth=1.08),
    neck=partial(horseflesh.neck, shape=_THICK_NECK),
    head=_haltered,
    mane_tuft=_hogged_tuft,
    tail=_stubby_tail,
    hanging_tail=_stubby_hanging_tail,
    cloth=_straps,
)
COURSER = Breed(
    leg=partial(horseflesh.leg, girth=0.8),
    neck=partial(horseflesh.neck, shape=_SWAN_NECK),
    head=partial(horseflesh.head, face=_blaze),
    mane_tuft=_plait,
    cloth=_light_trappings,
)
DESTRIER = Breed(
    leg=partial(horseflesh.leg, girth=1.24, feathered=True),
    neck=_crinet,
    head=_chanfron,
    mane_tuft=_crinet_fringe,
    tail=_clubbed_tail,
    cloth=_barded,
)
