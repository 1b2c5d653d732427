"""What is asked of the joust, as rows to be measured."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from game.arena.computer import Computer
from game.arena.course import Course
from game.arena.skill import HANDS
from game.arena.tactics import Aim, Show, Ward
from game.campaign.rivals import Rival
from game.rules.sheet import SHEETS
from tools.balance.figures import Figure
from tools.balance.trials import Masher, Result, Trial, varied

NOVICE, AVERAGE, EXPERT = (Computer.standard(skill) for skill in ("novice", "average", "expert"))
_RASH = replace(AVERAGE, cautious=False)

FIXED_PLANS: dict[str, dict[str, object]] = {
    "always the helm": {"aim": Aim.HELM},
    "always the body": {"aim": Aim.BODY},
    "always the high guard": {"opens": Ward.HIGH, "answers": 0},
    "always the low guard": {"opens": Ward.LOW, "answers": 0},
    "last-instant switch": {"opens": Ward.BLUFF, "closes": Ward.WHIM},
    "last-instant switch, always up": {"opens": Ward.LOW, "answers": 0, "closes": Ward.HIGH},
    "last-instant switch, always down": {"opens": Ward.HIGH, "answers": 0, "closes": Ward.LOW},
    "last-instant flick": {"shows": Show.FEINT},
}


class Row(Struct, frozen=True):
    """The figure is the trial's, less the baseline's if there is one."""

    title: str
    trial: Trial
    least: float | None = None
    most: float | None = None
    baseline: Trial | None = None
    reads: Callable[[Result], float] = attrgetter("wins")

    @property
    def trials(self) -> tuple[Trial, ...]:
        return (self.trial, self.baseline) if self.baseline else (self.trial,)

    def figure(self, results: Mapping[Trial, Result]) -> float:
        less = self.reads(results[self.baseline]) if self.baseline else 0
        return self.reads(results[self.trial]) - less

    def measured(self, results: Mapping[Trial, Result], matches: int) -> Figure:
        rates = " − ".join(f"{results[trial].wins:.1f}" for trial in self.trials)
        sample, working = f"{matches:,} matches", f"{rates} =" if self.baseline else ""
        return Figure(self.title, self.figure(results), sample, self.least, self.most, working)


def skill(course: Course) -> Iterator[Row]:
    equals = Trial(course, AVERAGE, AVERAGE)
    gear = ("squire", "champion")
    yield Row("expert beats novice", Trial(course, EXPERT, NOVICE), 88)
    yield Row("the same, in friendlies", Trial(course, EXPERT, NOVICE, format="friendly"), 80)
    yield Row("expert beats average", Trial(course, EXPERT, AVERAGE), 72)
    yield Row("average beats novice", Trial(course, AVERAGE, NOVICE), 72)
    for better, worse in (("knight", "squire"), ("champion", "knight")):
        yield Row(f"{better} beats {worse}", replace(equals, sheets=(better, worse)), 57, 68)
    yield Row("expert squire beats novice champion", Trial(course, EXPERT, NOVICE, gear), 70)
    yield Row("expert squire beats average champion", Trial(course, EXPERT, AVERAGE, gear), 45)
    yield Row("spurring beats none", replace(equals, right=varied("average", spurs=False)), 57)
    heedless = varied("average", aim=Aim.WHIM)
    yield Row("reading the guard beats ignoring it", replace(equals, right=heedless), 57)
    yield Row("left beats right", equals, 47, 53)
    yield Row("blows that unhorse", equals, 12, 25, reads=attrgetter("unhorsing"))
    yield Row("idle beats novice", Trial(course, None, NOVICE), most=15)
    yield Row("mashing beats novice", Trial(course, Masher(), NOVICE), most=15)
    final = replace(equals, format="elimination-final")
    yield Row("six passes end in a knock-out", final, most=10, reads=attrgetter("knockouts"))
    neither = replace(final, left=_RASH, right=_RASH)
    for title, trial in {
        "if one never parries": replace(final, left=_RASH),
        "if neither does": neither,
        "if neither does, between squires": replace(neither, sheets=("squire", "squire")),
    }.items():
        yield Row(f"the same, {title}", trial, most=10, reads=attrgetter("knockouts"))


def fixed_plans(course: Course) -> Iterator[Row]:
    for hands in HANDS:
        for title, plan in FIXED_PLANS.items():
            fixed = replace(varied(hands, **plan), cautious=False)
            yield Row(f"{hands}: {title}", Trial(course, fixed, Computer.standard(hands)), most=55)


def unwatched(courses: Mapping[str, Course]) -> Iterator[Row]:
    pairs = {"expert, average": (EXPERT, AVERAGE), "average, novice": (AVERAGE, NOVICE)}
    for name, course in courses.items():
        for title, riders in pairs.items():
            ticked = Trial(course, *riders)
            yield Row(f"{name}: {title}", replace(ticked, unwatched=True), -3, 3, ticked)


def knockouts(course: Course, rivals: Iterable[Rival]) -> Iterator[Row]:
    """The field as a player finds it: every named rival in turn, on the rival's own sheet."""
    foes = tuple((rival.rider(), rival.sheet) for rival in rivals)
    for sheet in SHEETS:
        trial = Trial(course, _RASH, AVERAGE, (sheet, sheet), "elimination-final", field=foes)
        yield Row(f"on a {sheet}’s sheet", trial, most=10, reads=attrgetter("knockouts"))


def weaknesses(course: Course, rivals: Iterable[Rival]) -> Iterator[Row]:
    for rival in rivals:
        assert rival.habit
        counter = rival.habit.counter
        standard = Trial(course, AVERAGE, rival.rider(), (rival.sheet, rival.sheet))
        exploiter = Computer(AVERAGE.hands, counter.usual, warned=counter.warned)
        title = f"{rival.knight.name} ({rival.skill})"
        yield Row(title, replace(standard, left=exploiter), 10, baseline=standard)
