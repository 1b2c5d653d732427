"""What all live passes have in common: the pause, the count back in, and the wait at the line."""

from concurrent.futures import Future

from game.arena.intents import Act
from game.art.canvas import MIDDLE, Canvas
from game.rules.sides import Side
from game.screens.bout import Bout
from game.screens.halts import CountIn
from game.screens.pause import Pause
from game.screens.reins import Reins
from game.shell.app import App
from game.shell.inputs import Input, Kind
from game.shell.screen import Screen
from game.ui import hud, panels
from game.ui.ways import Way

_PATIENCE = 500  # at the line, before a word is said of it
_HELD = "Tightening the girths", 15


class Tilting(Screen):
    bout: Bout

    def __init__(self, app: App, reins: Reins) -> None:
        self.app, self.reins = app, reins
        self.counting = CountIn(app.sound)
        self.waited = 0  # at the briefing
        self._warming: Future[None] | None = None
        self._held_for = 0

    @property
    def briefing(self) -> bool:
        raise NotImplementedError

    def warm(self, canvas: Canvas) -> None:
        """In the oven, while the horses walk to the line: all that the pass will need."""
        raise NotImplementedError

    def run(self, elapsed: int) -> None:
        """Time passes, and nothing holds the horses."""
        raise NotImplementedError

    def exits(self) -> list[Way]:
        """From the pause."""
        raise NotImplementedError

    def act(self, side: Side, act: Act, value: float) -> None:
        self.bout.act(side, act, value)

    def shown(self) -> None:
        self._warming, record = self.app.rehearse(self._warm), self.bout.record
        if self.bout.time <= record.course.begins_at:
            self._take_up_aims()
        elif not record.after:
            self.counting.start()

    def interrupt(self) -> None:
        if self.reins.sides and not self.briefing and not self.bout.record.after:
            self.pause(asked=False)

    def advance(self, elapsed: int) -> None:
        self._held_for = self._held_for + elapsed if self._held(elapsed) else 0
        if self.briefing:
            self.waited += elapsed
        elif self.counting:
            self.counting.advance(elapsed)
            if not self.counting:
                self._take_up_aims()
        elif self.bout.record.after or not (self.app.turning or self._held(elapsed)):
            self.run(elapsed)
        self.hushed = not self.briefing and self.bout.since_verdict < 0

    def pause(self, asked: bool = True) -> None:
        self.app.push(Pause(self.app, self, self.exits(), self._aside, asked))

    def take_the_line(self) -> None:
        """For a new pass."""
        self.app.wipe()
        self.app.canvas.begin_scene()
        self._take_up_aims()
        self._warming = self.app.rehearse(self._warm)

    def draw_halts(self, canvas: Canvas) -> None:
        if self.app.device.kind is Kind.MOUSE:
            hud.draw_pause_button(canvas)
        if self._held_for >= _PATIENCE or not canvas.surface:
            canvas.draw(MIDDLE + 250j, panels.heading, *_HELD)
        self.counting.draw(canvas)

    def _warm(self, canvas: Canvas) -> None:
        canvas.sprite(panels.heading, *_HELD)
        hud.draw_pause_button(canvas)
        self.warm(canvas)
        self.counting.warm(canvas)

    def _held(self, elapsed: int) -> bool:
        """On a slow machine the horses wait at the line for their gallop to be baked."""
        time, baking = self.bout.time, self._warming is not None and not self._warming.done()
        starting = time < self.bout.record.course.begins_at <= time + elapsed
        return baking and not self.briefing and (starting or self._held_for > 0)

    def _take_up_aims(self) -> None:
        for side, (act, value) in self.reins.aims.items():
            self.act(side, act, value)

    def _aside(self, given: Input) -> None:
        """Follows the hands through a pause, so that a key let go there is not still held."""
        if given.act is Act.TILT and not given.value:
            self.reins.read(given, self.bout.lanes)
