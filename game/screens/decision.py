"""The end of a match: who won, and the tally that says why."""

from collections.abc import Iterator

from game.arena.course import heading
from game.art.canvas import MIDDLE, Picture, picture
from game.art.palette import AZURE, PAPER
from game.art.people.expressions import Expression
from game.rules.sides import SIDES, Pair, Side, both
from game.screens.bout import Fixture
from game.screens.pause import Exit
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.ui import cards, herald, panels
from game.ui.likeness import name_label, sitter
from game.ui.menu import Choice
from game.ui.page import Laid, Page, Part, row
from game.ui.prompts import Control
from game.ui.tally import tally

_BUTTON = 260 + 58j
_NICHE = 312 + 654j
_SILL = 452j
_WATCHED = 3500


class Decision(Page):
    """With nobody riding, it takes the first of its `exits` by itself."""

    leaving = ""

    def __init__(
        self,
        app: App,
        fixture: Fixture,
        exits: list[Exit],
        notes: Pair[str] = ("", ""),
        words: Pair[str] = ("", ""),
        judge: Picture | None = None,
    ) -> None:
        super().__init__(app)
        assert fixture.match.outcome
        self._fixture, self._outcome = fixture, fixture.match.outcome
        self._exits, self._notes, self._words, self._judge = exits, notes, words, judge
        self._rematch = next((way.do for way in exits if way.rematch), None)
        self.leaving = "leave" if self._rematch else ""
        self._shown_for = 0

    def controls(self) -> list[tuple[Control, str]]:
        return super().controls() + ([(Control.REMATCH, "rematch")] if self._rematch else [])

    def compose(self) -> Iterator[Part]:
        match, knights = self._fixture.match, self._fixture.knights
        yield Laid(panels.CENTRE, picture(panels.panel, 628 + 654j, PAPER))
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
        for at, way in zip(row(MIDDLE + 620j, len(self._exits), 290), self._exits, strict=True):
            yield Choice(
                at, _BUTTON, picture(cards.button, _BUTTON, way.art, way.title), way.do, way.hint
            )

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
        unridden = self._rematch and not any(self._fixture.players)
        if unridden and self._shown_for > _WATCHED and not self.app.turning:
            self._exits[0].do()

    def _knight(self, side: Side) -> Iterator[Part]:
        knight, winner = self._fixture.knights[side], self._outcome.winner
        x = MIDDLE - heading(side) * 470
        mood = {None: Expression.CALM, side: Expression.GLAD}.get(winner, Expression.DOWNCAST)
        yield Laid(
            x + panels.CENTRE.imag * 1j,
            picture(panels.niche, _NICHE, AZURE if winner == side else panels.WINE),
        )
        if winner == side:
            yield Laid(x + 270j, picture(panels.glory, 146))
        yield sitter(x + _SILL, knight, mood, 1.42, heading(side))
        yield Laid(x + _SILL, picture(name_label, knight, 292, self._notes[side]))
        if self._words[side]:
            yield Laid(x + 592j, picture(panels.speech, 284 + 120j, self._words[side], -76j))
        else:
            yield Laid(x + 592j, picture(panels.achievement, knight.look))
