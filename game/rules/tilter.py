"""A rider's figures in a charge, which hold from pass to pass and so are summed only once."""

from functools import lru_cache

from msgspec import Struct

from game.rules.edges import Edge
from game.rules.rolls import Modifier, Modifiers, summed
from game.rules.sheet import CHARGE_AC, CHARGE_ATTACK, Sheet, modifier


class Tilter(Struct, frozen=True):
    edge: Edge
    skill: Modifiers  # to attack, before the meeting and the edge
    ac: int
    touch_ac: int
    strength: int  # on each roll for damage
    damage: int  # once, after the charge's doubling
    ride: Modifiers


@lru_cache(maxsize=512)
def tilter(sheet: Sheet, edge: Edge) -> Tilter:
    return Tilter(
        edge,
        skill=(Modifier("skill", sheet.attack), Modifier("charge", CHARGE_ATTACK)),
        ac=summed(edge.ac, sheet.ac + CHARGE_AC),
        touch_ac=summed(edge.touch_ac, sheet.touch_ac + CHARGE_AC),
        strength=modifier(sheet.strength),
        damage=summed(edge.damage),
        ride=(Modifier("Ride", sheet.ride), *edge.ride),
    )
