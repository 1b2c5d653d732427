"""The second step of a pass under the Lists: each rider's one blow."""

from enum import StrEnum

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.edges import NO_EDGE, Edge
from game.rules.rolls import Check, Modifier, Modifiers, summed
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
    # The riders' edges, already counted in `touch_ac`, the attack's target and `lance_damage`.
    touch_modifiers: Modifiers = ()
    ac_modifiers: Modifiers = ()
    damage_modifiers: Modifiers = ()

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
    striker: Sheet,
    struck: Sheet,
    strike: Strike,
    advantage: Modifiers,
    dice: Dice,
    edge: Edge = NO_EDGE,
    foe_edge: Edge = NO_EDGE,
) -> Blow:
    if strike.zone is None or strike.zone is Zone.HORSE:
        return Blow(strike, strike.zone)
    target = Zone.BODY if strike.covered else strike.zone
    exposure = CHARGE_AC + (HELM_AC if target is Zone.HELM else 0)
    touch_ac = summed(foe_edge.touch_ac, struck.touch_ac + exposure)
    attack = Check(
        dice.d20("attack"),
        (Modifier("skill", striker.attack), _CHARGE, *advantage, *edge.attack, *strike.modifiers),
        summed(foe_edge.ac, struck.ac + exposure + (COVER_AC if strike.covered else 0)),
    )
    lance_damage = damage = ride_dc = None
    broke, sure, total = False, attack.natural == 20, attack.total
    if sure or (attack.natural != 1 and total >= touch_ac):
        rolls = ("damage", "charge") if strike.couched else ("damage",)
        lance_damage = summed(edge.damage, _lance(striker, dice, rolls))
        broke, damage = lance_damage >= LANCE_BREAKS_AT, 0
        if sure or total >= attack.target:
            damage = lance_damage
            if target is Zone.HELM:
                damage += _lance(striker, dice, ("critical 1", "critical 2"))
            ride_dc = RIDE_DC + damage
    named = foe_edge.touch_ac, foe_edge.ac, () if lance_damage is None else edge.damage
    return Blow(strike, target, attack, touch_ac, lance_damage, damage, broke, ride_dc, *named)


def _lance(striker: Sheet, dice: Dice, rolls: tuple[str, ...]) -> int:
    strength, damage = modifier(striker.strength), 0
    for name in rolls:
        damage += max(1, dice.roll(8, name) + strength)
    return damage
