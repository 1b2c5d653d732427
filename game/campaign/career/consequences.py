"""Whatever still tells on a knight, each with its time left."""

from collections.abc import Iterator

from msgspec import Struct

from game.campaign.career.hero import Hero
from game.campaign.career.market import rents, wages
from game.campaign.career.scribe import effect_of
from game.campaign.career.state import Career
from game.campaign.words import HELPS, counted
from game.rules.favors import lasting_bonus

NIGHTS = 30  # in a month
STIPEND = 1_500  # a month, for the king's favourite


class Consequence(Struct, frozen=True):
    title: str
    effect: str
    left: str
    good: bool


def consequences(career: Career, who: int) -> list[Consequence]:
    """The bad first."""
    hero = career.heroes[who]
    borne = [*_passing(hero), *_lasting(hero)]
    if career.rank(who) == 1:
        pay = f"{STIPEND:,} gp a month"
        borne.append(Consequence("The king’s favourite", pay, "while first in rank", True))
    return sorted(borne, key=lambda each: each.good)


def _passing(hero: Hero) -> Iterator[Consequence]:
    if hero.wounds:
        nights = counted(-(-hero.wounds // hero.bare.level), "night")
        yield Consequence("Wounded", f"−{hero.wounds} hit points", nights, False)
    if hero.owed:
        owing = f"owing {hero.owed:,} gp"
        yield Consequence("In debt", "Taken from your purse as each month opens", owing, False)
    if hero.jail:
        yield Consequence("In jail", "No riding", counted(hero.jail, "month"), False)
    for mark in hero.marks:
        left = counted(mark.months, "more month") if mark.months else "this month"
        yield Consequence(mark.title, effect_of(mark), left, mark.charisma > 0)
    if hero.bare.unshriven:
        yield Consequence("Unshriven", "No Pure rolls", "until shriven", False)


def _lasting(hero: Hero) -> Iterator[Consequence]:
    if hero.bare.pure:
        yield Consequence("Pure", "Help against marvels; white armour", "until marriage", True)
    if favor := hero.lasting:
        effect = f"+{lasting_bonus(favor)} {HELPS[favor.token]} in every match"
        yield Consequence(f"A lady’s {favor.name}", effect, "while it is worn", True)
    if hero.beloved and hero.married:
        yield Consequence("Married", f"To {hero.beloved.name}", "for life", True)
    elif hero.beloved:
        effect = f"{hero.beloved.name}: affection {hero.affection}"
        yield Consequence("Courting", effect, "until wed or parted", True)
    if hero.charm:
        yield Consequence("A feather-fall charm", "No harm from falls", "one sky event", True)
    if hero.land:
        rent = f"{rents(hero.land):,} gp a month"
        yield Consequence(counted(hero.land, "manor"), "Rents come as each month ends", rent, True)
    if wages(hero):
        yield Consequence("A household", f"Wages of {wages(hero)} gp a month", "while paid", True)
