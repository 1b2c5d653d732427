"""A favor on a mounted knight. It is drawn over the figure, so any figure can wear any favor."""

import math
from collections.abc import Callable

from game.art.drawing.canvas import Canvas, Gauge, Picture, picture
from game.art.drawing.parts import Joint, Part, part
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, facing_point, turn
from game.art.drawing.tween import share
from game.art.riders import finery
from game.art.riders.finery import RAKE
from game.art.riders.gait import Carriage
from game.art.riders.horse import Forehand
from game.art.riders.horseflesh import DOCK, MANE, POLL
from game.art.riders.puppet import FLUTTERS, SIZE, Pose
from game.rules.favors import Favor, Rank

_KNOT = 96 * SIZE  # along the lance, short of where it breaks
_STAFF_FOOT = -72 - 200j
_PITCH = Joint(1, -7, 6)


class Worn:
    """One thing worn. Each kind draws itself on the horse, the knight or the lance."""

    def __init__(self, gauge: Gauge) -> None:
        self._gauge = gauge
        self._parts: list[Part] = []

    def warm(self) -> None:
        for piece in self._parts:
            piece.warm()

    def on_horse(self, canvas: Canvas, ground: Point, carriage: Carriage) -> None:
        pass

    def on_knight(self, canvas: Canvas, seat: Point, pose: Pose, flutter: float) -> None:
        pass

    def on_lance(
        self, canvas: Canvas, grip: Point, angle: float, droop: float, flutter: float
    ) -> None:
        pass

    def _cut(self, subject: Picture, joint: Joint) -> Part:
        self._parts.append(part(self._gauge, subject, joint))
        return self._parts[-1]

    def _fluttering(self, painter: Callable[[Pen, Rank, float], None], rank: Rank) -> list[Part]:
        return [self._cut(picture(painter, rank, i / FLUTTERS), Joint(4)) for i in range(FLUTTERS)]

    def _put(self, canvas: Canvas, piece: Part, origin: Point, at: Point, angle: float) -> None:
        piece.draw(canvas, origin + facing_point(at, self._gauge.facing), angle)


class _Handkerchief(Worn):
    def __init__(self, gauge: Gauge, rank: Rank) -> None:
        super().__init__(gauge._replace(scale=gauge.scale * 1.15))
        self._frames = self._fluttering(finery.handkerchief, rank)

    def on_lance(
        self, canvas: Canvas, grip: Point, angle: float, droop: float, flutter: float
    ) -> None:
        self._put(canvas, _frame(self._frames, flutter), grip, _KNOT * turn(angle), -1.5 * droop)


class _Charm(Worn):
    def __init__(self, gauge: Gauge, rank: Rank) -> None:
        super().__init__(gauge)
        self._charm = self._cut(picture(finery.charm, rank), Joint(3, 12, 78))
        self._glint = self._cut(picture(finery.glint), Joint(15, 0, 90))

    def on_knight(self, canvas: Canvas, seat: Point, pose: Pose, flutter: float) -> None:
        """It flies back from the neck, where no shield can hide it."""
        wind = 1 - share(abs(pose.droop), 0, 62)
        swing = 14 + wind * (46 + 16 * math.sin(math.tau * flutter))
        nape = pose.place(pose.neck + (-17 + 3j) * turn(pose.lean))
        self._put(canvas, self._charm, seat, nape, swing)
        rim = nape + finery.CHARM_DROP * 1j * turn(swing) + 8 - 9j
        self._put(canvas, self._glint, seat, rim, 90 * flutter)


class _SaddleCloth(Worn):
    def __init__(self, gauge: Gauge, rank: Rank) -> None:
        super().__init__(gauge)
        self._cloth = self._cut(picture(finery.saddle_cloth, rank), _PITCH)

    def on_horse(self, canvas: Canvas, ground: Point, carriage: Carriage) -> None:
        self._put(canvas, self._cloth, ground, carriage.body.place(0), carriage.body.pitch)


class _Dressings(Worn):
    def __init__(self, gauge: Gauge, rank: Rank) -> None:
        super().__init__(gauge)
        self._plume = self._cut(picture(finery.plume, rank), Joint(3, 0, 24))
        self._ribbons = self._fluttering(finery.ribbons, rank)

    def on_horse(self, canvas: Canvas, ground: Point, carriage: Carriage) -> None:
        forehand, ripple = Forehand(carriage), 2 * carriage.phase * (carriage.halt < 1)
        knots = (carriage.body.place(DOCK - 14 - 6j), *(forehand.place(m + 6j) for m in MANE[2::2]))
        for index, knot in enumerate(knots):
            ribbons = _frame(self._ribbons, ripple + index * 0.3)
            self._put(canvas, ribbons, ground, knot, -76 * carriage.halt)
        nod = forehand.nose - 39 + 5 * math.sin(math.tau * ripple)
        self._put(canvas, self._plume, ground, forehand.place(POLL + 8), nod)


class _Flag(Worn):
    def __init__(self, gauge: Gauge, rank: Rank) -> None:
        super().__init__(gauge)
        self._staff = self._cut(picture(finery.staff), Joint(1, RAKE - 4, RAKE + 3))
        self._frames = self._fluttering(finery.flag, rank)

    def on_horse(self, canvas: Canvas, ground: Point, carriage: Carriage) -> None:
        foot, rake = carriage.body.place(_STAFF_FOOT), round(RAKE + carriage.body.pitch / 2)
        flag = _frame(self._frames, carriage.phase * (2 if carriage.halt < 1 else 4))
        self._put(canvas, flag, ground, foot + finery.STAFF * turn(rake), 0)
        self._put(canvas, self._staff, ground, foot, rake)


_OF_THE_KNIGHT = {"handkerchief": _Handkerchief, "charm": _Charm}
_KINDS = {**_OF_THE_KNIGHT, "saddle cloth": _SaddleCloth, "flag": _Flag, "dressings": _Dressings}


def wear(favor: Favor | None, facing: int, scale: float, horsed: bool = True) -> tuple[Worn, ...]:
    """Whatever the favor's name says."""
    if favor is None:
        return ()
    gauge, kinds = Gauge(scale, facing), _KINDS if horsed else _OF_THE_KNIGHT
    return tuple(kind(gauge, favor.rank) for word, kind in kinds.items() if word in favor.name)


def _frame(frames: list[Part], flutter: float) -> Part:
    return frames[int(flutter * FLUTTERS) % FLUTTERS]
