"""The end of the lesson, and the way to a first joust."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.people.expressions import Expression
from game.art.things import badges
from game.art.yard.emblems import quintain_badge
from game.rules.sides import LEFT, RIGHT
from game.screens.challenge import friendly
from game.screens.yard.page import YardPage, master_speaks, offered, standing_by
from game.shell.screen import Screen
from game.storage.content import challengers
from game.ui.page import Part
from game.ui.ways import Way

_FIRST_FOE = "novice"


class Parting(YardPage):
    leaving = "leave"

    def compose(self) -> Iterator[Part]:
        app, foe = self.app, challengers()[_FIRST_FOE].knight
        words = (
            "In a joust, each lance that you break scores. Dice have a say, but good hands count "
            f"most. Go and meet {foe.called}!"
        )
        yield from master_speaks(Expression.PROUD, words)
        yield from standing_by(RIGHT, foe, Expression.GLAD, "as new to it as you")
        arms = app.file.settings.knights[LEFT].look.arms
        ways = [
            Way(
                "First joust",
                picture(badges.crossed_lances, arms, foe.look.arms),
                "A friendly joust of three passes.",
                lambda: app.pop(then=lambda: friendly(app, _FIRST_FOE)),
            ),
            Way("Practise", picture(quintain_badge), "Rings, sandbags and medals.", self._practise),
            Way("Leave", picture(badges.gate), "See all that there is to ride.", app.pop),
        ]
        yield from offered(646, 172 + 200j, ways)

    def _practise(self) -> None:
        from game.screens.yard.yard import Yard  # here, since the yard leads to the lesson

        came_from_it = any(isinstance(screen, Yard) for screen in self.app.screens)
        then: Screen | None = None if came_from_it else Yard(self.app)
        self.app.pop(then=then)
