"""A page that is set in the yard itself."""

from collections.abc import Iterator, Sequence

from game.arena.course import heading
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.palette import AZURE, INK, VERT
from game.art.drawing.pen import Pen
from game.art.levels.scenery import Mood, Plane, Scenery
from game.art.passes.joust import scenery_of
from game.art.people.expressions import Expression
from game.art.yard.emblems import whole_quintain
from game.campaign.knight import Knight
from game.rules.sides import LEFT, Side
from game.screens.yard.bout import yard_level
from game.shell.app import App
from game.ui import panels
from game.ui.cards import placed
from game.ui.likeness import name_label, sitter
from game.ui.menu import Choice, Laid
from game.ui.page import Page
from game.ui.ways import Way, cards
from game.ui.yard.master import MASTER


class YardPage(Page):
    music = "chronicle"
    crowd = 0
    ink = INK

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scenery: Scenery | None = None

    def rehearse(self, canvas: Canvas) -> None:
        self._scenery = scenery_of(yard_level(), canvas.scale)
        super().rehearse(canvas)

    def backdrop(self, canvas: Canvas) -> None:
        assert self._scenery
        for plane in (Plane.BACK, Plane.FRONT):
            self._scenery.draw(canvas, plane, 0, 0, Mood.CALM)
        canvas.draw(0, panels.footer)
        panels.draw_frame(canvas)


def standing_by(side: Side, knight: Knight, mood: Expression, note: str) -> Iterator[Laid]:
    """In a niche at one side of the page."""
    x = MIDDLE - heading(side) * 468
    yield Laid(x + 322j, picture(panels.niche, 280 + 420j, (VERT, AZURE)[side]))
    yield sitter(x + 520j, knight, mood, 1.38, heading(side))
    yield Laid(x + 514j, picture(name_label, knight, 292, note))


def master_speaks(mood: Expression, words: str) -> Iterator[Laid]:
    yield from standing_by(LEFT, MASTER, mood, "of the practice yard")
    yield Laid(606 + 244j, picture(_speech, words))


def offered(middle: float, size: complex, ways: Sequence[Way]) -> Iterator[Choice]:
    """Cards under the master's words."""
    return cards(middle + 466j, size, [way._replace(art=enlarged(way.art)) for way in ways])


def enlarged(art: Picture) -> Picture:
    return picture(placed, art, 0, 1.2)


def quintain_waits() -> Laid:
    return Laid(1020 + 384j, picture(whole_quintain))


def _speech(pen: Pen, words: str) -> None:
    with pen.at(scale=1.2):
        panels.speech(pen, 420 + 124j, words, -252 + 44j)
