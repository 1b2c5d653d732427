"""Arms as they are painted on a shield and worn on cloth."""

import cmath
from collections.abc import Callable
from functools import cache, lru_cache

from game.art.arms.fields import DIVISIONS, ORDINARIES, REACH, SHIELD, WITHIN_BORDURE, Place, places
from game.art.drawing import palette
from game.art.drawing.canvas import Cutout, Gauge
from game.art.drawing.palette import INK, PLUM, Colour, mix, shade, tint
from game.art.drawing.pen import Pen, Shapes
from game.art.drawing.shapes import Shape, bearing, box, curve, disc, outline, segment, stroke, turn
from game.campaign.arms import Arms, Charge, Division, Ordinary, Tincture
from game.storage.emblems import Paints, emblem_of

__all__ = ["PIGMENTS", "SHIELD", "charge", "cloth", "shield"]

PIGMENTS: dict[Tincture, Colour] = {
    Tincture.OR: palette.GOLD,
    Tincture.ARGENT: palette.ARGENT,
    Tincture.GULES: palette.GULES,
    Tincture.AZURE: palette.AZURE,
    Tincture.VERT: palette.VERT,
    Tincture.SABLE: palette.SABLE,
    Tincture.PURPURE: palette.PURPURE,
}

# Burnished leaf throws back the light in bands.
_LEAF = ["#e2a42a", "#fde690", palette.GOLD, "#d8951f", "#f7cf5a", palette.GOLD, "#c9841c"]
_BOLT = box(-REACH, -REACH, 2 * REACH, 2 * REACH)
_SHADE = outline("-50,-56! -37,-56! -36,-8 -25,27 4,56! 0,64! -50,44!")
_GLINT = stroke("-10,-48.4 20,-47.8 40,-45.6! 40,-14 34,14")
_DIAPER_SCALE = 0.7  # any smaller, and the diaper is only noise
_STRETCH_UNSEEN = 0.02

_ChargePainter = Callable[[Pen, Charge, Tincture, Tincture | None], None]


def shield(pen: Pen, arms: Arms) -> None:
    with pen.inside(SHIELD, PIGMENTS[arms.field], ink=min(2.8, 1.8 / pen.scale**0.4)):
        scrolls = [] if arms.division.is_pattern else _scrolls()
        _ground(pen, _BOLT, arms.field, scrolls)
        if arms.division != Division.PLAIN:
            _ground(pen, DIVISIONS[arms.division], arms.second, scrolls)
            pen.line(DIVISIONS[arms.division], 0.7)
        if arms.ordinary != Ordinary.NONE:
            band = ORDINARIES[arms.ordinary]
            _ground(pen, band, arms.ordinary_tincture, _lattice())
            pen.line(WITHIN_BORDURE if arms.ordinary == Ordinary.BORDURE else band, 1)
        _charges(pen, arms, places(arms), _paint)
        with pen.at(stretch=-1 if pen.mirrored else 1):
            pen.fill(_SHADE, PLUM, 0.2)
            pen.quill(_GLINT, 2, palette.ARGENT, 0.6)


def cloth(pen: Pen, arms: Arms) -> None:
    """Fills the caller's clip. The hem stands for a bordure, and one large charge for three."""
    pen.fill(_BOLT, PIGMENTS[arms.field])
    if arms.division != Division.PLAIN:
        pen.fill(DIVISIONS[arms.division], PIGMENTS[arms.second])
    if arms.ordinary in (Ordinary.NONE, Ordinary.BORDURE):
        _charges(pen, arms, [Place(0, 1)], _sew)
        return
    with pen.at(scale=1.15):
        pen.flat(ORDINARIES[arms.ordinary], PIGMENTS[arms.ordinary_tincture])
        _charges(pen, arms, places(arms), _sew)


def charge(pen: Pen, charge: Charge, tincture: Tincture) -> None:
    if charge != Charge.NONE:
        _paint(pen, charge, tincture, None)


def _charges(pen: Pen, arms: Arms, where: list[Place], painter: _ChargePainter) -> None:
    if arms.charge == Charge.NONE:
        return
    ground = arms.ordinary_tincture if arms.charge_on_ordinary else arms.field
    for centre, size, angle in where:
        with pen.at(centre, angle, size):
            painter(pen, arms.charge, arms.charge_tincture, ground)


def _paint(pen: Pen, charge: Charge, tincture: Tincture, ground: Tincture | None) -> None:
    pen.inlay(_painted(charge, tincture, ground), (-50, -50, 50, 50))


def _sew(pen: Pen, charge: Charge, tincture: Tincture, ground: Tincture | None) -> None:
    """Turns a ready-made badge, since cloth is drawn anew for every frame of a gallop."""
    origin = pen.pixel(0)
    across, down = pen.pixel(1) - origin, pen.pixel(1j) - origin
    hand = -1 if pen.mirrored else 1
    if abs(hand * across * 1j - down) > _STRETCH_UNSEEN * pen.scale:
        _paint(pen, charge, tincture, ground)
        return
    badge = _badge(charge, tincture, ground, round(pen.scale, 2), hand)
    for surface, x, y in badge.turned(bearing(down) - 90).pieces:
        pen.stamp(surface, origin + complex(x, y))


@lru_cache(maxsize=8)
def _badge(
    charge: Charge, tincture: Tincture, ground: Tincture | None, scale: float, hand: int
) -> Cutout:
    def paint(pen: Pen) -> None:
        with pen.at(stretch=hand):
            _paint(pen, charge, tincture, ground)

    return Cutout(Gauge(scale), paint)


@lru_cache(maxsize=16)
def _painted(charge: Charge, tincture: Tincture, ground: Tincture | None) -> str:
    pigment = PIGMENTS[tincture]
    # Beasts are armed and langued gules, or azure where gules would be lost.
    accent = "#3f74d6" if Tincture.GULES in (tincture, ground) else palette.GULES
    paints = Paints(pigment, shade(pigment), tint(pigment, 0.3), INK, accent)
    if tincture == Tincture.SABLE:
        paints = paints._replace(shade=mix(pigment, "#000000", 0.35), detail=tint(pigment, 0.5))
    if tincture == Tincture.OR:
        gilded = paints._replace(body="url(#leaf)", light=palette.GLOW)
        return _leaf() + emblem_of(charge).painted(gilded)
    return emblem_of(charge).painted(paints)


def _leaf() -> str:
    stops = "".join(
        f'<stop offset="{i / (len(_LEAF) - 1):.2f}" stop-color="{colour}"/>'
        for i, colour in enumerate(_LEAF)
    )
    line = 'gradientUnits="userSpaceOnUse" x1="30" y1="-50" x2="-30" y2="50"'
    return f'<linearGradient id="leaf" {line}>{stops}</linearGradient>'


def _ground(pen: Pen, shapes: Shapes, tincture: Tincture, diaper: list[Shape]) -> None:
    pigment = PIGMENTS[tincture]
    if tincture == Tincture.OR:
        sheen, tracery = _LEAF, "#a8660f"
    else:
        sheen = [tint(pigment, 0.12), pigment, pigment, shade(pigment, 0.12)]
        tracery = palette.WOOD if tincture.is_metal else tint(pigment, 0.75)
    with pen.clip(shapes), pen.at(stretch=-1 if pen.mirrored else 1):
        pen.gradient(box(-46, -54, 92, 114), 38 - 56j, -30 + 50j, sheen)
        if pen.scale >= _DIAPER_SCALE:
            pen.line(diaper, 0.55, tracery, 0.26)


@cache
def _scrolls() -> list[Shape]:
    """A vine of tendrils, each curling in to a trefoil."""
    vine = []
    for row in range(6):
        for column in range(2):
            centre = complex(11 + 22 * column, -40 + 19.5 * row)
            hand = (-1) ** (row + column)
            coil = [11.5 * (1 - i / 15) * cmath.rect(1, hand * (i * 0.8 - 1.6)) for i in range(11)]
            vine.append(curve(centre + p for p in coil))
            vine += [disc(centre + 1.7 * turn(angle), 1.1) for angle in (30, 150, 270)]
    return vine + [shape.flipped() for shape in vine]


@cache
def _lattice() -> list[Shape]:
    bars = [segment(complex(x - 60, -60), complex(x + 60, 60)) for x in range(-104, 105, 8)]
    return bars + [bar.flipped() for bar in bars]
