"""Careers for tests to begin from."""

from dataclasses import replace as altered

import msgspec
from msgspec.structs import replace

from game.campaign.career import telling
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant
from game.campaign.career.months import moved_on
from game.campaign.career.offers import offers_for
from game.campaign.career.state import MONTHS, Phase
from game.campaign.career.steps import Buy, Choose, Planning, Proceed, Report, Throw
from game.campaign.career.steward import choices, obey, open_career
from game.campaign.story.tales import Tale
from game.rules.dice import Dice
from game.storage.world import load_world

WORLD = load_world()


def opened(seed="test", heroes=1, **making):
    dice = Dice(seed)
    makings = [errant("average", Difficulty.FAIR, dice.within(n)) for n in range(heroes)]
    return open_career([replace(each, **making) for each in makings], dice, WORLD)


def placed(career=None, month=0, road=False, **hero):
    """At the first knight's planning, with every knight changed so."""
    career = career or opened()
    heroes = tuple(replace(each, **{"chapter": 1, **hero}) for each in career.heroes)
    everyone = range(len(heroes))
    agenda = [(phase, who) for phase in (Phase.PLAN, Phase.RIDE) for who in everyone]
    agenda += [(Phase.ROAD, who) for who in everyone] * road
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


def hearing(career, rival="any", **outcome):
    choices = [{"label": "Do", "outcome": {"text": "Done.", **outcome}}] * 2
    written = {"id": "a", "title": "A", "text": "A.", "picture": {"setting": "road"}}
    tale = msgspec.convert({**written, "urgent": True, "rival": rival, "choices": choices}, Tale)
    world = altered(WORLD, book=replace(WORLD.book, tales=(tale,)))
    return telling.told(replace(career, steps=()), 0, world)


def taking(career, wanted):
    """With the first such offer chosen, in the first month that has one."""
    for month in range(MONTHS):
        career = replace(career, month=month)
        if offer := next(filter(wanted, offers_for(career, 0, WORLD)), None):
            return after(replace(career, steps=(Planning(0, (offer,)),)), Choose(0))
    raise AssertionError("never offered")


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
