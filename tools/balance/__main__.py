"""Prints each balance figure beside its target, and fails if any is missed."""

import argparse
import sys
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.arena.computer import HANDS
from game.rules.dice import Dice
from game.storage.content import rivals
from game.storage.dragons import dragons
from game.storage.levels import DEFAULT_LEVEL, load_level, shipped_lists
from game.storage.skies import DEFAULT_SKY, load_sky, shipped_skies
from tools.balance import sky, targets
from tools.balance.targets import Row
from tools.balance.trials import Result, Trial, aim_error, hold

_HEADINGS = {
    "skill": "Skill, in per cent",
    "plans": "A fixed plan beats the standard rider of the same hands, in per cent",
    "unwatched": "Unwatched win rate less that with ticks, in points",
    "weaknesses": "Win rate that average hands gain by exploiting a weakness, in points",
    "sky": "The sky, in per cent",
    "sky-plans": "In the sky, a fixed plan beats the standard rider, in per cent",
    "dragons": "A dragon beats the four others, in per cent",
    "sky-unwatched": "In the sky, unwatched win rate less that with ticks, in points",
}


def main(arguments: list[str] | None = None) -> int:
    options = _parse(arguments)
    dice, course = Dice(options.seed), load_level(DEFAULT_LEVEL).course
    aloft = load_sky(DEFAULT_SKY).level.course
    tables = {
        "skill": targets.skill(course),
        "plans": targets.fixed_plans(course),
        "unwatched": targets.unwatched({p.stem: load_level(p).course for p in shipped_lists()}),
        "weaknesses": targets.weaknesses(course, rivals()),
        "sky": sky.skill(aloft),
        "sky-plans": sky.fixed_plans(aloft),
        "dragons": sky.breeds(aloft, dragons()),
        "sky-unwatched": sky.unwatched({p.stem: load_sky(p).level.course for p in shipped_skies()}),
    }
    print(f"Seed {options.seed}, {options.matches:,} matches a figure")
    errors = (f"{skill} {aim_error(skill, course, dice, options.matches):.1f}" for skill in HANDS)
    print(f"Aim error in pixels, over as many passes: {', '.join(errors)}")

    results: dict[Trial, Result] = {}
    missed = 0
    with ProcessPoolExecutor() as pool:
        for name in options.only or tables:
            rows = list(tables[name])
            due = list({trial for row in rows for trial in row.trials} - results.keys())
            held = pool.map(partial(hold, dice=dice, matches=options.matches), due)
            results.update(zip(due, held, strict=True))
            print(f"\n{_HEADINGS[name]}", *(_line(row, results) for row in rows), sep="\n")
            missed += sum(not row.is_met(row.figure(results)) for row in rows)
    print(f"\nTargets missed: {missed}")
    return int(missed > 0)


def _parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("--matches", type=int, default=2000, metavar="N", help="for each figure")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", choices=_HEADINGS, action="append", help="print this table")
    options = parser.parse_args(arguments)
    if options.matches < 1:
        parser.error("--matches must be at least 1")
    return options


def _line(row: Row, results: Mapping[Trial, Result]) -> str:
    figure = row.figure(results)
    if row.least is None or row.most is None:
        target = f"at most {row.most}" if row.least is None else f"at least {row.least}"
    else:
        target = f"{row.least} to {row.most}"
    rates = [f"{results[trial].wins:.1f}" for trial in row.trials]
    working = f"{' − '.join(rates)} =" if row.baseline else ""
    verdict = "met" if row.is_met(figure) else "MISSED"
    return f"  {row.title:44}{working:>14}{figure:6.1f}  {target:13}{verdict}"


if __name__ == "__main__":
    sys.exit(main())
