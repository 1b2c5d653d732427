"""Gold by the coin, the purse and the chest, and the prize cups, each about its centre."""

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GLOW,
    GOLD,
    GOLD_SHADE,
    GULES,
    INK,
    LEATHER,
    PURPURE,
    VERT,
    WOOD,
    Colour,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, outline, segment, stroke, symmetric
from game.art.pages.ornament import diaper, gild
from game.art.things.jewels import beads, brooch, burnish, cord, gem, glint
from game.art.things.stuffs import folds

_ENGRAVING = "#94590f"
_CROSS = symmetric("0,-6.4! 2.4,-6.4! 1,-1! 6.4,-2.4! 6.4,2.4! 1,1! 2.4,6.4! 0,6.4!")
_BAG = symmetric("0,-22! 11,-22! 28,-4 39,22 30,43 0,48")
_RUFFLE = outline("-10,-20! -24,-40! -13,-38 -6,-46! 2,-40 12,-46! 16,-38 25,-39! 10,-20!")
_CUP_METALS = (GOLD, "#c9d1d8", "#c07a42", "#8d9399")
_BOWL = symmetric("0,-40! 33,-40! 31,-20 19,-2 5,5! 0,5!")
_STEM = symmetric("0,0! 5,0! 4,24 12,37 25,43! 25,49! 0,49!")


def coin(pen: Pen, at: Point, radius: float) -> None:
    gild(pen, disc(at, radius), min(1.2, 0.4 + radius / 20))
    pen.line(disc(at, radius * 0.76), 0.4 + radius / 26, _ENGRAVING)
    pen.fill(_CROSS.moved(at + 0.05j * radius, scale=radius / 12), GLOW)
    pen.fill(_CROSS.moved(at, scale=radius / 12), _ENGRAVING)


def purse(pen: Pen, colour: Colour = GULES) -> None:
    pen.part(_RUFFLE, colour, 1.4, 4)
    folds(pen, "-5,-22 -8,-30 -12,-37", "4,-22 5,-30 4,-39")
    with pen.inside(_BAG, colour, 1.5, 8):
        folds(pen, "-6,-20 -16,-6 -24,12", "6,-20 14,-8 20,2")
        pen.quill(stroke("22,-2 31,14 31,28"), 3.4, tint(colour))
    coin(pen, 20j, 14)
    for string in ("-12,-21 0,-19 12,-21", "8,-20 22,-22 33,-12", "8,-20 18,-14 21,-4"):
        cord(pen, string, 3, GOLD)


def coins(pen: Pen, step: int) -> None:
    """Ever more gold: one coin at step 0, and an overflowing chest at 12."""
    if step < 2:
        for at in ((0j,), (-15 + 14j, 16 + 13j, -11j))[step]:
            coin(pen, at, 19 - 4 * step)
    elif step < 5:
        stacks = ("-10,8", "-20,10 16,7", "0,11 -29,8 28,6")[step - 2]
        for place in stroke(stacks).points:
            _stack(pen, place.real + 32j, int(place.imag))
        coin(pen, complex(28 - 6 * step, 30), 15)
    elif step < 9:
        _purses(pen, step - 5)
    else:
        _chest(pen, step - 9)


def _stack(pen: Pen, foot: Point, height: int) -> None:
    for level in range(height):
        at = foot + complex((0, 1.2, -0.8)[level % 3], -6 * level)
        pen.flat(symmetric("0,0! 17,0! 17,5! 11,9.6 0,11").moved(at), GOLD_SHADE, 1.1)
        pen.line(stroke("3,8.6 9,7.6 14,5").moved(at), 1.8, GLOW, 0.8)
        pen.flat(disc(at, 17, 6), GOLD, 0.9)
    gild(pen, disc(at, 17, 6), 0.6)
    pen.line(disc(at, 11, 3.4), 0.8, _ENGRAVING)


def _purses(pen: Pen, plenty: int) -> None:
    bags = (
        ((-6 + 6j, 0.84, LEATHER),),
        ((-8, 0.98, VERT),),
        ((-17 - 2j, 0.8, AZURE), (20 + 14j, 0.7, GULES)),
        ((-14j, 0.82, PURPURE), (-25 + 18j, 0.62, VERT), (25 + 18j, 0.62, GULES)),
    )
    for at, size, colour in bags[plenty]:
        with pen.at(at, scale=size):
            purse(pen, colour)
    if plenty == 1:
        _stack(pen, 30 + 38j, 4)
    coin(pen, (25 + 36j, -34 + 39j, -16 + 39j, 41j)[plenty], 11)


def _chest(pen: Pen, plenty: int) -> None:
    wood = (WOOD, WOOD, GULES, PURPURE)[plenty]
    with pen.at(-8j * (plenty == 0), scale=0.94 + 0.02 * plenty):
        if plenty:
            lid = symmetric("0,-46 30,-44 42,-34! 39,4! 0,4!")
            with pen.inside(lid, shade(wood, 0.55), 1.4):
                pen.line(lid, 9, wood)
            _heap(pen, plenty)
        else:
            pen.part(symmetric("0,-24 30,-23 41,-14 43,4! 0,4!"), wood, 1.4, 5)
            gild(pen, [box(x, -23, 9, 27) for x in (-32, 23)], 0.9)
        with pen.inside(box(-43, 4, 86, 42), wood, 1.4, 6):
            pen.line([segment(complex(-43, y), complex(43, y)) for y in (20, 33)], 0.8, INK, 0.6)
        gild(pen, [box(-32, 4, 9, 42), box(23, 4, 9, 42), box(-45, 2, 90, 7)], 0.9)
        gild(pen, symmetric("0,6! 9,6! 9,20 0,29!"), 0.9)
        pen.fill([disc(15j, 2.8), box(-1.2, 15, 2.4, 8)], INK)
        for at in (-36 + 43j, 37 + 42j, 21 + 45j, -20 + 46j)[: plenty + 1]:
            coin(pen, at, 8.4)


def _heap(pen: Pen, height: int) -> None:
    gild(pen, symmetric(f"0,{-9 * height - 4} 22,{-6 * height - 2} 40,4!"), 1)
    for row in range(height, 0, -1):
        for column in range(6 - row):
            at = complex(14 * (column - (5 - row) / 2), 7 - 9 * row + 2 * (column % 2))
            coin(pen, at, 7.4)
    if height > 1:
        gem(pen, -20 - 9j, 5.4, GULES)
        gem(pen, 16 - 13j, 5, VERT)
        glint(pen, 30 - 22j)
    if height > 2:
        with pen.at(-2 - 28j, -10):
            _coronet(pen)
        beads(pen, "8,-4 17,0 18,12", 2.6)
        glint(pen, -30 - 28j, 10)


def _coronet(pen: Pen) -> None:
    gild(pen, symmetric("0,-20! 7,-8! 18,-17! 14,2! 0,3"), 1)
    for tip in (-18 - 17j, -20j, 18 - 17j):
        gem(pen, tip, 2.8, ARGENT)
    gem(pen, -4j, 3.4, GULES)


def cup(pen: Pen, place: int = 1) -> None:
    """Gold, silver, bronze and pewter for places 1 to 4, each smaller and plainer than the last."""
    metal, size = _CUP_METALS[place - 1], 1.04 - 0.1 * place
    with pen.at(49j * (1 - size), scale=size):
        if place == 1:
            _handles(pen)
        _goblet(pen, metal)
        if place < 4:
            brooch(pen, -17j, 12 - place, (GULES, AZURE, VERT)[place - 1], metal)
        if place < 3:
            glint(pen, 27 - 42j, 10)


def grand_cup(pen: Pen) -> None:
    with pen.at(13j, scale=0.84, stretch=1.2):
        _handles(pen)
        gild(pen, symmetric("0,-64 12,-58 22,-49 32,-42! 0,-42!"))
        _goblet(pen, GOLD)
        band = outline("-31,-31! 31,-31! 27,-14! 0,-12 -27,-14!")
        with pen.inside(band, AZURE, 0.7):
            diaper(pen, band, GOLD, 0.8, 8)
        beads(pen, "-21,45 0,45 21,45", 2.2, gap=3.1)
    with pen.at(-37j, scale=0.72):
        _coronet(pen)
    brooch(pen, -5j, 11, GULES)
    glint(pen, 34 - 36j, 10)
    glint(pen, -33 + 30j, 7)


def _handles(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at(stretch=side):
            cord(pen, "30,-30 42,-36 47,-24 37,-9 22,0 24,9 30,6", 4, GOLD)


def _goblet(pen: Pen, metal: Colour) -> None:
    burnish(pen, _STEM, metal)
    burnish(pen, _BOWL, metal, 1.4)
    burnish(pen, disc(17j, 10, 5.6), metal, 1)
    burnish(pen, box(-36, -44, 72, 7), metal, 1.1)
    gadroons = ("-22,-8 -14,-2 -6,3", "22,-8 14,-2 6,3", "-24,42 0,41 24,42")
    pen.line([stroke(line) for line in gadroons], 0.8, INK, 0.5)
    pen.quill(stroke("25,-33 23,-21 16,-10"), 3, "#fffdf2", 0.8)
