"""The pause: back to the contest, or one of the ways out of it."""

from collections.abc import Callable

from game.art import badges
from game.art.canvas import picture
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.screen import Screen
from game.ui.question import Question
from game.ui.ways import Way


class Pause(Question):
    """Each of the `exits` must take the pause off the stack. `aside` sees all input."""

    leaving = "ride on"

    def __init__(
        self, app: App, beneath: Screen, exits: list[Way], aside: Callable[[Input], None]
    ) -> None:
        ways = [
            Way("Ride on", picture(badges.spur_on), "A count of three leads you back in.", app.pop),
            Way(
                "Fullscreen",
                picture(badges.corners),
                "F11 does the same on any screen.",
                app.toggle_fullscreen,
            ),
        ]
        super().__init__(app, beneath, "The herald calls a halt", ways + exits)
        self._aside = aside

    def handle(self, given: Input) -> None:
        self._aside(given)
        if given.command is Command.PAUSE:
            self.back()
        else:
            super().handle(given)
