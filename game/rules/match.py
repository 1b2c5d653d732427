"""A match under the Lists: its passes, its score, and how it ends."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.rules.blows import Blow, Strike, Zone, strike_blow
from game.rules.dice import Dice
from game.rules.edges import NO_EDGE, Edge
from game.rules.favors import Favor, favored
from game.rules.formats import Format
from game.rules.meeting import Meeting, meet
from game.rules.rolls import Modifiers, summed
from game.rules.seats import Seat, keep_seat
from game.rules.sheet import Sheet
from game.rules.sides import LEFT, RIGHT, Pair, Side, both, foe, leader

LANCES_FOR_BREAK = {Zone.BODY: 1, Zone.HELM: 2}
LANCES_FOR_UNHORSING = 3
LANCES_FOR_SURRENDER = -5
SUDDEN_DEATH_PASSES = 3


class Pass(Struct, frozen=True):
    """Blows and lances are listed by the striker, seats by the rider struck."""

    meeting: Meeting
    blows: Pair[Blow]
    seats: Pair[Seat | None]
    lances: Pair[int]

    def fell(self, side: Side) -> bool:
        seat = self.seats[side]
        return seat is not None and seat.unhorsed

    def harm(self, side: Side) -> int:
        seat = self.seats[side]
        return (self.blows[foe(side)].damage or 0) + (seat.fall_damage if seat else 0)


class Reason(StrEnum):
    LANCES = "lances"
    UNHORSING = "unhorsing"
    KNOCKOUT = "knockout"
    SURRENDER = "surrender"
    MORE_UNHORSINGS = "more unhorsings"
    SUDDEN_DEATH = "sudden death"
    DAMAGE = "damage"
    LOT = "lot"
    DRAW = "draw"


class Outcome(Struct, frozen=True):
    winner: Side | None
    reason: Reason

    @property
    def on_points(self) -> bool:
        """Nothing that the judge adds can undo any other result."""
        return self.reason not in (Reason.UNHORSING, Reason.KNOCKOUT, Reason.SURRENDER)


class Match(Struct, frozen=True):
    """A pass is `meeting`, `blows` and `seats` in turn, since the hands act between them.

    `after` then gives the match as it stands with that pass ridden.
    """

    format: Format
    sheets: Pair[Sheet]
    dice: Dice
    passes: tuple[Pass, ...] = ()
    lances: Pair[int] = (0, 0)  # from riding alone
    wounds: Pair[int] = (0, 0)  # nonlethal damage, carried in or taken
    sudden_death: int = 0  # passes called so far
    outcome: Outcome | None = None
    favors: Pair[Favor | None] = (None, None)
    edges: Pair[Edge] = (NO_EDGE, NO_EDGE)  # beside the favors
    additions: Pair[Modifiers] = ((), ())  # the judge's, to the lances

    def dice_for(self, part: str) -> Dice:
        """The dice for one part of the coming pass."""
        return self.dice.within(f"pass {len(self.passes)} {part}")

    def edge(self, side: Side) -> Edge:
        favor = self.favors[side]
        return favored(self.edges[side], favor) if favor else self.edges[side]

    def meeting(self, spurs: Pair[Modifiers]) -> Meeting:
        return meet(self.sheets, spurs, self.dice_for("meeting"))

    def blows(self, meeting: Meeting, strikes: Pair[Strike]) -> Pair[Blow]:
        edges = self.edge(LEFT), self.edge(RIGHT)

        def blow(side: Side, struck: Side) -> Blow:
            return strike_blow(
                self.sheets[side],
                self.sheets[struck],
                strikes[side],
                meeting.advantage(side),
                self.dice_for(f"blow {side}"),
                edges[side],
                edges[struck],
            )

        return blow(LEFT, RIGHT), blow(RIGHT, LEFT)

    def seats(self, blows: Pair[Blow], hands: Pair[Modifiers]) -> Pair[Seat | None]:
        def seat(side: Side, ride_dc: int | None) -> Seat | None:
            if ride_dc is None:
                return None
            modifiers = self.edge(side).ride + hands[side]
            return keep_seat(self.sheets[side], ride_dc, modifiers, self.dice_for(f"seat {side}"))

        return seat(LEFT, blows[RIGHT].ride_dc), seat(RIGHT, blows[LEFT].ride_dc)

    def after(self, meeting: Meeting, blows: Pair[Blow], seats: Pair[Seat | None]) -> "Match":
        left = self._award(LEFT, blows[LEFT], seats[RIGHT])
        right = self._award(RIGHT, blows[RIGHT], seats[LEFT])
        ridden = Pass(meeting, blows, seats, (left, right))
        return replace(
            self,
            passes=(*self.passes, ridden),
            lances=(self.lances[LEFT] + left, self.lances[RIGHT] + right),
            wounds=(self.wounds[LEFT] + ridden.harm(LEFT), self.wounds[RIGHT] + ridden.harm(RIGHT)),
        )._judged()

    def surrender(self, side: Side) -> "Match":
        lances = both(lambda s: self.lances[s] + (LANCES_FOR_SURRENDER if s == side else 0))
        return replace(self, lances=lances, outcome=Outcome(foe(side), Reason.SURRENDER))

    def score(self, side: Side) -> int:
        """The lances ridden, with all that the judge adds."""
        return summed(self.additions[side], self.lances[side])

    @property
    def overturned(self) -> bool:
        """Whether the judge's additions took the match from the rider who rode the better."""
        if not (self.outcome and self.outcome.on_points):
            return False
        return self._ahead(self.lances) not in (None, self.outcome.winner)

    def unhorsings(self, side: Side) -> int:
        return sum([ridden.fell(foe(side)) for ridden in self.passes])

    def damage_dealt(self, side: Side) -> int:
        return sum(ridden.blows[side].damage or 0 for ridden in self.passes)

    def fouled(self, side: Side) -> bool:
        """A point on the horse costs honor, at most once a match."""
        return any(ridden.blows[side].foul for ridden in self.passes)

    def staggered(self, side: Side) -> bool:
        return self.wounds[side] == self.sheets[side].hit_points

    def knocked_out(self, side: Side) -> bool:
        return self.wounds[side] > self.sheets[side].hit_points

    def _award(self, side: Side, blow: Blow, seat: Seat | None) -> int:
        if seat and seat.unhorsed:
            repeated = self.format.repeat_bonus and self.unhorsings(side) > 0
            return LANCES_FOR_UNHORSING + repeated
        return LANCES_FOR_BREAK[blow.target] if blow.broke and blow.target else 0

    def _judged(self) -> "Match":
        last, format = self.passes[-1], self.format
        out = self.knocked_out(LEFT), self.knocked_out(RIGHT)
        fell = last.fell(LEFT), last.fell(RIGHT)
        if (loser := leader(out)) is not None:
            return replace(self, outcome=Outcome(foe(loser), Reason.KNOCKOUT))
        if format.fall_wins and not any(out) and (loser := leader(fell)) is not None:
            return replace(self, outcome=Outcome(foe(loser), Reason.UNHORSING))
        stopped = any(out) or (format.fall_stops and any(fell))
        if not (stopped or self.sudden_death or len(self.passes) >= format.passes):
            return self
        if outcome := self._on_points(may_ride_on=not any(out)):
            return replace(self, outcome=outcome)
        return replace(self, sudden_death=self.sudden_death + 1)

    def _ahead(self, points: Pair[int]) -> Side | None:
        if points[LEFT] != points[RIGHT] or self.format.may_draw:
            return leader(points)
        return leader(both(self.unhorsings))

    def _on_points(self, may_ride_on: bool) -> Outcome | None:
        """None calls for a sudden-death pass."""
        if (winner := leader(both(self.score))) is not None:
            return Outcome(winner, Reason.SUDDEN_DEATH if self.sudden_death else Reason.LANCES)
        if self.format.may_draw:
            return Outcome(None, Reason.DRAW)
        if (winner := leader(both(self.unhorsings))) is not None:
            return Outcome(winner, Reason.MORE_UNHORSINGS)
        if may_ride_on and self.sudden_death < SUDDEN_DEATH_PASSES:
            return None
        if (winner := leader(both(self.damage_dealt))) is not None:
            return Outcome(winner, Reason.DAMAGE)
        return Outcome(LEFT if self.dice.roll(2, "lot") == 1 else RIGHT, Reason.LOT)


def numbered(terms: Match, number: int) -> Match:
    """One of a series on the same terms, with dice of its own."""
    return replace(terms, dice=terms.dice.within(number))
