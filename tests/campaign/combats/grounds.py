"""Combats opened and driven to order."""

from msgspec.structs import replace

from game.campaign.combats.constable import obey, open_combat
from game.campaign.combats.parties import Party
from game.campaign.combats.steps import Fought, Proceed, Record
from game.campaign.combats.terms import Kind, Terms
from game.campaign.tournament.ladies import Lady
from game.rules.dice import Dice
from game.rules.favors import Rank
from game.rules.melee.health import Wounds
from game.rules.sides import both
from tests.campaign.tournament.fields import COURSE, KNIGHT
from tests.rules.loaded import FELL, MISS, ride
from tests.rules.loaded import KNIGHT as SHEET

LADY = Lady("Countess Sidony", Rank.NOBILITY)
PERSON = Party(KNIGHT, sheet=SHEET)
COMPUTER = Party(replace(KNIGHT, name="Sir Foe"), sheet=SHEET, person=False)


def opened(kind, left=PERSON, right=PERSON, seed=0, **terms):
    """Past the opening."""
    terms = Terms(kind, lady=LADY if kind is Kind.DEFENCE else None, **terms)
    return obey(open_combat(terms, (left, right), COURSE, Dice(str(seed))), Proceed())


def told(c, *commands):
    for command in commands:
        c = obey(c, command)
    return c


def ridden(c, *passes):
    return obey(c, Record(ride(c.match, *passes)))


def unhorsed(c):
    """The right has fallen."""
    return ridden(c, (FELL, MISS))


def yielded(c, side):
    return obey(c, Fought(c.fight.after_yield(side)))


def wounded(c, side, lethal=0, nonlethal=0):
    wounds = both(lambda each: Wounds(lethal, nonlethal) if each == side else Wounds())
    return obey(c, Fought(replace(c.fight, wounds=wounds)))


def named(modifiers):
    return {each.name: each.value for each in modifiers}
