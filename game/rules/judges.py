"""The judge of a match, who adds to the lances ridden and names the winner."""

from enum import StrEnum, auto

from msgspec import Struct

from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import Side

# The names of the judge's additions.
REPUTATION = "reputation"
FAVOURITE = "favourite"
BRIBE = "bribe"

LANCES_FOR_A_FAVOURITE = 1


class Temperament(StrEnum):
    HONEST = auto()
    CYNICAL = auto()
    BIASED = auto()
    GREEDY = auto()


class Judge(Struct, frozen=True):
    name: str
    temperament: Temperament
    favourite: Side | None = None  # only a biased judge has one

    def additions(self, side: Side, reputation: int) -> Modifiers:
        """What a rider starts with, before anything is bought."""
        renown = Modifier(REPUTATION, head_start(reputation))
        if side == self.favourite:
            return renown, Modifier(FAVOURITE, LANCES_FOR_A_FAVOURITE)
        return (renown,)


def head_start(reputation: int) -> int:
    return reputation // 3
