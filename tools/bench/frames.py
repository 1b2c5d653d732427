"""The time that each frame takes, on every list and on every screen."""

import time
from collections.abc import Sequence
from statistics import median

import pygame

from game.art.drawing.canvas import Canvas
from game.art.drawing.sprite import Sprite
from game.screens.joust import Joust
from game.shell.screen import Screen
from game.storage.levels import shipped_lists
from tools.bench.memory import report_peak
from tools.bench.paced import Frame, Paced, Unpaced
from tools.bench.report import percentile, report
from tools.tour import TOURS, is_live

_MEDIAN, _HIGH, _HIGH_IN_A_FALL = 1.2, 2, 5  # milliseconds at 720p
_ALLOWANCES = {720: 1, 1080: 2.5}
_LATE = 1000 / 60
_LINGER = 1500
_PASSES = 3
_TITLE = 20_000


class Floor(Screen):
    """One opaque copy of the page and nothing else: the least that a scrolling frame can cost."""

    def __init__(self, page: pygame.Surface) -> None:
        self._page = Sprite.whole(page)

    def draw(self, canvas: Canvas) -> None:
        canvas.put(self._page)


def lists(height: int, kind: type[Paced] = Paced) -> None:
    """Computers ride behind the title, and then on each list."""
    driver = kind(height=height)
    driver.wait(_TITLE)
    rows = dict(driver.frames)
    driver.close()
    for path in shipped_lists():
        driver = kind("quick", "--left=average", "--seed=1", f"--level={path}", height=height)
        _watch(driver, driver.on(Joust))
        _copy_the_page(driver)
        for scene, frames in driver.frames.items():
            rows.setdefault(f"charge, {path.stem}" if scene == "charge" else scene, []).extend(
                frames
            )
        blit = _blit_time(driver)
        driver.close()
    _tabulate(dict(sorted(rows.items())), {}, height, blit)


def lists_unpaced(height: int) -> None:
    lists(height, Unpaced)


def tours(height: int) -> None:
    """A player goes through every screen."""
    driver = Paced(height=height)
    for tour in TOURS:
        for stop in tour(driver):
            driver.wait(0 if is_live(stop) else _LINGER)
        if height == 720:
            report_peak(f"on the tour: {tour.__name__}")
    _copy_the_page(driver)
    _tabulate(driver.frames, driver.openings, height, _blit_time(driver))
    driver.close()


def _watch(driver: Paced, joust: Joust) -> None:
    driver.until(lambda: len(joust.match.passes) == _PASSES or joust.match.outcome)
    driver.until(lambda: joust.bout.since_verdict >= _LINGER)


def _copy_the_page(driver: Paced) -> None:
    driver.app.push(Floor(driver.photograph()))
    driver.wait(_LINGER)


def _blit_time(driver: Paced) -> float:
    page, copy = driver.app.window.page, driver.photograph()
    times = []
    for _ in range(200):
        started = time.thread_time()
        page.blit(copy)
        times.append(1000 * (time.thread_time() - started))
    return median(times)


def _tabulate(
    rows: dict[str, list[Frame]], openings: dict[str, list[float]], height: int, blit: float
) -> None:
    print(f"  Main-thread ms, and multiples of one opaque blit of {blit:.3f} ms")
    print(f"  {'':24}frames{'median':>14}{'99th':>14}   worst  worst wall  opens in, s")
    for scene, frames in rows.items():
        cpu = [frame.cpu for frame in frames]
        middle, high = median(cpu), percentile(cpu, 0.99)
        figures = "".join(f"{ms:7.2f} ×{ms / blit:5.1f}" for ms in (middle, high))
        worst = f"{max(cpu):8.1f}{max(frame.wall for frame in frames):12.1f}"
        excess = max(middle / _MEDIAN, high / (_HIGH_IN_A_FALL if "impact" in scene else _HIGH))
        verdict = "  MISSED" if excess > _ALLOWANCES[height] else ""
        print(f"  {scene:24}{len(cpu):6}{figures}{worst}{_span(openings.get(scene)):>13}{verdict}")
    late = sum(frame.wall > _LATE for frames in rows.values() for frame in frames)
    report(f"frames over 16.7 ms of wall time, of {sum(map(len, rows.values()))}", late, "", 0)


def _span(seconds: Sequence[float] | None) -> str:
    """The median and the worst."""
    return f"{median(seconds):.2f}–{max(seconds):.2f}" if seconds else ""
