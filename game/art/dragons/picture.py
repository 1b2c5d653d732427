"""The picture of a pass in the sky, drawn from the record alone."""

from functools import lru_cache

import pygame

from game.arena.course import AIM_FROM, heading
from game.arena.record import PassRecord, flights_of
from game.art.dragons import aloft, charm, parting
from game.art.dragons.air import Air
from game.art.dragons.flyer import astride, flyer_of
from game.art.dragons.motion import DOWNSTROKE, Poise, heave
from game.art.dragons.plunges import CHARM_WAKES
from game.art.dragons.wake import HEADLONG, PUFF, Wake
from game.art.drawing.canvas import HEIGHT, WIDTH, Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, share
from game.art.passes import effects, staging, turf
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import Moment, draw_column, draw_glory
from game.art.passes.staging import Mounted
from game.art.passes.wreckage import FALLEN_SHADOW, Wreckage
from game.art.riders import marks
from game.art.riders.falls import DROP
from game.art.riders.horse import shadow
from game.art.riders.marks import Marks
from game.art.riders.puppet import Grip
from game.art.riders.tells import TELLS
from game.campaign.knight import Look
from game.rules.match import Match
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both, foe
from game.storage.levels import Level

_RUSHING = pygame.FRect(0, 90, WIDTH, HEIGHT - 180)


class SkyPicture:
    """Make it in the oven, which bakes the sky and the wait to start. Then `warm` it there."""

    def __init__(self, level: Level, looks: Pair[Look], scale: float, match: Match) -> None:
        assert match.dragons
        left, right = match.dragons
        breeds = left.breed, right.breed
        self._conditions = level.conditions
        self._air = Air(level, scale)
        self._flyers = both(lambda s: flyer_of(s, breeds[s], looks[s], scale, match.favors[s]))
        self._wake = Wake(scale)
        self._charmed = any(match.charms)

    def warm(self, canvas: Canvas) -> None:
        for flyer in self._flyers:
            flyer.warm()
            for strokes in (*marks.OF_BLOWS, *(tell.strokes for tell in TELLS.values())):
                Marks(strokes, 1).draw(canvas, 0, flyer.rig.facing)
        if self._charmed:
            charm.warm(canvas)
        effects.warm(canvas)
        turf.warm(canvas, self._conditions)
        canvas.sprite(shadow, FALLEN_SHADOW)

    @staticmethod
    def stage(record: PassRecord, time: float, tilt: float = 0, shakes: bool = True) -> Moment:
        if time < record.course.impact_at or not record.blows:
            poises, struck, hits = _closing(record, min(time, record.course.impact_at))
            return Moment(record, time, struck, None, hits, -tilt * 0.6j, struck, poises)
        aftermath = Aftermath.of(record)
        _, struck, hits = _as_struck(aftermath)
        poises = both(lambda side: parting.poise_of(aftermath, side, time))
        riders = both(lambda s: parting.rider(aftermath, s, time, struck[s], poises[s]))
        offset = -parting.following(aftermath, time) - tilt * 1j - shakes * aftermath.shake(time)
        return Moment(record, time, riders, aftermath, hits, offset, struck, poises)

    def draw_backdrop(self, canvas: Canvas, moment: Moment) -> None:
        """With the dragons, so that the zones aimed at can be gilded over their wings."""
        for side in _views(moment):
            with canvas.clipped(view := moment.view(side)):
                self._air.draw_behind(canvas, view, aloft.camera_of(moment, side), moment.time)
                self._rush(canvas, moment, side, view)
        draw_glory(canvas, moment)
        for side in (RIGHT, LEFT):
            self._dragon(canvas, moment, side)

    def draw_riders(self, canvas: Canvas, moment: Moment) -> None:
        for side in (RIGHT, LEFT):
            rider = moment.riders[side]
            if rider.grip is not Grip.EMPTY and _in_sight(rider.seat + moment.offset):
                rider = rider._replace(pose=astride(rider.pose, moment.poises[side]))
                self._flyers[side].draw_knight(canvas, rider, rider.seat + moment.offset)
        if moment.aftermath:
            self._wreckage(canvas, moment, moment.aftermath)
        for side in _views(moment):
            with canvas.clipped(view := moment.view(side)):
                self._air.draw_before(canvas, view, aloft.camera_of(moment, side), moment.time)
        draw_column(canvas, moment)

    def _dragon(self, canvas: Canvas, moment: Moment, side: Side) -> None:
        rider, flyer, poise = moment.riders[side], self._flyers[side], moment.poises[side]
        seat = rider.ground + (heave(poise) - DROP) * 1j + moment.offset
        if not _in_sight(seat):
            return
        time = moment.time
        for beat in () if moment.aftermath else aloft.beats_of(moment.record, side, time):
            self._wake.downdraft(canvas, seat, heading(side), (time - beat) / PUFF - DOWNSTROKE)
        posed = flyer.draw_dragon(canvas, seat, poise, rider.grip is not Grip.EMPTY)
        if moment.aftermath and poise.roar:  # before that, the flame would reach over the column
            flyer.breath.draw(canvas, seat + flyer.rig.mouth(posed), time, poise.roar)

    def _rush(self, canvas: Canvas, moment: Moment, side: Side, view: pygame.FRect) -> None:
        """The air streams by: faster in a dive, and straight up past a falling knight."""
        time, aftermath = moment.time, moment.aftermath
        if aftermath is None:
            rush = min(1, flights_of(moment.record.runs)[side].rush)
            speed = 0.25 * (time > moment.record.course.launch_at)
            speed += 0.75 * rush * ease(time, AIM_FROM + 200, AIM_FROM + 900)
            area, pitch = view.clip(_RUSHING), moment.poises[side].pitch
            self._wake.streaks(canvas, area, time, pitch, heading(side), speed)
        elif falls := [
            fall for s in SIDES if (fall := aftermath.falls[s]) and not aftermath.floats(s)
        ]:
            since = time - aftermath.settles_at
            speed = share(since, 600, 1500) * (since < falls[0].lands)
            self._wake.streaks(canvas, _RUSHING.inflate(0, 420), time, HEADLONG, 1, speed)

    def _wreckage(self, canvas: Canvas, moment: Moment, aftermath: Aftermath) -> None:
        time, floor = moment.time, aloft.SEAT_LINE + aftermath.drop
        wrecks = both(
            lambda s: Wreckage(
                aftermath, s, self._flyers[s], moment.riders[s], time, floor, moment.offset
            )
        )
        since = time - aftermath.settles_at
        for side in (RIGHT, LEFT):
            if (fall := aftermath.falls[side]) and aftermath.floats(side):
                held = ease(since, CHARM_WAKES - 80, CHARM_WAKES + 120)
                held -= ease(since, fall.lands, fall.lands + 600)
                if held > 0:
                    charm.draw(canvas, wrecks[side].head(50j), time, held)
            wrecks[side].draw_fallen(canvas)
        for side in SIDES:
            struck, hit = moment.struck[side], moment.hits[side]
            wrecks[side].draw_blow(canvas, struck, hit, wrecks[foe(side)])
            wrecks[side].draw_daze(canvas)


_Closing = tuple[Pair[Poise], Pair[Mounted], Pair[Point]]


def _closing(record: PassRecord, time: float) -> _Closing:
    poises = both(lambda side: aloft.poise_of(record, side, time))
    riders = aloft.riders(record, time, poises)
    return poises, riders, staging.hits(record, time, riders)


@lru_cache(maxsize=1)
def _as_struck(aftermath: Aftermath) -> _Closing:
    return _closing(aftermath.record, aftermath.impact_at)


def _views(moment: Moment) -> tuple[Side, ...]:
    return (LEFT,) if moment.aftermath else SIDES


def _in_sight(seat: Point) -> bool:
    return -720 < seat.real < WIDTH + 720 and -420 < seat.imag < HEIGHT + 420
