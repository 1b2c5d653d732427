"""A first launch's offer of the lesson."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.people.expressions import Expression
from game.art.things import badges
from game.art.yard.emblems import quintain_badge
from game.screens.yard.lesson import Lesson
from game.screens.yard.page import YardPage, master_speaks, offered, quintain_waits
from game.ui.page import Part
from game.ui.ways import Way, buttons


class Welcome(YardPage):
    leaving = "not now"

    def compose(self) -> Iterator[Part]:
        app = self.app
        words = (
            "Welcome to the tiltyard! Give me ninety seconds, and I shall make a jouster of you."
        )
        yield from master_speaks(Expression.GLAD, words)
        yield quintain_waits()
        taught = Way(
            "Teach me",
            picture(quintain_badge),
            "A few short passes at the quintain.",
            lambda: app.pop(then=lambda: Lesson(app)),
        )
        later = Way(
            "Not now", picture(badges.gate), "The lesson waits in the practice yard.", app.pop
        )
        # The pointer often rests in the middle of a new window, and must not decline by itself.
        yield from offered(600, 260 + 216j, [taught])
        yield from buttons(600 + 622j, 200 + 52j, [later])

    def shown(self) -> None:
        self.app.file.teach("welcome")
