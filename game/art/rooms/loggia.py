"""The ladies' gallery: an arch for each rank, and the parapet that one of them leans on."""

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    PLUM,
    PURPURE,
    ROSE,
    VERT,
    Colour,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, curve, disc, segment, star, symmetric
from game.art.pages import illumination, ornament
from game.art.pages.ornament import gild
from game.art.people import ladies
from game.art.rooms.fabric import courses
from game.art.text.lettering import letter
from game.campaign.face import ladys_face
from game.campaign.tournament.ladies import Lady
from game.rules.favors import Rank

GROUNDS = dict(zip(Rank, (AZURE, VERT, PURPURE, GULES, AZURE, VERT), strict=True))

_STONE = tint(ROSE, 0.35)
_BAY, _SILL = 97, 146
_ARCH = symmetric(f"0,3! 14,12 28,18! 40,26 46,44! 46,{_SILL}! 0,{_SILL}")
_UNDER_ARCH = symmetric("0,-312! 62,-298 118,-274! 176,-258 204,-218! 204,180! 0,180")


def damask(pen: Pen, ground: Colour) -> None:
    """Tendrils for the back of her niche, about its centre."""
    centres = [
        (complex(52 * column + 26 * (rank % 2), 44 * rank - 341), 1 - 2 * (column % 2))
        for rank in range(1, 13)
        for column in range(-4, 5)
    ]
    with pen.clip(_UNDER_ARCH):
        coils = [curve(illumination.spiral(at, 25, 90, way)) for at, way in centres]
        pen.line(coils, 1.2, tint(ground, 0.6), 0.3)


def arcade(pen: Pen, lady: Lady) -> None:
    """From the middle of its top edge. She has the arch of her own rank."""
    left = -_BAY * len(Rank) / 2
    wall = box(left, 0, -2 * left, _SILL + 50)
    pen.part(wall, _STONE, 0.8)
    ornament.diaper(pen, box(left, 0, -2 * left, 44), shade(ROSE), 0.5, 10)
    for index, rank in enumerate(Rank):
        with pen.at(left + _BAY * (index + 0.5)):
            _bay(pen, rank, lady)
    for index in range(1, len(Rank)):
        x = left + _BAY * index
        pen.part(box(x - 2.5, 50, 5, _SILL - 50), ARGENT, 0.7)
        gild(pen, symmetric("0,40! 8,40! 4,53! 0,53").moved(x), 0.8)


def _bay(pen: Pen, rank: Rank, lady: Lady) -> None:
    hers = rank is lady.rank
    with pen.inside(_ARCH, GROUNDS[rank], 0):
        if hers:
            gild(pen, star(70j, 70, 38, 14), 0)
        else:
            ornament.diaper(pen, _ARCH, GOLD, 0.3, 12)
        with pen.at((_SILL + 1) * 1j, scale=0.88):
            ladies.lady_bust(pen, rank, ladys_face(lady.name if hers else rank))
        pen.flood(PLUM, 0 if hers else 0.12)
    pen.line(_ARCH, 4.6)
    pen.line(_ARCH, 2.4, GOLD)
    label = ornament.notched(-47, _SILL + 3, 94, 26, 3)
    if hers:
        gild(pen, label, 0.8)
    else:
        pen.part(label, ARGENT, 0.8)
    letter(pen, (_SILL + 21) * 1j, rank.capitalize(), 11, within=88)
    _lozenges(pen, (_SILL + 40) * 1j, rank, _degree(rank), 6)


def parapet(pen: Pen, lady: Lady) -> None:
    """From the middle of its coping, with her cloth of estate hung over it."""
    wall = box(-205, 0, 410, 143)
    with pen.inside(wall, _STONE, 1):
        courses(pen, (-205, 16, 205, 143), 44, 22, 0.7)
    pen.part(box(-205, 0, 410, 16), ARGENT, 1)
    with pen.at(-62):
        hanging = box(-132, 0, 264, 118)
        fringe = [segment(complex(x, 116), complex(x, 132)) for x in range(-129, 132, 6)]
        pen.line(fringe, 5)
        pen.line(fringe, 3, GOLD)
        with pen.inside(hanging, VERT if GROUNDS[lady.rank] != VERT else GULES, 1.2):
            pen.fill(
                [disc(complex(x, y), 1.2) for x in range(-120, 121, 12) for y in (16, 104)], GOLD
            )
            ornament.diaper(pen, hanging, GOLD, 0.3, 14)
            pen.line(hanging, 12, GOLD)
        with pen.at(52j):
            ornament.banner(pen, 214, 40)
        letter(pen, 58j, lady.name, 15, within=200)
        _lozenges(pen, 93j, lady.rank, len(Rank), 10)


def _degree(rank: Rank) -> int:
    return list(Rank).index(rank) + 1


def _lozenges(pen: Pen, at: Point, rank: Rank, count: int, size: float) -> None:
    """Gold for each degree of her rank."""
    for index in range(count):
        lozenge = star(at + 2.1 * size * (index - (count - 1) / 2), size, 0.8 * size, 2)
        pen.flat(lozenge, GOLD if index < _degree(rank) else PLUM, 0.8)
