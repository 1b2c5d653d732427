"""What the Lists and the Field share: initiative, the attack roll, the lance and the Ride check."""

from abc import ABC, abstractmethod

from msgspec import Struct

from game.rules.attacks import damage_roll
from game.rules.blows import COVER_AC, ON_THE_RIDER, Blow, Strike
from game.rules.dice import Dice
from game.rules.edges import NO_EDGE
from game.rules.meeting import Meeting, meet
from game.rules.passes import Toll
from game.rules.rolls import Check, Modifiers
from game.rules.seats import Seat
from game.rules.sides import LEFT, RIGHT, Pair, Side
from game.rules.state import State
from game.rules.tilter import Tilter

LANCE_BREAKS_AT = 10  # hardness 5 and 5 hit points
RIDE_DC = 5


class Thrust(Struct, frozen=True, gc=False):
    """A point on its way to a rider, with all that bears on it."""

    strike: Strike
    striker: Tilter
    struck: Tilter
    advantage: Modifiers  # from the meeting
    dice: Dice

    def attack(self, ac: int = 0) -> Check:
        """Against the foe's full AC, and so much more."""
        strike, striker = self.strike, self.striker
        return Check(
            self.dice.d20("attack"),
            striker.skill + self.advantage + striker.edge.attack + strike.modifiers,
            self.struck.ac + ac + (COVER_AC if strike.covered else 0),
        )

    def damage(self) -> int:
        strength, dice = self.striker.strength, self.dice
        damage = self.striker.damage + damage_roll(strength, dice, "damage")
        if self.strike.couched:
            damage += damage_roll(strength, dice, "charge")
        return damage if damage > 1 else 1

    def critical(self) -> int:
        """Two more rolls."""
        strength, dice = self.striker.strength, self.dice
        return damage_roll(strength, dice, "critical 1") + damage_roll(strength, dice, "critical 2")


class D20(ABC):
    """A `Rulebook`, but for how a blow is resolved and how a rider falls."""

    @abstractmethod
    def blow(self, state: State, thrust: Thrust) -> Blow: ...

    @abstractmethod
    def fall(self, state: State, side: Side, blow: Blow, ride: Check, dice: Dice) -> Seat:
        """Of a rider who has failed this check after this blow."""

    def meeting(self, state: State, spurs: Pair[Modifiers]) -> Meeting:
        return meet(state.sheets, spurs, state.dice_for("meeting"))

    def blows(self, state: State, meeting: Meeting, strikes: Pair[Strike]) -> Pair[Blow]:
        one, other = strikes
        left, right = state.tilter(LEFT), state.tilter(RIGHT)
        if one.edge is not NO_EDGE or other.edge is not NO_EDGE:
            left, right = left.plus(one.edge), right.plus(other.edge)
        return (
            self._blow(state, meeting, one, left, right, LEFT),
            self._blow(state, meeting, other, right, left, RIGHT),
        )

    def seats(self, state: State, blows: Pair[Blow], hands: Pair[Modifiers]) -> Pair[Seat | None]:
        left, right = blows
        return (
            None if right.ride_dc is None else self._seat(state, right, hands[LEFT], LEFT),
            None if left.ride_dc is None else self._seat(state, left, hands[RIGHT], RIGHT),
        )

    def toll(self, state: State, blows: Pair[Blow], seats: Pair[Seat | None]) -> Toll:
        (one, other), (seat, foes) = blows, seats
        left = (other.damage or 0) + (seat.fall_damage if seat else 0)
        right = (one.damage or 0) + (foes.fall_damage if foes else 0)
        if state.format.sharp:
            return Toll(lethal=(left + other.splinters, right + one.splinters))
        return Toll((left, right), (other.splinters, one.splinters))

    def _blow(
        self, state: State, meeting: Meeting, strike: Strike, own: Tilter, foe: Tilter, side: Side
    ) -> Blow:
        if strike.zone not in ON_THE_RIDER:
            return Blow(strike, strike.zone)
        dice = state.dice_for("blow", side)
        return self.blow(state, Thrust(strike, own, foe, meeting.advantage(side), dice))

    def _seat(self, state: State, blow: Blow, hands: Modifiers, side: Side) -> Seat:
        assert blow.ride_dc is not None
        dice = state.dice_for("seat", side)
        ride = Check(dice.d20("ride"), state.tilter(side).ride + hands, blow.ride_dc)
        return Seat(ride) if ride.made else self.fall(state, side, blow, ride, dice)
