"""The barrow wight: a king's bones in his grave goods, on the horse that was buried with him."""

import math
from itertools import pairwise

from game.art.drawing.palette import INK, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    bearing,
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    spaced,
    stroke,
)
from game.art.outfits import remains, visages
from game.art.outfits.aura import Motes
from game.art.outfits.remains import (
    BONE,
    BRONZE,
    HOLLOW,
    OLD_GOLD,
    PALL,
    SHROUD,
    WITCH_FIRE,
    flame,
    long_bone,
    spark,
    spiral,
)
from game.art.outfits.shafts import Finish
from game.art.outfits.steeds import BARREL, Breed
from game.art.outfits.suit import Suit
from game.art.riders import armour
from game.art.riders.caparison import Breeze
from game.art.riders.gait import HIND, Limb
from game.art.riders.horseflesh import HOOF, NECK, Colouring
from game.art.things.jewels import beads, cord
from game.campaign.arms import Arms, Crest

COAT = Colouring(BONE, WITCH_FIRE[1], BONE)

_VERTEBRA = outline("-7,-7! -2,-8! -5,-19! 5,-8! 7,-6! 5,0 7,8! -7,8! -5,0")
_SKULL = outline(
    "-6,4 4,-5 22,-9 40,-4 62,0 84,3! 94,13! 84,12! 86,19! 62,19 46,21! 30,24 10,24 -3,18"
)
_JAW = outline("4,16! 22,20 36,28! 60,27 84,27! 82,33 60,35 38,42 18,42 7,32")


def _head(pen: Pen, arms: Arms) -> None:
    with pen.at(3 - 24j, scale=0.5):
        visages.dead_king(pen, visages.GLARE, 2.2)


def _burning(pen: Pen, crest: Crest, arms: Arms) -> None:
    flame(pen, 3 - 2j, -100, 54, 15, 0.1)


def _blown_fire(pen: Pen, arms: Arms, phase: float) -> None:
    flame(pen, -2j, 186, 74, 14, phase)


def _ribs(pen: Pen, arms: Arms) -> None:
    with pen.inside(armour.TORSO, HOLLOW, 1.6):
        flame(pen, 8 - 16j, -88, 52, 15, 0.3)
        for y in (-52, -43, -34, -25):
            cord(pen, f"-16,{y - 4} -2,{y + 3} 16,{y + 4} 28,{y - 1}", 3.6, BONE)
        pen.part([box(-7, y, 9, 4) for y in (-18, -12)], BONE, 0.8)
    cloak = outline(
        "-8,-70! -24,-58 -31,-30 -33,0! -25,-10! -21,2! -16,-20! -12,-14! -8,-44 4,-62!"
    )
    pen.part(cloak, SHROUD, 1.4, 3)
    pen.part(armour.BELT, OLD_GOLD, 1.1)
    pen.part(box(3, -76, 9, 14), BONE, 1)
    beads(pen, "-8,-66 6,-60 24,-63", 3, OLD_GOLD, 1.7)


def _rags(pen: Pen, top: list[Point], hem: list[Point], colour: Colour = SHROUD) -> Shape:
    """`hem` and `top` run round the cloth together."""
    middle = sum(top) / len(top)
    torn = []
    for index, (point, following) in enumerate(pairwise(hem)):
        notch = (point + following) / 2
        torn += [point + 5j * (index % 2), notch + (middle - notch) * (0.2 + 0.13 * (index % 3))]
    cloth = Shape([*torn, hem[-1], *top], range(len(torn) + 2))
    pen.part(cloth, colour, 1.4)
    for point in hem[1:-1:2]:
        pen.quill(segment(point + (middle - point) * 0.7, point), 3, tint(colour, 0.25))
    return cloth


def _shroud(pen: Pen, arms: Arms, front: float, back: float, phase: float) -> None:
    _rags(pen, [-19 - 2j, 19 - 2j], [point * 1.14 for point in armour.hem_of(front, back, phase)])


def _targe(pen: Pen, arms: Arms, breadth: float) -> None:
    bitten = outline(
        "0,-33 14,-30! 12,-19! 21,-21! 20,-12! 30,-10! 27,16 0,33 -25,20 -30,-2 -22,-24"
    )
    with pen.at(stretch=breadth):
        with pen.inside(bitten, BRONZE, 1.6, 5):
            pen.line(disc(0, 28, 31), 5, OLD_GOLD)
            for at in (-3 - 16j, -13 + 10j, 13 + 9j):
                spiral(pen, at, 9, 1.5, WITCH_FIRE[2])
        pen.part(disc(0, 6.4), OLD_GOLD, 1.1, 2)


def _femur(pen: Pen, steel: Colour) -> None:
    pen.part(long_bone(0, 51, 3.8), steel, 1.3, 2)


def _shin(pen: Pen, steel: Colour) -> None:
    pen.part(long_bone(2, 49, 3.2), steel, 1.3, 2)
    with pen.inside(outline("8,-8! 24,-7 40,-6! 35,0! 38,4! 24,6 10,8! 13,0!"), BRONZE, 1.1, 3):
        spiral(pen, 23, 5, 1.1, OLD_GOLD)
    pen.part(disc(-3j, 5), steel, 1.1)


def _toes(pen: Pen, steel: Colour, in_stirrup: bool) -> None:
    toes = [ribbon((2j, end * 0.55 - 1j, end), (3, 2.2, 1)) for end in (30 + 5j, 27 + 10j)]
    pen.part([*toes, disc(-3 + 5j, 5.4)], steel, 1.2)
    pen.line([segment(x + 1j, x - 2 + 9j) for x in (11, 19)], 0.8)
    if in_stirrup:
        armour.stirrup(pen, BRONZE)


def _humerus(pen: Pen, steel: Colour) -> None:
    pen.part(long_bone(0, 34, 3), steel, 1.2, 2)
    pen.part(box(18, -5, 4, 10), OLD_GOLD, 0.9)
    with pen.inside(outline("-11,0 -6,-10 8,-12! 6,-4! 12,1! 7,5! 8,12! -6,10"), BRONZE, 1.3, 3):
        spiral(pen, -1, 6, 1.1, OLD_GOLD)


def _forearm(pen: Pen, steel: Colour) -> None:
    pen.part([*long_bone(1 - 3j, 30 - 2j, 1.8), *long_bone(3j, 30 + 2.4j, 1.8)], steel, 1.1)
    pen.part(box(20, -6, 4, 12), OLD_GOLD, 0.9)


def _claw(pen: Pen, steel: Colour) -> None:
    pen.part(outline("-8,-4 0,-7 8,-4 6,1 -6,1"), steel, 1.1)
    for x in (-6, -1.6, 2.8, 7):
        pen.part(ribbon((x - 1j, x + 1 + 4j, x + 10j), (1.6, 1.6, 0.6)), steel, 0.8)


def _runed(pen: Pen, arms: Arms, shaft: Shape) -> None:
    runes = ("0,2 0,-2! 4,0! 0,1", "0,-2 3,2! 6,-2", "4,-2 0,0! 4,2", "0,2 2,-2! 4,2! 6,-2")
    left, _, right, _ = map(int, shaft.bounds)
    with pen.inside(shaft, HOLLOW, 1.3):
        cut = [stroke(runes[x % 4]).moved(x) for x in range(left + 6, right, 13)]
        pen.line(cut, 1.3, WITCH_FIRE[1])


def _horned_guard(pen: Pen, arms: Arms) -> None:
    flame(pen, 74 - 3j, 194, 44, 5.4, 0.4)
    pen.part(outline("8,-18! 21,-10 30,-4! 30,4! 21,10 8,18! 15,6 15,-6"), BRONZE, 1.2, 3)


def _leg(pen: Pen, coat: Colouring, limb: Limb, phase: float) -> None:
    joints = limb.bones(phase)
    girths = (6, 5, 3.6, 3.4) if limb is HIND else (5, 3.6, 3.4)
    flame(pen, joints[-1][0] + 4j, 214, 34, 8, 3 * phase)
    with pen.at(*joints[-1]):
        pen.part(HOOF, HOLLOW, 1.4)
    for (start, _), (end, _), girth in zip(joints, joints[1:], girths, strict=False):
        pen.part(long_bone(start, end, girth), BONE, 1.4)
        pen.quill(segment(start - girth / 2, end - girth / 2), 2, shade(BONE))
    if limb is not HIND:
        pen.part(long_bone(joints[0][0] - 30j, joints[0][0], 5), BONE, 1.4)


def _neck(pen: Pen, coat: Colouring) -> None:
    with pen.inside(NECK.warped(lambda p: p - 8j * (p.real > 45 and p.imag > -60)), HOLLOW, 1.4):
        pen.quill(stroke("20,4 48,-36 72,-62 100,-68"), 6, WITCH_FIRE[0])
        pen.quill(stroke("26,-4 48,-36 72,-62 96,-68"), 2.6, WITCH_FIRE[1])
    spine = list(spaced(stroke("-6,-14 18,-48 44,-72 74,-82 112,-80").traced(), 17))
    for at, following in pairwise(spine):
        pen.part(_VERTEBRA.moved(at, bearing(following - at), 1.15), BONE, 1.2, 3)


def _skull(pen: Pen, coat: Colouring, bridle: Colour) -> None:
    pen.fill(outline("30,16! 82,16! 80,30! 30,32!"), HOLLOW)
    pen.part(_JAW, shade(BONE, 0.1), 1.6, 4)
    pen.flat([box(x, y, 5, 6) for x in (48, 53, 58, 63, 75, 80) for y in (17, 24)], BONE, 0.9)
    with pen.inside(_SKULL, BONE, 1.7, 4):
        pen.fill(
            [outline("17,6 26,0 38,6! 33,14 23,15"), outline("66,5! 88,8! 82,12 72,10")], HOLLOW
        )
        pen.line([stroke("40,14 50,11 60,12"), stroke("46,-4 48,2! 53,3! 54,7")], 1)
    spark(pen, 27 + 8j, 3.6)
    horn = ribbon(stroke("10,0 -2,-12 -20,-14 -30,-4").traced(2), (6, 5, 3, 0.3))
    pen.part([horn.moved(8 - 3j, 24), horn], BRONZE, 1.3, 2)
    cord(pen, "8,-3 9,12 14,24", 3.4, OLD_GOLD)
    pen.line(disc(65 + 38j, 5), 2.2, OLD_GOLD)


def _fire_mane(pen: Pen, coat: Colouring) -> None:
    flame(pen, -3j, 226, 48, 9, 0.2)


def _tail(pen: Pen, coat: Colouring, phase: float) -> None:
    flame(pen, -14 - 6j, 190, 124, 17, phase)
    _tail_bones(pen, "0,0 -20,-9 -46,-12")


def _hanging_tail(pen: Pen, coat: Colouring) -> None:
    flame(pen, -24 + 2j, 116, 110, 18, 0.2)
    _tail_bones(pen, "0,0 -20,-2 -34,22")


def _tail_bones(pen: Pen, path: str) -> None:
    for index, at in enumerate(spaced(stroke(path).traced(), 9)):
        pen.part(disc(at, 5.4 - 0.6 * index), BONE, 1.1)


def _carcass(pen: Pen, arms: Arms, coat: Colouring, breeze: Breeze) -> None:
    with pen.inside(BARREL, HOLLOW, 1.7):
        flame(pen, 96 - 150j, 184, 150, 30, 2 * breeze.phase)
        for x in range(-26, 100, 17):
            cord(pen, f"{x + 6},-204 {x - 4},-168 {x - 2},-136 {x + 10},-106", 6.4, BONE)
    blade = outline("66,-204! 92,-196! 112,-160 120,-144 108,-134 98,-152")
    pen.part([blade, *long_bone(110 - 142j, 78 - 120j, 5)], BONE, 1.5, 4)
    hem = [-30 - 128j, -54 - 112j, -80 - 108j, -106 - 110j, -132 - 104j, -158 - 112j, -176 - 128j]
    back = [-134 - 160j, -108 - 197j, -74 - 210j, -24 - 200j]
    blown = [breeze.blow(point) for point in hem]
    with pen.clip(_rags(pen, [breeze.blow(point) for point in back], blown, PALL)):
        for at in (-60 - 176j, -86 - 186j, -88 - 160j):
            spiral(pen, breeze.blow(at), 14, 2.2, OLD_GOLD)
    cord(pen, "54,-218 86,-196 122,-182", 7, OLD_GOLD)
    for index, at in enumerate((72 - 203j, 94 - 191j, 116 - 183j)):
        swing = breeze.wind * (20 + 12 * math.sin(2 * math.tau * breeze.phase + index))
        with pen.at(at, swing):
            pen.part(polygon((0, 6 + 11j, 20j, -6 + 11j)), BRONZE, 1.1)


def saddle(pen: Pen, arms: Arms) -> None:
    seat = outline(
        "-54,-244! -40,-232 -30,-214 -12,-206 20,-206 32,-218 44,-234! 40,-206 26,-188 "
        "-22,-186 -42,-206"
    )
    with pen.inside(seat, BRONZE, 1.5, 4):
        pen.line(curve(seat.points[7:]), 4, OLD_GOLD)
        pen.line(stroke("-46,-232 -38,-212"), 1, INK)


SUIT = Suit(
    steel=BONE,
    helm=_head,
    crest=_burning,
    mantling=_blown_fire,
    torso=_ribs,
    skirt=_shroud,
    worn_shield=_targe,
    thigh=_femur,
    shin=_shin,
    foot=_toes,
    upper_arm=_humerus,
    forearm=_forearm,
    fist=_claw,
)
LANCE = Finish(_runed, _horned_guard, WITCH_FIRE[1])
HORSE = Breed(_leg, _neck, _skull, _fire_mane, _tail, _hanging_tail, _carcass)
AURA = (
    Motes(remains.mist, (140 - 10j, 70 - 4j, -12j, -60 - 2j, -110 - 14j), -30 - 8j),
    Motes(remains.corpse_candle, (-80 - 240j, 90 - 310j, -140 - 90j, 160 - 100j), -6 - 60j),
)
