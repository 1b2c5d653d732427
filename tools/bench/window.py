"""The game's own loop in a real window, under Xvfb."""

import os
import shutil
import subprocess
import time
from itertools import pairwise

import pygame

from game.cli.arguments import parse
from game.cli.play import launch, show_masthead
from game.shell.app import FRAME
from tools.bench.report import percentile, report

_XVFB = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
_SECONDS = 30


def real_window() -> None:
    if not shutil.which("Xvfb"):
        print("  needs Xvfb")
        return
    with subprocess.Popen(_XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", SDL_VIDEODRIVER="x11")
            frames = _watch()
        finally:
            server.terminate()
    starts, spent = [start for start, _ in frames], [1000 * (end - start) for start, end in frames]
    rate = round((len(starts) - 1) / (starts[-1] - starts[0]), 1)
    dropped = sum(after - before > 2 * FRAME for before, after in pairwise(starts))
    report("frames a second in a 720p window", rate, "", 60, at_least=True)
    report(f"frames dropped, of {len(frames)}", dropped, "", 0)
    for name, share in (("median", 0.5), ("99th percentile", 0.99)):
        report(f"wall time with presenting, {name}", percentile(spent, share), "ms", 16.7)


def _watch() -> list[tuple[float, float]]:
    """When each frame of a match between computers began, and ended."""
    options = parse(["quick", "--left=average", "--seed=1", "--size=1280x720"])
    app, frames = launch(options, *show_masthead(options)), []
    app.open_devices()
    end = time.perf_counter() + _SECONDS
    while (start := time.perf_counter()) < end:
        app.frame()
        if app.screens:
            frames.append((start, time.perf_counter()))
        app.listen()
    app.close()
    pygame.quit()
    return frames
