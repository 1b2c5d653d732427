"""The harness that a fortune buys, and the white harness that only the Pure may wear."""

import math
from functools import partial

from game.art.drawing.palette import (
    AZURE,
    GLOW,
    GOLD,
    GOLD_SHADE,
    GULES,
    INK,
    SABLE,
    Colour,
    mix,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, disc, outline, segment, star, stroke
from game.art.outfits.suit import Suit
from game.art.riders import armour
from game.art.riders.armour import BELT, COLLAR, HAUNCH, SLEEVE, TORSO, livery
from game.art.things.jewels import beads, gem, glint
from game.campaign.arms import Arms

WHITE = "#ffffff"
SKY = "#b9d6f2"  # white steel's shadow, where plum would dirty it

_PINION = outline("0,-3! -12,-5 -27,-3! -14,3 0,3!")


def polished(pen: Pen, shape: Shape, steel: Colour, ink: float = 1.4) -> None:
    left, top, right, bottom = shape.bounds
    yellow = steel in (GOLD, GOLD_SHADE)
    dark = GOLD_SHADE if yellow else mix(steel, SKY, 0.85)
    bands = (steel, tint(steel, 0.75), steel, dark) if yellow else (dark, steel, steel, dark, dark)
    pen.part(shape, steel, ink)
    pen.gradient(shape, complex(right, top), complex(left, bottom), bands)


def glory(pen: Pen, radius: float, phase: float) -> None:
    """Long rays and short, which trade places as `phase` runs to 1."""
    for share in (0.92, 0.8, 0.68):
        pen.fill(disc(0, radius * share), GLOW, 0.3)
    for angle, lag in ((0, 0), (15, math.pi)):
        reach = radius * (0.9 + 0.1 * math.cos(math.tau * phase + lag))
        pen.flat(star(0, reach, radius * 0.46, 12, angle), "#fffbe0", radius / 70, GOLD)
    pen.line(disc(0, radius * 0.66), radius / 18, GOLD)


def _halo(pen: Pen, arms: Arms, phase: float) -> None:
    glory(pen, 48, phase)


def _frog_mouth(pen: Pen, arms: Arms) -> None:
    polished(pen, outline("-20,-28! -15,-44 2,-48 20,-42 31,-31!"), GOLD, 1.7)
    pen.flat(outline("-6,-30! 30,-33! 35,-26! 10,-23"), INK)
    prow = outline("-20,-31! 4,-27 38,-28! 24,-14 19,-3 24,9! 2,6 -22,4! -17,-10")
    polished(pen, prow, GOLD, 1.7)
    with pen.clip(prow):
        pen.line(stroke("-20,-27 4,-23 36,-25"), 4.4, SABLE)
        pen.line(
            [stroke(f"{x * 1.5},-19 {x},-8 {x * 1.2},6") for x in (-7, 0, 7, 14)], 0.9, INK, 0.6
        )
        pen.line(stroke("-22,2 2,4 24,7"), 4.4, SABLE)
    pen.fill(
        [disc(stud, 1.2) for stud in stroke("-14,-26 -5,-24 4,-23 13,-23 22,-24").points], GOLD
    )
    armour.torse(pen, arms)


def _winged_armet(pen: Pen, arms: Arms) -> None:
    polished(
        pen,
        outline("-21,-26 -15,-43 2,-48 18,-41 23,-26 21,-8 15,-1! 21,7! -19,4! -14,-5!"),
        WHITE,
        1.6,
    )
    visor = outline("-4,-28! 10,-36 22,-37! 25,-26 35,-16! 22,-6 10,-8 0,-17")
    polished(pen, visor, WHITE, 1.1)
    pen.fill(outline("6,-28! 25,-29! 27,-24.6! 8,-25!"), AZURE)
    pen.line([stroke("2,-20 16,-16 33,-16"), stroke("-14,-3 0,0 16,0")], 2, GOLD)
    for angle, size in ((4, 0.8), (26, 1), (48, 1.14)):
        pen.part(_PINION.moved(-4 - 25j, angle, size), WHITE, 0.9)
    pen.flat(disc(-3 - 25j, 4), GOLD, 0.8)
    armour.torse(pen, arms)


def _cuirass(pen: Pen, arms: Arms, steel: Colour, trim: Colour) -> None:
    polished(pen, TORSO, steel, 1.7)
    with pen.clip(TORSO):
        flutes = [stroke(f"{x / 2},-6 {x},-28 {x * 1.1},-52") for x in (-14, -4, 6, 16)]
        pen.line(flutes, 1, mix(steel, trim, 0.6))
        pen.line(stroke("-22,-12 -2,-18 12,-32! 20,-20 28,-16"), 3, trim)
    pen.part(BELT, livery(arms)[0], 1.1)
    beads(pen, "-15,-1 0,1.4 16,-.4", 1.8, GOLD, 4)
    polished(pen, COLLAR, steel)


def _faulds(
    pen: Pen, arms: Arms, front: float, back: float, phase: float, steel: Colour, trim: Colour
) -> None:
    armour.skirt(pen, arms, front, back, phase)
    hem = armour.hem_of(front, back, 0)
    for depth in (0.7, 0.52):
        edge = [point * depth for point in hem]
        polished(pen, Shape([*edge, -20 - 2j, 20 - 2j], frozenset((0, 8, 9, 10))), steel, 1.1)
        pen.line(Shape([point * 0.93 for point in edge], closed=False), 1.8, trim)


def _cuisse(pen: Pen, steel: Colour, trim: Colour) -> None:
    polished(pen, HAUNCH, steel, 1.5)
    pen.line([stroke("36,-11 39,0 36,11"), stroke("4,-5 20,-5 37,-4")], 1.6, trim)


def _greave(pen: Pen, steel: Colour, trim: Colour, stone: Colour) -> None:
    polished(pen, outline("0,-8! 20,-7 42,-5 51,-6.5! 51,6! 40,5.4 20,11.4 8,10.5 0,8!"), steel)
    pen.line([segment(47 - 5j, 47 + 5j), stroke("12,2 26,1.4 46,0")], 1.6, trim)
    _cop(pen, -2j, 10, steel, stone)


def _pauldron(pen: Pen, steel: Colour, trim: Colour, stone: Colour) -> None:
    polished(pen, SLEEVE.moved(1, scale=0.94), steel)
    polished(pen, outline("2,-12! 16,-11! 19,0 16,11! 2,12!"), steel, 1.1)
    polished(pen, outline("-13,0 -8,-12 7,-15! 11,0 7,15! -8,12"), steel)
    pen.line(stroke("5,-13 9,0 5,13"), 2.4, trim)
    gem(pen, -2, 3.4, stone)


def _vambrace(pen: Pen, steel: Colour, trim: Colour, stone: Colour) -> None:
    polished(pen, outline("0,-7! 10,-8 27,-5! 27,5! 10,8 0,7!"), steel)
    polished(pen, outline("16,-10! 26,-6.4 32,-5.6! 32,5.6! 26,6.4 16,10! 19,0"), steel, 1.2)
    pen.line(stroke("18.4,-8 21,0 18.4,8"), 2, trim)
    _cop(pen, 0, 8, steel, stone)


def _cop(pen: Pen, at: Point, radius: float, steel: Colour, stone: Colour) -> None:
    polished(pen, star(at, radius * 1.2, radius * 0.86, 8), steel, 1.1)
    gem(pen, at, radius * 0.36, stone)


def _shining_shield(pen: Pen, arms: Arms, breadth: float) -> None:
    armour.worn_shield(pen, arms, breadth)
    glint(pen, 19 * breadth - 22j, 10)


def _whole_plate(steel: Colour, trim: Colour, stone: Colour) -> Suit:
    return Suit(
        steel=steel,
        torso=partial(_cuirass, steel=steel, trim=trim),
        skirt=partial(_faulds, steel=steel, trim=trim),
        thigh=partial(_cuisse, trim=trim),
        shin=partial(_greave, trim=trim, stone=stone),
        upper_arm=partial(_pauldron, trim=trim, stone=stone),
        forearm=partial(_vambrace, trim=trim, stone=stone),
    )


GILDED = _whole_plate(GOLD, SABLE, GULES)._replace(helm=_frog_mouth)
WHITE_HARNESS = _whole_plate(WHITE, GOLD, AZURE)._replace(
    helm=_winged_armet,
    mantling=_halo,
    ripple=(0, 0, 0.25, 0.25, 0.5, 0.5, 0.25, 0.25),
    worn_shield=_shining_shield,
)
