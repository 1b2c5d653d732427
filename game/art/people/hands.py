"""Bare hands. Each runs along +x from the wrist, with its thumb toward -y."""

from typing import NamedTuple

from game.art.drawing.palette import INK, mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, beside, curve, disc, outline, stroke, unit
from game.art.people.colouring import Complexion


class Gesture(NamedTuple):
    palm: str
    fingers: tuple[str, ...]  # from the farthest to the nearest
    creases: tuple[str, ...] = ()


OPEN = Gesture(
    "-2,-8! 10,-12 27,-12 31,0 27,12 12,12 -2,8!",
    ("25,9 34,13 43,16", "27,3 40,5 51,7", "27,-3 41,-3 54,-3", "25,-8.6 38,-11 50,-13",
     "9,-6 16,-16 21,-22 28,-25"),
    ("6,0 14,-2 19,-9", "22,10 22,2 25,-5"),
)  # fmt: skip
RESTING = Gesture(
    "-2,-8! 12,-11 26,-12 30,0 25,10 12,9 -2,8!",
    ("24,-8.6 38,-7 49,1", "25,-3 40,0 49,10", "24,2 36,7 43,16", "21,7 29,12 33,19"),
)
PINCHING = Gesture(
    "-2,-7! 10,-8 23,-10 28,-2 21,6 10,8 -2,7!",
    ("19,-6 30,-13 41,-14", "21,-5 35,-9 49,-4", "22,-4 37,-3 49,6", "22,-1 35,3 44,14",
     "9,4 19,11 29,15 39,17"),
)  # fmt: skip
CUPPED = Gesture(
    "-2,-8! 12,-8 28,-4 32,5 24,11 10,11 -2,8!",
    ("26,-1 38,-3 46,-11", "26,2 41,1 51,-7", "26,5 42,5 54,-2", "24,8 37,9.6 48,6",
     "8,-2 17,-9 27,-11"),
)  # fmt: skip
GRIPPING = Gesture(
    "-2,-8! 9,-13 22,-14 25,0 22,13 9,12 -2,8!",
    ("19,10 26,11 32,10", "19,3.6 28,4 35,3.6", "19,-3 28,-3 36,-3", "19,-9.6 28,-10 35,-9.6",
     "8,-8 16,-16 28,-17"),
)  # fmt: skip
POINTING = Gesture(
    GRIPPING.palm,
    ("20,-10 38,-12 57,-13", "19,10 26,11 30,10", "19,3.6 28,4 33,4", "19,-3 28,-3 35,-2.6",
     "8,-7 18,-9 27,-4"),
)  # fmt: skip


def hand(pen: Pen, tone: Complexion, gesture: Gesture, girth: float = 3.4) -> None:
    """`girth` is half the width of a finger."""
    palm = outline(gesture.palm)
    fingers = [_finger(stroke(path), girth) for path in gesture.fingers]
    pen.part([palm, *fingers], tone.skin, 1.1, 2.4)
    for finger in fingers:
        pen.fill(finger, tone.skin)
        pen.line(curve(finger.points[1:-1]), 0.8, mix(tone.crease, INK, 0.6))
        tip = finger.points[len(finger.points) // 2]
        pen.fill(disc(tip + 3 * unit(finger.points[0] - tip), 1.5), tint(tone.blush, 0.3), 0.4)
    for crease in gesture.creases:
        pen.quill(stroke(crease), 1, tone.crease, 0.7)


def _finger(bone: Shape, girth: float) -> Shape:
    spine = bone.traced(2)
    widths = [girth * share for share in (1.1, 1, 0.74)]
    tip = spine[-1] + unit(spine[-1] - spine[-2]) * widths[-1]
    return Shape([*beside(spine, widths), tip, *beside(spine, [-w for w in widths])[::-1]])
