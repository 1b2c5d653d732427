"""Hunting dress and gear, for a figure in the saddle or on foot. The origin is the hip."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.art.beasts.anatomy import flesh
from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, LEATHER, STEEL, VERT, Colour, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    bearing,
    beside,
    box,
    curve,
    disc,
    outline,
    ribbon,
    segment,
    stroke,
)
from game.art.pages.ornament import gild
from game.art.people import hands
from game.art.people.colouring import COMPLEXIONS
from game.art.people.expressions import Expression, mood_of
from game.art.people.hair import hair_before, hair_behind
from game.art.people.head import neck, visage
from game.art.riders.armour import livery
from game.campaign.face import Face
from game.campaign.knight import Knight

TAN = "#c48a48"
NEAR_SHOULDER, FAR_SHOULDER = -2 - 54j, 12 - 56j

_HEAD, _HEAD_SCALE = 4 - 92j, 0.45
_DAG = outline("-5,0! 5,0! 4,7 0,12! -4,7")


class Person(NamedTuple):
    face: Face
    coat: Colour
    hood: Colour
    hose: Colour
    hat: Colour | None
    trim: Colour = LEATHER
    gowned: bool = False


def gentle(knight: Knight) -> Person:
    """In the colours of their arms."""
    field, contrast = livery(knight.look.arms)
    hose = GULES if field == AZURE else AZURE
    return Person(knight.face, field, contrast, hose, field, contrast)


def yeoman(face: Face) -> Person:
    return Person(face, "#e0a030", GULES, AZURE, VERT)


def bodice(pen: Pen, person: Person, expression: Expression, nod: float = -8) -> None:
    """From the belt up, but for the arms."""
    face = person.face
    with pen.at(_HEAD, nod, _HEAD_SCALE):
        hair_behind(pen, face.hairstyle, face.hair)
    pen.part(
        outline("-16,2! -18,-22 -21,-46 -14,-64 6,-68 21,-56 24,-36 18,-14 16,2!"),
        person.coat,
        1.5,
        6,
    )
    pen.fill(
        [disc(complex(19 - abs(y + 36) * 0.2, y), 1.7) for y in range(-43, -8, 7)], person.trim
    )
    pen.part(outline("-18,-6! 0,-3 18,-6! 18,1! 0,4 -18,1!"), person.trim, 1)
    with pen.clip(box(-20, -92, 44, 26)), pen.at(_HEAD, -8, _HEAD_SCALE):
        neck(pen, face)
    with pen.at(1 - 61j, scale=0.86):
        dags = [_DAG.moved(x + 15j, -0.5 * x) for x in (-22, -11, 0, 11, 22)]
        cape = outline("-16,-12! 0,-7 14,-9! 27,7 27,16! -27,18! -28,5")
        pen.part([cape, *dags], person.hood, 1.3, 4)
    with pen.at(_HEAD, nod, _HEAD_SCALE):
        visage(pen, face, mood_of(expression, False)._replace(gaze=3))
        hair_before(pen, face.hairstyle, face.hair)
        if person.hat:
            _hat(pen, person.hat, GOLD if person.hat != GOLD else GULES)


def _hat(pen: Pen, crown: Colour, brim: Colour) -> None:
    pen.part(outline("-30,-54! -62,-72 -88,-112! -50,-96 -24,-66!"), ARGENT, 2.4, 6)
    pen.part(
        outline("-34,-48! -70,-56 -100,-82! -62,-78 -30,-62!"),
        GULES if crown != GULES else ARGENT,
        2.4,
    )
    pen.part(outline("-46,-38! -36,-72 -4,-88 26,-72 42,-38!"), crown, 2.8, 12)
    pen.part(outline("-62,-66! -26,-52 24,-46 84,-40! 40,-28 -8,-28 -50,-24!"), brim, 2.8, 6)


def skirt(pen: Pen, person: Person, wave: float, wind: float) -> None:
    length = 88 if person.gowned else 33
    hem = [
        complex(x - 7 * wind, length - abs(x) * 0.16 + 3 * wind * math.sin(math.tau * wave + x / 9))
        for x in (33, 17, 0, -17, -33)
    ]
    with pen.inside(Shape([-16 - 2j, 16 - 2j, *hem], frozenset((0, 1, 2, 6))), person.coat, 1.5, 5):
        for top, bottom in zip((8, 0, -8), hem[1:], strict=False):
            pen.quill(segment(top + 4j, bottom), 1.5, opacity=0.6)
        pen.line(curve(hem), 7, person.trim)


def arm(
    pen: Pen,
    person: Person,
    joints: Sequence[Point],
    far: bool,
    gesture: hands.Gesture = hands.GRIPPING,
) -> None:
    """Shoulder, elbow and wrist."""
    pen.part(flesh(joints, (8.6, 7, 5)), shade(person.coat) if far else person.coat, 1.3, 3)
    with pen.at(joints[-1], bearing(joints[-1] - joints[-2]), 0.44):
        hands.hand(pen, COMPLEXIONS[person.face.skin], gesture, 4.2)


def leg(pen: Pen, person: Person, joints: Sequence[Point], far: bool) -> None:
    """Hip, knee, ankle and toe."""
    _, knee, ankle, toe = joints
    hose, boot = (shade(colour) if far else colour for colour in (person.hose, LEATHER))
    pen.part(flesh(joints[:3], (13, 9, 5.4)), hose, 1.4, 3)
    top = ankle + (knee - ankle) * 0.52
    shoe = outline("-6,-5 2,-7 9,-3 25,5! 8,7.6 -6,8.6!").moved(ankle, bearing(toe - ankle) - 11.3)
    pen.part([ribbon((top, ankle), (8.4, 6)), shoe], boot, 1.3, 3)
    pen.part(ribbon((top, top + (ankle - top) * 0.24), (9.4, 9)), shade(TAN) if far else TAN, 0.9)


def horn(pen: Pen) -> None:
    """From the mouthpiece."""
    spine, girths = stroke("0,0 24,-3 46,-16 58,-40").traced(3), (1.8, 3.6, 6.4, 11)
    with pen.inside(ribbon(spine, girths), ARGENT, 1.2, 3):
        edges = list(zip(beside(spine, (14, 14)), beside(spine, (-14, -14)), strict=True))
        pen.line([segment(*edges[index]) for index in (1, 5, 9)], 5.5, GOLD)


def spear(pen: Pen) -> None:
    """Along +x from the grip, with a bar below its blade."""
    pen.part(box(-66, -2.2, 176, 4.4), TAN, 1)
    gild(pen, box(104, -9, 4.6, 18), 0.9)
    pen.part(outline("108,0! 118,-7 146,0! 118,7"), STEEL, 1.1)
    pen.line(segment(112, 140), 1, ARGENT)
