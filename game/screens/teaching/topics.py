"""What can be taught, and which of it a player must know before a contest."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from functools import partial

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


def of_the_ground(level: Level) -> Iterator[Topic]:
    if level.air:
        yield Topic.SKY
    if level.conditions.open:
        yield Topic.OPEN_FIELD


def after_teaching(app: App, topics: Iterable[Topic], contest: Callable[[], Screen]) -> Screen:
    """The contest, or a page for each topic that is new, whose place the contest then takes."""
    new = [topic for topic in topics if topic not in app.file.settings.taught]
    if not new:
        return contest()
    from game.screens.teaching.primer import Primer  # here, so that the title opens sooner

    return Primer(app, new[0], partial(after_teaching, app, new[1:], contest))
