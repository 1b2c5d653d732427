"""The game's name, illuminated."""

from game.art.drawing.canvas import MIDDLE
from game.art.drawing.palette import AZURE, GLOW, GOLD, INK
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc, star
from game.art.pages import ornament
from game.art.pages.ornament import gild, notched
from game.art.text.lettering import letter

MASTHEAD_AT = MIDDLE + 68j


def masthead(pen: Pen) -> None:
    ornament.banner(pen, 390, 92)
    letter(pen, -60 + 19j, "iltyard", 39, align=0)
    with pen.at(-116 + 2j):
        gild(pen, notched(-50, -50, 100, 100, 8))
        field = notched(-43, -43, 86, 86, 6)
        with pen.inside(field, AZURE, 0.8):
            ornament.diaper(pen, field, GLOW, 0.35, 12)
            pen.fill([star(x + 26j, 7, 3) for x in (-30, 31)], GOLD)
            pen.fill([disc(x - 2j, 2.4) for x in (-32, 33)], GLOW)
        letter(pen, 32j - 1, "T", 39, GOLD, None, edge=INK)
