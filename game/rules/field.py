"""A pass in the Field: full AC alone, lances that shatter, and three ways to land."""

from msgspec.structs import replace

from game.rules.attacks import beats
from game.rules.blows import Blow, Zone
from game.rules.d20 import D20, LANCE_BREAKS_AT, RIDE_DC, Thrust
from game.rules.dice import Dice
from game.rules.formats import Dodging
from game.rules.melee.health import Wounds
from game.rules.rolls import Check, Modifier, summed
from game.rules.seats import Landing, Seat
from game.rules.sides import Side
from game.rules.state import State

DODGE = Modifier("dodge", 1)
VAULT_DC, SOFT_FALL_DC = 20, 15


class Field(D20):
    def blow(self, state: State, thrust: Thrust) -> Blow:
        strike, dice, format = thrust.strike, thrust.dice, state.format
        dodge = (DODGE,) if strike.dodged and format.dodging is not Dodging.NONE else ()
        attack = thrust.attack(summed(dodge))
        miss = Blow(strike, Zone.BODY, attack, ac_modifiers=thrust.struck.edge.ac + dodge)
        if attack.natural == 1:
            again = dice.d20("splinters")
            splinters = dice.roll(3, "splinter damage") if again == 1 else 0
            return replace(miss, broke=True, shattered=True, second_roll=again, splinters=splinters)
        if not beats(attack.target, attack.natural, attack.total):
            return miss
        damage, shattered = thrust.damage(), attack.natural == 20
        return replace(
            miss,
            lance_damage=damage,
            damage=damage,
            broke=shattered or (damage >= LANCE_BREAKS_AT and not format.sharp),
            shattered=shattered,
            ride_dc=RIDE_DC + damage + max(0, attack.margin),
            damage_modifiers=thrust.striker.edge.damage,
        )

    def fall(self, state: State, side: Side, blow: Blow, ride: Check, dice: Dice) -> Seat:
        if _puts_out(state, side, blow.damage or 0):
            return Seat(ride, Landing.HARD, dice.roll(6, "fall"))
        rider = state.sheets[side]
        # The saddle helps only a rider who is in it, and armour hinders only a fast dismount.
        skill = (Modifier("Ride", rider.ride - rider.saddle), *state.edge(side).ride)
        armour = Modifier("armour", rider.check_penalty)
        vault = Check(dice.d20("vault"), (*skill, armour), VAULT_DC)
        if vault.made:
            return Seat(ride, Landing.STANDING, vault=vault)
        soft = Check(dice.d20("soft fall"), skill, SOFT_FALL_DC)
        if soft.made:
            return Seat(ride, Landing.SOFT, vault=vault, soft_fall=soft)
        damage = dice.roll(6, "fall")
        stun = dice.roll(4, "stun") if soft.natural == 1 and state.format.stuns else 0
        return Seat(ride, Landing.HARD, damage, vault=vault, soft_fall=soft, stun=stun)


def _puts_out(state: State, side: Side, damage: int) -> bool:
    health, taken = state.health(side), Wounds(damage) if state.format.sharp else Wounds(0, damage)
    return replace(health, wounds=health.wounds + taken).out
