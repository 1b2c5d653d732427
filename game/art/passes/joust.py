"""The picture of a pass: two knights, two horses and the list, drawn from the record alone."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from game.arena.course import AIM_FROM, STRIDE, heading
from game.arena.record import PassRecord
from game.art.dragons.motion import Poise
from game.art.drawing.canvas import HEIGHT, MIDDLE, WIDTH, Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, share
from game.art.levels.scenery import Mood, Plane, Scenery
from game.art.pages import ornament
from game.art.passes import effects, ripples, shards, staging, turf, wheel
from game.art.passes.aftermath import Aftermath, merit
from game.art.passes.staging import LUNGE, Mounted
from game.art.passes.weather import draw_weather
from game.art.passes.wreckage import FALLEN_SHADOW, Wreckage
from game.art.riders import marks
from game.art.riders.figure import Figure, figure_at_rest, figure_of, stable_figures
from game.art.riders.gait import LEGS
from game.art.riders.horse import is_galloping, shadow
from game.art.riders.marks import Marks
from game.art.riders.tells import TELLS
from game.art.riders.turned import Turner
from game.campaign.knight import Look
from game.rules.favors import Favor
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both, foe
from game.storage.levels import Level

__all__ = ["Figure", "JoustPicture", "Moment", "figure_at_rest", "figure_of", "scenery_of"]

_PAGE = pygame.FRect(0, 0, WIDTH, HEIGHT)
_COLUMN_GIVES = 0.11  # of the ground won at the meeting: more, and it would cross a horse's head
_STREAKS = ((505, 110, 0.1), (196, 130, 0.55), (548, 150, 0.8), (322, 90, 0.35))
_SPLASH_LASTS = 0.5  # of a stride
_LOWEST_FLOOR = 584  # any lower, and the verdict's scroll would cover a fallen knight
_FORFEITS_TILT = 0.6  # of a verdict's: the names stay up, and any more would hide the helms

_baking = threading.Lock()
_sceneries: dict[tuple[Level, float], Scenery] = {}  # only the last


def scenery_of(level: Level, scale: float) -> Scenery:
    with _baking:
        if (level, scale) not in _sceneries:
            _sceneries.clear()  # first, so that two are never held at once
            _sceneries[level, scale] = Scenery(level, scale)
        return _sceneries[level, scale]


def leave_the_lists() -> None:
    """Lets go of the horses and the scenery, for a contest held elsewhere."""
    stable_figures()
    with _baking:
        _sceneries.clear()


@dataclass(slots=True)
class Moment:
    """A pass at one instant, staged."""

    record: PassRecord
    time: float
    riders: Pair[Mounted]
    aftermath: Aftermath | None
    hits: Pair[Point]  # where each lance points, or landed
    offset: Point  # of the whole scene, by tilt, pan and shake
    struck: Pair[Mounted]  # the riders as they were at the impact, or are until then
    poises: Pair[Poise] = (Poise(), Poise())  # in the sky, of the dragons
    wheeling: bool = field(init=False)
    column: float = field(init=False)  # whoever wins the meeting takes more of the page

    def __post_init__(self) -> None:
        self.wheeling = wheel.is_wheeling(self.record, self.time)
        won = self.record.course.meeting_point(self.record.meeting)
        self.column = MIDDLE + _COLUMN_GIVES * won * ease(self.time, AIM_FROM, AIM_FROM + 450)

    def view(self, side: Side) -> pygame.FRect:
        """The part of the page that this rider's camera fills."""
        if self.aftermath:
            return _PAGE
        left, right = (0, self.column) if side == LEFT else (self.column, WIDTH)
        return pygame.FRect(left, 0, right - left, HEIGHT)

    def wreckage(self, aftermath: Aftermath, side: Side, figure: Figure) -> Wreckage:
        floor = staging.floor(self.struck, side)
        return Wreckage(aftermath, side, figure, self.riders[side], self.time, floor, self.offset)


class JoustPicture:
    """Make it in the oven, which bakes the list and the riders at rest. Then `warm` it there."""

    def __init__(
        self,
        level: Level,
        looks: Pair[Look],
        scale: float,
        favors: Pair[Favor | None] = (None, None),
        sharp: bool = False,
    ) -> None:
        self._lanes, self._course = level.lanes, level.course
        self._scenery = scenery_of(level, scale)
        self._figures = both(lambda s: figure_of(s, looks[s], scale).wearing(favors[s], scale))
        self._turners = both(lambda side: Turner(looks[side], heading(side), sharp))
        if sharp:
            blunt = self._figures
            self._figures = both(lambda s: blunt[s]._replace(puppet=blunt[s].puppet.sharpened()))

    def warm(self, canvas: Canvas) -> None:
        """Bakes all that a pass can show, in the order that it is needed."""
        for figure in self._figures:
            figure.horse.warm_launch()
        conditions = self._course.conditions
        turf.warm(canvas, conditions)
        for _, length, _ in _STREAKS:
            canvas.sprite(effects.wind_streak, length)
        for figure in self._figures:
            figure.horse.warm()
        for turner in self._turners if conditions.open else ():
            turner.warm(canvas)
        for horse, puppet, worn in self._figures:
            puppet.warm()
            for token in worn:
                token.warm()
            for strokes in (*marks.OF_BLOWS, *(tell.strokes for tell in TELLS.values())):
                Marks(strokes, 1).draw(canvas, 0, horse.facing)
        for time in range(0, 4000, 40):
            draw_weather(canvas, self._course, time)
        canvas.sprite(shadow, FALLEN_SHADOW)
        effects.warm(canvas)
        shards.warm(canvas)
        if conditions.ford:
            ripples.warm(canvas)

    def rack_lances(self) -> None:
        """Once they have struck, to make room for the verdict."""
        for figure in self._figures:
            figure.puppet.rack_lance()
            figure.puppet.settle()

    def stand_down(self, moment: Moment) -> None:
        """After the last pass, to make room for the next page. The verdict can still be drawn."""
        for figure, rider in zip(self._figures, moment.riders, strict=True):
            if not is_galloping(rider.carriage):
                figure.horse.stand()

    def stage(
        self, record: PassRecord, time: float, tilt: float = 0, shakes: bool = True
    ) -> Moment:
        if time < record.course.impact_at or not record.blows:
            tilt = tilt * _FORFEITS_TILT if record.forfeited else tilt
            struck, hits = _closing(record, min(time, record.course.impact_at), self._lanes)
            return Moment(record, time, struck, None, hits, -tilt * 1j, struck)
        aftermath = Aftermath.of(record)
        struck, hits = _as_struck(aftermath, self._lanes)
        riders = both(lambda side: staging.passing(aftermath, side, time, struck[side]))
        if aftermath.anyone_fell:
            floor = staging.floor(struck, LEFT if aftermath.falls[LEFT] else RIGHT)
            followed = ease(time, aftermath.settles_at, aftermath.verdict_at)
            tilt += max(0, floor - _LOWEST_FLOOR) * followed
        offset = -complex(aftermath.pan(time), tilt) - shakes * aftermath.shake(time)
        return Moment(record, time, riders, aftermath, hits, offset, struck)

    def draw_backdrop(self, canvas: Canvas, moment: Moment) -> None:
        self._plane(canvas, moment, Plane.BACK)
        draw_glory(canvas, moment)
        if not (moment.aftermath or moment.wheeling) and moment.time > 0:
            draw_wind(canvas, moment)

    def draw_riders(self, canvas: Canvas, moment: Moment) -> None:
        wrecks = self._wrecks(moment)
        self._mount(canvas, moment, RIGHT)
        if wrecks:
            wrecks[RIGHT].draw_fallen(canvas)
        self._plane(canvas, moment, Plane.BETWEEN)
        self._mount(canvas, moment, LEFT)
        if wrecks:
            wrecks[LEFT].draw_fallen(canvas)
            for side, wreck in zip(SIDES, wrecks, strict=True):
                wreck.draw_blow(canvas, moment.struck[side], moment.hits[side], wrecks[foe(side)])
                wreck.draw_daze(canvas)
        self._plane(canvas, moment, Plane.FRONT)
        draw_weather(canvas, moment.record.course, moment.time, -moment.offset.imag)
        draw_column(canvas, moment)

    def _plane(self, canvas: Canvas, moment: Moment, plane: Plane) -> None:
        mood, seconds = _mood(moment), moment.time / 1000
        if moment.aftermath:
            self._scenery.draw(
                canvas, plane, moment.riders[LEFT].camera - moment.offset, seconds, mood
            )
            return
        for side, rider in zip(SIDES, moment.riders, strict=True):
            with canvas.clipped(moment.view(side)):
                self._scenery.draw(canvas, plane, rider.camera - moment.offset, seconds, mood)

    def _mount(self, canvas: Canvas, moment: Moment, side: Side) -> None:
        rider, conditions, facing = moment.riders[side], self._course.conditions, heading(side)
        figure, ground = self._figures[side], rider.ground + moment.offset
        if moment.wheeling:
            self._turners[side].draw(canvas, figure, rider, moment.offset)
            for x, age in _wheelmarks(moment, side):
                at = ground + facing * x + 14j
                turf.throw_up(canvas, conditions, at, -facing, age, turf.BODY)
            return
        place = rider.camera - MIDDLE + rider.ground.real
        if conditions.ford and (depth := ripples.depth(conditions, place)):
            _wade(canvas, moment, side, figure, depth)
            return
        for x, age, size in hoofmarks(moment, side):
            turf.throw_up(canvas, conditions, ground + facing * x, facing, age, size)
        figure.draw(canvas, rider, moment.offset)

    def _wrecks(self, moment: Moment) -> Pair[Wreckage] | None:
        if not (aftermath := moment.aftermath):
            return None
        return both(lambda side: moment.wreckage(aftermath, side, self._figures[side]))


def _wade(canvas: Canvas, moment: Moment, side: Side, figure: Figure, depth: float) -> None:
    rider, facing = moment.riders[side], heading(side)
    carriage, surface = rider.carriage, rider.ground + moment.offset - depth * 1j
    canvas.draw(surface, ripples.reflection)
    with canvas.clipped(ripples.above(surface.imag)):
        figure.draw(canvas, rider, moment.offset)
    if carriage.halt:
        for sole in carriage.soles():
            ripples.ripple(canvas, surface + facing * sole.real, moment.time)
        for x, age, _ in hoofmarks(moment, side):
            ripples.splash(canvas, surface + facing * x, age, ripples.HOOF)
        return
    for leg, phase in zip(LEGS, carriage.legs, strict=True):
        x = leg.limb.sole(0).real - phase * STRIDE
        ripples.splash(canvas, surface + facing * x, phase / _SPLASH_LASTS, ripples.HOOF)


def _closing(
    record: PassRecord, time: float, lanes: Pair[float]
) -> tuple[Pair[Mounted], Pair[Point]]:
    riders = staging.charging(record, time, lanes)
    return riders, staging.hits(record, time, riders)


@lru_cache(maxsize=1)
def _as_struck(aftermath: Aftermath, lanes: Pair[float]) -> tuple[Pair[Mounted], Pair[Point]]:
    return _closing(aftermath.record, aftermath.impact_at, lanes)


def draw_wind(canvas: Canvas, moment: Moment, sides: Iterable[Side] = SIDES) -> None:
    risen, blown, streaks = ease(moment.time, 300, 900), moment.time / 420, []
    for y, length, lead in _STREAKS:
        streak = canvas.sprite(effects.wind_streak, length)
        for side in sides:
            across = (blown + side * 0.3 + lead) % 1
            at = complex(MIDDLE - heading(side) * (80 + across * MIDDLE) - length / 2, y)
            streaks.append((streak.faded(risen * ease(across, 0, 0.2)), at))
    canvas.stamp(streaks, moment.offset)


def draw_glory(canvas: Canvas, moment: Moment) -> None:
    if (aftermath := moment.aftermath) and (
        aftermath.reeling or aftermath.blows[0].broke or aftermath.blows[1].broke
    ):
        strength = 1 - ease(moment.time, aftermath.settles_at + 300, aftermath.dims_at)
        canvas.flash(canvas.sprite(effects.glory), sum(moment.hits) / 2 + moment.offset, strength)


def draw_column(canvas: Canvas, moment: Moment) -> None:
    if not moment.aftermath:
        impact_at, time = moment.record.course.impact_at, 0 if moment.wheeling else moment.time
        gone = share(time, impact_at - LUNGE + 40, impact_at - 30) ** 2
        canvas.draw(complex(moment.column, -gone * HEIGHT), ornament.column)


def hoofmarks(moment: Moment, side: Side) -> Iterator[tuple[float, float, float]]:
    """Where the ground is torn up, ahead of the horse's middle; how long ago; how much."""
    carriage = moment.riders[side].carriage
    if moment.aftermath and carriage.halt:
        for index, x in enumerate((-150, 60, -70, 130, 10)):
            age = share(carriage.halt, index * 0.08, 0.65 + index * 0.08)
            yield x - 50 * age, age, turf.BODY
        return
    covered = moment.record.course.covered(side, moment.time, None)
    yield -80 - covered, share(moment.time, 140, 760), turf.BODY
    for leg, phase in zip(LEGS[2:], carriage.legs[2:], strict=True):
        if phase + leg.falls < covered / STRIDE + 0.01:  # it has landed since the launch
            yield leg.limb.sole(0).real - phase * STRIDE, share(phase, 0.1, 0.75), turf.HOOF


def _wheelmarks(moment: Moment, side: Side) -> Iterator[tuple[float, float]]:
    """The dust of the skid and the turn: where, toward the middle, and how long ago."""
    since = moment.time - wheel.halts_at(moment.record.runs[side])
    for index, x in enumerate((-110, 70, -40, 130, 20, -130, 80)):
        age = share(since, 70 * index, 560 + 70 * index)
        yield x * (0.6 + 0.6 * age), age


def _mood(moment: Moment) -> Mood:
    aftermath, after = moment.aftermath, moment.record.after
    if moment.record.forfeited:
        return Mood.GASP
    if not aftermath:
        return Mood.EAGER if moment.time > AIM_FROM / 2 else Mood.CALM
    if not after or (aftermath.reeling and moment.time < aftermath.settles_at + 300):
        return Mood.GASP
    return Mood.CHEER if any(merit(after, side) for side in SIDES) else Mood.CALM
