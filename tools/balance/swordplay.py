"""Prints swordplay's balance figures beside their targets, and fails if any is missed."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import quantiles

from msgspec.structs import replace

from game.arena.intents import Act, Intent
from game.arena.scripts import Script
from game.arena.skill import HANDS
from game.arena.swordplay.computer import Style, Swordsman
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import FightRecord
from game.arena.swordplay.swordplay import Fencer, Resolve, Word, throw_fight
from game.arena.swordplay.temper import Temper
from game.rules.dice import Dice
from game.rules.melee.cuts import Manner
from game.rules.melee.fight import Code, Ending, Fight, Terms
from game.rules.melee.health import Wounds
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, Side, both
from tools.balance.options import parser_for

_MASH = 125  # between presses: eight a second
_D20 = Fight(sheets=both(lambda _: SHEETS["knight"]), dice=Dice(""))
_ROAD = replace(_D20, code=Code.ROAD)
FIGHTS = {
    "d20": _D20,
    "d20, 25 nonlethal each": replace(_D20, wounds=both(lambda _: Wounds(0, 25))),
    "Road, all-out": _ROAD,
    "Road, ordinary": replace(_ROAD, terms=Terms(all_out=False)),
}
_STYLES = {
    "always high, never a feint": Style(high=1, feints=0, learns=False),
    "always low, never a feint": Style(high=0, feints=0, learns=False),
    "always a feint": Style(feints=1, learns=False),
    "always a feint, never a doubt": Style(feints=1, doubts=0, learns=False),
    "never a doubt": Style(doubts=0, learns=False),
    "always a doubt": Style(doubts=1, learns=False),
    "always a high guard": Style(guard=Line.HIGH),
}
_RESOLVES = {
    "no mercy, and never yielding": Resolve(),
    "always defensive": Resolve(Manner(defensive=True)),
    "always calling for a yield": Resolve(word=Word.CALL),
}


@dataclass(frozen=True)
class Settled:
    """Fences in the standard way, with a mind made up once and for all."""

    swordsman: Swordsman
    on: Resolve

    def resolve(self, fight: Fight, side: Side) -> Resolve:
        return self.on

    def fence(self, record: FightRecord, side: Side) -> Script:
        return self.swordsman.fence(record, side)


class Masher:
    def resolve(self, fight: Fight, side: Side) -> Resolve:
        return Resolve()

    def fence(self, record: FightRecord, side: Side) -> Script:
        exchange = record.exchanges[-1]
        for press, at in enumerate(range(exchange.opens_at, exchange.lands_at, _MASH)):
            yield Intent(at, Act.TILT, press % 2 * 2 - 1)
            yield Intent(at, Act.STRIKE)
            yield Intent(at, Act.SHIELD)


def plans(skill: str) -> dict[str, Fencer]:
    standard = Swordsman.standard(skill)
    return {
        **{name: replace(standard, style=style) for name, style in _STYLES.items()},
        **{name: Settled(standard, resolve) for name, resolve in _RESOLVES.items()},
        "mashing": Masher(),
    }


def fights(terms: Fight, left: Fencer, right: Fencer, dice: Dice, count: int) -> list[FightRecord]:
    return [throw_fight(replace(terms, dice=dice.within(n)), (left, right)) for n in range(count)]


def wins(records: list[FightRecord]) -> float:
    """The left fighter's, in per cent, with draws as halves."""
    winners = Counter(record.outcome and record.outcome.winner for record in records)
    return 100 * (winners[LEFT] + winners[None] / 2) / len(records)


def deaths(records: list[FightRecord]) -> float:
    endings = [record.outcome and record.outcome.ending for record in records]
    return 100 * endings.count(Ending.DEATH) / len(records)


def lengths(records: list[FightRecord]) -> tuple[float, float, float]:
    """The 10th percentile, the median and the 90th, in seconds."""
    tenths = quantiles([(record.ended_at or 0) / 1000 for record in records], n=10)
    return tenths[0], tenths[4], tenths[8]


def _rows(dice: Dice, count: int) -> Iterator[tuple[str, bool]]:
    standard = {skill: Swordsman.standard(skill) for skill in HANDS}
    for name, terms in FIGHTS.items():
        for skill, fencer in standard.items():
            fought = fights(terms, fencer, fencer, dice, count)
            short, median, long = lengths(fought)
            told = f"{median:.0f} s ({short:.0f} to {long:.0f}), {deaths(fought):.1f}% deaths"
            yield f"{name}, {skill}s: {told}", 20 <= median <= 60 and deaths(fought) < 5
        for better, worse in (("expert", "novice"), ("expert", "average"), ("average", "novice")):
            rate = wins(fights(terms, standard[better], standard[worse], dice, count))
            least = 85 if (better, worse) == ("expert", "novice") else 50
            yield f"{name}: {better} beats {worse} {rate:.1f}%", rate >= least
    for name in ("d20", "Road, all-out"):
        for skill, fencer in standard.items():
            for plan, planner in plans(skill).items():
                rate = wins(fights(FIGHTS[name], planner, fencer, dice, count))
                yield f"{name}, {skill}s: {plan} wins {rate:.1f}%", rate <= 55
    ruthless = replace(standard["average"], temper=Temper(mercy=0, stubbornness=1))
    yield (
        f"d20, ruthless: {deaths(fights(_D20, ruthless, ruthless, dice, count)):.1f}% deaths",
        True,
    )


def main(arguments: list[str] | None = None) -> int:
    parser = parser_for("tools.balance.swordplay", __doc__, "--fights", 2000, fewest=2)
    options = parser.parse_args(arguments)
    missed = 0
    for line, met in _rows(Dice(options.seed), options.fights):
        print(line if met else f"{line}  MISSED", flush=True)
        missed += not met
    print(f"Targets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
