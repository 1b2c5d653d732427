"""The picture of a pass: two knights, two horses and the list, drawn from the record alone."""

import threading
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.arena.course import AIM_FROM, STRIDE, heading
from game.arena.record import PassRecord
from game.art import effects, ornament, staging
from game.art.aftermath import Aftermath
from game.art.armour import NECK
from game.art.canvas import HEIGHT, MIDDLE, Canvas
from game.art.falls import DROPPED_LANCE, DROPPED_SHIELD
from game.art.gait import LEGS
from game.art.horse import Horse, shadow
from game.art.puppet import Grip, Puppet
from game.art.scenery import Mood, Plane, Scenery
from game.art.shapes import Point, facing_point, turn
from game.art.staging import LUNGE, Mounted
from game.art.tween import ease, share
from game.campaign.knight import Look
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both, foe
from game.storage.levels import Level

HALVES = (pygame.FRect(0, 0, MIDDLE, HEIGHT), pygame.FRect(MIDDLE, 0, MIDDLE, HEIGHT))
_STREAKS = ((505, 110, 0.1), (196, 130, 0.55), (548, 150, 0.8), (322, 90, 0.35))


class Figure(NamedTuple):
    horse: Horse
    puppet: Puppet

    def draw(self, canvas: Canvas, rider: Mounted, offset: Point = 0) -> None:
        """The horse, and the knight if still on it."""
        ridden = rider.grip is not Grip.EMPTY
        self.horse.draw(canvas, rider.ground + offset, rider.carriage, ridden)
        if ridden:
            self.puppet.draw(canvas, rider.seat + offset, rider.pose, rider.grip, rider.flutter)


# A figure takes a few tenths of a second to bake and 12 MB to keep, so each side keeps its last.
_baking = threading.Lock()
_scenery = lru_cache(maxsize=1)(Scenery)
_figures = both(
    lambda side: lru_cache(maxsize=1)(
        lambda look, scale: Figure(
            Horse(look, heading(side), scale), Puppet(look, heading(side), scale)
        )
    )
)


def scenery_of(level: Level, scale: float) -> Scenery:
    with _baking:
        return _scenery(level, scale)


def figure_of(side: Side, look: Look, scale: float) -> Figure:
    with _baking:
        return _figures[side](look, scale)


class Moment(NamedTuple):
    """A pass at one instant, staged."""

    record: PassRecord
    time: float
    riders: Pair[Mounted]
    aftermath: Aftermath | None
    hits: Pair[Point]  # where each lance points, or landed
    offset: Point  # of the whole scene, by tilt and shake


class JoustPicture:
    """Slow to make, so make it in the oven."""

    def __init__(self, level: Level, looks: Pair[Look], scale: float) -> None:
        self._lanes = level.lanes
        self._floor = level.lanes[LEFT] + 2
        self._scenery = scenery_of(level, scale)
        self._figures = both(lambda side: figure_of(side, looks[side], scale))

    def stage(self, record: PassRecord, time: float, tilt: float = 0) -> Moment:
        until = min(time, record.course.impact_at)
        riders = struck = staging.charging(record, until, self._lanes)
        hits = both(lambda s: staging.aim_point(s, record.runs[s].height(until), struck[foe(s)]))
        if time < record.course.impact_at or not record.blows:
            return Moment(record, time, riders, None, hits, -tilt * 1j)
        aftermath = Aftermath(record)
        riders = both(lambda side: staging.passing(aftermath, side, time, struck[side]))
        return Moment(record, time, riders, aftermath, hits, -tilt * 1j - aftermath.shake(time))

    def draw_backdrop(self, canvas: Canvas, moment: Moment) -> None:
        self._plane(canvas, moment, Plane.BACK)
        if (aftermath := moment.aftermath) and (
            aftermath.reeling or aftermath.blows[0].broke or aftermath.blows[1].broke
        ):
            strength = 1 - ease(moment.time, aftermath.settles_at + 300, aftermath.verdict_at)
            canvas.fade(
                canvas.sprite(effects.glory), sum(moment.hits) / 2 + moment.offset, strength
            )
        if not moment.aftermath and moment.time > 0:
            self._wind(canvas, moment)

    def draw_riders(self, canvas: Canvas, moment: Moment) -> None:
        for side, plane in ((RIGHT, Plane.BETWEEN), (LEFT, Plane.FRONT)):
            self._dust(canvas, moment, side)
            self._figures[side].draw(canvas, moment.riders[side], moment.offset)
            if side == LEFT and moment.aftermath:
                self._wreckage(canvas, moment, moment.aftermath)
            self._plane(canvas, moment, plane)
        if not moment.aftermath:
            impact_at = moment.record.course.impact_at
            gone = share(moment.time, impact_at - LUNGE + 40, impact_at - 30) ** 2
            canvas.draw(complex(MIDDLE, -gone * HEIGHT), ornament.column)

    def _plane(self, canvas: Canvas, moment: Moment, plane: Plane) -> None:
        mood, seconds = _mood(moment), moment.time / 1000
        if moment.aftermath:
            self._scenery.draw(
                canvas, plane, moment.riders[LEFT].camera - moment.offset, seconds, mood
            )
            return
        for rider, half in zip(moment.riders, HALVES, strict=True):
            with canvas.clipped(half):
                self._scenery.draw(canvas, plane, rider.camera - moment.offset, seconds, mood)

    def _wind(self, canvas: Canvas, moment: Moment) -> None:
        for side in SIDES:
            for y, length, lead in _STREAKS:
                across = (moment.time / 420 + lead + side * 0.3) % 1
                x = MIDDLE - heading(side) * (80 + across * MIDDLE) - length / 2
                strength = ease(moment.time, 300, 900) * ease(across, 0, 0.2)
                canvas.fade(
                    canvas.sprite(effects.wind_streak, length),
                    complex(x, y) + moment.offset,
                    strength,
                )

    def _dust(self, canvas: Canvas, moment: Moment, side: Side) -> None:
        rider, facing = moment.riders[side], heading(side)
        ground, carriage = rider.ground + moment.offset, rider.carriage
        if carriage.halt:
            for index, x in enumerate((-150, 60, -70, 130, 10)):
                age = share(carriage.halt, index * 0.08, 0.65 + index * 0.08)
                effects.dust(canvas, ground + facing * (x - 50 * age), age, 1.2)
        elif moment.time > 150:
            for leg, phase in zip(LEGS[2:], carriage.legs[2:], strict=True):
                struck = leg.limb.sole(0).real - phase * STRIDE
                effects.dust(canvas, ground + facing * struck, share(phase, 0.1, 0.75), 0.85)

    def _wreckage(self, canvas: Canvas, moment: Moment, aftermath: Aftermath) -> None:
        for side in (RIGHT, LEFT):
            if moment.riders[side].grip is Grip.EMPTY:
                self._fallen(canvas, moment, aftermath, side)
        for side in SIDES:
            self._blow(canvas, moment, aftermath, side)
            rider, after = moment.riders[side], moment.record.after
            if after and after.knocked_out(side):
                head = rider.pose.place(NECK * turn(rider.pose.lean) - 24j * turn(rider.pose.head))
                at = self._seat(moment, aftermath, side) + facing_point(head, heading(side))
                effects.daze(canvas, at, moment.time, moment.time - aftermath.verdict_at)

    def _seat(self, moment: Moment, aftermath: Aftermath, side: Side) -> Point:
        rider = moment.riders[side]
        if rider.grip is not Grip.EMPTY:
            return rider.seat + moment.offset
        sunk = staging.sinking(aftermath, rider, moment.time, self._floor)
        room = heading(side) * -90 * ease(moment.time - aftermath.settles_at, 0, 900)
        return rider.seat + moment.offset + sunk + (room if all(aftermath.falls) else 0)

    def _fallen(self, canvas: Canvas, moment: Moment, aftermath: Aftermath, side: Side) -> None:
        rider, puppet, facing = moment.riders[side], self._figures[side].puppet, heading(side)
        since, fall = moment.time - aftermath.settles_at, aftermath.falls[side]
        assert fall
        seat = self._seat(moment, aftermath, side)
        beneath = complex(
            seat.real + facing * rider.pose.shift.real, self._floor + moment.offset.imag
        )
        canvas.fade(canvas.sprite(shadow, 110), beneath, share(since, 0, fall.lands))
        shaft = puppet.stump if aftermath.blows[side].broke else puppet.lance
        for dropped, track in ((shaft, DROPPED_LANCE), (puppet.shield, DROPPED_SHIELD)):
            shift, angle = track.at(since)
            canvas.turn(dropped, seat + facing_point(shift, facing), angle, step=3)
        puppet.draw(canvas, seat, rider.pose, Grip.EMPTY, rider.flutter)
        for way in (-1, -0.4, 0.4, 1):
            age = share(since, fall.lands, fall.lands + 750)
            effects.dust(canvas, beneath + way * (90 + 110 * age), age, 1.5)

    def _blow(self, canvas: Canvas, moment: Moment, aftermath: Aftermath, side: Side) -> None:
        blow, at = aftermath.blows[side], moment.hits[side] + moment.offset
        since = max(0, moment.time - aftermath.moves_at)
        if blow.broke:
            falling = aftermath.world_time(moment.time) + max(0, moment.time - aftermath.verdict_at)
            floor = self._floor + moment.offset.imag
            effects.splinters(canvas, self._figures[side].puppet, at, floor, since, falling)
        if blow.contact and not blow.injured:
            effects.sparks(canvas, at, heading(side), share(since, 0, 520))
        if blow.contact or blow.foul:
            force = 1.2 if blow.critical else 1 if blow.broke else 0.55
            effects.burst(canvas, at, share(since, 0, 640 if blow.broke else 340), force)
        else:
            gust = at + heading(side) * since * 0.16
            canvas.fade(
                canvas.sprite(effects.whiff, heading(side)), gust, 1 - ease(since, 200, 520)
            )


def _mood(moment: Moment) -> Mood:
    aftermath, result = moment.aftermath, moment.record.result
    if not aftermath:
        return Mood.EAGER if moment.time > AIM_FROM / 2 else Mood.CALM
    if not result or (aftermath.reeling and moment.time < aftermath.settles_at + 300):
        return Mood.GASP
    return Mood.CHEER if any(result.lances) else Mood.CALM
