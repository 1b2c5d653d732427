"""Matches between the same two knights, for as long as they call for another."""

from collections import Counter
from functools import partial

from game.art import badges
from game.art.canvas import picture
from game.rules.match import Match, numbered
from game.rules.sides import Side, both
from game.screens.bout import Fixture
from game.screens.decision import Decision
from game.screens.joust import Joust
from game.screens.reins import Reins
from game.shell.app import App
from game.ui.ways import Way


class Series:
    def __init__(self, app: App, fixture: Fixture) -> None:
        self._app = app
        self._fixture = fixture
        self._begun = 0
        self._winners: Counter[Side | None] = Counter()
        self._reins = Reins(fixture.players, app.device)

    def joust(self) -> Joust:
        number, self._begun = self._begun, self._begun + 1
        fixture = self._fixture._replace(match=numbered(self._fixture.match, number))
        return Joust(
            self._app,
            fixture,
            self._decide,
            partial(self._exits, 2),
            self._reins,
            briefed=number > 0,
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

    def _decide(self, match: Match) -> None:
        assert match.outcome
        self._winners[match.outcome.winner] += 1
        ridden = self._winners.total()
        notes = both(
            lambda side: f"has won {self._winners[side]} of {ridden}" if ridden > 1 else ""
        )
        self._app.pop(
            then=Decision(
                self._app, self._fixture._replace(match=match), self._exits(1), notes, friendly=True
            )
        )
