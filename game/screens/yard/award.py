"""The end of an exercise: the score, the medal, and the way to try again."""

from collections.abc import Callable, Iterator

from game.arena.yard.exercises import Exercise, Medal, exercise_after
from game.art.drawing.canvas import picture
from game.art.drawing.palette import GREEN_INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.art.things import badges
from game.art.yard.emblems import exercise_emblem, medal
from game.screens.yard.page import YardPage, master_speaks, offered
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.screen import Screen
from game.ui import panels
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.prompts import Control
from game.ui.ways import Way, row

_SAID = {
    Medal.NONE: (Expression.DOUBTFUL, "Every champion began by falling off. Again!"),
    Medal.BRONZE: (Expression.CALM, "Bronze. The geese have seen worse."),
    Medal.SILVER: (Expression.GLAD, "Silver! That would trouble a real knight."),
    Medal.GOLD: (Expression.PROUD, "Gold! I did no better in my prime."),
}


class Award(YardPage):
    """`best` is as it stood before. `drill` makes the screen of an exercise, briefed or not."""

    leaving = "leave"

    def __init__(
        self,
        app: App,
        exercise: Exercise,
        score: int,
        best: int | None,
        drill: Callable[[App, Exercise, bool], Screen],
    ) -> None:
        super().__init__(app)
        self.exercise, self.score = exercise, score
        self._best, self._drill = best, drill

    def controls(self) -> list[tuple[Control, str]]:
        return [*super().controls(), (Control.REMATCH, "again")]

    def compose(self) -> Iterator[Part]:
        exercise = self.exercise
        yield from master_speaks(*_SAID[exercise.medal(self.score)])
        yield Laid(1096 + 340j, picture(_scored, exercise, self.score, self._best))
        following = exercise_after(exercise)
        ways = [
            Way("Again", picture(badges.again), exercise.words, self._again),
            Way(
                following.title,
                picture(exercise_emblem, following),
                following.words,
                lambda: self.app.pop(then=self._drill(self.app, following, False)),
            ),
            Way("Leave", picture(badges.gate), "Your best score is kept.", self.app.pop),
        ]
        yield from offered(632, 168 + 200j, ways)

    def shown(self) -> None:
        self.app.sound.play("trumpet-victory" if self.exercise.medal(self.score) else "scroll")

    def handle(self, given: Input) -> None:
        if given.command is Command.REMATCH:
            self._again()
        else:
            super().handle(given)

    def _again(self) -> None:
        self.app.pop(then=self._drill(self.app, self.exercise, True))


def _scored(pen: Pen, exercise: Exercise, score: int, best: int | None) -> None:
    won = exercise.medal(score)
    panels.panel(pen, 312 + 540j, PAPER)
    letter(pen, -222j, exercise.title, 18, within=270)
    with pen.at(-96j):
        if won:
            panels.glory(pen, 112)
        medal(pen, won, 68)
    letter(pen, 88j, str(score), 40, RUBRIC)
    write(pen, 118j, italic(f"of {exercise.most}", 19), align=0.5)
    if best is None or score > best:
        write(pen, 156j, bold("Your best yet!", 21, GREEN_INK), align=0.5)
    else:
        write(pen, 156j, italic("Your best is ", 19), bold(str(best), 21), align=0.5)
    for each, (bar, at) in enumerate(zip(exercise.bars, row(196j, 3, 84), strict=True), 1):
        with pen.at(at):
            medal(pen, Medal(each), 18)
        write(pen, at + 52j, bold(str(bar), 18), align=0.5)
