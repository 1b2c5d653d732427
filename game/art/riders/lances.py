"""The tilting lance, whole and in pieces. It lies along +x from the grip."""

from game.art.drawing.palette import GOLD, MAIL, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, outline, polygon
from game.art.outfits.shafts import PAINTED, Finish
from game.art.riders.armour import livery
from game.campaign.arms import Arms

LENGTH = 218
STUMP = 104

_BUTT = (22 + 4.6j, 12 + 3j, -10 + 3j, -20 + 3.8j, -96 + 2.4j)
_JAGS = (-3.8j, 16 - 7j, 5 - 1.6j, 26, 4 + 1.6j, 12 + 6j, 3.8j)
_BARE_WOOD = "#ecc684"


def lance(pen: Pen, arms: Arms, finish: Finish = PAINTED) -> None:
    _hilt(pen, arms, finish, (LENGTH - 10 - 2j, LENGTH - 10 + 2j))
    _coronel(pen, LENGTH, finish.coronel)


def spear(pen: Pen, arms: Arms, finish: Finish = PAINTED) -> None:
    """The lance of war: a long steel leaf, with a pennon behind it."""
    field, contrast = livery(arms)
    pennon = outline("0,0! -2,24! -26,20 -52,27! -40,14! -56,8! -30,5 -14,2").moved(
        LENGTH - 52 + 1j
    )
    with pen.inside(pennon, field, 1):
        pen.fill(box(LENGTH - 112, 14, 64, 16), contrast)
    _hilt(pen, arms, finish, (LENGTH - 44 - 2.4j, LENGTH - 44 + 2.4j))
    _leaf(pen, LENGTH)


def broken_spearhead(pen: Pen, arms: Arms, finish: Finish = PAINTED) -> None:
    finish.wood(pen, arms, polygon([*(-26 - jag * 0.8 for jag in _JAGS), -2j, 2j]))
    _leaf(pen, 44)


def stump(pen: Pen, arms: Arms, finish: Finish = PAINTED) -> None:
    _hilt(pen, arms, finish, tuple(STUMP + jag for jag in _JAGS))
    pen.part(polygon(STUMP + 1 + jag * 0.8 for jag in _JAGS), _BARE_WOOD, 0)


def broken_tip(pen: Pen, arms: Arms, finish: Finish = PAINTED) -> None:
    """About its middle."""
    finish.wood(pen, arms, polygon([*(-22 - jag * 0.8 for jag in _JAGS), 26 - 2j, 26 + 2j]))
    _coronel(pen, 36, finish.coronel)


def splinter(pen: Pen, arms: Arms, kind: int) -> None:
    colour = (*livery(arms), _BARE_WOOD)[kind % 3]
    sliver = outline("-12,.5! -3,-1.6! -4.5,-2.4! 8,-1.4! 4.5,0! 12,1! -1,1.6!")
    pen.part(sliver.moved(scale=(0.75, 1.55)[kind // 3]), colour, 0.7)


SPLINTER_KINDS = 6


def _hilt(pen: Pen, arms: Arms, finish: Finish, tip: tuple[complex, ...]) -> None:
    finish.wood(pen, arms, polygon([*(p.conjugate() for p in _BUTT[::-1]), *tip, *_BUTT]))
    finish.guard(pen, arms)


def _leaf(pen: Pen, tip: float) -> None:
    leaf = outline("-54,-3.4! -40,-2.4! -30,-7.4 -12,-4.6 8,0! -12,4.6 -30,7.4 -40,2.4! -54,3.4!")
    pen.part(leaf.moved(tip), "#e4ebee", 1.2)
    pen.fill(outline("-40,0! 8,0! -12,4.6 -30,7.4 -40,2.4!").moved(tip), MAIL)
    pen.part(box(tip - 47, -4.6, 4, 9.2), GOLD, 0.8)


def _coronel(pen: Pen, tip: float, metal: Colour) -> None:
    crown = outline("-12,-2.6! -3,-5.6! -5,-2! 0,0! -5,2! -3,5.6! -12,2.6!")
    pen.part(crown.moved(tip), metal, 1)
