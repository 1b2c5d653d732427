"""Whole careers left to the dice, against the targets: `python -m tools.balance.careers`."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean
from typing import NamedTuple

from game.arena.computer import Computer
from game.arena.unwatched import throw_match
from game.campaign.career.contests import is_over
from game.campaign.career.counsel import lived
from game.campaign.career.growth import LOOKS
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant, made
from game.campaign.career.steps import Contest, Ended, Fallen, Fighting, Jousting, Step, Telling
from game.campaign.career.steward import choices, open_career
from game.campaign.tournament.standings import bouts_of
from game.rules.dice import Dice
from game.rules.formats import FORMATS
from game.rules.match import Match, numbered
from game.rules.sides import LEFT, Pair, both
from game.storage.world import load_world

# In seconds: guesses at a player's pace, since only the passes have a fixed length.
_PASS, _BOUT, _FIGHT, _HUNT, _TALE, _STEP = 11, 25, 40, 240, 40, 10


class Rider(NamedTuple):
    skill: str
    difficulty: Difficulty
    bribing: bool
    target: str


RIDERS = {
    "expert": Rider("expert", Difficulty.FAIR, False, "at least 80%"),
    "average": Rider("average", Difficulty.FAIR, False, "35–65%"),
    "novice": Rider("novice", Difficulty.GENTLE, False, "at least 25%"),
    "briber": Rider("average", Difficulty.FAIR, True, "at most 10 points over the average rider"),
}


def measure(rider: Rider, seed: str) -> Counter[str]:
    dice, world, began = Dice(seed), load_world(), time.thread_time()
    tally: Counter[str] = Counter()
    opened = open_career([errant(rider.skill, rider.difficulty, dice)], dice, world)
    for career in lived(opened, world, rider.bribing):
        step, hero = career.step, career.heroes[0]
        tally["stranded"] += not (choices(career, world) or isinstance(step, Ended))
        tally["deaths"] += isinstance(step, Fallen)
        tally["dragon"] = tally["dragon"] or career.month * bool(hero.dragon)
        tally["gold"] = tally["gold"] if career.last else hero.gold
        tally.update(_ridden(step))
    tally.update(won=hero.final_place == 1, flew=hero.final_place > 0)
    tally.update(reputation=hero.reputation, level=hero.bare.level)
    tally.update(favourite=career.rank(0) == 1, ms=round(1000 * (time.thread_time() - began)))
    return tally


def _ridden(step: Step) -> Counter[str]:
    if not (isinstance(step, Contest) and is_over(step)):
        return Counter(seconds=_TALE if isinstance(step, Telling) else _STEP)
    if isinstance(step, Fighting):
        passes = len(step.contest.match.passes) if step.contest.match else 0
        swords = _FIGHT * bool(step.contest.fight)
        return Counter(passes=passes, seconds=_BOUT + _PASS * passes + swords)
    if not isinstance(step, Jousting):
        return Counter(seconds=_HUNT)
    tally: Counter[str] = Counter()
    for _, bout in bouts_of(step.contest, 0):
        if result := bout.result:
            tally.update(matches=1, overturned=result.overturned)
            if bout.featured:
                tally.update(passes=result.passes, seconds=_BOUT + _PASS * result.passes)
    return tally


def _lines(name: str, tallies: list[Counter[str]]) -> Iterator[str]:
    def each(figure: str) -> float:
        return mean(tally[figure] for tally in tallies)

    won, count = each("won"), len(tallies)
    error = (won * (1 - won) / count) ** 0.5
    dragons = [tally["dragon"] for tally in tallies if tally["dragon"]] or [0]
    yield f"{name}, {count} careers: won {won:.0%} ± {error:.0%} (target: {RIDERS[name].target})"
    yield (
        f"  flew in the last {each('flew'):.0%}, the king’s favourite {each('favourite'):.0%}, "
        f"left with nothing to do {count * each('stranded'):.0f}, deaths {each('deaths'):.2f}"
    )
    yield (
        f"  dragon after {mean(dragons):.0f} months, level {each('level'):.1f}, "
        f"reputation {each('reputation'):.0f}, {each('gold'):,.0f} gp on the eve"
    )
    yield (
        f"  the judge overturned {each('overturned') / each('matches'):.1%}, {each('passes'):.0f} "
        f"passes, about {each('seconds') / 3600:.1f} hours, {each('ms') / 1000:.1f} s of CPU"
    )


def hands_against_gear(skills: Pair[str], matches: int, dice: Dice) -> float:
    """How often the first, in the plainest gear, beats the second, two steps up in every kind."""
    world = load_world()
    hero = made(errant("average", Difficulty.FAIR, dice), dice, world)
    rich = hero.sheet_with(world.wares(kind)[2] for kind in LOOKS)
    terms = Match(FORMATS["elimination"], (hero.sheet, rich), dice)
    course, riders = world.courses["kingsmead.tmx"], both(lambda s: Computer.standard(skills[s]))
    ridden = (throw_match(numbered(terms, n), course, riders).outcome for n in range(matches))
    return mean(outcome is not None and outcome.winner == LEFT for outcome in ridden)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=100)
    parser.add_argument("--seed", default="careers")
    parser.add_argument("--only", nargs="+", choices=RIDERS, default=list(RIDERS))
    options = parser.parse_args(arguments)
    seeds = [f"{options.seed} {number}" for number in range(options.careers)]
    for skills in (("expert", "novice"), ("expert", "average"), ("average", "novice")):
        share = hands_against_gear(skills, 2_000, Dice(options.seed))
        print(f"{skills[0]} beats {skills[1]} with two steps of gear more: {share:.0%}")
    with ProcessPoolExecutor() as pool:
        for name in options.only:
            tallies = list(pool.map(partial(measure, RIDERS[name]), seeds))
            print(*_lines(name, tallies), sep="\n", flush=True)


if __name__ == "__main__":
    main()
