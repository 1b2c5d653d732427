"""Examples for a player to start from: two knights, two tales, and a list with its art."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.storage.files import ASSETS, refusing, write_whole
from game.storage.levels import DEFAULT_LEVEL
from game.storage.workshop import workshop_folder

_SOURCE = re.compile(r'(?<=source=")[^"]+')
_OWN = {"name": "My List", "blurb": "A copy of Kingsmead. Open it in Tiled, and make it your own."}


def add_examples() -> int:
    """Gives the number of files written. One that is there already is the player's, and stays."""
    written = 0
    for name, text in dict(_examples()).items():
        path = workshop_folder() / name
        with refusing(path):
            if not path.exists():
                write_whole(path, text.encode())
                written += 1
    return written


def _examples() -> Iterator[tuple[str, str]]:
    for path in sorted((ASSETS / "examples").iterdir()):
        yield path.name, path.read_text("utf-8")
    *art, (_, text) = _gathered(DEFAULT_LEVEL, "art/")
    for name, value in _OWN.items():
        text = re.sub(f'(<property name="{name}" value=")[^"]*', rf"\g<1>{value}", text, count=1)
    yield from ((f"art/{name}", drawing) for name, drawing in art)
    yield "my-list.tmx", re.sub(r' *<property name="rank".*\n', "", text)


def _gathered(path: Path, folder: str = "") -> Iterator[tuple[str, str]]:
    """All that a file draws on, and last the file itself, which now finds them in `folder`."""
    text = path.read_text("utf-8")
    for source in _SOURCE.findall(text):
        yield from _gathered(path.parent / source)
    yield path.name, _SOURCE.sub(lambda source: folder + Path(source[0]).name, text)
