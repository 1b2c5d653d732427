"""The third step of a pass under the Lists: an injured rider tries to stay in the saddle."""

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.rolls import Check, Modifier, Modifiers
from game.rules.sheet import Sheet

TUMBLE_DC = 15


class Seat(Struct, frozen=True):
    ride: Check
    tumble: Check | None = None  # rolled only in a fall
    fall_damage: int = 0

    @property
    def unhorsed(self) -> bool:
        return self.tumble is not None


def keep_seat(rider: Sheet, ride_dc: int, hands: Modifiers, dice: Dice) -> Seat:
    ride = Check(dice.d20("ride"), (Modifier("Ride", rider.ride), *hands), ride_dc)
    if ride.made:
        return Seat(ride)
    tumble = Check(
        dice.d20("tumble"),
        (Modifier("Tumble", rider.tumble), Modifier("armour", rider.check_penalty)),
        TUMBLE_DC - ride.margin,
    )
    return Seat(ride, tumble, 0 if tumble.made else dice.roll(6, "fall"))
