"""What every page of a tournament is given: how things stand, and a way to move them on."""

from collections.abc import Callable, Iterable

from game.campaign.knight import Knight
from game.campaign.replays.contests import of_bout
from game.campaign.tournament.marshal import obey
from game.campaign.tournament.state import Tournament
from game.campaign.tournament.steps import Command, Joust, Proceed
from game.rules.sides import Pair, both
from game.screens.replays.recorder import Archive, Recorder
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.levels import Level
from game.storage.venues import venue_of
from game.ui.page import Page


class Proceedings:
    """`keep` hears of each new state, and `timed` of how late an entrant's presses were.

    `done` is called once all is over and seen, and must take the last page off the stack.
    Make it in the oven.
    """

    def __init__(
        self,
        app: App,
        t: Tournament,
        level: Level,
        keep: Callable[[Tournament], object],
        done: Callable[[], object],
        screen_for: Callable[["Proceedings"], Screen],
        timed: Callable[[int, tuple[int, ...]], object] = lambda *_: None,
        archive: Archive | None = None,
        dice_declined: bool = False,  # for the whole event, on the page before
    ) -> None:
        self.app, self.t, self.level = app, t, level
        self.keep, self.done, self.timed = keep, done, timed
        self.briefed, self.dice_declined = False, dice_declined
        self._screen_for = screen_for
        self._venue = venue_of(level)
        self.recorder = Recorder(app, archive)
        self.recorder.resume(of_bout(t, self._venue) if t.match else None)

    def screen(self) -> Screen:
        return self._screen_for(self)

    def obey(self, commands: Iterable[Command]) -> None:
        for command in commands:
            riding = self.t.step == Joust()
            self.t, _ = obey(self.t, command)
            if riding:
                self.recorder.keep(of_bout(self.t, self._venue))
        self.keep(self.t)

    def go(
        self, *commands: Command, depth: int = 1, then: Callable[[], Screen] | None = None
    ) -> None:
        """Obeys in the oven, and puts the next page in place of the top `depth` screens."""

        def turn() -> Screen:
            self.obey(commands)
            return (then or self.screen)()

        self.app.pop(depth, turn)

    def knight(self, who: int) -> Knight:
        return self.t.entrants[who].knight

    @property
    def knights(self) -> Pair[Knight]:
        """Of the bout under way."""
        return both(lambda side: self.knight(self.t.bout.riders[side]))


class TournamentPage(Page):
    """Going back leaves the tournament, which is kept to be taken up again."""

    leaving = "save and leave"
    music = "lists"

    def __init__(self, proceedings: Proceedings) -> None:
        super().__init__(proceedings.app)
        self.proceedings, self.t = proceedings, proceedings.t

    def proceed(self) -> None:
        self.proceedings.go(Proceed())
