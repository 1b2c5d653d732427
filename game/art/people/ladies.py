"""The ladies of the gallery. Rank chooses the gown and dresses the hair; the face is her own."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    LEATHER,
    SABLE,
    VERT,
    Colour,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, outline
from game.art.pages.ornament import diaper, gild
from game.art.people import hands
from game.art.people.colouring import COMPLEXIONS
from game.art.people.expressions import Expression, Mood, mood_of, nodding
from game.art.people.head import neck, visage
from game.art.people.headdresses import headdress, headdress_behind
from game.art.people.sleeves import Arm, cuffed, sleeve
from game.art.things.favors import charm_metal, favor_colours
from game.art.things.jewels import beads, brooch, cord
from game.art.things.stuffs import Stuff, ermine, folds, fur, garment, trim
from game.campaign.face import Face
from game.rules.favors import Rank

LADY = (-200, -480, 200, 16)  # left, top, right, bottom: her fingers hang over the rail
LADY_HAND = 168 - 119j  # between finger and thumb

_EYES, _SCALE = -30 - 272j, 1.28
_RAIL = -_EYES.imag / _SCALE
_LEAN = 7  # degrees that she bends her head toward the lists
_LEANING = Arm(-49 + 105j, -74 + 193j, -10 + 199j)
_OFFERING = Arm(38 + 106j, 68 + 168j, 112 + 132j)
_BODY = "46,89 53,112 55,134 44,160 38,178 50,220! -58,220! -54,178 -56,140 -62,104 -54,85"
_GIRDLE = outline("-55,161! 0,169 44,162! 40,179! -2,186 -55,178!")
_LINEN = "#f3e8cc"


class _Gown(NamedTuple):
    body: Stuff
    sleeves: Stuff
    cuffs: Colour
    neckline: str
    trimmings: Callable[[Pen], None]
    collar: Callable[[Pen], None]  # lies over the sleeve


def lady(
    pen: Pen, rank: Rank, face: Face, expression: Expression = Expression.CALM, blink: bool = False
) -> None:
    """Half length, from the middle of the rail that she leans on."""
    mood, tone = mood_of(expression, blink), COMPLEXIONS[face.skin]
    with pen.at(_EYES, scale=_SCALE):
        with pen.clip(box(-130, -170, 300, 170 + _RAIL)):
            _figure(pen, rank, face, mood._replace(nod=mood.nod * 0.6 + _LEAN), _OFFERING)
        with cuffed(pen, _LEANING, _GOWNS[rank].cuffs):
            hands.hand(pen, tone, hands.RESTING, 3.1)
        with cuffed(pen, _OFFERING, _GOWNS[rank].cuffs), pen.at(angle=2):
            hands.hand(pen, tone, hands.PINCHING, 2.8)


def lady_bust(
    pen: Pen, rank: Rank, face: Face, expression: Expression = Expression.CALM, blink: bool = False
) -> None:
    """From the middle of its bottom edge."""
    mood = mood_of(expression, blink)
    eyes = 3 - (66j if rank == Rank.NOBILITY else 80j)  # a hennin needs the headroom
    with pen.clip(box(-55, -150, 110, 150)), pen.at(eyes, scale=0.54):
        at_ease = Arm(_OFFERING.shoulder, 54 + 170j, 54 + 200j)
        _figure(pen, rank, face, mood._replace(nod=mood.nod * 0.2 + 2), at_ease)


def _figure(pen: Pen, rank: Rank, face: Face, mood: Mood, far_arm: Arm) -> None:
    gown = _GOWNS[rank]
    with nodding(pen, mood):
        headdress_behind(pen, rank, face.hair)
    sleeve(pen, far_arm, gown.sleeves, 16)
    neck(pen, face)
    with garment(pen, [outline(f"{gown.neckline} {_BODY}")], gown.body):
        folds(pen, "-26,184 -30,202 -34,220", "-4,188 -4,204 -5,220", "22,186 26,202 31,220")
        folds(pen, "18,152 34,152 48,142")
    gown.trimmings(pen)
    sleeve(pen, _LEANING, gown.sleeves, 17.5)
    gown.collar(pen)
    with nodding(pen, mood):
        visage(pen, face, mood)
        headdress(pen, rank, face.hair)


def _laces(pen: Pen) -> None:
    pen.part(outline("-6,112! 26,112! 18,176! 2,176!"), _LINEN, 0.9)
    cord(pen, "-7,120! 25,128! -4,138! 22,148! -1,158! 20,168!", 1.5, GULES)
    pen.part(outline("-45,174! 0,180 39,174! 41,183! 0,189 -47,183!"), "#c9a866", 1, 3)


def _shift(pen: Pen) -> None:
    linen = outline("-38,78! -22,96 6,103 26,95 31,79! 40,85! 36,108 8,120 -28,112 -48,84!")
    with pen.inside(linen, _LINEN, 1, 3):
        folds(pen, "-24,96 -27,104 -28,112", "-6,103 -8,110 -8,118", "16,102 18,109 19,117")


def _apron(pen: Pen) -> None:
    with pen.inside(
        outline("-22,122! 8,126 42,122! 36,172! 44,211! -34,211! -26,172!"), _LINEN, 1, 5
    ):
        folds(pen, "-12,134 -14,152 -12,170", "26,186 29,198 31,210")
    pen.part(_GIRDLE.moved(3j), LEATHER, 1, 4)
    with pen.at(42 + 180j, -8):
        for angle in (-22, 14):
            with pen.at(angle=angle):
                cord(pen, "0,4! 0,27! 6,27! 6,22!", 2.4, charm_metal(Rank.TRADESWOMAN))
        cord(pen, "0,6 -6,0 0,-6 6,0 0,6", 2, charm_metal(Rank.TRADESWOMAN))


def _shawl(pen: Pen) -> None:
    shawl = outline("-26,70! 24,74! 50,88 58,112! 30,114 10,130! -26,116 -70,116! -61,86")
    with pen.inside(shawl, "#5d7248", 1.1, 5):
        diaper(pen, shawl, _LINEN, 0.55, 12)


def _buttons(pen: Pen) -> None:
    silver = charm_metal(Rank.MERCHANT)
    beads(pen, "10,124 12,144 10,162", 2.8, silver, 3)
    pen.part(_GIRDLE, SABLE, 1)
    beads(pen, "-40,172 -2,178 38,172", 3.2, silver, 3.6)
    cord(pen, "-19,66 -10,84 4,91 14,83 16,66", 1.2, silver)
    brooch(pen, 4 + 95j, 6.4, VERT, silver)


def _squirrel(pen: Pen) -> None:
    fur(
        pen,
        outline("-36,77! -22,100 6,108 28,98 31,79! 44,87! 39,110 8,123 -30,113 -50,84!"),
        "#b98a5a",
    )


def _stomacher(pen: Pen) -> None:
    panel = outline("-22,108! 38,108! 28,150 12,200! -8,150")
    gild(pen, panel, 1)
    with pen.clip(panel):
        diaper(pen, panel, shade(GULES), 0.7, 10)
    for y in (130, 152, 174):
        brooch(pen, complex(10, y), 6.4, GULES)
    beads(pen, "-19,64 -8,76 6,78 16,68", 2.4)
    beads(pen, "-23,70 -12,88 6,94 18,86 21,74", 2.4)


def _square_neck(pen: Pen) -> None:
    trim(pen, outline("-38,78! -30,104! 32,104! 32,80! 42,86! 42,115! -38,115! -49,83!"), ARGENT)
    beads(pen, "-43,86! -34,110! 37,110! 37,88!", 1.8, GOLD, 4)


def _high_girdle(pen: Pen) -> None:
    pen.part(outline("-22,108! 4,112 30,108! 8,150!"), VERT, 0.9, 4)
    beads(pen, "-20,108 4,112 28,108", 2.2)
    pen.part(_GIRDLE, VERT, 1.1, 4)
    brooch(pen, 8 + 177j, 12, AZURE)
    cord(pen, "-20,62 -10,80 4,85 13,78 16,64", 2, GOLD)
    brooch(pen, 4 + 92j, 8, GULES)


def _ermine_lapels(pen: Pen) -> None:
    ermine(
        pen, outline("-31,74! -18,108 7,140! 25,110 26,77! 52,92! 42,128 8,164! -34,128 -60,88!")
    )


def _regalia(pen: Pen) -> None:
    ermine(pen, outline("-8,110! 26,110! 24,170 30,211! -12,211! -4,170"))
    gild(pen, _GIRDLE)
    for x, y, stone in ((-30, 173, VERT), (-10, 177, GULES), (10, 177, AZURE), (29, 174, GULES)):
        brooch(pen, complex(x, y), 8, stone)
    beads(pen, "-19,62 -8,74 6,76 16,66", 2.4)


def _mantle(pen: Pen) -> None:
    cape = outline(
        "-28,73! -14,88 6,93 20,87 24,76! 50,88 62,124! 36,128 8,136 -34,134 -76,130! -64,89"
    )
    ermine(pen, cape)
    beads(pen, "-50,86 -28,108 8,118 36,108 46,90", 3.8, GOLD)
    brooch(pen, 8 + 122j, 13, GULES)


def _dyed(rank: Rank, thread: Colour | None = None) -> Stuff:
    """In the colour of the favors that she gives."""
    return Stuff(favor_colours(rank)[0], thread)


_SCOOP = "-36,77! -22,100 6,110 28,100 31,80!"
_GOWNS = {
    Rank.PEASANT: _Gown(Stuff(LEATHER), Stuff("#8a9650"), _LINEN, _SCOOP, _laces, _shift),
    Rank.TRADESWOMAN: _Gown(
        _dyed(Rank.TRADESWOMAN), _dyed(Rank.TRADESWOMAN), _LINEN, _SCOOP, _apron, _shawl
    ),
    Rank.MERCHANT: _Gown(
        _dyed(Rank.MERCHANT, tint(VERT, 0.3)), Stuff("#d9a03c"), VERT, _SCOOP, _buttons, _squirrel
    ),
    Rank.ARISTOCRAT: _Gown(
        _dyed(Rank.ARISTOCRAT),
        Stuff("#4a76cc", ARGENT),
        ARGENT,
        "-38,78! -32,108! 34,108! 32,80!",
        _stomacher,
        _square_neck,
    ),
    Rank.NOBILITY: _Gown(
        Stuff(shade(GULES), GOLD),
        _dyed(Rank.NOBILITY, GOLD),
        GOLD,
        "-33,76! -20,110 7,144! 27,110 28,78!",
        _high_girdle,
        _ermine_lapels,
    ),
    Rank.ROYALTY: _Gown(
        _dyed(Rank.ROYALTY, GOLD), _dyed(Rank.ROYALTY, GOLD), GOLD, _SCOOP, _regalia, _mantle
    ),
}
