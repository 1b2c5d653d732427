"""The dragons that a knight may fly."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.edges import Edge
from game.rules.rolls import Modifier

FEET_A_POINT = 10  # of fly speed

Handling = Annotated[float, Meta(ge=0.5, le=1.5)]  # against an ordinary dragon's 1


class Breed(StrEnum):
    IRONBACK = auto()
    FIREDRAKE = auto()
    GREENWORM = auto()
    HALCYON = auto()
    STORMWYRM = auto()


class Dragon(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    name: Annotated[str, Meta(min_length=1, max_length=20)]
    breed: Breed
    character: Annotated[str, Meta(max_length=100)]
    fly_speed: Annotated[int, Meta(ge=150, le=200, multiple_of=10)]  # feet
    climb: Handling  # the height that a wingbeat gains
    dive: Handling  # the speed that height buys
    steadiness: Handling  # of the lance, against wingbeats and gusts
    seat: Annotated[int, Meta(ge=-10, le=0)] = -5  # on Ride checks

    @property
    def edge(self) -> Edge:
        swift = (Modifier("fly speed", self.fly_speed // FEET_A_POINT),)
        return Edge(touch_ac=swift, ac=swift, ride=(Modifier("hard seat", self.seat),))

    def airspeed(self, dive: float) -> Modifier:
        """To attack: half of what fly speed gives the AC, and all of it in a full `dive` of 1."""
        return Modifier("airspeed", int(self.fly_speed // FEET_A_POINT * (1 + min(1, dive)) / 2))
