"""Anything played against the clock: its pause, the count back in, and the wait for the oven."""

from game.arena.intents import Act
from game.art.drawing.canvas import MIDDLE, Canvas
from game.screens.halts import CountIn
from game.screens.pause import RIDE_ON, Pause
from game.shell import heap
from game.shell.app import App
from game.shell.inputs import Device, Input, Kind
from game.shell.oven import Errand
from game.shell.screen import Screen
from game.ui import hud, panels
from game.ui.ways import Way

_PATIENCE = 500  # at the start, before a word is said of it
_MASHED = 350  # presses any closer together are not timed


class Contest(Screen):
    excuse = "Tightening the girths"  # for a start that is held
    onward = RIDE_ON  # from the pause

    def __init__(self, app: App) -> None:
        self.app = app
        self.counting = CountIn(app.sound)
        self._warming: Errand[None] | None = None
        self._held_for = 0
        self._mashed_until: dict[tuple[Device, Act], int] = {}

    @property
    def at_stake(self) -> bool:
        """Whether a player would lose by looking away."""
        raise NotImplementedError

    def warm(self, canvas: Canvas) -> None:
        """In the oven, while the screen is showing: all that is still to come."""
        raise NotImplementedError

    def exits(self) -> list[Way]:
        """From the pause."""
        raise NotImplementedError

    def aside(self, given: Input) -> None:
        """Sees all input during the pause."""

    def heeds(self, given: Input) -> bool:
        """Not during the count, nor mashing that began in it, which would hit any paused ring."""
        if given.act not in (Act.STRIKE, Act.SHIELD):
            return not self.counting
        button, now = (given.device, given.act), self.app.time
        if self.counting or now < self._mashed_until.get(button, 0):
            self._mashed_until[button] = now + _MASHED
            return False
        return True

    def interrupt(self) -> None:
        if self.at_stake:
            self.pause(asked=False)

    def pause(self, asked: bool = True) -> None:
        self.counting.stop()
        pause = Pause(self.app, self, self.exits(), self.aside, asked, self.onward)
        pause.crowd = min(pause.crowd, self.crowd)
        self.app.push(pause)

    @property
    def warming(self) -> bool:
        return self._warming is not None and not self._warming.done

    def warm_up(self) -> None:
        def warm(canvas: Canvas) -> None:
            heap.give_back()  # whatever the last screen has just let go of
            self.warm(canvas)
            self.draw_halts(canvas)

        self._warming = self.app.foresee(warm)

    def held(self, elapsed: int, starting: bool) -> bool:
        """Once a step. On a slow machine, the start waits until all is warm."""
        held = (starting or self._held_for > 0) and self.warming
        self._held_for = self._held_for + elapsed if held else 0
        return held

    def draw_halts(self, canvas: Canvas) -> None:
        if self.app.device.kind is Kind.MOUSE or not canvas.surface:
            hud.draw_pause_button(canvas)
        if self._held_for >= _PATIENCE or not canvas.surface:
            canvas.draw(MIDDLE + 250j, panels.heading, self.excuse, 15)
        self.counting.draw(canvas)
