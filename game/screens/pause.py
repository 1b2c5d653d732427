"""The pause: back to the match, or one of the ways out of it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.art import badges
from game.art.canvas import MIDDLE, Picture, picture
from game.art.palette import AZURE, GULES, PURPURE, VERT
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.screen import Screen
from game.ui import panels
from game.ui.cards import card
from game.ui.menu import Choice
from game.ui.overlay import Overlay
from game.ui.page import Laid, Part, row

_CARD = 190 + 200j
_COLOURS = (VERT, AZURE, GULES, PURPURE)


class Exit(NamedTuple):
    """`do` must take the pause off the stack."""

    title: str
    art: Picture
    hint: str
    do: Callable[[], object]
    rematch: bool = False  # whether the rematch key takes it


class Pause(Overlay):
    leaving = "ride on"

    def __init__(
        self, app: App, beneath: Screen, exits: list[Exit], aside: Callable[[Input], None]
    ) -> None:
        super().__init__(app, beneath)
        self._exits, self._aside = exits, aside

    def compose(self) -> Iterator[Part]:
        yield Laid(MIDDLE + 190j, picture(panels.heading, "The herald calls a halt", 22))
        window = self.app.toggle_fullscreen
        exits = [
            Exit(
                "Ride on", picture(badges.spur_on), "A count of three leads you back in.", self.back
            ),
            Exit("Fullscreen", picture(badges.corners), "F11 does the same on any screen.", window),
            *self._exits,
        ]
        for index, at in enumerate(row(MIDDLE + 372j, len(exits), 222)):
            title, art, hint, do, _ = exits[index]
            yield Choice(at, _CARD, picture(card, _CARD, _COLOURS[index % 4], art, title), do, hint)

    def handle(self, given: Input) -> None:
        self._aside(given)
        if given.command is Command.PAUSE:
            self.back()
        else:
            super().handle(given)
