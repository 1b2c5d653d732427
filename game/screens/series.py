"""Matches between the same two knights, for as long as they call for another."""

from collections import Counter

from game.arena.computer import Computer
from game.arena.record import PassRecord
from game.art.drawing.canvas import picture
from game.art.things import badges
from game.campaign.replays.replay import Replay
from game.rules.match import Match, numbered
from game.rules.sides import Side, both
from game.screens.bout import Fixture
from game.screens.decision import Decision
from game.screens.joust import Joust
from game.screens.reins import Reins
from game.screens.replays.again import watching
from game.screens.replays.recorder import Recorder
from game.shell.app import App
from game.storage.venues import venue_of
from game.ui.ways import Way


class Series:
    def __init__(self, app: App, fixture: Fixture, earlier: Replay | None = None) -> None:
        """Given the `earlier` part of a match that is taken over, the first keeps its dice."""
        self._earlier = earlier
        self._app = app
        self._fixture = fixture
        self._begun = 0
        self._winners: Counter[Side | None] = Counter()
        self._reins = Reins(fixture.players, app.device)

    def joust(self) -> Joust:
        number, self._begun = self._begun, self._begun + 1
        app, fixture, recorder = self._app, self._fixture, Recorder(self._app)
        if number or not self._earlier:
            fixture = fixture._replace(match=numbered(fixture.match, number))
        if self._earlier:
            recorder.follow(self._earlier, self._replay(fixture.match))
        # Two computers ride on for ever, and would soon clear the shelf of all else.
        kept = any(fixture.players) or not number

        def passed(match: Match, record: PassRecord) -> None:
            recorder.passed(record)
            if match.outcome and kept:
                recorder.keep(self._replay(match))

        def done(match: Match) -> None:
            if kept and not recorder.latest:  # a yield from the pause
                recorder.keep(self._replay(match))
            self._decide(match, recorder.latest)

        return Joust(app, fixture, done, lambda _: self._exits(2), self._reins, number > 0, passed)

    def _replay(self, match: Match) -> Replay:
        level, knights, riders, _ = self._fixture
        left, right = (rider if isinstance(rider, Computer) else None for rider in riders)
        return Replay(
            title=match.format.title,
            venue=venue_of(level),
            knights=knights,
            players=self._fixture.players,
            riders=(left, right),
            match=match,
        )

    def _exits(self, depth: int) -> list[Way]:
        app = self._app
        return [
            Way(
                "Rematch",
                picture(badges.again),
                "Begin again, with fresh dice.",
                lambda: app.pop(depth, self.joust()),
            ),
            Way("Leave", picture(badges.gate), "Leave the lists.", lambda: app.pop(depth)),
        ]

    def _decide(self, match: Match, replay: Replay | None) -> None:
        assert match.outcome
        self._winners[match.outcome.winner] += 1
        ridden = self._winners.total()
        notes = both(
            lambda side: f"has won {self._winners[side]} of {ridden}" if ridden > 1 else ""
        )
        rematch, leave = self._exits(1)
        ways = [rematch, *watching(self._app, replay), leave]
        fixture = self._fixture._replace(match=match)
        self._app.pop(then=Decision(self._app, fixture, ways, notes, friendly=True))
