"""Game time, which stands still through a stall."""

from collections.abc import Callable
from time import perf_counter

STALL = 150  # milliseconds: any longer between readings, and the player cannot have seen the game


class Clock:
    def __init__(self, seconds: Callable[[], float] = perf_counter) -> None:
        self.seconds = seconds
        self._read = round(seconds() * 1000)

    def elapsed(self) -> int | None:
        """Milliseconds since the last reading, or None for a stall."""
        before, self._read = self._read, round(self.seconds() * 1000)
        return self._read - before if self._read - before <= STALL else None
