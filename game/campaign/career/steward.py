"""The steward opens a career, and obeys the player."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign.career import advances, contests, field, months, prizes, reckonings, telling
from game.campaign.career.casting import Stage
from game.campaign.career.making import Making, made
from game.campaign.career.market import bought, market
from game.campaign.career.offers import offers_for
from game.campaign.career.pages import Page, Topic
from game.campaign.career.scribe import Scribe
from game.campaign.career.state import Career, Peer, Phase
from game.campaign.career.steps import (
    Advancing,
    Buy,
    Choose,
    Command,
    Contest,
    Ended,
    Fallen,
    Feud,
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
from game.campaign.combats.reckonings import reckoning
from game.rules.dice import Dice
from game.rules.sides import LEFT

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
            return [Throw()]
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
            return replace(career, plans=career.plans | {who: offers[number]})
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
            return _fought(career, fight, world)
        case Hunting() as hunt, _:
            return reckonings.hunted(career, hunt, world)
        case Fallen(who, feud=feud), Return():
            return _returned(_unplanned(career, who), who, feud)
        case Fallen(who, title, text, picture, cast), _:
            scribe = Scribe(_unplanned(career, who), who)
            scribe.note("Died with honor", False, dead=True)
            return scribe.written(Page(Topic.EVENT, title, text, picture, cast))
    return career


def _fought(career: Career, step: Fighting, world: World) -> Career:
    own = reckoning(step.contest, LEFT)
    if own.dead:
        scene, stage = world.lore.scenes["death"], Stage(career, step.who, world)
        title, text = stage.said(scene.title), stage.said(scene.text)
        return career.asking(Fallen(step.who, title, text, scene.picture, stage.cast, step.feud))
    scribe = reckonings.fought(career, step)
    if step.feud:
        return telling.avenged(scribe, step.feud, own.won, world)
    return reckonings.concluded(scribe, step.offer, own.won, world, step.offer.rivals)


def _unplanned(career: Career, who: int) -> Career:
    return replace(career, plans={each: o for each, o in career.plans.items() if each != who})


def _returned(career: Career, who: int, feud: Feud | None) -> Career:
    """The fight will have fresh dice, if it is dared again."""
    career = replace(career, returns=career.returns + 1)
    if not feud:
        return replace(career, agenda=((Phase.PLAN, who), (Phase.RIDE, who), *career.agenda))
    hero = replace(feud.hero, form=career.heroes[who].form)
    return replace(career.with_hero(who, hero), pages=career.pages[: feud.pages]).asking(
        feud.telling
    )


def _follows(step: Contest, play: Play) -> bool:
    return type(play.contest) is type(step.contest) and play.contest.dice == step.contest.dice
