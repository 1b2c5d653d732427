"""The knights who are not mortal."""

from functools import cache

from msgspec import Struct

from game.storage.content import Entry
from game.storage.files import ASSETS, read_toml


class _Host(Struct):
    knights: tuple[Entry, ...]


@cache
def otherworldly_knights() -> tuple[Entry, ...]:
    """From the least dreadful to the most."""
    return read_toml(ASSETS / "content" / "otherworld.toml", _Host).knights
