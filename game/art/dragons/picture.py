"""The picture of a pass in the sky, drawn from the record alone."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import pygame

from game.arena.course import AIM_FROM, heading
from game.arena.record import PassRecord, flights_of
from game.art.dragons import aloft, charm, downfall, parting
from game.art.dragons.air import Air
from game.art.dragons.breath import Breath
from game.art.dragons.flyer import Flyer, astride
from game.art.dragons.motion import DOWNSTROKE, Poise, heave
from game.art.dragons.receding import Receding
from game.art.dragons.shots import CLOSE, CUT_FROM, CUT_UNTIL, WIDE, Shot
from game.art.dragons.wake import HEADLONG, PUFF, Wake
from game.art.drawing.canvas import HEIGHT, MIDDLE, WIDTH, Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, share
from game.art.levels.scenery import Mood
from game.art.passes import effects, staging
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import Moment, draw_column, draw_glory
from game.art.passes.staging import Mounted
from game.art.riders import figure, marks
from game.art.riders.falls import DROP
from game.art.riders.marks import Marks
from game.art.riders.poses import CARRY
from game.art.riders.puppet import Grip
from game.art.riders.tells import TELLS
from game.campaign.knight import Look
from game.rules.match import Match
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both
from game.storage.levels import Level

_RUSHING = pygame.FRect(0, 90, WIDTH, HEIGHT - 180)
_CUT_BEGINS, _CUT_ENDS = -250, 900  # from the column, of the cloud that hides the cut
_HIDES = 120  # to each side of its middle, at the least
_SETTLING = 100  # after the close shot: long enough to hold a frame
_LEVELLED = -9  # the highest that a lance comes out of it


class SkyPicture:
    """Make it in the oven, which bakes the sky and the wait to start. Then `warm` it there."""

    def __init__(self, level: Level, looks: Pair[Look], scale: float, match: Match) -> None:
        assert match.dragons
        figure.stable_figures()
        self._looks, self._scale, self._favors = looks, scale, match.favors
        self._breeds = breeds = match.dragons[LEFT].breed, match.dragons[RIGHT].breed
        self._air = Air(level, scale)
        self._wide = both(lambda side: self._flyer(side, WIDE))
        self._breaths = both(lambda side: Breath(breeds[side], heading(side), scale))
        self._wake = Wake(scale)
        self._charmed = any(match.charms)
        self._close_is_warm = False

    @cached_property
    def _close(self) -> Pair[Flyer]:
        return both(lambda side: self._flyer(side, CLOSE[side]))

    @cached_property
    def _receding(self) -> Pair[Receding]:
        return both(lambda side: Receding(self._close[side]))

    def _flyer(self, side: Side, shot: Shot) -> Flyer:
        breed, look, favor = self._breeds[side], self._looks[side], self._favors[side]
        return Flyer(side, breed, look, favor, shot, self._scale)

    def warm(self, canvas: Canvas) -> None:
        """In the order that it is needed, since the climb does not wait."""
        self._air.draw_wall(canvas.onto(None), 0, 1)
        for flyer in self._wide:
            flyer.rig.plumage.warm()
        for breath, flyer in zip(self._breaths, self._wide, strict=True):
            breath.warm()
            flyer.warm()
        for flyer in self._close:
            flyer.warm()
            for strokes in (*marks.OF_BLOWS, *(tell.strokes for tell in TELLS.values())):
                Marks(strokes, 1).draw(canvas, 0, flyer.rig.facing)
        self._close_is_warm = True
        if self._charmed:
            charm.warm(canvas)
        effects.warm(canvas)
        downfall.warm(canvas)

    def rack_lances(self) -> None:
        for flyer in self._close:
            flyer.puppet.rack_lance()

    @staticmethod
    def stage(record: PassRecord, time: float, tilt: float = 0, shakes: bool = True) -> Moment:
        if time < record.course.impact_at or not record.blows:
            poises, struck, hits = _closing(record, min(time, record.course.impact_at))
            offset = shakes * aloft.buffet(record, time) - tilt * 0.45j
            return Moment(record, time, struck, None, hits, offset, struck, poises)
        aftermath = Aftermath.of(record)
        _, struck, hits = _as_struck(aftermath)
        poises = both(lambda side: parting.poise_of(aftermath, side, time))
        riders = both(lambda s: parting.rider(aftermath, s, time, struck[s], poises[s]))
        offset = -parting.following(aftermath, time) - tilt * 1j - shakes * aftermath.shake(time)
        return Moment(record, time, riders, aftermath, hits, offset, struck, poises)

    def draw_backdrop(self, canvas: Canvas, moment: Moment) -> None:
        """Until the impact with the dragons, so that the zones can be gilded over their wings."""
        for side in _views(moment):
            with canvas.clipped(view := moment.view(side)):
                camera = aloft.camera_of(moment, side)
                self._air.draw_behind(canvas, view, camera, moment.time, _mood(moment))
                self._rush(canvas, moment, side, view)
        draw_glory(canvas, moment)
        for flyer in self._wide + (self._close if self._close_is_warm else ()):
            flyer.rig.bind(canvas)
        for side, flyer, poise in () if moment.aftermath else self._filmed(canvas, moment):
            self._dragon(canvas, moment, side, flyer, poise)

    def draw_riders(self, canvas: Canvas, moment: Moment) -> None:
        for side, flyer, poise in self._filmed(canvas, moment):
            if moment.aftermath:  # the nearer dragon passes before the farther knight
                self._dragon(canvas, moment, side, flyer, poise)
            rider = moment.riders[side]
            if rider.grip is not Grip.EMPTY:
                pose = astride(rider.pose, poise)
                if moment.time < CUT_UNTIL:  # the lance comes down behind the cloud
                    lance = CARRY.lance if flyer.shot is WIDE else max(_LEVELLED, pose.lance)
                    pose = pose._replace(lance=lance)
                flyer.draw_knight(canvas, rider._replace(pose=pose), rider.seat + moment.offset)
        if aftermath := moment.aftermath:
            downfall.draw(canvas, moment, aftermath, self._receding, self._wide)
            if 0 < moment.time - aftermath.settles_at - parting.SWEEP < _SETTLING:
                for flyer in self._close:
                    flyer.puppet.settle()
        for side in _views(moment):
            with canvas.clipped(view := moment.view(side)):
                self._air.draw_before(canvas, view, aloft.camera_of(moment, side), moment.time)
                if CUT_FROM < moment.time < CUT_UNTIL:
                    at = moment.column - heading(side) * _cut(moment.time)
                    self._air.draw_wall(canvas, at, heading(side))
        draw_column(canvas, moment)

    def _filmed(self, canvas: Canvas, moment: Moment) -> Iterator[tuple[Side, Flyer, Poise]]:
        """Each that is in sight, from the farther. In the cut, the canvas is clipped to each."""
        time, aftermath = moment.time, moment.aftermath
        for side in (RIGHT, LEFT):
            poise = moment.poises[side]
            if time <= CUT_FROM or (aftermath and time >= parting.returns_at(aftermath, side)):
                yield side, self._wide[side], poise
            elif time >= CUT_UNTIL:
                if not aftermath or time < aftermath.settles_at + parting.SWEEP:
                    yield side, self._close[side], poise
            else:
                cut = _cut(time)
                inner = pygame.FRect(moment.column - cut, 0, 2 * cut, HEIGHT)
                outer = inner.right if side == RIGHT else inner.left - WIDTH
                if cut < MIDDLE - _HIDES:
                    with canvas.clipped(pygame.FRect(outer, 0, WIDTH, HEIGHT)):
                        yield side, self._wide[side], poise
                if cut > _HIDES and self._close_is_warm:
                    poise = aloft.poise_of(moment.record, side, time, close=True)
                    with canvas.clipped(inner):
                        yield side, self._close[side], poise

    def _dragon(
        self, canvas: Canvas, moment: Moment, side: Side, flyer: Flyer, poise: Poise
    ) -> None:
        rider, time = moment.riders[side], moment.time
        ridden = rider.grip is not Grip.EMPTY
        seat = moment.offset + (rider.seat if ridden else rider.ground + (heave(poise) - DROP) * 1j)
        if time < CUT_UNTIL and flyer.shot is WIDE:
            for beat in aloft.beats_of(moment.record, side, time):
                self._wake.downdraft(canvas, seat, heading(side), (time - beat) / PUFF - DOWNSTROKE)
        mouth = flyer.draw_dragon(canvas, seat, poise, ridden)
        if poise.roar and flyer.shot is WIDE:
            self._breaths[side].draw(canvas, mouth, time, poise.roar)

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
            speed = 2 * share(since, 900, 1700) * (since < falls[0].lands)
            self._wake.streaks(canvas, _RUSHING.inflate(0, 420), time, HEADLONG, 1, speed)


_Closing = tuple[Pair[Poise], Pair[Mounted], Pair[Point]]


def _closing(record: PassRecord, time: float) -> _Closing:
    poises = both(lambda side: aloft.poise_of(record, side, time, time >= CUT_UNTIL))
    riders = aloft.riders(record, time, poises)
    if time <= CUT_FROM:  # no lance is aimed yet
        return poises, riders, (riders[RIGHT].seat, riders[LEFT].seat)
    riders = staging.levelled(record, riders, time)
    return poises, riders, staging.hits(record, time, riders)


@lru_cache(maxsize=1)
def _as_struck(aftermath: Aftermath) -> _Closing:
    return _closing(aftermath.record, aftermath.impact_at)


def _views(moment: Moment) -> tuple[Side, ...]:
    return (LEFT,) if moment.aftermath else SIDES


def _mood(moment: Moment) -> Mood:
    """Of the crowd, which is seen only in a fall."""
    if not (aftermath := moment.aftermath):
        return Mood.CALM
    return Mood.GASP if moment.time < aftermath.verdict_at - 600 else Mood.CHEER


def _cut(time: float) -> float:
    return _CUT_BEGINS + (_CUT_ENDS - _CUT_BEGINS) * share(time, CUT_FROM, CUT_UNTIL)
