"""What every page of a campaign is given: how things stand, and a way to move them on."""

from collections.abc import Callable

from game.campaign.career.hero import Hero
from game.campaign.career.state import Career
from game.campaign.career.steps import Command
from game.campaign.career.steward import obey
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.saves import Campaign
from game.storage.world import load_world
from game.ui.page import Page


class Errantry:
    """Make it in the oven. The app saves the campaign at every change of screen."""

    def __init__(self, app: App, campaign: Campaign, screen_for: Callable[["Errantry"], Screen]):
        self.app, self.world = app, load_world()
        self._campaign, self._screen_for = campaign, screen_for

    @property
    def career(self) -> Career:
        return self._campaign.value

    def screen(self) -> Screen:
        return self._screen_for(self)

    def obey(self, *commands: Command) -> None:
        career = self.career
        for command in commands:
            career = obey(career, command, self.world)
        self._campaign.value = career

    def go(self, *commands: Command) -> None:
        """Obeys in the oven, and puts the next page in place of the top screen."""

        def turn() -> Screen:
            self.obey(*commands)
            return self.screen()

        self.app.pop(then=turn)


class Leaf(Page):
    """A page that concerns one of the heroes."""

    leaving = "save and leave"

    def __init__(self, errantry: Errantry, who: int) -> None:
        super().__init__(errantry.app)
        self.errantry, self.who = errantry, who

    @property
    def career(self) -> Career:
        return self.errantry.career

    @property
    def hero(self) -> Hero:
        return self.career.heroes[self.who]
