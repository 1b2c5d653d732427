"""A match as it is seen and heard: one pass after another, each on its own clock."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from game.arena.aided import Aided
from game.arena.assists import Aids
from game.arena.charge import Charge, Rider
from game.arena.intents import Act, Intent
from game.arena.record import PassRecord
from game.arena.squire import RidingSquire
from game.art.dragons import aloft
from game.art.passes import wheel
from game.art.passes.joust import Moment
from game.art.riders.falls import DROP
from game.campaign.knight import Knight
from game.rules.match import Match
from game.rules.sides import SIDES, Pair, Side, both
from game.screens import passing
from game.screens.easel import Easel
from game.screens.pace import Pace, in_time
from game.shell import rumble, soundtrack
from game.shell.app import App
from game.shell.inputs import Device
from game.storage.levels import Level


class Fixture(NamedTuple):
    """A rider of None is a player."""

    level: Level
    knights: Pair[Knight]
    riders: Pair[Rider | None]
    match: Match

    @property
    def players(self) -> Pair[bool]:
        return both(lambda side: self.riders[side] is None)


class Bout(Easel[passing.PassPicture]):
    def __init__(self, app: App, fixture: Fixture, volume: float = 1) -> None:
        self._app = app
        self._fixture = fixture
        self._volume = volume
        self._pace = Pace(app, fixture.players)
        self.devices: Mapping[Side, Device] = {}  # to rumble
        self.begin(fixture.match)

    def begin(self, match: Match) -> None:
        self._charge = Charge(match, self._fixture.level.course, self._fixture.riders)
        self.time = passing.opens_at(self.record.course)
        self._aided = Aided(self._charge)
        self._pace.follow()
        self._engage()

    @property
    def record(self) -> PassRecord:
        return self._charge.record

    @property
    def since_verdict(self) -> float:
        return passing.since_verdict(self.record, self.time)

    @property
    def crowd(self) -> float:
        return self._volume * passing.murmur(self.record, self.time)

    def paint(self, scale: float) -> passing.PassPicture:
        level, knights, _, match = self._fixture
        return passing.picture_of(level, knights, match, scale)

    @property
    def lanes(self) -> Pair[float]:
        """Where the hooves are now, each horse on its line. Under a dragon, where they would be."""
        if self.record.course.air:
            saddles = aloft.saddles(self.record, min(self.time, self.record.course.impact_at))
            return both(lambda side: saddles[side].imag + DROP)
        lanes, runs = self._fixture.level.lanes, self.record.runs
        return both(lambda side: lanes[side] + wheel.drifted(runs[side], side, self.time))

    def aids_of(self, side: Side) -> Aids:
        return self._pace.aids[side]

    def act(self, side: Side, act: Act, value: float = 0) -> None:
        begins_at = self.record.course.begins_at
        if self.time >= begins_at or act is not Act.STRIKE:
            self._aided.act(side, Intent(max(begins_at, self.time), act, value), self._pace.stood)

    def advance(self, elapsed: int) -> None:
        start, record, pace = self.time, self.record, self._pace
        if pace.follow():
            self._engage()
        if start >= record.course.begins_at and not record.after:
            elapsed = pace.slowed(elapsed)
        self.time = self._aided.reach(start, start + elapsed)
        if self.time >= record.course.begins_at:
            self._aided.advance(self.time)
        for name, volume, pan in in_time(self.heard, start, self.time, pace.lead):
            self._app.sound.play(name, volume * self._volume, pan)
        pace.rumble(self.devices, partial(rumble.of_a_pass, record, start, self.time))

    def heard(self, start: int, end: int) -> Iterable[soundtrack.Cue]:
        return soundtrack.heard(self.record, start, end, self._fixture.players)

    def stage(self, tilt: float, time: float | None = None) -> Moment:
        time = self.time if time is None else time
        return self.picture.stage(self.record, time, tilt, self._app.canvas.comfort.shakes)

    def _engage(self) -> None:
        for side in SIDES:
            if self._fixture.players[side]:
                aids = self._pace.aids[side]
                self._charge.steady(side, aids.steady)
                self._aided.engage(side, RidingSquire(aids, self.record, side), self.time)
