"""The steward opens a career, and obeys the player."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign.career import advances, contests, field, months, prizes, sequels, telling
from game.campaign.career.challenges import planned
from game.campaign.career.making import Making, made
from game.campaign.career.market import bought, market
from game.campaign.career.offers import offers_for
from game.campaign.career.state import Career, Peer
from game.campaign.career.steps import (
    Advancing,
    Buy,
    Choose,
    Command,
    Contest,
    Ended,
    Fallen,
    Fighting,
    Hunting,
    Jousting,
    Planning,
    Play,
    Proceed,
    Return,
    Taming,
    Telling,
    Throw,
    Timed,
)
from game.campaign.career.world import World
from game.rules.dice import Dice

MOST_HEROES = 2


def open_career(makings: Sequence[Making], dice: Dice, world: World) -> Career:
    """A knight who takes a named rival's name takes that rival's place in the realm."""
    names = [making.knight.name for making in makings]
    if not 1 <= len(set(names)) == len(names) <= MOST_HEROES:
        raise ValueError("a career is for one knight, or for two with different names")
    heroes = tuple(made(each, dice.within(who), world) for who, each in enumerate(makings))
    peers = [Peer(name, r.reputation) for name, r in world.rivals.items() if name not in names]
    career = field.ranked(Career(dice, heroes, (*peers, *(Peer(name, 0) for name in names))))
    return months.moved_on(months.begun(career), world)


def choices(career: Career, world: World) -> list[Command]:
    """Every command that would be obeyed now, but for `Play` and `Timed`. None, at the end."""
    match step := career.step:
        case Planning(who, offers):
            wares = (option for option in market(career, who, world) if not option.barred)
            return [*map(Choose, range(len(offers))), *(Buy(option.key) for option in wares)]
        case Telling() | Advancing() | Taming():
            return [Choose(n) for n, option in enumerate(step.options) if not option.barred]
        case Jousting() | Fighting() | Hunting() if not contests.is_over(step):
            return [Proceed() if contests.is_turned_aside(step) else Throw()]
        case Fallen():
            return [Proceed(), Return()]
        case Ended():
            return []
    return [Proceed()]


def obey(career: Career, command: Command, world: World) -> Career:
    """The career after this command. What it changed is on the new `pages`."""
    step = career.step
    if isinstance(command, Timed):
        hero = career.heroes[command.who]
        return career.with_hero(command.who, replace(hero, form=hero.form.after(command.errors)))
    if isinstance(command, Play) and isinstance(step, Contest) and _follows(step, command):
        return replace(career, steps=(replace(step, contest=command.contest), *career.steps[1:]))
    if command not in choices(career, world):
        raise ValueError(f"that {type(command).__name__} is no answer to {type(step).__name__}")
    after = _obeyed(replace(career, steps=()), career, command, world)
    return months.moved_on(after.asking(*career.steps[1:]), world)


def _obeyed(career: Career, before: Career, command: Command, world: World) -> Career:
    match before.step, command:
        case Planning(who), Buy(key):
            career = bought(career, who, key, world)
            return career.asking(Planning(who, offers_for(career, who, world)))
        case Planning(who, offers), Choose(number):
            career = career.with_hero(who, replace(career.heroes[who], place=offers[number].place))
            return planned(career, who, offers[number])
        case Telling() as tale, Choose(number):
            return telling.chosen(career, tale, number, world)
        case Advancing() as level, Choose(number):
            return advances.advanced(career, level, number, world)
        case Taming() as eyrie, Choose(number):
            return advances.tamed(career, eyrie, number, world)
        case (Jousting() | Fighting() | Hunting()) as contest, Throw():
            return career.asking(contests.thrown(career, contest))
        case Jousting() as lists, _:
            return prizes.awarded(career, lists, world)
        case Fighting() as fight, _:
            return sequels.fought(career, fight, world)
        case Hunting() as hunt, _:
            return sequels.hunted(career, hunt, world)
        case Fallen() as death, Return():
            return sequels.returned(career, death, world)
        case Fallen() as death, _:
            return sequels.buried(career, death)
    return career


def _follows(step: Contest, play: Play) -> bool:
    return type(play.contest) is type(step.contest) and play.contest.dice == step.contest.dice
