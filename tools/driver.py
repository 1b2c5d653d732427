"""Plays the real game through pygame's event queue, on a clock that the caller moves."""

import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakSet

import pygame

from game.art.drawing.canvas import Canvas
from game.art.drawing.portfolio import Portfolio
from game.art.drawing.shapes import Point
from game.cli.arguments import parse
from game.cli.quick import first_screen
from game.screens.teaching.topics import Topic
from game.shell.app import App
from game.shell.clock import Clock
from game.shell.inputs import DIRECTIONS
from game.shell.screen import Screen
from game.shell.window import Window
from game.ui.menu import Choice
from game.ui.page import Page

S = TypeVar("S", bound=Screen)

_PATIENCE = 120_000  # milliseconds of game time
_MOST_AT_ONCE = 20_000  # events while the clock stands still


@contextmanager
def sandbox() -> Iterator[None]:
    """No window or sound unless SDL is told otherwise, and never the player's own folder."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a kill would be only an event in the queue
    with tempfile.TemporaryDirectory() as os.environ["TILTYARD_HOME"]:
        yield


class Driver:
    def __init__(
        self,
        *arguments: str,
        size: tuple[int, int] = (1280, 720),
        step: int = 16,
        portfolio: Portfolio | None = None,
        newcomer: bool = False,
        welcoming: bool = False,
    ) -> None:
        """`step` is the length of a frame. Drivers of one size may share a `portfolio`.

        Only a `newcomer` is taught each contest, and only a `welcoming` game offers the lesson.
        """
        pygame.display.init()
        self.now = 0
        self.step = step
        self.visited: WeakSet[Screen] = WeakSet()
        self._posted: Counter[int] = Counter()
        window = Window(size)
        if window.native.size != size:  # smaller than a player may make it
            window.native.minimum_size = window.native.size = size
            window.refit()
        pygame.event.clear()
        self.app = App(window, Clock(self.seconds), Canvas(window.page, window.scale, portfolio))
        self.app.welcoming = welcoming
        if not newcomer:
            self.app.file.change(taught=self.app.file.settings.taught | frozenset(Topic))
        self.app.push(first_screen(self.app, parse(arguments)))
        self.settle()

    def seconds(self) -> float:
        return self.now / 1000

    def close(self) -> None:
        self.app.close()
        self.app.window.native.destroy()

    @property
    def screen(self) -> Screen:
        return self.app.screens[-1]

    def on(self, kind: type[S]) -> S:
        assert isinstance(self.screen, kind), (
            f"on {type(self.screen).__name__}, not {kind.__name__}"
        )
        return self.screen

    def settle(self) -> None:
        """Waits for the oven, while game time stands still."""
        self.app.frame()
        while self.app.busy and self.app.running:
            self.app.oven.wait()
            self.now += self.step * self.app.resizing
            self.app.frame()
        self.visited.update(self.app.screens)

    def wait(self, milliseconds: float) -> None:
        end = self.now + round(milliseconds)
        while self.now < end:
            self.now = min(end, self.now + self.step)
            self.settle()

    def until(self, reached: Callable[[], object]) -> None:
        limit = self.now + _PATIENCE
        while not reached():
            assert self.now < limit, f"stuck on {type(self.screen).__name__}"
            self.wait(self.step)

    def push(self, screen: Screen | Callable[[], Screen]) -> None:
        """To go straight to a screen that would be slow to reach by its menus."""
        self.app.push(screen)
        self.settle()

    def pop(self) -> None:
        self.app.pop()
        self.settle()

    def post(self, kind: int, **details: object) -> None:
        self._posted[self.now] += 1
        assert self._posted[self.now] < _MOST_AT_ONCE, f"stuck on {type(self.screen).__name__}"
        pygame.event.post(pygame.Event(kind, details))
        self.settle()

    def hold(self, key: str) -> None:
        self.post(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{key}"), key=0, mod=0)

    def release(self, key: str) -> None:
        self.post(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{key}"), key=0, mod=0)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold(key)
            self.release(key)

    def pad_event(self, kind: int, name: str, pad: int = 0) -> None:
        self.post(kind, instance_id=pad, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))

    def button(self, *names: str, pad: int = 0) -> None:
        for name in names:
            self.pad_event(pygame.CONTROLLERBUTTONDOWN, name, pad)
            self.pad_event(pygame.CONTROLLERBUTTONUP, name, pad)

    def point(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.app.window.pixel(at))

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.point(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.app.window.pixel(at), button=button)

    def choice(self, words: str) -> Choice:
        """The choice whose title, or else whose hint, has these words."""
        menu = self.on(Page).menu
        assert menu
        titled = [choice for choice in menu.choices if words in choice.face.args]
        found = titled or [choice for choice in menu.choices if words in choice.hint]
        assert found, f"no {words!r} on {type(self.screen).__name__}"
        return found[0]

    def pick(self, *choices: str) -> None:
        for words in choices:
            self.click(self.choice(words).at)

    def route(self, words: str) -> list[str]:
        """The fewest presses of UP, DOWN, LEFT and RIGHT that bring the focus to a choice."""
        goal, menu = self.choice(words), self.on(Page).menu
        assert menu
        routes: list[tuple[Choice, list[str]]] = [(menu.focus, [])]
        for choice, route in routes:
            if choice is goal:
                return route
            for command, way in DIRECTIONS.items():
                step = menu.neighbour(choice, way)
                if all(step is not reached for reached, _ in routes):
                    routes.append((step, [*route, command.name]))
        raise AssertionError(f"{words!r} cannot be reached")

    def settings(self, **changes: object) -> None:
        """As if they had been set on their pages."""
        self.app.file.change(**changes)
        self.app.obey_settings()
        self.settle()

    def photograph(self) -> pygame.Surface:
        return self.app.window.page.copy()
