"""The page that tells of a combat between its fights: a miniature, between the two knights."""

from collections.abc import Iterator

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import ARGENT
from game.art.drawing.pen import Pen
from game.art.miniatures.theatre import miniature
from game.art.text.typeset import italic, paragraph, wrap
from game.campaign.face import ladys_face
from game.campaign.miniature import Cast, Miniature
from game.screens.combats.affair import Affair
from game.screens.halts import DEAF
from game.shell.inputs import Command, Input
from game.ui import cards, panels
from game.ui.likeness import BETWEEN_STALLS
from game.ui.menu import Laid
from game.ui.page import Page

PICTURE_AT, WORDS_AT = MIDDLE + 232j, MIDDLE + 420j

_PICTURE_SIZE = 0.92
_WATCHED = 4200  # how long a page stands when nobody is playing


class CombatPage(Page):
    """It is deaf at first, so that a press meant for the fight chooses nothing here."""

    music = "duel"

    def __init__(self, affair: Affair) -> None:
        super().__init__(affair.app)
        self.affair, self.c = affair, affair.c
        self.leaving = affair.host.leaving
        self.crowd *= not affair.level.conditions.deserted
        self.age = 0

    def advance(self, elapsed: int) -> None:
        self.age += elapsed
        watched = not self.affair.reins.sides and self.age > _WATCHED
        if watched and self.menu and self.menu.focus.do and not self.app.turning:
            self.menu.focus.do()

    def handle(self, given: Input) -> None:
        if self.age >= DEAF or given.command not in (Command.CHOOSE, Command.BACK):
            super().handle(given)

    def opened(self, heading: str) -> Iterator[Laid]:
        yield Laid(panels.CENTRE, picture(panels.panel, BETWEEN_STALLS))
        yield Laid(MIDDLE + 48j, picture(panels.heading, heading, 18, 500))

    @property
    def cast(self) -> Cast:
        if not (lady := self.c.terms.lady):
            return Cast(*self.affair.knights)
        return Cast(*self.affair.knights, lady=lady.face or ladys_face(lady.name), rank=lady.rank)

    def painted(self, scene: Miniature, size: float = _PICTURE_SIZE) -> Picture:
        return picture(cards.placed, picture(miniature, scene, self.cast), 0, size)


def caption(pen: Pen, words: str) -> None:
    """About the middle of its lines, which are as even as they can be."""
    text = italic(words, 18, ARGENT)
    count = len(wrap(text, 584))
    width = next(each for each in range(304, 585, 20) if len(wrap(text, each)) <= count)
    paragraph(pen, 6j - 0.65j * text.size * (count - 1), text, width)
