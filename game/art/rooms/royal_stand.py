"""The king's stand, where the knights of the realm are seated in tiers by their rank."""

from collections.abc import Sequence

from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, PLUM, ROSE, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, polygon, star, symmetric
from game.art.pages.ornament import diaper, gild
from game.art.rooms.fabric import courses, timber

_STONE = tint(ROSE, 0.3)
_EAVES = 54
_GORE = 42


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
        _awning(pen, width)


def _awning(pen: Pen, width: float) -> None:
    pen.fill(box(0, _EAVES, width, 26), PLUM, 0.3)
    for index, x in enumerate(range(-_GORE, round(width) + _GORE, _GORE)):
        colour, inward = (GULES, ARGENT)[index % 2], (width / 2 - x) * 0.08
        top = (x + inward, x + inward + _GORE * 0.92)
        pen.flat(polygon((*top, complex(x + _GORE, _EAVES), complex(x, _EAVES))), colour, 0.8)
        dag = symmetric(f"0,0! {_GORE / 2},0! 16,13 0,19")
        pen.part(dag.moved(complex(x + _GORE / 2, _EAVES)), colour, 0.9)
    gild(pen, box(0, _EAVES - 4, width, 6), 0.8)


def cloth_of_estate(pen: Pen) -> None:
    """To hang behind the throne. From the floor."""
    cloth = box(-84, -188, 168, 188)
    with pen.inside(cloth, GULES, 1.2):
        diaper(pen, cloth, shade(GULES), 0.8, 14)
        gild(pen, star(-104j, 84, 52, 18), 0)
        pen.line(cloth, 10, GOLD)
    gild(pen, [box(-90, -192, 180, 6), disc(-90 - 189j, 6), disc(90 - 189j, 6)], 0.9)
