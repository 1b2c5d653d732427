"""How a match came out."""

from enum import StrEnum

from msgspec import Struct

from game.rules.sides import Side


class Reason(StrEnum):
    LANCES = "lances"
    UNHORSING = "unhorsing"
    KNOCKOUT = "knockout"
    SURRENDER = "surrender"
    MORE_UNHORSINGS = "more unhorsings"
    SUDDEN_DEATH = "sudden death"
    DAMAGE = "damage"
    LOT = "lot"
    DRAW = "draw"
    WOUNDS = "wounds"  # no hit points are left
    DEATH = "death"
    BOUNDS = "out of bounds"
    SWORDS = "swords"  # the lances are dropped, and nothing is settled yet


_ON_POINTS = (
    Reason.LANCES,
    Reason.MORE_UNHORSINGS,
    Reason.SUDDEN_DEATH,
    Reason.DAMAGE,
    Reason.LOT,
    Reason.DRAW,
)


class Outcome(Struct, frozen=True, gc=False):
    winner: Side | None  # where it goes on with swords, whoever is still mounted
    reason: Reason

    @property
    def on_points(self) -> bool:
        """Nothing that the judge adds can undo any other result."""
        return self.reason in _ON_POINTS
