"""A lady's tokens as they are worn, each painted about the place where it is tied."""

import math

from game.art.arms import heraldry
from game.art.drawing.palette import ARGENT, GOLD, GOLD_SHADE, PLUM, WOOD, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    beside,
    curve,
    disc,
    outline,
    ribbon,
    star,
    streamer,
    stroke,
    turn,
)
from game.art.things.favors import charm_metal, favor_colours
from game.campaign.arms import Charge, Tincture
from game.rules.favors import Rank

STAFF = -212j  # from its foot to the top of the flag
RAKE = -14  # of the staff
CHARM_DROP = 46

_FLAG = outline("0,0! -26,1 -52,3 -78,5 -104,8! -78,30! -104,52! -78,55 -52,57 -26,59 0,60!")
_SADDLE_CLOTH = outline("-66,-204! -30,-190! 22,-190! 30,-150 26,-112! -20,-108 -70,-112! -72,-156")


def _badge(pen: Pen, rank: Rank, at: Point, size: float) -> None:
    gilt = favor_colours(rank)[1] == GOLD
    charge = Charge.CROWN if rank is Rank.ROYALTY else Charge.ROSE
    with pen.at(at, scale=size):
        heraldry.charge(pen, charge, Tincture.OR if gilt else Tincture.ARGENT)


def rosette(pen: Pen, rank: Rank) -> None:
    cloth, trimming = favor_colours(rank)
    pen.part([disc(5.4 * turn(72 * petal), 4.6) for petal in range(5)], trimming, 1)
    pen.flat(disc(0, 3.6), cloth, 0.9)


def handkerchief(pen: Pen, rank: Rank, phase: float) -> None:
    """Streams along -x."""
    cloth, trimming = favor_colours(rank)
    for angle, length, lag, colour in ((168, 54, 0.3, shade(cloth)), (200, 76, 0, cloth)):
        spine = streamer(0, angle, length, phase + lag, 9, -8)
        corner = ribbon(spine, (2, 7, 12.5, 13, 8, 0))
        with pen.inside(corner, colour, 1.3):
            pen.line(corner, 5, trimming)
            pen.quill(curve(spine[:-1]), 1.6, opacity=0.55)
    rosette(pen, rank)


def charm(pen: Pen, rank: Rank) -> None:
    """Hangs down +y on a ribbon."""
    metal, drop, (cloth, _) = charm_metal(rank), CHARM_DROP * 1j, favor_colours(rank)
    for way, colour in ((-1, shade(cloth)), (1, cloth)):
        pen.part(ribbon((way * 5, way * 4 + 16j, drop - 12j), (2.8, 2.2)), colour, 1)
    pen.part(disc(drop, 14), metal, 1.5, 3)
    pen.line(disc(drop, 10.6), 0.9, shade(metal, 0.5))
    pen.flat([disc(drop + 4.6 * turn(90 * leaf), 3.6) for leaf in range(4)], tint(metal, 0.6), 0.8)
    pen.flat(disc(drop, 3.2), cloth, 0.8)


def glint(pen: Pen) -> None:
    pen.flat(star(0, 15, 2.8, 4), ARGENT, 0.6, GOLD_SHADE)


def saddle_cloth(pen: Pen, rank: Rank) -> None:
    """About the ground under the horse."""
    cloth, trimming = favor_colours(rank)
    hem = stroke("24,-112 -20,-108 -68,-112").traced(4)
    pen.part([outline("0,-2! 4,8 0,12! -4,8").moved(knot, 12) for knot in hem], trimming, 1)
    with pen.inside(_SADDLE_CLOTH, cloth, 1.6, 4):
        pen.line(_SADDLE_CLOTH, 13)
        pen.line(_SADDLE_CLOTH, 11, trimming)
        _badge(pen, rank, -30 - 136j, 0.36)


def plume(pen: Pen, rank: Rank) -> None:
    """Stands between the horse's ears."""
    cloth, trimming = favor_colours(rank)
    for path, colour in (
        ("0,0 -10,-16 -26,-24 -42,-18", cloth),
        ("0,0 8,-20 6,-40 -8,-50", cloth),
        ("0,0 -2,-24 -14,-42 -34,-46", trimming),
    ):
        spine = stroke(path).traced(2)
        pen.part(ribbon(spine, (1.5, 5, 8, 8, 2)), colour, 1.2)
        pen.quill(curve(spine[:-1]), 1.3, opacity=0.6)
    pen.part(outline("-5,-8! 5,-8! 3,4! -3,4!"), GOLD, 1)


def ribbons(pen: Pen, rank: Rank, phase: float) -> None:
    """A rosette, with tails that stream along -x."""
    for colour, angle, lag in zip(favor_colours(rank), (190, 166), (0, 0.35), strict=True):
        pen.part(ribbon(streamer(0, angle, 52, phase + lag, 8), (2, 3.4, 4)), colour, 1)
    with pen.at(scale=1.15):
        rosette(pen, rank)


def staff(pen: Pen) -> None:
    pen.part(ribbon((0, STAFF / 2, STAFF - 6j), (2.4, 2)), WOOD, 1.1)
    pen.part(outline("0,-24! 5,-11 0,-4! -5,-11").moved(STAFF), GOLD, 1.1)


def flag(pen: Pen, rank: Rank, phase: float) -> None:
    """Flies along -x from its top corner."""
    cloth, trimming = favor_colours(rank)

    def wave(point: Point) -> Point:
        ripple = point.real / 13 * math.sin(math.tau * phase + point.real / 17)
        return point.real + point.imag * 1j * turn(RAKE) + ripple * 1j

    field = _FLAG.warped(wave)
    with pen.inside(field, cloth, 1.5):
        pen.line(field, 9, trimming)
        _badge(pen, rank, wave(-36 + 30j), 0.44)
        for lap in range(2):
            x = -107 * ((phase + 0.5) % 1 + lap - 0.5)
            fold = [complex(x, -12), complex(x - 5, 30), complex(x, 74)]
            pen.fill(ribbon(fold, (9, 9)), PLUM, 0.2)
            pen.line(curve(beside(fold, (22, 22))), 5, tint(cloth), 0.3)
