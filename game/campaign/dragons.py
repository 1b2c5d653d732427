"""The dragons that a knight may fly."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

Handling = Annotated[float, Meta(ge=0.5, le=1.5)]  # against an ordinary dragon's 1


class Breed(StrEnum):
    IRONBACK = auto()
    FIREDRAKE = auto()
    GREENWORM = auto()
    HALCYON = auto()
    STORMWYRM = auto()


class Dragon(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=20)]
    breed: Breed
    character: Annotated[str, Meta(max_length=100)]
    fly_speed: Annotated[int, Meta(ge=150, le=200, multiple_of=10)]  # feet
    climb: Handling  # the height that a wingbeat gains
    dive: Handling  # the speed that height buys
    steadiness: Handling  # of the lance, against wingbeats and gusts
