"""An emblem for each occasion, about its centre and about 100 across."""

from collections.abc import Callable
from functools import partial

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GLOW,
    GOLD,
    GULES,
    PURPURE,
    ROSE,
    STEEL,
    VERT,
    WOOD,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, ribbon, star, stroke, symmetric, turn
from game.art.hunt.emblems import hunt_badge
from game.art.miniatures import chattels, drakes, gear, headgear
from game.art.miniatures.cutting import cut_out
from game.art.pages.ornament import diaper, gild
from game.art.things import items, symbols, tokens, treasures
from game.art.things.jewels import burnish, cord, rosette
from game.campaign.arms import Arms, Charge, Ordinary, Tincture
from game.campaign.realm import Occasion

_LEAF = outline("0,0! 7,-5 17,0! 7,5")


def emblem(pen: Pen, occasion: Occasion) -> None:
    _EMBLEMS[occasion](pen)


def _crossed(pen: Pen, paint: Callable[[Pen], None], length: float, size: float = 1) -> None:
    """Two of something that stands `length` tall on its origin."""
    for way in (-1, 1):
        with pen.at(stretch=way), pen.at(angle=42, scale=size), pen.at(0.5j * length):
            paint(pen)


def _shield(pen: Pen, arms: Arms, at: complex, size: float) -> None:
    with pen.at(at, scale=size):
        heraldry.shield(pen, arms)


def _exhibition(pen: Pen) -> None:
    for way in (-1, 1):
        with pen.at(stretch=way, scale=0.96):
            items.item(pen, "lance")
    for angle in range(0, 360, 30):
        pen.part(_LEAF.moved(21 * turn(angle) + 4j, angle + 70), VERT, 0.7)
    for index in range(6):
        rosette(pen, 22 * turn(60 * index + 30) + 4j, 8, (GULES, ARGENT)[index % 2])


def _duel(pen: Pen) -> None:
    _crossed(pen, gear.sword, 104, 1.2)
    with pen.at(-4 + 34j, -18, 1.4):
        chattels.gauntlet(pen)


def _defence(pen: Pen) -> None:
    with pen.at(-54j, 180, 1.04):
        gear.sword(pen)
    _shield(
        pen, Arms(Tincture.ARGENT, charge=Charge.ROSE, charge_tincture=Tincture.GULES), 8j, 0.62
    )
    for path in ("0,-34 16,-42 30,-34 48,-40", "0,-34 -16,-30 -32,-38 -48,-26"):
        pen.part(ribbon(stroke(path).traced(2), (2, 5, 6, 1)), "#e884a0", 0.9, 2)
    pen.part(disc(-34j, 4.6), "#e884a0", 0.9)


def _trial(pen: Pen) -> None:
    with pen.at(scale=0.94):
        symbols.scales(pen)
    with pen.at(-46 + 38j, 84, 0.9):
        gear.sword(pen)


def _war(pen: Pen) -> None:
    _crossed(pen, _sharp_lance, 130)
    _shield(pen, Arms(Tincture.SABLE, ordinary=Ordinary.BORDURE), 10j, 0.6)
    for drop in (-10 + 2j, 10 + 2j, 22j):
        tokens.wound(pen, drop, True)


def _sharp_lance(pen: Pen) -> None:
    pen.part(symmetric("0,-98! 2.4,-98! 4.6,-24! 3,0! 0,0"), GULES, 1, 2)
    burnish(pen, symmetric("0,-132! 8,-106 3,-96! 0,-96"), STEEL, 1.1)


def _wayside(pen: Pen) -> None:
    pen.part(symmetric("0,38 30,42 44,52! 0,53"), "#7fae58", 1, 4)
    limbs = (("-12,46 -10,10 -14,-24", (9, 5, 4)), ("-10,0 8,-12 34,-14", (4, 3, 2)))
    pen.part([ribbon(stroke(path).traced(2), girths) for path, girths in limbs], WOOD, 1.1, 3)
    crown = stroke("-34,-22 -26,-37 -8,-40 10,-38 26,-32 -14,-22 4,-26").points
    pen.part([disc(bough, 14) for bough in crown], VERT, 1.1, 5)
    pen.flat([star(bough + 2, 4, 2.2) for bough in crown], ARGENT, 0.5)
    cord(pen, "22,-14 22,-2", 1.2, GOLD)
    _shield(pen, Arms(Tincture.SABLE, charge=Charge.WYVERN), 22 + 16j, 0.42)


def _hunt(pen: Pen) -> None:
    with pen.at(scale=0.93):
        hunt_badge(pen)


def _skirmish(pen: Pen) -> None:
    _crossed(pen, _axe, 108)
    with pen.inside(disc(14j, 32), GULES, 1.3, 5):
        pen.fill([outline("0,0! 40,0! 30,30!").moved(14j, 90 * i) for i in range(4)], ARGENT)
        pen.line(disc(14j, 31), 6, gear.IRON)
    burnish(pen, disc(14j, 9), STEEL)
    with pen.at(-4j, -4, 0.44):
        headgear.kettle_hat(pen)


def _axe(pen: Pen) -> None:
    pen.part(box(-2.6, -108, 5.2, 108), WOOD, 1)
    burnish(pen, outline("-4,-102! 8,-101 19,-110! 22,-94 17,-78! 8,-89 -4,-90!"), STEEL, 1.1)


def _sky(pen: Pen) -> None:
    gild(pen, disc(0, 44))
    pen.part(disc(0, 40), "#8cc4e4", 0.7, 6)
    cut_out(pen, partial(drakes.flying, phase=0), -2 + 8j, 0.118)
    billows = stroke("-30,38 -14,36 4,39 20,35 34,39").points
    pen.part([disc(billow, 11) for billow in billows], ARGENT, 1, 4)


def _rest(pen: Pen) -> None:
    pen.part(outline("24,-52! 10,-44 8,-28 20,-18 36,-24! 24,-28 20,-40"), GLOW, 1)
    gild(pen, [star(at, 5.4, 2.4) for at in (-6 - 42j, 42 - 42j, -14 - 22j)], 0.6)
    posts = [box(-48, -22, 8, 70), box(40, 4, 8, 44), disc(-44 - 25j, 6), disc(44 + 1j, 6)]
    pen.part(outline("-40,-8! -24,-8 -12,4 -14,14! -40,14!"), ARGENT, 1.1, 4)
    quilt = outline("-40,14! -20,10 0,4 22,8 40,12! 40,38! -40,38!")
    with pen.inside(quilt, AZURE, 1.2, 5):
        diaper(pen, quilt, GOLD, 0.8, 12)
        pen.flat(box(-42, 0, 22, 42), ARGENT)
    pen.part(posts, WOOD, 1.1, 3)


def _shrine(pen: Pen) -> None:
    pen.part(symmetric("0,-40! 30,-14! 30,42! 38,42! 38,52! 0,52"), ROSE, 1.3, 5)
    pen.part(symmetric("0,-24! 15,-12 20,4! 20,42! 0,42"), AZURE, 1)
    pen.part(symmetric("0,-44! 40,-10! 35,-5! 0,-34!"), GULES, 1.1)
    pen.fill(star(2j, 18, 10, 12), GOLD, 0.6)
    pen.part(box(-4, 14, 8, 24), ARGENT, 0.8)
    gear.flame(pen, 13j, 0.56)
    gild(pen, [box(-11, 37, 22, 5), box(-2, -55, 4, 13), box(-7, -52, 14, 4)], 0.8)


def _court(pen: Pen) -> None:
    cushion = outline("-46,16! 0,12 46,16! 43,30 47,44! 0,46 -47,44! -43,30")
    with pen.inside(cushion, PURPURE, 1.3, 6):
        diaper(pen, cushion, GOLD, 0.6, 12)
    gild(pen, [disc(corner, 4) for corner in (-46 + 16j, 46 + 16j, -46 + 45j, 46 + 45j)], 0.8)
    with pen.at(2 + 50j, 2, 0.84):
        headgear.crown(pen)


_EMBLEMS: dict[Occasion, Callable[[Pen], None]] = {
    Occasion.WAGER: partial(treasures.coins, step=6),
    Occasion.EXHIBITION: _exhibition,
    Occasion.TOURNAMENT: treasures.cup,
    Occasion.GRAND: treasures.grand_cup,
    Occasion.DUEL: _duel,
    Occasion.DEFENCE: _defence,
    Occasion.TRIAL: _trial,
    Occasion.WAR: _war,
    Occasion.WAYSIDE: _wayside,
    Occasion.HUNT: _hunt,
    Occasion.SKIRMISH: _skirmish,
    Occasion.SKY: _sky,
    Occasion.REST: _rest,
    Occasion.SHRINE: _shrine,
    Occasion.COURT: _court,
}
