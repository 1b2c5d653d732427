"""What the Lists and the Field share: initiative, the attack roll, the lance and the Ride check."""

from abc import ABC, abstractmethod

from msgspec import Struct

from game.rules.attacks import damage_roll
from game.rules.blows import COVER_AC, Blow, Strike
from game.rules.dice import Dice
from game.rules.meeting import Meeting, meet
from game.rules.passes import Toll
from game.rules.rolls import Check, Modifiers
from game.rules.seats import Seat
from game.rules.sides import LEFT, RIGHT, Pair, Side
from game.rules.state import State
from game.rules.tilter import Tilter, tilter

LANCE_BREAKS_AT = 10  # hardness 5 and 5 hit points
RIDE_DC = 5


class Thrust(Struct, frozen=True):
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
            self.struck.ac + COVER_AC * strike.covered + ac,
        )

    def damage(self) -> int:
        damage = self.striker.damage + self.rolled("damage")
        if self.strike.couched:
            damage += self.rolled("charge")
        return damage if damage > 1 else 1

    def rolled(self, name: str) -> int:
        return damage_roll(self.striker.strength, self.dice, name)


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
        left = tilter(state.sheets[LEFT], state.edge(LEFT, strikes[LEFT].edge))
        right = tilter(state.sheets[RIGHT], state.edge(RIGHT, strikes[RIGHT].edge))
        return (
            self._blow(state, meeting, strikes[LEFT], left, right, LEFT),
            self._blow(state, meeting, strikes[RIGHT], right, left, RIGHT),
        )

    def seats(self, state: State, blows: Pair[Blow], hands: Pair[Modifiers]) -> Pair[Seat | None]:
        return (
            self._seat(state, blows[RIGHT], hands[LEFT], LEFT),
            self._seat(state, blows[LEFT], hands[RIGHT], RIGHT),
        )

    def toll(self, state: State, blows: Pair[Blow], seats: Pair[Seat | None]) -> Toll:
        left, right = _harm(blows[RIGHT], seats[LEFT]), _harm(blows[LEFT], seats[RIGHT])
        splinters = blows[RIGHT].splinters, blows[LEFT].splinters
        if state.format.sharp:
            return Toll(lethal=(left + splinters[LEFT], right + splinters[RIGHT]))
        return Toll((left, right), splinters)

    def _blow(
        self, state: State, meeting: Meeting, strike: Strike, own: Tilter, foe: Tilter, side: Side
    ) -> Blow:
        if not strike.on_the_rider:
            return Blow(strike, strike.zone)
        dice = state.dice_for("blow", side)
        return self.blow(state, Thrust(strike, own, foe, meeting.advantage(side), dice))

    def _seat(self, state: State, blow: Blow, hands: Modifiers, side: Side) -> Seat | None:
        if blow.ride_dc is None:
            return None
        dice, rider = state.dice_for("seat", side), tilter(state.sheets[side], state.edge(side))
        ride = Check(dice.d20("ride"), rider.ride + hands, blow.ride_dc)
        return Seat(ride) if ride.made else self.fall(state, side, blow, ride, dice)


def _harm(blow: Blow, seat: Seat | None) -> int:
    return (blow.damage or 0) + (seat.fall_damage if seat else 0)
