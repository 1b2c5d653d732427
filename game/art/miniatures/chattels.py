"""Things that stand on a palm or on the floor, from the origin, at the size of the figures."""

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    FAR_INK,
    GLOW,
    GOLD,
    GULES,
    INK,
    PURPURE,
    STEEL,
    VERT,
    WOOD,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, segment, stroke, symmetric
from game.art.miniatures import headgear
from game.art.miniatures.gear import IRON, PALE_WOOD, flame
from game.art.pages.ornament import diaper, gild
from game.art.riders import armour
from game.art.things.badges import crested_helm
from game.art.things.jewels import brooch, burnish, cord, gem, glint
from game.campaign.knight import Look

STAND_HEIGHT = 74

_STONE = "#c9c2bc"


def shield(pen: Pen, look: Look) -> None:
    with pen.at(-31j, scale=0.55):
        heraldry.shield(pen, look.arms)


def helm(pen: Pen, look: Look) -> None:
    with pen.at(-3j, scale=0.74):
        crested_helm(pen, look)


def gauntlet(pen: Pen) -> None:
    with pen.at(-18j, -70, 1.15):
        armour.open_hand(pen, STEEL)
        burnish(pen, outline("-16,-10! -2,-6! -2,6! -16,10!"), STEEL, 0.9)
        cord(pen, "-16,-10 -15,0 -16,10", 1.8, GOLD)


def crown(pen: Pen) -> None:
    pen.part(outline("-26,-9! 0,-12 26,-9! 28,0! 0,2 -28,0!"), PURPURE, 0.8, 3)
    with pen.at(1 + 4j, -2, 0.4):
        headgear.crown(pen)


def letter(pen: Pen) -> None:
    pen.part(outline("-14,-40! 14,-42! 15,-22 13,-2! -14,0! -12,-20"), ARGENT, 0.7, 2)
    pen.line([segment(complex(-8, y), complex(9, y - 1)) for y in range(-33, -12, 5)], 1, FAR_INK)
    pen.part([disc(-41j, 17, 3.2)], "#ecd9ac", 0.7)
    pen.part([outline("3,-6! 9,-6! 13,8! 7,5! 2,9!"), disc(6 - 7j, 5.4)], GULES, 0.6)


def book(pen: Pen) -> None:
    pen.part(symmetric("0,-28! 25,-31! 25,-1! 0,2!"), GULES, 0.8)
    for side in (-1, 1):
        with pen.at(stretch=side):
            pen.flat(outline("0,-29! 10,-34 22,-33! 22,-5! 10,-5 0,-1!"), ARGENT, 0.8)
            lines = [stroke("4,0 11,-2 19,-2").moved(y * 1j) for y in range(-25, -6, 4)]
            pen.line(lines, 0.9, FAR_INK)
    pen.flat(box(-19, -30, 7, 8), AZURE, 1, GOLD)


def ring(pen: Pen) -> None:
    for width, colour in ((5, INK), (3.2, GOLD)):
        pen.line(disc(-10j, 7.6), width, colour)
    gem(pen, -20j, 4.6, GULES)
    glint(pen, 9 - 26j, 6)


def potion(pen: Pen) -> None:
    flask = symmetric("0,-32! 4,-32! 4,-22! 12,-13 9,-2 0,0")
    with pen.inside(flask, "#dcecf0", 0.8):
        pen.flat(box(-14, -16, 28, 18), "#62bd3c", 0.6)
        pen.quill(stroke("5,-19 8,-13 7,-6"), 2.4, ARGENT)
    pen.part(box(-3, -38, 6, 6), PALE_WOOD, 0.6)


def lantern(pen: Pen) -> None:
    pen.line(disc(-42j, 4), 1.6)
    pen.part(box(-10, -28, 20, 26), GLOW, 0.8)
    flame(pen, -5j, 0.42)
    burnish(pen, [symmetric("0,-39! 12,-28! 0,-28"), box(-12, -4, 24, 4)], IRON, 0.7)


def basket(pen: Pen) -> None:
    pen.part(disc(-22j, 13, 6).moved(-12 - 2j, 14), "#e0a860", 0.7, 2)
    for apple, colour in ((4 - 23j, GULES), (13 - 21j, "#9cbb48"), (9 - 28j, GULES)):
        pen.part(disc(apple, 5), colour, 0.6)
    wicker = symmetric("0,-19! 21,-19! 15,0! 0,0")
    with pen.inside(wicker, PALE_WOOD, 0.8, 3):
        diaper(pen, wicker, shade(WOOD), 0.9, 6)
    cord(pen, "-21,-19 0,-18 21,-19", 2.4, WOOD)


def dice(pen: Pen) -> None:
    for at, angle, pips in ((-9 - 8j, -8, "-4,-4 4,4 0,0 4,-4 -4,4"), (9 - 9j, 16, "-4,-4 4,4")):
        with pen.at(at, angle):
            pen.part(box(-7, -7, 14, 14), ARGENT, 0.7, 2)
            pen.fill([disc(0.9 * pip, 1.4) for pip in stroke(pips).points], INK)


def falcon(pen: Pen) -> None:
    pen.part(outline("-6,-16! -20,8! -13,10! 0,-10!"), shade(WOOD), 0.7)
    cord(pen, "2,-9 2,0! 6,0!", 1.6, GOLD)
    with pen.inside(outline("-8,-12 -7,-30 0,-44 8,-45 11,-37 12,-24 6,-9"), ARGENT, 0.8, 2):
        pen.fill([disc(p, 0.9) for p in stroke("7,-28 4,-24 9,-22 6,-18 2,-15 7,-13").points], INK)
        pen.fill(outline("-8,-30! 0,-48 12,-44! 7,-39! 6,-32! 2,-36"), "#5c5a6c")
    with pen.inside(outline("0,-33 3,-22 -4,-10 -17,-1! -11,-18 -7,-30"), "#7d7c90", 0.7):
        pen.line([stroke("-9,0 -4,3 2,0").moved(-2 + y * 1j) for y in (-26, -20, -14)], 0.7, ARGENT)
    pen.part(outline("10,-43! 15,-41 15,-36! 10,-38!"), GOLD, 0.5)
    pen.flat(disc(6.6 - 40.6j, 1.5), INK, 0.7, GOLD)


def anvil(pen: Pen) -> None:
    with pen.inside(symmetric("0,-42! 22,-42! 23,-12 28,0! 0,3"), WOOD, 1, 6):
        pen.line([stroke("0,-38 1,-20 -1,0").moved(x) for x in (-13, -3, 9)], 0.8, INK, 0.6)
    iron = (
        "-28,-74! 20,-74! 46,-72! 30,-62 12,-59! 10,-51 20,-42! -20,-42! -11,-51 -14,-61 -28,-64!"
    )
    burnish(pen, outline(iron), IRON, 1)
    pen.part(outline("-34,-79! 10,-79! 20,-77! 10,-75! -34,-75!"), "#f8a83a", 0.5)


def fire(pen: Pen) -> None:
    flame(pen, -8j, 1.6)
    for angle in (-16, 18):
        pen.part(box(-28, -4, 56, 8).moved(-6j, angle), WOOD, 0.9, 2)
    pen.part([disc(x + 1j, 7, 5) for x in range(-30, 31, 15)], _STONE, 0.8, 2)


def tomb(pen: Pen, look: Look) -> None:
    pen.part(outline("-50,2! -36,-10 0,-14 36,-10 50,2!"), "#8a6a42", 0.9, 4)
    with pen.inside(symmetric("0,-104! 20,-94 27,-74 27,-6! 0,-6"), _STONE, 1.1, 6):
        pen.fill([box(-2, -94, 4, 22), box(-8, -88, 16, 4)], shade(_STONE, 0.6))
    with pen.at(-16j, scale=0.7):
        shield(pen, look)


def stand(pen: Pen) -> None:
    """For a thing too small to be seen on the floor."""
    pen.part(symmetric("0,-60! 5,-60! 3,-40 6,-30 3,-18 20,0! 0,-4"), WOOD, 0.9, 3)
    cloth = symmetric(f"0,-{STAND_HEIGHT}! 27,-{STAND_HEIGHT}! 30,-50! 14,-53 0,-48")
    with pen.inside(cloth, AZURE, 0.9, 4):
        pen.line(stroke("-30,-52 -14,-55 0,-50 14,-55 30,-52"), 3, GOLD)


def pallet(pen: Pen) -> None:
    """Under a figure who lies indoors."""
    pen.part(outline("-114,-8 -100,-16 104,-14 116,-4 106,7 -104,7"), "#e0c478", 0.9, 4)
    with pen.inside(outline("-112,-12! -116,-34! -88,-38 -58,-30! -58,-8!"), AZURE, 0.9, 5):
        diaper(pen, box(-118, -40, 62, 34), GOLD, 0.7, 9)


def seat(pen: Pen, royal: bool) -> None:
    """Under a sitting figure."""
    if not royal:
        pen.part([box(-3, 0, 6, 46).moved(x - 45j, -x / 2 - 8) for x in (-34, 2)], WOOD, 0.9)
        pen.part(box(-46, -50, 60, 8), WOOD, 0.9, 3)
        return
    gild(pen, symmetric("0,-212! 16,-190 36,-172! 36,0! 0,0").moved(-20), 1)
    back = symmetric("0,-198! 12,-182 28,-168! 28,-50! 0,-50").moved(-20)
    with pen.inside(back, VERT, 0.7):
        diaper(pen, back, GOLD, 0.7, 10)
    gild(pen, [box(-60, -184, 7, 184), box(13, -184, 7, 184), box(-62, -48, 84, 8)], 0.8)
    for finial in (-56.5 - 188j, 16.5 - 188j, -20 - 214j):
        brooch(pen, finial, 7, GULES)
