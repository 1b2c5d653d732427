"""How a lance is finished. Every one has the same length, along +x from the grip."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.drawing.palette import GOLD, LEATHER, MAIL, PLUM, STEEL, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, box, outline, segment, stroke
from game.art.pages.ornament import gild
from game.art.riders.armour import livery
from game.art.things.jewels import gem
from game.campaign.arms import Arms

ASH_WOOD = "#dcb377"

_FROM, _TO = -130, 218  # a pattern covers this much, whichever piece of the lance shows it


class Finish(NamedTuple):
    wood: Callable[[Pen, Arms, Shape], None]
    guard: Callable[[Pen, Arms], None]  # and whatever else stays on a stump
    coronel: Colour


def _round_off(pen: Pen) -> None:
    pen.fill(box(-120, 1.4, _TO + 120, 6), PLUM, 0.22)


def _grained(pen: Pen, arms: Arms, shaft: Shape) -> None:
    with pen.inside(shaft, ASH_WOOD, 1.3):
        grain = stroke("0,-1 12,-1.8 24,0 36,-.6")
        pen.line([grain.moved(x + x % 3 * 0.7j) for x in range(_FROM, _TO, 44)], 0.7, LEATHER)
        _round_off(pen)


def _binding(pen: Pen, arms: Arms) -> None:
    with pen.inside(box(13, -5.4, 20, 10.8), LEATHER, 1.1):
        pen.line([segment(x - 6j, x + 3 + 6j) for x in range(14, 33, 4)], 0.8, tint(LEATHER))


def _striped(pen: Pen, arms: Arms, shaft: Shape) -> None:
    field, contrast = livery(arms)
    with pen.inside(shaft, contrast, 1.3):
        stripe = outline("0,8! 14,-8! 29,-8! 15,8!")
        pen.fill([stripe.moved(x) for x in range(_FROM, _TO, 30)], field)
        _round_off(pen)


def _vamplate(pen: Pen, arms: Arms) -> None:
    pen.part(outline("14,-13! 19,-7 29,-4.4! 29,4.4! 19,7 14,13! 12,0"), STEEL, 1.3, 4)


def _fluted(pen: Pen, arms: Arms, shaft: Shape) -> None:
    with pen.inside(shaft, GOLD, 1.3):
        pen.fill(box(_FROM, -2.2, _TO - _FROM, 1.6), tint(GOLD, 0.8))
        pen.fill(box(_FROM, 1.4, _TO - _FROM, 6), shade(GOLD))
        lozenge = outline("-9,0! 0,-4! 9,0! 0,4!")
        pen.flat([lozenge.moved(x) for x in range(_FROM, _TO, 36)], livery(arms)[0], 0.6)


def _jewelled_vamplate(pen: Pen, arms: Arms) -> None:
    field = livery(arms)[0]
    with pen.inside(outline("38,-7! 58,-7.4 84,-3.6! 84,3.6! 58,7.4 38,7!"), field, 1.2, 2):
        pen.line([stroke(f"38,{y} 58,{y} 84,{y / 2}") for y in (-3.4, 3.4)], 1.4, GOLD)
    gild(pen, [outline("13,-18! 22,-10 42,-6.6! 42,6.6! 22,10 13,18! 11,0"), box(82, -5, 5, 10)])
    gem(pen, 22, 4, field)


ASH = Finish(_grained, _binding, MAIL)
PAINTED = Finish(_striped, _vamplate, STEEL)
GILT = Finish(_fluted, _jewelled_vamplate, GOLD)
