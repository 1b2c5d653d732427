"""The four judges, each with the white baton of office."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    LEATHER,
    PURPURE,
    SABLE,
    STEEL,
    VERT,
    Colour,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import bearing, box, disc, outline, symmetric
from game.art.pages.ornament import gild
from game.art.people import hands, robes
from game.art.people.colouring import COMPLEXIONS
from game.art.people.expressions import Expression, mood_of, nodding
from game.art.people.hair import hair_before, hair_behind
from game.art.people.head import neck, visage
from game.art.people.sleeves import Arm, cuffed, sleeve
from game.art.things.jewels import brooch, cord
from game.art.things.stuffs import Stuff, folds, garment
from game.art.things.treasures import purse
from game.campaign.face import Age, Beard, Brows, Eyes, Face, Hair, Hairstyle, Iris, Jaw, Nose, Skin
from game.rules.judges import Temperament

JUDGE = (-170, -400, 170, 0)  # left, top, right, bottom

_EYES, _SCALE = -4 - 250j, 1.3
_ROBE = outline("-30,56! -62,72 -76,110 -72,160 -78,200! 70,200! 68,156 66,106 54,74 24,58!")
_FERRULE = symmetric("0,-12 5,-9 5,-4! 7,-2! 5.6,1! 5.6,8!")


class Manner(StrEnum):
    WAITING = auto()
    WEIGHING = auto()
    POCKETING = auto()
    REFUSING = auto()
    OUTRAGED = auto()
    DECIDING = auto()  # the baton points out the winner


class _Judge(NamedTuple):
    face: Face
    at_rest: Expression
    robe: Stuff
    far_sleeve: Stuff
    cuffs: Colour
    girth: float
    collar: Callable[[Pen], None]
    hat: Callable[[Pen], None]


class _Pose(NamedTuple):
    expression: Expression | None
    baton_arm: Arm
    baton: float  # degrees from upright
    free_arm: Arm
    gesture: hands.Gesture
    hand: float  # its bearing


_NEAR, _FAR = -60 + 96j, 50 + 96j
_UPRIGHT = Arm(_NEAR, -94 + 164j, -52 + 168j)
_POSES = {
    Manner.WAITING: _Pose(None, _UPRIGHT, -28, Arm(_FAR, 84 + 158j, 58 + 170j), hands.RESTING, 184),
    Manner.WEIGHING: _Pose(
        Expression.DOUBTFUL, _UPRIGHT, -34, Arm(_FAR, 68 + 170j, 72 + 132j), hands.CUPPED, -14
    ),
    Manner.POCKETING: _Pose(
        Expression.SLY, _UPRIGHT, -40, Arm(_FAR, 104 + 146j, 88 + 120j), hands.PINCHING, 200
    ),
    Manner.REFUSING: _Pose(
        Expression.STERN, _UPRIGHT, -22, Arm(_FAR, 76 + 156j, 94 + 104j), hands.OPEN, -84
    ),
    Manner.OUTRAGED: _Pose(
        Expression.FURIOUS,
        Arm(_NEAR, -102 + 122j, -92 + 70j),
        -20,
        Arm(_FAR, 56 + 150j, 72 + 112j),
        hands.POINTING,
        -24,
    ),
    Manner.DECIDING: _Pose(
        Expression.PROUD,
        Arm(_NEAR, -44 + 146j, 16 + 124j),
        46,
        Arm(_FAR, 78 + 160j, 74 + 226j),
        hands.RESTING,
        90,
    ),
}


def judge(
    pen: Pen, temperament: Temperament, manner: Manner = Manner.WAITING, blink: bool = False
) -> None:
    """Half length, from the middle of its bottom edge."""
    who, pose = _JUDGES[temperament], _POSES[manner]
    mood = mood_of(pose.expression or who.at_rest, blink)
    face, breadth = who.face, who.girth**0.7
    with pen.clip(box(-200, -420, 400, 420)), pen.at(_EYES, scale=_SCALE):
        with nodding(pen, mood), pen.at(stretch=breadth):
            hair_behind(pen, face.hairstyle, face.hair)
        neck(pen, face)
        with pen.at(stretch=who.girth), garment(pen, [_ROBE], who.robe):
            with pen.clip(box(8, 40, 90, 170)), garment(pen, [_ROBE], who.far_sleeve):
                folds(pen, "30,130 36,166 36,200")
            folds(pen, "-36,130 -40,166 -46,200", "-12,140 -14,170 -14,200", "8,90 8,150 8,200")
        sleeve(pen, pose.free_arm, who.far_sleeve, 20)
        sleeve(pen, pose.baton_arm, who.robe, 22)
        who.collar(pen)
        with nodding(pen, mood), pen.at(stretch=breadth):
            visage(pen, face, mood)
            hair_before(pen, face.hairstyle, face.hair)
            who.hat(pen)
        _free_hand(pen, who, manner)
        _baton_hand(pen, who, pose)


def hat(pen: Pen, temperament: Temperament) -> None:
    """In the head's units."""
    _JUDGES[temperament].hat(pen)


def baton(pen: Pen) -> None:
    """Upright, from where it is gripped."""
    pen.part(box(-4.6, -104, 9.2, 136), "#fffaf0", 1.2)
    pen.fill(box(-4.6, -104, 3, 136), shade(STEEL, 0.1))
    gild(pen, [_FERRULE.moved(-104j), _FERRULE.moved(32j, 180), disc(-118j, 3)], 1)


def _free_hand(pen: Pen, who: _Judge, manner: Manner) -> None:
    pose = _POSES[manner]
    arm = pose.free_arm
    if manner == Manner.WEIGHING:
        with pen.at(arm.wrist + 27 - 33j, scale=0.6):
            purse(pen)
    if manner == Manner.POCKETING:
        pen.part(disc(42 + 166j, 30, 8), shade(LEATHER, 0.7), 1.3)
        with pen.at(42 + 152j, scale=0.6):
            purse(pen)
        pen.part(outline("12,166! 42,173 72,166! 78,204! 6,204!"), LEATHER, 1.3, 6)
        cord(pen, "12,167 42,174 72,167", 3.4, GOLD)
        brooch(pen, 42 + 183j, 7, GULES)
    # A hand turned back on the body shows its other side.
    inward = abs(pose.hand) > 90
    bend = pose.hand - bearing(arm.wrist - arm.elbow) + 180 * inward
    with cuffed(pen, arm, who.cuffs), pen.at(angle=bend, stretch=-1 if inward else 1):
        hands.hand(pen, COMPLEXIONS[who.face.skin], pose.gesture, 3.5 * who.girth)


def _baton_hand(pen: Pen, who: _Judge, pose: _Pose) -> None:
    arm = pose.baton_arm
    with pen.at(arm.wrist, pose.baton), pen.at(24):
        baton(pen)
    with cuffed(pen, arm, who.cuffs), pen.at(angle=pose.baton - bearing(arm.wrist - arm.elbow)):
        hands.hand(pen, COMPLEXIONS[who.face.skin], hands.GRIPPING, 3.5 * who.girth)


_JUDGES = {
    Temperament.HONEST: _Judge(
        Face(
            skin=Skin.BROWN, hair=Hair.WHITE, hairstyle=Hairstyle.BOB, beard=Beard.FORKED,
            age=Age.OLD, eyes=Eyes.WIDE, brows=Brows.BUSHY,
        ),
        Expression.CALM, Stuff(AZURE), Stuff(AZURE), ARGENT, 1,
        robes.ermine_cape, robes.doctors_cap,
    ),
    Temperament.CYNICAL: _Judge(
        Face(
            skin=Skin.PALE, hair=Hair.GREY, hairstyle=Hairstyle.SWEPT, beard=Beard.STUBBLE,
            age=Age.OLD, jaw=Jaw.LONG, nose=Nose.HOOKED, eyes=Eyes.HOODED, iris=Iris.GREEN,
            brows=Brows.PEAKED,
        ),
        Expression.DOUBTFUL, Stuff("#4b4254"), Stuff("#4b4254"), SABLE, 0.9,
        robes.dagged_hood, robes.chaperon,
    ),
    Temperament.BIASED: _Judge(
        Face(
            hair=Hair.GOLDEN, hairstyle=Hairstyle.CURLS, beard=Beard.WHISKERS, jaw=Jaw.POINTED,
            nose=Nose.LONG, iris=Iris.BLUE,
        ),
        Expression.PROUD, Stuff(VERT, "#8fd0a4"), Stuff("#f0dfae", "#d9a03c"), GULES, 0.96,
        robes.partisans_sash, robes.bycocket,
    ),
    Temperament.GREEDY: _Judge(
        Face(
            skin=Skin.RUDDY, hair=Hair.AUBURN, hairstyle=Hairstyle.BALD, jaw=Jaw.ROUND,
            nose=Nose.BROAD, eyes=Eyes.NARROW, iris=Iris.AMBER,
        ),
        Expression.GLAD, Stuff(PURPURE, GOLD), Stuff(PURPURE, GOLD), GOLD, 1.16,
        robes.sables, robes.roundlet,
    ),
}  # fmt: skip
