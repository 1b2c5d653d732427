"""The tokens that ladies give, richer with each rank."""

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    LEATHER,
    PURPURE,
    VERT,
    WOOD,
    Colour,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, box, disc, outline, star, stroke, symmetric, turn
from game.art.pages.ornament import diaper
from game.art.things.jewels import beads, brooch, burnish, cord, gem, glint, rosette
from game.art.things.stuffs import Stuff, ermine, folds, garment, trim
from game.art.things.tokens import horseshoe
from game.campaign.arms import Charge, Tincture
from game.rules.favors import Favor, Rank, Token

TOKEN_LOOP = -50j  # every token hangs from here

_CLOTH = {
    Rank.PEASANT: ("#dcc79a", "#7d8a45"),
    Rank.TRADESWOMAN: ("#b9683a", "#f1e2bd"),
    Rank.MERCHANT: (VERT, ARGENT),
    Rank.ARISTOCRAT: (AZURE, ARGENT),
    Rank.NOBILITY: (GULES, GOLD),
    Rank.ROYALTY: (PURPURE, GOLD),
}
_METALS = {
    Rank.PEASANT: "#bfa24a",
    Rank.TRADESWOMAN: "#b8733d",
    Rank.MERCHANT: "#c9d1d8",
    Rank.ARISTOCRAT: GOLD,
    Rank.NOBILITY: GOLD,
    Rank.ROYALTY: "#e6eef5",
}
_BADGES = {
    Rank.PEASANT: (Charge.OAK_LEAF, Tincture.VERT),
    Rank.TRADESWOMAN: (Charge.KEY, Tincture.ARGENT),
    Rank.MERCHANT: (Charge.ESCALLOP, Tincture.ARGENT),
    Rank.ARISTOCRAT: (Charge.LILY, Tincture.ARGENT),
    Rank.NOBILITY: (Charge.LION, Tincture.OR),
    Rank.ROYALTY: (Charge.CROWN, Tincture.OR),
}
_HEM = "42,22! 28,25 15,36 2,50! -12,35 -26,28 -42,26!"
_KERCHIEF = outline(f"-3,-38! 4,-38! 20,-10 {_HEM} -22,-8")
_BANNERS = {
    Rank.PEASANT: "0,-24! 36,-24! 38,34! 0,36",
    Rank.TRADESWOMAN: "0,-24! 36,-24! 36,24 25,34 13,27! 9,40 0,44",
    Rank.MERCHANT: "0,-28! 30,-28! 30,26! 0,50!",
    Rank.ARISTOCRAT: "0,-28! 29,-28! 29,50! 0,28!",
    Rank.NOBILITY: "0,-28! 31,-28! 31,34! 21,46! 11,30! 11,38! 0,52!",
    Rank.ROYALTY: "0,-30! 33,-30! 33,36 23,46 12,36! 9,47 0,51",
}


def favor_colours(rank: Rank) -> tuple[Colour, Colour]:
    """The cloth of a lady's token, and its trimming."""
    return _CLOTH[rank]


def charm_metal(rank: Rank) -> Colour:
    return _METALS[rank]


def token(pen: Pen, favor: Favor) -> None:
    """About its centre."""
    painters = {Token.HANDKERCHIEF: _handkerchief, Token.CHARM: _charm, Token.COLOURS: _colours}
    painters[favor.token](pen, favor.rank)


def _at_least(rank: Rank, least: Rank) -> bool:
    return list(Rank).index(rank) >= list(Rank).index(least)


def _badge(pen: Pen, rank: Rank, at: Point, size: float) -> None:
    with pen.at(at, scale=size):
        heraldry.charge(pen, *_BADGES[rank])


def _handkerchief(pen: Pen, rank: Rank) -> None:
    cloth, trimming = favor_colours(rank)
    hem = stroke(_HEM)
    if _at_least(rank, Rank.ARISTOCRAT):
        beads(pen, _HEM, 4.2, ARGENT if rank != Rank.ROYALTY else GOLD, 1.6)
    elif rank == Rank.TRADESWOMAN:
        for knot in hem.traced(3):
            cord(pen, f"{knot.real},{knot.imag} {knot.real * 1.06},{knot.imag + 4}", 1.8, trimming)
    pen.part(outline("-3,-37! -14,-50! -4,-48 2,-52 13,-52! 4,-37!"), cloth, 1.2, 3)
    thread = GOLD if _at_least(rank, Rank.NOBILITY) else None
    with garment(pen, [_KERCHIEF], Stuff(cloth, thread)):
        if rank == Rank.TRADESWOMAN:
            diaper(pen, _KERCHIEF, trimming, 0.6, 13)
        folds(pen, "-1,-36 -12,0 -22,29", "2,-36 13,-2 22,28")
        if _at_least(rank, Rank.MERCHANT):
            pen.quill(stroke("5,-30 19,-4 33,18"), 4, tint(cloth, 0.6), 0.8)
            pen.line(hem, 11)
            pen.line(hem, 9.4, trimming)
        else:
            pen.line(hem.moved(-7j), 2.4, trimming)
    _badge(pen, rank, 1 + 16j, 0.24 + 0.02 * list(Rank).index(rank))
    if _at_least(rank, Rank.NOBILITY):
        brooch(pen, -36j, 8.4, VERT if rank == Rank.NOBILITY else GULES)
    else:
        pen.part(disc(-37j, 6.4, 3.6), trimming, 1)
    if rank == Rank.ROYALTY:
        beads(pen, "38,17! 26,19 13,30 2,42! -10,29 -25,22 -38,20!", 1.9, gap=3)
        glint(pen, 27 - 22j)


def _charm(pen: Pen, rank: Rank) -> None:
    metal, (cloth, _) = charm_metal(rank), favor_colours(rank)
    loop = "0,-14! -14,-32 -12,-46 0,-50 12,-46 14,-32 0,-14!"
    if _at_least(rank, Rank.MERCHANT):
        beads(pen, loop, 2.5, metal)
    else:
        cord(pen, loop, 2.4, "#cdb27a" if rank == Rank.PEASANT else LEATHER)
    with pen.at(16j):
        cord(pen, "0,-34 -4.6,-29 0,-23 4.6,-29 0,-34", 2.2, metal)
        if rank != Rank.PEASANT:
            burnish(pen, _setting(rank), metal)
            ground = cloth if _at_least(rank, Rank.MERCHANT) else shade(metal, 0.5)
            pen.part(disc(0, 19), ground, 0.8, 3)
        with pen.at(scale=2.1 if rank == Rank.PEASANT else 1.08):
            horseshoe(pen, metal, 0.7)
        if _at_least(rank, Rank.NOBILITY):
            stones = (ARGENT, VERT) if rank == Rank.NOBILITY else (GULES, AZURE)
            for i in range(8):
                gem(pen, 26 * turn(45 * i), 3.8, stones[i % 2])
            glint(pen, 32 - 28j)
        if rank == Rank.ROYALTY:
            _badge(pen, rank, -33j, 0.32)
            glint(pen, -36 + 24j, 7)


def _setting(rank: Rank) -> list[Shape]:
    match rank:
        case Rank.MERCHANT:
            return [disc(0, 24), *(disc(17 * turn(45 + 90 * i), 14) for i in range(4))]
        case Rank.ARISTOCRAT:
            return [star(0, 33, 23, 12)]
        case Rank.NOBILITY:
            return [disc(0, 27), *(disc(26 * turn(45 * i), 8.6) for i in range(8))]
        case Rank.ROYALTY:
            return [star(0, 37, 26, 16), disc(0, 31)]
    return [disc(0, 26)]


def _colours(pen: Pen, rank: Rank) -> None:
    cloth, trimming = favor_colours(rank)
    banner = symmetric(_BANNERS[rank])
    top = banner.points[0].imag
    humble = not _at_least(rank, Rank.MERCHANT)
    cord(pen, f"-30,{top}! 0,-50! 30,{top}!", 1.8, "#cdb27a" if humble else trimming)
    if _at_least(rank, Rank.ARISTOCRAT):
        for side in (-1, 1):
            with pen.at(stretch=side):
                _streamer(pen, trimming, cloth)
    with garment(pen, [banner], Stuff(cloth)):
        if rank == Rank.PEASANT:
            diaper(pen, banner, shade(cloth, 0.5), 0.5, 12)
        folds(pen, "-22,-26 -23,0 -21,30")
        pen.line(banner, 9.6)
        pen.line(banner, 8, trimming)
    if rank == Rank.ROYALTY:
        with pen.at(-19j, scale=0.7):
            ermine(pen, box(-47, -9, 94, 19))
        brooch(pen, -46j, 8, GULES)
        glint(pen, 30 + 26j)
    if rank == Rank.TRADESWOMAN:
        for bell in (-25 + 39j, 48j, 25 + 39j):
            gem(pen, bell, 4.6, charm_metal(rank))
    _badge(pen, rank, {Rank.ROYALTY: 13j, Rank.ARISTOCRAT: 0}.get(rank, 4j), 0.48)
    rod = [box(-41, top - 3, 82, 5), disc(complex(-42, top), 4), disc(complex(42, top), 4)]
    burnish(pen, rod, WOOD if humble else charm_metal(rank), 1)
    if _at_least(rank, Rank.NOBILITY):
        for side in (-1, 1):
            rosette(pen, complex(39 * side, top), 9, ARGENT, cloth)


def _streamer(pen: Pen, colour: Colour, tassel: Colour) -> None:
    trim(pen, outline("36,-28! 42,-28! 46,-8 42,8 46,24! 40,24! 36,8 39,-8"), colour, 0.8)
    pen.part(symmetric("0,22 3.4,25 2.6,29! 5.6,40! 0,41").moved(43), tassel, 0.8, 2)
