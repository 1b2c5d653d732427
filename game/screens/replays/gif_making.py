"""Making a GIF: each frame is drawn on the page, where it is seen, and is packed in the oven."""

from concurrent.futures import Future
from functools import partial

import pygame

from game.art.drawing.canvas import HEIGHT, MIDDLE, Canvas, picture
from game.art.drawing.palette import PARCHMENT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box
from game.art.drawing.still import blank
from game.art.pages import illumination
from game.art.pages.ornament import gild
from game.art.things import reel
from game.screens.replays.file_notice import FileNotice
from game.screens.replays.scenes import Scene
from game.screens.replays.showing import Showing
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.screen import Screen
from game.storage.gifs import Gif
from game.storage.sharing import exports, free_name
from game.ui import panels
from game.ui.prompts import Control

_FRAME, _LAST_FRAME = 50, 2500  # milliseconds
_BAR = 560


class GifMaking(Showing):
    """Of the climax of a `scene` of the screen `beneath`."""

    beneath: Screen
    live = False  # a frame stands until it has been packed
    crowd = 0.05

    def __init__(self, app: App, beneath: Screen, scene: Scene, dice: bool, name: str) -> None:
        super().__init__(app)
        self.beneath, self._scene, self._dice, self._name = beneath, scene, dice, name
        self._times = range(*scene.climax, _FRAME)
        self._taken = self._showing = 0
        self._edition = object()
        self._frame: pygame.Surface | None = None  # the one being packed
        self._gif = Gif()
        self._packing: Future[None] | None = None

    def rehearse(self, canvas: Canvas) -> None:
        self.beneath.rehearse(canvas)
        self._scene.warm(canvas)
        self._frame = blank(canvas.pixels(panels.ABOVE_FOOTER).size)
        self.draw(canvas)

    def handle(self, given: Input) -> None:
        if given.command in (Command.BACK, Command.PAUSE):
            self.app.pop()

    def advance(self, elapsed: int) -> None:
        if self._taken == len(self._times) and self._free and not self.app.turning:
            self.app.pop(then=self._written)

    def draw(self, canvas: Canvas) -> None:
        count = len(self._times)
        if canvas.surface and self._free and self._taken < count:
            self._showing = self._taken
        canvas.flatten((self._edition, self._showing), self._take)
        self.draw_caption(canvas, "The limner is at work…", (Control.BACK, "stop"))
        start = MIDDLE - _BAR / 2 + panels.FOOT_LINE
        canvas.draw(start, _trough)
        with canvas.clipped(pygame.FRect(start.real, 0, _BAR * self._taken / count, HEIGHT)):
            canvas.draw(start, _progress)

    def _take(self, canvas: Canvas) -> None:
        self._scene.draw(canvas, self._times[self._showing], self._dice)
        if canvas.surface and self._frame and self._taken == self._showing:
            self._taken += 1
            self._frame.blit(canvas.surface)
            lasts = _FRAME if self._taken < len(self._times) else _LAST_FRAME
            self._packing = self.app.bake(partial(self._gif.add, self._frame, lasts))

    @property
    def _free(self) -> bool:
        return self._packing is None or self._packing.done()

    def _written(self) -> Screen:
        path = exports() / "a GIF"
        try:
            path = free_name(exports(), self._name, ".gif")
            self._gif.write(path)
            heading, words = "The picture is made", "It moves in any browser or chat."
        except OSError as error:
            heading, words = "It could not be saved", f"{error.strerror}."
        return FileNotice(self.app, self.beneath, picture(reel.flick_book), heading, path, words)


def _trough(pen: Pen) -> None:
    gild(pen, box(-4, -11, _BAR + 8, 22), 1)
    pen.flat(box(0, -7, _BAR, 14), PARCHMENT, 0.8)


def _progress(pen: Pen) -> None:
    with pen.at(scale=2):
        illumination.bar(pen, _BAR / 2)
