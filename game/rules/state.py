"""How a match stands: its terms, its passes so far, and all that can be read from them."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from game.rules.blows import HORSE
from game.rules.dice import Dice
from game.rules.dragons import Dragon
from game.rules.edges import NO_EDGE, Edge
from game.rules.favors import Favor
from game.rules.formats import Dodging, Format
from game.rules.heaven import BACKING, Cause
from game.rules.melee.health import Health, Wounds, is_out
from game.rules.outcomes import Outcome
from game.rules.passes import Pass
from game.rules.road.fighters import Mount
from game.rules.rolls import Modifiers, summed
from game.rules.seats import Landing
from game.rules.sheet import Sheet
from game.rules.sides import Pair, Side, foe
from game.rules.tilter import Tilter


class Foul(StrEnum):
    HORSE = "struck a horse"
    DODGE = "dodged a blow"


class Plight(Struct, frozen=True):
    """How the last pass left a knight: all that a fight with swords begins from."""

    landing: Landing | None  # None for one still mounted
    stun: int  # rounds
    health: Health
    fouls: tuple[Foul, ...]


class State(Struct, frozen=True, gc=False):
    format: Format
    sheets: Pair[Sheet]
    dice: Dice
    passes: tuple[Pass, ...] = ()
    lances: Pair[int] = (0, 0)  # from riding alone
    wounds: Pair[int] = (0, 0)  # nonlethal damage, carried in or taken
    sudden_death: int = 0  # passes called so far
    outcome: Outcome | None = None
    favors: Pair[Favor | None] = (None, None)
    edges: Pair[Edge] = (NO_EDGE, NO_EDGE)  # beside the favors
    additions: Pair[Modifiers] = ((), ())  # the judge's, to the lances
    lethal: Pair[int] = (0, 0)  # damage, carried in or taken
    cause: Cause | None = None  # in a defence of honor
    # On the Road.
    mounts: Pair[Mount] = (Mount.COURSER, Mount.COURSER)
    blessed: Pair[bool] = (False, False)  # by a Pure roll
    # In the sky.
    dragons: Pair[Dragon] | None = None
    charms: Pair[bool] = (False, False)  # of feather-fall

    def dice_for(self, part: str, side: Side | None = None) -> Dice:
        """The dice for one part of the coming pass, or for one rider's share of that."""
        return self.dice.within((len(self.passes), part, side))

    def tilter(self, side: Side) -> Tilter:
        dragon = self.dragons[side] if self.dragons else None
        backed = self.cause is not None and self.cause.innocent and self.veiled(side)
        return _tilter(self.sheets[side], dragon, self.edges[side], self.favors[side], backed)

    def edge(self, side: Side, passing: Edge = NO_EDGE) -> Edge:
        """With the edge that a rider has for one pass alone."""
        return self.tilter(side).edge + passing

    def veiled(self, side: Side) -> bool:
        """Whether this rider's dice must be hidden, lest they tell a lady's guilt or innocence."""
        return self.cause is not None and self.cause.champion == side

    def score(self, side: Side) -> int:
        """The lances ridden, with all that the judge adds."""
        return summed(self.additions[side], self.lances[side])

    def unhorsings(self, side: Side) -> int:
        fallen, count = foe(side), 0
        for ridden in self.passes:
            if ridden.seats[fallen] and ridden.fell(fallen):
                count += 1
        return count

    def damage_dealt(self, side: Side) -> int:
        return sum(ridden.blows[side].damage or 0 for ridden in self.passes)

    def fouls(self, side: Side) -> tuple[Foul, ...]:
        """Those that cost honor: each one in an exhibition, and elsewhere a horse struck, once."""
        horses = 0
        for ridden in self.passes:
            if ridden.blows[side].target is HORSE:
                horses += 1
        if self.format.dodging is not Dodging.FOUL:
            return (Foul.HORSE,) if horses else ()
        dodges = sum(ridden.dodged(side) for ridden in self.passes)
        return (Foul.HORSE,) * horses + (Foul.DODGE,) * dodges

    def health(self, side: Side) -> Health:
        return Health(self.sheets[side].hit_points, Wounds(self.lethal[side], self.wounds[side]))

    def staggered(self, side: Side) -> bool:
        return self.health(side).staggered

    def knocked_out(self, side: Side) -> bool:
        """Senseless, or worse."""
        return is_out(self.sheets[side].hit_points - self.lethal[side], self.wounds[side])

    def plight(self, side: Side) -> Plight:
        seat = self.passes[-1].seats[side] if self.passes else None
        landing, stun = (seat.landing, seat.stun) if seat else (None, 0)
        return Plight(landing, stun, self.health(side), self.fouls(side))


@lru_cache(maxsize=512)
def _tilter(
    sheet: Sheet, dragon: Dragon | None, edge: Edge, favor: Favor | None, backed: bool
) -> Tilter:
    edge = (dragon.edge if dragon else NO_EDGE) + edge + (favor.edge if favor else NO_EDGE)
    return Tilter.of(sheet, edge + BACKING if backed else edge)
