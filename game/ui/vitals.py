"""A knight's wounds, which stand in for the score where nothing is scored."""

import math
from typing import NamedTuple

from game.arena.course import heading
from game.art.drawing.palette import INK, PURPURE, RUBRIC, VELLUM, Colour, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, symmetric
from game.art.text.typeset import bold, italic, write
from game.campaign.words import numeral
from game.rules.formats import Code
from game.rules.match import Match
from game.rules.road.fighters import life_left
from game.rules.sides import Side

_DROPS = 8
_DROP = symmetric("0,-8! 5,1.5 3.6,5.6 0,7")
_BLOT = disc(1.4j, 6.2)
_PALE_INK = "#a88c60"


class Vitals(NamedTuple):
    """In hit points, or on the Road in Constitution."""

    left: int
    whole: int
    lethal: int


def vitals_of(match: Match, side: Side) -> Vitals:
    sheet, wounds = match.sheets[side], match.health(side).wounds
    if match.format.code is Code.ROAD:
        life = life_left(sheet, wounds.total)
        return Vitals(life, sheet.constitution, sheet.constitution - life)
    return Vitals(sheet.hit_points - wounds.total, sheet.hit_points, wounds.lethal)


def reading(pen: Pen, side: Side, vitals: Vitals) -> None:
    """Along a pennon, from the shield at the origin. Blood comes first, and then bruises."""
    way, whole = heading(side), vitals.whole
    left = bold(numeral(vitals.left), 22, RUBRIC if 4 * vitals.left <= whole else INK)
    write(pen, 7j, left, italic(f" of {whole}", 17, INK), align=side)
    bled, hurt = (math.ceil(_DROPS * lost / whole) for lost in (vitals.lethal, whole - vitals.left))
    for index in range(_DROPS):
        mark = blood if index < bled else bruise if index < hurt else drop
        mark(pen, way * (101 + 15 * index))


def blood(pen: Pen, at: Point, scale: float = 1) -> None:
    drop(pen, at, RUBRIC, scale)


def bruise(pen: Pen, at: Point, scale: float = 1) -> None:
    """A ringed blot, so that it is not told from blood by its colour alone."""
    pen.flat(_BLOT.moved(at, scale=scale), tint(PURPURE, 0.62), 1.1)
    pen.fill(disc(at + 1.4j * scale, 6.2 * scale - 3.4), PURPURE)


def drop(pen: Pen, at: Point, colour: Colour = VELLUM, scale: float = 1) -> None:
    pen.flat(_DROP.moved(at, scale=scale), colour, 1.1, _PALE_INK if colour == VELLUM else INK)
