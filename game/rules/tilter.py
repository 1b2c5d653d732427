"""A rider's figures in a charge, which hold from pass to pass and so are summed only once."""

from msgspec import Struct

from game.rules.edges import NO_EDGE, Edge
from game.rules.rolls import Modifier, Modifiers, summed
from game.rules.sheet import CHARGE_AC, CHARGE_ATTACK, Sheet, modifier


class Tilter(Struct, frozen=True, gc=False):
    edge: Edge
    skill: Modifiers  # to attack, before the meeting and the edge
    ac: int
    touch_ac: int
    strength: int  # on each roll for damage
    damage: int  # once, after the charge's doubling
    ride: Modifiers

    @classmethod
    def of(cls, sheet: Sheet, edge: Edge) -> "Tilter":
        skill = (Modifier("skill", sheet.attack), Modifier("charge", CHARGE_ATTACK))
        ac, touch_ac = sheet.ac + CHARGE_AC, sheet.touch_ac + CHARGE_AC
        ride = (Modifier("Ride", sheet.ride),)
        return cls(NO_EDGE, skill, ac, touch_ac, modifier(sheet.strength), 0, ride).plus(edge)

    def plus(self, edge: Edge) -> "Tilter":
        return Tilter(
            self.edge + edge,
            self.skill,
            summed(edge.ac, self.ac),
            summed(edge.touch_ac, self.touch_ac),
            self.strength,
            summed(edge.damage, self.damage),
            self.ride + edge.ride,
        )
