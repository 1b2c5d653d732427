"""The end of a career: how it is told, and what became of everyone."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import INK
from game.art.drawing.pen import Pen
from game.art.pages import codex
from game.art.text.typeset import column, depth_of, italic
from game.art.things import badges
from game.campaign.career import steps
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.tales import opening
from game.ui import cards
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons

_AT_ONCE = 2  # paragraphs


class Legend(HeroPage):
    leaving = "close the book"
    music = "chronicle"

    def __init__(self, session: Session, step: steps.Ended) -> None:
        super().__init__(session, 0)
        self._legends = step.legends
        self._leaves = [
            (who, legend.epilogue[first : first + _AT_ONCE])
            for who, legend in enumerate(step.legends)
            for first in range(0, max(1, len(legend.epilogue)), _AT_ONCE)
        ]

    def shown(self) -> None:
        self.app.sound.play("trumpet-title")

    def compose(self) -> Iterator[Part]:
        self.who, paragraphs = self._leaves[0]
        legend = self._legends[self.who]
        yield from opening(self, legend.title, legend.text, legend.picture, legend.cast)
        yield Laid(MIDDLE + 514j, picture(_epilogue, paragraphs))
        way = Way("Read on", picture(badges.quill), "", self._read_on)
        book = partial(self.app.push, partial(self.session.chronicle, latest=False))
        last = [
            Way("Your chronicle", picture(codex.closed_book), "Read it, or watch it all.", book),
            Way("Close the book", picture(badges.gate), "", self.back),
        ]
        yield from buttons(MIDDLE + 630j, 280 + 50j, [way] if self._leaves[1:] else last)

    def _read_on(self) -> None:
        self._leaves = self._leaves[1:]
        self.app.sound.play("page")
        self.app.refresh()


def _epilogue(pen: Pen, paragraphs: tuple[str, ...]) -> None:
    cards.leaf(pen, 1196 + 162j)
    runs = [italic(text, 18, INK) for text in paragraphs]
    column(pen, (22 - depth_of(runs, 1140, 12) / 2) * 1j, runs, 1140, between=12)
