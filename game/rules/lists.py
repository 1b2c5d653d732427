"""A pass under the Lists: touch AC, the helm's critical, and a Tumble after a fall."""

from game.rules.attacks import beats
from game.rules.blows import BODY, HELM, Blow
from game.rules.d20 import D20, LANCE_BREAKS_AT, RIDE_DC, Thrust
from game.rules.dice import Dice
from game.rules.rolls import Check, Modifier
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
        lance_damage = damage = ride_dc = None
        broke, natural, total = False, attack.natural, attack.total
        if beats(touch_ac, natural, total):
            lance_damage = thrust.damage()
            broke, damage = lance_damage >= LANCE_BREAKS_AT, 0
            if beats(attack.target, natural, total):
                damage = lance_damage
                if target is HELM:
                    damage += thrust.rolled("critical 1") + thrust.rolled("critical 2")
                ride_dc = self.ride_dc(damage)
        bonus = () if lance_damage is None else thrust.striker.edge.damage
        named = struck.edge.touch_ac, struck.edge.ac, bonus
        return Blow(strike, target, attack, touch_ac, lance_damage, damage, broke, ride_dc, *named)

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
