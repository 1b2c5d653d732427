"""Saving rolls: two dice, where doubles add and roll again, plus an attribute or trait."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from statistics import fmean

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.rolls import Modifiers, summed
from game.rules.sides import Pair

FIRST_LEVEL, EACH_LEVEL = 20, 5
FACES = range(1, 7)

Throw = Pair[int]


def target(level: int, first: int = FIRST_LEVEL, each: int = EACH_LEVEL) -> int:
    return first + each * (level - 1)


def doubles(throw: Throw) -> bool:
    return throw[0] == throw[1]


def fumbles(throw: Throw) -> bool:
    return sorted(throw) == [1, 2]


class BonusDie(Struct, frozen=True):
    name: str  # of whoever rolled it
    face: int


class Cast(Struct, frozen=True):
    """The first throw as it fell, with the bonus dice that may replace either of its own."""

    throw: Throw
    bonus: tuple[BonusDie, ...] = ()

    @property
    def choices(self) -> list[Throw]:
        """Every different throw that may be kept, beginning with the one that fell."""
        faces = (*self.throw, *(die.face for die in self.bonus))
        different: dict[frozenset[int], Throw] = {}
        for throw in combinations(faces, 2):
            different.setdefault(frozenset(throw), throw)
        return list(different.values())

    def swapped_in(self, kept: Throw) -> list[BonusDie]:
        """The bonus dice that it takes to make this throw."""
        wanted, taken = list(kept), []
        for die in (*(BonusDie("", face) for face in self.throw), *self.bonus):
            if die.face in wanted:
                wanted.remove(die.face)
                taken.append(die)
        return [die for die in taken if die.name]


class Save(Struct, frozen=True):
    cast: Cast
    throws: tuple[Throw, ...]  # the one kept, then each that doubles earned
    modifiers: Modifiers  # the attribute or trait comes first
    level: int = 1
    # What the levels needed when it was rolled, so that a record outlasts any change of them.
    first_level: int = FIRST_LEVEL
    each_level: int = EACH_LEVEL

    @property
    def natural(self) -> int:
        return sum(map(sum, self.throws))

    @property
    def total(self) -> int:
        return summed(self.modifiers, self.natural)

    @property
    def target(self) -> int:
        return target(self.level, self.first_level, self.each_level)

    @property
    def fumbled(self) -> bool:
        return fumbles(self.throws[0])

    @property
    def level_made(self) -> int:
        """0 for a fumble, or for a total short of the first level."""
        return 0 if self.fumbled else max(0, (self.total - self.first_level) // self.each_level + 1)

    @property
    def made(self) -> bool:
        return self.level_made >= self.level


def save(modifiers: Modifiers, dice: Dice, level: int = 1) -> Save:
    """A whole roll that nobody helps with."""
    first = cast(dice)
    return settle(first, first.throw, modifiers, dice, level)


def cast(dice: Dice, helpers: Sequence[str] = ()) -> Cast:
    """The first half of a roll: `settle` is the second, once a throw has been chosen."""
    throw = _throw(dice, 0)
    return Cast(throw, tuple(BonusDie(name, dice.roll(6, name)) for name in helpers))


def settle(first: Cast, kept: Throw, modifiers: Modifiers, dice: Dice, level: int = 1) -> Save:
    if kept not in first.choices and kept[::-1] not in first.choices:
        raise ValueError(f"these dice cannot make {kept[0]} and {kept[1]}")
    throws = [kept]
    while doubles(throws[-1]):
        throws.append(_throw(dice, len(throws)))
    return Save(first, tuple(throws), modifiers, level)


def odds(kept: Throw, modifiers: Modifiers, level: int) -> float:
    """The chance of making the roll with this for its first throw."""
    return _odds_from(kept, target(level) - summed(modifiers))


def prospect(kept: Throw) -> float:
    """What the dice come to on average from this first throw. A fumble comes to nothing."""
    return 0 if fumbles(kept) else sum(kept) + _MEAN * doubles(kept)


def prior_odds(modifiers: Modifiers, level: int, bonus_dice: int = 0) -> float:
    """The chance of making a roll that is not yet cast, if the best throw is kept."""
    return _prior_odds(target(level) - summed(modifiers), bonus_dice)


_MEAN = 7 * 6 / 5  # one throw in six earns another


@cache
def _prior_odds(needed: int, bonus_dice: int) -> float:
    chances = {throw: _odds_from(throw, needed) for throw in product(FACES, FACES)}
    casts = product(FACES, repeat=2 + bonus_dice)
    return fmean(max(chances[throw] for throw in combinations(faces, 2)) for faces in casts)


def _odds_from(first: Throw, needed: int) -> float:
    return 0 if fumbles(first) else _odds_after(first, needed)


@cache
def _odds_after(throw: Throw, needed: int) -> float:
    short = needed - sum(throw)
    if short <= 0 or not doubles(throw):
        return short <= 0
    return sum(_odds_after(again, short) for again in product(FACES, FACES)) / 36


def _throw(dice: Dice, number: int) -> Throw:
    return dice.roll(6, f"first die {number}"), dice.roll(6, f"second die {number}")
