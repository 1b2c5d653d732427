"""The green knight, who is grown and not armed, and the antlered horse that bears him."""

import math

from game.art.arms import heraldry
from game.art.drawing.palette import ARGENT, GOLD, Colour, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, bearing, curve, disc, outline, spaced, streamer, stroke
from game.art.outfits import foliage, visages
from game.art.outfits.aura import Motes
from game.art.outfits.foliage import (
    AUTUMN,
    BARK,
    GREENS,
    HORN,
    LEAF,
    MOSS,
    SAP,
    SHOOT,
    bark,
    berries,
    bough,
    ember,
    leaf,
)
from game.art.outfits.shafts import Finish
from game.art.outfits.steeds import BARREL, Breed
from game.art.outfits.suit import Suit
from game.art.riders import armour, horseflesh
from game.art.riders.armour import HAUNCH, SLEEVE, TORSO
from game.art.riders.caparison import Breeze
from game.art.riders.horseflesh import TRESSES, Colouring
from game.art.things.jewels import rosette
from game.campaign.arms import Arms, Crest

COAT = Colouring("#6fb064", MOSS, "#d9d27a", marks="#b6d97c")

_COURSES = (  # of leaves on the horse, from the lowest up
    "-134,-140 -90,-136 -40,-134 20,-134 80,-136 130,-146",
    "-122,-164 -84,-160 -40,-158 20,-158 80,-160 130,-168",
    "-110,-188 -78,-184 -40,-180 20,-180 76,-184 126,-188",
    "-96,-202 -66,-206 -30,-200 20,-200 66,-222",
)


def _head(pen: Pen, arms: Arms) -> None:
    with pen.at(3 - 25j, scale=0.5):
        visages.green_man(pen, visages.GLARE, 2.2)


def _antlers(pen: Pen, crest: Crest, arms: Arms) -> None:
    for side in (-1, 1):
        with pen.at(3 + 7 * side + 2j, stretch=side):
            foliage.antler(pen, 1.1)


def _garland(pen: Pen, spine: list[complex], length: float, first: int = 0) -> None:
    pen.line(curve(spine), 2.6, MOSS)
    for index in range(len(spine) - 1, 0, -1):
        way = bearing(spine[index] - spine[index - 1])
        for side in (-1, 1):
            colour = GREENS[(first + 2 * index + side) % len(GREENS)]
            leaf(pen, spine[index - 1], way + 28 * side, length, colour)


def _ivy_mantle(pen: Pen, arms: Arms, phase: float) -> None:
    for angle, length, lag in ((150, 44, 0.2), (178, 58, 0)):
        _garland(pen, streamer(4j, angle, length, phase + lag, 9), 21, angle)


def _trunk(pen: Pen, arms: Arms) -> None:
    with pen.at(angle=-90):
        bark(pen, TORSO.moved(angle=90))
    pen.flat(outline("8,-52! 17,-38 9,-20! 0,-36"), shade(BARK, 0.8), 1.4)
    ember(pen, 8.5 - 36j, 4.4)
    for index, x in enumerate(range(-12, 26, 7)):
        leaf(pen, complex(x, -68), 140 - 20 * index, 21, GREENS[index])
    pen.part(armour.BELT, GOLD, 1.1)


def _leaf_skirt(pen: Pen, arms: Arms, front: float, back: float, phase: float) -> None:
    hem = armour.hem_of(front, back, phase)
    pen.fill(Shape([*(point * 0.8 for point in hem), -19 - 2j, 19 - 2j]), MOSS)
    for depth, shift in ((0.5, 0), (0.05, 3)):
        for index, point in enumerate(hem):
            root = (14 - 3.5 * index) * (1 - depth) + point * depth
            leaf(pen, root, bearing(point), 31, GREENS[(index + shift) % len(GREENS)])


def _slab(pen: Pen, arms: Arms, breadth: float) -> None:
    """A round sawn from an oak, which has not stopped growing."""
    with pen.at(stretch=breadth):
        for index in range(9):
            leaf(pen, 0, 40 * index + 10, 39, GREENS[index % 3])
        pen.part(disc(0, 26, 30), BARK, 1.5, 3)
        with pen.inside(disc(0, 22, 26), "#e6c078", 0.8):
            pen.line([disc(1 + 1j, ring, ring * 1.2) for ring in (6, 11, 15, 19)], 0.7, BARK, 0.7)
        with pen.at(scale=0.4, stretch=-1):
            heraldry.charge(pen, arms.charge, arms.field)


def _thigh(pen: Pen, steel: Colour) -> None:
    bark(pen, HAUNCH, steel)


def _shin(pen: Pen, steel: Colour) -> None:
    bark(pen, bough("-6,0 16,1 36,0 53,0", 9, 9.6, 5.6, 6), steel)
    pen.line(stroke("10,9 18,-7 27,7 36,-5 45,5"), 2.2, SHOOT)
    for angle, colour in ((-70, MOSS), (40, LEAF), (-15, SHOOT)):
        leaf(pen, -5, angle, 22, colour)


def _roots(pen: Pen, steel: Colour, in_stirrup: bool) -> None:
    roots = [
        bough("0,-6 4,3 18,7 33,10", 6, 5, 3, 0.4),
        bough("0,-4 -4,5 -17,10", 5, 3.6, 0.4),
        bough("2,0 12,-1 24,1", 4, 2.4, 0.3),
    ]
    pen.part(roots, steel, 1.3, 3)
    if in_stirrup:
        armour.stirrup(pen, SHOOT)


def _upper_arm(pen: Pen, steel: Colour) -> None:
    bark(pen, SLEEVE, steel)
    for angle, colour in ((-50, MOSS), (50, MOSS), (-20, LEAF), (20, SHOOT)):
        leaf(pen, -9, angle, 26, colour)
    berries(pen, (-7 - 2j, -5 + 2.4j))


def _forearm(pen: Pen, steel: Colour) -> None:
    bark(pen, bough("-5,0 12,0 32,0", 6.4, 8, 5), steel)
    pen.line(stroke("4,7 11,-7 18,6 25,-5"), 2.2, SHOOT)


def _branch(pen: Pen, arms: Arms, shaft: Shape) -> None:
    left, _, right, _ = map(int, shaft.bounds)
    for index, x in enumerate(range(max(left, 26) + 12, right - 16, 24)):
        leaf(pen, x, 180 + (26, -26)[index % 2], 20, GREENS[index % 3])
    bark(pen, shaft, "#8a6238")
    with pen.clip(shaft):
        pen.line([stroke("0,6 8,0 16,-6").moved(x) for x in range(left, right, 24)], 2.6, SHOOT)


def _holly(pen: Pen, arms: Arms) -> None:
    for angle in (-100, 100, -55, 55):
        leaf(pen, 20, angle, 20, MOSS if abs(angle) > 90 else LEAF)
    berries(pen, (21 - 3j, 21 + 3j, 26))


def _stag_head(pen: Pen, coat: Colouring, bridle: Colour) -> None:
    for angle, stretch in ((-34, 0.8), (-44, -1)):
        with pen.at(12 - 3j, angle, 0.92, stretch):
            foliage.antler(pen, 1.1)
    horseflesh.head(pen, coat, GOLD, _scrolls)
    ember(pen, 28.6 + 8.2j, 4)


def _scrolls(pen: Pen) -> None:
    pen.line(
        [stroke("40,2 52,7 62,2 56,-2 53,2"), stroke("14,26 24,36 35,30 29,24 24,29")], 1.8, SAP
    )


def _leaf_mane(pen: Pen, coat: Colouring) -> None:
    for root, angle, colour in ((-4j, 212, MOSS), (2j, 186, LEAF), (5 + 4j, 160, SHOOT)):
        leaf(pen, root, angle, 40, colour, 1.3)
    berries(pen, (3, 7 - 3j))


def _tail(pen: Pen, coat: Colouring, phase: float) -> None:
    for angle, length, lag in TRESSES[2:]:
        _garland(pen, streamer(-4j, 2 * angle - 172, length * 1.2, phase - 2 * lag, 12), 29, angle)


def _hanging_tail(pen: Pen, coat: Colouring) -> None:
    for angle, length, lag in TRESSES[2:]:
        _garland(pen, streamer(-6 - 4j, angle - 56, length * 1.2, lag, 4, -22), 29, angle)


def _thicket(pen: Pen, arms: Arms, coat: Colouring, breeze: Breeze) -> None:
    """In autumn, so that a green rider stands clear of it."""
    pen.part(BARREL, BARK)
    for course, path in enumerate(_COURSES):
        for index, root in enumerate(spaced(stroke(path).traced(), 19)):
            stir = 9 * math.sin(2 * math.tau * breeze.phase - index * 1.1)
            angle = 90 - root.real / 9 + (22 + stir) * breeze.wind
            colour = AUTUMN[(3 * index + 2 * course) % len(AUTUMN)]
            leaf(pen, breeze.blow(root), angle, 43, colour, 1.4)
    for index, root in enumerate(stroke("68,-230 82,-212 97,-201 114,-194 130,-192").points):
        leaf(pen, root, 110 - 8 * index, 34, GREENS[index], 1.4)
    for flower in (-92 - 168j, -58 - 142j, 72 - 150j, 106 - 190j, 74 - 220j, -118 - 136j):
        rosette(pen, breeze.blow(flower), 9, ARGENT)


def saddle(pen: Pen, arms: Arms) -> None:
    stump = [
        bough("-10,-196 -36,-204 -48,-230 -62,-250 -58,-262", 10, 9, 5, 3, 0.4),
        bough("-48,-228 -64,-228 -72,-238", 4, 2.6, 0.3),
        bough("-12,-196 24,-200 36,-218 44,-234", 10, 9, 5, 0.6),
    ]
    pen.part(stump, BARK, 1.5, 4)


SUIT = Suit(
    steel=BARK,
    helm=_head,
    crest=_antlers,
    mantling=_ivy_mantle,
    torso=_trunk,
    skirt=_leaf_skirt,
    worn_shield=_slab,
    thigh=_thigh,
    shin=_shin,
    foot=_roots,
    upper_arm=_upper_arm,
    forearm=_forearm,
)
LANCE = Finish(_branch, _holly, HORN)
HORSE = Breed(
    head=_stag_head, mane_tuft=_leaf_mane, tail=_tail, hanging_tail=_hanging_tail, cloth=_thicket
)
AURA = (
    Motes(foliage.green_leaf_falling, (-40 - 340j, -110 - 200j, 60 - 110j, -120 - 110j), -20 + 70j),
    Motes(foliage.gold_leaf_falling, (-60 - 290j, 130 - 290j, -20 - 110j, -150 - 240j), -14 + 80j),
    Motes(foliage.firefly, (-90 - 260j, 70 - 340j, 160 - 130j, 10 - 50j, -140 - 60j), 6 - 44j),
)
