"""The constable opens a combat, and keeps the order of its steps."""

from typing import TypeVar

from msgspec.structs import replace

from game.arena.course import Course
from game.arena.swordplay.swordplay import throw_fight
from game.arena.unwatched import throw_match
from game.campaign.combats import fighting
from game.campaign.combats.parties import Party
from game.campaign.combats.state import Combat
from game.campaign.combats.steps import (
    Accept,
    Captive,
    Choice,
    Command,
    Confess,
    Demand,
    Dismount,
    Forgive,
    Fought,
    Haggle,
    Haggled,
    Opening,
    Over,
    Passes,
    Pay,
    Pray,
    Prayed,
    Proceed,
    Ransom,
    Record,
    Refuse,
    Saddle,
    Shrift,
    Skip,
    StayUp,
    Surrender,
    Swords,
    Thanks,
    Throw,
    Vigil,
)
from game.campaign.combats.tempers import in_character
from game.campaign.combats.terms import Kind, Terms
from game.rules.dice import Dice
from game.rules.favors import Favor, Token
from game.rules.melee.health import Health
from game.rules.road.traits import may_pray, persuade, pray
from game.rules.sides import SIDES, Pair, Side, both, foe

T = TypeVar("T")

_ANSWERS: dict[type, tuple[Command, ...]] = {
    Vigil: (Pray(), Proceed()),
    Passes: (),
    Saddle: (Dismount(), StayUp()),
    Swords: (),
    Surrender: (Pay(), Refuse()),
    Captive: (Demand(), Haggle(), Forgive()),
    Ransom: (Pay(), Haggle()),
    Thanks: (*map(Accept, Token), Proceed()),
    Shrift: (Confess(), Proceed()),
}


def open_combat(terms: Terms, parties: Pair[Party], course: Course, dice: Dice) -> Combat:
    for party in parties:
        if Health(party.sheet.hit_points, party.wounds).out:
            raise ValueError(f"{party.knight.name} is too badly hurt to fight")
    c = Combat(terms, parties, course, dice)
    c = fighting.mounted(c) if terms.format else fighting.arrayed(c)
    pure = [
        side for side in SIDES if may_pray(parties[side].sheet, parties[foe(side)].otherworldly)
    ]
    return c.asking(Opening(), *map(Vigil, pure if terms.kind is Kind.ROAD else ()))


def choices(c: Combat) -> list[Command]:
    """Every command that would be obeyed now, but for `Record` and `Fought`. None, at the end."""
    if c.step == Over():
        return []
    return [*_ANSWERS.get(type(c.step), (Proceed(),)), Throw(), Skip()]


def obey(c: Combat, command: Command) -> Combat:
    """The combat after this command, and after whatever computer knights then choose."""
    if not _answers(c, command):
        raise ValueError(f"that {type(command).__name__} is no answer to {type(c.step).__name__}")
    if command == Skip():
        while c.steps:
            c = _obeyed(c, _thrown(c))
        return c
    c = _obeyed(c, _thrown(c) if command == Throw() else command)
    while isinstance(c.step, Choice) and not c.parties[c.step.who].person:
        c = _obeyed(c, _thrown(c))
    return c


def _thrown(c: Combat) -> Command:
    match c.step:
        case Passes() if c.match:
            return Record(throw_match(c.match, c.course, both(lambda s: c.parties[s].rider())))
        case Swords() if c.fight:
            return Fought(throw_fight(c.fight, both(lambda s: c.fighters[s].swordsman())).fight)
    return in_character(c, c.step) if isinstance(c.step, Choice) else Proceed()


def _obeyed(c: Combat, command: Command) -> Combat:
    step, c = c.step, replace(c, steps=c.steps[1:])
    match step, command:
        case Vigil(who), Pray():
            return _prayed(c, who)
        case Passes(), Record(match):
            return fighting.ridden(c, match)
        case Saddle(who), Dismount():
            return fighting.drawn_swords(replace(c, dismounted=who))
        case Saddle(who), StayUp():
            return fighting.drawn_swords(replace(c, stayed_up=who))
        case Swords(), Fought(fight):
            return fighting.fought(c, fight)
        case Surrender(), _:
            return replace(c, paid=command == Pay())
        case Captive(), Forgive():
            return replace(c, forgiven=True)
        case Captive(who), Demand():
            return c.asking(Ransom(foe(who)))
        case Captive(who), Haggle():
            return _haggled(c.asking(Ransom(foe(who))), who)
        case Ransom(who), Haggle():
            return _haggled(c, who)
        case Thanks(), Accept(token) if c.terms.lady:
            return replace(c, gift=Favor(c.terms.lady.rank, token))
        case Shrift(who), Confess():
            return replace(c, shriven=_with(c.shriven, who, True))
    return c


def _prayed(c: Combat, who: Side) -> Combat:
    prayer = pray(c.parties[who].sheet, True, c.dice.within(f"prayer {who}"))
    assert prayer and c.match
    match = replace(c.match, blessed=_with(c.match.blessed, who, prayer.save.made))
    return replace(c, match=match, prayers=_with(c.prayers, who, prayer.save)).asking(Prayed(who))


def _haggled(c: Combat, who: Side) -> Combat:
    party = c.parties[who]
    roll = persuade(party.sheet, c.dice.within(f"haggle {who}"), hands=party.opinion)
    return replace(c, haggles=_with(c.haggles, who, roll)).asking(Haggled(who))


def _with(pair: Pair[T], side: Side, own: T) -> Pair[T]:
    return both(lambda each: own if each == side else pair[each])


def _answers(c: Combat, command: Command) -> bool:
    """A match or a fight must be the one under way, with nothing undone."""
    match c.step, command:
        case Passes(), Record(match) if was := c.match:
            kept = ("format", "sheets", "dice", "favors", "edges", "cause", "blessed")
            return _same(match, was, kept) and match.passes[: len(was.passes)] == was.passes
        case Swords(), Fought(fight) if begun := c.fight:
            same = _same(fight, begun, ("code", "terms", "sheets", "dice", "mounted", "edges"))
            return same and fight.turns[: len(begun.turns)] == begun.turns
    return command in choices(c)


def _same(one: object, other: object, parts: tuple[str, ...]) -> bool:
    return all(getattr(one, part) == getattr(other, part) for part in parts)
