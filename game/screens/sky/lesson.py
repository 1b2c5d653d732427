"""The first flight: a real match, in which time stops until each new thing is done."""

from collections.abc import Callable

from msgspec.structs import replace

from game.arena.course import AIM_FROM, Course
from game.arena.flight.aviator import Aviator
from game.arena.record import PassRecord, flights_of
from game.arena.scripts import Script
from game.arena.skill import HANDS
from game.arena.tactics import Climb, Tactics
from game.rules.dice import Dice
from game.rules.dragons import Breed
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, Side, both
from game.screens.bout import Fixture
from game.screens.teaching.tutor import Tutored, Word
from game.shell.app import App
from game.storage.content import challengers
from game.storage.dragons import dragon_of
from game.storage.skies import DEFAULT_SKY, load_sky
from game.ui.prompts import Control

_PASSES = 2
_SLOWED = 0.45  # the clock's pace while the lance is first aimed


class _Quintain:
    """Never lowers the lance. He climbs in the first pass, when it is hard to go too high."""

    def ride(self, record: PassRecord, side: Side) -> Script:
        tactics = Tactics(climbs=Climb.LEVEL if record.before.passes else Climb.HIGHEST)
        return Aviator(HANDS["expert"], tactics, record.before, record.runs, side).climbing(
            record.course
        )


class Lesson(Tutored):
    def __init__(self, app: App) -> None:
        settings, level = app.file.settings, load_sky(DEFAULT_SKY)
        match = Match(
            replace(FRIENDLY.flown(), title="First flight", passes=_PASSES),
            (SHEETS["knight"], SHEETS["squire"]),
            Dice("first flight", steady=True),
            dragons=(dragon_of(Breed.FIREDRAKE), dragon_of(Breed.IRONBACK)),
            charms=both(lambda _: True),
        )
        knights = settings.knights[LEFT], challengers()["novice"].knight
        fixture = Fixture(level, knights, (None, _Quintain()), match)
        super().__init__(app, fixture, _first_pass(level.course), _second_pass(level.course))

    def advance(self, elapsed: int) -> None:
        record = self.bout.record
        aiming = not record.before.passes and AIM_FROM <= self.bout.time < record.course.couch_at
        super().advance(round(elapsed * _SLOWED) if aiming and not self.counting else elapsed)


def _first_pass(course: Course) -> list[Word[PassRecord]]:
    first, second, third = course.beats[:3]

    def beaten(beat: int) -> Callable[[PassRecord], bool]:
        return lambda record: any(
            tap.beat == beat or tap.at >= beat for tap in record.runs[LEFT].taps
        )

    return [
        Word(course.launch_at, "Watch the little wings come in, under your dragon."),
        Word(
            first,
            "A wing meets the gold one: press strike, for a wingbeat.",
            Control.STRIKE,
            beaten(first),
        ),
        Word(
            first + 300,
            "Now hold up: while you do, every beat will lift you twice as far.",
            Control.AIM,
            lambda record: flights_of(record.runs)[LEFT].nose > 0,
        ),
        Word(second, "Beat again, and on every wing that comes.", Control.STRIKE, beaten(second)),
        Word(third, "Beat on. Let go of up when your shield on the column nears the gilt band."),
        Word(
            AIM_FROM - 1,
            "She dives by herself. Now up and down move your lance: bring it down to his body.",
            Control.AIM,
            lambda record: flights_of(record.runs)[LEFT].nose < 0,
        ),
        Word(course.couch_at, "The dive is your attack bonus. Keep the point on his body."),
        Word(
            course.strike_at,
            "The ring has closed: press strike!",
            Control.STRIKE,
            lambda record: record.runs[LEFT].struck_at,
        ),
    ]


def _second_pass(course: Course) -> list[Word[PassRecord]]:
    return [
        Word(course.launch_at, "Once more, and the clock will not wait. Golden coils lift you."),
        Word(
            course.beats[3],
            "He stays low, so the band does. Above it is too steep: hold down to sink.",
        ),
        Word(AIM_FROM, "His shield is low. Try for the helm."),
    ]
