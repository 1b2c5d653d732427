"""The best of a replay, played unattended."""

from collections.abc import Callable, Sequence

import pygame

from game.art.drawing.canvas import Canvas
from game.campaign.replays.replay import Replay
from game.screens.replays.programme import Programme
from game.screens.replays.scenes import Item
from game.screens.replays.showing import Showing
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.ui.prompts import Control

_LINGERS = 1200  # over a verdict, after its climax


class Highlights(Showing):
    """Make it in the oven. `done`, and `leave` if it is given, must take it off the stack."""

    def __init__(
        self,
        app: App,
        replay: Replay,
        chapters: Sequence[int],
        done: Callable[[], object],
        caption: str = "",
        leave: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._programme = programme = Programme(replay, chapters)
        # Of a fight in several scenes, only the last.
        self._items: list[Item] = [*{item.chapter: item for item in programme.items}.values()]
        self._done, self._leave = done, leave or app.pop
        self._caption = caption or f"{replay.title}, at {replay.venue.name}"
        self._last_frame: pygame.Surface | None = None
        self.time = self._begin()

    def rehearse(self, canvas: Canvas) -> None:
        if self._items:
            self._programme.bake(canvas)
            for item in self._programme.about(0):
                item.scene.warm(canvas)
            self.draw(canvas)

    def handle(self, given: Input) -> None:
        if given.command is Command.CHOOSE:
            self._end(self._done)
        elif given.command in (Command.BACK, Command.PAUSE):
            self._end(self._leave)

    def advance(self, elapsed: int) -> None:
        if self.app.turning or not self._items:
            return
        scene, start = self._items[0].scene, self.time
        ends = min(scene.ends, scene.climax[1] + _LINGERS)
        self.time = min(ends, start + elapsed)
        self.sound(scene, start, self.time)
        if self.time == ends and self._items[1:]:
            self.app.wipe()
            self._items.pop(0)
            self.time = self._begin()
        elif self.time == ends:
            self._end(self._done)

    def draw(self, canvas: Canvas) -> None:
        if self._items:
            self.draw_item(canvas, self._items[0], self.time)
            wanted = (Control.CHOOSE, "skip"), (Control.BACK, "stop")
            self.draw_caption(canvas, self._caption, *wanted)
        elif canvas.surface and self._last_frame:
            canvas.surface.blit(self._last_frame)

    def _begin(self) -> int:
        self.tune(self._programme.replay, self._items[0])
        return self._items[0].scene.climax[0]

    def _end(self, call: Callable[[], object]) -> None:
        """Lets go of its riders, to make room for whichever come next."""
        if self._items:
            self._last_frame = self.app.window.page.copy()
            self._items = []
            self._programme.release()
            call()
