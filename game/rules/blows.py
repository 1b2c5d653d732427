"""The second step of a pass: each rider's one blow."""

from enum import StrEnum

from msgspec import Struct

from game.rules.edges import NO_EDGE, Edge
from game.rules.road.fighters import Total
from game.rules.rolls import Check, Modifiers

COVER_AC = 4


class Zone(StrEnum):
    HELM = "helm"
    BODY = "body"
    HORSE = "horse"


# Python 3.11 finds a member of an enum five times as slowly, and every blow asks a dozen times.
HELM, BODY, HORSE = Zone.HELM, Zone.BODY, Zone.HORSE
ON_THE_RIDER = frozenset((HELM, BODY))


class Strike(Struct, frozen=True, gc=False):
    """What the hands bring to a blow. A `zone` of None is the empty air."""

    zone: Zone | None
    covered: bool = False
    couched: bool = True
    modifiers: Modifiers = ()
    dodged: bool = False  # by the foe
    edge: Edge = NO_EDGE  # the striker's, for this pass alone: a line and a run-up

    @property
    def on_the_rider(self) -> bool:
        return self.zone in ON_THE_RIDER


class Blow(Struct, frozen=True, omit_defaults=True, gc=False):
    """What was not rolled is None. The attack's target is the full AC."""

    strike: Strike
    target: Zone | None  # as it counted
    attack: Check | None = None
    touch_ac: int | None = None
    lance_damage: int | None = None
    damage: int | None = None  # to the rider struck
    broke: bool = False
    ride_dc: int | None = None  # on the Road, what the saving roll needs
    # Already counted in `touch_ac`, the attack's target and `lance_damage`.
    touch_modifiers: Modifiers = ()
    ac_modifiers: Modifiers = ()
    damage_modifiers: Modifiers = ()
    # In the Field.
    shattered: bool = False  # broken by a natural 1 or 20
    second_roll: int | None = None  # after a 1
    splinters: int = 0  # lethal damage to the foe
    # On the Road.
    total: Total | None = None

    @property
    def contact(self) -> bool:
        return self.lance_damage is not None or self.ride_dc is not None

    @property
    def injured(self) -> bool:
        """Whether the rider struck must roll to stay seated."""
        return self.ride_dc is not None

    @property
    def critical(self) -> bool:
        return self.injured and self.target is HELM

    @property
    def foul(self) -> bool:
        return self.target is HORSE
