"""The record of one pass."""

from msgspec import Struct

from game.rules.blows import Blow
from game.rules.meeting import Meeting
from game.rules.road.combat import Round
from game.rules.seats import Seat
from game.rules.sides import Pair, Side, foe


class Toll(Struct, frozen=True, omit_defaults=True, gc=False):
    """The hit points that each rider lost."""

    nonlethal: Pair[int] = (0, 0)
    lethal: Pair[int] = (0, 0)
    fought: Round | None = None  # on the Road, the round that says why


class Pass(Struct, frozen=True, gc=False):
    """Blows and lances are listed by the striker, seats by the rider struck."""

    meeting: Meeting
    blows: Pair[Blow]
    seats: Pair[Seat | None]
    lances: Pair[int]
    toll: Toll = Toll()

    def fell(self, side: Side) -> bool:
        seat = self.seats[side]
        return seat is not None and seat.landing is not None

    def dodged(self, side: Side) -> bool:
        return self.blows[foe(side)].strike.dodged

    def harm(self, side: Side) -> int:
        return self.toll.nonlethal[side] + self.toll.lethal[side]
