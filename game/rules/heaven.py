"""A lady's trial, in which heaven backs her champion if she is innocent."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules.edges import Edge
from game.rules.passes import Pass
from game.rules.rolls import Check, Modifier, Modifiers
from game.rules.sides import Side

HEAVEN = Modifier("heaven", 2)
BACKING = Edge(attack=(HEAVEN,), ride=(HEAVEN,))


class Cause(Struct, frozen=True):
    """The records hold the truth. Until the outcome, whatever shows them must veil the
    champion's dice and totals whether she is innocent or not, and name only what is `seen`.
    """

    champion: Side
    innocent: bool

    def turned(self, passes: Sequence[Pass]) -> int:
        """How many of the champion's attacks and Ride checks heaven alone made good."""
        blows = [ridden.blows[self.champion] for ridden in passes]
        seats = [seat for ridden in passes if (seat := ridden.seats[self.champion])]
        attacks = [b.attack for b in blows if b.injured and b.attack and b.attack.natural != 20]
        return sum(map(by_grace, attacks + [seat.ride for seat in seats if seat.ride]))


def seen(modifiers: Modifiers) -> Modifiers:
    return tuple(modifier for modifier in modifiers if modifier != HEAVEN)


def by_grace(check: Check) -> bool:
    return HEAVEN in check.modifiers and 0 <= check.margin < HEAVEN.value
