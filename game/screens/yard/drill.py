"""One of the yard's exercises, ridden for a score."""

from collections.abc import Sequence

from game.arena.yard.exercises import Exercise
from game.arena.yard.marks import skills_tried
from game.arena.yard.practice import target_of, took_ring
from game.arena.yard.targets import Ring
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.passes.joust import Moment
from game.art.things import badges
from game.art.yard.emblems import exercise_emblem
from game.screens.halts import DEAF
from game.screens.yard.award import Award
from game.screens.yard.riding import Riding
from game.shell.app import App
from game.shell.inputs import Command, Input, Kind
from game.shell.luck import fresh_seed
from game.ui import panels
from game.ui.hud import PAUSE_RADIUS
from game.ui.prompts import Control
from game.ui.ways import Way
from game.ui.yard import hud
from game.ui.yard.master import brief
from game.ui.yard.slate import notes_of, slate


class Drill(Riding):
    def __init__(self, app: App, exercise: Exercise, briefed: bool = False) -> None:
        self.exercise = exercise
        self.score = 0
        self._best = app.file.settings.bests.get(exercise.name)  # as it stood before
        self._number = 0  # of the pass
        self._shown_score = 0
        self._rings: list[Ring] = []
        art = picture(exercise_emblem, exercise)
        told = picture(brief, art, exercise.title, exercise.words, exercise.bars)
        super().__init__(app, exercise.order(fresh_seed()), None if briefed else told)

    @property
    def rings(self) -> Sequence[Ring]:
        return self._rings

    def handle(self, given: Input) -> None:
        clicked = given.command is Command.CHOOSE and given.point is not None
        on_the_button = clicked and abs((given.point or 0) - hud.AGAIN_AT) <= PAUSE_RADIUS
        # From the blow on, the usual key is for the encore, and must not throw the score away.
        early = given.command is Command.REMATCH and not self.bout.record.blows
        late = given.command is Command.ERASE and self.bout.since_verdict >= DEAF
        if early or late or on_the_button:
            self._again(1)
        else:
            super().handle(given)

    def judge(self) -> Picture:
        record, exercise = self.bout.record, self.exercise
        self.score += exercise.score(record)
        if self._is_last and self.score > (self._best or -1):
            bests = self.app.file.settings.bests
            self.app.file.change(bests={**bests, exercise.name: self.score})
        self.app.rehearse(lambda canvas: self._draw_score(canvas, self.score))
        notes = notes_of(record, skills_tried(record), exercise.skills, self.look, self.bout.aids)
        return picture(slate, notes)

    def ride_on(self) -> None:
        app, exercise, record = self.app, self.exercise, self.bout.record
        if self._is_last:
            app.pop(then=Award(app, exercise, self.score, self._best, Drill))
            return
        if took_ring(record) and isinstance(ring := target_of(record), Ring):
            self._rings.append(ring)
        self._number, self._shown_score = self._number + 1, self.score
        self.begin(self.targets[self._number])

    def next_step(self) -> str:
        return "your score" if self._is_last else "next pass"

    def asides(self, time: float | None) -> list[tuple[Control, str]]:
        reeling = time is not None and time >= self.bout.record.course.impact_at
        again = Control.ERASE if time is None else Control.REMATCH, "start again"
        return [again] * (not reeling) + super().asides(time)

    def exits(self) -> list[Way]:
        return [
            Way("Again", picture(badges.again), "From the first pass.", lambda: self._again(2)),
            Way("Leave", picture(badges.gate), "Leave this exercise.", lambda: self.app.pop(2)),
        ]

    def warm(self, canvas: Canvas) -> None:
        self._draw_score(canvas, self.score)
        for number in range(len(self.targets)):
            self._draw_count(canvas, number)
        canvas.sprite(hud.again_button)
        super().warm(canvas)

    def draw_hud(self, canvas: Canvas, moment: Moment) -> None:
        if not self.brief:
            self._draw_score(
                canvas, self.score if self.bout.since_verdict >= 0 else self._shown_score
            )
        self._draw_count(canvas, self._number)
        if self.app.device.kind is Kind.MOUSE:
            canvas.draw(hud.AGAIN_AT, hud.again_button)

    @property
    def _is_last(self) -> bool:
        return self._number == len(self.targets) - 1

    def _again(self, depth: int) -> None:
        again = Drill(self.app, self.exercise, briefed=True)
        again.reins = self.reins
        self.app.pop(depth, again)

    def _draw_score(self, canvas: Canvas, score: int) -> None:
        canvas.draw(0, hud.scoreboard, self.exercise, score, self._best)

    def _draw_count(self, canvas: Canvas, number: int) -> None:
        canvas.draw(MIDDLE + 36j, panels.heading, f"Pass {number + 1} of {len(self.targets)}", 15)
