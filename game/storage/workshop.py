"""The maps and writings that a player has put in their own folder."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.storage.files import LEVELS, BadFileError, home, printable
from game.storage.shelf import shelf

MOST_FOLDERS = 1000
DEEPEST_FOLDER = 6

_MAPS = (".tmx", ".tmj")  # the second only to say what is wrong with it
_WRITINGS = (".toml", ".toml.txt")  # Notepad adds the second ending unasked
_ART = (".tsx", ".tx", ".png", ".svg")


class Workshop(NamedTuple):
    """Each stamp changes whenever any file of its kind does."""

    maps: tuple[Path, ...]
    maps_stamp: int
    writings: tuple[Path, ...]
    writings_stamp: int


def workshop_folder() -> Path:
    """Where the game suggests that they go. Anywhere in the player's folder will do."""
    return home() / "workshop"


def look_in_workshop() -> Workshop:
    """Walks the disk, so it is not for the main thread."""
    files = [*files_in(home(), leaving=shelf())]
    maps, writings = tuple(filter(is_map, files)), tuple(filter(is_writing, files))
    return Workshop(maps, _stamp(*maps, *filter(is_art, files)), writings, _stamp(*writings))


def files_in(top: Path, leaving: Path | None = None) -> Iterator[Path]:
    """In order, without the hidden ones that editors and archivers leave."""
    for where, folders, names in islice(os.walk(top, followlinks=True), MOST_FOLDERS):
        folder = Path(where)
        deeper = len(folder.parts) - len(top.parts) < DEEPEST_FOLDER
        folders[:] = [name for name in _shown(folders) if deeper and folder / name != leaving]
        yield from filter(os.path.isfile, (folder / name for name in _shown(names)))


def is_map(path: Path) -> bool:
    return path.name.lower().endswith(_MAPS)


def is_writing(path: Path) -> bool:
    return path.name.lower().endswith(_WRITINGS)


def is_art(path: Path) -> bool:
    return path.name.lower().endswith(_ART)


def key_of(path: Path) -> str:
    """What a file is known by: "kingsmead" if it ships, and "workshop/mine.tmx" if it is own."""
    for folder in (home(), home().resolve()):
        if path.is_relative_to(folder) and not path.is_relative_to(LEVELS):
            return printable(path.relative_to(folder).as_posix())
    return printable(path.stem if path.is_relative_to(LEVELS) and is_map(path) else path.name)


def complaint(path: Path, error: BadFileError) -> str:
    """The cause, after the name of the file that it lies in if that is another."""
    return error.cause if error.path == path else f"{key_of(error.path)}: {error.cause}"


def _shown(names: list[str]) -> list[str]:
    shown = (name for name in names if not name.startswith((".", "~$", "__MACOSX")))
    return sorted(shown, key=lambda name: (name.casefold(), name))


def _stamp(*paths: Path) -> int:
    return hash(tuple(map(_state, paths)))


def _state(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:  # an editor is just then saving it
        return None
    return path, status.st_mtime_ns, status.st_size
