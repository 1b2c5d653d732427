"""The second step of a pass under the Lists: each rider's one blow."""

from enum import StrEnum

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.rolls import Check, Modifier, Modifiers
from game.rules.sheet import CHARGE_AC, CHARGE_ATTACK, Sheet, modifier

HELM_AC = 2
COVER_AC = 4
LANCE_BREAKS_AT = 10  # hardness 5 and 5 hit points
RIDE_DC = 5

_CHARGE = Modifier("charge", CHARGE_ATTACK)


class Zone(StrEnum):
    HELM = "helm"
    BODY = "body"
    HORSE = "horse"


class Strike(Struct, frozen=True):
    """What the hands bring to a blow. A `zone` of None is the empty air."""

    zone: Zone | None
    covered: bool = False
    couched: bool = True
    modifiers: Modifiers = ()


class Blow(Struct, frozen=True):
    """What was not rolled is None. The attack's target is the full AC."""

    strike: Strike
    target: Zone | None  # as it counted
    attack: Check | None = None
    touch_ac: int | None = None
    lance_damage: int | None = None
    damage: int | None = None  # to the rider struck
    broke: bool = False
    ride_dc: int | None = None

    @property
    def contact(self) -> bool:
        return self.lance_damage is not None

    @property
    def injured(self) -> bool:
        return self.ride_dc is not None

    @property
    def critical(self) -> bool:
        return self.injured and self.target is Zone.HELM

    @property
    def foul(self) -> bool:
        return self.target is Zone.HORSE


def strike_blow(
    striker: Sheet, struck: Sheet, strike: Strike, advantage: Modifiers, dice: Dice
) -> Blow:
    if strike.zone is None or strike.zone is Zone.HORSE:
        return Blow(strike, strike.zone)
    target = Zone.BODY if strike.covered else strike.zone
    exposure = CHARGE_AC + (HELM_AC if target is Zone.HELM else 0)
    touch_ac = struck.touch_ac + exposure
    attack = Check(
        dice.d20("attack"),
        (Modifier("skill", striker.attack), _CHARGE, *advantage, *strike.modifiers),
        struck.ac + exposure + (COVER_AC if strike.covered else 0),
    )
    sure, total = attack.natural == 20, attack.total
    if attack.natural == 1 or (total < touch_ac and not sure):
        return Blow(strike, target, attack, touch_ac)

    def lance(name: str) -> int:
        return max(1, dice.roll(8, name) + modifier(striker.strength))

    lance_damage = lance("damage") + (lance("charge") if strike.couched else 0)
    broke = lance_damage >= LANCE_BREAKS_AT
    if total < attack.target and not sure:
        return Blow(strike, target, attack, touch_ac, lance_damage, 0, broke)
    damage = lance_damage
    if target is Zone.HELM:
        damage += lance("critical 1") + lance("critical 2")
    return Blow(strike, target, attack, touch_ac, lance_damage, damage, broke, RIDE_DC + damage)
