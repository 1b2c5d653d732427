"""What is asked of the sky, as rows to be measured."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from msgspec.structs import replace

from game.arena.charge import Rider
from game.arena.computer import Computer
from game.arena.course import Course
from game.arena.tactics import Climb
from game.rules.dragons import Breed, Dragon
from game.storage.dragons import dragon_of
from tools.balance.targets import AVERAGE, EXPERT, FIXED_PLANS, NOVICE, Row
from tools.balance.trials import Masher, Trial, varied

_CLIMBS: dict[str, dict[str, object]] = {
    "always the highest": {"climbs": Climb.HIGHEST},
    "always halfway up": {"climbs": Climb.HALFWAY},
    "always level": {"climbs": Climb.LEVEL},
    "always the lowest": {"climbs": Climb.LOWEST},
}


def skill(course: Course) -> Iterator[Row]:
    equals = _flown(course, AVERAGE, AVERAGE)
    yield Row("blows that unseat", equals, 8, 18, reads=attrgetter("unhorsing"))
    yield Row("blows that score", equals, 50, reads=attrgetter("scoring"))
    yield Row("left beats right", equals, 47, 53)
    level = varied("average", climbs=Climb.LEVEL)
    yield Row("diving well beats flying level", replace(equals, right=level), 65)
    yield Row("expert beats novice", _flown(course, EXPERT, NOVICE), 88)
    yield Row("idle beats novice", _flown(course, None, NOVICE), most=15)
    yield Row("mashing beats novice", _flown(course, Masher(), NOVICE), most=15)


def fixed_plans(course: Course) -> Iterator[Row]:
    for title, plan in (_CLIMBS | FIXED_PLANS).items():
        fixed = replace(varied("average", **plan), cautious=title in _CLIMBS)
        yield Row(title, _flown(course, fixed, AVERAGE), most=55)


def breeds(course: Course, dragons: Sequence[Dragon]) -> Iterator[Row]:
    for dragon in dragons:
        foes = tuple(other for other in dragons if other is not dragon)
        yield Row(dragon.name, Trial(course, AVERAGE, AVERAGE, dragon=dragon, foes=foes), most=62)


def unwatched(courses: Mapping[str, Course]) -> Iterator[Row]:
    for name, course in courses.items():
        ticked = _flown(course, EXPERT, AVERAGE)
        yield Row(f"{name}: expert, average", replace(ticked, unwatched=True), -3, 3, ticked)


def _flown(course: Course, left: Rider | None, right: Computer) -> Trial:
    ordinary = dragon_of(Breed.FIREDRAKE)
    return Trial(course, left, right, dragon=ordinary, foes=(ordinary,))
