"""What every page of a campaign is given: how things stand, and a way to move them on."""

from collections.abc import Callable

from game.campaign.career.hero import Hero
from game.campaign.career.state import Career
from game.campaign.career.steps import Command, Throw
from game.campaign.chronicle.chronicler import JoustOrFight, rolls_of, under_way
from game.screens.replays.recorder import Archive, Recorder
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.parts import REPLAYS
from game.storage.saves import Campaign
from game.storage.volumes import volume_of
from game.storage.world import own_world
from game.ui.page import Page


class Session:
    """Make it in the oven. The app saves the campaign at every change of screen."""

    def __init__(self, app: App, campaign: Campaign, screen_for: Callable[["Session"], Screen]):
        self.app, self.world = app, own_world()
        self.archive = Archive(campaign.folder / REPLAYS, campaign.file)
        self._campaign, self._screen_for = campaign, screen_for

    @property
    def career(self) -> Career:
        return self._campaign.snapshot.career

    def screen(self) -> Screen:
        return self._screen_for(self)

    def obey(self, *commands: Command) -> None:
        for command in commands:
            step = self.career.step
            self._campaign.obey(command, self.world)
            if isinstance(command, Throw) and isinstance(step, JoustOrFight):
                self._keep_motion(step)

    def go(self, *commands: Command) -> None:
        """Obeys in the oven, and puts the next page in place of the top screen."""

        def turn() -> Screen:
            self.obey(*commands)
            return self.screen()

        self.app.pop(then=turn)

    def chronicle(self, latest: bool = True) -> Screen:
        """The campaign's book, open at its latest entry or else at its title."""
        from game.screens.chronicle.reading import Reading  # from which a campaign can be begun

        return Reading(self.app, volume_of(self._campaign), latest)

    def _keep_motion(self, before: JoustOrFight) -> None:
        """Of the passes that were ridden before the rest of their match went to the dice."""
        venue, after = self._campaign.venue(before), self.career.step
        if (left := under_way(before, venue)) and isinstance(after, JoustOrFight):
            recorder = Recorder(self.app, self.archive)
            recorder.resume(left)
            recorder.keep(rolls_of(after, venue, left.bout))


class HeroPage(Page):
    """A page that concerns one of the heroes."""

    leaving = "save and leave"
    music = "realm"

    def __init__(self, session: Session, who: int) -> None:
        super().__init__(session.app)
        self.session, self.who = session, who

    @property
    def career(self) -> Career:
        return self.session.career

    @property
    def hero(self) -> Hero:
        return self.career.heroes[self.who]
