"""What a knight may win, wager or buy, each about its centre."""

from collections.abc import Callable

from game.art.arms.crests import crest
from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, INK, LEATHER, STEEL, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, polygon, stroke, symmetric
from game.art.pages.ornament import diaper, gild
from game.art.riders import armour, horseflesh
from game.art.things.jewels import beads, brooch, burnish, cord, gem, glint
from game.art.things.treasures import cup
from game.campaign.arms import Arms, Charge, Crest, Tincture
from game.campaign.knight import Coat

_DONOR = Arms(Tincture.GULES, charge=Charge.LION, charge_tincture=Tincture.OR)


def item(pen: Pen, kind: str) -> None:
    """`kind` is one of ITEMS."""
    ITEMS[kind](pen)


def _armour(pen: Pen) -> None:
    for y, half in ((38, 33), (29, 30), (20, 26)):
        lame = symmetric(f"0,{y - 6}! {half - 4},{y - 6}! {half},{y + 7}! 0,{y + 13}")
        burnish(pen, lame, STEEL, 1.1)
    cord(pen, "-32,45 0,50 32,45", 2.4, GOLD)
    pen.part(disc(-42j, 15, 6), shade(STEEL, 0.7))
    burnish(pen, symmetric("0,-34 14,-42! 30,-36! 31,-10 22,18! 0,22"), STEEL, 1.5)
    pen.fill(outline("0,-34! -14,-42! -30,-36! -31,-10 -22,18! 0,22!"), shade(STEEL, 0.6), 0.25)
    for side in (-1, 1):
        with pen.at(stretch=side):
            pen.line([stroke("0,-8 8,6 23,13"), stroke("8,-22 15,-8 25,0")], 0.9)
            burnish(pen, outline("31,-22! 47,-24! 49,-8! 33,-4!"), STEEL, 1.1)
            burnish(pen, outline("22,-41! 39,-38 48,-18! 37,-19 28,-14! 27,-28"), STEEL, 1.2)
            cord(pen, "48,-18 37,-19 28,-14", 2.2, GOLD)
    cord(pen, "-15,-42 0,-34 15,-42", 3, GOLD)
    pen.part(outline("-23,15! 0,19 23,15! 24,21! 0,25 -24,21!"), GULES, 1)
    brooch(pen, -19j, 8, GULES)
    glint(pen, 36 - 38j)


def _horse(pen: Pen) -> None:
    coat = horseflesh.COATS[Coat.GREY]
    with pen.clip(outline("-50,-56! 52,-56! 52,34! -24,34! -50,14!")), pen.at(-46 + 28j, -14, 0.62):
        for tuft in horseflesh.MANE[1:]:
            with pen.at(tuft + 4j, -26, 0.62):
                horseflesh.mane_tuft(pen, coat)
        with pen.clip(outline("14,-120! 140,-120! 140,40! 0,40!")):
            horseflesh.neck(pen, coat)
        with pen.at(horseflesh.POLL, 62):
            horseflesh.head(pen, coat, GULES)
    collar = outline("-46,-8! -28,12 -6,16! 4,42 -6,50 -15,42! -25,49 -33,39! -43,41 -49,26")
    with pen.inside(collar, GULES, 1.2, 4):
        diaper(pen, collar, GOLD, 0.6, 10)
        pen.line(stroke("-46,-6 -28,14 -6,18"), 5, GOLD)


def _saddle(pen: Pen) -> None:
    cloth = outline("-42,-12! 40,-12! 44,28! 0,32 -46,28!")
    with pen.inside(cloth, AZURE, 1.3, 6):
        diaper(pen, cloth, GOLD, 0.6, 12)
        pen.line(cloth, 8, GOLD)
    pen.part(outline("-22,-12! 24,-12! 24,10 6,20 -18,14"), LEATHER, 1.2, 5)
    seat = "-36,-4! -42,-26 -44,-42! -32,-43! -24,-24 0,-17 20,-24 27,-44 38,-46 40,-30 36,-4! 0,2"
    with pen.inside(outline(seat), GULES, 1.4, 5):
        pen.quill(stroke("-20,-18 0,-12 20,-18"), 3, tint(GULES))
    cord(pen, "-36,-4 -42,-26 -44,-42! -32,-43!", 3.4, GOLD)
    cord(pen, "36,-4 40,-30 38,-46 28,-44", 3.4, GOLD)
    beads(pen, "-28,-7 0,-3 30,-7", 1.8, GOLD, 4.4)
    pen.part(box(0, 2, 6, 28), shade(LEATHER), 1)
    cord(pen, "3,29 -6,36 -9,49! 15,49! 12,36 3,29", 3.6, GOLD)


def _lance(pen: Pen) -> None:
    pennon = outline("32,-36! 13,-15! 28,-6 46,4! 39,-11! 50,-14! 42,-24")
    gild(pen, pennon, 1.1)
    with pen.at(angle=-48):
        shaft = outline(
            "-66,-4! -48,-5.6! -46,-3! -34,-3! -32,-8! 56,-2.6! 56,2.6! -32,8! -34,3! -46,3! "
            "-48,5.6! -66,4!"
        )
        with pen.inside(shaft, ARGENT, 1.3):
            stripe = polygon((-9j, 9 - 9j, 19 + 9j, 10 + 9j))
            pen.fill([stripe.moved(x) for x in (-76, -26, -8, 10, 28, 46)], GULES)
            pen.fill(box(-47, -4, 14, 8), LEATHER)
            pen.fill(box(-70, 1.6, 130, 8), shade(GULES, 0.9), 0.22)
        burnish(pen, outline("-35,-16! -27,-9 -16,-7! -16,7! -27,9 -35,16!"), STEEL)
        cord(pen, "-35,-16 -36,0 -35,16", 2.6, GOLD)
        gild(pen, outline("52,-3! 59,-4 66,-8! 63,-2! 69,0! 63,2! 66,8! 59,4 52,3!"), 1)


def _sword(pen: Pen) -> None:
    with pen.at(angle=42):
        pen.part(symmetric("0,-70! 6.6,-54 8.4,30! 0,30!"), tint(STEEL, 0.45), 1.3)
        pen.fill(outline("0,-70! -6.6,-54 -8.4,30! 0,30!"), shade(STEEL, 0.22))
        pen.quill(stroke("0,-46 0,-10 0,30"), 2.2, INK, 0.55)
        with pen.inside(symmetric("0,32! 4.6,32! 3.8,55! 0,55!"), GULES, 1.1, 2):
            pen.line([stroke("-5,0 5,3").moved(y * 1j) for y in range(37, 54, 5)], 1.1, GOLD)
        gild(pen, [symmetric("0,24! 8,28 20,26 26,21! 27,30 18,34 0,36"), disc(60j, 7.6)])
        gem(pen, 60j, 3.8, AZURE)
        gem(pen, 30j, 3.4, GULES)
    glint(pen, 26 - 40j, 10)


def _helm(pen: Pen) -> None:
    with pen.at(45j, scale=1.14):
        with pen.at(armour.CROWN, scale=0.86):
            crest(pen, Crest.PLUME, _DONOR)
        armour.helm(pen, _DONOR)


ITEMS: dict[str, Callable[[Pen], None]] = {
    "armour": _armour,
    "horse": _horse,
    "saddle": _saddle,
    "lance": _lance,
    "sword": _sword,
    "helm": _helm,
    "cup": cup,
}
