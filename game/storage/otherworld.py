"""The knights who are not mortal."""

from functools import cache

from msgspec import Struct

from game.campaign.combats.marvels import marvel
from game.campaign.combats.parties import Party
from game.campaign.knight import Nature
from game.storage.content import Entry
from game.storage.files import ASSETS, read_toml


class _Host(Struct):
    knights: tuple[Entry, ...]


@cache
def otherworldly_knights() -> tuple[Entry, ...]:
    """From the least dreadful to the most."""
    return read_toml(ASSETS / "content" / "otherworld.toml", _Host).knights


def marvels() -> dict[Nature, Party]:
    """The same knights, ready to hold a ford."""
    return {each.look.nature: marvel(each.knight, each.skill) for each in otherworldly_knights()}
