"""A combat outside any career: its usual stakes, and a fresh lady for each defence of honor."""

from typing import NamedTuple

from game.arena.charge import ride_match
from game.arena.course import Course
from game.campaign.combats.constable import obey, open_combat
from game.campaign.combats.parties import Party
from game.campaign.combats.state import Combat
from game.campaign.combats.steps import Passes, Record, Throw
from game.campaign.combats.terms import Kind, Terms, is_innocent
from game.campaign.tournament.ladies import SURE_OF_AN_OFFER, admirers
from game.rules.dice import Dice
from game.rules.sides import LEFT, Pair, both

STAKES = {Kind.EXHIBITION: 200, Kind.WAR: 500, Kind.ROAD: 400, Kind.SKIRMISH: 300}


class Bill(NamedTuple):
    kind: Kind
    parties: Pair[Party]
    dice: Dice
    to_the_death: bool = False

    def opened(self, number: int, course: Course) -> Combat:
        """One of a series, with dice of its own."""
        dice, tried = self.dice.within(number), self.kind is Kind.DEFENCE
        terms = Terms(
            self.kind,
            STAKES.get(self.kind, 0),
            next(admirers(SURE_OF_AN_OFFER, LEFT, dice)) if tried else None,
            not tried or is_innocent(dice),
            self.to_the_death,
            hermit=self.kind is Kind.ROAD,
        )
        return open_combat(terms, self.parties, course, dice)


def ticked(c: Combat) -> Combat:
    """To its end, as `Skip` does, but with every pass ridden in ticks."""
    riders = both(lambda side: c.parties[side].rider())
    while c.steps:
        match = c.match if c.step == Passes() else None
        c = obey(c, Record(ride_match(match, c.course, riders)) if match else Throw())
    return c
