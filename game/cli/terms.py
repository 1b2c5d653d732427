"""The match that `quick` and `simulate` both ride, so that one seed gives both the same."""

from argparse import Namespace

from game.campaign.combats.bills import Bill
from game.campaign.combats.parties import Party
from game.campaign.combats.terms import Kind
from game.campaign.knight import Knight
from game.cli.arguments import HUMAN
from game.rules.dice import Dice
from game.rules.dragons import Breed, Dragon
from game.rules.formats import FORMATS, SKY_FORMATS
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import Pair, Side, both
from game.shell.luck import fresh_seed
from game.storage.dragons import dragon_of
from game.storage.files import BadFileError
from game.storage.grounds import Ground, load_ground
from game.storage.levels import DEFAULT_LEVEL, OWN_GROUNDS, Level
from game.storage.skies import DEFAULT_SKY

_SKY = "sky-"


def terms_of(options: Namespace, steady: bool = False) -> Match:
    sheets = SHEETS[options.left.sheet], SHEETS[options.right.sheet]
    format = (FORMATS | SKY_FORMATS)[options.format]
    return Match(format, sheets, _dice(options, steady), dragons=_dragons(options))


def bill_of(options: Namespace, knights: Pair[Knight], steady: bool = False) -> Bill:
    def party(side: Side) -> Party:
        skill, sheet = (options.left, options.right)[side]
        dragon = dragons[side] if (dragons := _dragons(options)) else None
        if skill == HUMAN:
            return Party(knights[side], SHEETS[sheet], dragon=dragon)
        return Party(knights[side], SHEETS[sheet], skill, person=False, dragon=dragon)

    return Bill(Kind(options.format.removeprefix(_SKY)), both(party), _dice(options, steady))


def level_of(options: Namespace) -> Level:
    flown = options.format.startswith(_SKY)
    usual = DEFAULT_SKY if flown else OWN_GROUNDS.get(options.format, DEFAULT_LEVEL)
    level = load_ground(Ground(options.level or usual))
    if flown != (level.air is not None):
        kind, needed = ("list", "sky") if flown else ("sky", "list")
        raise BadFileError(level.path, f"is a {kind}, and {options.format} needs a {needed}")
    return level


def _dragons(options: Namespace) -> Pair[Dragon] | None:
    if not options.format.startswith(_SKY):
        return None
    return both(lambda side: dragon_of(Breed(options.dragons[side])))


def _dice(options: Namespace, steady: bool) -> Dice:
    return Dice(fresh_seed() if options.seed is None else str(options.seed), steady)
