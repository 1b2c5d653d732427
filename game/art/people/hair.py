"""Hairstyles, in two layers: what hangs behind the neck, and what lies over the face."""

from game.art.drawing.palette import GULES, SABLE, Colour, mix, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, curve, disc, outline, ribbon, stroke
from game.art.pages.ornament import gild
from game.art.people.colouring import HAIR, strand_colour
from game.art.people.locks import curls, lock, plait
from game.campaign.face import Hair, Hairstyle

_PARTED = (
    "8,-63 31,-57 44,-34 45,-12 40,4 | 16,-43 26,-37 35,-25 38,-10 40,4",
    "16,-43 0,-36 -17,-24 -27,-7 -41,1 | 8,-63 -20,-61 -42,-45 -50,-20 -46,6",
)
_BEHIND = {
    Hairstyle.BOB: ("34,-48 47,-20 48,10 55,32 47,46 | 0,-40 0,-20 0,10 10,32 24,46",),
    Hairstyle.MANE: (
        "30,-52 50,-24 49,4 58,28 52,46 60,62 | 0,-40 0,-20 0,4 10,30 26,56 60,62",
        "-20,-30 -10,0 -10,30 -24,58 -48,74 | -44,-40 -56,-4 -60,28 -52,52 -48,74",
    ),
    Hairstyle.SWEPT: ("-20,-20 -20,10 -30,34 -56,42 | -46,-34 -52,-4 -49,22 -56,42",),
    Hairstyle.FLOWING: (
        "34,-48 48,-18 48,12 56,40 52,66 58,90 46,110 | 0,-40 -10,-18 -30,12 -30,40 -30,66 "
        "0,92 30,110",
    ),
}
_BEFORE = {
    Hairstyle.BOB: (
        _PARTED[0],
        "16,-43 -3,-36 -20,-22 -26,2 -23,26 -29,45 | 8,-63 -22,-62 -46,-43 -53,-6 -59,26 -49,46",
    ),
    Hairstyle.MANE: (
        "12,-64 34,-60 49,-36 46,-12 50,8 | 14,-42 28,-38 36,-25 39,-8 50,8",
        "2,-50 -20,-34 -30,-8 -29,20 -35,42 -26,62 | 6,-66 -30,-63 -54,-34 -56,2 -55,36 -26,62",
        "15,-42 0,-38 -16,-26 -24,-6 -22,12 -30,30 | 14,-64 -10,-64 -32,-44 -39,-14 -35,10 -30,30",
        "15,-46 13,-36 7,-28 9,-18 | 12,-56 2,-42 1,-29 9,-18",
    ),
    Hairstyle.SWEPT: (
        "36,-28 42,-46 26,-65 -6,-68 -38,-54 | 24,-37 22,-46 10,-54 -12,-56 -38,-54",
        "27,-36 21,-53 -4,-64 -36,-56 -56,-32 | 2,-36 -6,-42 -20,-43 -38,-38 -56,-32",
        "4,-36 -10,-48 -34,-47 -50,-26 -56,-2 | -22,-22 -26,-22 -34,-18 -43,-10 -56,-2",
        "-20,-24 -25,-10 -26,2 -28,12 | -42,-20 -38,-9 -32,-1 -28,12",
    ),
    Hairstyle.TOPKNOT: (
        "38,-20 39,-40 22,-58 -14,-62 | 16,-39 12,-46 2,-54 -16,-58",
        "18,-39 12,-50 0,-58 -18,-62 | -19,-27 -24,-36 -25,-46 -22,-56",
        "-27,6 -24,-12 -17,-32 -18,-58 | -45,-2 -49,-24 -42,-46 -24,-60",
    ),
    Hairstyle.BRAID: _PARTED,
    Hairstyle.CORONET: _PARTED,
    Hairstyle.COILS: _PARTED,
    Hairstyle.FLOWING: (
        _PARTED[0],
        "16,-43 -2,-36 -19,-22 -27,2 -25,28 -31,52 -25,78 -34,106 | "
        "8,-63 -22,-62 -46,-43 -53,-8 -60,24 -56,52 -60,80 -34,106",
    ),
}
_CROP = outline(
    "-27,8! -24,-10 -19,-22! -20,-31! -11,-30! -7,-36! 0,-31! 6,-37! 13,-31! 19,-37! 26,-31! "
    "30,-35! 38,-24! 41,-38 36,-51! 39,-56! 26,-59! 26,-65! 12,-63! 8,-69! -4,-64! -12,-68! "
    "-20,-61! -30,-62! -34,-54 -47,-36 -49,-14 -44,2! -40,-6 -33,-4!"
)
_BOWL = outline(
    "-50,-9! -52,-32 -36,-56 -4,-65 27,-57 42,-40 45,-22! 33,-21! 31,-28! 28,-21! 12,-21! 10,-30! "
    "6,-21! -12,-19! -13,-26! -17,-18! -34,-14"
)
_FRINGE = outline(
    "-27,10! -24,-8 -26,-22! -30,-20! -33,-27! -38,-24! -42,-30! -49,-24 -53,-4 -49,14 -40,24! "
    "-43,6 -41,-4 -33,-4!"
)
_TUFTS = stroke("-38,-16 -32,-30 -40,-34 -26,-46 -12,-42 -12,-54 2,-44 4,-55 16,-43 20,-53 30,-42")


def hair_behind(pen: Pen, style: Hairstyle, hair: Hair) -> None:
    colour = shade(HAIR[hair], 0.2)
    for edges in _BEHIND.get(style, ()):
        lock(pen, colour, edges)
    match style:
        case Hairstyle.CURLS:
            curls(pen, colour, "36,-44 45,-22 45,2 42,18", 10)
            curls(pen, colour, "-52,-16 -52,10 -42,32", 11)
        case Hairstyle.TOPKNOT:
            lock(
                pen, HAIR[hair], "-16,-56 -14,-70 -27,-78 -38,-73 | -30,-46 -42,-50 -47,-62 -38,-73"
            )
        case Hairstyle.COILS:
            _coil(pen, colour, 40 + 6j, 0.7)


def hair_before(pen: Pen, style: Hairstyle, hair: Hair) -> None:
    colour = HAIR[hair]
    if style == Hairstyle.BRAID:
        braid(pen, colour, "-43,-8 -44,22 -37,52 -36,84")
    for index, edges in enumerate(_BEFORE.get(style, ())):
        lock(pen, colour, edges, 0.75 if index > 1 else 1.1)
    match style:
        case Hairstyle.CROPPED:
            _crop(pen, colour)
        case Hairstyle.CURLS:
            curls(pen, shade(colour, 0.1), "-47,-8 -47,-34 -28,-56 0,-62 26,-54 40,-36", 10.5)
            curls(pen, colour, "-34,-28 -18,-47 4,-51 24,-46", 10)
            curls(pen, colour, "-32,-4 -27,-21 -10,-35 12,-38 35,-31", 8.4)
        case Hairstyle.BALD:
            pen.part(_FRINGE, colour, 0.9, 3)
            for strand in (
                "-31,-19 -29,-10 -29,-2",
                "-37,-22 -38,-15 -37,-9",
                "-44,-21 -47,-8 -46,6",
            ):
                pen.quill(stroke(strand), 1.1, strand_colour(colour))
            pen.quill(stroke("0,-51 16,-47 27,-36"), 3.6, "#fff6d8", 0.55)
        case Hairstyle.TOPKNOT:
            pen.part(disc(0, 12, 3.2).moved(-26 - 58j, -36), GULES, 0.9)
        case Hairstyle.BOWL:
            _bowl(pen, colour)
        case Hairstyle.CORONET:
            plait(pen, colour, "-43,8 -44,-22 -26,-50 2,-60 28,-54 44,-30", 10)
        case Hairstyle.COILS:
            _coil(pen, colour, -38 + 8j, 1)


def parting(pen: Pen, hair: Hair) -> None:
    """What shows under a headdress."""
    for edges in _PARTED:
        lock(pen, HAIR[hair], edges)


def braid(pen: Pen, colour: Colour, path: str) -> None:
    with pen.at(stroke(path).points[-1] - 3j):
        lock(pen, colour, "3,0 7,9 4,17 1,24 | -3,0 -7,9 -5,17 1,24", 0.9)
    plait(pen, colour, path, 9.5)
    pen.part(box(-6, -2, 12, 5).moved(stroke(path).points[-1]), GULES, 0.8)


def circlet(pen: Pen) -> None:
    band = stroke("-51,-26 -26,-31 4,-35 28,-36 44,-34")
    gild(pen, ribbon(band.traced(2), (2.8, 3.2, 2.6)), 0.9)
    pen.flat([disc(stone, 3.2) for stone in band.points[1:-1]], GULES, 0.9)


def _bowl(pen: Pen, colour: Colour) -> None:
    shaven = outline("-26,-20! -27,4! -33,-5! -41,-5! -44,-2! -46,-20!")
    pen.fill(shaven, mix(colour, SABLE, 0.4), 0.45)
    with pen.inside(_BOWL, colour, 1.1, 6):
        for x in range(-48, 46, 6):
            strand = curve((-6 - 63j + x / 5, complex(x * 0.76, -52 + abs(x) / 9), x - 22j, x - 8j))
            pen.line(strand, 0.7, strand_colour(colour), 0.75)
            if x > -20:
                pen.quill(curve(strand.traced(3)[2:6]).moved(2.6), 2, tint(colour, 0.34))


def _crop(pen: Pen, colour: Colour) -> None:
    pen.part(_CROP, colour, 1.1, 5)
    for root in _TUFTS.points:
        tuft = stroke("-3,-5 1,-1 3,6").moved(root, -root.real * 0.9)
        pen.quill(tuft.moved(2.2), 1.7, tint(colour, 0.3))
        pen.quill(tuft, 1.1, strand_colour(colour))


def _coil(pen: Pen, colour: Colour, centre: complex, stretch: float) -> None:
    with pen.at(centre, stretch=stretch):
        pen.part(disc(0, 14, 18), shade(colour), 1)
        plait(pen, colour, "0,-17 -12,-8 -11,10 0,17 11,9 11,-8 0,-16 -6,-12", 7.6)
        gild(pen, disc(0, 4.4), 0.8)
