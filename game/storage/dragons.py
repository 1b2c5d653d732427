"""The dragons that ship with the game."""

from functools import cache

from msgspec import Struct

from game.rules.dragons import Breed, Dragon
from game.storage.files import ASSETS, read_toml


class _Eyrie(Struct):
    dragons: tuple[Dragon, ...]


@cache
def dragons() -> tuple[Dragon, ...]:
    """From the slowest to the swiftest."""
    return read_toml(ASSETS / "content" / "dragons.toml", _Eyrie).dragons


def dragon_of(breed: Breed) -> Dragon:
    return next(dragon for dragon in dragons() if dragon.breed is breed)
