"""What the heads of all breeds are made from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.art.dragons.colouring import Colouring
from game.art.drawing.palette import ARGENT, GOLD, INK, PLUM, Colour, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    beside,
    box,
    curve,
    disc,
    outline,
    ribbon,
    stroke,
    unit,
)

HINGE = 20 + 10j  # of the jaw
BIT = 24 + 6j

EYE = outline("-12,-3! -2,-6.5 12,2! 4,6.5 -6,5")
_TOOTH = outline("-3.6,-3! 3.6,-3! 2,5 -2,11! -3,4")
_PAST_THE_NAPE = outline("-4,-60! 180,-60! 180,50! -4,50! 2,0!")
_GULLET = "#6e1428"
_TONGUE = "#e8566a"


def eye(pen: Pen, colours: Colouring, at: Point, size: float = 1) -> None:
    with pen.at(at, scale=size):
        pen.fill(EYE.moved(-1, scale=1.6), shade(colours.back), 0.7)
        pen.flat(EYE, colours.eye, 1.6)
        pen.fill(outline("1,-5.5! 3.4,0 1.4,6! -1,0"), INK)
        pen.fill(disc(-3.4 - 1j, 1.6), ARGENT)
        pen.part(outline("-22,-10! -6,-13 8,-7 18,4! 5,-3 -6,-7"), colours.hide, 1.1)


def horn(pen: Pen, path: str, widths: Sequence[float], colour: Colour, rings: bool = True) -> None:
    spine = stroke(path).traced(3)
    shaft = ribbon(spine, widths)
    root = spine[0] + 0.6 * widths[0] * unit(spine[0] - spine[1])
    rounded = Shape([*shaft.points, root], frozenset((len(spine) - 1, len(spine))))
    with pen.inside(rounded, colour, 1.5, widths[0] * 0.55):
        sides = zip(beside(spine, (18, 18)), spine, beside(spine, (-18, -18)), strict=True)
        for ring in [*sides][1:-2] if rings else ():
            pen.line(curve(ring), 1.2, opacity=0.5)


def teeth(pen: Pen, places: str, sizes: Sequence[float], angle: float = 0) -> None:
    for at, size in zip(stroke(places).points, sizes, strict=True):
        pen.flat(_TOOTH.moved(at, angle, size), ARGENT, 1.3)


def frill(pen: Pen, root: Point, tips: str, web: Colour, ray: Colour) -> None:
    ends = stroke(tips).points
    edge = [ends[0]]
    for end in ends[1:]:
        edge += [root + ((edge[-1] + end) / 2 - root) * 0.72, end]
    fan = Shape([*edge, root], frozenset((*range(0, len(edge), 2), len(edge))))
    pen.part(fan, web, 1.3)
    pen.fill(fan.moved(root * 0.45, scale=0.55), shade(web))
    for end in ends:
        pen.part(ribbon((root, (root + end) / 2 - 2j, end + (end - root) * 0.1), (3, 0)), ray, 0.8)


def plumes(pen: Pen, paths: Sequence[str], width: float, colours: Sequence[Colour]) -> None:
    for index, path in enumerate(paths):
        spine, colour = stroke(path).traced(2), colours[index % len(colours)]
        pen.part(ribbon(spine, [width * w for w in (0.5, 0.9, 1, 0.7, 0)]), colour, 1.2)
        pen.quill(curve(spine[:-1]), 1.6, shade(colour, 0.45))


@contextmanager
def skull(pen: Pen, shape: str, colours: Colouring, crown: str) -> Iterator[None]:
    with pen.clip(_PAST_THE_NAPE):
        pen.part(outline(shape), colours.hide, 1.8)
    with pen.inside(outline(shape), colours.hide, 0, 6):
        pen.fill(outline(crown), colours.back)
        yield


def nostril(pen: Pen, at: Point, size: float = 1) -> None:
    with pen.at(at, scale=size):
        pen.fill(outline("-7,-2! 0,-4 6,1 3,5! -1,1"), INK)
        pen.quill(stroke("-12,3 -9,-6 1,-8 9,-2"), 1.7)


def bridle(pen: Pen, *straps: str) -> None:
    pen.line([stroke(strap) for strap in straps], 5.4)
    pen.line([stroke(strap) for strap in straps], 3, GOLD)
    pen.part(disc(BIT, 5.6), GOLD, 1.1, 2)


def jaw(pen: Pen, shape: str, colour: Colour, chin: Colour, length: float) -> None:
    with pen.inside(outline(shape), colour, 1.8):
        pen.fill(outline(shape).moved(-4 + 11j), chin)
        pen.fill(box(-20, -20, length + 60, 38), PLUM, 0.22)


def mouth(pen: Pen, length: float) -> None:
    """It lies hidden behind the skull until the jaw drops."""
    with pen.at(HINGE, scale=length / 120):
        pen.flat(outline("-6,4! 0,-10! 44,-29! 38,-12 56,-2 84,2! 60,8!"), _GULLET, 1.6)
        pen.flat(outline("8,3! 34,-7 58,-5 78,-9 98,-15! 88,-6! 100,-6! 78,-1 56,4!"), _TONGUE, 1.3)
