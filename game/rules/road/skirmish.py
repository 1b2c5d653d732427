"""The skirmish: the leader's roll, a few rounds against one foe, and the roll for the day."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.road.combat import Round
from game.rules.road.fighters import NO_EFFORT, Effort, Fighter
from game.rules.road.saves import Save, save
from game.rules.road.traits import Score, best
from game.rules.rolls import Modifier, Modifiers
from game.rules.sheet import Sheet
from game.rules.sides import LEFT, Pair, Side, foe

_BRILLIANT = 30
_SOUND_PLAN, _BRILLIANT_PLAN = 5, 15
EACH_ROUND = 2


class Day(StrEnum):
    ROUT = auto()
    RETREAT = auto()
    VICTORY = auto()
    TRIUMPH = auto()


def day_of(roll: Save) -> Day:
    if not roll.made:
        return Day.ROUT if roll.fumbled else Day.RETREAT
    return Day.TRIUMPH if roll.total >= _BRILLIANT else Day.VICTORY


def worth(roll: Save) -> int:
    """Against another leader's roll."""
    return 0 if roll.fumbled else max(1, roll.total)


def day_between(left: Save, right: Save) -> Day:
    """As it went for the left, where both leaders roll: the higher carries the day."""
    if worth(left) > worth(right):
        return Day.TRIUMPH if left.total >= _BRILLIANT else Day.VICTORY
    return Day.ROUT if right.total >= _BRILLIANT else Day.RETREAT


def advantage(plan: Save) -> Effort:
    """What the leader's first roll does to the knight's first round."""
    if not plan.made:
        return Effort(addless=True) if plan.fumbled else NO_EFFORT
    adds = _BRILLIANT_PLAN if plan.total >= _BRILLIANT else _SOUND_PLAN
    return Effort(adds=(Modifier("the leader’s plan", adds),))


class Skirmish(Struct, frozen=True):
    """The knight, who may or may not be the leader, fights on the left."""

    leader: Sheet
    dice: Dice
    plan: Save
    drawn: int  # which of the foes is met
    fighters: Pair[Fighter]  # as they stand now
    length: int
    rounds: tuple[Round, ...] = ()

    @property
    def fought_out(self) -> bool:
        return len(self.rounds) == self.length or any(each.down for each in self.fighters)

    def roll_for_the_day(self, hands: Modifiers = ()) -> Save:
        """`day_of` says what it means."""
        if not self.fought_out:
            raise ValueError("the fighting is not over")
        return leaders_roll(self.leader, self.dice.within("day"), (*self.tally(LEFT), *hands))

    def tally(self, side: Side) -> Modifiers:
        winners = [fought.winner for fought in self.rounds]
        tally = (
            Modifier("rounds won", EACH_ROUND * winners.count(side)),
            Modifier("rounds lost", -EACH_ROUND * winners.count(foe(side))),
        )
        return tuple(each for each in tally if each.value)


def open_skirmish(
    leader: Sheet, knight: Fighter, foes: Sequence[Fighter], dice: Dice, hands: Modifiers = ()
) -> Skirmish:
    plan = leaders_roll(leader, dice.within("plan"), hands)
    drawn = dice.roll(len(foes), "opponent") - 1
    return Skirmish(leader, dice, plan, drawn, (knight, foes[drawn]), dice.roll(3, "rounds") + 1)


def leaders_roll(leader: Sheet, dice: Dice, modifiers: Modifiers) -> Save:
    return save((best(leader, Score.TACTICS, Score.LUCK), *modifiers), dice)
