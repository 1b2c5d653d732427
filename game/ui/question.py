"""A heading and a row of cards, over another screen."""

from collections.abc import Iterator

from game.art.drawing.canvas import MIDDLE, picture
from game.shell.app import App
from game.shell.screen import Screen
from game.ui import panels
from game.ui.menu import Laid
from game.ui.overlay import Overlay
from game.ui.page import Part
from game.ui.ways import Way, cards


class Question(Overlay):
    def __init__(self, app: App, beneath: Screen, heading: str, ways: list[Way]) -> None:
        super().__init__(app, beneath)
        self._heading, self._ways = heading, ways

    def compose(self) -> Iterator[Part]:
        yield Laid(MIDDLE + 190j, picture(panels.heading, self._heading, 22, 1000))
        yield from cards(MIDDLE + 372j, 180 + 196j, self._ways)
