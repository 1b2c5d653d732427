"""What every page of a combat is given: how things stand, and a way to move them on."""

from collections.abc import Callable
from typing import NamedTuple

from game.campaign.combats.constable import obey
from game.campaign.combats.state import Combat
from game.campaign.combats.steps import Command
from game.campaign.knight import Knight
from game.campaign.replays.contests import of_combat
from game.rules.sides import Pair, Side, both
from game.screens.reins import Reins
from game.screens.replays.recorder import Archive, Recorder
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.levels import Level
from game.storage.venues import venue_of
from game.ui.ways import Way


class Host(NamedTuple):
    """Whoever puts a combat on: the list of contests, a hunt, a career."""

    onward: Callable[[Combat], list[Way]]  # from the last page, which each must take off the stack
    keep: Callable[[Combat], object] = lambda _: None  # hears of every pass, blow and choice
    leaving: str = "leave"  # what going back is called; empty where it must be seen through
    cause: str = ""  # what the quarrel is about, in place of the usual words
    greeting: str = ""  # of the knight on the right
    timed: Callable[[Side, tuple[int, ...]], object] = lambda *_: None  # a player's errors, by pass
    archive: Archive | None = None  # for its replay, if it can be left and taken up again
    dice_declined: bool = False  # for the whole combat, on the page before


class Affair:
    def __init__(
        self,
        app: App,
        c: Combat,
        level: Level,
        host: Host,
        screen_for: Callable[["Affair"], Screen],
        reins: Reins | None = None,
    ) -> None:
        """With `reins` from an earlier combat, the players are not briefed again."""
        self.app, self.c, self.level, self.host = app, c, level, host
        self.briefed = reins is not None
        self.reins = reins or Reins(both(lambda side: c.parties[side].person), app.device)
        self._screen_for = screen_for
        self.venue = venue_of(level)
        self.recorder = Recorder(app, host.archive)
        if host.archive:
            self.recorder.resume(of_combat(c, self.venue))

    @property
    def knights(self) -> Pair[Knight]:
        return both(lambda side: self.c.parties[side].knight)

    def screen(self) -> Screen:
        return self._screen_for(self)

    def obey(self, *commands: Command) -> None:
        before = self.c
        for command in commands:
            self.c = obey(self.c, command)
        if (self.c.match, self.c.fight) != (before.match, before.fight):
            self.recorder.keep(of_combat(self.c, self.venue))
        self.host.keep(self.c)

    def go(self, *commands: Command, depth: int = 1) -> None:
        """Obeys in the oven, and puts the next page in place of the top `depth` screens."""

        def turn() -> Screen:
            self.obey(*commands)
            return self.screen()

        self.app.pop(depth, turn)
