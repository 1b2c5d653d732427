"""The picture of a fight: two knights and the list, drawn from the record alone."""

import math
from typing import NamedTuple, Protocol

from game.arena.course import heading
from game.arena.swordplay.record import Deed, Exchange, FightRecord, Upshot
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease
from game.art.levels.backcloth import Backcloth, View
from game.art.levels.scenery import Mood
from game.art.passes import turf
from game.art.passes.joust import scenery_of
from game.art.passes.weather import draw_weather
from game.art.riders import gait
from game.art.riders.figure import stable_figures
from game.art.riders.horse import Horse
from game.art.riders.puppet import SIZE
from game.art.swordplay import disarming, dismount, footwork, motion, staging, stances
from game.art.swordplay.fighter import Fighter
from game.art.swordplay.staging import Placed, Ring
from game.campaign.knight import Look
from game.rules.melee.fight import Ending
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both, foe
from game.storage.levels import Level

_LATELY = 3  # exchanges: nothing that began before these is still moving
_STIRS = 1200  # for how long a blow moves the fighters, the company or the crowd
_SHAKES = {Upshot.PARRIED: 3, Upshot.GLANCED: 3, Upshot.HIT: 8, Upshot.CRITICAL: 15}
_FALL_SHAKES = 9
_AFTER_THE_CHARGE = 100_000  # on the weather's clock, long after dusk's smoke has cleared
_PAN = 150  # after a knight who falls


class Scene(NamedTuple):
    """A fight at one instant, staged."""

    record: FightRecord
    time: float
    ring: Ring
    lately: list[Exchange]  # the last is under way, and the others are still felt
    fighters: Pair[Placed]
    offset: Point  # of all that stands on the ground, by pan, tilt and shake

    @property
    def exchange(self) -> Exchange:
        return self.lately[-1]

    @property
    def dismounting(self) -> bool:
        return self.time < 0 and any(self.record.dismounts)

    @property
    def size(self) -> float:
        return SIZE if self.dismounting else self.ring.size

    def on_page(self, side: Side, point: Point) -> Point:
        """Where a point of a fighter's stance is drawn."""
        turned = complex(heading(side) * point.real, point.imag)
        return self.fighters[side].origin + turned * self.size + self.offset


class Company(Protocol):
    """Whoever else is on the field. It is also drawn on a rehearsal's canvas, in the oven."""

    def warm(self, canvas: Canvas) -> None: ...
    def draw_behind(self, canvas: Canvas, scene: Scene) -> None: ...


class FightPicture:
    """Make it in the oven, and then `warm` it there.

    The charge is over, so its figures are let go to make room. Any that is still held elsewhere
    shares its horse with this.
    """

    def __init__(
        self, level: Level, looks: Pair[Look], record: FightRecord, scale: float, company: Company
    ) -> None:
        stable_figures()
        mounted, dismounts = record.fight.mounted, record.dismounts
        self.ring = Ring(mounted, level.lanes[LEFT])
        self._course, self._company = level.course, company
        self.backcloth = Backcloth(scenery_of(level, scale))
        self._horses = {
            side: Horse(looks[side], heading(side), scale)
            for side in SIDES
            if mounted[side] or dismounts[side]
        }
        self._fighters = {
            size: [Fighter(looks[s], heading(s), size, scale, self._horses.get(s)) for s in SIDES]
            for size in {self.ring.size, SIZE if any(dismounts) else self.ring.size}
        }

    def stage(
        self, record: FightRecord, time: float, tilt: float = 0, shakes: bool = True
    ) -> Scene:
        ring, lately = self.ring, _lately(record, time)
        if time < 0 and any(record.dismounts):
            fighters = both(
                lambda s: dismount.getting_down(
                    s, ring.lane, time, record.dismounts[s], ring.mounted[s]
                )
            )
            return Scene(record, time, ring, lately, fighters, -tilt * 1j)
        fighters = both(
            lambda s: staging.place(
                ring, lately, s, motion.stance_at(ring, record, lately, s, time), time
            )
        )
        pan = footwork.ground_won(lately, time) * ring.size
        jolts = [(time - e.lands_at, _SHAKES[e.upshot]) for e in lately if e.upshot in _SHAKES]
        if fallen := _fallen(ring, record, time):
            since = motion.since_the_end(record, time)
            pan -= _PAN * sum(map(heading, fallen)) * ease(since, 0, 1400)
            jolts.append((since - stances.BODY_LANDS, _FALL_SHAKES))
            fighters = both(lambda s: _disarmed(fighters[s], since) if s in fallen else fighters[s])
        offset = -complex(pan, tilt) - shakes * _shake(jolts)
        return Scene(record, time, ring, lately, fighters, offset)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        """The barrier is left out: a fight ranges over the whole of the ground."""
        view, seconds = View(-scene.offset, _mood(scene)), scene.time / 1000
        self.backcloth.hang(canvas, view, seconds)
        self._company.draw_behind(canvas, scene)
        self._draw_fighters(canvas, scene)
        self._draw_dust(canvas, scene)
        self.backcloth.draw_front(canvas, view, seconds)
        draw_weather(canvas, self._course, scene.time + _AFTER_THE_CHARGE, view.camera.imag)

    def rest_horses(self) -> None:
        """Where no charge is to follow, since they share their gallop with its figures."""
        for horse in self._horses.values():
            horse.stand()

    def forget_the_dismount(self) -> None:
        """Its smaller knights, and any horse that is no longer ridden, cannot be drawn again."""
        size, mounted = self.ring.size, self.ring.mounted
        self._fighters = {size: self._fighters[size]}
        self._horses = {side: horse for side, horse in self._horses.items() if mounted[side]}
        for side in SIDES:
            self._fighters[size][side].horse = self._horses.get(side)

    def warm(self, canvas: Canvas, record: FightRecord) -> None:
        for size, fighters in self._fighters.items():
            for fighter in fighters:
                fighter.warm(canvas, fully=size == self.ring.size)
        if not any(self.ring.mounted):
            self._company.warm(canvas)
        self.draw(canvas, self.stage(record, 0))
        turf.warm(canvas, self._course.conditions)
        for time in range(0, 4000, 40):
            draw_weather(canvas, self._course, time + _AFTER_THE_CHARGE)
        for horse in self._horses.values():
            for surge in range(-2 * staging.SURGE, 2 * staging.SURGE, 6):
                horse.draw(canvas, 0, staging.surged(gait.standing(0), surge), ridden=False)

    def _draw_fighters(self, canvas: Canvas, scene: Scene) -> None:
        fighters, placed = self._fighters[scene.size], scene.fighters
        far = LEFT if placed[LEFT].horse and not placed[RIGHT].horse else RIGHT
        for side in (far, foe(far)):
            fighters[side].draw_body(canvas, placed[side], scene.offset, scene.time)
        top = _last_to_swing(scene)  # whose sword lies over everything
        for side in (foe(top), top):
            flat = scene.exchange.manners[side].pulled
            fighters[side].draw_arms(canvas, placed[side], scene.offset, flat)

    def _draw_dust(self, canvas: Canvas, scene: Scene) -> None:
        def puff(side: Side, x: float, age: float, size: float) -> None:
            at = scene.on_page(side, x) + 4j
            turf.throw_up(canvas, self._course.conditions, at, heading(side), age / 520, size)

        fallen = _fallen(scene.ring, scene.record, scene.time)
        driving = [each for each in scene.lately[-2:] if each.drives]
        if not (fallen or driving or scene.dismounting):
            return
        for side, fighter in zip(SIDES, scene.fighters, strict=True):
            stance = fighter.stance
            if fighter.seated:
                continue
            if scene.dismounting and fighter.horse:
                for x in (-60, 70):
                    puff(side, x, scene.time + dismount.DISMOUNT - dismount.LANDS, turf.HOOF)
            if side in fallen:
                age = motion.since_the_end(scene.record, scene.time) - stances.BODY_LANDS
                for way in (-1.6, -0.9, 0.2, 0.8):
                    puff(side, stance.hip.real + way * (70 + age / 12), age, turf.BODY)
            for each in driving:
                if each.side != side:
                    puff(side, stance.rear.real - 50, scene.time - each.lands_at - 260, turf.HOOF)


def _lately(record: FightRecord, time: float) -> list[Exchange]:
    last = record.place_at(time)
    lately = record.exchanges[max(0, last + 1 - _LATELY) : last + 1]
    while lately[1:] and time >= max(
        lately[0].lands_at + _STIRS, lately[1].opens_at + motion.TAKING_UP
    ):
        del lately[0]
    return lately


def _last_to_swing(scene: Scene) -> Side:
    if scene.time >= scene.exchange.strike_at:
        return scene.exchange.side
    return scene.record.exchanges[max(0, scene.record.place_at(scene.time) - 1)].side


def _fallen(ring: Ring, record: FightRecord, time: float) -> list[Side]:
    """Those who have been cut down on foot."""
    if not record.outcome:
        return []
    states = record.exchanges[record.place_at(time)].states(time)
    return [side for side in SIDES if states[side].health.out and not ring.mounted[side]]


def _disarmed(fighter: Placed, since: float) -> Placed:
    return fighter._replace(dropped=disarming.dropped(fighter.stance, since))


def _shake(jolts: list[tuple[float, int]]) -> complex:
    """Each jolt is its age and its force."""
    return sum(
        force * math.exp(-since / 100) * complex(math.cos(since * 0.085), abs(math.sin(since / 18)))
        for since, force in jolts
        if 0 <= since < 100 * math.log(2 * force)  # until it is under half a unit
    )


def _mood(scene: Scene) -> Mood:
    record, time = scene.record, scene.time
    if record.outcome and (since := record.since_end(time)) >= 0:
        return Mood.GASP if since < 900 or record.outcome.ending is Ending.DEATH else Mood.CHEER
    if any(e.upshot is Upshot.CRITICAL and 0 <= time - e.lands_at < _STIRS for e in scene.lately):
        return Mood.GASP
    return Mood.CALM if scene.exchange.deed is Deed.SALUTE else Mood.EAGER
