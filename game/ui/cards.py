"""How a choice looks: a picture first, and then a few words. Each is drawn about its centre."""

from game.art.drawing.canvas import Picture
from game.art.drawing.palette import ARGENT, AZURE, GLOW, GOLD, PAPER, PLUM, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, disc, stroke
from game.art.pages import ornament
from game.art.pages.ornament import gild, notched
from game.art.text.lettering import letter
from game.art.text.typeset import italic, paragraph, write


def plaque(size: complex, grown: float = 0, notch: float = 8) -> Shape:
    width, height = size.real + 2 * grown, size.imag + 2 * grown
    return notched(-width / 2, -height / 2, width, height, notch)


def focus_ring(pen: Pen, size: complex, refusing: bool = False) -> None:
    for spread in (14, 11, 8):
        pen.fill(plaque(size, spread), GLOW, 0.2)
    gild(pen, plaque(size, 5.5))
    if refusing:  # its face is faint, and the gilt would shine through it
        pen.fill(plaque(size), PLUM)


def leaf(pen: Pen, size: complex, colour: Colour = PAPER) -> None:
    pen.fill(plaque(size).moved(3j), PLUM, 0.3)
    pen.part(plaque(size), colour, 1.2)


def leaf_or_gilt(pen: Pen, size: complex, gilt: bool) -> None:
    if gilt:
        gild(pen, plaque(size))
    else:
        leaf(pen, size)


def window(pen: Pen, at: Point, size: complex, colour: Colour, art: Picture) -> None:
    """A picture on a ground of rays, cut off at the frame."""
    frame = plaque(size, notch=7)
    with pen.at(at):
        with pen.inside(frame, colour, 0):
            ornament.diaper(pen, frame, GOLD, 0.22, 16)
            ornament.sunburst(pen, 0, 0.62 * max(size.real, size.imag))
            art(pen)
        pen.line(frame, 1.8)


def card(
    pen: Pen,
    size: complex,
    colour: Colour,
    art: Picture,
    title: str,
    words: str = "",
    lines: int = 1,
) -> None:
    leaf(pen, size)
    width, below = size.real - 20, 44 + (21 * lines if words else 0)
    window(pen, (5 - below / 2) * 1j, complex(width, size.imag - below - 10), colour, art)
    baseline = (size.imag / 2 - below + 29) * 1j
    letter(pen, baseline, title, 14.5, within=width)
    paragraph(pen, baseline + 24j, italic(words, 16), width)


def roundel(pen: Pen, art: Picture, radius: float) -> None:
    with pen.at(scale=radius / 60):
        pen.flat(disc(0, 60), AZURE, 2)
        art(pen)


def button(pen: Pen, size: complex, art: Picture, title: str, words: str = "") -> None:
    """The art is about 100 across, and is shrunk to fit."""
    leaf(pen, size)
    side = size.imag
    with pen.at(side / 2 + 8 - size.real / 2):
        roundel(pen, art, (side - 8) / 2.07)
    left, room = side + 16 - size.real / 2, size.real - side - 26
    letter(pen, left + (-3j if words else 7j), title, 13, align=0, within=room)
    write(pen, left + 18j, italic(words, 16), within=room)


def tile(pen: Pen, size: complex, art: Picture, chosen: bool = False, title: str = "") -> None:
    leaf(pen, size, GLOW if chosen else PAPER)
    with pen.clip(plaque(size - 26j * bool(title), -2).moved(-13j * bool(title))):
        placed(pen, art, -10j * bool(title))
    letter(pen, (size.imag / 2 - 10) * 1j, title, 10.5, within=size.real - 12)
    if chosen:
        tick(pen, complex(size.real / 2 - 8, 8 - size.imag / 2))


def tick(pen: Pen, at: Point) -> None:
    pen.part(disc(at, 10), VERT, 0.9)
    pen.line(stroke("-5,0! -1.5,4! 5,-4!").moved(at), 2.6, ARGENT)


def placed(pen: Pen, art: Picture, at: Point = 0, scale: float = 1, facing: int = 1) -> None:
    with pen.at(at, scale=scale, stretch=facing):
        art(pen)
