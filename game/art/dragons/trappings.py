"""A dragon's saddle, and its cloth in the rider's arms. Both are painted about the seat."""

from collections.abc import Callable, Sequence

from game.art.arms import heraldry
from game.art.dragons.motion import STEEPEST_CLIMB, STEEPEST_DIVE, Poise
from game.art.dragons.spine import HIPS
from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.palette import GOLD, GULES, LEATHER, PLUM, Colour, shade, tint
from game.art.drawing.parts import Flipbook, flipbook
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    along,
    beside,
    curve,
    disc,
    facing_point,
    outline,
    ribbon,
    streamer,
    stroke,
    turn,
)
from game.art.drawing.tween import share
from game.art.riders import finery
from game.art.riders.armour import livery
from game.art.riders.puppet import FLUTTERS
from game.campaign.arms import Arms
from game.rules.favors import Favor, Rank

POMMEL = 28 + 20j
STIRRUP = 10 + 22j
HEM = (34 + 141j, 10 + 144j, -14 + 142j, -38 + 136j)  # where the streamers hang

_STAFF_FOOT = -50 + 16j
_LAST_FRAME = 1 - 1 / FLUTTERS  # a lady's saddle cloth has a frame for each pitch, not each ripple
_CLOTH = outline("-46,14! 0,18 44,22 82,30! 88,78 84,124! 50,139 6,145 -50,132! -54,74")
_HEM = stroke("84,124 50,139 6,145 -50,132")
_SADDLE = outline(
    "-46,-34! -35,-36! -28,-8 -8,10 22,10 36,0 41,-16! 52,-12! 52,14 36,30 -18,30 -40,12"
)


def saddle(pen: Pen, arms: Arms) -> None:
    field, _ = livery(arms)
    with pen.inside(_CLOTH, field, 1.9):
        with pen.at(4 + 94j, scale=0.7, stretch=-1):
            heraldry.cloth(pen, arms)
        for fold in ("-34,30 -40,80 -38,134", "62,36 68,84 64,134"):
            crease = stroke(fold).traced(2)
            pen.fill(ribbon(crease, (0, 3, 6)), "#2a1030", 0.25)
            pen.quill(curve(beside(crease, (2, 6, 10))), 2, tint(field, 0.5), 0.5)
        pen.line(_HEM, 40, PLUM, 0.12)
        pen.line(_CLOTH, 15)
        pen.line(_CLOTH, 12.6, GOLD)
        pen.fill([disc(stud - 3j, 1.7) for stud in _HEM.traced(4)], shade(GULES))
    pen.part(outline("-36,14! 44,18! 40,44 24,54 -16,54 -32,42"), LEATHER, 1.4, 4)
    pen.line(stroke("-30,24 -27,39 -14,48 22,48 35,40 38,26"), 1.6, GOLD)
    with pen.inside(_SADDLE, GOLD, 1.6, 4):
        pen.quill(stroke("-39,-28 -32,0 -12,20 28,20 45,4"), 3, field)
    pen.part([disc(-41 - 37j, 6), disc(47 - 16j, 6)], GOLD, 1.3, 2)


def rein(pen: Pen, length: float) -> None:
    """From the bit, back along -x. Its end goes under the saddle."""
    slack = curve((0, -0.45 * length + 15j, -length))
    pen.line(slack, 4.4)
    pen.line(slack, 2.6, GOLD)


def dag(pen: Pen, colour: Colour) -> None:
    """A tongue of cloth that streams from the hem."""
    spine = streamer(-4j, 128, 50, 0.1, 6, 18)
    pen.part(ribbon(spine, (11, 11, 9, 5, 0)), colour, 1.3)
    pen.part(disc(spine[-1], 3.2), GOLD, 1)


class Tokens:
    """Those of a lady's tokens that a horse would wear. Make it in the oven."""

    def __init__(self, gauge: Gauge, favor: Favor | None) -> None:
        def worn(word: str, painter: Callable[..., None]) -> list[Flipbook]:
            if favor is None or word not in favor.name:
                return []
            return [flipbook(gauge, FLUTTERS, painter, (favor.rank,))]

        self._facing = gauge.facing
        self._flags, self._ribbons = worn("flag", _flag), worn("dressings", finery.ribbons)
        self._cloths = worn("saddle cloth", _saddle_cloth)
        for book in (*self._flags, *self._ribbons, *self._cloths):
            book.warm()

    def draw(self, canvas: Canvas, seat: Point, poise: Poise, joints: Sequence[Point]) -> None:
        def put(book: Flipbook, phase: float, at: Point) -> None:
            canvas.put(book.at(phase), seat + facing_point(at, self._facing))

        for book in self._cloths:
            put(book, share(poise.pitch, STEEPEST_DIVE, STEEPEST_CLIMB) * _LAST_FRAME, 0)
        for book in self._flags:
            put(book, poise.flutter, _STAFF_FOOT * turn(-poise.pitch))
        for book in self._ribbons:
            for joint in (1, 2, HIPS + 1, HIPS + 3):
                put(book, poise.flutter + 0.3 * joint, joints[joint] - 8j)


def _flag(pen: Pen, rank: Rank, phase: float) -> None:
    with pen.at(finery.STAFF * turn(finery.RAKE)):
        finery.flag(pen, rank, phase)
    with pen.at(angle=finery.RAKE):
        finery.staff(pen)


def _saddle_cloth(pen: Pen, rank: Rank, frame: float) -> None:
    pitch = along((STEEPEST_DIVE, STEEPEST_CLIMB), frame / _LAST_FRAME)
    with pen.at(angle=-pitch), pen.at(20 + 240j):
        finery.saddle_cloth(pen, rank)
