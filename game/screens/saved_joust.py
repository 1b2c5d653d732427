"""A joust in a contest that is saved, so that no quit or crash can undo a blow."""

from collections.abc import Callable

from game.arena.computer import Computer
from game.arena.hands import seat_from
from game.arena.nerve import heeded
from game.arena.record import PassRecord
from game.rules.match import Match
from game.rules.rolls import Modifiers
from game.rules.sides import Pair, Side, both
from game.screens.bout import Fixture
from game.screens.joust import Joust
from game.screens.reins import Reins
from game.shell.app import App
from game.ui.ways import Way


class SavedJoust(Joust):
    """Saves the game after `passed`, and after `pending`.

    While a rider reels, `pending` hears how the match must stand if the game goes no further:
    a seat that is still to be pressed for is left to the hands of that side's `stand_ins`.
    """

    def __init__(
        self,
        app: App,
        fixture: Fixture,
        done: Callable[[Match], object],
        exits: Callable[[Match], list[Way]],
        reins: Reins | None,
        briefed: bool,
        passed: Callable[[Match, PassRecord], object],
        pending: Callable[[Match], object],
        stand_ins: Pair[Computer],
    ) -> None:
        def saved(match: Match, record: PassRecord) -> None:
            passed(match, record)
            app.bake(app.save)

        super().__init__(app, fixture, done, exits, reins, briefed, saved)
        self._pending, self._stand_ins = pending, stand_ins
        self._seats: Pair[int | None] | None = None  # the presses, as they were last saved

    def run(self, elapsed: int) -> None:
        super().run(elapsed)
        record = self.bout.record
        seats = both(record.seat_error) if record.blows and not record.after else None
        if seats and seats != self._seats:
            self._pending(self._settled(record, seats))
            self.app.bake(self.app.save)
        self._seats = seats

    def _settled(self, record: PassRecord, seats: Pair[int | None]) -> Match:
        match, meeting, blows = record.before, record.meeting, record.blows
        assert meeting and blows

        def hands(side: Side) -> Modifiers:
            dice, timing = match.dice_for(f"stand-in {side}"), self._stand_ins[side].hands.timing
            error = round(dice.error(timing, "seat")) if seats[side] is None else seats[side]
            return seat_from(error, record.course.conditions)

        after = match.after(meeting, blows, match.seats(blows, both(hands)))
        return heeded(after, both(lambda side: not self.fixture.players[side]))
