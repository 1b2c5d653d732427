"""Sends random events through every screen, looking for a crash or a dead end.

python -m tools.monkey [--events N] [--seed N] [--impatient]

It is let loose partway through each tour in turn, since chance alone seldom gets deep into a game.
An impatient one seldom waits for the oven. It finds races, so its seed may not find one twice.
"""

import argparse
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from itertools import count

import pygame

from game.art.drawing.portfolio import Portfolio
from game.screens.contest import Contest
from game.ui.page import Page
from tools.driver import Driver, sandbox
from tools.tour import TOURS

_SIZE = (320, 180)
_SAME_SCALE = (_SIZE, (320, 240), (430, 180))
_OTHER_SCALE = (352, 198)  # seldom, since everything is then baked again
_KEYS = (
    *("W", "A", "S", "D", "UP", "DOWN", "LEFT", "RIGHT") * 5,
    *("SPACE", "RETURN") * 6,
    *("ESCAPE", "BACKSPACE", "R", "TAB", "Q", "LSHIFT", "KP_ENTER", "UNKNOWN"),
)
_TEXTS = ("a", " ", "Ж", "騎士", "../", "<b>", "{0}", "%s", "\0", "\u0301", "W" * 40)
_PADS = 3
_SPELL = 6000  # events at one stop
_STOPPING = 0.14  # the chance of being let loose at each stop
_HASTE = 0.8  # the chance that an impatient monkey does not wait
_PATIENCE = 20_000  # events on one screen, before it is called a dead end


class Monkey:
    def __init__(
        self, driver: Driver, luck: random.Random, seen: Counter[str], impatient: bool = False
    ) -> None:
        """`seen` counts the events sent to each screen."""
        self._driver, self._luck, self._seen = driver, luck, seen
        self._impatient = impatient
        self._pranks: dict[Callable[[], None], float] = {
            self._key: 400,
            self._mouse: 250,
            self._button: 150,
            self._stick: 120,
            self._type: 20,
            self._interrupt: 4,
            self._resize: 1,
        }

    def play(self, events: int) -> None:
        """Then it plays on until it has left the screen that it is on, or the game."""
        driver, luck, sent = self._driver, self._luck, 0
        last = driver.screen
        while driver.app.running and (sent < events or driver.screen is last):
            assert sent < events + _PATIENCE, f"no way on from {type(last).__name__}"
            last = driver.screen if sent < events else last
            burst = luck.choices([*self._pranks], [*self._pranks.values()], k=luck.randint(1, 19))
            for prank in burst:
                prank()
            sent += len(burst)
            self._seen[type(driver.screen).__name__] += len(burst)
            driver.now += luck.choices((0, 16, 140, 900), (20, 30, 100, 1))[0]  # the last, a stall
            if self._impatient and luck.random() < _HASTE:
                driver.app.frame()
                time.sleep(luck.uniform(0, 0.01))
            else:
                self._settle()

    def _settle(self) -> None:
        self._driver.settle()
        screen = self._driver.screen
        held = isinstance(screen, Contest) and screen.warming
        unfinished = isinstance(screen, Page) and not screen.finished
        if self._driver.app.running:
            assert not (held or unfinished), f"{type(screen).__name__} waits for an idle oven"

    def _key(self) -> None:
        kind = self._luck.choice((pygame.KEYDOWN, pygame.KEYUP))
        code = getattr(pygame, f"KSCAN_{self._luck.choice(_KEYS)}")
        _post(kind, scancode=code, key=0, mod=0)

    def _mouse(self) -> None:
        luck, screen, window = self._luck, self._driver.screen, self._driver.app.window
        at = complex(luck.uniform(-60, 1340), luck.uniform(-60, 780))
        if isinstance(screen, Page) and screen.menu and luck.random() < 0.4:
            at = luck.choice(screen.menu.choices).at
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
        (kind,) = luck.choices(kinds, (14, 3, 3, 1))
        (button,) = luck.choices(range(1, 6), (30, 1, 1, 1, 1))
        _post(kind, pos=window.pixel(at), button=button, x=0, y=luck.choice((-1, 1)))

    def _button(self) -> None:
        kind = self._luck.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP))
        button = self._luck.randrange(pygame.CONTROLLER_BUTTON_MAX)
        _post(kind, instance_id=self._luck.randrange(_PADS), button=button)

    def _stick(self) -> None:
        luck = self._luck
        axis, value = luck.randrange(pygame.CONTROLLER_AXIS_MAX), luck.randint(-32768, 32767)
        _post(
            pygame.CONTROLLERAXISMOTION, instance_id=luck.randrange(_PADS), axis=axis, value=value
        )

    def _type(self) -> None:
        _post(pygame.TEXTINPUT, text=self._luck.choice(_TEXTS))

    def _interrupt(self) -> None:
        kinds = (
            pygame.WINDOWFOCUSLOST,
            pygame.WINDOWFOCUSGAINED,
            pygame.WINDOWMINIMIZED,
            pygame.CONTROLLERDEVICEREMOVED,
            pygame.KEYMAPCHANGED,
        )
        _post(self._luck.choice(kinds), instance_id=self._luck.randrange(_PADS))

    def _resize(self) -> None:
        size = _OTHER_SCALE if self._luck.random() < 0.1 else self._luck.choice(_SAME_SCALE)
        self._driver.app.window.native.size = size
        _post(pygame.WINDOWSIZECHANGED)


def _post(kind: int, **details: object) -> None:
    pygame.event.post(pygame.Event(kind, details))


def _spell(seed: int, portfolio: Portfolio, seen: Counter[str], impatient: bool) -> None:
    """The seed decides the tour, how far it is followed, the dice and the events."""
    luck = random.Random(seed)
    random.seed(seed)
    with sandbox():
        driver = Driver(size=_SIZE, step=100, portfolio=portfolio)
        try:
            for _ in TOURS[seed % len(TOURS)](driver):
                if luck.random() < _STOPPING:
                    break
            Monkey(driver, luck, seen, impatient).play(_SPELL)
        finally:
            driver.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--impatient", action="store_true")
    options = parser.parse_args()
    seen: Counter[str] = Counter()
    portfolio, seeds, failures = Portfolio(200_000_000), count(options.seed), 0
    while seen.total() < options.events:
        try:
            _spell(seed := next(seeds), portfolio, seen, options.impatient)
        except Exception:
            failures += 1
            traceback.print_exc()
        print(f"seed {seed}: {seen.total():,} events, {failures} crashes or dead ends", flush=True)
    print(", ".join(f"{screen} {events:,}" for screen, events in seen.most_common()))
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
