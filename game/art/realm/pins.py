"""A pin for each occasion. No two share an outline, so colour is never needed to tell them."""

from typing import NamedTuple

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    PLUM,
    PURPURE,
    SABLE,
    VERT,
    WOOD,
    Colour,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, box, disc, outline, ribbon, star, stroke, symmetric, turn
from game.art.pages.ornament import gild
from game.campaign.realm import Occasion

_HEAD = -41j


class _Pin(NamedTuple):
    field: list[Shape]
    colour: Colour
    device: list[Shape]
    metal: Colour = ARGENT


def pin(pen: Pen, occasion: Occasion) -> None:
    """From its point."""
    pen.fill(disc(0, 7, 2.4), PLUM, 0.35)
    gild(pen, symmetric("0,-30! 1.7,-30! 1.7,-8 0,0!"), 0.8)
    with pen.at(_HEAD):
        pin_head(pen, occasion)


def pin_head(pen: Pen, occasion: Occasion) -> None:
    """About its centre, for a list or a legend."""
    field, colour, device, metal = _PINS[occasion]
    pen.line(field, 6.4)
    pen.line(field, 3.8, ARGENT if colour == GOLD else GOLD)
    pen.part(field, colour, 0.3, 3)
    pen.part(device, metal, 0.45)


def _crossed(*pieces: Shape) -> list[Shape]:
    return [piece.moved(angle=angle) for piece in pieces for angle in (-42, 42)]


_SWORD = symmetric("0,-15! 2,-11 2,5! 6,5! 6,8! 1.3,8! 1.3,12! 2.4,14 0,15.4")
_LANCE = symmetric("0,-18! 2.2,-18! 1,-14! 2.2,4! 5,8! 1.3,8! 1.8,17! 0,17")
_CUP = symmetric("0,-12! 10,-12! 8,-3 2,2! 2,7! 7,11! 0,11")
_PURSE = [symmetric("0,-11! 7,-13! 3,-8! 0,-8"), symmetric("0,-6! 3,-6! 10,2 8,11 0,12")]
_ROSE = [disc(5.6 * turn(72 * petal - 90) - 2j, 3.7) for petal in range(5)]
_SCALES = [
    symmetric("0,-13! 1.3,-10! 12,-10! 12,-7.6! 1.3,-7.6! 1.3,9! 6,12! 0,12"),
    *(symmetric("0,-8! 5,2! 3,5 0,6").moved(x) for x in (-9.4, 9.4)),
]
_CHEEK = outline("1,-1! 9,-1! 9,9! 1,12!")
_HELM = [symmetric("0,-12 8,-10! 9,-4! 0,-4"), _CHEEK, _CHEEK.flipped()]
_HORN = [
    ribbon(stroke("-14,-1 -7,7 3,7 11,-3").traced(3), (1.2, 2.2, 3.2, 6)),
    ribbon(stroke("-8,4 -5,-8 -1,-12 3,-7 5,2").traced(2), (0.8, 0.8)),
]
_AXE = [box(-1.4, -13, 2.8, 27), outline("1,-9! 6,-9 11,-14! 13,-5 10,3! 6,-3 1,-3!")]
_WING = outline("-13,9! -9,-3 -3,-11! 15,-11! 9,-6 13,0! 5,1 5,8! -3,4")
_MOON = outline("3,-9! -6,-5 -8,4 -1,11 9,7! 1,4 -1,-2")
_CROSS = symmetric("0,-13! 3,-13! 2,-5! 9,-6! 9,0! 2,-1! 3,14! 0,14")
_LILY = symmetric("0,-10! 3,-4 1.6,2! 6,-3 10,0 8,5! 6,3 3,5! 5,11! 1.6,9! 0,13!")

_PINS = {
    Occasion.WAGER: _Pin([disc(0, 18)], GOLD, _PURSE, GULES),
    Occasion.EXHIBITION: _Pin(
        [outline("-19,-18! 2,-11 23,0! 2,11 -19,18!")], "#3f86b4", [star(-6, 11, 4.8)]
    ),
    Occasion.TOURNAMENT: _Pin(
        [outline("-20,-15! -6,-17 8,-14 23,-16! 13,0! 23,16! 8,17 -6,14 -20,16!")], GULES,
        [lance.moved(-3.4, scale=0.9) for lance in _crossed(_LANCE)],
    ),
    Occasion.GRAND: _Pin(
        [symmetric("0,-23! 5,-18! 22,-18! 22,-15! 18,-15! 18,21! 10,13! 0,23!")],
        AZURE, [_CUP], GOLD,
    ),
    Occasion.DUEL: _Pin([star(0, 23, 16.3, 4)], SABLE, _crossed(_SWORD.moved(scale=0.94))),
    Occasion.DEFENCE: _Pin([symmetric("0,-12! 9,-19 20,-12 16,5 0,21!")], "#d0507c", _ROSE),
    Occasion.TRIAL: _Pin([box(-18, -17, 36, 34)], PURPURE, _SCALES, GOLD),
    Occasion.WAR: _Pin(
        [star(0, 23, 15, 8)], "#8f2028", [symmetric("0,-14! 6,1 1.6,6! 1.6,13! 0,13")]
    ),
    Occasion.WAYSIDE: _Pin(
        [outline("-23,0! -11,-15! 20,-15! 20,15! -11,15!")], WOOD, [p.moved(2) for p in _HELM]
    ),
    Occasion.HUNT: _Pin([disc(10 * turn(90 * leaf), 11) for leaf in range(4)], VERT, _HORN),
    Occasion.SKIRMISH: _Pin(
        [symmetric("0,-18! 22,-18! 0,23!")], "#d8641e", [p.moved(-3 - 3j, 10, 0.82) for p in _AXE]
    ),
    Occasion.SKY: _Pin(
        [disc(at, 10) for at in stroke("-13,5 -8,-7 4,-10 13,3 5,7 -4,7 0,0").points],
        "#8cc4e4", [_WING], GULES,
    ),
    Occasion.REST: _Pin(
        [symmetric("0,-21! 22,-3! 15,-3! 15,17! 0,17")], "#3c4c8c", [_MOON], GOLD
    ),
    Occasion.SHRINE: _Pin([symmetric("0,-23! 10,-14 13,-2! 13,20! 0,20")], ARGENT, [_CROSS], GULES),
    Occasion.COURT: _Pin(
        [symmetric("0,-21! 9,-7! 22,-17! 17,17! 0,18")], GOLD, [_LILY.moved(2j)], AZURE
    ),
}  # fmt: skip
