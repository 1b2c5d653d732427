"""One pass in the yard, on the joust's own clock."""

from collections.abc import Iterable
from functools import cache

from game.arena.assists import Aids
from game.arena.intents import Intent
from game.arena.yard.practice import practice
from game.arena.yard.targets import Target
from game.rules.sides import LEFT
from game.screens.bout import Bout, Fixture
from game.shell import yardtrack
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.shell.soundtrack import Cue
from game.storage.files import LEVELS
from game.storage.levels import Level, load_level
from game.ui.yard.master import MASTER

YARD = LEVELS / "yards" / "castle-yard.tmx"


@cache
def yard_level() -> Level:
    return load_level(YARD)


class YardBout(Bout):
    def __init__(self, app: App, target: Target) -> None:
        knights = app.file.settings.knights[LEFT], MASTER
        match = practice(target, fresh_seed())
        super().__init__(app, Fixture(yard_level(), knights, (None, target), match))

    def heard(self, start: int, end: int) -> Iterable[Cue]:
        return yardtrack.heard(self.record, start, end)

    @property
    def aids(self) -> Aids:
        return self._pace.aids[LEFT]

    def perform(self, intent: Intent) -> None:
        """For the rider, at its very millisecond, whatever is allowed for the screen's delay."""
        self._charge.act(LEFT, intent)
