"""A pass in the sky: as under the Lists, but for the Ride DC and the fall."""

from msgspec.structs import replace

from game.rules.blows import Blow
from game.rules.dice import Dice
from game.rules.lists import Lists
from game.rules.passes import Toll
from game.rules.rolls import Check
from game.rules.seats import Landing, Seat
from game.rules.sides import LEFT, RIGHT, Pair, Side
from game.rules.state import State

SKY_RIDE_DC, DAMAGE_A_POINT = 10, 3
FALL_FEET, FALL_DICE = 100, 10
CHARM_PRICE = 5_000


class Sky(Lists):
    def ride_dc(self, damage: int) -> int:
        return SKY_RIDE_DC + damage // DAMAGE_A_POINT

    def fall(self, state: State, side: Side, blow: Blow, ride: Check, dice: Dice) -> Seat:
        if state.charms[side]:
            return Seat(ride, Landing.FLOATING)
        seat = super().fall(state, side, blow, ride, dice)
        count = FALL_DICE - (seat.landing is Landing.ROLLING)
        faces = tuple(dice.roll(6, f"fall {die}") for die in range(count))
        return replace(seat, fall_damage=sum(faces), fall_dice=faces)

    def toll(self, state: State, blows: Pair[Blow], seats: Pair[Seat | None]) -> Toll:
        """The lance is blunt, and the ground is not."""
        left, right = seats
        return Toll(
            nonlethal=(blows[RIGHT].damage or 0, blows[LEFT].damage or 0),
            lethal=(left.fall_damage if left else 0, right.fall_damage if right else 0),
        )
