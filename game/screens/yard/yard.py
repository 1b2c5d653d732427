"""The practice yard: its exercises, each with the best score and its medal."""

from collections.abc import Iterator
from functools import partial

from game.arena.yard.exercises import EXERCISES, Exercise, Medal
from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import AZURE, PURPURE, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.yard.emblems import exercise_emblem, medal
from game.screens.yard.drill import Drill
from game.screens.yard.lesson import Lesson
from game.screens.yard.page import YardPage, enlarged, quintain_waits
from game.ui import cards, panels
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import grid
from game.ui.yard.master import MASTER

_CARD = 176 + 226j
_GROUNDS = (VERT, AZURE, PURPURE)


class Yard(YardPage):
    def compose(self) -> Iterator[Part]:
        app, bests = self.app, self.app.file.settings.bests
        yield Laid(MIDDLE + 62j, picture(panels.heading, "The practice yard"))
        yield quintain_waits()
        places = grid(530 + 250j, len(EXERCISES), 3, _CARD + 22 + 26j)
        unwon = next((e for e in EXERCISES if not e.medal(bests.get(e.name, 0))), EXERCISES[0])
        for index, (exercise, at) in enumerate(zip(EXERCISES, places, strict=True)):
            face = picture(
                _card, _GROUNDS[index % 3], exercise.title, exercise, bests.get(exercise.name)
            )
            do = partial(self._ride, exercise)
            yield Choice(at, _CARD, face, do, exercise.words, exercise is unwon)
        art = picture(cards.placed, picture(likeness, MASTER, Expression.GLAD, 0.78, 1), 110j)
        yield Choice(
            134 + 250j,
            _CARD,
            picture(cards.card, _CARD, AZURE, art, "The lesson", "ninety seconds"),
            lambda: app.push(lambda: Lesson(app)),
            "Spur, aim, strike, guard and keep your seat: one skill a pass.",
        )

    def _ride(self, exercise: Exercise) -> None:
        self.app.push(Drill(self.app, exercise))


def _card(pen: Pen, ground: Colour, title: str, exercise: Exercise, best: int | None) -> None:
    words = "not yet ridden" if best is None else f"best {best} of {exercise.most}"
    cards.card(pen, _CARD, ground, enlarged(picture(exercise_emblem, exercise)), title, words)
    if (won := exercise.medal(best or 0)) is not Medal.NONE:
        with pen.at(complex(_CARD.real / 2 - 22, 22 - _CARD.imag / 2)):
            medal(pen, won, 26)
