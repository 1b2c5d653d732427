"""Small things with a meaning: dice, seals, horseshoes, wounds."""

from game.art.drawing.palette import (
    ARGENT,
    GOLD,
    GULES,
    INK,
    RUBRIC,
    VELLUM,
    Colour,
    legible_on,
    mix,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, outline, polygon, segment, star, symmetric, turn
from game.art.pages.ornament import gild
from game.art.text.lettering import letter
from game.art.text.typeset import bold, write

_WORDED_SEAL = 34  # on a smaller one, the word would be too small to read


def d20(pen: Pen, radius: float, number: int, colour: Colour, angle: float = 0) -> None:
    """An icosahedron seen face on."""
    rim = [radius * turn(angle - 90 + 60 * i) for i in range(6)]
    face = [0.76 * point for point in rim[::2]]
    pen.part(polygon(rim), colour, 1.3)
    for i, tone in enumerate((tint(colour, 0.3), shade(colour, 0.35), shade(colour, 0.1))):
        a, b, edge = face[i], face[(i + 1) % 3], rim[2 * i + 1]
        seam = mix(colour, legible_on(colour), 0.4)
        pen.flat(
            [polygon((a, rim[2 * i], edge)), polygon((b, edge, rim[(2 * i + 2) % 6]))],
            tone,
            0.7,
            seam,
        )
        pen.flat(polygon((a, b, edge)), mix(tone, colour, 0.6), 0.7, seam)
    pen.line(polygon(rim), 1.4)
    halo = bold(str(number), max(16, radius * 1.05), colour)
    for nudge in (-1, 1, -1j, 1j):
        write(pen, halo.size * 0.35j + nudge, halo, align=0.5)
    write(pen, halo.size * 0.35j, halo._replace(colour=legible_on(colour)), align=0.5)


def seal(pen: Pen, lances: int, ribbon: Colour, radius: float = 36) -> None:
    with pen.at(scale=radius / 36):
        tail = outline("2,0! 16,0! 31,40! 21,37! 15,46!")
        pen.part([tail, tail.flipped()], ribbon, 1.1)
        gild(pen, star(0, 36, 32.5, 20), 1.3)
        pen.flat(disc(0, 29), tint(GOLD, 0.5), 1)
        if radius < _WORDED_SEAL:
            letter(pen, 14j, str(lances), 23, RUBRIC)
            return
        letter(pen, 3j, str(lances), 18, RUBRIC)
        letter(pen, 18j, "lance" if lances == 1 else "lances", 9)


def horseshoe(pen: Pen, colour: Colour, ink: float = 1.1) -> None:
    shoe = symmetric("0,-12 9,-8 12,1 9,10! 11,13! 4,13! 4,10! 6.4,1 4.6,-4.4 0,-6.4")
    pen.part(shoe, colour, ink)
    nails = (5 - 7.4j, 8.8 - 2j, 8.4 + 4.6j)
    pen.fill([disc(p, 0.9) for nail in nails for p in (nail, -nail.conjugate())], INK)


def wing(pen: Pen, colour: Colour, ink: float = 1.1) -> None:
    """A dragon's, as small as a horseshoe."""
    web = outline("-13,13! -14,-2 -7,-14! 6,-15 17,-9! 11,-5 14,2! 7,3 6,11! -3,8")
    pen.flat(web, colour, ink)
    pen.line([segment(-7 - 13j, tip) for tip in (13 + 1j, 6 + 10j, -12 + 12j)], ink)


def wound(pen: Pen, at: Point, full: bool) -> None:
    drop = symmetric("0,-8! 5,1.5 3.6,5.6 0,7").moved(at)
    pen.flat(drop, RUBRIC if full else VELLUM, 1.1, INK if full else "#a88c60")


def broken_lance(pen: Pen, colour: Colour = GULES) -> None:
    """On a roundel: the unit of the score."""
    pen.part(disc(0, 10), colour, 0.9)
    with pen.at(angle=-42, scale=0.56):
        butt = outline("-22,-1.8! -12,-3.4! 3,-2.8! 0,0! 5,2.6! -12,3.4! -22,1.8!")
        pen.part([butt, outline("7,-3! 23,-8! 24,-5! 9,2! 10,-1.4!")], ARGENT, 1)
        pen.part(outline("-14,-7! -7,-2.6! -7,2.6! -14,7!"), GOLD, 1)


def pips(pen: Pen, at: Point, filled: int, of: int) -> None:
    for index in range(of):
        pip = star(at + 20 * (index - (of - 1) / 2), 9, 4)
        if index < filled:
            pen.flat(pip, GOLD, 1.1)
        else:  # a shadow, since on a coloured ground a pale star looks lit
            pen.fill(pip, INK, 0.28)
