"""Whole careers left to the dice, and what is asked of them."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from statistics import mean
from typing import NamedTuple

from game.arena.computer import Computer
from game.arena.unwatched import throw_match
from game.campaign.career.contests import is_over
from game.campaign.career.counsel import lived
from game.campaign.career.growth import LOOKS
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant, made
from game.campaign.career.steps import Choose, Ended, Fallen, Jousting, Planning, Proceed, Throw
from game.campaign.career.steward import choices, obey, open_career
from game.campaign.realm import Occasion
from game.campaign.story.facts import Deed
from game.campaign.tournament.standings import bouts_of
from game.rules.dice import Dice
from game.rules.formats import FORMATS
from game.rules.match import Match, numbered
from game.rules.sides import LEFT, Pair, both
from game.storage.world import load_world
from tools.balance.figures import Figure
from tools.balance.hours import seconds_at

Tally = Counter[str]


class Rider(NamedTuple):
    skill: str
    difficulty: Difficulty = Difficulty.FAIR
    bribing: bool = False


RIDERS = {
    "expert": Rider("expert"),
    "average": Rider("average"),
    "novice, gentle": Rider("novice", Difficulty.GENTLE),
    "briber": Rider("average", bribing=True),
}
_WINS = {"expert": (80, None), "average": (35, 65), "novice, gentle": (25, None)}
_LONG = 6  # passes
# A hero's favors and gear put the two far from equal, but most matches must still be ridden out.
_KNOCKOUTS = {"knocked_out": ("is knocked out", 10), "knocks_out": ("knocks the foe out", 50)}
_MEANS = {
    "favourite": "ends as the king’s favourite, %",
    "dragon": "months to a dragon, or to the end",
    "deaths": "deaths in 100 careers",
    "gold": "thousands of gp before the last month",
}


def measure(rider: Rider, seed: str) -> Tally:
    dice, world, began = Dice(seed), load_world(), time.thread_time()
    tally: Tally = Counter()
    opened = open_career([errant(rider.skill, rider.difficulty, dice)], dice, world)
    for career in lived(opened, world, rider.bribing):
        step, hero = career.step, career.heroes[0]
        if not (isinstance(step, Ended) or choices(career, world)):
            tally["stranded"] = 1
            break
        tally["deaths"] += 100 * isinstance(step, Fallen)
        tally["dragon"] = tally["dragon"] if hero.dragon else career.month + 1
        tally["gold"] = tally["gold"] if career.last else hero.gold // 1000
        tally["seconds"] += round(seconds_at(step))
        if isinstance(step, Jousting) and is_over(step):
            results = [bout.result for _, bout in bouts_of(step.contest, 0) if bout.result]
            tally.update(matches=len(results), overturned=sum(r.overturned for r in results))
            for _, bout in bouts_of(step.contest, 0):
                if bout.match and bout.match.format.passes == _LONG:
                    own, foes = both(bout.match.knocked_out)
                    tally.update(long=1, knocked_out=own, knocks_out=foes)
    tally.update(won=100 * (hero.final_place == 1), favourite=100 * (career.rank(0) == 1))
    tally.update(ms=round(1000 * (time.thread_time() - began)))
    return tally


def figures(lives: Mapping[str, list[Tally]]) -> Iterator[Figure]:
    sums = {name: sum(tallies, Counter[str]()) for name, tallies in lives.items()}
    count = len(lives["average"])
    sample = f"{count:,} careers"
    for name, total in sums.items():
        share, matches = 100 * total["overturned"] / total["matches"], total["matches"]
        yield Figure(f"{name}: the judge overturns, %", share, f"{matches:,} matches", most=10)
    for name, total in sums.items():
        for key, (title, most) in _KNOCKOUTS.items():
            share, long = 100 * total[key] / max(1, total["long"]), f"{total['long']:,} matches"
            yield Figure(f"{name}: {title} in six passes, %", share, long, most=most)
    won = {name: total["won"] / count for name, total in sums.items()}
    for name, bounds in _WINS.items():
        yield Figure(f"{name}: wins the last tournament, %", won[name], sample, *bounds)
    gain, working = won["briber"] - won["average"], f"{won['briber']:.1f} − {won['average']:.1f} ="
    yield Figure("always bribing less never, in points", gain, sample, None, 10, working)
    stranded = sum(total["stranded"] for total in sums.values())
    yield Figure("left with nothing to do", stranded, f"{count * len(sums):,} careers", most=0)
    for name, total in sums.items():
        length = (3, 4) if name in _WINS else (None, None)
        yield Figure(f"{name}: hours, estimated", total["seconds"] / count / 3600, sample, *length)
    for name, total in sums.items():
        for key, title in _MEANS.items():
            yield Figure(f"{name}: {title}", total[key] / count, sample)
        yield Figure(f"{name}: seconds of CPU", total["ms"] / count / 1000, sample, most=30)


def first_jousts(count: int, dice: Dice) -> Iterator[Figure]:
    """Each joust that the first month offers to novice hands, with nothing bought."""
    world = load_world()
    tallies: defaultdict[str, Tally] = defaultdict(Counter)
    for own in map(dice.within, range(count)):
        opened = open_career([errant("novice", Difficulty.FAIR, own)], own, world)
        eve = next(each for each in lived(opened, world) if isinstance(each.step, Planning))
        assert isinstance(eve.step, Planning)
        for number, offer in enumerate(eve.step.offers):
            if offer.rivals and offer.occasion is not Occasion.SKIRMISH:
                career = eve
                for command in (Choose(number), Throw(), Proceed()):
                    career = obey(career, command, world)
                tallies[offer.occasion].update(career.heroes[0].deeds, ridden=1)
    for occasion, tally in sorted(tallies.items()):
        for deed in (Deed.WINS, Deed.LOSSES):
            share = 100 * tally[deed] / tally["ridden"]
            yield Figure(f"{occasion}: {deed}", share, f"{tally['ridden']:,} matches")


def gear(matches: int, dice: Dice) -> Iterator[Figure]:
    for skills in (("expert", "novice"), ("expert", "average"), ("average", "novice")):
        share = 100 * hands_against_gear(skills, matches, dice)
        yield Figure(" beats ".join(skills), share, f"{matches:,} matches", 50)


def hands_against_gear(skills: Pair[str], matches: int, dice: Dice) -> float:
    """How often the first, in the plainest gear, beats the second, two steps up in every kind."""
    world = load_world()
    hero = made(errant("average", Difficulty.FAIR, dice), dice, world)
    rich = hero.sheet_with(world.wares(kind)[2] for kind in LOOKS)
    terms = Match(FORMATS["elimination"], (hero.sheet, rich), dice)
    course, riders = world.courses["kingsmead.tmx"], both(lambda s: Computer.standard(skills[s]))
    ridden = (throw_match(numbered(terms, n), course, riders).outcome for n in range(matches))
    return mean(outcome is not None and outcome.winner == LEFT for outcome in ridden)
