"""Everything that the benchmark measures, by name."""

import faulthandler
from collections.abc import Callable
from functools import partial

from tools.bench import frames, memory, waits, window

_PATIENCE = 1800  # seconds, for any one measure

MEASURES: dict[str, Callable[[], None]] = {
    "launch": waits.launch,
    "ready": waits.readiness,
    "press": waits.press_timing,
    "simulate": waits.simulation,
    "grand": waits.grand_tournament,
    "lists": partial(frames.lists, 720),
    "lists-1080": partial(frames.lists, 1080),
    "window": window.real_window,
    "tour": partial(frames.tours, 720),
    "tour-1080": partial(frames.tours, 1080),
    "memory": memory.endurance,
}


def measure(name: str) -> None:
    faulthandler.dump_traceback_later(_PATIENCE, exit=True)
    MEASURES[name]()
