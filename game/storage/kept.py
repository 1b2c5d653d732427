"""A file that the game keeps for the player: written whole, and never thrown away."""

import os
import threading
from abc import ABC, abstractmethod
from itertools import count
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.storage.files import BadFileError, NewerFileError, write_whole

T = TypeVar("T")


class Kept(Protocol):
    trouble: str | None

    def save(self) -> None: ...


class KeptFile(ABC, Generic[T]):
    """Play always goes on. `trouble` holds what the player should be told, until it is taken."""

    def __init__(self, path: Path, fresh: T) -> None:
        self.path = path
        self.value = fresh
        self.trouble: str | None = None
        self._newer = self._damaged = False
        self._stamp = _stamp(path)
        try:
            if os.path.lexists(path):
                self._load()
        except NewerFileError:
            self._leave_be()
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
                self._write(value, changed=_stamp(self.path) not in (self._stamp, None))
                self._saved = value
            except NewerFileError:
                self._leave_be()
            except OSError as error:
                self.trouble = f"{self.path.name} could not be saved: {error.strerror}."

    @abstractmethod
    def _load(self) -> None:
        """Sets `value`, from a file that is there."""

    @abstractmethod
    def _write(self, value: T, changed: bool) -> None:
        """The file may have been `changed` meanwhile, by an editor or another copy of the game."""

    def _store(self, data: bytes, previous: Path | None = None) -> None:
        if self._damaged and os.path.lexists(self.path):
            set_aside(self.path)
        self._damaged = False
        write_whole(self.path, data, previous)
        self._stamp = _stamp(self.path)

    def _leave_be(self) -> None:
        self._newer = True
        self.trouble = f"{self.path.name} is from a newer Tiltyard: changes will not be saved."

    def _go_on_without(self, cause: str, what: str) -> None:
        self._damaged = True
        self.trouble = (
            f"{self.path.name}: {cause.rstrip('.')}{'' if cause.endswith('?') else '.'} "
            f"The game goes on without {what}. Your file is kept, "
            f"as {unused(self.path, 'damaged').name} once anything is saved."
        )


def set_aside(path: Path) -> None:
    path.rename(unused(path, "damaged"))


def unused(path: Path, word: str) -> Path:
    """A name beside it, such as settings-damaged-1.json."""
    spares = (path.with_stem(f"{path.stem}-{word}-{n}") for n in count(1))
    return next(spare for spare in spares if not os.path.lexists(spare))


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino
