"""The hunt: the search, the chase and the kill."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import cycle
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.road.combat import Round, all_out
from game.rules.road.fighters import LANCE, NO_EFFORT, Effort, Fighter, Total, stops
from game.rules.road.saves import Cast, Save, Throw, cast, settle
from game.rules.road.traits import Score, best
from game.rules.rolls import Modifier, Modifiers
from game.rules.sheet import Sheet
from game.rules.sides import LEFT, RIGHT

HOUND = 7  # its monster rating
LEATHERS = 2  # the AC bonus of hunting dress
ASTRAY = 10
HUNTSMAN, HOUNDS = "huntsman", "hounds"
# Minutes of daylight.
DAY, SEARCH_TAKES, CHASE_TAKES, ROUND_TAKES, LOST_TAKES = 600, 90, 60, 15, 60


class Beast(StrEnum):
    FOX = "fox"
    STAG = "red stag"
    FALLOW = "fallow deer"
    WOLF = "wolf"
    BOAR = "boar"
    BEAR = "bear"
    HART = "white hart"


class Quarry(NamedTuple):
    rarity: int
    avoidance: int
    rating: int
    otherworldly: bool = False


QUARRY = {
    Beast.FOX: Quarry(1, 2, 5),
    Beast.STAG: Quarry(1, 2, 10),
    Beast.FALLOW: Quarry(1, 3, 8),
    Beast.WOLF: Quarry(2, 1, 24),
    Beast.BOAR: Quarry(2, 1, 40),
    Beast.BEAR: Quarry(3, 1, 60),
    Beast.HART: Quarry(4, 3, 30, otherworldly=True),
}

Pack = tuple[int, ...]  # what is left of each hound's rating: 0 for one that is lost


class Attempt(Struct, frozen=True):
    """A roll of the search or the chase that has been cast, and waits for a throw to be kept."""

    cast: Cast
    modifiers: Modifiers
    level: int

    def settled(self, kept: Throw, dice: Dice) -> Save:
        return settle(self.cast, kept, self.modifiers, dice, self.level)


def search(
    sheet: Sheet, beast: Beast | None, huntsman: bool, dice: Dice, hands: Modifiers = ()
) -> Attempt:
    """With no beast named, roll first and then choose from `found`."""
    level = QUARRY[beast].rarity if beast else 1
    return Attempt(cast(dice, [HUNTSMAN] * huntsman), (best(sheet, Score.LUCK), *hands), level)


def lost(roll: Save) -> bool:
    """With a huntsman nobody need keep a fumble, so falling far short is as bad."""
    return roll.fumbled or roll.target - roll.total >= ASTRAY


def found(roll: Save) -> list[Beast]:
    return [beast for beast, quarry in QUARRY.items() if quarry.rarity <= roll.level_made]


def chase(
    sheet: Sheet,
    beast: Beast,
    failures: int,
    huntsman: bool,
    pack: Pack,
    dice: Dice,
    hands: Modifiers = (),
) -> Attempt:
    first = cast(dice, [HUNTSMAN] * huntsman + [HOUNDS] * any(pack))
    return Attempt(first, (best(sheet, Score.LUCK), *hands), QUARRY[beast].avoidance + failures)


class Worry(Struct, frozen=True):
    """A round of the kill that is left to the hounds: each side deals its whole total."""

    hounds: Total
    quarry: Total
    pack: Pack  # afterwards
    rating: int  # the quarry's, afterwards


def worry(pack: Pack, rating: int, dice: Dice) -> Worry:
    ours = Fighter(sum(pack)).throw(dice.within(LEFT))
    theirs = Fighter(rating).throw(dice.within(RIGHT))
    return Worry(ours, theirs, mauled(pack, theirs.total), max(0, rating - ours.total))


def mauled(pack: Sequence[int], damage: int) -> Pack:
    """Dealt round a point at a time. The strongest hound leads, and takes two each time round."""
    left = list(pack)
    order = sorted(range(len(left)), key=lambda hound: -left[hound])
    turns = cycle(order[:1] + order)
    for _ in range(min(damage, sum(left))):
        left[next(hound for hound in turns if left[hound])] -= 1
    return tuple(left)


def hunter(sheet: Sheet, life: int, blessed: bool = False) -> Fighter:
    """In leathers, with a spear that is as good as a lance."""
    return Fighter(life, sheet, LANCE, stops(LEATHERS), blessed)


def step_in(
    knight: Fighter, pack: Pack, rating: int, dice: Dice, effort: Effort = NO_EFFORT
) -> Round:
    """All-out, with the hunter on the left. The pack adds its total, and comes to no harm."""
    fought = all_out((knight, Fighter(rating)), dice, (effort, NO_EFFORT))
    if not any(pack):
        return fought
    hounds = Fighter(sum(pack)).throw(dice.within(HOUNDS))
    helped = fought.totals[LEFT] + Total((), (Modifier(HOUNDS, hounds.total),))
    return replace(fought, totals=(helped, fought.totals[RIGHT]))
