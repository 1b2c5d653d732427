"""A wing: jointed in three dimensions, and painted as it is seen from the side."""

import math
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.art.dragons.colouring import Colouring
from game.art.dragons.webs import Panel, Web
from game.art.drawing.palette import mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    bearing,
    beside,
    curve,
    disc,
    outline,
    ribbon,
    turn,
)

_FOLDED_ELBOW, _FOLDED_WRIST = -72 + 46j, -34 + 104j
_FOLDED_FINGERS = (72, 100)
_ROOT = -74 + 6j  # where the web leaves the back: close by, so that any pitch can use any frame
_NEARER = 0.1  # how far back a wing seems to lie, for its reach toward the eye
_CLAW = outline("-6,-3.6! 9,-4 26,5! 9,3 -6,3.6!")
_THUMB = outline("2,-6! 20,-6 33,4 35,20! 24,7 4,6!")
_SPUR = outline("0,-8! 14,-4 30,6! 12,6 0,8!")


class Wing(NamedTuple):
    """Spread flat: x is forward of the shoulder, and y is out from it."""

    elbow: Point
    wrist: Point
    fingers: tuple[tuple[float, float], ...]  # degrees back from straight out, and length
    brawn: float
    web: Web
    bare_fingers: bool = True


class Spread(NamedTuple):
    """How a wing is held. Angles are degrees."""

    arm: float  # above level
    hand: float
    fold: float  # from open at 0 to shut at 1
    sweep: float  # forward
    twist: float  # how far the trailing edge is lifted, for its length
    flex: float  # how far the air bows the fingers up, in pixels
    rake: float = -8  # of the whole wing, clockwise


class Frame(NamedTuple):
    """A wing's joints as they are seen, from its shoulder."""

    elbow: Point
    wrist: Point
    spokes: tuple[Point, ...]  # from the wrist to each fingertip, and last to the root
    bow: Point

    @property
    def tip(self) -> Point:
        return self.wrist + self.spokes[0]

    def place(self, ahead: Point, behind: Point, place: Point) -> Point:
        """Of the panel between two spokes."""
        out, round_ = place.real / 100, place.imag / 100
        return self.wrist + out * (ahead + (behind - ahead) * round_ + 4 * (1 - out) * self.bow)


def frame(wing: Wing, held: Spread, nearness: int) -> Frame:
    """`nearness` is 1 for the near wing and -1 for the far."""
    fold, rake = held.fold, turn(held.rake)
    upward = rake * turn(held.sweep * math.sin(math.radians(held.arm)))
    forward = rake * complex(1, held.twist)

    def outward(angle: float) -> Point:
        lifted = turn(angle)
        return upward * complex(-_NEARER * nearness * lifted.real, -lifted.imag)

    def seen(spread: Point, folded: Point) -> Point:
        joint = spread + (folded - spread) * fold
        return joint.real * forward + joint.imag * arm

    arm, hand = outward(held.arm), outward(held.hand)
    wrist, spokes = seen(wing.wrist, _FOLDED_WRIST), []
    first, last = _FOLDED_FINGERS
    for index, (angle, length) in enumerate(wing.fingers):
        shut = first + (last - first) * index / (len(wing.fingers) - 1)
        way = turn(angle + (shut - angle) * fold)
        spokes.append(length * (way.real * (hand if way.real > 0 else arm) - way.imag * forward))
    bow = 14 * forward * (1 - fold) + 12 * hand - held.flex * 1j * upward
    return Frame(seen(wing.elbow, _FOLDED_ELBOW), wrist, (*spokes, _ROOT * rake - wrist), bow)


def paint(pen: Pen, wing: Wing, colours: Colouring, seen: Frame, fine: bool = True) -> None:
    armpit = seen.place(seen.spokes[-1], 0, 50)
    root = Shape([0, seen.elbow, seen.wrist, armpit, seen.wrist + seen.spokes[-1]], range(3))
    pen.part(root, mix(colours.flush, colours.back, 0.2) if wing.bare_fingers else colours.hide, 1)
    for ahead, behind in reversed([*pairwise(seen.spokes)]):
        # A panel darkens as it turns edge on.
        square = min(1, abs((ahead.conjugate() * behind).imag) * len(wing.fingers) / 90_000)
        lit = colours._replace(web=mix(colours.web, colours.flush, round(0.7 * (1 - square), 1)))
        wing.web(Panel(pen, lit, partial(seen.place, ahead, behind), fine))
    _bones(pen, wing, colours, seen, fine)


def _bones(pen: Pen, wing: Wing, colours: Colouring, seen: Frame, fine: bool) -> None:
    def thick(*widths: float) -> list[float]:
        return [width * wing.brawn for width in widths]

    elbow, wrist, spokes, _ = seen
    outs = (0, 24, 48, 72, 100) if wing.bare_fingers else (0, 12, 24, 36, 48)
    fingers = [
        [seen.place(spoke, 0, out) for out in outs]
        for spoke in (spokes[:-1] if wing.bare_fingers else spokes[:1])
    ]
    claws = [_THUMB.moved(wrist, bearing(wrist - elbow), wing.brawn)]
    if wing.bare_fingers:
        claws += [_CLAW.moved(f[-1], bearing(f[-1] - f[-2]), wing.brawn**0.5) for f in fingers]
        claws.append(_SPUR.moved(elbow, bearing(2 * elbow - wrist), wing.brawn))
    pen.part(claws, colours.horn, 1.2)
    upper, lower = (0, elbow / 2, elbow), [elbow + (wrist - elbow) * t for t in (0, 0.3, 0.7, 1)]
    flesh = [
        ribbon(upper, thick(20, 18, 10)),
        ribbon(lower, thick(10, 13, 8, 7)),
        disc(elbow, 11 * wing.brawn),
        disc(wrist, 11.5 * wing.brawn),
        *(ribbon(finger, thick(6.4, 4.2, 3.8, 2.8, 2 * wing.bare_fingers)) for finger in fingers),
        *(disc(finger[2], 5.4 * wing.brawn) for finger in fingers if wing.bare_fingers),
    ]
    pen.part(flesh, colours.hide, 1.4)
    light = tint(colours.hide, 0.5)
    for bone, width in ((upper, 10), (lower, 5.5), *((finger, 1.6) for finger in fingers if fine)):
        pen.quill(curve(beside(bone, thick(width, width))), 1.1 * width + 1, colours.back, 0.8)
        pen.quill(curve(beside(bone, thick(-width, -width))), 0.4 * width + 1, light, 0.7)
