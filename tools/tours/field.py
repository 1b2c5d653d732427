"""The passes of the Field, the duel and the Road, for the gallery, the benchmark and the tests."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.arena.charge import Charge, Rider
from game.arena.computer import Computer
from game.arena.course import AIM_FROM, Course
from game.arena.open_field import LAST_MOMENT, LINE_LOCKS
from game.arena.record import PassRecord
from game.arena.tactics import Lining
from game.art.passes import wheel
from game.art.passes.aftermath import Aftermath
from game.art.riders.landings import LANDINGS
from game.rules.dice import Dice
from game.rules.formats import COMBATS, FORMATS
from game.rules.heaven import Cause
from game.rules.match import Match, numbered
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, Pair, both
from game.screens.bout import Fixture
from game.screens.joust import Joust
from game.screens.series import Series
from game.storage.levels import DEFAULT_LEVEL, OPEN_FIELD, WAYSIDE, load_level
from game.storage.skies import load_sky
from tools import pilot
from tools.balance.trials import varied
from tools.driver import Driver

KINDS = {"exhibition": FORMATS["exhibition"], **COMBATS}

_PLACES = {"war": OPEN_FIELD, "road": WAYSIDE}
_AVERAGE = Computer.standard("average")


def terms(kind: str, seed: int = 0) -> Match:
    cause = Cause(LEFT, innocent=True) if kind == "defence" else None
    return Match(KINDS[kind], both(lambda _: SHEETS["knight"]), Dice(str(seed)), cause=cause)


def enter(driver: Driver, match: Match, level: Path, riders: Pair[Rider | None]) -> Joust:
    """Over whatever screen is showing. The match ridden is the first of a series on these terms."""
    app, place = driver.app, load_sky(level) if match.format.sky else load_level(level)
    driver.push(Series(app, Fixture(place, app.file.settings.knights, riders, match)).joust)
    return driver.on(Joust)


def field(driver: Driver) -> Iterator[str]:
    solo = {LEFT: pilot.keys(driver)}
    for kind in ("exhibition", "defence", "war", "trial", "road"):
        enter(driver, terms(kind), _PLACES.get(kind, DEFAULT_LEVEL), (None, _AVERAGE))
        yield f"{kind}-briefing"
        yield from (f"{kind}-pass-{phase}" for phase in pilot.ride_pass(driver, solo))
        pilot.ride_match(driver, solo)
        yield f"{kind}-decision"
        driver.press("ESCAPE")


def first_pass(
    terms: Callable[[int], Match],
    course: Course,
    riders: Pair[Computer],
    wanted: Callable[[PassRecord], object],
) -> tuple[Match, PassRecord]:
    """The `terms` of the first seed to give a pass that is wanted, and that pass."""
    for seed in count():
        charge = Charge(numbered(match := terms(seed), 0), course, riders)
        charge.finish()
        if wanted(charge.record):
            break
    return match, charge.record


def _blows(record: PassRecord) -> tuple[float, float]:
    return record.course.impact_at - 100, Aftermath(record).verdict_at + 300


def _fall(record: PassRecord) -> tuple[float, float]:
    settles_at = Aftermath(record).settles_at
    return settles_at, settles_at + 3200


class Showpiece(NamedTuple):
    """An animation, and how to come by a first pass that has it."""

    kind: str
    wanted: Callable[[PassRecord], object]
    span: Callable[[PassRecord], tuple[float, float]] = _blows
    level: Path = DEFAULT_LEVEL
    riders: Pair[Computer] = (_AVERAGE, _AVERAGE)

    def find(self) -> tuple[Match, PassRecord]:
        """The terms to `enter` with, and the pass that will come of them."""
        course = load_level(self.level).course
        return first_pass(partial(terms, self.kind), course, self.riders, self.wanted)


def _left(wanted: Callable[[Aftermath], object]) -> Callable[[PassRecord], object]:
    """Of a pass in which the right rider's blow takes nothing from the left's."""

    def test(record: PassRecord) -> object:
        quiet = record.blows and not (record.reels(LEFT) or record.blows[RIGHT].broke)
        return quiet and wanted(Aftermath(record))

    return test


def _landing(name: str) -> Showpiece:
    return Showpiece("exhibition", _left(lambda after: after.falls[RIGHT] is LANDINGS[name]), _fall)


def _natural(face: int) -> Callable[[PassRecord], object]:
    return _left(lambda after: (roll := after.blows[LEFT].attack) and roll.natural == face)


SHOWPIECES = {
    "meeting": Showpiece(
        "exhibition",
        lambda record: record.meeting and record.meeting.feet == 20,
        lambda record: (AIM_FROM - 100, record.course.impact_at + 500),
    ),
    "shatter-on-1": Showpiece("exhibition", _natural(1)),
    "shatter-on-20": Showpiece("war", _natural(20)),
    "splinters": Showpiece("exhibition", _left(lambda after: after.blows[LEFT].splinters)),
    "sharp-lance": Showpiece("war", _left(lambda after: after.blows[LEFT].injured)),
    "dodge": Showpiece(
        "trial",
        _left(lambda after: after.blows[LEFT].attack and not after.reeling),
        lambda record: (record.course.couch_at + 250, record.course.impact_at + 900),
    ),
    **{f"landing-{name}": _landing(name) for name in LANDINGS},
    "wheel": Showpiece(
        "war",
        lambda record: not record.forfeited,
        lambda _: (LAST_MOMENT - 700, LAST_MOMENT + 800),
        OPEN_FIELD,
    ),
    "lines": Showpiece(
        "war",
        lambda record: not record.forfeited,
        lambda _: (-400, LINE_LOCKS + 800),
        OPEN_FIELD,
        (varied("average", lines=Lining.CLOSE), varied("average", lines=Lining.WIDE)),
    ),
    "out-of-bounds": Showpiece(
        "war",
        lambda record: record.forfeited,
        lambda _: (LAST_MOMENT - 400, wheel.FORFEIT_AT + 600),
        OPEN_FIELD,
        (varied("average", caution=0), _AVERAGE),
    ),
    "ford": Showpiece(
        "road",
        lambda record: Aftermath(record).anyone_fell,
        lambda record: (record.course.impact_at - 900, Aftermath(record).verdict_at + 2800),
        WAYSIDE,
    ),
}
