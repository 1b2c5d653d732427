"""`tiltyard check`: says whether each level or saved campaign can be used."""

import sys
from argparse import Namespace
from pathlib import Path

from game.storage.files import BadFileError
from game.storage.levels import load_level
from game.storage.saves import read_save
from game.storage.shelf import LATEST


def check(options: Namespace) -> int:
    """Gives the number that cannot."""
    faults = 0
    for path in options.paths:
        try:
            print(f"{path}: {_described(path)}")
        except BadFileError as error:
            print(f"tiltyard: {error}", file=sys.stderr)
            faults += 1
    return faults


def _described(path: Path) -> str:
    if path.suffix.lower() == ".tmx":
        return f"a good list, {load_level(path).name}"
    career = read_save(path / LATEST if path.is_dir() else path)
    names = " and ".join(hero.knight.name for hero in career.heroes)
    return f"a good campaign, {names}, {career.date.words}"
