"""The hats, hoods and collars that no lady or judge wears, in the head's units."""

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    SABLE,
    STEEL,
    VERT,
    WOOD,
    Colour,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, stroke, symmetric
from game.art.pages.ornament import gild
from game.art.people.locks import lock
from game.art.things.jewels import beads, brooch, burnish, cord, gem
from game.art.things.stuffs import ermine, folds

_CAPE = "-34,46! -6,62 28,52! 36,62 56,78 64,108!"
_DAGS = "52,102! 46,122! 33,110! 24,128! 11,113! -2,130! -14,113! -29,126! -37,109! -54,119!"
_HOOD = (
    "14,-46! -8,-40 -25,-20 -29,12 -22,42 -2,60! -30,70 -54,54 -60,10 -62,-30 {peak} -4,-72 "
    "32,-62 50,-34 53,6 46,44 32,58! 42,26 41,-8 33,-34"
)
_STRAW = "#e3bd62"
_TREFOIL = symmetric("0,-40! 7,-30 3,-22! 11,-25 13,-16! 5,-14! 6,-6 16,2!")


def cape(colour: Colour, dagged: bool, pen: Pen) -> None:
    hem = _DAGS if dagged else "34,120 0,127 -40,121"
    with pen.inside(outline(f"{_CAPE} {hem} -74,104! -64,74 -46,60"), colour, 2.2, 8):
        folds(pen, "-42,64 -8,82 34,66", "-46,80 -14,98 30,88")


def cowl(colour: Colour, pen: Pen) -> None:
    """Thrown back, with a wooden cross below it."""
    cord(pen, "-10,100 10,136 28,100", 2, SABLE)
    pen.part([box(6, 132, 8, 38), box(-4, 142, 28, 8)], WOOD, 1.4)
    folded = outline("-36,40! -8,64 28,54! 44,70 36,96 4,110 -44,100 -76,76 -78,44 -58,30")
    with pen.inside(folded, colour, 2.2, 8):
        folds(pen, "-62,44 -42,74 0,86 34,72", "-68,66 -40,88 -6,98")


def hood(colour: Colour, pen: Pen) -> None:
    with pen.inside(outline(_HOOD.format(peak="-84,-62! -44,-66")), colour, 2.2, 8):
        pen.line(stroke("-2,60 -22,42 -29,12 -25,-20 -8,-40 14,-46 33,-34 41,-8"), 9, shade(colour))
        folds(pen, "-70,-56 -46,-24 -46,30", "-30,-58 -42,-30 -40,0")


def veil(colour: Colour, pen: Pen) -> None:
    cloth = outline("0,-62 42,-48 54,0 56,50 60,84! 20,90! -76,110! -66,40 -56,-26")
    pen.part(cloth, shade(colour, 0.2), 2)


def wimple(colour: Colour, pen: Pen) -> None:
    bib = outline("-42,-6! -28,-4! -23,24 -8,44 14,53 31,44 41,18! 44,56 38,92 8,112 -30,98 -46,60")
    with pen.inside(bib, ARGENT, 1.6, 5):
        folds(pen, "-34,26 -16,58 14,68 36,56", "-36,56 -16,82 10,90 33,78")
    pen.part(outline("-30,-18! -24,-50 8,-60 36,-48 41,-22! 10,-30"), ARGENT, 1.4)
    cloth = outline(
        "12,-46! -10,-41 -27,-22 -33,10 -37,50 -44,104! -58,96! -74,106! -62,40 -56,-20 -40,-56 "
        "-4,-69 30,-61 48,-34 52,6 54,50! 42,30! 41,-8 34,-36"
    )
    with pen.inside(cloth, colour, 2, 6):
        folds(pen, "-24,-50 -44,-14 -50,40 -58,94")


def crown(pen: Pen) -> None:
    pen.part(outline("-42,-48! -32,-78 -2,-88 28,-80 38,-52!"), GULES, 1.6)
    for root, angle, size in ((-42 - 48j, -16, 1), (38 - 53j, 14, 1), (-2 - 55j, 0, 1.25)):
        gild(pen, _TREFOIL.moved(root, angle, size), 1.8)
    gild(pen, outline("-50,-28! -53,-47! -4,-56 46,-53! 45,-35! -3,-38"), 1.8)
    for index, stone in enumerate(stroke("-38,-40 -18,-45 4,-47 28,-45").points):
        gem(pen, stone, 5.6, (GULES, AZURE, GULES, VERT)[index])


def mantle(pen: Pen) -> None:
    ermine(pen, outline("-32,58! 2,76 26,62! 54,80 66,122! 8,138 -40,134 -78,122! -64,80"))
    beads(pen, "-50,76 -28,108 8,118 36,106 46,82", 5, GOLD)
    brooch(pen, 8 + 124j, 15, GULES)


def mitre(pen: Pen) -> None:
    pen.part(outline("-46,-34! -60,-84 -34,-134! 10,-70!"), GULES, 2)
    front = outline("-47,-26! -48,-78 2,-142! 50,-86 43,-34! 0,-38")
    with pen.inside(front, ARGENT, 2.2, 8):
        gild(pen, [box(-5, -146, 18, 110), outline("-52,-22! -52,-44! 0,-56 50,-52! 50,-26!")], 1)
    for stone in (4 - 108j, 4 - 78j, 4 - 47j):
        gem(pen, stone, 6, GULES)


def pallium(pen: Pen) -> None:
    band = "-40,58! 6,88! 34,60! 54,76! 20,116! 20,226! -4,226! -4,116! -62,78!"
    pen.part(outline(band), ARGENT, 1.8)
    for at in (-32 + 83j, 8 + 108j, 8 + 152j, 8 + 198j):
        pen.fill([box(-2.4, -9, 4.8, 18).moved(at), box(-8, -2.4, 16, 4.8).moved(at)], SABLE)


def straw_hat(pen: Pen) -> None:
    pen.part(outline("-78,-18 -50,-52 0,-62 48,-62 78,-44 46,-34 0,-36 -44,-22"), _STRAW, 2, 7)
    with pen.inside(outline("-40,-48! -34,-80 -6,-92 22,-84 32,-58! -4,-52"), _STRAW, 2, 9):
        pen.line(stroke("-44,-52 -4,-57 36,-63"), 11, GULES)


def cap(colour: Colour, plume: Colour | None, pen: Pen) -> None:
    if plume:
        lock(pen, plume, "-20,-60 -34,-96 -68,-110 -98,-90 | -30,-50 -48,-76 -72,-88 -98,-90", 2)
    pen.part(outline("-50,-34! -52,-62 -22,-82 22,-82 44,-62 42,-42!"), colour, 2.2, 9)
    pen.part(outline("-53,-24! -54,-42! -4,-55 46,-51! 45,-34! -3,-39"), shade(colour), 1.8)


def kettle_hat(pen: Pen) -> None:
    burnish(pen, outline("-46,-34! -40,-68 -4,-88! 32,-72 42,-42!"), STEEL, 2.2)
    burnish(pen, outline("-76,-12! -48,-42! -2,-52 44,-50! 74,-28! 0,-33"), STEEL, 2.2)
    pen.fill([disc(p, 2.6) for p in stroke("-36,-50 -16,-56 6,-58 28,-57").points], GOLD)


def fools_cap(pen: Pen) -> None:
    for horn, bell, colour in (
        ("-50,-30! -62,-56 -88,-52! -74,-84 -36,-88 0,-52!", -90 - 46j, GULES),
        ("-8,-50! 12,-88 50,-96 74,-68! 52,-68 44,-38!", 77 - 62j, GOLD),
    ):
        pen.part(outline(horn), colour, 2.2, 8)
        gild(pen, disc(bell, 8), 1.8)
    pen.part(outline("-53,-22! -54,-40! -4,-55 46,-51! 45,-33! -3,-38"), VERT, 1.8)
