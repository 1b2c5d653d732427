"""Who won a combat, and how."""

from enum import StrEnum, auto

from msgspec import Struct

from game.campaign.combats.state import Combat
from game.rules.heaven import by_grace
from game.rules.match import Reason
from game.rules.melee.fight import Ending
from game.rules.road.skirmish import Day, day_between, day_of
from game.rules.sides import LEFT, RIGHT, Side


class How(StrEnum):
    LANCES = auto()  # on points, or drawn on them
    UNHORSING = auto()
    BOUNDS = auto()
    KNOCKOUT = auto()
    WOUNDS = auto()  # at no hit points, and saved by the attendants
    DEATH = auto()
    SURRENDER = auto()
    # A skirmish, as it went for the left.
    ROUT = auto()
    RETREAT = auto()
    VICTORY = auto()
    TRIUMPH = auto()


class Finding(Struct, frozen=True):
    winner: Side | None
    how: How
    settled: bool = False  # the dispute or the charge, for good, in the winner's favor
    # Revealed with the outcome of a defence of honor.
    innocent: bool | None = None
    graces: int = 0  # the champion's rolls that heaven alone made good


_BY_LANCE = {
    Reason.UNHORSING: How.UNHORSING,
    Reason.BOUNDS: How.BOUNDS,
    Reason.KNOCKOUT: How.KNOCKOUT,
    Reason.WOUNDS: How.WOUNDS,
    Reason.DEATH: How.DEATH,
    Reason.SURRENDER: How.SURRENDER,
}
_BY_SWORD = {
    Ending.KNOCKOUT: How.KNOCKOUT,
    Ending.FELLED: How.WOUNDS,
    Ending.DEATH: How.DEATH,
    Ending.YIELD: How.SURRENDER,
}


def finding(c: Combat) -> Finding:
    """Once the fighting is over."""
    winner, how = _result(c)
    if c.terms.to_the_death and how in (How.KNOCKOUT, How.WOUNDS):
        how = How.DEATH
    settled = c.terms.custom.settles and winner is not None
    if not (c.match and c.match.cause):
        return Finding(winner, how, settled)
    turns = c.fight.turns if c.fight else ()
    cuts = [turn.cut.attack for turn in turns if turn.cut and turn.cut.hit]
    graces = sum(by_grace(cut) for cut in cuts if cut.natural != 20)
    graces += c.match.cause.turned(c.match.passes)
    return Finding(winner, how, settled, c.terms.innocent, graces)


def _result(c: Combat) -> tuple[Side | None, How]:
    if c.day:
        day = day_between(c.day, c.rival_day) if c.rival_day else day_of(c.day)
        return LEFT if day in (Day.VICTORY, Day.TRIUMPH) else RIGHT, How(day)
    if c.fight and (fought := c.fight.outcome):
        return fought.winner, _BY_SWORD[fought.ending]
    if c.match and (ridden := c.match.outcome) and ridden.reason is not Reason.SWORDS:
        return ridden.winner, _BY_LANCE.get(ridden.reason, How.LANCES)
    raise ValueError("the fighting is not over")
