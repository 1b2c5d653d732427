"""A dragon's legs. Each bone hangs down +y from its joint, and +x is its front."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.art.dragons.colouring import Colouring
from game.art.dragons.ridges import Ornament
from game.art.dragons.spine import HIPS, SADDLE
from game.art.drawing.palette import tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, box, disc, outline, ribbon, stroke, turn

_THIGH = outline("0,-34 32,-22 41,10 30,48 15,78 0,86 -14,74 -28,42 -38,4 -28,-24")
_SHANK = outline("0,-16 17,-4 15,24 10,50 11,64 0,73 -11,66 -12,48 -23,22 -19,-4")
_ARM = outline("0,-26 23,-16 27,10 17,40 11,60 0,68 -12,60 -20,34 -26,4 -19,-18")
_FOREARM = outline("0,-13 16,-2 16,18 10,42 10,54 0,61 -9,54 -9,40 -16,16 -13,-4")
_TALON = outline("-5,-2! 5,-2! 5,10 -1,20 -11,26! -5,12")
_SPUR = outline("0,-9! -14,0 -27,16! -10,10 2,9!")


class Bone(NamedTuple):
    painter: Callable[[Pen, Colouring, Ornament], None]
    length: float


class Leg(NamedTuple):
    joint: int  # of the spine
    root: Point  # from that joint, in girths
    bones: tuple[Bone, ...]

    def joints(self, root: Point, angles: Sequence[float], size: float) -> list[Point]:
        """Where each bone hangs from."""
        middle = root + self.bones[0].length * size * 1j * turn(angles[0])
        return [root, middle, middle + self.bones[1].length * size * 1j * turn(angles[1])]


def _muscle(pen: Pen, shape: Shape, colours: Colouring, scale: Ornament, scales: str) -> None:
    with pen.clip(box(-60, -14, 120, 120)):  # no ink where it joins the body
        pen.part(shape, colours.hide, 1.7)
    with pen.inside(shape, colours.hide, 0, 9):
        for at in stroke(scales).points:
            with pen.at(at, -90, 0.75):
                scale(pen, colours)


def _thigh(pen: Pen, colours: Colouring, scale: Ornament) -> None:
    scales = "-16,-14 0,-18 16,-14 -24,0 -8,-2 8,-2 24,0 -16,14 0,14 16,14 -8,30 8,30 0,46"
    _muscle(pen, _THIGH, colours, scale, scales)
    pen.quill(stroke("32,0 29,28 16,58"), 4, tint(colours.hide, 0.5), 0.7)
    pen.quill(stroke("-20,34 -10,54 -6,70"), 1.8, opacity=0.6)


def _arm(pen: Pen, colours: Colouring, scale: Ornament) -> None:
    pen.part(_SPUR.moved(-8 + 56j, -10, 0.9), colours.horn, 1.3)
    _muscle(pen, _ARM, colours, scale, "-8,-8 8,-8 -14,6 0,6 14,6 -7,20 7,20 0,34")
    pen.quill(stroke("20,0 17,22 9,46"), 3.4, tint(colours.hide, 0.5), 0.7)


def _scuted(pen: Pen, shape: Shape, colours: Colouring) -> None:
    with pen.inside(shape, colours.hide, 1.7, 6):
        scute = outline("3,0! 20,-2! 20,9! 3,9! 1,4")
        pen.flat(
            [scute.moved(complex(4 - y / 12, y)) for y in range(12, 60, 9)], colours.belly, 0.9
        )


def _shank(pen: Pen, colours: Colouring, _: Ornament) -> None:
    pen.part(_SPUR.moved(-6 + 58j, -14, 0.85), colours.horn, 1.3)
    _scuted(pen, _SHANK, colours)


def _forearm(pen: Pen, colours: Colouring, _: Ornament) -> None:
    _scuted(pen, _FOREARM, colours)


def _claws(pen: Pen, colours: Colouring, palm: float) -> None:
    toes = (
        ("0,0 -13,5 -21,14", 40),
        ("0,0 12,11 17,25", -2),
        ("0,0 4,16 4,31", 16),
        ("0,0 -5,14 -9,26", 34),
    )
    shapes = [ribbon((-2j, palm * 0.5j, palm * 1j), (9, 8, 10)), disc(0, 8)]
    for path, angle in toes:
        toe = stroke(path).moved(palm * 1j)
        pen.part(_TALON.moved(toe.points[-1], angle, 0.85), colours.horn, 1.2)
        shapes += [ribbon(toe.points, (7.5, 5.4, 5.2)), disc(toe.points[-1], 5.4)]
    pen.part(shapes, colours.hide, 1.5, 3.5)


def _foot(pen: Pen, colours: Colouring, _: Ornament) -> None:
    _claws(pen, colours, 32)


def _hand(pen: Pen, colours: Colouring, _: Ornament) -> None:
    with pen.at(scale=0.88):
        _claws(pen, colours, 10)


def shoulder(pen: Pen, colours: Colouring, scale: Ornament) -> None:
    """The muscle at a wing's root."""
    with pen.inside(
        outline("30,2 20,-20 -4,-24 -24,-12 -38,6! -18,22 12,22"), colours.hide, 1.5, 7
    ):
        for at in stroke("14,-8 14,8 0,-14 0,0 0,14 -14,-5 -14,9").points:
            with pen.at(at, scale=0.7):
                scale(pen, colours)


FORE = Leg(
    SADDLE,
    0.95 + 0.56j,
    (Bone(_arm, 56), Bone(_forearm, 52), Bone(_hand, 0)),
)
HIND = Leg(
    HIPS,
    0.1 + 0.15j,
    (Bone(_thigh, 72), Bone(_shank, 62), Bone(_foot, 0)),
)
