"""Arms in their sleeves."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.art.drawing.palette import Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    bearing,
    outline,
    unit,
)
from game.art.things.stuffs import Stuff, folds, garment, trim

_CUFF = outline("-11,-12! 2,-10! 3,0 2,10! -11,12! -10,0")


class Arm(NamedTuple):
    shoulder: Point
    elbow: Point
    wrist: Point


def sleeve(pen: Pen, arm: Arm, stuff: Stuff, girth: float) -> None:
    """`girth` is half its width at the shoulder."""
    shoulder, elbow, wrist = arm
    pieces = [_tube(shoulder, elbow, girth, girth * 0.92), _tube(elbow, wrist, girth * 0.92, 9.5)]
    crook = unit(unit(shoulder - elbow) + unit(wrist - elbow))
    with garment(pen, pieces, stuff), pen.at(elbow, bearing(crook), girth / 16):
        folds(pen, "24,0 12,-1 0,-5", "18,0 10,4 3,7")


@contextmanager
def cuffed(pen: Pen, arm: Arm, cuff: Colour) -> Iterator[None]:
    """Moves the pen to the wrist for a hand to be drawn, then sews the cuff over it."""
    with pen.at(arm.wrist, bearing(arm.wrist - arm.elbow)):
        yield
        trim(pen, _CUFF, cuff)


def _tube(start: Point, end: Point, first: float, last: float) -> Shape:
    way = unit(end - start)
    middle, belly = (start + end) / 2, (first + last) * 0.54
    side = [(start, first), (middle, belly), (end, last)]
    return Shape(
        [
            start - way * first,
            *(point + 1j * way * width for point, width in side),
            end + way * last * 0.9,
            *(point - 1j * way * width for point, width in side[::-1]),
        ]
    )
