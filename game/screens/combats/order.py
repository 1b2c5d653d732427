"""Which screen answers each step of a combat."""

from collections.abc import Iterator
from functools import partial

from game.campaign.combats import steps
from game.campaign.combats.state import Combat
from game.screens.combats import choosing, fighting, rolling
from game.screens.combats.affair import Affair, Host
from game.screens.combats.ending import Ending
from game.screens.combats.opening import Opening
from game.screens.reins import Reins
from game.screens.teaching.topics import Topic, after_teaching, of_the_ground, of_the_match
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.levels import Level


def affair(app: App, c: Combat, level: Level, host: Host, reins: Reins | None = None) -> Affair:
    """Push its `screen`. The combat may be at any step, as one that was saved is."""
    return Affair(app, c, level, host, _screen_for, reins)


def _screen_for(affair: Affair) -> Screen:
    topics = _topics(affair) if affair.reins.sides else ()
    return after_teaching(affair.app, topics, partial(_answer, affair))


def _topics(affair: Affair) -> Iterator[Topic]:
    """Only once the player has chosen to fight, and each just before it is needed."""
    c = affair.c
    match c.step:
        case steps.Passes() if c.match and (topic := of_the_match(c.match.format)):
            yield topic
            yield from of_the_ground(affair.level)
        case steps.Planned():
            yield Topic.SKIRMISH
        case steps.Swords():
            yield Topic.SWORDPLAY


def _answer(affair: Affair) -> Screen:
    match step := affair.c.step:
        case steps.Opening():
            return Opening(affair)
        case steps.Passes():
            return fighting.joust(affair)
        case steps.Swords():
            return fighting.swordfight(affair)
        case steps.Over():
            return Ending(affair)
        case steps.Prayed() | steps.Haggled() | steps.Planned() | steps.Decided():
            return rolling.Rolling(affair, rolling.told(affair.c, step))
    return choosing.Choosing(affair, step)
