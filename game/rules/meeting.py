"""The first step of a pass: initiative decides where the riders meet."""

from functools import cache, lru_cache

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.rolls import Modifier, Modifiers, Roll
from game.rules.sheet import Sheet, modifier
from game.rules.sides import LEFT, RIGHT, Pair, Side

_NEAR_GAP, _WIDE_GAP = 10, 15
_INITIATIVE = Modifier("initiative", 2)


class Meeting(Struct, frozen=True, gc=False):
    rolls: Pair[Roll] | None  # None under a code with no initiative
    winner: Side | None
    feet: int  # into the loser's half

    def advantage(self, side: Side) -> Modifiers:
        return (_INITIATIVE,) if self.feet == 20 and side == self.winner else ()


MIDWAY = Meeting(None, None, 0)


def meet(sheets: Pair[Sheet], spurs: Pair[Modifiers], dice: Dice) -> Meeting:
    left, ahead = _initiative(dice.d20("initiative 0"), sheets[LEFT].dexterity, spurs[LEFT])
    right, behind = _initiative(dice.d20("initiative 1"), sheets[RIGHT].dexterity, spurs[RIGHT])
    lead = ahead - behind
    if -_NEAR_GAP < lead < _NEAR_GAP:
        return Meeting((left, right), None, 0)
    return Meeting((left, right), LEFT if lead > 0 else RIGHT, 10 if abs(lead) < _WIDE_GAP else 20)


@lru_cache(maxsize=1024)
def _initiative(natural: int, dexterity: int, spur: Modifiers) -> tuple[Roll, int]:
    roll = Roll(natural, quickness(dexterity) + spur)
    return roll, roll.total


@cache
def quickness(dexterity: int) -> Modifiers:
    return (Modifier("Dexterity", modifier(dexterity)),)
