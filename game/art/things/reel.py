"""Badges for replays. Each is about 100 across."""

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    INK,
    PARCHMENT,
    VELLUM,
    VERT,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, polygon, segment, star, stroke
from game.art.pages.ornament import gild
from game.art.things import tokens


def letter_patent(pen: Pen) -> None:
    """Folded, tied and sealed: something to send."""
    with pen.at(0, -8):
        with pen.inside(box(-46, -31, 92, 62), ARGENT, 1.6, 4):
            pen.line([segment(-46 + 31j, -8 - 2j), segment(46 + 31j, 8 - 2j)], 1.2, PARCHMENT)
            pen.part(polygon((-48 - 33j, 48 - 33j, 9j)), VELLUM, 1.2)
        for way in (-1, 1):
            with pen.at(8j, 16 * way):
                pen.part(polygon((-5, 5, 6 + 40j, 34j, -6 + 40j)), VERT, 1.1)
        pen.part(star(7j, 17, 14.5, 11), GULES, 1.3, 2)
        pen.line(disc(7j, 10.5), 1.2, shade(GULES, 0.4))
        with pen.at(7j, scale=0.5):
            tokens.horseshoe(pen, GOLD)


def flick_book(pen: Pen) -> None:
    """Three leaves of one picture, in which a lance comes down."""
    for place, lowered in enumerate((-62, -38, -10)):
        with pen.at(15 * (place - 1) + 3j * place - 3j, 15 * (place - 1.4)):
            gild(pen, box(-31, -36, 62, 72), 1.3)
            with pen.inside(box(-26, -31, 52, 62), tint(AZURE, 0.8), 0.9):
                pen.flat(outline("-30,18! -8,13 12,18 30,14! 30,34! -30,34!"), VERT, 0.9)
                with pen.at(-18 + 4j, lowered):
                    pen.flat(polygon((-8 - 2.4j, 46, -8 + 2.4j)), GULES, 0.9)
                    pen.flat(polygon((2 - 7j, 11, 2 + 7j)), GOLD, 0.9)
                if place == 2:
                    pen.flat(star(18 - 4j, 12, 5, 8), GOLD, 0.9)
                    pen.line(stroke("8,-20! 12,-14!"), 1.4, INK)
