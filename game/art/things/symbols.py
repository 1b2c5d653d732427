"""Pictures that stand for a choice or a quality, each about its centre."""

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    INK,
    PLUM,
    ROSE,
    STEEL,
    VERT,
    WOOD,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, segment, star, stroke, symmetric, turn
from game.art.pages.ornament import gild
from game.art.people import hands
from game.art.people.colouring import COMPLEXIONS
from game.art.things import tokens
from game.art.things.jewels import cord, gem
from game.art.things.stuffs import folds
from game.campaign.face import Skin

_IRON = "#5f5c6b"
_GLASS = "#dcecf0"
_BAY_LEAF = outline("0,0! 9,-5.4 22,0! 9,5.4")


def laurel(pen: Pen) -> None:
    """Reputation."""
    for side in (-1, 1):
        with pen.at(stretch=side):
            cord(pen, "-10,47 14,35 34,12 34,-16 22,-31", 2, WOOD)
            for angle in range(-52, 70, 22):
                for splay, green in ((-122, VERT), (-62, "#4fa56c")):
                    with pen.at(36 * turn(angle), angle + splay, 0.92):
                        pen.part(_BAY_LEAF, green, 0.9)
                        pen.quill(stroke("2,0 10,0 19,0"), 1, INK, 0.5)
            pen.part(outline("0,39! 12,40 22,50! 13,48! 11,53!"), GULES, 0.9)
    pen.part(disc(40j, 5), GULES, 1, 2)
    gild(pen, star(-1j, 22, 9.6))
    pen.line([segment(-1j, -1j + 21 * turn(72 * i - 90)) for i in range(5)], 0.7, INK, 0.5)


def dove(pen: Pen) -> None:
    """Virtue."""
    gild(pen, star(0, 49, 40, 16), 1.1)
    pen.part(disc(0, 37), AZURE, 0.9, 4)
    pen.part(outline("4,-2! 2,-22 12,-42! 16,-32! 21,-34! 20,-22 16,-4!"), shade(ARGENT, 0.16), 1)
    body = (
        "-42,18! -16,6 8,-4 17,-14 27,-14 31,-7! 25,2 16,18 -6,23! -28,36! -29,29! -38,29! -35,23!"
    )
    pen.part(outline("30,-11! 39,-6! 29,-4!"), GULES, 0.7)
    pen.part(outline(body), ARGENT, 1.2, 4)
    wing = "12,4! 4,-16 -12,-29 -36,-38! -30,-26! -36,-23! -26,-14! -30,-9! -19,-3! -21,3! -6,11"
    pen.part(outline(wing), ARGENT, 1.1, 3)
    pen.line([stroke(q) for q in ("-30,-26 -10,-16", "-26,-14 -7,-8", "-19,-3 -4,0")], 0.8)
    pen.fill(disc(24 - 8.6j, 1.8), INK)


def jail_bars(pen: Pen) -> None:
    """Lies over a portrait, from the same origin. The eyes look out between the bars."""
    pen.fill(box(-100, -240, 200, 240), PLUM, 0.22)
    xs = (-90, -56, -22, 16, 54, 90)
    for x in xs:
        pen.fill(box(x - 10, -240, 6, 240), PLUM, 0.25)
        pen.flat(box(x - 4, -239, 8, 238), _IRON, 1.8)
        pen.fill(box(x, -238, 2, 236), tint(_IRON, 0.5))
    for y in (-228, -42):
        pen.flat(box(-99, y, 198, 14), _IRON, 1.8)
        pen.fill(box(-98, y + 2, 196, 2), tint(_IRON, 0.4))
        pen.flat([disc(complex(x, y + 7.4), 3) for x in xs], STEEL, 1)
    with pen.at(70 - 27j, scale=0.44):
        padlock(pen)


def open_hand(pen: Pen) -> None:
    """Forgiving a debt."""
    pen.fill(star(-6j, 49, 34, 14), GOLD, 0.55)
    with pen.at(2 + 28j, -90, 1.36):
        hands.hand(pen, COMPLEXIONS[Skin.FAIR], hands.OPEN, 3.6)
    pen.part(outline("-12,30! 16,30! 22,52! -18,52!"), VERT, 1.3, 5)
    gild(pen, box(-14, 26, 32, 8))


def padlock(pen: Pen) -> None:
    """Keeping what is won."""
    shackle = "-21,0 -21,-26 0,-45 21,-26 21,0"
    pen.line(stroke(shackle), 13.6)
    pen.line(stroke(shackle), 10, shade(STEEL, 0.2))
    pen.quill(stroke("-12,-40 4,-46 21,-30 23,-10"), 3.4, ARGENT)
    case = symmetric("0,-12! 36,-12! 37,18 24,40 0,51!")
    gild(pen, case, 1.6)
    pen.line(case.moved(3j, scale=0.8), 1, INK, 0.6)
    pen.fill([disc(10j, 7), symmetric("0,10! 2.6,10! 6,31! 0,31!")], INK)
    pen.flat([disc(rivet, 2.2) for rivet in (-23 + 0j, 23 + 0j, -19 + 24j, 19 + 24j)], STEEL, 0.8)


def scales(pen: Pen) -> None:
    gild(pen, symmetric("0,-52! 5,-44 3,-38! 3.4,26 9,38 24,44! 24,50! 0,50!"))
    for x, y in ((-32, -26), (32, -36)):
        with pen.at(complex(x, y)):
            cord(pen, "-15,40! 0,0! 15,40!", 0.8, GOLD)
            gild(pen, symmetric("0,39! 17,39! 11,49 0,52"), 1.1)
    gild(pen, symmetric("0,-5 16,-2 35,-4 35,2 16,3 0,4").moved(-31j, -9), 1.1)
    gem(pen, -31j, 5, GULES)


def eye(pen: Pen) -> None:
    """Watching a match."""
    gild(pen, star(0, 47, 27, 12), 1)
    lids = symmetric("0,-23 26,-16 48,0! 26,15 0,21")
    with pen.inside(lids, ARGENT, 1.6):
        pen.part(disc(-2j, 18), "#3f78c0", 0.9, 4)
        pen.fill(disc(-2j, 8.6), INK)
        pen.line(stroke("-48,0 -26,-16 0,-23 26,-16 48,0"), 13, PLUM, 0.22)
        pen.fill(disc(7 - 8j, 4), "#ffffff")
    pen.quill(stroke("-49,1 -26,-16 0,-23 26,-16 49,1"), 5)


def white_flag(pen: Pen) -> None:
    """Yielding."""
    flag = outline("-24,-40! -2,-45 22,-35 47,-38! 38,-19! 46,2! 20,6 -6,-3 -29,3!")
    with pen.inside(flag, "#fffaf0", 1.4, 5):
        folds(pen, "4,-42 2,-22 -2,-2", "24,-34 23,-14 20,5")
    with pen.at(-29, 7):
        pen.part(box(-3, -44, 6, 94), WOOD, 1.2, 2)
        gild(pen, disc(-47j, 5.4))


def hourglass(pen: Pen) -> None:
    glass = symmetric("0,-42! 21,-42! 22,-22 4,0 22,22 21,42! 0,42!")
    with pen.inside(glass, _GLASS, 1.2, 4):
        sand = [symmetric("0,-17 24,-21! 3,1! 0,1"), symmetric("0,21! 12,30 26,35! 26,44!")]
        pen.flat(sand, "#dc9a3c", 0.7)
        pen.line(segment(0, 22j), 1.8, "#dc9a3c")
        pen.quill(stroke("15,-38 16,-25 9,-14"), 3, "#ffffff")
    post = symmetric("0,-42! 2.4,-42! 2,-8 4.4,0 2,8 2.4,42! 0,42!")
    pen.part([post.moved(-29), post.moved(29)], WOOD, 1.1, 2)
    for y in (-50, 42):
        gild(pen, box(-36, y, 72, 8))


def blood(pen: Pen) -> None:
    with pen.at(scale=5):
        tokens.wound(pen, 0, True)


def manor(pen: Pen) -> None:
    """Land: a timbered hall with a tower, on its own green."""
    pen.part(disc(38j, 50, 9), VERT, 1.1, 3)
    pen.part(box(-30, -30, 7, 18), ROSE, 1)
    with pen.inside(box(-42, 2, 58, 36), ARGENT, 1.2, 3):
        beams = [segment(x + 2j, x + 38j) for x in (-41, -27, -3)]
        pen.line([*beams, segment(-42 + 19j, 16 + 19j), segment(-41 + 19j, -27 + 3j)], 2.6, WOOD)
    pen.part(outline("-48,4! -36,-22! 18,-22! 18,4!"), GULES, 1.2, 4)
    pen.line([segment(complex(-44 + y / 2, -y), complex(16, -y)) for y in (4, 13)], 0.8, INK, 0.5)
    pen.part(symmetric("0,17 6,20 7,26! 7,38! 0,38!").moved(-15), WOOD, 1)
    pen.part(box(14, -20, 28, 58), ROSE, 1.2, 4)
    pen.flat([symmetric("0,-6 4,-3 4,7! 0,7!").moved(28 + y) for y in (-6j, 18j)], GOLD, 1)
    pen.part(outline("9,-19! 28,-46! 47,-19!"), AZURE, 1.2, 3)
    pen.line(segment(28 - 46j, 28 - 55j), 1.4)
    pen.flat(outline("28,-55! 42,-52! 28,-48!"), GOLD, 0.8)
