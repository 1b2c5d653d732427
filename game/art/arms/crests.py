"""Crests for the helm: modelled in boiled leather and feathers, and painted in the livery."""

from collections.abc import Callable

from game.art.arms.heraldry import PIGMENTS
from game.art.drawing.palette import ARGENT, GOLD, GULES, INK, Colour, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Shape,
    bearing,
    beside,
    box,
    curve,
    disc,
    outline,
    ribbon,
    star,
    stroke,
    symmetric,
)
from game.campaign.arms import Arms, Crest

_LEAF = outline("0,0! 7,-3 14,0! 7,3")
_PINION = outline("0,-2! 13,-2.6 22,-3 28,-5! 23,1.4 12,3.6 0,2!")
_FEATHER = outline("0,0! 22,-4.6 38,-5.6 47,0! 38,5.6 22,4.6")


def crest(pen: Pen, crest: Crest, arms: Arms) -> None:
    """Stands on the origin and faces +x."""
    colour, metal = sorted(arms.livery, key=lambda tincture: tincture.is_metal)
    _PAINTERS[crest](pen, PIGMENTS[metal], PIGMENTS[colour])


def _limb(spine: str, *half_widths: float) -> Shape:
    return ribbon(stroke(spine).traced(2), half_widths)


def _horns(pen: Pen, metal: Colour, colour: Colour) -> None:
    spine = stroke("9,-1.6 17,-9 21,-22 17,-34 9,-42").traced(2)
    for side in (-1, 1):
        with pen.at(stretch=side):
            for i in range(2, 8):
                outward = bearing(spine[i + 1] - spine[i - 1]) + 80
                pen.part(_LEAF.moved(spine[i], outward, 1.12 - i * 0.04), colour, 0.8)
            with pen.inside(ribbon(spine, (5.4, 5.2, 3.4, 0.3)), metal, 1.1, 2.2):
                pen.line([stroke("10,-12 16,-8 21,-4"), stroke("12,-16 19,-13 25,-10")], 0.8)


def _fan(pen: Pen, metal: Colour, colour: Colour) -> None:
    for i in (-3, 3, -2, 2, -1, 1, 0):
        vane, eye = (colour, metal) if i % 2 else (metal, colour)
        with pen.at(1j, -90 + 15.5 * i, 1.03 - 0.035 * abs(i)):
            pen.part(_FEATHER, vane, 0.9)
            pen.fill(outline("0,0! 22,-4.6 38,-5.6 47,0!"), shade(vane), 0.45)
            pen.quill(stroke("4,0 20,0 33,0"), 1)
            pen.flat(disc(37, 3.6, 2.7), eye, 0.6)


def _plume(pen: Pen, metal: Colour, colour: Colour) -> None:
    _ostrich_feather(pen, "-2,0 -8,-13 -18,-20 -28,-17 -32,-6", metal)
    _ostrich_feather(pen, "0,0 -2,-18 -11,-32 -24,-35 -33,-26", colour)
    _ostrich_feather(pen, "2,0 7,-18 4,-34 -7,-42 -20,-40", metal)
    pen.part(symmetric("0,-10! 6,-11! 3.6,-5 5,2!").moved(1), GOLD, 0.9, 1.6)


def _ostrich_feather(pen: Pen, path: str, colour: Colour) -> None:
    spine = stroke(path).traced(3)
    tips = beside(spine, (-1, -4.6, -6.6, -6.6, -3))
    notches = beside(spine, (-1, -3, -4.4, -4.4, -2))
    barbs = [point for i in range(3, 12, 2) for point in (tips[i - 1], tips[i], notches[i])]
    inner = beside(spine, (1, 3, 5, 6, 4))[10::-2]
    vane = [*barbs, spine[-1], *inner]
    corners = frozenset(i for i in range(len(barbs)) if i % 3)
    pen.part(Shape(vane, corners), colour, 0.9, 2.4)
    pen.quill(curve(spine[:-2]), 1.1, INK, 0.7)


def _wings(pen: Pen, metal: Colour, colour: Colour) -> None:
    for side in (-1, 1):
        with pen.at(2 * side, stretch=side):
            _wing(pen, metal, colour)


def _wing(pen: Pen, pinions: Colour, coverts: Colour) -> None:
    """Raised, with its feathers toward +x."""
    for i, root in enumerate((4 - 2j, 6 - 6j, 7 - 11j, 8 - 16j, 8 - 20j, 8 - 24j)):
        pen.part(_PINION.moved(root, -8 - 8.5 * i, 0.62 + 0.4 * (i / 5) ** 0.5), pinions, 0.8, 1.2)
    shoulder = (
        "0,2! 3,-8 2,-20 5,-29 13,-35! 12,-29! 17,-27! 13,-22! 18,-19! 14,-15! 17,-10! 12,-8! "
        "14,-3! 9,2!"
    )
    pen.part(outline(shoulder), coverts, 0.9, 1.6)


def _swan(pen: Pen, metal: Colour, colour: Colour) -> None:
    with pen.at(-2, -12, 0.78, stretch=-1):
        _wing(pen, metal, colour)
    pen.part(
        outline("17,-42! 23,-37 31,-33! 23,-32 15,-34!"), GULES if metal == GOLD else GOLD, 0.8
    )
    neck = (
        "-11,2! -7,-8 1,-14 -1,-24 -3,-36 3,-46 13,-47 19,-41! 16,-34! 10,-36 6,-34 9,-25 "
        "15,-13 13,2!"
    )
    pen.part(outline(neck), metal, 1.1, 2.4)
    pen.fill([outline("19.4,-41! 18.6,-37 16,-33.6! 15.6,-39.6"), disc(11.5 - 41.4j, 1.3)], INK)
    pen.part(outline("0,-22! 5,-22.6 10,-25! 12,-20.6! 7,-18 1,-17.6!"), colour, 0.6)


def _dragon(pen: Pen, metal: Colour, colour: Colour) -> None:
    frill = "-8,2! -24,-2! -19,-7 -27,-15! -19,-18 -24,-29! -16,-29 -17,-41! -9,-38 -4,-38! 0,-10!"
    pen.part(outline(frill), metal, 0.9, 1.6)
    pen.line([stroke(f"-4,{y // 2 - 6} {x},{y}") for x, y in ((-26, -15), (-23, -29))], 0.7)
    pen.part(_limb("3,-38 -3,-45 -12,-48", 3, 2, 0.2), metal, 0.8)
    pen.part(_limb("12,-28 22,-26 28,-27 35,-23", 1.6, 1.6, 0.2), GULES, 0.6)
    pen.flat([outline(f"{x},-33! {x + 3.4},-33! {x + 1.6},-28.4!") for x in (18, 24)], ARGENT, 0.6)
    head = (
        "-12,2! -13,-14 -9,-31 0,-40 9,-42! 14,-38! 23,-38! 27,-41 30,-33! 19,-32 10,-29! "
        "17,-24 25,-21! 18,-18 7,-21! 6,-14 12,2!"
    )
    with pen.inside(outline(head), colour, 1.1, 2.4):
        pen.flat(outline("7,-21! 1,-18 1,-9 5,3! 14,3!"), metal, 0.7)
        pen.line([stroke(f"{x},{y} 12,{y - 2}") for x, y in ((1, -13), (1, -8), (3, -3))], 0.6)
    pen.flat(outline("4,-37! 9,-37.6 12,-34.6! 7,-33.6"), GOLD, 0.6)
    pen.fill([disc(8.4 - 35.6j, 1.1), disc(26 - 36.6j, 0.9)], INK)


def _antlers(pen: Pen, metal: Colour, colour: Colour) -> None:
    antler = [
        _limb("5,0 14,-10 24,-21 27,-34 23,-47", 3.2, 2.6, 2.2, 0.3),
        _limb("12,-8 8,-15 7,-23", 2.2, 1.6, 0.2),
        _limb("21,-17 16,-25 15,-34", 2.2, 1.6, 0.2),
        _limb("19,-15 28,-15 34,-21", 2.2, 1.6, 0.2),
        _limb("26,-28 32,-34 34,-42", 2, 1.5, 0.2),
    ]
    pen.part(antler + [tine.flipped() for tine in antler], metal, 1, 1.4)
    pen.part(symmetric("0,-9 9,-6 13,2!"), colour, 1, 2)


def _crown(pen: Pen, metal: Colour, colour: Colour) -> None:
    pen.part(symmetric("0,-33 12,-28 17,-14 14,0!"), colour, 1, 3)
    pen.part([symmetric("0,-46! 2.4,-42! 5.4,-40! 2,-38! 1.4,-34!"), disc(-34j, 3)], metal, 0.8)
    circlet = (
        "0,-29! 3.6,-24 2.4,-20! 7,-20.6! 3,-15! 8,-11 15,-15 16,-20! 14,-24! 19,-23! 24,-30! "
        "25,-23 21,-16 17,2!"
    )
    pen.part(symmetric(circlet), metal, 1, 1.8)
    pen.line(stroke("-18,-9 0,-8.4 18,-9"), 0.7)
    pen.flat([disc(complex(x, -5), 2) for x in (-11, 0, 11)], colour, 0.6)


def _sun(pen: Pen, metal: Colour, colour: Colour) -> None:
    centre = -25j
    pen.part(symmetric("0,-12! 3,-12! 3,-4 7,2!"), colour, 0.9)
    flame = outline("9,-3.6! 15,-3.4 19,-0.6 24,-1.6! 19,2.8 15,2 9,3.6!")
    pen.part([flame.moved(centre, 22.5 + 45 * i) for i in range(8)], colour, 0.8)
    pen.part(star(centre, 24, 9, 8), metal, 0.8)
    pen.part(disc(centre, 10.5), metal, 0.8, 2)
    for side in (-1, 1):
        with pen.at(centre, stretch=side):
            pen.line([stroke("0,2 1.5,1.4 1.2,-2.6 3.4,-5 7.4,-4"), stroke("0,5 2.8,4.6")], 0.7)
            pen.fill(outline("2.6,-1.6! 4.8,-3 7,-1.6! 4.8,-0.6"), INK)


def _tower(pen: Pen, metal: Colour, colour: Colour) -> None:
    pen.line(stroke("2,-30 2,-49"), 1.4)
    pen.part(outline("1,-48! -9,-48 -24,-46! -15,-43.6! -22,-39! -9,-41 1,-40!"), colour, 0.8)
    walls = "0,-35! 3.4,-35! 3.4,-30! 8.6,-30! 8.6,-35! 15,-35! 15,-25! 10.4,-21! 11.6,-6! 14,2!"
    with pen.inside(symmetric(walls), metal, 1, 3):
        pen.line([box(-20, y, 40, 6) for y in (-25, -13)], 0.6, INK, 0.7)
        pen.line([box(-3.6, -25, 7.2, 6), box(-7, -19, 14, 6), box(-8, -7, 16, 9)], 0.6, INK, 0.7)
    pen.flat(symmetric("0,-16! 4.4,-10 4.4,2!"), colour, 0.8)


_PAINTERS: dict[Crest, Callable[[Pen, Colour, Colour], None]] = {
    Crest.HORNS: _horns,
    Crest.FAN: _fan,
    Crest.PLUME: _plume,
    Crest.WINGS: _wings,
    Crest.SWAN: _swan,
    Crest.DRAGON: _dragon,
    Crest.ANTLERS: _antlers,
    Crest.CROWN: _crown,
    Crest.SUN: _sun,
    Crest.TOWER: _tower,
}
