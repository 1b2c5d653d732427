"""How quickly a replay opens and seeks, how it plays, and how large it is."""

import time
from statistics import mean, median

from game.campaign.replays.replay import Replay
from game.rules.dice import Dice
from game.screens.replays.file_notice import FileNotice
from game.screens.replays.shelf import ReplayShelf
from game.screens.replays.viewer import Viewer
from game.storage import replays
from tools import rides
from tools.bench.memory import report_peak
from tools.bench.paced import Paced
from tools.bench.report import percentile, report

_SEEKS = 150
_SEEK, _FRAME, _HITCH = 50, 1.2, 1000 / 60
_CAREER = 450  # ridden passes


def viewer() -> None:
    """Seeks leap at random, one each frame, from the moment that it begins to play."""
    shown = {
        "six passes": rides.first("grand-final", lambda replay: replay.pass_count >= 6),
        "in the sky": rides.first("sky-grand-final", lambda replay: replay.pass_count >= 5),
        "a long duel": rides.first("duel", lambda replay: replay.swords and replay.pass_count >= 6),
    }
    driver = Paced()
    for name, replay in shown.items():
        watching = _opened(driver, replay, name)
        driver.frames.clear()
        for seek in range(_SEEKS):
            watching.head.seek(watching.head.length * Dice(name).chance(str(seek)))
            driver.wait(driver.step)
        seeks = [frame.cpu for frame in driver.frames.pop("viewer")]
        report(f"{name}: a seek, median", median(seeks), "ms", _SEEK)
        report(f"{name}: a seek, slowest", max(seeks), "ms", _SEEK)
        watching.head.seek(0)
        watching.head.playing = True
        driver.wait(8000)
        played = [frame.cpu for frame in driver.frames.pop("viewer")]
        report(f"{name}: a frame, median", median(played), "ms", _FRAME)
        report_peak(f"watching {name}")
    driver.press("R")
    driver.pick("Make a GIF")
    driver.until(lambda: isinstance(driver.screen, FileNotice))
    filming = [frame.cpu for frame in driver.frames["gifmaking"]]
    report("a frame while a GIF is made, 99th percentile", percentile(filming, 0.99), "ms", _HITCH)
    driver.close()
    ridden = [rides.ride("elimination-final", seed) for seed in range(10)]
    a_pass = mean(len(replays.pack(replay)) / len(replay.passes) for replay in ridden)
    report(f"the replays of {_CAREER} passes", _CAREER * a_pass / 1e6, "MB", 5)


def _opened(driver: Paced, replay: Replay, name: str) -> Viewer:
    app = driver.app
    app.pop(len(app.screens), lambda: ReplayShelf(app))
    driver.settle()
    asked = time.process_time()
    app.push(lambda: Viewer(app, replay))
    driver.settle()
    watching, shown = driver.on(Viewer), time.process_time()
    driver.until(lambda: watching.ready)
    ready = time.process_time()
    print(f"  {name}: shown after {shown - asked:.1f} s of CPU, plays after {ready - asked:.1f}")
    return watching
