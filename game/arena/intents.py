"""What a rider means to do. Keys, mouse, gamepad and computer all come down to these."""

from enum import Enum, auto

from msgspec import Struct


class Act(Enum):
    STRIKE = auto()  # value, as for the shield: milliseconds of lateness to forgive
    SHIELD = auto()
    TILT = auto()  # value: 1 up, -1 down, 0 let go
    POINT = auto()  # value: the height for the lance to chase


class Intent(Struct, frozen=True):
    at: int  # milliseconds into the pass
    act: Act
    value: float = 0
