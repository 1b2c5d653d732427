"""Many matches on the same terms, and what came of them."""

from collections import Counter
from statistics import pstdev

from msgspec import Struct
from msgspec.structs import replace

from game.arena.charge import Charge, Rider, ride_match
from game.arena.computer import Computer
from game.arena.course import GRACE, Course
from game.arena.hands import centre
from game.arena.intents import Act, Intent
from game.arena.record import PassRecord
from game.arena.scripts import Script
from game.arena.tactics import Aim
from game.arena.unwatched import throw_match
from game.rules.blows import Zone
from game.rules.dice import Dice
from game.rules.dragons import Dragon
from game.rules.formats import FORMATS
from game.rules.match import Match, Reason, numbered
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, Pair, Side, both

_MASH = 125  # between presses: eight a second


class Trial(Struct, frozen=True):
    course: Course
    left: Rider | None
    right: Computer
    sheets: Pair[str] = ("knight", "knight")
    format: str = "elimination"
    unwatched: bool = False
    dragon: Dragon | None = None  # the left rider's
    foes: tuple[Dragon, ...] = ()  # the right rider's, in turn
    field: tuple[tuple[Computer, str], ...] = ()  # riders and sheets that take the right in turn

    def against(self, number: int) -> "Trial":
        if not self.field:
            return self
        right, sheet = self.field[number % len(self.field)]
        return replace(self, right=right, sheets=(self.sheets[LEFT], sheet))

    def terms(self, dice: Dice, number: int = 0) -> Match:
        format = FORMATS[self.format].flown() if self.dragon else FORMATS[self.format]
        dragons = (self.dragon, self.foes[number % len(self.foes)]) if self.dragon else None
        sheets = both(lambda side: SHEETS[self.sheets[side]])
        return Match(format, sheets, dice, dragons=dragons)


class Result(Struct, frozen=True):
    """In per cent."""

    wins: float  # the left rider's, with draws as halves
    unhorsing: float  # of all blows
    knockouts: float
    scoring: float = 0  # of all blows


class Masher(Struct, frozen=True):
    """Brings the lance down to the body, and hammers both buttons from first to last."""

    def ride(self, record: PassRecord, side: Side) -> Script:
        yield record.pointing(side, record.course.launch_at, centre(Zone.BODY))
        for at in mashing(record, record.course.launch_at):
            yield Intent(at, Act.STRIKE)
            yield Intent(at, Act.SHIELD)


def mashing(record: PassRecord, start: int) -> range:
    """The times of the presses, from about then to the end of the pass."""
    first = record.before.dice_for("masher").roll(_MASH, "first press")
    return range(start + first, record.course.seat_at + GRACE, _MASH)


def varied(skill: str, **changes: object) -> Computer:
    """The standard rider, but for these changes of tactics."""
    standard = Computer.standard(skill)
    return replace(standard, tactics=replace(standard.tactics, **changes))


def hold(trial: Trial, dice: Dice, matches: int) -> Result:
    tally = Counter[str]()
    for number in range(matches):
        drawn = trial.against(number)
        match = _decided(drawn, numbered(drawn.terms(dice, number), number))
        assert match.outcome
        tally["half wins"] += {LEFT: 2, None: 1, RIGHT: 0}[match.outcome.winner]
        tally["blows"] += 2 * len(match.passes)
        tally["falls"] += sum(both(match.unhorsings))
        tally["scored"] += sum(bool(lances) for each in match.passes for lances in each.lances)
        tally["knockouts"] += match.outcome.reason is Reason.KNOCKOUT or all(
            both(match.knocked_out)
        )
    return Result(
        wins=50 * tally["half wins"] / matches,
        unhorsing=100 * tally["falls"] / tally["blows"],
        knockouts=100 * tally["knockouts"] / matches,
        scoring=100 * tally["scored"] / tally["blows"],
    )


def aim_error(skill: str, course: Course, dice: Dice, passes: int) -> float:
    """The standard deviation, in pixels, of a point meant for the body."""
    trial = Trial(course, varied(skill, aim=Aim.BODY), Computer.standard(skill))
    heights = []
    for number in range(passes):
        charge = Charge(numbered(trial.terms(dice), number), course, (trial.left, trial.right))
        charge.finish()
        heights.append(charge.record.runs[LEFT].heights[-1])
    return pstdev(heights, centre(Zone.BODY))


def _decided(trial: Trial, match: Match) -> Match:
    if not trial.unwatched:
        return ride_match(match, trial.course, (trial.left, trial.right))
    assert isinstance(trial.left, Computer)
    return throw_match(match, trial.course, (trial.left, trial.right))
