"""The parts of a knight, each painted about its joint. The knight faces +x.

A limb runs along +x from its joint, and -y is the front of a leg.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from game.art.arms import heraldry
from game.art.drawing.palette import ARGENT, GOLD, INK, MAIL, PLUM, STEEL, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Shape,
    along,
    beside,
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    star,
    streamer,
    stroke,
    turn,
)
from game.campaign.arms import Arms, Charge

THIGH, SHIN, UPPER_ARM, FOREARM = 54, 52, 36, 36
NECK, NEAR_SHOULDER, FAR_SHOULDER = 8 - 67j, -4 - 52j, 17 - 51j  # from the hip
CROWN, NAPE = -46j, -8 - 37j  # from the neck

TORSO = outline("-19,3! -20,-16 -22,-44 -14,-63 8,-67 26,-59 30,-41 25,-21 19,-7 19,3!")
COLLAR = outline("-11,-61! -3,-75! 21,-73! 25,-56! 8,-53")
BELT = outline("-20,-5! 0,-2 20,-4! 20,2! 0,5 -20,1!")
HAUNCH = outline("-10,0 0,-16 22,-14.5 44,-10 56,0 46,9.5 22,14 0,16")
SLEEVE = outline("-8,0 0,-11 16,-10 31,-7.5 37,0 31,7.5 16,10 0,11")
_HELM = outline("-15,-45! 0,-48 17,-45! 23,-31 25,-23! 23,-8 19,6! 0,3 -20,-1! -20,-24")


def livery(arms: Arms) -> tuple[Colour, Colour]:
    field, contrast = arms.livery
    return heraldry.PIGMENTS[field], heraldry.PIGMENTS[contrast]


def mail(pen: Pen, shape: Shape, iron: Colour = MAIL) -> None:
    left, top, right, bottom = map(int, shape.bounds)
    with pen.inside(shape, iron, 1.6, 4):
        for y in range(top, bottom + 4, 5):
            links = (complex(x, y + 0.9 * (x % 4)) for x in range(left // 2 * 2, right + 3, 2))
            pen.line(polygon(links, closed=False), 0.7, opacity=0.5)


def thigh(pen: Pen, steel: Colour) -> None:
    mail(pen, HAUNCH)
    pen.part(outline("8,-16! 26,-14.6 47,-10! 47,2! 26,3 8,2!"), steel, 1.1, 3)


def shin(pen: Pen, steel: Colour) -> None:
    greave = outline("0,-8! 20,-7 42,-5 51,-6.5! 51,6! 40,5.4 20,11.4 8,10.5 0,8!")
    with pen.inside(greave, steel, 1.5, 4):
        pen.quill(stroke("10,-4 26,-3.4 44,-2"), 2.4, ARGENT)
        pen.line(segment(46 - 8j, 46 + 8j), 2, GOLD)
    with pen.at(angle=-25):
        pen.part(outline("0,0! -6,7 0,12! 6,7"), steel, 1)
        pen.part(outline("-10,0 -7,-9 0,-13 7,-9 10,0 0,5"), steel, 1.3, 3)
        pen.flat(disc(2j, 2.2), GOLD, 0.7)


def foot(pen: Pen, steel: Colour, in_stirrup: bool) -> None:
    pen.line(segment(-6 + 3j, -17 + 2j), 2.4)
    pen.part(star(-19 + 2j, 6, 2.4, 6), GOLD, 0.8)
    with pen.inside(outline("-7,-5! 6,-5! 13,2 24,6 35,11! 14,11 -8,11! -9,3"), steel, 1.4, 3):
        pen.line([stroke("0,-3 -1,5 -4,12").moved(x) for x in (9, 15, 21)], 0.8)
    if in_stirrup:
        stirrup(pen)


def stirrup(pen: Pen, metal: Colour = GOLD) -> None:
    """Round a foot."""
    pen.part(ribbon(stroke("8,-3 12,5 12,13! 3,13").traced(3), (1.5, 1.8)), metal, 0.9)


def upper_arm(pen: Pen, steel: Colour) -> None:
    mail(pen, SLEEVE)
    pen.part(outline("2,-11! 12,-10.6! 14,0 12,10.6! 2,11!"), steel, 1.1, 2)
    with pen.inside(outline("-12,0 -7,-10 6,-13! 9,0 6,13! -7,10"), steel, 1.4, 4):
        pen.line(stroke("5,-13 8,0 5,13"), 3, GOLD)


def forearm(pen: Pen, steel: Colour) -> None:
    pen.part(outline("0,-7! 10,-8 27,-5! 27,5! 10,8 0,7!"), steel, 1.4, 3)
    pen.part(disc(0, 7.4), steel, 1.3, 3)
    pen.flat(disc(0, 2.2), GOLD, 0.7)
    cuff = outline("17,-10! 26,-6.4 32,-5.6! 32,5.6! 26,6.4 17,10! 19,0")
    with pen.inside(cuff, steel, 1.3, 3):
        pen.line(stroke("18,-10 20,0 18,10"), 3, GOLD)


def fist(pen: Pen, steel: Colour) -> None:
    """Round a shaft that lies along x."""
    pen.part(outline("-9,-5 -2,-8 8,-6 10,3 6,9 -7,9"), steel, 1.3, 3)
    for x in (-6, -1.8, 2.4, 6.6):
        pen.flat(outline("-2.1,0 0,-2 2.1,0 2.1,7 0,9.4 -2.1,7").moved(x), tint(steel, 0.3), 0.9)
        pen.fill(disc(x - 0.4j, 1.3), shade(GOLD))
    pen.part(outline("-3,-7 5,-10 13,-6 12,-3 4,-4"), steel, 1)


def open_hand(pen: Pen, steel: Colour) -> None:
    finger = ribbon((4, 12, 19 + 1j), (2.5, 2.3, 1.7))
    spread = ((-68, 0.8), (-24, 1), (-3, 1.1), (18, 1.03), (40, 0.88))
    pen.part([*(finger.moved(0, angle, size) for angle, size in spread), disc(2, 7.4)], steel, 1.1)
    pen.line(stroke("6,-5 9,0 6,6"), 1.6, GOLD)


def torso(pen: Pen, arms: Arms) -> None:
    with surcoat(pen, arms, TORSO, 4 - 33j, 0.4):
        pen.fill(outline("-30,-70! -9,-66 -14,-40 -11,-14 -8,6! -30,6!"), PLUM, 0.26)
        for fold in ("-11,-4 -13,-18 -17,-32", "-3,-4 -3,-9 -5,-14", "12,-5 16,-12 22,-19"):
            pen.quill(stroke(fold), 1.4, opacity=0.7)
        pen.quill(stroke("19,-55 27,-41 22,-24"), 2.6, ARGENT, 0.4)
    pen.part(BELT, GOLD, 1.1)
    pen.fill([disc(stud, 1.4) for stud in stroke("-14,-.6 -7,.8 0,1.4 7,1.2 14,0").points], INK)
    mail(pen, COLLAR)


def hem_of(front: float, back: float, phase: float) -> list[complex]:
    """A skirt's hem runs from `front` to `back`, in degrees forward of straight down."""
    return [
        -2j
        + 1j
        * turn(-front + (front - back) * i / 8)
        * (along((42, 46, 48, 56), i / 8) + 2.6 * math.sin(i * 1.5 - math.tau * phase))
        for i in range(9)
    ]


def skirt(pen: Pen, arms: Arms, front: float, back: float, phase: float) -> None:
    hem = hem_of(front, back, phase)
    flanks = (hem[-1] * 0.5 - 12 - 3j, -19 - 2j, 19 - 2j, hem[0] * 0.5 + 11 - 4j)
    shape = Shape([*hem, *flanks], frozenset((0, 8, 10, 11)))
    field, contrast = livery(arms)
    with surcoat(pen, replace(arms, charge=Charge.NONE), shape, 20j, 0.5):
        for i in (2, 4, 6, 7):
            crease = (complex(14 - i * 3.6, -8), hem[i] * 0.5 + 3 - 3j, hem[i])
            pen.fill(ribbon(crease, (0, 1.5, 3.6)), "#2a1030", 0.25)
            pen.quill(curve(beside(crease, (0, 1.5, 3.6))), 1.3, opacity=0.7)
        pen.line(curve([hem[-1], *flanks[:2]]), 9, PLUM, 0.22)
        pen.line(curve(hem), 9.5)
        pen.line(curve(hem), 7.5, GOLD if field == ARGENT else contrast)


@contextmanager
def surcoat(pen: Pen, arms: Arms, shape: Shape, centre: complex, size: float) -> Iterator[None]:
    with pen.inside(shape, livery(arms)[0], 1.7):
        with pen.at(centre, scale=size, stretch=-1):
            heraldry.cloth(pen, arms)
        yield


def helm(pen: Pen, arms: Arms) -> None:
    with pen.inside(_HELM, STEEL, 1.8):
        pen.fill(outline("-24,-50! -9,-50! -11,-24 -8,10! -24,10!"), shade(STEEL, 0.3))
        pen.quill(stroke("3,-45 5,-38 5.6,-31"), 3.4, ARGENT)
        pen.quill(stroke("3,-19 3.4,-10 2,0"), 3, ARGENT)
        pen.flat(outline("-8,-31! 10,-30 27,-31! 27,-20! 10,-19 -8,-21! -13,-26!"), GOLD, 0.9)
        pen.flat(outline("13,-48! 17,-48! 21.6,-25! 19,10! 14,10! 16,-25!"), GOLD, 0.9)
        pen.fill([outline("-6,-27.4! 14,-27! 14,-22.6! -6,-24.4!"), box(21, -27.4, 6, 4)], INK)
        holes = stroke("7,-14 11,-13 7,-9 11,-8 7,-4 11,-3 -15,-26 -15,-4").points
        pen.fill([disc(hole, 1.05) for hole in holes], INK)
    torse(pen, arms)


def torse(pen: Pen, arms: Arms) -> None:
    """The twisted wreath that a crest stands in."""
    for twist in range(6):
        with pen.at(complex(-14 + twist * 6, -46 - 1.6 * math.sin(twist * 0.63)), -35):
            pen.part(disc(0, 5, 3.2), livery(arms)[twist % 2], 1)


def mantling(pen: Pen, arms: Arms, phase: float) -> None:
    """The helm's cloth, streaming along -x."""
    field, lining = livery(arms)
    dag = outline("7,0! 2,11 -12,16! -7,8 -8,0!")
    for angle, length, colour, lag in ((160, 50, lining, 0.2), (180, 66, field, 0)):
        spine = streamer(0, angle, length, phase + lag, 9)
        cloth = [ribbon(spine, (6, 10, 10, 7, 0)), *(dag.moved(point) for point in spine[2:5])]
        pen.part(cloth, colour, 1.4, 4)


def worn_shield(pen: Pen, arms: Arms, breadth: float) -> None:
    """`breadth` shrinks as the shield turns edge on."""
    # The pale rim parts the shield from a surcoat of the same colour.
    with pen.at(scale=0.56, stretch=-breadth):
        pen.part(heraldry.SHIELD.moved(scale=1.15), tint(GOLD, 0.25), 2.8)
        heraldry.shield(pen, arms)
