"""Things with a haft. Each stands upright on the origin, at the size of the figures."""

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GLOW,
    GOLD,
    GULES,
    INK,
    SABLE,
    STEEL,
    VERT,
    WOOD,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    box,
    curve,
    disc,
    outline,
    ribbon,
    segment,
    stroke,
    symmetric,
    turn,
)
from game.art.pages.ornament import gild
from game.art.riders import lances
from game.art.things.jewels import burnish, cord, gem, rosette
from game.campaign.arms import Arms

IRON = "#6a6878"
PALE_WOOD = "#d9a860"

_FLAME = outline("0,0 -9,-5 -11,-16 -7,-26! -4,-19! -2,-30 4,-42! 5,-28 9,-20! 12,-26! 13,-12 9,-3")


def pole(pen: Pen, length: float) -> None:
    pen.part(box(-1.8, -length, 3.6, length), WOOD, 0.7)


def flame(pen: Pen, at: Point, size: float) -> None:
    pen.part(_FLAME.moved(at, scale=size), "#e8562a", 0.5)
    pen.fill(_FLAME.moved(at, scale=0.7 * size), "#f8a83a")
    pen.fill(_FLAME.moved(at, scale=0.4 * size), GLOW)


def sword(pen: Pen) -> None:
    pen.part(symmetric("0,-104! 3.6,-92 4.4,-22! 0,-22!"), "#e6ecee", 0.8)
    pen.fill(outline("0,-104! -3.6,-92 -4.4,-22! 0,-22!"), shade(STEEL, 0.2))
    pen.part(box(-2.4, -22, 4.8, 18), GULES, 0.7)
    gild(pen, [symmetric("0,-26! 10,-24 16,-28! 15,-21 0,-20"), disc(-3j, 4.4)], 0.8)


def lance(pen: Pen, arms: Arms) -> None:
    with pen.at(-78j, -90, 0.8):
        lances.lance(pen, arms)


def broken_lance(pen: Pen, arms: Arms) -> None:
    with pen.at(-60j, -90, 0.64):
        lances.stump(pen, arms)


def banner(pen: Pen, arms: Arms) -> None:
    pole(pen, 256)
    cloth = outline("2,-250! 22,-254 44,-248 64,-252! 61,-222 65,-190! 44,-186 22,-192 2,-188!")
    with pen.inside(cloth, GOLD, 0.9):
        with pen.at(33 - 220j, scale=0.5):
            heraldry.cloth(pen, arms)
        pen.line(cloth, 5, GOLD)
    gild(pen, symmetric("0,-270! 4,-260 0,-253!"), 0.7)


def spear(pen: Pen) -> None:
    pole(pen, 224)
    burnish(pen, symmetric("0,-258! 6,-236 2,-224! 9,-222! 2,-218! 0,-218"), STEEL, 0.8)
    pen.part(symmetric("0,-217! 3,-217! 6,-204! 0,-206"), GULES, 0.6)


def staff(pen: Pen) -> None:
    spine = stroke("0,0 1,-60 -1,-130 2,-170 -2,-186 5,-198 13,-192").traced(2)
    pen.part(ribbon(spine, (1.6, 2, 2.4, 3.4, 2.4)), WOOD, 0.8)


def crosier(pen: Pen) -> None:
    pole(pen, 206)
    crook = [-204j, *(14 - 228j + (15 - 1.1 * i) * turn(180 + 48 * i) for i in range(10))]
    gild(pen, [ribbon(curve(crook).traced(2), (2.6, 2.4, 1.8)), disc(-204j, 5)], 0.8)


def sceptre(pen: Pen) -> None:
    lily = symmetric("0,-84! 4,-75 2,-68! 8,-73 10,-66! 3,-63! 1.8,-58! 1.8,0! 0,2")
    gild(pen, [lily, disc(-58j, 4), disc(0, 3.4)], 0.7)
    gem(pen, -58j, 2.2, AZURE)


def hammer(pen: Pen) -> None:
    pole(pen, 58)
    burnish(pen, outline("-17,-52! -6,-57! 15,-58! 15,-42! -6,-43! -17,-48!"), IRON, 0.9)


def pitchfork(pen: Pen) -> None:
    pole(pen, 190)
    for tine in ("-10,-226 -9,-198 0,-188 9,-198 10,-226", "0,-190 0,-228"):
        cord(pen, tine, 2.2, PALE_WOOD)


def bow(pen: Pen) -> None:
    pen.line(segment(-17, -17 - 160j), 0.8, ARGENT)
    stave = stroke("-18,1 -5,-36 0,-80 -5,-124 -18,-161").traced(2)
    pen.part(ribbon(stave, (0.8, 2.8, 0.8)), PALE_WOOD, 0.8)


def torch(pen: Pen) -> None:
    pole(pen, 54)
    pen.part(symmetric("0,-62! 7,-62! 3,-46! 0,-46"), IRON, 0.8)
    flame(pen, -61j, 0.8)


def trumpet(pen: Pen) -> None:
    with pen.inside(outline("2,-84! 34,-80! 28,-66! 34,-52! 2,-50!"), AZURE, 0.8):
        pen.fill(box(0, -67, 40, 20), GULES)
        gild(pen, disc(15 - 67j, 5), 0.5)
    gild(pen, symmetric("0,-112! 12,-112! 4,-98 2,-80 1.4,-4! 3,0! 0,0"), 0.8)
    gild(pen, disc(-44j, 3.6), 0.6)


def lute(pen: Pen) -> None:
    pen.part([box(-3, -84, 6, 44), outline("-3,-82! 3,-85! -8,-99! -13,-94!")], shade(WOOD), 0.8)
    pen.part(symmetric("0,-54! 9,-44 20,-20 14,-4 0,0"), "#e6be78", 1, 4)
    pen.flat(disc(-29j, 5.4), SABLE, 1.4, GULES)
    pen.fill(box(-7, -13, 14, 3), WOOD)
    pen.line([segment(x - 12j, x - 83j) for x in (-1.6, 0, 1.6)], 0.4, ARGENT)


def rose(pen: Pen) -> None:
    cord(pen, "0,0 1,-18 0,-38", 1.2, VERT)
    pen.part([outline("0,0! 6,-3.4 13,0! 6,3.4").moved(-22j, a) for a in (-30, -160)], VERT, 0.5)
    rosette(pen, -42j, 10, GULES)


def key(pen: Pen) -> None:
    cord(pen, "0,-14 -7,-7 0,0 7,-7 0,-14! 0,-50!", 3.2, GOLD)
    gild(pen, outline("1,-49! 13,-49! 13,-45! 8,-45! 8,-41! 13,-41! 13,-37! 1,-37!"), 0.7)
    pen.line(segment(-3 - 18j, 3 - 18j), 1.4, INK)
