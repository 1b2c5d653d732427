"""Each breed's head, about the poll and pointing along +x. The jaw is a part of its own."""

from typing import NamedTuple

from game.art.dragons.colouring import Colouring
from game.art.dragons.features import (
    EYE,
    bridle,
    eye,
    frill,
    horn,
    jaw,
    mouth,
    nostril,
    plumes,
    skull,
    teeth,
)
from game.art.dragons.ridges import Ornament
from game.art.drawing.palette import ARGENT, INK, STEEL, Colour, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, outline, ribbon, stroke


class Head(NamedTuple):
    skull: Ornament
    jaw: Ornament
    eye: Point
    lips: float  # how far ahead of the poll


def shut_eye(pen: Pen, head: Head, colours: Colouring) -> None:
    with pen.at(head.eye):
        pen.flat(EYE.moved(scale=1.15), colours.back, 2, colours.back)
        pen.line(stroke("-11,-3! 9,2! -8,6!"), 2.4)


def _firedrake(pen: Pen, colours: Colouring) -> None:
    horn(pen, "36,-30 18,-52 -10,-64 -36,-84", (8, 7, 4, 0), shade(colours.horn))
    frill(pen, 10 + 2j, "-34,-36 -50,-10 -44,18 -22,42", colours.ridge, colours.hide)
    horn(pen, "112,-20 113,-34 106,-47", (7, 4, 0), colours.horn, rings=False)
    with skull(
        pen,
        "-12,-18 6,-32 30,-38 52,-38! 68,-27 90,-21 106,-26 122,-25 135,-14 140,2 136,16! 126,10 "
        "108,14 86,10 62,14 46,13 34,7! 28,20 8,28 -10,18",
        colours,
        "-20,-14! 16,-22 44,-28 70,-18 92,-14 108,-20! 110,-50! -20,-50!",
    ):
        pen.quill(stroke("36,6 62,9 86,5 108,9 130,5"), 4, colours.belly, 0.9)
        for wrinkle in ("74,-22 80,-15 78,-8", "85,-20 91,-13 89,-7", "40,-4 22,-6 4,-2"):
            pen.quill(stroke(wrinkle), 1.7, opacity=0.7)
    teeth(pen, "56,15 69,15 82,13 96,14 111,16 124,13", (0.6, 0.7, 0.7, 0.8, 1.4, 0.8))
    nostril(pen, 123 - 11j)
    bridle(pen, "-2,-26 10,-8 24,6")
    horn(pen, "26,-24 0,-40 -34,-44 -70,-58", (10, 9, 5, 0), colours.horn)
    eye(pen, colours, 52 - 15j, 1.1)


def _firedrake_jaw(pen: Pen, colours: Colouring) -> None:
    mouth(pen, 120)
    teeth(pen, "62,14 76,13 90,13 103,14 119,14", (0.6, 0.7, 0.7, 0.8, 1.2), 180)
    for x in (34, 56, 100):
        pen.part(
            outline("10,-4! 0,9 -16,15! -10,-4!").moved(complex(x, 38 - x / 12)), colours.ridge, 1.2
        )
    shape = "8,8 40,8 70,13 100,14 126,13! 127,22 114,30 84,31 54,37 24,38 6,26"
    jaw(pen, shape, colours.hide, colours.belly, 120)


def _ironback(pen: Pen, colours: Colouring) -> None:
    horn(pen, "44,-36 34,-60 8,-72 -18,-62", (11, 11, 9, 6), shade(colours.horn))
    horn(pen, "110,-20 120,-44 116,-72", (15, 9, 0), colours.horn, rings=False)
    horn(pen, "84,-26 87,-40 82,-54", (9, 6, 0), colours.horn, rings=False)
    with skull(
        pen,
        "-18,-24 0,-42 30,-48! 60,-44! 72,-32! 100,-28 122,-26! 134,-10! 135,12! 112,16 84,12 "
        "58,16 40,10! 32,28 6,38 -16,24",
        colours,
        "-30,-16! 30,-30! 62,-30! 76,-20! 104,-17! 140,-22! 140,-60! -30,-60!",
    ):
        for seam in (
            "76,-32! 76,-20! 84,-4! 80,8!",
            "100,-28! 104,-17! 100,-2!",
            "44,0! 62,2! 84,-4!",
        ):
            pen.line(stroke(seam), 1.5, opacity=0.7)
        pen.quill(stroke("64,-40 58,-8 66,6"), 3, colours.trim)
        pen.fill([disc(at, 2) for at in stroke("88,-22 96,-21 92,4 104,7 116,7").points], STEEL)
    teeth(pen, "58,18 72,16 86,15 124,16", (0.7, 0.8, 0.8, 0.9))
    nostril(pen, 120 - 6j, 1.1)
    bridle(pen, "22,-30 26,-10 24,6")
    horn(
        pen, "30,-32 6,-52 -28,-44 -42,-12 -30,18 -4,30 18,24", (16, 16, 14, 11, 7, 0), colours.horn
    )
    eye(pen, colours, 55 - 19j, 0.95)


def _ironback_jaw(pen: Pen, colours: Colouring) -> None:
    mouth(pen, 116)
    teeth(pen, "64,16 80,15 96,16", (0.7, 0.8, 0.8), 180)
    horn(pen, "126,26 143,12 148,-14", (8, 6, 0), colours.horn, rings=False)
    for x in (40, 66, 92, 116):
        pen.part(
            outline("11,-6! -4,15! -11,-6!").moved(complex(x, 52 - x / 14)), colours.ridge, 1.2
        )
    shape = "4,10 44,10 80,15 112,17 138,14! 140,32! 124,45! 80,46 40,52! 6,40"
    jaw(pen, shape, colours.hide, colours.back, 116)


def _greenworm(pen: Pen, colours: Colouring) -> None:
    def antler(colour: Colour) -> None:
        tines = (
            ("28,-24 8,-44 -22,-54 -58,-56 -82,-70", 6),
            ("14,-38 22,-56 18,-74", 4.4),
            ("-12,-51 -12,-68 -22,-84", 4.2),
            ("-44,-55 -50,-70 -50,-84", 3.6),
        )
        shapes = [ribbon(stroke(path).traced(2), (w, w * 0.8, 0.6)) for path, w in tines]
        pen.part(shapes, colour, 1.4, 3)

    with pen.at(14 + 4j, 10, 0.86):
        antler(shade(colours.horn))
    mane = ("4,-12 -22,-28 -52,-26", "2,14 -16,34 -44,42", "2,-4 -28,-6 -60,2", "2,6 -24,16 -54,26")
    plumes(pen, mane, 10, (colours.web, colours.web, colours.ridge, colours.ridge))
    with skull(
        pen,
        "-10,-14 6,-28 30,-33 50,-31 66,-19 92,-12 114,-13 128,-25 142,-23 148,-8 142,8! 120,12 "
        "96,9 70,13 48,11 32,0! 28,16 8,24 -8,16",
        colours,
        "-20,-12! 20,-20 48,-22 70,-11 100,-6 120,-8! 120,-50! -20,-50!",
    ):
        pen.quill(stroke("34,0 50,7 70,8 96,4 120,7 142,3"), 4, colours.belly, 0.9)
        spots = stroke("76,-6 88,-2 100,-2 14,-6 22,-12 8,6").points
        pen.fill([disc(spot, 2.4) for spot in spots], colours.belly, 0.8)
    teeth(pen, "60,14 72,15 84,13 96,12 108,13 120,14 133,13", (0.5, 0.6, 0.6, 0.6, 0.6, 0.7, 1.1))
    nostril(pen, 136 - 12j, 0.9)
    bridle(pen, "0,-23 10,-8 24,6")
    antler(colours.horn)
    eye(pen, colours, 48 - 14j, 1.15)
    whisker = stroke("124,-2 108,-8 98,-26 104,-44 92,-56 82,-48 88,-42").traced(3)
    pen.part(ribbon(whisker, (2.2, 1.8, 0.6)), colours.eye, 0.9)


def _greenworm_jaw(pen: Pen, colours: Colouring) -> None:
    mouth(pen, 128)
    teeth(pen, "66,13 78,13 90,12 102,12 114,13 126,12", (0.5, 0.6, 0.6, 0.6, 0.6, 0.9), 180)
    beard = ("84,20 72,38 50,46", "102,20 92,44 66,58", "120,18 114,46 88,68")
    plumes(pen, beard, 8, (colours.ridge, colours.web))
    shape = "8,6 40,6 70,12 104,11 134,10! 132,20 116,25 84,25 52,30 24,32 6,22"
    jaw(pen, shape, colours.hide, colours.belly, 128)


def _halcyon(pen: Pen, colours: Colouring) -> None:
    crest = (
        "38,-28 26,-56 0,-72 -20,-70",
        "28,-26 2,-50 -32,-58 -58,-72",
        "16,-20 -14,-34 -48,-34 -80,-46",
        "8,-10 -20,-14 -46,-8 -70,-14",
    )
    plumes(pen, crest, 10, (colours.trim, colours.ridge, colours.web, colours.ridge))
    ruff = ("10,14 -4,32 -26,42", "8,6 -16,18 -42,20", "8,-4 -16,-2 -40,2")
    plumes(pen, ruff, 10, (colours.hide,))
    with skull(
        pen,
        "-8,-14 8,-29 34,-35 58,-31 78,-21! 74,10! 52,12 36,8! 28,20 8,24 -6,14",
        colours,
        "-20,-14! 16,-22 46,-27 80,-18! 80,-50! -20,-50!",
    ):
        pen.fill(outline("70,-8! 52,0 30,-6 2,-6! 26,-18 50,-22"), colours.ridge)
    beak = outline("74,-24! 98,-22 120,-11 130,8 124,32! 115,15 100,10 70,12 44,9! 64,0 68,-12")
    with pen.inside(beak, colours.horn, 1.7, 6):
        pen.quill(stroke("82,-17 102,-15 119,-2"), 4, ARGENT, 0.8)
    pen.fill(outline("80,-9! 87,-11 93,-6! 86,-5"), INK)
    bridle(pen, "2,-24 10,-8 24,6")
    eye(pen, colours, 50 - 12j, 1.1)


def _halcyon_jaw(pen: Pen, colours: Colouring) -> None:
    mouth(pen, 96)
    plumes(pen, ("56,20 42,36 18,44", "38,20 22,34 -2,36"), 8, (colours.ridge,))
    jaw(pen, "8,6 40,6 62,10! 62,28! 30,31 6,22", colours.hide, colours.hide, 60)
    pen.part(outline("46,8! 80,10 114,11! 104,22 80,27 58,29! 56,18"), colours.horn, 1.6, 6)


def _stormwyrm(pen: Pen, colours: Colouring) -> None:
    frill(pen, 12, "-30,-52 -62,-28 -66,4 -50,32 -20,48", colours.web, colours.ridge)
    with skull(
        pen,
        "-10,-12 8,-24 34,-28 56,-26! 80,-17 116,-9 142,-4 158,7! 134,10 100,9 66,12 48,10 32,3! "
        "26,16 6,21 -8,13",
        colours,
        "-20,-10! 20,-17 54,-19 84,-9 130,-2 160,4! 160,-50! -20,-50!",
    ):
        flash = outline("66,-8! 88,-4! 86,-1! 124,3! 78,4! 80,0! 62,-2!")
        pen.fill([flash, outline("36,-8! 18,-10! 20,-6! -4,-6! 24,0! 24,-4!")], colours.ridge)
    teeth(pen, "62,13 76,13 90,12 104,12 118,12 132,12", (0.6, 0.9, 0.6, 0.9, 0.6, 1))
    nostril(pen, 138 + 3j, 0.6)
    bridle(pen, "2,-20 10,-6 24,6")
    horn = outline("62,-24! 24,-48! 22,-40! -22,-62! -22,-54! -84,-72! -12,-38! -10,-45! 26,-22!")
    pen.part(horn, colours.horn, 1.5, 5)
    eye(pen, colours, 52 - 10j)


def _stormwyrm_jaw(pen: Pen, colours: Colouring) -> None:
    mouth(pen, 132)
    teeth(pen, "69,12 83,12 97,11 111,11 125,11 140,11", (0.5, 0.7, 0.5, 0.7, 0.5, 0.8), 180)
    pen.part(outline("84,20! 60,36 22,48! 38,34 36,20!"), colours.ridge, 1.2, 4)
    shape = "8,6 40,6 70,10 110,10 148,9! 130,19 90,23 52,28 24,29 6,20"
    jaw(pen, shape, colours.hide, colours.belly, 132)


IRONBACK = Head(_ironback, _ironback_jaw, 55 - 19j, 134)
FIREDRAKE = Head(_firedrake, _firedrake_jaw, 52 - 15j, 134)
GREENWORM = Head(_greenworm, _greenworm_jaw, 48 - 14j, 140)
HALCYON = Head(_halcyon, _halcyon_jaw, 50 - 12j, 118)
STORMWYRM = Head(_stormwyrm, _stormwyrm_jaw, 52 - 10j, 150)
