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
    open: bool = False  # with no barrier
    deserted: bool = False  # with no crowd and no trumpets
    ford: float = 0  # the width of the water at the middle

    def awash(self, place: float) -> bool:
        """At so far from the middle."""
        return abs(place) < self.ford / 2


CALM = Conditions()
