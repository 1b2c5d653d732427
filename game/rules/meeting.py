"""The first step of a pass: initiative decides where the riders meet."""

from functools import cache

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.rolls import Modifier, Modifiers, Roll
from game.rules.sheet import Sheet, modifier
from game.rules.sides import LEFT, RIGHT, Pair, Side, leader

_NEAR_GAP, _WIDE_GAP = 10, 15
_INITIATIVE = Modifier("initiative", 2)


class Meeting(Struct, frozen=True):
    rolls: Pair[Roll] | None  # None under a code with no initiative
    winner: Side | None
    feet: int  # into the loser's half

    def advantage(self, side: Side) -> Modifiers:
        return (_INITIATIVE,) if side == self.winner and self.feet == 20 else ()


MIDWAY = Meeting(None, None, 0)


def meet(sheets: Pair[Sheet], spurs: Pair[Modifiers], dice: Dice) -> Meeting:
    rolls = (
        _initiative(dice.d20("initiative 0"), sheets[LEFT], spurs[LEFT]),
        _initiative(dice.d20("initiative 1"), sheets[RIGHT], spurs[RIGHT]),
    )
    left, right = rolls[LEFT].total, rolls[RIGHT].total
    gap = abs(left - right)
    feet = 20 if gap >= _WIDE_GAP else 10 if gap >= _NEAR_GAP else 0
    return Meeting(rolls, leader((left, right)) if feet else None, feet)


def _initiative(natural: int, rider: Sheet, spur: Modifiers) -> Roll:
    return Roll(natural, _quickness(rider.dexterity) + spur)


@cache
def _quickness(dexterity: int) -> Modifiers:
    return (Modifier("Dexterity", modifier(dexterity)),)
