"""Small pictures that stand for what a player may do. Each is about 100 across."""

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    GOLD,
    GULES,
    INK,
    MAIL,
    ROSE,
    SABLE,
    STEEL,
    VERT,
    WOOD,
    legible_on,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    stroke,
    symmetric,
    turn,
)
from game.art.outfits.outfit import outfit_of
from game.art.pages.ornament import gild
from game.art.riders import armour, horseflesh, lances
from game.art.things import tokens
from game.campaign.arms import Arms, Tincture
from game.campaign.knight import Coat, Look

_HATCHING = {
    Tincture.GULES: (90,),
    Tincture.AZURE: (0,),
    Tincture.VERT: (45,),
    Tincture.PURPURE: (-45,),
    Tincture.SABLE: (0, 90),
}


def crested_helm(pen: Pen, look: Look) -> None:
    """From the neck."""
    suit = outfit_of(look).suit
    with pen.at(armour.NAPE, -48):
        suit.mantling(pen, look.arms, 0)
    with pen.at(armour.CROWN):
        suit.crest(pen, look.crest, look.arms)
    suit.helm(pen, look.arms)


def crossed_lances(pen: Pen, left: Arms, right: Arms) -> None:
    for arms, way in ((right, -1), (left, 1)):
        with pen.at(stretch=way), pen.at(-28 + 20j, -36, 0.46):
            lances.lance(pen, arms)
    with pen.at(6j, scale=0.56):
        heraldry.shield(pen, right)


def rival_helms(pen: Pen, left: Look, right: Look) -> None:
    for look, way in ((left, 1), (right, -1)):
        with pen.at(-30 * way + 40j, scale=0.86, stretch=way):
            crested_helm(pen, look)


def quill(pen: Pen) -> None:
    with pen.at(angle=38):
        vane = outline("0,30! -9,14 -12,-4! -8,-3! -11,-24 2,-54! 10,-26 10,-8! 6,-6! 8,10")
        pen.part(vane, ARGENT, 1.2, 4)
        pen.part(outline("-1.8,20! 1.8,20! 1.6,44! 0,54! -1.6,44!"), ARGENT, 0.9)
        pen.quill(stroke("0,30 -1,-10 2,-48"), 2)
        pen.fill(outline("-1.8,44! 1.8,44! 0,55!"), INK)


def open_book(pen: Pen, arms: Arms) -> None:
    """With these arms on one leaf."""
    boards = outline("0,-26! 24,-33 56,-30! 56,36! 24,34 0,42!")
    leaf = outline("0,-28! 22,-39 50,-36! 50,29! 22,27 0,36!")
    pen.part([boards, boards.flipped()], GULES, 1.4)
    pen.part([leaf, leaf.flipped()], ARGENT, 1.4)
    pen.line(segment(-28j, 36j), 2)
    pen.line([stroke(f"9,{y} 24,{y - 5} 42,{y - 4}") for y in (-18, -6, 6, 18)], 3)
    with pen.at(-26 - 3j, scale=0.38):
        heraldry.shield(pen, arms)


def painted_shield(pen: Pen, arms: Arms) -> None:
    with pen.at(-12, -6, 0.72):
        heraldry.shield(pen, arms)
    with pen.at(42 - 4j, scale=0.85):
        quill(pen)


def gate(pen: Pen) -> None:
    battlements = "0,-44! 8,-44! 8,-35! 18,-35! 18,-44! 31,-44! 31,-35! 39,-35! 39,-44! 50,-44!"
    with pen.inside(symmetric(f"{battlements} 50,44! 0,44!"), ROSE, 1.3, 5):
        for course in range(6):
            y = (13 * course - 30) * 1j
            joints = (y + x + 9 * (course % 2) for x in range(-54, 54, 18))
            pen.line(
                [segment(y - 50, y + 50), *(segment(p, p + 13j) for p in joints)],
                0.7,
                shade(ROSE, 0.4),
            )
    with pen.inside(symmetric("0,-26! 18,-14 25,8 25,44! 0,44!"), SABLE, 1.4):
        bars = [segment(x - 28j, x + 16j) for x in range(-20, 21, 10)]
        pen.line(bars + [segment(y * 1j - 26, y * 1j + 26) for y in (-12, -2, 8)], 2.6, MAIL)
        pen.fill(outline("-12,30! 12,30! 26,45! -26,45!"), WOOD)


def spur_on(pen: Pen) -> None:
    for y, length in ((-18, 26), (0, 36), (18, 26)):
        pen.quill(segment(complex(-28 - length, y), complex(-28, y)), 5, ARGENT)
    with pen.at(12, scale=2.9):
        tokens.horseshoe(pen, GOLD, 0.6)


def again(pen: Pen) -> None:
    arc = [38 * turn(angle) for angle in range(-30, 231, 26)]
    head = outline("0,-15! 23,0! 0,15!").moved(arc[-1], 320)
    gild(pen, [ribbon(arc, (1.5, 5, 6.5)), head])
    with pen.at(scale=2.1):
        tokens.broken_lance(pen)


def corners(pen: Pen) -> None:
    pen.part(box(-27, -17, 54, 34), "#9cc3c9", 1.1)
    pen.flat(outline("-27,17! -27,6! -8,1 10,8 27,4! 27,17!"), VERT, 0.8)
    arrow = outline("0,-3.6! 12,-3.6! 12,-10! 26,0! 12,10! 12,3.6! 0,3.6!")
    gild(pen, [arrow.moved(36 * turn(angle), angle) for angle in (36, 144, 216, 324)])


def steady_die(pen: Pen, steady: bool) -> None:
    """A die on its plinth, or one tumbling."""
    if steady:
        pen.part(box(-42, 40, 84, 12), STEEL, 1.4)
    else:
        pen.line([curve(r * turn(angle) for angle in (150, 185, 220)) for r in (50, 60)], 3)
    tokens.d20(pen, 44, 10 if steady else 17, VERT if steady else GULES, 0 if steady else 17)


def stud(pen: Pen, tincture: Tincture) -> None:
    """Hatched as heralds engrave it, so that it is known without its colour."""
    colour, steps = heraldry.PIGMENTS[tincture], range(-14, 15, 7)
    with pen.inside(disc(0, 17), colour, 1.2, 4):
        for angle in _HATCHING.get(tincture, ()):
            lines = [segment(y * 1j - 17, y * 1j + 17).moved(0, angle) for y in steps]
            pen.line(lines, 1.1, legible_on(colour), 0.8)
        if tincture is Tincture.OR:
            pen.fill([disc(complex(x, y), 1.1) for x in steps for y in steps], INK)


def horse_head(pen: Pen, coat: Coat) -> None:
    with pen.at(-36 + 34j, scale=0.62):
        with pen.at(-50 + 12j, -10):
            horseflesh.neck(pen, horseflesh.COATS[coat])
        with pen.at(38 - 92j, 46):
            horseflesh.head(pen, horseflesh.COATS[coat], GULES)


def pavilion(pen: Pen) -> None:
    pen.line(segment(-30j, -54j), 2.4)
    pen.part(outline("0,-54! 12,-53 24,-48! 12,-45 0,-42!"), GOLD, 0.9)
    for text in ("0,-4! 34,-4! 42,42! 0,42", "0,-36! 14,-18 40,-2! 0,-2"):
        with pen.inside(symmetric(text), ARGENT, 1.3):
            pen.fill([polygon((-70j, x + 50j, x + 16 + 50j)) for x in range(-72, 73, 32)], GULES)
    pen.flat(symmetric("0,8! 5,26 14,42! 0,42"), SABLE)
    gild(pen, box(-41, -5, 82, 7), 1)
