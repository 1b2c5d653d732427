"""Two passes on an open field, in the first of which the clock waits at the gold."""

from msgspec.structs import replace

from game.arena.course import AIM_FROM, Course
from game.arena.intents import Act, Intent
from game.arena.open_field import LAST_MOMENT, RIDES_OUT, RUN_UPS, SOONEST, Line
from game.arena.record import PassRecord
from game.arena.scripts import Script
from game.rules.dice import Dice
from game.rules.formats import FORMATS
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, Side
from game.screens.bout import Fixture
from game.screens.teaching.tutor import Tutored, Word
from game.shell.app import App
from game.storage.content import challengers
from game.storage.levels import OPEN_FIELD, load_level
from game.ui.prompts import Control

ON_THE_GOLD = LAST_MOMENT - RUN_UPS[0].within // 2


class _Harmless:
    """Wheels in good time, and never lowers the lance."""

    def ride(self, record: PassRecord, side: Side) -> Script:
        yield Intent(SOONEST, Act.SHIELD)


class FirstWheel(Tutored):
    line = 190j

    def __init__(self, app: App) -> None:
        level = load_level(OPEN_FIELD)
        match = Match(
            replace(FORMATS["exhibition"], title="First wheel", passes=2),
            (SHEETS["knight"], SHEETS["squire"]),
            Dice("first wheel", steady=True),
        )
        knights = app.file.settings.knights[LEFT], challengers()["novice"].knight
        fixture = Fixture(level, knights, (None, _Harmless()), match)
        super().__init__(app, fixture, _first_pass(level.course), _second_pass())


def _first_pass(course: Course) -> list[Word[PassRecord]]:
    return [
        Word(RIDES_OUT, "Your horse canters out toward the bound. Watch the bands under it."),
        Word(
            ON_THE_GOLD,
            "On the gold, just short of the stripes: wheel!",
            Control.SHIELD,
            lambda record: record.runs[LEFT].reined_at,
        ),
        Word(
            LAST_MOMENT + 300, "The later the wheel, the longer the run and the heavier the blow."
        ),
        Word(
            course.beats[0] - 400,
            "Steer up, for a close line and a surer blow.",
            Control.AIM,
            lambda record: record.runs[LEFT].line(AIM_FROM) is Line.CLOSE,
        ),
        Word(course.beats[0] - 300, "Spur on each hoofprint, as ever.", Control.STRIKE),
        Word(AIM_FROM, "Now up and down move your lance. Strike as the ring closes."),
    ]


def _second_pass() -> list[Word[PassRecord]]:
    return [
        Word(
            RIDES_OUT,
            "Again, and the clock will not wait. Wheel before the stripes!",
            Control.SHIELD,
        ),
        Word(0, "Wide is the safer line, when you are ahead.", Control.AIM),
        Word(AIM_FROM, "Aim where his shield is not."),
    ]
