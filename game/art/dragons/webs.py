"""What each breed has between the fingers of its wing.

A panel is painted through a warp, as if it were square: x runs out from the wrist, in hundredths
of a finger, and y runs round from the finger ahead at 0 to the finger behind at 100.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.art.dragons.colouring import Colouring
from game.art.drawing.palette import ARGENT, INK, PLUM, Colour, mix, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, disc, outline, stroke


class Panel(NamedTuple):
    pen: Pen
    colours: Colouring
    warp: Callable[[Point], Point]
    fine: bool  # a far wing is in shadow, and mostly hidden, so it goes without its lights

    def shape(self, text: str) -> Shape:
        return outline(text).warped(self.warp)

    def line(self, text: str) -> Shape:
        return stroke(text).warped(self.warp)


Web = Callable[[Panel], None]


def _membrane(panel: Panel, hem: str, flush: str) -> None:
    pen, colours, *_ = panel
    pen.flat(panel.shape(f"0,0! 35,0 70,0 {hem} 70,100 35,100"), colours.web, 1, colours.web)
    pen.fill(panel.shape(f"0,0! 35,0 70,0 {flush} 35,100"), colours.flush)
    pen.fill(panel.shape("0,0! 35,0 70,0 96,0! 64,11 34,22"), PLUM, 0.2)


def _hem(panel: Panel, hem: str, depth: float) -> None:
    pen, colours, warp, _ = panel
    edge = stroke(hem)
    inner = [warp(place - depth) for place in edge.points[::-1]]
    count = len(inner)
    corners = frozenset((*edge.corners, *(2 * count - 1 - corner for corner in edge.corners)))
    pen.flat(Shape([*map(warp, edge.points), *inner], corners), colours.trim, 0.9)
    pen.line(edge.warped(warp), 3)


def scalloped(panel: Panel) -> None:
    hem = "100,0! 88,20 83,50 88,80 100,100!"
    _membrane(panel, hem, "90,0! 60,18 46,50 52,82 70,100!")
    for vein in ("24,50 52,34 76,28", "24,52 50,54 74,52", "24,56 52,72 78,76") * panel.fine:
        panel.pen.quill(panel.line(vein), 2.6, tint(panel.colours.web, 0.6), 0.8)
    _hem(panel, hem, 4)


def tattered(panel: Panel) -> None:
    hem = "100,0! 87,14 82,32! 68,40! 84,47! 81,60! 75,68! 85,75! 89,88 100,100!"
    _membrane(panel, hem, "90,0! 54,14! 66,26! 42,38! 62,54! 43,68! 66,84! 56,100!")
    pen, colours, *_ = panel
    for crack in ("16,50! 26,36! 32,52! 42,38!", "26,72! 34,62! 43,68!", "60,30! 68,40!"):
        pen.line(panel.line(crack), 1.8, colours.trim, 0.9)
    _hem(panel, hem, 2.6)


def eyed(panel: Panel) -> None:
    hem = "100,0! 108,10 107,26! 113,38 113,60 107,72! 107,88 100,100!"
    _membrane(panel, hem, "86,0! 58,14 48,50 56,86 76,100!")
    pen, colours, warp, _ = panel
    for vein in ("20,50 44,36 62,22 98,24", "20,50 44,64 62,80 98,76"):
        pen.quill(panel.line(vein), 2, colours.back, 0.6)
    for size, colour in ((14, colours.belly), (10, colours.trim), (5.4, colours.back)):
        pen.flat(disc(79 + 51j, size, 1.9 * size).warped(warp), colour, 1.2)
    pen.fill(disc(81 + 46j, 1.8, 3.4).warped(warp), ARGENT)
    _hem(panel, hem, 5)


def sickle(panel: Panel) -> None:
    hem = "100,0! 84,12 77,40 82,74 100,100!"
    _membrane(panel, hem, "88,0! 52,16! 58,30! 38,44! 48,62! 36,78! 56,100!")
    bolt = panel.shape("22,40! 50,26! 47,44! 74,30! 42,66! 44,46!")
    panel.pen.flat(bolt, panel.colours.eye, 0.9)
    _hem(panel, hem, 3.4)


def feathered(panel: Panel) -> None:
    colours = panel.colours
    for reach, colour, tip in (
        (1, colours.web, colours.trim),
        (0.68, colours.flush, tint(colours.flush, 0.6)),
        (0.42, colours.hide, colours.trim),
    ):
        for middle in (76, 26):
            _feather(panel, reach, middle, colour, tip)


def _feather(panel: Panel, reach: float, middle: float, colour: Colour, tip: Colour) -> None:
    def laid(place: Point) -> Point:
        return panel.warp(complex(place.real * reach, middle + place.imag))

    pen = panel.pen
    vane = outline("0,-30! 40,-32 76,-27 96,-15 108,4! 94,22 74,31 40,36 0,34!").warped(laid)
    edge = 1.2 + reach, mix(INK, colour, 0.3 * (1 - reach))
    if not panel.fine and reach < 1:
        pen.flat(vane, shade(colour, 0.08), *edge)
        return
    pen.fill(vane, colour)
    pen.fill(outline("0,4! 104,4! 94,22! 74,31! 40,36! 0,34!").warped(laid), shade(colour, 0.2))
    pen.fill(outline("84,-23! 96,-15! 108,4! 94,22! 84,27! 92,3!").warped(laid), tip)
    if panel.fine:
        pen.fill(outline("30,2! 56,1! 90,3! 56,3.6!").warped(laid), tint(colour, 0.6))
    pen.line(vane, *edge)
