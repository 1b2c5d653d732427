"""What the blows leave on the page: fallen knights, dropped arms, splinters and stars."""

from typing import NamedTuple

from game.arena.course import heading
from game.art import effects, lances, marks, staging, turf
from game.art.aftermath import Aftermath
from game.art.canvas import Canvas
from game.art.falls import DROPPED_LANCE, DROPPED_SHIELD
from game.art.figure import Figure
from game.art.horse import shadow
from game.art.marks import Marks
from game.art.puppet import Grip
from game.art.shapes import Point, facing_point, turn
from game.art.staging import Mounted
from game.art.tween import ease, share
from game.rules.sides import Side

FALLEN_SHADOW = 110


class Wreckage(NamedTuple):
    """One side's, at one instant."""

    aftermath: Aftermath
    side: Side
    figure: Figure
    rider: Mounted
    time: float
    floor: float
    offset: Point

    def draw_fallen(self, canvas: Canvas) -> None:
        fall = self.aftermath.falls[self.side]
        if not (fall and self.rider.grip is Grip.EMPTY):
            return
        since, seat, facing = self._since, self._seat, heading(self.side)
        beneath = complex(seat.real + facing * self.rider.pose.shift.real, self._ground)
        canvas.fade(canvas.sprite(shadow, FALLEN_SHADOW), beneath, share(since, 0, fall.lands))
        self._dropped(canvas)
        self.figure.draw_knight(canvas, self.rider, seat)
        age = share(since, fall.lands, fall.lands + 650)
        conditions = self.aftermath.record.course.conditions
        for way in (-1, -0.45, 0.45, 1):
            at = beneath + way * (120 + 110 * age) + 6j
            turf.throw_up(canvas, conditions, at, -1 if way > 0 else 1, age, turf.BODY)

    def draw_blow(self, canvas: Canvas, struck: Mounted, hit: Point) -> None:
        """Of this side's lance, which was held as `struck` when it reached `hit`."""
        aftermath, side, time, facing = self.aftermath, self.side, self.time, heading(self.side)
        blow, at = aftermath.blows[side], hit + self.offset
        since = max(0, time - aftermath.moves_at)
        if blow.broke and time >= aftermath.snaps_at:
            broken = at, staging.lance_point(struck, side, lances.STUMP) + self.offset
            flying, falling = time - aftermath.snaps_at, aftermath.world_time(time)
            effects.splinters(canvas, self.figure.puppet, broken, self._ground, flying, falling)
        if blow.contact and not (blow.injured or blow.broke):
            effects.sparks(canvas, at, facing, share(since, 0, 520))
        if blow.contact or blow.foul:
            force = 1.2 if blow.critical else 1 if blow.broke or blow.injured else 0.7
            effects.burst(canvas, at, share(since, 0, 480 if blow.broke else 300), force)
        elif not (blow.attack or aftermath.record.reels(side)):
            tip = staging.lance_point(self.rider, side, lances.LENGTH) + self.offset
            Marks(marks.WHIFF, ease(since, 0, 90) - ease(since, 340, 500)).draw(canvas, tip, facing)

    def draw_daze(self, canvas: Canvas) -> None:
        after, pose = self.aftermath.record.after, self.rider.pose
        if after and after.knocked_out(self.side):
            head = facing_point(pose.place(pose.neck - 24j * turn(pose.head)), heading(self.side))
            effects.daze(
                canvas, self._seat + head, self.time, self.time - self.aftermath.verdict_at
            )

    @property
    def _since(self) -> float:
        return self.time - self.aftermath.settles_at

    @property
    def _ground(self) -> float:
        return self.floor + self.offset.imag

    @property
    def _seat(self) -> Point:
        fallen = self.rider.grip is Grip.EMPTY
        sunk = staging.sinking(self.aftermath, self.rider, self.time, self.floor) if fallen else 0
        return self.rider.seat + self.offset + sunk

    def _dropped(self, canvas: Canvas) -> None:
        puppet, facing, seat = self.figure.puppet, heading(self.side), self._seat
        shift, angle = DROPPED_LANCE.at(self._since)
        grip = seat + facing_point(shift, facing)
        puppet.shaft(self.aftermath.blows[self.side].broke, angle).draw(canvas, grip, angle)
        for worn in self.figure.worn:
            worn.on_lance(canvas, grip, angle, 0, self.rider.flutter)
        shift, angle = DROPPED_SHIELD.at(self._since)
        puppet.shield.draw(canvas, seat + facing_point(shift, facing), angle)
