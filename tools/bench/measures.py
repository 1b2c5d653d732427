"""Everything that the benchmark measures, by name."""

import faulthandler
import sys
from pkgutil import resolve_name

from game.shell import heap

_PATIENCE = 1800  # seconds, for any one measure

# A function and its arguments. Each is imported only to be run: the tours alone hold 10 MB.
MEASURES: dict[str, tuple[str, *tuple[int, ...]]] = {
    "launch": ("waits:launch",),
    "ready": ("waits:readiness",),
    "press": ("waits:press_timing",),
    "simulate": ("waits:simulation",),
    "grand": ("waits:grand_tournament",),
    "saves": ("saves:saves",),
    "replay": ("replay:viewer",),
    "lists": ("frames:lists", 720),
    "lists-unpaced": ("frames:lists_unpaced", 720),
    "lists-1080": ("frames:lists", 1080),
    "window": ("window:real_window",),
    "tour": ("frames:tours", 720),
    "tour-1080": ("frames:tours", 1080),
    "memory": ("memory:endurance",),
}


def measure(name: str) -> None:
    heap.tune()  # as in the game, before any thread: the watchdog would get a heap of its own
    faulthandler.dump_traceback_later(_PATIENCE, exit=True)
    function, *arguments = MEASURES[name]
    resolve_name(f"tools.bench.{function}")(*arguments)


if __name__ == "__main__":
    measure(sys.argv[1])
