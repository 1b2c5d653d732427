"""What can be taught, and which of it a player must know before a contest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import partial

from game.rules.formats import Code, Ending, Format
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.levels import Level


class Topic(StrEnum):
    TOURNAMENT = auto()
    DUEL = auto()
    SWORDPLAY = auto()
    EXHIBITION = auto()
    WAR = auto()
    TRIAL = auto()
    OPEN_FIELD = auto()
    ROAD = auto()
    HUNT = auto()
    SKIRMISH = auto()
    SKY = auto()


_OF_THE_FIELD = {
    Ending.POINTS: Topic.EXHIBITION,
    Ending.LONE_FALL: Topic.WAR,
    Ending.ANY_FALL: Topic.TRIAL,
}


def of_the_match(format: Format) -> Topic | None:
    """A friendly needs nothing but the pass itself."""
    if format.code is Code.ROAD:
        return Topic.ROAD
    if format.code is Code.FIELD:
        return _OF_THE_FIELD[format.ending]
    if not format.scored:
        return Topic.DUEL
    return None if format.may_draw else Topic.TOURNAMENT


def of_the_ground(level: Level) -> Iterator[Topic]:
    if level.air:
        yield Topic.SKY
    if level.conditions.open:
        yield Topic.OPEN_FIELD


def after_teaching(app: App, topics: Iterable[Topic], contest: Callable[[], Screen]) -> Screen:
    """The contest, or first a page for each topic that is new, whose place it then takes."""
    new = [topic for topic in topics if topic not in app.file.settings.taught]
    return teaching(app, new, contest) if new else contest()


def teaching(app: App, topics: Sequence[Topic], then: Callable[[], Screen] | None = None) -> Screen:
    from game.screens.teaching.primer import Primer  # here, so that the title opens sooner

    first, *rest = topics
    return Primer(app, first, partial(teaching, app, rest, then) if rest else then)
