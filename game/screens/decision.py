"""The end of a match: who won, and the tally that says why."""

from collections.abc import Iterator

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import PAPER
from game.art.people.expressions import Expression
from game.rules.sides import SIDES, Pair, Side, both
from game.screens.bout import Fixture
from game.screens.passing import music_for
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.ui import herald, panels
from game.ui.likeness import BETWEEN_STALLS, stall
from game.ui.menu import Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.tally import tally
from game.ui.ways import Way, buttons

_BUTTON, _NARROW = 260 + 58j, 184 + 52j
_WATCHED = 3500


class Decision(Page):
    """After a `friendly` the first exit is a rematch, which two computers take by themselves."""

    def __init__(
        self,
        app: App,
        fixture: Fixture,
        exits: list[Way],
        notes: Pair[str] = ("", ""),
        words: Pair[str | Picture] = ("", ""),
        judge: Picture | None = None,
        friendly: bool = False,
    ) -> None:
        super().__init__(app)
        assert fixture.match.outcome
        self._fixture, self._outcome = fixture, fixture.match.outcome
        self._exits, self._notes, self._words, self._judge = exits, notes, words, judge
        self._rematch = exits[0].do if friendly else None
        self.leaving = "leave" if self._rematch else ""
        self._shown_for = 0
        self.music = music_for(fixture.match)

    def controls(self) -> list[tuple[Control, str]]:
        return super().controls() + ([(Control.REMATCH, "rematch")] if self._rematch else [])

    def compose(self) -> Iterator[Part]:
        match, knights = self._fixture.match, self._fixture.knights
        yield Laid(panels.CENTRE, picture(panels.panel, BETWEEN_STALLS, PAPER))
        for side in SIDES:
            yield from self._knight(side)
        names = herald.names_of(both(lambda side: knights[side].called))
        yield Laid(MIDDLE + 62j, picture(panels.heading, herald.outcome(match, names), 19, 500))
        top = 112
        if self._judge:
            yield Laid(MIDDLE + 146j, self._judge)
            top = 196
        looks = both(lambda side: knights[side].look)
        yield Laid(MIDDLE + top * 1j, picture(tally, match, looks, 574 - top))
        yield from buttons(MIDDLE + 620j, _BUTTON if len(self._exits) < 3 else _NARROW, self._exits)

    def shown(self) -> None:
        winner, players = self._outcome.winner, self._fixture.players
        lost = winner is not None and any(players) and not players[winner]
        self.app.sound.play(
            f"trumpet-{'draw' if winner is None else 'defeat' if lost else 'victory'}"
        )

    def handle(self, given: Input) -> None:
        if given.command is Command.REMATCH and self._rematch:
            self._rematch()
        else:
            super().handle(given)

    def advance(self, elapsed: int) -> None:
        self._shown_for += elapsed
        due = self._shown_for > _WATCHED and not any(self._fixture.players)
        if due and self._rematch and not self.app.turning:
            self._rematch()

    def _knight(self, side: Side) -> Iterator[Part]:
        knight, winner = self._fixture.knights[side], self._outcome.winner
        mood = {None: Expression.CALM, side: Expression.GLAD}.get(winner, Expression.DOWNCAST)
        yield from stall(side, knight, mood, self._notes[side], self._words[side], winner == side)
