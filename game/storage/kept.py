"""A file that the game keeps for the player: versioned, written whole, and never thrown away."""

import os
import threading
from itertools import count
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct

from game.storage.files import BadFileError, NewerFileError, home, read_json, write_whole


class Versioned(Struct, frozen=True):
    version: int = 1


V = TypeVar("V", bound=Versioned)


class Kept(Protocol):
    trouble: str | None

    def save(self) -> None: ...


class KeptFile(Generic[V]):
    """Play always goes on. `trouble` holds what the player should be told, until it is taken."""

    def __init__(self, name: str, fresh: V, largest: int) -> None:
        self.path = home() / name
        self.value = fresh
        self.trouble: str | None = None
        self._newer = self._damaged = False
        self._stamp = _stamp(self.path)
        try:
            if os.path.lexists(self.path):
                self._load(largest)
        except NewerFileError:
            self._newer = True
            self.trouble = f"{name} is from a newer Tiltyard: changes will not be saved."
        except BadFileError as error:
            self._go_on_without(error.cause, "it")
        self._saved = self.value
        self._saving = threading.Lock()

    def save(self) -> None:
        """Waits on the disk, so it is not for the main thread."""
        with self._saving:
            value = self.value
            if value == self._saved or self._newer:
                return
            try:
                self._write(value)
                self._saved = value
            except OSError as error:
                self.trouble = f"{self.path.name} could not be saved: {error.strerror}."

    def _load(self, largest: int) -> None:
        self.value = read_versioned(self.path, self.value, largest)

    def _go_on_without(self, cause: str, what: str) -> None:
        self._damaged = True
        self.trouble = (
            f"{self.path.name}: {cause.rstrip('.')}{'' if cause.endswith('?') else '.'} "
            f"The game goes on without {what}. Your file is kept, "
            f"as {_spare(self.path).name} once anything is saved."
        )

    def _write(self, value: V) -> None:
        if self._damaged and os.path.lexists(self.path):
            set_aside(self.path)
        self._damaged, edited = False, None
        if _stamp(self.path) not in (self._stamp, None):
            edited = self.path.with_stem(f"{self.path.stem}-edited")
            self.trouble = (
                f"{self.path.name} was changed while the game was open: that is now {edited.name}."
            )
        write_whole(self.path, msgspec.json.format(msgspec.json.encode(value), indent=1), edited)
        self._stamp = _stamp(self.path)


def read_versioned(path: Path, fresh: V, largest: int) -> V:
    """A value like `fresh`, which has today's version."""
    if read_json(path, Versioned, largest).version > fresh.version:
        raise NewerFileError(path)
    return read_json(path, type(fresh), largest)


def set_aside(path: Path) -> None:
    path.rename(_spare(path))


def _spare(path: Path) -> Path:
    spares = (path.with_stem(f"{path.stem}-damaged-{n}") for n in count(1))
    return next(spare for spare in spares if not os.path.lexists(spare))


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size
