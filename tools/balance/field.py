"""Prints the figures of the Field, the duel and the Road, and fails if skill does not tell."""

import sys
from collections import Counter
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.arena.charge import ride_match
from game.arena.computer import Computer
from game.arena.course import Course
from game.arena.tactics import Lining
from game.arena.unwatched import throw_match
from game.rules.dice import Dice
from game.rules.formats import Format
from game.rules.match import Match, Reason, numbered
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, Pair, both
from game.storage.levels import DEFAULT_LEVEL, OPEN_FIELD, load_level
from tools.balance.options import parser_for
from tools.balance.targets import AVERAGE, EXPERT, NOVICE
from tools.balance.trials import varied
from tools.tours.field import KINDS

_LEAST = 80  # per cent that an expert must win outright
_PLANS = {
    "always the short run": ("exhibition", varied("average", caution=10)),
    "wheels within 1.5 errors": ("exhibition", varied("average", caution=1.5)),
    "always close": ("exhibition", varied("average", lines=Lining.CLOSE)),
    "always true": ("exhibition", varied("average", lines=Lining.TRUE)),
    "always wide": ("exhibition", varied("average", lines=Lining.WIDE)),
    "never dodges in a trial": ("trial", varied("average", dodges=False)),
}

Decide = Callable[[Match, Course, Pair[Computer]], Match]


class Figures(NamedTuple):
    """Of the left rider, in per cent."""

    wins: float
    undecided: float  # a draw, or both fall
    forfeits: float
    unhorses: float  # of blows

    def __str__(self) -> str:
        return "".join(f"{figure:11.1f}" for figure in self)


def measure(
    format: Format, course: Course, riders: Pair[Computer], dice: Dice, count: int, decide: Decide
) -> Figures:
    terms, tally = Match(format, both(lambda _: SHEETS["knight"]), dice), Counter[str]()
    for number in range(count):
        match = decide(numbered(terms, number), course, riders)
        assert match.outcome
        winner = match.outcome.winner
        tally["wins"] += winner == LEFT
        tally["undecided"] += winner is None
        tally["forfeits"] += match.outcome.reason is Reason.BOUNDS and winner != LEFT
        tally["falls"] += match.unhorsings(LEFT)
        tally["blows"] += len(match.passes)
    wins, undecided, forfeits = (100 * tally[n] / count for n in ("wins", "undecided", "forfeits"))
    return Figures(wins, undecided, forfeits, 100 * tally["falls"] / max(1, tally["blows"]))


def main() -> int:
    options = parser_for("tools.balance.field", __doc__, "--matches", 2000).parse_args()
    dice, count, missed = Dice(options.seed), options.matches, False
    courses = {"barrier": load_level(DEFAULT_LEVEL).course, "open": load_level(OPEN_FIELD).course}
    headings = "".join(f"{name:>11}" for name in Figures._fields)
    print(f"{'An expert against a novice':28}{headings}  wins unwatched")
    for (kind, format), (place, course) in product(KINDS.items(), courses.items()):
        ticked, thrown = (
            measure(format, course, (EXPERT, NOVICE), dice, count, decide)
            for decide in (ride_match, throw_match)
        )
        missed |= (short := ticked.wins < _LEAST)
        print(f"{f'{kind}, {place}':28}{ticked}{thrown.wins:16.1f}{'  MISSED' * short}")
    print(f"\n{'A plan, on the open field':28}{headings}")
    for title, (kind, rider) in _PLANS.items():
        figures = measure(KINDS[kind], courses["open"], (rider, AVERAGE), dice, count, ride_match)
        print(f"{title:28}{figures}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
