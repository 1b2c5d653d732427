"""The judge's chair while he is away: the cat has taken it, and his hat."""

from game.art.drawing.palette import ARGENT, GLOW, GOLD, INK, PLUM, PURPURE, ROSE, WOOD, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    stroke,
    symmetric,
    turn,
)
from game.art.miniatures import chattels
from game.art.pages import candle
from game.art.pages.ornament import diaper, gild
from game.art.people import judges
from game.art.rooms.fabric import lancet
from game.rules.judges import Temperament

_GINGER = "#e09040"

_HEAD, _HEAD_SCALE = -16 - 206j, 1.2
_EYES = ((-7 + 2j, 1), (31 + 2j, -0.8))  # where a judge has his, so that spectacles fit
_FACE = outline(
    "-48,-10 -40,-44 0,-54 40,-42 52,-8 62,12! 54,16! 60,28! 40,42 12,52 -24,46 -58,32! -50,22! "
    "-62,16!"
)
_EAR = outline("-44,-14! -72,-34 -88,-66! -56,-62 -30,-46!")
_BODY = outline("-44,-176! -66,-120 -96,-60 -92,0! 84,0! 82,-60 60,-124 46,-176!")
_BIB = outline("-30,-170! -32,-136 -20,-104! -13,-114! -3,-84! 7,-112! 15,-102! 30,-136 36,-170!")
_FORELEG = outline("-17,-96! -15,-40 -15,-20 -21,-8 -14,2 14,2 20,-8 14,-20 16,-44 20,-96!")
_FINIAL = symmetric("0,-46! 6,-32 3,-26! 13,-24 8,-14! 4,-12! 15,-4! 15,2! 0,2")


def deputy(pen: Pen, temperament: Temperament, blink: bool = False) -> None:
    """From the middle of the desk's top."""
    _chair(pen)
    _cat(pen)
    with pen.at(_HEAD, -5, _HEAD_SCALE):
        _head(pen, blink)
        judges.hat(pen, temperament)
    with pen.at(-62 - 6j, 90, 1.25):
        judges.baton(pen)
    for x, lean in ((-30, 3), (22, -3)):
        with pen.at(x - 10j, lean):
            _foreleg(pen)
    with pen.at(174, scale=0.82, stretch=-1):
        candle.candlestick(pen, 44)
        pen.quill(stroke("0,-116 -8,-140 8,-168 -6,-200 12,-236 4,-262"), 7, ARGENT, 0.55)
    with pen.at(-172 - 2j, -4, 2.1):
        chattels.letter(pen)


def _chair(pen: Pen) -> None:
    pen.part(lancet(0, 124, 452), WOOD, 1.5, 8)
    for rise in range(4):
        for way in (-1, 1):
            at = complex(way * (26, 62, 94, 116)[rise], -(446, 424, 392, 352)[rise])
            gild(pen, [disc(at + 5 * turn(120 * leaf - 90), 5.4) for leaf in range(3)], 0.9)
    back = lancet(0, 100, 420)
    with pen.inside(back, PURPURE, 1, 16):
        diaper(pen, back, GOLD, 0.45, 20)
    pen.line(back, 7)
    pen.line(back, 4.4, GOLD)
    gild(pen, _FINIAL.moved(-448j), 1.1)
    for x in (-134, 134):
        pen.part(box(x - 13, -330, 26, 330), WOOD, 1.4, 7)
        pen.line([lancet(complex(x, y), 5, 84) for y in (-20, -122, -224)], 1.4, shade(WOOD, 0.6))
        gild(pen, [_FINIAL.moved(x - 334j, scale=1.2), box(x - 17, -334, 34, 9)], 1.1)


def _cat(pen: Pen) -> None:
    tail = stroke("-80,-16 -124,-50 -128,-104 -150,-146 -176,-140").traced(3)
    with pen.inside(ribbon(tail, (14, 13, 12, 11, 7)), _GINGER, 1.4, 5):
        for y in (-44, -74, -104, -132):
            pen.quill(stroke("-160,-4 -130,4 -96,-8").moved(y * 1j), 11, shade(_GINGER))
        pen.fill(disc(-176 - 140j, 20), ARGENT)
    with pen.inside(_BODY, _GINGER, 1.5, 12):
        for y, edge in ((-140, 64), (-112, 76), (-84, 90), (-54, 100), (-26, 100)):
            for way in (-1, 1):
                stripe = curve((way * edge + 6j, way * (edge - 20), way * (edge - 42) + 5j))
                pen.quill(stripe.moved(y * 1j - 5), 13, shade(_GINGER))
        pen.fill(_BIB, ARGENT)
        pen.fill(disc(-4 - 168j, 60, 26), PLUM, 0.2)


def _foreleg(pen: Pen) -> None:
    with pen.clip(box(-30, -80, 60, 90)), pen.inside(_FORELEG, _GINGER, 1.3, 5):
        for y in (-62j, -44j):
            pen.quill(stroke("-18,0 -4,3 10,0").moved(y), 8, shade(_GINGER))
        pen.fill(disc(-4j, 26, 20), ARGENT)
        pen.line([stroke("0,-9 -1,-4 0,2").moved(x) for x in (-6, 6)], 1.2)


def _head(pen: Pen, blink: bool) -> None:
    for ear in (_EAR, _EAR.flipped().moved(2)):
        with pen.inside(ear, _GINGER, 1.3):
            centre = sum(ear.points) / len(ear.points)
            pen.fill(ear.moved(-centre).moved(centre, scale=0.6), ROSE)
    with pen.inside(_FACE, _GINGER, 1.3, 7):
        for stripe in ("-62,10 -46,10 -32,16", "-58,28 -44,24 -32,26", "62,12 52,12 44,16"):
            pen.quill(stroke(stripe), 6, shade(_GINGER))
        for x in (2, 12, 22):
            pen.quill(stroke("0,-40 1,-26 0,-12").moved(x), 5, shade(_GINGER))
        pen.fill([disc(2 + 31j, 16, 12), disc(26 + 31j, 14, 12), disc(14 + 44j, 14, 10)], ARGENT)
    for at, stretch in _EYES:
        with pen.at(at, stretch=stretch):
            if not blink:
                with pen.inside(outline("-12,-3! -2,-5 10,1! 3,8 -7,6"), "#b9d05a", 0.6):
                    pen.fill(disc(stretch * 2 + 1j, 2.2, 7), INK)
                    pen.fill(disc(stretch * 4, 1.4), GLOW)
            pen.quill(stroke("-14,-2 -3,5 12,2" if blink else "-15,-4 -2,-5 12,2"), 3)
    pen.flat(polygon((8 + 19j, 21 + 19j, 14.5 + 26j)), shade(ROSE, 0.15), 1)
    pen.line([stroke("14.5,26 14,31! 6,36 -3,33 -7,28"), stroke("14,31 22,35 30,31")], 1.4)
    for droop in (-7, 2, 11):
        whisker = curve((22 + 0.25j * droop, 52 + (droop - 2) * 1j, 84 + (2 * droop + 2) * 1j))
        for side in (whisker, whisker.flipped()):
            pen.quill(side.moved(12 + 30j), 1.8, ARGENT)
