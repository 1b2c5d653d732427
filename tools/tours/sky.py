"""The sky's pages and passes, for the gallery, the benchmark and the tests."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.arena.computer import Computer
from game.arena.course import AIM_FROM
from game.arena.record import PassRecord
from game.art.passes.aftermath import Aftermath
from game.rules.dice import Dice
from game.rules.dragons import Breed
from game.rules.formats import SKY_FORMATS
from game.rules.match import Match
from game.rules.seats import Landing
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, Pair, both
from game.screens.sky.lesson import Lesson
from game.screens.tournament.entry import Entry
from game.screens.tournament.eve import Eve
from game.storage.dragons import dragon_of
from game.storage.skies import DEFAULT_SKY, SKIES, load_sky
from tools import pilot
from tools.driver import Driver
from tools.tours.field import first_pass

_EYRIE, _SEA = SKIES / "eyrie.tmx", SKIES / "serpent-sea.tmx"


def sky(driver: Driver) -> Iterator[str]:
    solo = {LEFT: pilot.keys(driver)}
    driver.pick("The sky")
    yield "sky"
    driver.pick("First flight")
    yield "sky-briefing"
    driver.press("SPACE")
    first_beat = driver.on(Lesson).bout.record.course.beats[0]
    driver.until(lambda: driver.on(Lesson).bout.time == first_beat)
    yield "sky-lesson"
    driver.press("ESCAPE")
    driver.pick("Leave", "Each has its own thermals")
    yield "skies"
    driver.press("RIGHT", "SPACE")
    driver.pick("Second player")
    yield "sky-second-dragon"
    driver.press("ESCAPE")
    driver.pick("Novice")
    yield from (f"sky-pass-{phase}" for phase in pilot.ride_pass(driver, solo))
    driver.press("ESCAPE")
    driver.pick("Leave", "Tournaments")
    yield "sky-entry"
    driver.pick("A wager")
    while not isinstance(driver.screen, Eve):
        driver.press("SPACE")
    yield "sky-eve"
    driver.pick("To the dice")
    while not isinstance(driver.screen, Entry):
        driver.press("SPACE")
    driver.press("ESCAPE", "ESCAPE")


def _climb(record: PassRecord) -> tuple[float, float]:
    return record.course.launch_at - 600, AIM_FROM


def _dive(record: PassRecord) -> tuple[float, float]:
    return AIM_FROM, record.course.impact_at + 300


def _parting(record: PassRecord) -> tuple[float, float]:
    after = Aftermath(record)
    return after.settles_at - 200, after.verdict_at + 1200


def _lands(*landings: Landing | None) -> Callable[[PassRecord], object]:
    def test(record: PassRecord) -> object:
        assert record.result
        return tuple(seat and seat.landing for seat in record.result.seats) == landings

    return test


def _scores_alone(record: PassRecord) -> object:
    return record.result and record.result.lances == (1, 0)


class Flypast(NamedTuple):
    """An animation, and how to come by a first pass that has it."""

    wanted: Callable[[PassRecord], object]
    span: Callable[[PassRecord], tuple[float, float]] = _parting
    level: Path = DEFAULT_SKY
    breeds: Pair[Breed] = (Breed.FIREDRAKE, Breed.GREENWORM)
    charmed: bool = False
    riders: Pair[Computer] = (Computer.standard("expert"), Computer.standard("average"))

    def find(self) -> tuple[Match, PassRecord]:
        """The terms to `enter` with, and the pass that will come of them."""
        format, sheets = SKY_FORMATS["sky-friendly"], both(lambda _: SHEETS["knight"])
        dragons, charms = both(lambda side: dragon_of(self.breeds[side])), (False, self.charmed)

        def terms(seed: int) -> Match:
            return Match(format, sheets, Dice(str(seed)), dragons=dragons, charms=charms)

        return first_pass(terms, load_sky(self.level).course, self.riders, self.wanted)


FLYPASTS = {
    "sky-climb": Flypast(_scores_alone, _climb, _EYRIE, (Breed.HALCYON, Breed.IRONBACK)),
    "sky-dive": Flypast(_scores_alone, _dive, _SEA, (Breed.STORMWYRM, Breed.HALCYON)),
    "sky-roar": Flypast(_scores_alone, level=_EYRIE, breeds=(Breed.IRONBACK, Breed.STORMWYRM)),
    "sky-fall": Flypast(_lands(None, Landing.HARD)),
    "sky-tumble": Flypast(_lands(None, Landing.ROLLING), level=_SEA),
    "sky-feather-fall": Flypast(_lands(None, Landing.FLOATING), level=_EYRIE, charmed=True),
    "sky-both-fall": Flypast(_lands(Landing.HARD, Landing.FLOATING), charmed=True),
}
