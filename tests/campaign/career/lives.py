"""Careers for tests to begin from."""

from msgspec.structs import replace

from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant
from game.campaign.career.months import moved_on
from game.campaign.career.state import Phase
from game.campaign.career.steps import Buy, Planning, Proceed, Report, Throw
from game.campaign.career.steward import choices, obey, open_career
from game.rules.dice import Dice
from game.storage.world import load_world

WORLD = load_world()


def opened(seed="test", heroes=1, **making):
    dice = Dice(seed)
    makings = [errant("average", Difficulty.FAIR, dice.within(n)) for n in range(heroes)]
    return open_career([replace(each, **making) for each in makings], dice, WORLD)


def placed(career=None, month=0, **hero):
    """At the first knight's planning, with every knight changed so."""
    career = career or opened()
    heroes = tuple(replace(each, **{"chapter": 1, **hero}) for each in career.heroes)
    everyone = range(len(heroes))
    agenda = [(phase, who) for phase in (Phase.PLAN, Phase.RIDE) for who in everyone]
    career = replace(career, heroes=heroes, month=month, steps=())
    return moved_on(replace(career, agenda=(*agenda, (Phase.CLOSE, 0))), WORLD)


def after(career, *commands):
    for command in commands:
        career = obey(career, command, WORLD)
    return career


def reported(career):
    """With the contest under way left to the dice."""
    career = after(career, Throw(), Proceed())
    assert isinstance(career.step, Report)
    return career


def whims(career, seed):
    """Each state, with a command picked at random, to the end."""
    dice, count = Dice(seed), 0
    while allowed := choices(career, WORLD):
        count += 1
        if isinstance(career.step, Planning) and dice.chance(f"thrift {count}") < 0.6:
            allowed = [command for command in allowed if not isinstance(command, Buy)]
        yield career, (command := dice.pick(allowed, f"whim {count}"))
        career = obey(career, command, WORLD)
    yield career, None
