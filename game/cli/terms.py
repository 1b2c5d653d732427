"""The match that `quick` and `simulate` both ride, so that one seed gives both the same."""

from argparse import Namespace

from game.rules.dice import Dice
from game.rules.formats import FORMATS
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.shell.luck import fresh_seed


def terms_of(options: Namespace, steady: bool = False) -> Match:
    seed = fresh_seed() if options.seed is None else str(options.seed)
    sheets = SHEETS[options.left.sheet], SHEETS[options.right.sheet]
    return Match(FORMATS[options.format], sheets, Dice(seed, steady))
