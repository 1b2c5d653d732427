"""The quintain: a knight of straw and staves, who turns on a post above a barrel horse.

He faces -x. What turns is drawn about his hip, and `spin` is in degrees, toward the eye first.
"""

import math

from game.arena.hands import Guard
from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GOLD_SHADE,
    GULES,
    INK,
    LEATHER,
    MAIL,
    PLUM,
    ROSE,
    SABLE,
    STEEL,
    VERT,
    WOOD,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    star,
    stroke,
    symmetric,
    turn,
)
from game.art.things.jewels import burnish
from game.campaign.arms import Arms, Charge, Tincture

ARMS = Arms(Tincture.AZURE, charge=Charge.SUN, charge_tincture=Tincture.OR)
SHOULDERS = -88j
SHIELDS = {Guard.LOW: -48 - 50j, Guard.HIGH: -64 - 128j}
ARM = 196  # from his spine to where the sandbag hangs
ROPE = 100
POLE = 262  # from his fist to the middle of the pad
OAK, STRAW, SACKING, IRON = "#c08648", "#f0cb62", "#dcbf88", "#5f5c6b"

_TILT = 0.1  # what is nearer is drawn so much lower, for its depth
_TORSO = symmetric("0,-98! 24,-98 41,-88 44,-60 39,-28 33,-4! 0,0")
_PAIL = outline("-25,-152! 0,-155 25,-152! 31,-99! 0,-95 -31,-99!")
_BARREL = outline(
    "-96,26! -50,13 0,10 50,13 96,26! 101,62 96,98! 50,111 0,114 -50,111 -96,98! -101,62"
)
_HEAD = outline(
    "-74,74! -112,58 -134,40! -150,62 -176,84 -196,80 -198,62 -176,24 -158,0! -152,-20! -140,-6! "
    "-112,0 -80,26!"
)


def orbit(reach: float, spin: float) -> Point:
    """Where something so far behind his spine has been carried to."""
    return reach * complex(math.cos(math.radians(spin)), _TILT * math.sin(math.radians(spin)))


def trestle(pen: Pen) -> None:
    """The barrel horse, about the hip. Its feet are 216 below."""
    pen.fill(disc(-8 + 216j, 150, 10), "#7a4a30", 0.24)
    for hip, foot, tone in ((-44, -58, 0.3), (78, 104, 0.3), (-70, -104, 0), (52, 66, 0)):
        timber(pen, hip + 90j, foot + (206j if tone else 216j), 9, shade(WOOD, tone))
    timber(pen, -94 + 166j, 66 + 166j, 5.5, OAK)
    pen.flat([disc(x + 166j, 2.2) for x in (-88, 59)], IRON, 0.6)
    straw(pen, 94 + 44j, 38, 74, 11)
    for x, y in ((-146, -4), (-130, -2), (-114, 3), (-99, 13)):
        straw(pen, complex(x, y + 4), -62, 26, 5)
    with pen.inside(_HEAD, OAK, 1.6, 6):
        pen.line([stroke("-84,44 -110,24 -136,14"), stroke("-90,62 -114,42")], 1, WOOD)
        pen.line([segment(-192 + 42j, -152 + 76j), segment(-168 + 62j, -130)], 4.5, GULES)
    pen.flat(disc(-158 + 24j, 6.5), ARGENT, 1.2)
    pen.fill([disc(-160 + 25j, 3.2), disc(-189 + 64j, 2.4)], INK)
    pen.line(stroke("-194,76 -184,74 -178,66"), 1.4)
    with pen.inside(_BARREL, OAK, 1.7, 9):
        staves = (curve((complex(-104, 62 + y * 0.7), (62 + y) * 1j, complex(104, 62 + y * 0.7)))
                  for y in (-36, -18, 0, 18, 36))  # fmt: skip
        pen.line([*staves], 1.1, shade(WOOD))
        for x in (-78, 78):
            hoop = curve((x + 6j, 1.07 * x + 62j, x + 118j))
            pen.line(hoop, 11)
            pen.line(hoop, 8.4, MAIL)
            pen.fill([disc(complex(1.05 * x, y), 1.5) for y in (40, 62, 84)], INK)
    cloth = outline("-52,11! 0,7 52,11! 54,70! 36,86! 18,70! 0,86! -18,70! -36,86! -54,70!")
    with pen.inside(cloth, ARGENT, 1.4, 5):
        pen.line(cloth, 9, AZURE)
        pen.flat([star(x + 48j, 9, 3.8) for x in (-27, 0, 27)], GOLD, 0.7)
    burnish(pen, box(-26, 4, 52, 11), MAIL)
    timber(pen, 6j, -10j, 8, WOOD)


def dummy(pen: Pen, dazed: bool, phase: float) -> None:
    """His body and his pail of a helm, `phase` of the way round."""
    spin = 360 * phase
    for x in (-26, -9, 9, 26):
        straw(pen, x - 8j, 90 - x * 1.5, 22, 5)
    with pen.inside(_TORSO, SACKING, 1.7, 7):
        pen.line(
            [segment(complex(-46, y), complex(46, y)) for y in range(-92, 0, 7)], 0.5, WOOD, 0.4
        )
        if side := _side(spin + 14, 40):
            with pen.at(side[0] - 56j, stretch=side[1]):
                for radius, colour in ((30, ARGENT), (23, GULES), (15, ARGENT), (8, GOLD)):
                    pen.flat(disc(0, radius), colour, 0.9)
        if side := _side(spin + 194, 40):
            with pen.at(side[0] - 54j, 8, stretch=side[1]):
                pen.flat(box(-15, -16, 30, 32), VERT, 0.9)
                pen.line(
                    [segment(x + y, 1.5 * x + y) for x in (-12, 12) for y in (-9j, 0, 9j)], 1.1
                )
    pen.line(stroke("-35,-13 0,-9 35,-13"), 7.4)
    pen.line(stroke("-35,-13 0,-9 35,-13"), 5, LEATHER)
    for way in (-1, 1):
        straw(pen, way * 20 - 98j, 90 - way * 88, 24, 5)
    _plume(pen, spin)
    with pen.inside(_PAIL, STEEL, 1.7, 6):
        pen.line([stroke("-34,-105 0,-101 34,-105"), stroke("-30,-146 0,-143 30,-146")], 4, MAIL)
        if side := _side(spin + 22, 27):
            with pen.at(side[0] - 120j, stretch=side[1]):
                _face(pen, dazed)


def _side(longitude: float, radius: float) -> tuple[float, float] | None:
    """The x and the breadth of something painted on him, which faces the eye at 0."""
    angle = math.radians(longitude)
    return (-radius * math.sin(angle), math.cos(angle)) if math.cos(angle) > 0.1 else None


def _face(pen: Pen, dazed: bool) -> None:
    pen.fill([disc(x + 5j, 5) for x in (-15, 15)], ROSE)
    for way in (-1, 1):
        eye = way * 9 - 6j
        if dazed:
            pen.line([segment(eye - arm, eye + arm) for arm in (4 + 4j, 4 - 4j)], 2.2)
        else:
            pen.flat(disc(eye, 5.6), ARGENT, 1.1)
            pen.fill(disc(eye - 2, 2.6), INK)
            pen.quill(segment(way * 2 - 10j, way * 17 - 16j), 4)
    whisker = outline("0,3! 8,4 15,8 21,2! 19,11 9,12 0,8!")
    pen.fill([whisker, whisker.flipped()], SABLE)
    pen.flat(disc(2j, 3.6), GULES, 0.8)
    if dazed:
        pen.flat(disc(15j, 4, 3.4), GULES, 0.9)


def _plume(pen: Pen, spin: float) -> None:
    """A goose's feather and a cock's, stuck in a cork."""
    lean = math.cos(math.radians(spin))
    for angle, length, colour in ((44, 44, GULES), (12, 54, ARGENT), (-16, 38, GULES)):
        with pen.at(-156j, angle * lean):
            pen.part(symmetric("0,0! 7,-18 7,-36 0,-50!").moved(scale=length / 50), colour, 1)
            pen.line(segment(0, -0.8j * length), 0.9)
    pen.part(box(-7, -163, 14, 10), OAK, 1.1)


def arm(pen: Pen, phase: float) -> None:
    """The beam through his shoulders, about their middle."""
    end = orbit(ARM + 10, 360 * phase)
    timber(pen, orbit(34, 360 * phase), end, 7.5, WOOD)
    pen.part(disc(end, 4 + 5 * abs(math.sin(math.tau * phase)), 8.5), OAK, 1.2)
    pen.part(box(orbit(ARM, 360 * phase).real - 3.5, end.imag - 9, 7, 18), IRON, 1)


def shield(pen: Pen, phase: float) -> None:
    """Painted on its face, and bare planks behind."""
    breadth = math.cos(math.tau * phase)
    with pen.at(scale=0.72, stretch=max(0.14, abs(breadth))):
        if breadth > 0:
            heraldry.shield(pen, ARMS)
            pen.line(
                [stroke("-38,-30! -26,-22! -30,-14!"), stroke("20,26! 30,16!")], 2, ARGENT, 0.7
            )
            return
        with pen.inside(heraldry.SHIELD, OAK, 2, 6):
            pen.line([segment(x - 60j, x + 60j) for x in (-25, 0, 25)], 1.4, shade(WOOD))
            pen.flat([box(-52, y, 104, 11) for y in (-32, 8)], LEATHER)


def sandbag(pen: Pen) -> None:
    """It hangs along +y from its neck."""
    sack = outline("-7,8! -20,22 -30,50 -25,76 0,85 26,76 30,50 19,22 7,8!")
    pen.part(outline("-6,10! -15,-5! -6,-2 0,-8! 6,-2 15,-5! 6,10!"), SACKING, 1.3)
    with pen.inside(sack, SACKING, 1.7, 7):
        pen.line([stroke("-3,12 -9,24 -12,36"), stroke("4,12 8,22 9,30")], 1.1, WOOD)
        pen.line([stroke(f"-34,{y} 0,{y + 6} 34,{y}") for y in (62, 70)], 3.2, GULES)
        with pen.at(9 + 46j, 12):
            pen.flat(box(-8, -8, 16, 16), GOLD_SHADE, 0.8)
            pen.line([segment(x + y, 1.7 * x + y) for x in (-6, 6) for y in (-4j, 4j)], 1)
    pen.part(box(-9, 5, 18, 6), LEATHER, 1)


def pole(pen: Pen) -> None:
    """Along +x from his fist, with a bolster lashed to its end."""
    shaft = polygon((-60 - 4j, POLE - 3.4j, POLE + 3.4j, -60 + 4j))
    with pen.inside(shaft, OAK, 1.3):
        bands = (outline("0,-5! 13,-5! 5,5! -8,5!").moved(x) for x in range(40, POLE - 30, 34))
        pen.fill([*bands], AZURE)
    pad = outline("-26,-6! -16,-18 6,-21 20,-10 22,0 20,10 6,21 -16,18 -26,6!").moved(POLE)
    pen.part(outline("-24,-5! -40,-12! -36,0! -40,12! -24,5!").moved(POLE), GULES, 1.2)
    with pen.inside(pad, GULES, 1.5, 4):
        pen.line([curve(POLE + p for p in (-26, y - 2, 22)) for y in (-11j, 11j)], 1, PLUM, 0.6)
    pen.part(box(POLE - 29, -7, 6, 14), STRAW, 1)
    pen.part(outline("-13,-9 0,-12 13,-8 14,8 0,12 -13,9"), LEATHER, 1.3, 3)


def chalk(pen: Pen) -> None:
    """Where a point landed."""
    cross = [segment(-arm, arm) for arm in (9 + 9j, 9 - 9j)]
    pen.line(cross, 8)
    pen.line(cross, 4.6, ARGENT)


def timber(pen: Pen, start: Point, end: Point, half: float, colour: str) -> None:
    """A squared beam, with its grain."""
    if abs(end - start) < 2:
        return
    plank = polygon(ribbon((start, end), (half, half)).points)
    with pen.inside(plank, colour, 1.4, min(4, half / 2)):
        run, aside = end - start, 0.3j * half * (end - start) / abs(end - start)
        grain = [
            segment(start + a * run + k * aside, start + b * run + k * aside)
            for a, b, k in ((0.08, 0.4, 1), (0.34, 0.7, -1), (0.66, 0.92, 1))
        ]
        pen.line(grain, 0.9, shade(colour, 0.45))


def straw(pen: Pen, root: Point, angle: float, length: float, wisps: int) -> None:
    for wisp in range(wisps):
        way = turn(angle + 62 * (wisp * 0.618 % 1 - 0.5))
        reach = length * (0.7 + 0.3 * (wisp * 0.41 % 1))
        spine = (root, root + 0.55 * reach * way, root + reach * way + 0.12j * reach)
        pen.flat(ribbon(spine, (2, 2.8, 0.4)), STRAW, 0.9)
