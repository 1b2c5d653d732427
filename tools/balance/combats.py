"""Prints the figures of whole combats, from the first pass to the last cut, and fails on a miss."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice, permutations, repeat

from msgspec.structs import replace

from game.campaign.combats.bills import Bill, ticked
from game.campaign.combats.findings import How, finding
from game.campaign.combats.parties import Party, party_of
from game.campaign.combats.terms import Kind
from game.rules.dice import Dice
from game.rules.road.traits import married
from game.rules.sides import LEFT, RIGHT, Pair
from game.storage.content import rivals, roll_of_arms
from game.storage.levels import DEFAULT_LEVEL, OWN_GROUNDS, load_level
from game.storage.otherworld import marvels
from tools.balance.options import parser_for

_LEAST_WON, _MOST_DEATHS = 80, 5  # per cent


def standard(skill: str) -> Party:
    return Party(roll_of_arms()[0].knight, skill=skill, person=False)


def tally(kind: Kind, pairs: Iterable[Pair[Party]], dice: Dice, count: int) -> Counter[object]:
    """How many were won by each side, and how many ended in each way."""
    course = load_level(OWN_GROUNDS.get(kind, DEFAULT_LEVEL)).course
    counts = Counter[object]()
    for number, parties in enumerate(islice(pairs, count)):
        found = finding(ticked(Bill(kind, parties, dice).opened(number, course)))
        counts.update((found.winner, found.how))
    return counts


def main(arguments: list[str] | None = None) -> int:
    parser = parser_for("tools.balance.combats", __doc__, "--matches", 400, fewest=2)
    options = parser.parse_args(arguments)
    count: int = options.matches
    dice, half, missed = Dice(options.seed), count // 2, 0
    expert, average, novice = map(standard, ("expert", "average", "novice"))

    def share(kind: Kind, pairs: Iterable[Pair[Party]], of: object) -> float:
        return 100 * tally(kind, pairs, dice, count)[of] / count

    print(f"An expert beats a novice, half from each side: at least {_LEAST_WON}%")
    for kind in Kind:
        if kind is not Kind.SKIRMISH:
            won = tally(kind, repeat((expert, novice)), dice, half)[LEFT]
            won += tally(kind, repeat((novice, expert)), dice.within("turned"), half)[RIGHT]
            missed += 50 * won / half < _LEAST_WON
            print(f"  {kind:28}{50 * won / half:6.1f}")

    print(f"Duels that end in death: under {_MOST_DEATHS}%")
    named = dice.shuffled([*permutations(map(party_of, rivals()), 2)], "rivals")
    for title, pairs in (
        ("average against average", [(average, average)]),
        ("expert against novice", [(expert, novice)]),
        ("the named rivals", [(left, right) for left, right in named]),
    ):
        deaths = share(Kind.DUEL, cycle(pairs), How.DEATH)
        missed += deaths >= _MOST_DEATHS
        print(f"  {title:28}{deaths:6.1f}")

    print("Average hands beat an otherworldly foe: if Pure, and if not")
    wedded = replace(average, sheet=married(average.sheet))
    for nature, marvel in marvels().items():
        wins = (share(Kind.ROAD, repeat((own, marvel)), LEFT) for own in (average, wedded))
        print(f"  {nature:28}" + "".join(f"{each:6.1f}" for each in wins))

    print("A leader wins the day against average hands")
    for leader in (novice, average, expert):
        print(f"  {leader.skill:28}{share(Kind.SKIRMISH, repeat((leader, average)), LEFT):6.1f}")
    print(f"Targets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
