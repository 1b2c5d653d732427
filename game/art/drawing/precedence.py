"""Lets a frame be drawn in one go. Taking turns with two painters makes it three times as long."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, get_ident
from time import monotonic


class Precedence:
    def __init__(self, patience: float) -> None:
        """Nobody gives way for over `patience` seconds: a frame may be slow, or need a painter."""
        self._patience = patience
        self._holder: int | None = None
        self._lapses_at = 0.0
        self._given_up = Event()

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._given_up.clear()
        self._lapses_at, self._holder = monotonic() + self._patience, get_ident()
        try:
            yield
        finally:
            self._holder = None
            self._given_up.set()

    def give_way(self) -> None:
        """Waits while another thread has it. Painters call this often; other work does not."""
        if self._holder and self._holder != get_ident():
            self._given_up.wait(self._lapses_at - monotonic())


PRECEDENCE = Precedence(0.008)
