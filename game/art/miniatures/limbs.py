"""Arms and legs, in cloth or in plate."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.art.beasts.anatomy import flesh
from game.art.drawing.palette import INK, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, bearing, outline, ribbon, stroke, unit
from game.art.miniatures.costume import Costume
from game.art.miniatures.postures import Arm
from game.art.miniatures.stances import Leg
from game.art.people import hands
from game.art.people.colouring import COMPLEXIONS
from game.art.riders import armour

_SHOE = outline("-6,-7! 0,-4 6,-7! 10,1 20,5 31,9! 12,10.6 -6,10.6! -8,3")
_BARE_FOOT = outline("-5,-8! 5,-8! 9,1 19,5 23,9 12,10.6 -5,10.6 -7,4")
_SHOE_LEATHER = "#4d3530"


def arm(pen: Pen, costume: Costume, shoulder: Point, held: Arm, far: bool) -> None:
    elbow, wrist = held.elbow, held.wrist
    if costume.plate:
        steel = shade(costume.plate, 0.14 * far)
        with _bone(pen, shoulder, elbow, armour.UPPER_ARM, 0.78):
            armour.upper_arm(pen, steel)
        with _bone(pen, elbow, wrist, 32, 0.78):
            armour.forearm(pen, steel)
        return
    colour = shade(costume.sleeves or costume.coat, 0.14 * far)
    way, stout = unit(wrist - elbow), costume.girth * (0.86 if costume.face.dame else 1)
    pieces = flesh((shoulder, elbow, wrist - 2 * way), (8.2 * stout, 6.8 * stout, 4.4))
    if costume.bell_sleeves:
        tip = wrist - 7 * way + 8j + 20j * abs(way.real)
        bell = [elbow - 5j, wrist - 3 * way - 5j, tip, (elbow + tip) / 2 - 3 + 3j, elbow + 6j]
        pieces.append(Shape(bell, frozenset((1, 2))))
    with pen.inside(pieces, colour, 1, 3.6):
        with pen.at(elbow, bearing(unit(shoulder - elbow) + way)):
            pen.quill(stroke("8,0 3,-1 -2,-3"), 1.1, INK, 0.7)
            pen.quill(stroke("7,1 3,3 0,5"), 1, INK, 0.5)
        if costume.bell_sleeves:
            pen.flat(ribbon(bell[1:3], (4, 4)), costume.hem or shade(colour), 0.7)
    if costume.hem and not costume.bell_sleeves:
        pen.flat(ribbon((wrist - 4 * way, wrist + way), (5.4, 5)), costume.hem, 0.8)


def hand(pen: Pen, costume: Costume, held: Arm) -> None:
    with pen.at(held.wrist, held.hand, 0.36 if costume.face.dame else 0.4):
        hands.hand(pen, COMPLEXIONS[costume.face.skin], held.gesture, 3.9)


def leg(pen: Pen, costume: Costume, joints: Leg, far: bool) -> None:
    hip, knee, ankle, foot = joints
    if costume.plate:
        steel = shade(costume.plate, 0.14 * far)
        with _bone(pen, hip, knee, armour.THIGH, 0.86):
            armour.thigh(pen, steel)
        with pen.at(ankle, foot, 0.88):
            armour.foot(pen, steel, in_stirrup=False)
        with _bone(pen, knee, ankle, armour.SHIN, 0.9):
            armour.shin(pen, steel)
        return
    skin = COMPLEXIONS[costume.face.skin].skin
    if costume.hose:
        hose = shade(skin if costume.barefoot else costume.hose, 0.16 * far)
        pen.part(flesh((hip, knee, ankle), (12.6, 8.4, 4.8)), hose, 1, 3.6)
    with pen.at(ankle + 1j, foot, 0.9):
        pen.part(*((_BARE_FOOT, skin) if costume.barefoot else (_SHOE, _SHOE_LEATHER)), 0.9)


@contextmanager
def _bone(pen: Pen, start: Point, end: Point, length: float, girth: float) -> Iterator[None]:
    """Fits a piece of armour of this `length` between two joints."""
    with pen.at(start, bearing(end - start), girth, abs(end - start) / length / girth):
        yield
