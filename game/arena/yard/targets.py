"""What stands at the far end of the yard. Each rides the foe's side of an ordinary `Charge`."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from game.arena.course import AIM_FROM, BEATS
from game.arena.hands import Guard, Spans, centre
from game.arena.intents import Act, Intent
from game.arena.lance import HIGHEST
from game.arena.record import PassRecord
from game.arena.scripts import Script
from game.rules.blows import Zone
from game.rules.sides import Side

# Both leave a novice time to see the change and answer it before the couch.
_SHIFTS_AT = AIM_FROM + 500
_FEINTS_AT = AIM_FROM + 500


class Bag(Enum):
    """Whom the sandbag clouts."""

    NOBODY = auto()
    THE_SLOW = auto()
    EVERYONE = auto()


class Quintain(Struct, frozen=True):
    """A shield that `shifts` would jolt a pole, so no quintain has both."""

    shield: Guard = Guard.HIGH  # where it begins
    shifts: bool = False
    pole: tuple[Zone, ...] = ()  # where its padded pole points: of two, the first is a feint
    bag: Bag = Bag.THE_SLOW

    def ride(self, record: PassRecord, side: Side) -> Script:
        if self.shield is Guard.HIGH:
            yield Intent(0, Act.SHIELD)
        yield from _steadied(record, side)
        for at, zone in zip((AIM_FROM, _FEINTS_AT), self.pole, strict=False):
            yield record.pointing(side, at, centre(zone))
        if self.shifts:
            yield Intent(_SHIFTS_AT, Act.SHIELD)


class Ring(Struct, frozen=True):
    height: int  # of its centre, as any aim is measured
    radius: int  # of its opening

    @property
    def spans(self) -> Spans:
        """As if it were a knight's body."""
        return {Zone.BODY: (self.height - self.radius, self.height + self.radius)}

    def admits(self, height: float) -> bool:
        return abs(height - self.height) <= self.radius

    def ride(self, record: PassRecord, side: Side) -> Script:
        return _steadied(record, side)


Target = Quintain | Ring


def _steadied(record: PassRecord, side: Side) -> Iterator[Intent]:
    """Its lance is held clear of the rider, and hardly sways."""
    yield record.pointing(side, 0, HIGHEST)
    for beat in BEATS:
        yield Intent(beat, Act.STRIKE)
