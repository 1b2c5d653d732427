"""The third step of a pass: a rider who is struck tries to stay in the saddle."""

from enum import StrEnum, auto

from msgspec import Struct

from game.rules.road.saves import Save
from game.rules.rolls import Check


class Landing(StrEnum):
    STANDING = auto()
    ROLLING = auto()  # clear, by a Tumble
    SOFT = auto()
    HARD = auto()
    FLOATING = auto()  # from the sky, by a feather-fall charm


class Seat(Struct, frozen=True, omit_defaults=True, gc=False):
    """What was not rolled is None."""

    ride: Check | None
    landing: Landing | None = None  # None for a rider who stays up
    fall_damage: int = 0
    # In the Lists.
    tumble: Check | None = None
    # In the Field.
    vault: Check | None = None  # to land standing
    soft_fall: Check | None = None
    stun: int = 0  # rounds
    # On the Road.
    save: Save | None = None
    # In the sky.
    fall_dice: tuple[int, ...] = ()

    @property
    def unhorsed(self) -> bool:
        return self.landing is not None

    @property
    def margin(self) -> int:
        """By which the roll to stay up was made, or below 0 missed."""
        roll = self.ride or self.save
        assert roll
        return roll.total - roll.target
