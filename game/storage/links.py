"""Finding the files that a map refers to."""

import os
from pathlib import Path

from game.storage.markup import Allowance, SettingError

MOST_LINKS = 1100


class Links:
    """Looks for each only once: many objects share a template, and many frames a sheet."""

    def __init__(self) -> None:
        self._found: dict[tuple[Path, str], Path] = {}
        self._count = Allowance(MOST_LINKS, "links to files")

    def follow(self, path: Path, source: str) -> Path:
        if (path, source) not in self._found:
            self._count.spend()
            self._found[path, source] = linked(path, source)
        return self._found[path, source]


def linked(path: Path, source: str) -> Path:
    """The file that the one at `path` refers to."""
    try:
        target = _in_any_case(Path(os.path.normpath(path.parent / source.replace("\\", "/"))))
        if target.is_file():
            return target.resolve()
    except OSError as error:
        raise SettingError(f'"{source}" cannot be opened: {error.strerror}') from error
    raise SettingError(f'"{source}" is missing: put it back, or find it again in Tiled')


def _in_any_case(path: Path) -> Path:
    """As Windows and macOS would find it, where the map may have been made."""
    if path.exists():
        return path
    found = Path()
    for part in path.parts:
        if not (found / part).exists() and found.is_dir():
            part = min(
                (e.name for e in found.iterdir() if e.name.lower() == part.lower()), default=part
            )
        found /= part
    return found
