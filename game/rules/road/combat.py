"""One round between two sides: ordinary, all-out, or a joust."""

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.road.fighters import LANCE, NO_EFFORT, Effort, Fighter, Mount, Total
from game.rules.road.saves import Save, save
from game.rules.road.traits import Score, best
from game.rules.sides import Pair, Side, both, foe, leader

EFFORTLESS = (NO_EFFORT, NO_EFFORT)


class Round(Struct, frozen=True):
    """Each pair is by side. `hits` and `damage` are what that side takes."""

    before: Pair[Fighter]
    totals: Pair[Total]
    saves: Pair[Save | None] = (None, None)  # a beast makes none, and counts as having passed
    jousted: bool = False

    def failed(self, side: Side) -> bool:
        return (roll := self.saves[side]) is not None and not roll.made

    def unhorsed(self, side: Side) -> bool:
        return self.jousted and self.failed(side)

    @property
    def hits(self) -> Pair[int]:
        """Before armour."""

        def taken(side: Side) -> int:
            parried = 0 if self.failed(side) else self.totals[side].total
            return max(0, self.totals[foe(side)].total - parried)

        return both(taken)

    @property
    def damage(self) -> Pair[int]:
        return both(lambda side: max(0, self.hits[side] - self.before[side].armour))

    @property
    def fighters(self) -> Pair[Fighter]:
        """As the round leaves them."""
        return both(lambda side: self.before[side].hurt(self.damage[side]))

    @property
    def winner(self) -> Side | None:
        """Who dealt the more, whatever armour made of it."""
        return leader(both(lambda side: self.hits[foe(side)]))


def ordinary(fighters: Pair[Fighter], dice: Dice, efforts: Pair[Effort] = EFFORTLESS) -> Round:
    return Round(fighters, both(lambda s: fighters[s].throw(dice.within(s), efforts[s])))


def all_out(fighters: Pair[Fighter], dice: Dice, efforts: Pair[Effort] = EFFORTLESS) -> Round:
    saves = _saves(fighters, dice, efforts, Score.STRENGTH, Score.DEXTERITY)
    return Round(fighters, ordinary(fighters, dice, efforts).totals, saves)


def fight(
    fighters: Pair[Fighter], willing: Pair[bool], dice: Dice, efforts: Pair[Effort] = EFFORTLESS
) -> Round:
    """All-out if both are willing."""
    return (all_out if all(willing) else ordinary)(fighters, dice, efforts)


def joust(
    fighters: Pair[Fighter], mounts: Pair[Mount], dice: Dice, efforts: Pair[Effort] = EFFORTLESS
) -> Round:
    """With lances. The fighters come out of it with their own weapons, to go on as normal."""

    def total(side: Side) -> Total:
        own = fighters[side]
        couched = Fighter(own.life, own.sheet, LANCE, own.armour, own.blessed)
        return couched.throw(dice.within(side), efforts[side], mounts[side])

    saves = _saves(fighters, dice, efforts, Score.JOUSTING, Score.STRENGTH)
    return Round(fighters, both(total), saves, jousted=True)


def _saves(
    fighters: Pair[Fighter], dice: Dice, efforts: Pair[Effort], *scores: Score
) -> Pair[Save | None]:
    def roll(side: Side) -> Save | None:
        if (sheet := fighters[side].sheet) is None:
            return None
        return save((best(sheet, *scores), *efforts[side].save), dice.within(side))

    return both(roll)
