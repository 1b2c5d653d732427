"""A month's landscape in the chronicle's calendar: only drawn, until the month is spent."""

import math

from game.art.drawing.palette import ARGENT, FAR_INK, GOLD, PAPER, PARCHMENT, ROSE, WOOD, Colour
from game.art.drawing.pen import Pen, Shapes
from game.art.drawing.shapes import box, disc, outline, star, stroke
from game.campaign.realm import Season

# The sky, the far hill, the near field, the leaves, and what hangs among them.
_PAINTS: dict[Season, tuple[Colour, Colour, Colour, Colour | None, Colour]] = {
    Season.WINTER: ("#3c4c94", "#b8c4e0", "#f0f4fa", None, ARGENT),
    Season.SPRING: ("#8cc4e4", "#a9c67e", "#7fb85a", "#5fa860", "#fbdce4"),
    Season.SUMMER: ("#3468c0", "#5f9a5c", "#f0c850", "#2c7a50", "#e8562a"),
    Season.AUTUMN: ("#e8a868", "#a8784c", "#8a8a44", "#c0482c", GOLD),
}
_FAR_HILL = outline("-74,2! -40,-10 0,0 40,-8 74,4! 74,50! -74,50!")
_FIELD = outline("-74,20! -30,14 24,22 74,14! 74,50! -74,50!")
_TRUNK = outline("-2,-22! 2,-22! 4,0! -4,0!")
_BOUGHS = [
    stroke(bough)
    for bough in ("0,-16 -8,-23 -17,-27", "0,-20 -5,-31 -12,-40", "0,-20 1,-33 -1,-47",
                  "0,-20 6,-30 12,-41", "0,-14 9,-22 17,-28", "-8,-23 -11,-33", "9,-22 12,-32")
]  # fmt: skip
_CROWN = [disc(-7 - 27j, 10), disc(7 - 27j, 10), disc(-38j, 11)]
_FRUIT = (-10 - 27j, 9 - 25j, -3 - 41j, 4 - 34j, -2 - 24j)
_KEEP = outline("-9,0! -9,-20! -12,-20! 0,-36! 12,-20! 9,-20! 9,0!")


def landscape(pen: Pen, size: complex, month: int, painted: bool) -> None:
    """About its centre, and 148 by 100 at most. The sun climbs with the year."""
    sky, hill, field, leaves, fruit = _PAINTS[Season.of(month)]

    def shape(shapes: Shapes, colour: Colour) -> None:
        pen.flat(shapes, colour if painted else PAPER, 0.9, FAR_INK if painted else PARCHMENT)

    frame = box(-size.real / 2, -size.imag / 2, size.real, size.imag)
    way = 1 if month % 2 else -1
    with pen.clip(frame), pen.at(stretch=way):
        shape(frame, sky)
        shape(star(complex(46, -20 + 12 * math.cos(math.tau * month / 12)), 13, 8, 10), GOLD)
        shape(_KEEP.moved(54 + 6j, scale=0.6), ROSE)
        shape(_FAR_HILL, hill)
        shape(_FIELD, field)
        with pen.at(-49 + 26j, scale=1.1):
            shape(_TRUNK, WOOD)
            if leaves:
                shape(_CROWN, leaves)
            else:
                pen.line(_BOUGHS, 1.3, WOOD if painted else PARCHMENT)
        if painted:
            strewn = [complex(x, 33 + x % 7) for x in range(-62, 70, 17)]
            pen.fill(
                [disc(at, 2) for at in (*(1.1 * f - 49 + 26j for f in _FRUIT), *strewn)], fruit
            )
    pen.line(frame, 1.2, FAR_INK if painted else PARCHMENT)
