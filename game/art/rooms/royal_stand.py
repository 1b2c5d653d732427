"""The king's stand, where the knights of the realm are seated in tiers by their rank."""

from collections.abc import Sequence

from game.art.drawing.palette import AZURE, GOLD, GULES, PLUM, ROSE, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, star
from game.art.pages.ornament import diaper, gild
from game.art.rooms.fabric import awning, courses, timber

_STONE = tint(ROSE, 0.3)
_EAVES = 54


def royal_stand(pen: Pen, size: complex, floors: Sequence[float]) -> None:
    """From its top left. The highest tier, down to the first of the `floors`, is hung with blue."""
    width = size.real
    with pen.inside(box(0, 0, width, size.imag), _STONE, 0):
        courses(pen, (0, floors[0], width, size.imag), 48, -24, 0.6)
        hanging = box(0, 0, width, floors[0])
        pen.fill(hanging, AZURE)
        diaper(pen, hanging, GOLD, 0.4, 28)
        for floor in floors:
            pen.fill(box(0, floor + 10, width, 9), PLUM, 0.2)
            timber(pen, 0, floor, width, 10)
        awning(pen, width, _EAVES)


def cloth_of_estate(pen: Pen) -> None:
    """To hang behind the throne. From the floor."""
    cloth = box(-84, -188, 168, 188)
    with pen.inside(cloth, GULES, 1.2):
        diaper(pen, cloth, shade(GULES), 0.8, 14)
        gild(pen, star(-104j, 84, 52, 18), 0)
        pen.line(cloth, 10, GOLD)
    gild(pen, [box(-90, -192, 180, 6), disc(-90 - 189j, 6), disc(90 - 189j, 6)], 0.9)
