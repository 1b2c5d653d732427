"""Where the game's files live, how they are read and written, and how a bad one is reported."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"

LARGEST_TOML = 1_000_000
_LONGEST_CAUSE = 440


class BadFileError(Exception):
    """A file that cannot be used. Its text is one line, fit to show to a player."""

    def __init__(self, path: Path, cause: str) -> None:
        if len(cause) > _LONGEST_CAUSE:  # it quotes something long: keep the place and the advice
            cause = f"{cause[: _LONGEST_CAUSE // 2]}…{cause[-_LONGEST_CAUSE // 2 :]}"
        super().__init__(printable(f"{path}: {cause}"))
        self.path = path
        self.cause = printable(cause)

    def untraced(self) -> "BadFileError":
        """For keeping: a traceback holds all that its callers held, in a cycle."""
        self.__cause__ = self.__context__ = None
        return self.with_traceback(None)


class NewerFileError(BadFileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "is from a newer Tiltyard")


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Whatever the system will not do with it becomes a refusal that names it."""
    try:
        yield
    except OSError as error:
        raise BadFileError(path, error.strerror or "cannot be opened") from error


def printable(text: str) -> str:
    """On one line, with nothing that a terminal would obey or a font could not take."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def home() -> Path:
    """The player's own folder."""
    folder = os.environ.get("TILTYARD_HOME") or platformdirs.user_data_dir("Tiltyard", False)
    return Path(os.path.expanduser(folder))  # noqa: PTH111 - this never raises


def newest_first(paths: Iterable[Path]) -> list[Path]:
    """The plain files among them, without any that another copy of the game has just moved."""
    found = []
    with suppress(OSError):
        for path in paths:
            with suppress(OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def read_bytes(path: Path, limit: int) -> bytes:
    with refusing(path):
        if path.is_fifo():  # to read one might take for ever
            raise BadFileError(path, "is a pipe: give a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    if len(data) > limit:
        raise BadFileError(path, f"is over the limit of {limit:,} bytes")
    return data


def begins_with(path: Path, start: bytes) -> bool:
    """Only a plain file is opened: to read a pipe might take for ever."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(start)) == start
    return False


def read_toml(path: Path, kind: type[T]) -> T:
    return _decode(path, LARGEST_TOML, lambda text: msgspec.toml.decode(text, type=kind))


def read_json(path: Path, kind: type[T], limit: int) -> T:
    return _decode(path, limit, lambda text: msgspec.json.decode(text, type=kind))


def read_text(path: Path, limit: int) -> str:
    return as_text(read_bytes(path, limit), path)


def as_text(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadFileError(path, "is not UTF-8 text: save it as UTF-8") from error


def _decode(path: Path, limit: int, parse: Callable[[str], T]) -> T:
    try:
        return parse(read_text(path, limit))
    except RecursionError as error:
        raise BadFileError(path, "is nested too deeply") from error
    except msgspec.DecodeError as error:
        raise BadFileError(path, str(error)) from error


def write_whole(path: Path, data: bytes, previous: Path | None = None) -> None:
    """The old file or the new one is whole, whenever the game is stopped.

    The old one is kept as `previous`, if that is given.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f"{os.urandom(8).hex()}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if previous and path.exists():
            path.replace(previous)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
