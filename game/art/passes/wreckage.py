"""What the blows leave on the page: fallen knights, dropped arms, splinters and stars."""

import math
from typing import NamedTuple, Protocol

from game.arena.course import heading
from game.art.dragons.plunges import dropped
from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.shapes import Point, facing_point, turn
from game.art.drawing.tween import Track, ease, share
from game.art.passes import effects, ripples, shards, staging, turf
from game.art.passes.aftermath import Aftermath, lands, skids
from game.art.passes.staging import Mounted
from game.art.riders import lances, marks
from game.art.riders.falls import DROPPED_LANCE, DROPPED_SHIELD, Flight
from game.art.riders.horse import shadow
from game.art.riders.marks import Marks
from game.art.riders.puppet import Grip, Puppet
from game.art.riders.worn import Worn
from game.rules.sides import Side

FALLEN_SHADOW = 110
_VISOR = 30 - 20j
# Of a knight in a ford: where each is, how long after the landing, and its size.
_SPLASHES = (
    (-125, 90, ripples.HOOF),
    (125, 120, ripples.HOOF),
    (-45, -50, ripples.BODY),
    (50, 10, ripples.BODY),
)


class Knightly(Protocol):
    """The knight of a figure, whatever the mount."""

    @property
    def puppet(self) -> Puppet: ...
    @property
    def worn(self) -> tuple[Worn, ...]: ...

    def draw_knight(self, canvas: Canvas, rider: Mounted, seat: Point) -> None: ...


class Wreckage(NamedTuple):
    """One side's, at one instant."""

    aftermath: Aftermath
    side: Side
    figure: Knightly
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
        conditions = self.aftermath.record.course.conditions
        place = self.rider.camera - MIDDLE + (beneath - self.offset).real
        if depth := ripples.depth(conditions, place):
            self._ducked(canvas, beneath - depth * 1j, depth, since - fall.lands)
            return
        canvas.fade(canvas.sprite(shadow, FALLEN_SHADOW), beneath, share(since, 0, fall.lands))
        self._dropped(canvas, seat)
        self.figure.draw_knight(canvas, self.rider, seat)
        age = share(since, fall.lands, fall.lands + 650)
        for way in (-1, -0.45, 0.45, 1):
            at = beneath + way * (120 + 110 * age) + 6j
            turf.throw_up(canvas, conditions, at, -1 if way > 0 else 1, age, turf.BODY)

    def draw_blow(self, canvas: Canvas, struck: Mounted, hit: Point, foes: "Wreckage") -> None:
        """Of this side's lance, which was held as `struck` when it reached `hit`."""
        aftermath, side, time, facing = self.aftermath, self.side, self.time, heading(self.side)
        blow, at = aftermath.blows[side], hit + self.offset
        since = max(0, time - aftermath.moves_at)
        if blow.broke and time >= aftermath.snaps_at:
            self._broken(canvas, at, staging.lance_point(struck, side, lances.STUMP), foes)
        if skids(blow):
            effects.sparks(canvas, at, facing, share(since, 0, 520))
        if blow.damage and aftermath.record.before.format.sharp:
            shards.blood(canvas, at, facing, share(since, 0, 900))
        if lands(blow) or blow.foul:
            force = 1.2 if blow.critical else 1 if blow.broke or blow.injured else 0.7
            effects.burst(canvas, at, share(since, 0, 480 if blow.broke else 300), force)
        elif not (blow.strike.on_the_rider or aftermath.record.reels(side)):
            tip = staging.lance_point(self.rider, side, lances.LENGTH) + self.offset
            Marks(marks.WHIFF, ease(since, 0, 90) - ease(since, 340, 500)).draw(canvas, tip, facing)

    def draw_daze(self, canvas: Canvas) -> None:
        aftermath, after = self.aftermath, self.aftermath.record.after
        if not after or after.health(self.side).felled:
            return
        if (fall := aftermath.falls[self.side]) and after.plight(self.side).stun:
            effects.daze(canvas, self.head(-24j), self.time, self._since - fall.lies)
        elif after.knocked_out(self.side):
            effects.daze(canvas, self.head(-24j), self.time, self.time - aftermath.verdict_at)

    def head(self, point: Point) -> Point:
        """Where a point of the helm is, given from the neck in a knight's units."""
        pose = self.rider.pose
        on_the_knight = pose.place(pose.neck + point * turn(pose.head))
        return self._seat + facing_point(on_the_knight, heading(self.side))

    def _ducked(self, canvas: Canvas, surface: Point, depth: float, landed: float) -> None:
        """In a ford, where a knight sinks and his lance and shield float."""
        seat, bobbing = self._seat, 2 * math.sin(self.time / 260)
        afloat = (depth - 6 + bobbing) * ease(self._since, 300, 900)
        canvas.fade(canvas.sprite(ripples.reflection), surface, share(landed, -400, 0))
        with canvas.clipped(ripples.above(surface.imag)):
            self._dropped(canvas, seat - afloat * 1j)
            self.figure.draw_knight(canvas, self.rider, seat)
        for x in (-70, 0, 70) if landed > 0 else ():
            ripples.ripple(canvas, surface + x, self.time + 5 * x)
        for x, late, size in _SPLASHES:
            ripples.splash(canvas, surface + x, share(landed, late, late + 700), size)

    def _broken(self, canvas: Canvas, point: Point, stump: Point, foes: "Wreckage") -> None:
        aftermath, puppet, stump = self.aftermath, self.figure.puppet, stump + self.offset
        blow, since = aftermath.blows[self.side], self.time - aftermath.snaps_at
        falling = aftermath.world_time(self.time)
        ground = max(self._ground, foes._ground)  # they are drawn before the barrier
        if not blow.shattered:
            effects.splinters(canvas, puppet, (point, stump), ground, since, falling)
            return
        # It bursts along its whole length, and on a 1 before it has reached the foe.
        middle = (point + stump) / 2
        burst = point if blow.contact else middle - heading(self.side) * 30
        shards.shock(canvas, burst, share(since, 0, 520))
        effects.splinters(canvas, puppet, (burst, stump), ground, 1.5 * since, falling)
        effects.splinters(
            canvas, puppet, (stump, burst), ground + 9, since / 3, falling, tipped=False
        )
        if not blow.contact:
            effects.burst(canvas, burst, share(since, 0, 380), 0.8)
        if blow.splinters and self.time < aftermath.settles_at + 200:
            visor = foes.head(_VISOR)
            shards.slivers(canvas, puppet, burst, visor, since)
            if (struck := since - shards.FLIGHT) >= 0:
                effects.burst(canvas, visor, share(struck, 0, 360), 0.7)
                shards.blood(canvas, visor, heading(self.side), share(struck, 0, 700))

    @property
    def _since(self) -> float:
        return self.time - self.aftermath.settles_at

    @property
    def _ground(self) -> float:
        return self.floor + self.offset.imag

    @property
    def _seat(self) -> Point:
        fallen = self.rider.grip is Grip.EMPTY and not self.aftermath.drop
        sunk = staging.sinking(self.aftermath, self.rider, self.time, self.floor) if fallen else 0
        return self.rider.seat + self.offset + sunk

    def _let_go(self, from_a_horse: Track[Flight]) -> Flight:
        drop = self.aftermath.drop
        return (dropped(from_a_horse.at(0), drop) if drop else from_a_horse).at(self._since)

    def _dropped(self, canvas: Canvas, seat: Point) -> None:
        puppet, facing = self.figure.puppet, heading(self.side)
        shift, angle = self._let_go(DROPPED_LANCE)
        grip = seat + facing_point(shift, facing)
        puppet.shaft(self.aftermath.blows[self.side].broke, angle).draw(canvas, grip, angle)
        for worn in self.figure.worn:
            worn.on_lance(canvas, grip, angle, 0, self.rider.flutter)
        shift, angle = self._let_go(DROPPED_SHIELD)
        puppet.shield.draw(canvas, seat + facing_point(shift, facing), angle)
