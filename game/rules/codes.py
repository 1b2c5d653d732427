"""What a code must say about a pass. A new code is a `Rulebook`, and a row of `match.RULEBOOKS`."""

from typing import Protocol

from game.rules.blows import Blow, Strike
from game.rules.meeting import Meeting
from game.rules.passes import Toll
from game.rules.rolls import Modifiers
from game.rules.seats import Seat
from game.rules.sides import Pair
from game.rules.state import State


class Rulebook(Protocol):
    """Blows are listed by the striker, and seats by the rider struck."""

    def meeting(self, state: State, spurs: Pair[Modifiers]) -> Meeting: ...

    def blows(self, state: State, meeting: Meeting, strikes: Pair[Strike]) -> Pair[Blow]: ...

    def seats(
        self, state: State, blows: Pair[Blow], hands: Pair[Modifiers]
    ) -> Pair[Seat | None]: ...

    def toll(self, state: State, blows: Pair[Blow], seats: Pair[Seat | None]) -> Toll: ...
