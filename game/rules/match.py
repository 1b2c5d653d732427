"""A match under any code: the steps of a pass, and what each pass earns."""

from msgspec.structs import replace

from game.rules.blows import Blow, Strike, Zone
from game.rules.codes import Rulebook
from game.rules.endings import judged
from game.rules.field import Field
from game.rules.formats import Code
from game.rules.lists import Lists
from game.rules.meeting import Meeting
from game.rules.outcomes import Outcome, Reason
from game.rules.passes import Pass
from game.rules.rolls import Modifiers
from game.rules.seats import Seat
from game.rules.sides import LEFT, RIGHT, Pair, Side, both, foe, leader
from game.rules.sky import Sky
from game.rules.state import State
from game.rules.wayside import Wayside

__all__ = ["Match", "Outcome", "Pass", "Reason", "numbered"]

LANCES_FOR_BREAK = {Zone.BODY: 1, Zone.HELM: 2}
LANCES_FOR_UNHORSING = 3
LANCES_FOR_SURRENDER = -5

RULEBOOKS: tuple[dict[Code, Rulebook], ...] = (  # on the ground, and in the sky
    {Code.LISTS: Lists(), Code.FIELD: Field(), Code.ROAD: Wayside()},
    {Code.LISTS: Sky()},
)


class Match(State, frozen=True):
    """A pass is `meeting`, `blows` and `seats` in turn, since the hands act between them.

    `after` then gives the match as it stands with that pass ridden.
    """

    def meeting(self, spurs: Pair[Modifiers]) -> Meeting:
        return RULEBOOKS[self.format.sky][self.format.code].meeting(self, spurs)

    def blows(self, meeting: Meeting, strikes: Pair[Strike]) -> Pair[Blow]:
        return RULEBOOKS[self.format.sky][self.format.code].blows(self, meeting, strikes)

    def seats(self, blows: Pair[Blow], hands: Pair[Modifiers]) -> Pair[Seat | None]:
        return RULEBOOKS[self.format.sky][self.format.code].seats(self, blows, hands)

    def after(self, meeting: Meeting, blows: Pair[Blow], seats: Pair[Seat | None]) -> "Match":
        left = right = 0
        if self.format.scored:
            left = self._award(LEFT, blows[LEFT], seats[RIGHT])
            right = self._award(RIGHT, blows[RIGHT], seats[LEFT])
        toll = RULEBOOKS[self.format.sky][self.format.code].toll(self, blows, seats)
        ridden = replace(
            self,
            passes=(*self.passes, Pass(meeting, blows, seats, (left, right), toll)),
            lances=(self.lances[LEFT] + left, self.lances[RIGHT] + right),
            wounds=_added(self.wounds, toll.nonlethal),
            lethal=_added(self.lethal, toll.lethal),
        )
        return judged(ridden)

    def surrender(self, side: Side) -> "Match":
        if not self.format.may_yield:
            raise ValueError(f"nobody may yield in a {self.format.title.lower()}")
        cost = LANCES_FOR_SURRENDER * self.format.scored
        lances = _added(self.lances, both(lambda each: cost * (each == side)))
        return replace(self, lances=lances, outcome=Outcome(foe(side), Reason.SURRENDER))

    def forfeited(self, strayed: Pair[bool]) -> "Match":
        """By whoever left the bounds of an open field. If both did, nobody wins."""
        loser = leader(strayed)
        return replace(self, outcome=Outcome(None if loser is None else foe(loser), Reason.BOUNDS))

    @property
    def overturned(self) -> bool:
        """Whether the judge's additions took the match from the rider who rode the better."""
        if not (self.outcome and self.outcome.on_points):
            return False
        tied = self.lances[LEFT] == self.lances[RIGHT] and not self.format.may_draw
        better = leader(both(self.unhorsings) if tied else self.lances)
        return better not in (None, self.outcome.winner)

    def _award(self, side: Side, blow: Blow, seat: Seat | None) -> int:
        if seat and seat.landing:
            repeated = self.format.repeat_bonus and self.unhorsings(side) > 0
            return LANCES_FOR_UNHORSING + repeated
        return LANCES_FOR_BREAK[blow.target] if blow.broke and blow.contact and blow.target else 0


def numbered(terms: Match, number: int) -> Match:
    """One of a series on the same terms, with dice of its own."""
    return replace(terms, dice=terms.dice.within(number))


def _added(figures: Pair[int], more: Pair[int]) -> Pair[int]:
    (left, right), (one, other) = figures, more
    return left + one, right + other
