"""The knights, the rivals and the alphabet that ship with the game."""

from functools import cache

from msgspec import Struct

from game.campaign.knight import Knight
from game.campaign.rivals import Rival
from game.storage.files import ASSETS, read_toml


class Entry(Knight, frozen=True):
    """A knight on the roll of arms. One with a skill takes challenges."""

    skill: str | None = None
    repute: str = ""

    @property
    def knight(self) -> Knight:
        return Knight(self.name, self.look, self.face)


class _Roll(Struct):
    knights: tuple[Entry, ...]


@cache
def roll_of_arms() -> tuple[Entry, ...]:
    return read_toml(ASSETS / "content" / "knights.toml", _Roll).knights


def challengers() -> dict[str, Entry]:
    return {entry.skill: entry for entry in roll_of_arms() if entry.skill}


class _Rivals(Struct):
    rivals: tuple[Rival, ...]


@cache
def rivals() -> tuple[Rival, ...]:
    """The named ones, from the least renowned to the most."""
    return read_toml(ASSETS / "content" / "rivals.toml", _Rivals).rivals


@cache
def alphabet() -> dict[str, list[str]]:
    return read_toml(ASSETS / "alphabet.toml", dict[str, list[str]])
