"""A horse, a knight and any favor, drawn as one."""

from functools import lru_cache
from typing import NamedTuple

from game.arena.course import heading
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point, facing_point
from game.art.passes import staging
from game.art.passes.staging import Mounted
from game.art.riders.horse import Horse
from game.art.riders.puppet import Grip, Puppet
from game.art.riders.worn import Worn, wear
from game.campaign.knight import Look
from game.rules.favors import Favor
from game.rules.sides import LEFT, Side, both

_FIDGETS = [fifths / 5 for fifths in range(15, -1, -1)]  # seconds: a nod, and a swish of the tail


class Figure(NamedTuple):
    horse: Horse
    puppet: Puppet
    worn: tuple[Worn, ...] = ()

    def wearing(self, favor: Favor | None, scale: float) -> "Figure":
        return self._replace(worn=wear(favor, self.horse.facing, scale))

    def draw(self, canvas: Canvas, rider: Mounted, offset: Point = 0) -> None:
        """The horse, and the knight if still on it."""
        ridden, ground, seat = (
            rider.grip is not Grip.EMPTY,
            rider.ground + offset,
            rider.seat + offset,
        )
        self.horse.draw(canvas, ground, rider.carriage, ridden)
        for worn in self.worn:
            worn.on_horse(canvas, ground, rider.carriage)
        if ridden:
            self.draw_knight(canvas, rider, seat)
            pose = rider.pose
            grip = seat + facing_point(pose.place(pose.lance_hand), self.horse.facing)
            for worn in self.worn:
                worn.on_lance(canvas, grip, pose.lance, pose.droop, rider.flutter)

    def draw_knight(self, canvas: Canvas, rider: Mounted, seat: Point) -> None:
        self.puppet.draw(canvas, seat, rider.pose, rider.grip, rider.flutter)
        for worn in self.worn:
            worn.on_knight(canvas, seat, rider.pose, rider.flutter)
        rider.marks.draw(canvas, seat, self.horse.facing)


def figure_at_rest(look: Look, facing: int, scale: float) -> Figure:
    """Baked for `staging.waiting`. Any other pose bakes what it lacks as it is drawn."""
    figure = Figure(Horse(look, facing, scale), Puppet(look, facing, scale))
    for seconds in _FIDGETS:
        figure.draw(Canvas(None, scale), staging.waiting(LEFT, 0, seconds))
    return figure


# A figure ready to ride holds 17 MB, so each side keeps only its last.
_figures = both(lambda _: lru_cache(maxsize=1)(figure_at_rest))


def figure_of(side: Side, look: Look, scale: float) -> Figure:
    return _figures[side](look, heading(side), scale)


def stable_figures() -> None:
    """Makes room for a contest that has figures of its own."""
    for kept in _figures:
        kept.cache_clear()
