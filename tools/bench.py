"""Prints the game's speed figures beside their targets.

python -m tools.bench [--matches N]
"""

import argparse
import multiprocessing
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

from game.arena.charge import ride_match
from game.arena.computer import Computer
from game.arena.course import AIM_FROM
from game.cli.arguments import parse
from game.cli.terms import terms_of
from game.rules.match import numbered
from game.rules.sides import LEFT, both
from game.screens.joust import Joust
from game.storage.levels import DEFAULT_LEVEL, load_level
from tools.driver import Driver, sandbox
from tools.tour import TOURS, is_live

_LAUNCH = """
import time, game.cli.arguments as arguments
from game.shell.window import Window
present = Window.present
def first(self):
    present(self); Window.present = present; print(time.time())
Window.present = first
from game.cli.play import launch
app = launch(arguments.parse([]))
while not app.screens:
    app.frame(); time.sleep(0.004)
print(time.time()); app.close()
"""


class Frame(NamedTuple):
    cpu: float  # of the main thread, in milliseconds
    wall: float


class Timed(Driver):
    """Runs the game's own loop on the real clock, and times each frame."""

    def __init__(self, *arguments: str, size: tuple[int, int] = (1280, 720)) -> None:
        self.frames: defaultdict[str, list[Frame]] = defaultdict(list)
        super().__init__(*arguments, size=size)
        self.app.open_devices()
        self.frames.clear()

    def seconds(self) -> float:
        return time.perf_counter()

    def settle(self) -> None:
        self._frame()
        while self.app.turning:
            self._frame()

    def wait(self, milliseconds: float) -> None:
        end = self.seconds() + milliseconds / 1000
        while self.seconds() < end:
            self._frame()
        self.now += round(milliseconds)

    def _frame(self) -> None:
        cpu, wall = time.thread_time(), self.seconds()
        self.app.frame()
        spent = Frame(1000 * (time.thread_time() - cpu), 1000 * (self.seconds() - wall))
        if self.app.screens:
            self.frames[self._scene()].append(spent)
        self.app.listen()

    def _scene(self) -> str:
        if not isinstance(self.screen, Joust):
            return type(self.screen).__name__.lower()
        bout = self.screen.bout
        if self.screen.briefing or bout.since_verdict >= 0:
            return "briefing" if self.screen.briefing else "verdict"
        return "impact or fall" if bout.record.blows else "charge"


def _percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def _report(what: str, figure: float, unit: str, target: float, at_least: bool = False) -> None:
    met = figure >= target if at_least else figure <= target
    print(f"{what:52}{figure:9.2f} {unit:9} target {target:g}{'' if met else '  MISSED'}")


def _memory(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def frames(size: tuple[int, int], allowance: float) -> None:
    driver = Timed(size=size)
    for tour in TOURS:
        for stop in tour(driver):
            driver.wait(0 if is_live(stop) else 1500)
    page, copy = driver.app.window.page, driver.photograph()
    started = time.thread_time()
    for _ in range(200):
        page.blit(copy)
    blit = (time.thread_time() - started) * 5
    print(
        f"\nFrames at {size[1]}p: main-thread ms, and multiples of one opaque blit of {blit:.3f} ms"
    )
    print(f"{'':16}{'frames':>7}{'median':>15}{'99th':>15}{'worst':>8}{'worst wall':>12}")
    for scene, timed in driver.frames.items():
        cpu = [frame.cpu for frame in timed]
        median, high = statistics.median(cpu), _percentile(cpu, 0.99)
        met = median <= 1.2 * allowance and high <= (5 if "impact" in scene else 2) * allowance
        figures = "".join(f"{ms:8.2f} ×{ms / blit:5.1f}" for ms in (median, high))
        worst = f"{max(cpu):8.1f}{max(frame.wall for frame in timed):12.1f}"
        print(f"{scene:16}{len(cpu):7}{figures}{worst}{'' if met else '  MISSED'}")
    late = sum(frame.wall > 1000 / 60 for timed in driver.frames.values() for frame in timed)
    _report("frames over 16.7 ms of wall time", late, "", 0)
    if allowance == 1 and sys.platform == "linux":
        _report("peak memory", _memory("VmHWM"), "MB", 120)
    driver.close()


def launch() -> None:
    runs = []
    for _ in range(5):
        started = time.time()
        told = subprocess.check_output([sys.executable, "-c", _LAUNCH], text=True)
        runs.append([float(moment) - started for moment in told.splitlines()[-2:]])
    first, title = map(statistics.median, zip(*runs, strict=True))
    _report("launch to the first frame, median of 5", first, "s", 0.25)
    _report("launch to a title that takes input", title, "s", 0.6)


def readiness() -> None:
    driver, waits = Timed(), []
    driver.wait(2000)
    driver.pick("Challenge")
    for foe in ("Novice", "Average", "Expert"):
        at = driver.choice(foe).at
        driver.point(at)
        started = time.perf_counter()
        driver.press("SPACE")
        waits.append(time.perf_counter() - started)
        driver.wait(1000)
        driver.press("ESCAPE")
        driver.pick("Leave")
    _report("choosing a new foe to being able to ride, worst", max(waits), "s", 0.5)
    driver.close()


def press_timing() -> None:
    """Presses come from another thread at known moments, between frames."""
    driver = Timed("quick")
    driver.press("SPACE")
    bout = driver.on(Joust).bout
    driver.until(lambda: bout.time > 0)
    driver.app.frame()
    zero, sent = time.perf_counter() - bout.time / 1000, []

    def tap() -> None:
        while (now := 1000 * (time.perf_counter() - zero)) < AIM_FROM - 100:
            sent.append(now)
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_D, mod=0))
            time.sleep(0.037)

    threading.Thread(target=tap).start()
    driver.until(lambda: bout.time > AIM_FROM)
    errors = [abs(tap.at - at) for tap, at in zip(bout.record.runs[LEFT].taps, sent, strict=True)]
    _report("error in timing a press, median", statistics.median(errors), "ms", 5)
    driver.close()


def simulation() -> None:
    course, terms = load_level(DEFAULT_LEVEL).course, terms_of(parse(["simulate"]))
    started = time.thread_time()
    for number in range(300):
        ride_match(numbered(terms, number), course, both(lambda _: Computer.standard("average")))
    rate = 300 / (time.thread_time() - started)
    _report("matches with ticks and no window", rate, "a second", 25, at_least=True)


def endurance(matches: int) -> None:
    driver, held = Driver("quick", "--left", "average", step=150), []
    for _ in range(matches):
        driver.until(lambda: not isinstance(driver.screen, Joust))
        driver.until(lambda: isinstance(driver.screen, Joust))
        held.append(_memory("VmRSS"))
    _report(f"peak memory over {matches} matches", _memory("VmHWM"), "MB", 120)
    _report("growth over their second half", held[-1] - held[matches // 2], "MB", 2)
    driver.close()


def _alone(job: Callable[..., None], *arguments: object) -> None:
    """In a process of its own, so that nothing is baked beforehand."""
    process = multiprocessing.get_context("spawn").Process(target=job, args=arguments)
    process.start()
    process.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200, help="for the test of memory")
    matches = parser.parse_args().matches
    with sandbox():
        for job in (launch, readiness, press_timing, simulation):
            _alone(job)
        _alone(frames, (1280, 720), 1)
        _alone(frames, (1920, 1080), 2.5)
        if sys.platform == "linux":
            _alone(endurance, matches)


if __name__ == "__main__":
    main()
