"""The rulebook as it is read: a tab for each chapter, and one that repeats its lesson."""

from functools import partial
from itertools import repeat

from game.art.drawing.canvas import picture
from game.art.yard.emblems import quintain_badge
from game.campaign.miniature import Cast
from game.rules.melee.fight import Code
from game.rules.sides import LEFT
from game.screens.hunt.hunting import Hunting
from game.screens.joust import Joust
from game.screens.pause import is_paused
from game.screens.rulebook import career, combats, events, lists, road
from game.screens.rulebook.chapter import BookOfChapters
from game.screens.swordplay.swordfight import Swordfight
from game.screens.teaching.topics import Topic, of_the_ground, of_the_match, teaching
from game.screens.yard.yard import Yard
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.content import challengers
from game.ui.prose import RULING
from game.ui.ways import Way

CHAPTERS = (
    lists.the_pass,
    lists.scoring,
    events.formats,
    events.judges,
    events.favors,
    events.good_name,
    combats.duels,
    combats.the_field,
    road.the_road,
    road.the_hunt,
    road.the_skirmish,
    career.the_sky,
    career.the_campaign,
)


def cast_of(app: App) -> Cast:
    """The player's own knight is the hero of every picture."""
    hero = app.file.settings.knights[LEFT]
    rivals = (entry.knight for entry in reversed(challengers().values()))
    return Cast(hero, next(each for each in rivals if each.look.arms != hero.look.arms))


def topic_of(contest: Screen) -> Topic | None:
    match contest:
        case Joust(fixture=fixture):
            return next(of_the_ground(fixture.level), of_the_match(fixture.match.format))
        case Swordfight(quarrel=quarrel) if quarrel.fight.code is Code.ROAD:
            return Topic.SKIRMISH if quarrel.fight.terms.rounds else Topic.ROAD
        case Swordfight():
            return Topic.SWORDPLAY
        case Hunting():
            return Topic.HUNT
    return None


class Rulebook(BookOfChapters):
    music = "chronicle"

    def __init__(self, app: App, topic: Topic | None = None) -> None:
        super().__init__(app, [chapter(cast_of(app)) for chapter in CHAPTERS], topic)

    def tabs(self) -> list[Way]:
        hint = f"{RULING} and blue ink mark the game’s own rulings."
        return [*self.chapter_tabs(repeat(hint)), self._lesson()]

    def _lesson(self) -> Way:
        app, way = self.app, partial(Way, "Teach me", picture(quintain_badge))
        if topics := self._spreads[self.opened].topics:
            lesson = partial(teaching, app, topics)
            return way("The lesson for these pages, again.", partial(app.push, lesson))
        if is_paused(app):
            return way("The pass is taught in Practice, on the title screen.", None)
        return way("Practise a pass in the yard.", partial(app.push, partial(Yard, app)))
