"""Prints each balance figure beside its target, and fails if any is missed."""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.arena.skill import HANDS
from game.rules.dice import Dice
from game.storage.content import rivals
from game.storage.dragons import dragons
from game.storage.levels import DEFAULT_LEVEL, load_level, shipped_lists
from game.storage.skies import DEFAULT_SKY, load_sky, shipped_skies
from tools.balance import careers, sky, targets, tricks
from tools.balance.figures import Figure
from tools.balance.options import parser_for
from tools.balance.trials import Result, Trial, aim_error, hold

_HEADINGS = {
    "aim": "Aim error, in pixels",
    "skill": "Skill, in per cent",
    "knockouts": "Six passes of never parrying a named rival end in a knock-out, in per cent",
    "plans": "A fixed plan beats the standard rider of the same hands, in per cent",
    "tricks": "A trick beats the standard rider of the same hands, in per cent",
    "unwatched": "Unwatched win rate less that with ticks, in points",
    "weaknesses": "Win rate that average hands gain by exploiting a weakness, in points",
    "sky": "The sky, in per cent",
    "sky-plans": "In the sky, a fixed plan beats the standard rider, in per cent",
    "dragons": "A dragon beats the four others, in per cent",
    "sky-unwatched": "In the sky, unwatched win rate less that with ticks, in points",
    "gear": "Unwatched, the plainest gear against two steps up in every kind, in per cent",
    "first": "A career’s first joust, for novice hands on the fair setting, in per cent",
    "careers": "Whole careers, left to the dice",
}


def main(arguments: list[str] | None = None) -> int:
    options = _parse(arguments)
    dice, course = Dice(options.seed), load_level(DEFAULT_LEVEL).course
    aloft = load_sky(DEFAULT_SKY).course
    tables = {
        "skill": targets.skill(course),
        "knockouts": targets.knockouts(course, rivals()),
        "plans": targets.fixed_plans(course),
        "tricks": tricks.rows(course),
        "unwatched": targets.unwatched({p.stem: load_level(p).course for p in shipped_lists()}),
        "weaknesses": targets.weaknesses(course, rivals()),
        "sky": sky.skill(aloft),
        "sky-plans": sky.fixed_plans(aloft),
        "dragons": sky.breeds(aloft, dragons()),
        "sky-unwatched": sky.unwatched({p.stem: load_sky(p).course for p in shipped_skies()}),
    }
    print(f"Seed {options.seed}")

    results: dict[Trial, Result] = {}

    def figures(name: str) -> Iterator[Figure]:
        if name == "aim":
            errors = {skill: aim_error(skill, course, dice, options.matches) for skill in HANDS}
            return (Figure(*each, f"{options.matches:,} passes") for each in errors.items())
        if name == "gear":
            return careers.gear(options.matches, dice)
        if name == "first":
            return careers.first_jousts(options.matches, dice)
        if name == "careers":
            seeds = [f"{options.seed} career {number}" for number in range(options.careers)]
            lives = {
                title: list(pool.map(partial(careers.measure, rider), seeds))
                for title, rider in careers.RIDERS.items()
            }
            return careers.figures(lives)
        rows = list(tables[name])
        due = list({trial for row in rows for trial in row.trials} - results.keys())
        held = pool.map(partial(hold, dice=dice, matches=options.matches), due)
        results.update(zip(due, held, strict=True))
        return (row.measured(results, options.matches) for row in rows)

    missed = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.only or _HEADINGS:
            table = list(figures(name))
            print(f"\n{_HEADINGS[name]}", *(figure.line for figure in table), sep="\n", flush=True)
            missed += sum(not figure.met for figure in table)
    print(f"\nTargets missed: {missed}")
    return int(missed > 0)


def _parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = parser_for("tools.balance", __doc__, "--matches", 2000)
    parser.add_argument("--careers", type=int, default=250, metavar="N", help="for each rider")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; one a core by default")
    parser.add_argument("--only", choices=_HEADINGS, action="append", help="print this table")
    options = parser.parse_args(arguments)
    for name in ("careers", "jobs"):
        if (count := getattr(options, name)) is not None and count < 1:
            parser.error(f"--{name} must be at least 1")
    return options


if __name__ == "__main__":
    sys.exit(main())
