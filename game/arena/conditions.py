"""What makes one list ride differently from another."""

from enum import StrEnum, auto

from msgspec import Struct


class Footing(StrEnum):
    FIRM = auto()
    ROUGH = auto()
    SOFT = auto()


class Conditions(Struct, frozen=True):
    footing: Footing = Footing.FIRM
    wind: float = 0  # from a calm at 0 to a gale at 1
    rain: bool = False
    dusk: bool = False


CALM = Conditions()
