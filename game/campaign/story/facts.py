"""What a story may ask about a knight, and the conditions in which it asks."""

import operator
import re
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from game.campaign.realm import Occasion, Season


class Measure(StrEnum):
    CHAPTER = auto()
    MONTHS = auto()
    LEVEL = auto()
    REPUTATION = auto()
    RANK = auto()
    VIRTUE = auto()
    GOLD = auto()
    LAND = auto()
    RETINUE = auto()
    HOUNDS = auto()
    AFFECTION = auto()
    REGARD = auto()
    NEMESIS_REGARD = auto()
    FRIENDS = auto()
    ENEMIES = auto()
    LOCALS = auto()
    COUNTRYMEN = auto()
    FINAL_PLACE = auto()
    # Each of these is 1 or 0.
    DAME = auto()
    MARRIED = auto()
    PURE = auto()
    UNSHRIVEN = auto()
    WOUNDED = auto()
    DRAGON = auto()
    FAVOURITE = auto()
    WON = auto()
    LOST = auto()
    DEAD = auto()


class Deed(StrEnum):
    """Counted over a whole career."""

    WINS = auto()
    LOSSES = auto()
    UNHORSINGS = auto()
    FALLS = auto()
    TITLES = auto()
    BRIBES = auto()
    JAILINGS = auto()
    MERCIES = auto()
    SEIZURES = auto()
    SURRENDERS = auto()
    KILLS = auto()
    BEASTS = auto()
    HARTS = auto()
    MARVELS = auto()
    NEMESIS_WINS = auto()
    NEMESIS_LOSSES = auto()


class Background(StrEnum):
    HEIR = auto()
    SOLDIER = auto()
    FORESTER = auto()
    FOUNDLING = auto()


SINCE = "since."
KNOWN = frozenset(
    (
        *Measure,
        *Deed,
        *Background,
        *Season,
        *(f"{prefix}.{kind}" for prefix in ("after", "rode", "won") for kind in Occasion),
    )
)

Facts = Mapping[str, int]

_TESTS = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}
_CLAUSE = re.compile(rf"(not )?([a-z][a-z0-9_.-]*)(?: ({'|'.join(_TESTS)}) (-?\d+))?")


class Clause(NamedTuple):
    negated: bool
    name: str
    test: str
    figure: int

    def holds(self, facts: Facts) -> bool:
        if self.name.startswith(SINCE) and self.name not in facts:
            return self.negated
        return bool(_TESTS[self.test](facts.get(self.name, 0), self.figure)) != self.negated


@cache
def clauses(condition: str) -> tuple[Clause, ...]:
    """A condition holds if any one of its clauses does."""
    parsed = []
    for text in condition.split(" or "):
        if not (found := _CLAUSE.fullmatch(text)):
            raise ValueError(f'"{text}" is no condition: write as in "virtue >= 4" or "not pure"')
        parsed.append(Clause(bool(found[1]), found[2], found[3] or "!=", int(found[4] or 0)))
    return tuple(parsed)


def hold(conditions: Iterable[str], facts: Facts) -> bool:
    return all(any(clause.holds(facts) for clause in clauses(each)) for each in conditions)
