"""The loop, and the stack of screens."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

import pygame
from msgspec.structs import astuple, replace

from game.art.drawing import parts
from game.art.drawing.canvas import Canvas, Comfort
from game.art.drawing.precedence import PRECEDENCE
from game.shell import heap, waiting
from game.shell.clock import Clock
from game.shell.devices import Devices
from game.shell.inputs import LEFT_KEYS, Command, Input
from game.shell.lectern import Lectern
from game.shell.oven import Errand, Oven
from game.shell.screen import Screen
from game.shell.sound import Sound
from game.shell.window import Window
from game.storage.kept import Kept
from game.storage.settings import SettingsFile

T = TypeVar("T")

FRAME = 1 / 60
_RESIZE_SETTLES = 200  # a dragged edge sends many sizes: only the last is baked for
_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.CONTROLLERDEVICEREMOVED)


class App:
    def __init__(self, window: Window, clock: Clock, canvas: Canvas | None = None) -> None:
        self.window = window
        self.clock = clock
        self.canvas = canvas or Canvas(window.page, window.scale)
        self.devices = Devices(window.point)
        self.device = LEFT_KEYS  # the last one used
        self.sound = Sound()
        self.file = SettingsFile()
        self.kept: dict[str, Kept] = {"settings": self.file}  # saved at each new screen
        self.time = 0
        self.screens: list[Screen] = []
        self.running = True
        self.welcoming = False  # whether a first launch is offered the lesson
        self.oven = Oven()
        self._coming: Future[list[Screen]] | None = None
        self._waiting: list[Input] = []
        self._warnings: list[str] = []
        self._left: list[Screen] = []  # off the stack, and not yet closed
        self._asked_at = 0
        self._due = clock.seconds()
        self._rebake_at: int | None = None
        self._aiming = False
        self._lectern = Lectern(window.page)
        self.obey_settings()

    def obey_settings(self) -> None:
        """After any change to the bindings, the assists, the volumes or the display."""
        settings = self.file.settings
        self.devices.obey(settings)
        self.sound.set_volumes(*(volume / 100 for volume in astuple(settings.volumes)))
        if self.window.display != settings.display:
            self.window.display = settings.display
            self._refit()
        comfort = Comfort(settings.larger_text, settings.shake, settings.flashes)
        if self.canvas.comfort != comfort:
            self.canvas = Canvas(self.window.page, self.window.scale, comfort=comfort)
            if self.screens:
                self._lectern.still = self._lectern.still or self.window.page.copy()
                self.refresh()

    def open_devices(self) -> None:
        self.devices.open_pads()
        if self.sound.open():
            self.bake(self.sound.load)

    def bake(self, job: Callable[[], T]) -> Future[T]:
        return self.oven.bake(job)

    def rehearse(self, draw: Callable[[Canvas], T]) -> Future[T]:
        canvas = self.canvas.onto(None)
        return self.bake(lambda: draw(canvas))

    def foresee(self, draw: Callable[[Canvas], T]) -> Errand[T]:
        """A rehearsal that is called off if another screen is asked for."""
        canvas = self.canvas.onto(None)
        return self.oven.send(lambda: draw(canvas))

    @property
    def busy(self) -> bool:
        return bool(self.oven.busy or self._coming or self._lectern.still)

    @property
    def turning(self) -> bool:
        """Whether a change of screen is on its way."""
        return self._coming is not None

    @property
    def resizing(self) -> bool:
        return self._rebake_at is not None

    def push(self, screen: Screen | Callable[[], Screen]) -> None:
        self.pop(0, screen)

    def pop(self, count: int = 1, then: Screen | Callable[[], Screen] | None = None) -> None:
        """The game ends when the last screen goes.

        A screen that is slow to make may be given as a function, which is called in the oven.
        """
        kept = self.screens[: len(self.screens) - count]
        if count or then:
            self.oven.recall()
        if kept or then:
            self._change(lambda: kept + ([then() if callable(then) else then] if then else []))
        else:
            self.running = False

    def refresh(self) -> None:
        """Rehearses the top screen again. Input waits until that is done."""
        screens = self.screens
        self._change(self._coming.result if self._coming else lambda: screens)

    def wipe(self) -> None:
        """Turns the page from what is showing now to whatever is drawn next."""
        self._lectern.wipe(self.time)

    def begin_scene(self, canvas: Canvas, extra: float = 0) -> None:
        """As the canvas does, and keeping what the app may itself draw at any moment."""
        canvas.begin_scene(extra)
        self._lectern.warm(canvas)
        waiting.warm(canvas)
        if self.devices.labels.one_button:
            self.devices.switch.warm(canvas)

    def run(self) -> None:
        try:
            self.open_devices()
            while self.running:
                self.frame()
                self.listen()
        finally:
            self.close()

    def listen(self) -> None:
        """Until the next frame is due. Events carry no time, so each is taken as it comes."""
        self._due = max(self._due + FRAME, self.clock.seconds())
        while (left := int((self._due - self.clock.seconds()) * 1000)) > 0:
            if (event := pygame.event.wait(left)).type != pygame.NOEVENT:
                self._take(event)

    def close(self) -> None:
        self.oven.close()
        self.sound.close()
        self.save()

    def save(self) -> None:
        for file in [*self.kept.values()]:
            file.save()

    def warn(self, words: str) -> None:
        """For the next page to show."""
        self._warnings.append(words)

    def take_trouble(self) -> str:
        troubles, self._warnings = self._warnings, []
        for file in [*self.kept.values()]:
            if file.trouble:
                troubles.append(file.trouble)
                file.trouble = None
        return " ".join(troubles)

    def frame(self) -> None:
        with PRECEDENCE.taken():  # but not while presenting, which may wait for the display
            for event in pygame.event.get():
                self._take(event)
            self._advance()
            self._collect()
            self._draw()
        if (aiming := bool(self.screens) and self.screens[-1].aiming) != self._aiming:
            self._aiming = aiming
            pygame.mouse.set_visible(not aiming)
        self.window.present()

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWSIZECHANGED or self.window.resized:
            self._refit()
        self._advance()
        inputs = [*self.devices.read(event)]  # first, so that a pause knows of a lost gamepad
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type == pygame.DROPFILE and self.screens and not self._coming:
            self.screens[-1].dropped(Path(event.file))
        elif event.type in _INTERRUPTIONS:
            self._interrupt()
            self.bake(heap.sweep)
        for given in inputs:
            self._deliver(given)

    def _deliver(self, given: Input) -> None:
        if given.command is Command.FULLSCREEN:
            self.toggle_fullscreen()
        elif self._coming or self._lectern.still:
            self._waiting.append(given)
        elif self.screens:
            self.device = given.device
            self.screens[-1].handle(given)

    def toggle_fullscreen(self) -> None:
        display = self.file.settings.display
        self.file.change(display=replace(display, fullscreen=not display.fullscreen))
        self.obey_settings()

    def _advance(self) -> None:
        elapsed = self.clock.elapsed()
        if elapsed is None:
            self._interrupt()
        elif elapsed:
            self.time += elapsed
            if self.screens:
                self._lectern.advance(self.screens[-1], elapsed)
            for given in self.devices.repeats(elapsed):
                self._deliver(given)

    def _interrupt(self) -> None:
        if self.screens and not self._coming:
            self.screens[-1].interrupt()

    def _change(self, stack: Callable[[], list[Screen]]) -> None:
        def prepare(canvas: Canvas) -> list[Screen]:
            screens = stack()
            self.save()
            top, showing = screens[-1], self.screens[-1:]
            if top.beneath:
                self._lectern.lend()
            elif not (top.live or top in showing):
                # Figures that are still riding would all be baked again within one frame.
                if not any(screen.live or screen.peopled for screen in showing):
                    parts.cool()
                heap.give_back()
            self.begin_scene(canvas)
            top.rehearse(canvas)
            if not top.live:
                top.draw(canvas)
            return screens

        self._coming, self._asked_at = self.rehearse(prepare), self.time

    def _collect(self) -> None:
        self._close_the_left()
        if self._rebake_at is not None:
            if self.time >= self._rebake_at:
                self._rebake_at = None
                self.refresh()
        elif self._coming and self._coming.done():
            self._arrive(self._coming.result())

    def _close_the_left(self) -> None:
        self.oven.clear()
        if self._left and not self.oven.busy and not self._coming:
            left, self._left = self._left, []
            for screen in left:
                if screen not in self.screens:
                    screen.closed()

    def _arrive(self, screens: list[Screen]) -> None:
        old, new = self.screens[-1] if self.screens else None, screens[-1]
        self._left += [screen for screen in self.screens if screen not in screens]
        self.screens, self._coming = screens, None
        self._lectern.resume()
        if new is not old:
            if not (old and (new.beneath is old or old.beneath is new)):
                self.wipe()
            if old:
                old.hidden()
            if new.live:
                self.canvas.drop_still()
            self.devices.switch.spend()
            self._close_the_left()  # before the new one bakes more, if the oven is done with them
            new.shown()
        inputs, self._waiting = self._waiting, []
        for given in inputs:
            if new is old or not given.command:  # nobody can have chosen on a page not yet seen
                self._deliver(given)

    def _refit(self) -> None:
        old = self.canvas
        self.window.refit()
        self._lectern.refit(self.window.page)
        if self.window.scale == old.scale:
            self.canvas = old.onto(self.window.page)
            return
        if self.screens:
            self._lectern.hold(self.screens[-1], old)
        self.canvas = Canvas(self.window.page, self.window.scale, comfort=old.comfort)
        self._interrupt()
        self._rebake_at = self.time + _RESIZE_SETTLES

    def _draw(self) -> None:
        top = self.screens[-1] if self.screens else None
        with self._lectern.showing(top, self.canvas, self.time) as canvas:
            if top and not self._lectern.still:
                self.sound.accompany(self.screens, self.time)
            if top and self._coming:
                waiting.draw(canvas, self.time - self._asked_at)
            self.devices.switch.draw(canvas)
