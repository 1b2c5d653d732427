"""The first flight: a real match, in which time stops until each new thing is done."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.arena.charge import Script
from game.arena.computer import HANDS
from game.arena.course import AIM_FROM, Course
from game.arena.flight.aviator import Aviator
from game.arena.record import PassRecord, flights_of
from game.arena.tactics import Climb, Tactics
from game.art import badges
from game.art.canvas import MIDDLE, Canvas, picture
from game.art.palette import INK
from game.art.pen import Pen
from game.art.typeset import italic, measure, write
from game.rules.dice import Dice
from game.rules.dragons import Breed
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, Side, both
from game.screens.bout import Fixture
from game.screens.joust import Joust
from game.shell.app import App
from game.storage.content import challengers
from game.storage.dragons import dragon_of
from game.storage.skies import DEFAULT_SKY, load_sky
from game.ui import cards
from game.ui.ways import Way

_PASSES = 2
_LINE = 534j
_SLOWED = 0.45  # the clock's pace while the lance is first aimed


class _Word(NamedTuple):
    """It stands from its time until the next. The clock stops then, until `heeded`."""

    at: int
    words: str
    heeded: Callable[[PassRecord], object] = lambda _: True


class _Quintain:
    """Never lowers the lance. He climbs in the first pass, when it is hard to go too high."""

    def ride(self, record: PassRecord, side: Side) -> Script:
        tactics = Tactics(climbs=Climb.LEVEL if record.before.passes else Climb.HIGHEST)
        return Aviator(HANDS["expert"], tactics, record.before, record.runs, side).climbing(
            record.course
        )


class Lesson(Joust):
    def __init__(self, app: App) -> None:
        settings, level = app.file.settings, load_sky(DEFAULT_SKY).level
        match = Match(
            replace(FRIENDLY.flown(), title="First flight", passes=_PASSES),
            (SHEETS["knight"], SHEETS["squire"]),
            Dice("first flight", steady=True),
            dragons=(dragon_of(Breed.FIREDRAKE), dragon_of(Breed.IRONBACK)),
            charms=both(lambda _: True),
        )
        knights = settings.knights[LEFT], challengers()["novice"].knight
        leave = Way("Leave", picture(badges.gate), "The lesson will keep.", lambda: app.pop(2))
        fixture = Fixture(level, knights, (None, _Quintain()), match)
        super().__init__(app, fixture, lambda _: app.pop(), lambda: [leave])
        self._words = _first_pass(level.course), _second_pass(level.course)

    @property
    def word(self) -> _Word | None:
        record = self.bout.record
        if self.briefing or record.blows:
            return None
        words = self._words[len(record.before.passes)]
        return next((word for word in reversed(words) if word.at <= self.bout.time), None)

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        for words in self._words:
            for word in words:
                canvas.sprite(_said, word.words)

    def advance(self, elapsed: int) -> None:
        record, time = self.bout.record, self.bout.time
        words = [] if self.briefing else self._words[len(record.before.passes)]
        if self._counting:
            words = []
        elif not record.before.passes and AIM_FROM <= time < record.course.couch_at:
            elapsed = round(elapsed * _SLOWED)
        stops = (word.at - time for word in words if word.at >= time and not word.heeded(record))
        super().advance(min([elapsed, *stops]))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if word := self.word:
            canvas.draw(MIDDLE + _LINE, _said, word.words)


def _first_pass(course: Course) -> list[_Word]:
    first, second, third = course.beats[:3]

    def beaten(beat: int) -> Callable[[PassRecord], bool]:
        return lambda record: any(tap.beat == beat for tap in record.runs[LEFT].taps)

    return [
        _Word(course.launch_at, "Watch the little wings come in, under your dragon."),
        _Word(first, "A wing meets the gold one: press strike, for a wingbeat.", beaten(first)),
        _Word(
            first + 300,
            "Now hold up: while you do, every beat will lift you twice as far.",
            lambda record: flights_of(record.runs)[LEFT].nose > 0,
        ),
        _Word(second, "Beat again, and on every wing that comes.", beaten(second)),
        _Word(third, "Beat on. Let go of up when your shield on the column nears the gilt band."),
        _Word(
            AIM_FROM - 1,
            "She dives by herself. Now up and down move your lance: bring it down to his body.",
            lambda record: flights_of(record.runs)[LEFT].nose < 0,
        ),
        _Word(course.couch_at, "The dive is your attack bonus. Keep the point on his body."),
        _Word(
            course.strike_at,
            "The ring has closed: press strike!",
            lambda record: record.runs[LEFT].struck_at,
        ),
    ]


def _second_pass(course: Course) -> list[_Word]:
    return [
        _Word(course.launch_at, "Once more, and the clock will not wait. Golden coils lift you."),
        _Word(
            course.beats[3],
            "He stays low, so the band does. Above it is too steep: hold down to sink.",
        ),
        _Word(AIM_FROM, "His shield is low. Try for the helm."),
    ]


def _said(pen: Pen, words: str) -> None:
    run = italic(words, 22, INK)
    cards.leaf(pen, measure(run) + 48 + 44j)
    write(pen, 7j, run, align=0.5)
