"""What each rank of lady wears on her head, in the head's units."""

from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, SABLE, VERT, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, disc, outline, star, stroke, symmetric
from game.art.pages.ornament import diaper, gild
from game.art.people.colouring import HAIR
from game.art.people.hair import braid, hair_before, hair_behind, parting
from game.art.things.favors import charm_metal
from game.art.things.jewels import beads, brooch, cord, gem, rosette
from game.art.things.stuffs import folds, gauze
from game.campaign.face import Hair, Hairstyle
from game.rules.favors import Rank

_HOMESPUN = "#e6d2a4"
_FELT = "#54444c"
_LEAF = outline("0,0! 7,-4.4 16,0! 7,4.4")
_FLEURON = symmetric("0,-34! 5,-26 2.6,-19! 9,-22 11,-15! 4,-13! 4,-6 13,2!")
_HENNIN = outline("-44,-30! -62,-146! -54,-152 -43,-152! 34,-52! -10,-56")


def headdress_behind(pen: Pen, rank: Rank, hair: Hair) -> None:
    match rank:
        case Rank.PEASANT:
            for tail in ("-46,4! -64,-6 -82,2! -66,12", "-46,6! -62,18 -70,40! -52,28"):
                pen.part(outline(tail), _HOMESPUN, 1.1, 4)
        case Rank.TRADESWOMAN:
            veil = outline("0,-62 42,-48 54,0 58,50 64,84! 20,90! -74,96! -64,40 -56,-26")
            pen.part(veil, shade(ARGENT, 0.22), 1.2)
        case Rank.MERCHANT | Rank.ROYALTY:
            hair_behind(pen, Hairstyle.FLOWING, hair)
        case Rank.ARISTOCRAT:
            veil = outline("-52,-96! -76,-50 -78,10 -84,66! -66,56! -54,72! -30,20! 0,-50!")
            gauze(pen, veil, "-58,-76 -68,-10 -68,54", "-50,-40 -56,10 -55,64")
            _caul(pen, disc(41 - 10j, 13, 27))
        case Rank.NOBILITY:
            veil = outline(
                "-56,-150! -80,-116 -87,-50 -84,20 -90,104! -78,92! -70,112! -60,90! -54,96! "
                "-56,20 -54,-60"
            )
            gauze(pen, veil, "-59,-142 -77,-70 -75,20 -78,90", "-58,-130 -65,-50 -64,30 -66,98")


def headdress(pen: Pen, rank: Rank, hair: Hair) -> None:
    _PAINTERS[rank](pen, hair)


def _kerchief(pen: Pen, hair: Hair) -> None:
    braid(pen, HAIR[hair], "-40,-6 -39,26 -33,60 -35,100")
    parting(pen, hair)
    cloth = outline("44,-34! 34,-58 2,-70 -34,-61 -54,-30 -50,10! -39,2! -31,-26 -8,-47 20,-50")
    with pen.inside(cloth, _HOMESPUN, 1.2, 6):
        pen.line(stroke("-44,4 -36,-29 -11,-52 20,-55 44,-40"), 2.6, GULES, 0.8)
        folds(pen, "-47,0 -43,-34 -20,-58", "-50,-10 -48,-36 -38,-52")
    pen.part(disc(-49 + 7j, 6.5), _HOMESPUN, 1, 3)
    pen.part(star(-28 - 30j, 10, 4.4, 9), ARGENT, 0.6)
    pen.flat(disc(-28 - 30j, 3.2), GOLD, 0.7)


def _wimple(pen: Pen, hair: Hair) -> None:
    parting(pen, hair)
    bib = outline("-42,-6! -28,-4! -23,24 -8,44 14,53 31,44 41,18! 42,50 36,80 8,102 -28,92 -46,60")
    with pen.inside(bib, ARGENT, 1.1, 5):
        folds(pen, "-34,26 -16,56 14,66 36,54", "-38,48 -18,74 10,81 33,70", "-30,80 -10,90 12,92")
    veil = outline(
        "14,-45! -8,-40 -25,-22 -32,10 -36,50 -42,92! -56,84! -70,94! -61,40 -56,-20 -40,-56 "
        "-4,-69 30,-61 48,-34 52,6 54,44! 42,30! 41,-8 33,-34"
    )
    with pen.inside(veil, ARGENT, 1.2, 5):
        folds(pen, "-24,-50 -44,-14 -50,40 -56,84", "8,-68 12,-56 14,-45")
        pen.line(
            stroke("-47,92 -41,50 -37,9 -29,-25 -10,-45 14,-50 37,-37 46,-8 48,38"), 2.4, "#b9683a"
        )
    pen.part(outline("-34,-58! -31,-86 -6,-96 20,-88 28,-62!"), _FELT, 1.3, 8)
    pen.part(outline("-35,-58! -34,-70! -2,-75 27,-73! 29,-60!"), "#b9683a", 0.9)
    pen.part(outline("-68,-40 -42,-60 0,-67 40,-65 66,-52 44,-47 0,-50 -40,-41"), _FELT, 1.3, 4)
    brooch(pen, 8 - 72j, 6.4, VERT, charm_metal(Rank.TRADESWOMAN))


def _chaplet(pen: Pen, hair: Hair) -> None:
    hair_before(pen, Hairstyle.FLOWING, hair)
    blooms = stroke("-48,-27 -33,-37 -16,-44 2,-48 19,-49 34,-45 44,-38").points
    leaves = [_LEAF.moved(p - 4, angle) for p in blooms[:-1] for angle in (-72, 48)]
    pen.part(leaves, VERT, 0.7)
    for i, bloom in enumerate(blooms):
        rosette(pen, bloom, 7.4 if i % 2 else 9.4, GULES if i % 2 else ARGENT)


def _caul(pen: Pen, shape: Shape) -> None:
    with pen.inside(shape, SABLE, 1.1):
        diaper(pen, shape, GOLD, 1, 8)
        pen.line(shape, 5, GOLD)


def _escoffion(pen: Pen, hair: Hair) -> None:
    parting(pen, hair)
    _caul(pen, outline("-26,-10 -24,-44 -44,-80 -58,-50 -55,-6 -40,16"))
    roll = outline(
        "14,-38! -12,-48 -40,-58 -62,-84 -54,-108 -28,-102 -4,-80 12,-64! 24,-84 42,-104 60,-98 "
        "58,-70 42,-46"
    )
    with pen.inside(roll, AZURE, 1.3, 7):
        diaper(pen, roll, "#9db9ee", 0.6, 11)
    beads(pen, "-54,-98 -36,-76 -12,-61 12,-50 34,-62 52,-94", 2.8, gap=2.6)
    brooch(pen, 13 - 49j, 11, GULES)
    pen.part(symmetric("0,-6! 3.4,1 0,4.4").moved(14 - 32j), ARGENT, 0.6)


def _hennin(pen: Pen, hair: Hair) -> None:
    parting(pen, hair)
    with pen.inside(_HENNIN, GULES, 1.3, 8):
        diaper(pen, _HENNIN, GOLD, 1, 15)
        pen.quill(stroke("-42,-142 -12,-104 18,-64"), 4, ARGENT, 0.35)
    gild(pen, outline("-63,-146! -54,-153 -42,-153! -34,-141! -47,-139 -61,-133!"), 0.9)
    frontlet = outline(
        "-56,30! -57,-14 -42,-52 -8,-70 26,-66 45,-46! 38,-38! 14,-52 -16,-44 -35,-16 -37,30!"
    )
    pen.part(frontlet, SABLE, 1.1)
    cord(pen, "-37,30 -35,-16 -16,-44 14,-52 38,-38", 2, GOLD)
    beads(pen, "-47,23 -46,-16 -29,-48 2,-61 24,-58 38,-47", 2.5, gap=3.6)


def _crown(pen: Pen, hair: Hair) -> None:
    hair_before(pen, Hairstyle.FLOWING, hair)
    pen.part(outline("-44,-50! -34,-80 -2,-92 30,-84 40,-54!"), GULES, 1.1, 8)
    places = ((-44 - 50j, -20, 1), (40 - 56j, 15, 0.95), (-19 - 55j, -8, 1.2), (14 - 57j, 4, 1.3))
    for root, angle, size in places:
        gild(pen, _FLEURON.moved(root, angle, size), 1)
        with pen.at(root, angle, size):
            gem(pen, -35j, 2.8, ARGENT)
    gild(pen, outline("-50,-33! -53,-49! -4,-58 46,-55! 45,-39! -3,-42"), 1.1)
    for i, stone in enumerate(stroke("-42,-43 -21,-47.6 -3,-50 15,-50 35,-48").points):
        gem(pen, stone, 5.2 if i % 2 else 3.6, (VERT, GULES, AZURE)[i % 3])


_PAINTERS = {
    Rank.PEASANT: _kerchief,
    Rank.TRADESWOMAN: _wimple,
    Rank.MERCHANT: _chaplet,
    Rank.ARISTOCRAT: _escoffion,
    Rank.NOBILITY: _hennin,
    Rank.ROYALTY: _crown,
}
