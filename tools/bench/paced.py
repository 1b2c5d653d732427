"""A driver that keeps the game's own pace, and times each frame."""

import gc
import time
from collections import defaultdict
from typing import NamedTuple

from game.art.swordplay.footwork import GIVING_GROUND
from game.screens.joust import Joust
from game.screens.swordplay.spectacle import CLOSES
from game.screens.swordplay.swordfight import Swordfight
from game.shell.app import FRAME
from tools.driver import Driver


class Frame(NamedTuple):
    cpu: float  # of the main thread, in milliseconds
    wall: float


class Paced(Driver):
    """Sixty frames a second, while the oven works beside them as it does in play.

    Game time goes by frames, so a busy machine cannot put a tour out of step.
    """

    def __init__(self, *arguments: str, height: int = 720) -> None:
        self.frames: defaultdict[str, list[Frame]] = defaultdict(list)
        self.openings: defaultdict[str, list[float]] = defaultdict(list)  # seconds
        self._due = time.perf_counter()
        gc.freeze()
        super().__init__(*arguments, size=(height * 16 // 9, height), step=17)
        self.app.open_devices()
        self.frames.clear()

    def settle(self) -> None:
        """Waits only for a change of screen."""
        asked, screens = time.perf_counter(), self.app.screens
        self._frame()
        while self.app.turning:
            self._frame()
        if self.app.screens is not screens:
            self.openings[self._scene()].append(time.perf_counter() - asked)

    def _frame(self) -> None:
        cpu, wall = time.thread_time(), time.perf_counter()
        self.app.frame()
        frame = Frame(1000 * (time.thread_time() - cpu), 1000 * (time.perf_counter() - wall))
        if self.app.screens:
            self.frames[self._scene()].append(frame)
        self._rest()

    def _rest(self) -> None:
        self._due = max(self._due + FRAME, time.perf_counter())
        time.sleep(max(0, self._due - time.perf_counter()))

    def _scene(self) -> str:
        if isinstance(self.screen, Swordfight) and _jolted(self.screen):
            return "sword impact"
        if not isinstance(self.screen, Joust):
            return type(self.screen).__name__.lower()
        bout = self.screen.bout
        if self.screen.briefing or bout.since_verdict >= 0:
            return "briefing" if self.screen.briefing else "verdict"
        if bout.record.blows:
            return "impact"
        return "flight" if bout.record.course.air else "charge"


def _jolted(fight: Swordfight) -> bool:
    """By a blow, until its ground has been given, or by a fall."""
    record, time = fight.bout.record, fight.bout.time
    last = record.exchanges[max(0, record.landed)]
    felled = any(state.health.out for state in last.states(time))
    return bool(last.upshot) and time - last.lands_at < (CLOSES if felled else GIVING_GROUND)


class Unpaced(Paced):
    """Frame after frame, so that the core never idles: on a shared host it is slow to wake."""

    def _rest(self) -> None:
        self.app.oven.wait()
