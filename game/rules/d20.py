"""What the Lists and the Field share: initiative, the attack roll, the lance and the Ride check."""

from abc import ABC, abstractmethod

from msgspec import Struct

from game.rules.blows import COVER_AC, Blow, Strike
from game.rules.dice import Dice
from game.rules.edges import Edge
from game.rules.meeting import Meeting, meet
from game.rules.passes import Toll
from game.rules.rolls import Check, Modifier, Modifiers, summed
from game.rules.seats import Seat
from game.rules.sheet import CHARGE_AC, CHARGE_ATTACK, Sheet, modifier
from game.rules.sides import LEFT, RIGHT, Pair, Side, foe
from game.rules.state import State

LANCE_BREAKS_AT = 10  # hardness 5 and 5 hit points
RIDE_DC = 5

_CHARGE = Modifier("charge", CHARGE_ATTACK)


class Thrust(Struct, frozen=True):
    """A point on its way to a rider, with all that bears on it."""

    strike: Strike
    striker: Sheet
    struck: Sheet
    advantage: Modifiers  # from the meeting
    edge: Edge
    foe_edge: Edge
    dice: Dice

    def attack(self, ac: int = 0) -> Check:
        """Against the foe's full AC, and so much more."""
        strike, own = self.strike, (Modifier("skill", self.striker.attack), _CHARGE)
        return Check(
            self.dice.d20("attack"),
            own + self.advantage + self.edge.attack + strike.modifiers,
            summed(self.foe_edge.ac, self.struck.ac + CHARGE_AC + COVER_AC * strike.covered + ac),
        )

    def damage(self) -> int:
        rolls = ("damage", "charge") if self.strike.couched else ("damage",)
        damage = summed(self.edge.damage, self.rolled(rolls))
        return damage if damage > 1 else 1

    def rolled(self, rolls: tuple[str, ...]) -> int:
        strength, damage = modifier(self.striker.strength), 0
        for name in rolls:
            roll = self.dice.roll(8, name) + strength
            damage += roll if roll > 1 else 1
        return damage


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
        edges = state.edge(LEFT, strikes[LEFT].edge), state.edge(RIGHT, strikes[RIGHT].edge)
        return (
            self._blow(state, meeting, strikes[LEFT], edges, LEFT),
            self._blow(state, meeting, strikes[RIGHT], edges, RIGHT),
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
        self, state: State, meeting: Meeting, strike: Strike, edges: Pair[Edge], side: Side
    ) -> Blow:
        if not strike.on_the_rider:
            return Blow(strike, strike.zone)
        struck, sheets = foe(side), state.sheets
        advantage, dice = meeting.advantage(side), state.dice_for(f"blow {side}")
        thrust = Thrust(
            strike, sheets[side], sheets[struck], advantage, edges[side], edges[struck], dice
        )
        return self.blow(state, thrust)

    def _seat(self, state: State, blow: Blow, hands: Modifiers, side: Side) -> Seat | None:
        if blow.ride_dc is None:
            return None
        dice, skill = state.dice_for(f"seat {side}"), Modifier("Ride", state.sheets[side].ride)
        ride = Check(dice.d20("ride"), (skill, *state.edge(side).ride, *hands), blow.ride_dc)
        return Seat(ride) if ride.made else self.fall(state, side, blow, ride, dice)


def _harm(blow: Blow, seat: Seat | None) -> int:
    return (blow.damage or 0) + (seat.fall_damage if seat else 0)
