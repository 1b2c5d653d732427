"""A sitter's harness, from the middle of a portrait's bottom edge."""

from collections.abc import Callable
from functools import cache, partial

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    INK,
    MAIL,
    PLUM,
    SABLE,
    STEEL,
    WOOD,
    Colour,
    mix,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, curve, disc, outline, ribbon, stroke
from game.art.outfits.humble import HIDE
from game.art.outfits.splendid import WHITE, polished
from game.art.pages.ornament import gild
from game.art.riders.armour import livery
from game.art.things.jewels import beads, cord, gem, glint
from game.campaign.arms import Arms
from game.campaign.knight import Harness

SHOULDERS = outline("-30,-86! -66,-70 -88,-42 -95,6! 90,6! 84,-40 64,-68 26,-84!")
_SURCOAT = outline("-38,-82! -62,-72! -56,-36 -60,6! 66,6! 63,-34 58,-71! 32,-82!")
_COIF = outline("-36,-98! -18,-85 6,-81 28,-92! 41,-80 38,-65 8,-54 -30,-61 -49,-79")
_LAMES = (
    "-58,-30! -76,-36 -95,-26! -97,-10! -78,-19 -59,-14!",
    "-57,-46! -74,-52 -92,-42! -96,-24! -77,-33 -57,-28!",
)
_SPAULDER = outline("-58,-73! -76,-69 -90,-55 -94,-39! -75,-47 -55,-43!")
_PAULDRON = outline("-48,-80! -74,-78 -93,-58 -97,-30! -74,-38 -50,-32! -54,-56")
_SIDES = ((0, 1), (14, -0.82))  # the shift and stretch of the near shoulder, and of the far


def shoulders(pen: Pen, harness: Harness, arms: Arms) -> None:
    _BODIES[harness](pen, arms)
    pen.part(disc(-4 - 89j, 34, 11), shade(MAIL, 0.5), 1.2)


def collar(pen: Pen, harness: Harness) -> None:
    """Painted over the neck."""
    if harness in _GORGETS:
        steel, trim, stone = _GORGETS[harness]
        polished(pen, _COIF, steel, 1.3)
        cord(pen, "-44,-79 -26,-64 8,-58 36,-68", 2.4, trim)
        gem(pen, 8 - 69j, 6, stone)
    else:
        _mail(pen, _COIF, 0.009)
    pen.line(curve(_COIF.points[:4]), 5.4)
    humble = harness in (Harness.MAIL, Harness.COAT_OF_PLATES)
    pen.line(curve(_COIF.points[:4]), 3, WOOD if humble else GOLD)


def _hauberk(pen: Pen, arms: Arms) -> None:
    _mail(pen, SHOULDERS, 0)
    with pen.inside(ribbon((-50 - 76j, -4 - 34j, 44 + 16j), (13, 13)), livery(arms)[0], 1.3, 5):
        pen.line(stroke("-50,-76 -4,-34 44,16"), 3, livery(arms)[1])


def _riveted_coat(pen: Pen, arms: Arms) -> None:
    _mail(pen, SHOULDERS, 0)
    with pen.inside(_SURCOAT, HIDE, 1.4, 9):
        for y in (-62, -44, -26, -8):
            pen.line(stroke(f"-64,{y - 9} 8,{y - 4} 68,{y - 10}"), 1.2)
            beads(pen, f"-52,{y} 8,{y + 5} 62,{y - 1}", 2.6, GOLD, 5)
    for shift, stretch in _SIDES:
        with pen.at(shift, stretch=stretch):
            pen.part(disc(-71 - 51j, 20), STEEL, 1.3, 5)
            pen.flat(disc(-71 - 51j, 5), shade(STEEL), 1)
    with pen.at(8 - 26j, scale=0.36):
        heraldry.shield(pen, arms)


def _cuirass(pen: Pen, arms: Arms, harness: Harness) -> None:
    steel, trim, stone = _GORGETS[harness]
    polished(pen, SHOULDERS, steel)
    flutes = [stroke(f"{8 + x * 0.6},4 {8 + x},-28 {8 + x * 1.1},-62") for x in (-48, -32, 28, 40)]
    pen.line(flutes, 1.4, mix(steel, trim, 0.6))
    with pen.at(8 - 26j, scale=0.4):
        heraldry.shield(pen, arms)
    for shift, stretch in _SIDES:
        with pen.at(shift, stretch=stretch):
            for lame in _LAMES:
                polished(pen, outline(lame).moved(4j), steel, 1.1)
            polished(pen, _PAULDRON, steel)
            cord(pen, "-95,-32 -74,-40 -52,-34", 3.4, trim)
            gem(pen, -71 - 57j, 6, stone)
    glint(pen, 70 - 68j, 12)


def _plate(pen: Pen, arms: Arms) -> None:
    field, contrast = livery(arms)
    _mail(pen, SHOULDERS, 0)
    with pen.inside(_SURCOAT, field, 1.4):
        with pen.at(8 - 27j, scale=0.54, stretch=-1):
            heraldry.cloth(pen, arms)
        pen.fill(outline("-70,-90! 50,-90! 40,-60 8,-49 -32,-54! -42,-30 -40,8! -70,8!"), PLUM, 0.2)
        pen.line(_SURCOAT, 13)
        pen.line(_SURCOAT, 11, contrast)
    for shift, stretch in _SIDES:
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


_GORGETS: dict[Harness, tuple[Colour, Colour, Colour]] = {
    Harness.GILDED: (GOLD, SABLE, GULES),
    Harness.WHITE: (WHITE, GOLD, AZURE),
}
_BODIES: dict[Harness, Callable[[Pen, Arms], None]] = {
    Harness.MAIL: _hauberk,
    Harness.COAT_OF_PLATES: _riveted_coat,
    Harness.PLATE: _plate,
    **{harness: partial(_cuirass, harness=harness) for harness in _GORGETS},
}
