"""A pass under the Lists: touch AC, the helm's critical, and a Tumble after a fall."""

from game.rules.attacks import beats
from game.rules.blows import BODY, HELM, Blow
from game.rules.d20 import D20, LANCE_BREAKS_AT, RIDE_DC, Thrust
from game.rules.dice import Dice
from game.rules.edges import NO_EDGE
from game.rules.rolls import Check, Modifier, summed
from game.rules.seats import Landing, Seat
from game.rules.sides import Side
from game.rules.state import State

HELM_AC = 2
TUMBLE_DC = 15


class Lists(D20):
    def blow(self, state: State, thrust: Thrust) -> Blow:
        strike, struck = thrust.strike, thrust.struck
        target = BODY if strike.covered else strike.zone
        helm = HELM_AC if target is HELM else 0
        attack, touch_ac = thrust.attack(helm), struck.touch_ac + helm
        natural, edge = attack.natural, struck.edge
        total = summed(attack.modifiers, natural)
        lance = damage = dc = None
        broke, bonus = False, NO_EDGE.damage
        if beats(touch_ac, natural, total):
            lance, bonus = thrust.damage(), thrust.striker.edge.damage
            broke, damage = lance >= LANCE_BREAKS_AT, 0
            if beats(attack.target, natural, total):
                damage = lance + thrust.critical() if helm else lance
                dc = self.ride_dc(damage)
        return Blow(
            strike,
            target,
            attack,
            touch_ac,
            lance,
            damage,
            broke,
            dc,
            edge.touch_ac,
            edge.ac,
            bonus,
        )

    def ride_dc(self, damage: int) -> int:
        return RIDE_DC + damage

    def fall(self, state: State, side: Side, blow: Blow, ride: Check, dice: Dice) -> Seat:
        rider = state.sheets[side]
        tumble = Check(
            dice.d20("tumble"),
            (Modifier("Tumble", rider.tumble), Modifier("armour", rider.check_penalty)),
            TUMBLE_DC - ride.margin,
        )
        if tumble.made:
            return Seat(ride, Landing.ROLLING, tumble=tumble)
        return Seat(ride, Landing.HARD, dice.roll(6, "fall"), tumble)
