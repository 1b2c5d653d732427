"""Saddles, as they sit on a level horse. A rider's skirt hides all but the ends and the cloth."""

from game.art.drawing.palette import GOLD, GULES, LEATHER, VERT, WOOD, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc, outline, stroke
from game.art.pages.ornament import diaper
from game.art.riders.armour import livery
from game.art.things.jewels import beads, cord, gem
from game.campaign.arms import Arms

_FLEECE = "#ead9b4"
_SQUARE_CLOTH = outline("-38,-200! 36,-204! 32,-160 20,-146 -20,-146 -34,-160")
_WAR_TREE = outline(
    "-44,-238! -35,-240! -30,-218 -14,-206 18,-206 28,-216 31,-230! 40,-227! 38,-204 24,-188 "
    "-20,-186 -38,-204"
)
_LONG_CLOTH = outline("-46,-200! 40,-204! 38,-150 30,-124! -2,-114! -36,-124! -44,-150")
_TILTING_TREE = outline(
    "-76,-270 -66,-282 -52,-276 -46,-246 -34,-218 -14,-206 20,-206 34,-220 42,-252 52,-262 "
    "62,-254 58,-228 62,-196 58,-160! 44,-176 26,-188 -20,-186 -54,-198! -62,-232 -66,-258!"
)
_TASSEL = outline("0,0! 4,4 5,15! -5,15! -4,4")


def riding(pen: Pen, arms: Arms) -> None:
    """Plain leather on a fleece, with the rider's bed strapped behind."""
    curls = stroke("-40,-196 -40,-182 -38,-168 -32,-155 -20,-147 -6,-145 8,-145 21,-149 30,-160")
    pen.part([_SQUARE_CLOTH, *(disc(curl, 8) for curl in curls.points)], _FLEECE, 1.3, 3)
    flap = outline("-38,-218! -28,-208 -6,-203 22,-206 36,-222! 38,-204 26,-166 4,-152 -24,-162")
    with pen.inside(flap, WOOD, 1.4, 4):
        pen.line(stroke("-28,-200 -19,-168 3,-158 21,-170 30,-200"), 1, tint(WOOD, 0.6))
    with pen.inside(disc(-58 - 218j, 17, 15), "#8d8a6a", 1.4, 4):
        pen.line(stroke("-58,-218 -54,-222 -60,-226 -66,-218 -58,-210 -48,-218 -54,-231"), 1.1)
    cord(pen, "-72,-227 -74,-210 -62,-198 -40,-194", 3, LEATHER)


def military(pen: Pen, arms: Arms) -> None:
    pen.part(_SQUARE_CLOTH, _foil(arms), 1.4)
    pen.line(stroke("-33,-200 -29,-163 -18,-151 18,-151 27,-163 31,-200"), 2, GOLD)
    pen.part(_WAR_TREE, GOLD, 1.5, 4)


def tilting(pen: Pen, arms: Arms) -> None:
    """A cantle to the shoulder blades, and a bow that guards the thigh."""
    pen.part([_TASSEL.moved(at) for at in (-36 - 125j, -2 - 115j, 30 - 125j)], GOLD, 1)
    with pen.inside(_LONG_CLOTH, _foil(arms), 1.4, 4):
        diaper(pen, _LONG_CLOTH, GOLD, 0.8, 13)
        pen.line(_LONG_CLOTH, 8, GOLD)
    with pen.inside(_TILTING_TREE, shade(livery(arms)[0], 0.12), 1.6, 4):
        pen.line(_TILTING_TREE, 10)
        pen.line(_TILTING_TREE, 8, GOLD)
    beads(pen, "-55,-252 -49,-228 -42,-208", 2.2, GOLD, 4.4)
    for boss in (-63 - 270j, 52 - 250j):
        gem(pen, boss, 5, _foil(arms))


def _foil(arms: Arms) -> str:
    return GULES if livery(arms)[0] == VERT else VERT
