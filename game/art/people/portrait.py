"""A knight's head and shoulders."""

from functools import cache

from game.art import heraldry
from game.art.armour import livery
from game.art.ornament import gild
from game.art.palette import ARGENT, GOLD, INK, MAIL, PLUM, STEEL, shade, tint
from game.art.pen import Pen
from game.art.people.expressions import Expression, mood_of, nodding
from game.art.people.hair import circlet, hair_before, hair_behind
from game.art.people.head import neck, visage
from game.art.shapes import Shape, box, curve, disc, outline, stroke
from game.campaign.arms import Arms
from game.campaign.face import Mark
from game.campaign.knight import Knight

PORTRAIT = (-100, -240, 100, 0)  # left, top, right, bottom

_HEAD, _HEAD_SCALE = 2 - 151j, 1.06
_SHOULDERS = outline("-30,-86! -66,-70 -88,-42 -95,6! 90,6! 84,-40 64,-68 26,-84!")
_SURCOAT = outline("-38,-82! -62,-72! -56,-36 -60,6! 66,6! 63,-34 58,-71! 32,-82!")
_COIF = outline("-36,-98! -18,-85 6,-81 28,-92! 41,-80 38,-65 8,-54 -30,-61 -49,-79")
_THROAT = outline("-40,-140! 40,-140! 30,-90! 8,-70! -40,-90!")
_LAMES = (
    "-58,-30! -76,-36 -95,-26! -97,-10! -78,-19 -59,-14!",
    "-57,-46! -74,-52 -92,-42! -96,-24! -77,-33 -57,-28!",
)
_SPAULDER = outline("-58,-73! -76,-69 -90,-55 -94,-39! -75,-47 -55,-43!")


def portrait(
    pen: Pen, knight: Knight, expression: Expression = Expression.CALM, blink: bool = False
) -> None:
    """From the middle of its bottom edge."""
    face, mood = knight.face, mood_of(expression, blink)
    with pen.at(_HEAD, scale=_HEAD_SCALE), nodding(pen, mood):
        hair_behind(pen, face.hairstyle, face.hair)
    with pen.clip(box(-100, -140, 200, 140)):
        _body(pen, knight.look.arms)
        pen.part(disc(-4 - 89j, 34, 11), shade(MAIL, 0.5), 1.2)
        with pen.clip(_THROAT), pen.at(_HEAD, scale=_HEAD_SCALE):
            neck(pen, face)
        _mail(pen, _COIF, 0.009)
        pen.line(curve(_COIF.points[:4]), 5.4)
        pen.line(curve(_COIF.points[:4]), 3, GOLD)
    with pen.at(_HEAD, scale=_HEAD_SCALE), nodding(pen, mood):
        visage(pen, face, mood)
        hair_before(pen, face.hairstyle, face.hair)
        if face.mark == Mark.CIRCLET:
            circlet(pen)


def _body(pen: Pen, arms: Arms) -> None:
    field, contrast = livery(arms)
    _mail(pen, _SHOULDERS, 0)
    with pen.inside(_SURCOAT, field, 1.4):
        with pen.at(8 - 27j, scale=0.54, stretch=-1):
            heraldry.cloth(pen, arms)
        pen.fill(outline("-70,-90! 50,-90! 40,-60 8,-49 -32,-54! -42,-30 -40,8! -70,8!"), PLUM, 0.2)
        pen.line(_SURCOAT, 13)
        pen.line(_SURCOAT, 11, contrast)
    for shift, stretch in ((0, 1), (14, -0.82)):
        with pen.at(shift, stretch=stretch):
            pen.part([outline(lame) for lame in _LAMES], shade(STEEL, 0.14), 1.1)
            pen.line(stroke("-96,-24 -77,-33 -57,-28"), 1.2)
            pen.part(_SPAULDER, STEEL, 1.2, 5)
            pen.quill(stroke("-62,-67 -75,-63 -84,-54"), 3.4, ARGENT)
            gild(pen, outline("-94,-39! -75,-47 -55,-43! -55,-47! -75,-51 -93,-44!"), 0.7)
            pen.flat(disc(-64 - 56j, 2.4), GOLD, 0.8)


def _mail(pen: Pen, shape: Shape, sag: float) -> None:
    with pen.inside(shape, tint(MAIL, 0.12), 1.3, 6):
        pen.line(_rings(shape, sag), 0.8, INK, 0.62)


@cache
def _rings(shape: Shape, sag: float) -> list[Shape]:
    """Rows of links that hang lowest at the breastbone."""
    left, top, right, bottom = map(int, shape.bounds)
    rows = []
    for row, y in enumerate(range(top, bottom + 12, 5)):
        xs = range(left - 3 * (row % 2), right + 4, 3)
        links = [complex(x, y + 3 * (i % 2) - sag * x * x) for i, x in enumerate(xs)]
        rows.append(Shape(links, range(0, len(links), 2), closed=False))
    return rows
