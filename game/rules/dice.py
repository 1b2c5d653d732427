"""Dice that are a pure function of a seed and of what they are thrown for.

A throw is the dice's key times the salt of its name, modulo a prime: integer arithmetic, the same
in every Python. One whole product would give away all the others, but the faces that are read from
them pass for even and independent. These are dice, and no cipher.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from statistics import NormalDist
from typing import Annotated, TypeVar
from zlib import crc32

from msgspec import Meta, Struct

T = TypeVar("T")
Name = str | int | tuple[str | int | None, ...]

STEADY_D20 = 10
KEYS = 2**30 - 35  # the greatest prime that Python holds in one digit, and so divides by quickly
WORD = 2**16
_KEY_BYTES = 4
_REMEMBERED = 4096  # salts

STEPS = 1024  # of equally likely normal errors: a table is quicker than a logarithm and a cosine
DEVIATES = array("d", map(NormalDist().inv_cdf, ((step + 0.5) / STEPS for step in range(STEPS))))


class Dice(Struct, frozen=True, gc=False):
    """Every throw has a name, and the same name gives the same throw: nothing can be rerolled."""

    seed: str
    steady: bool = False
    key: Annotated[int, Meta(ge=0, lt=KEYS)] = 0  # of a part; the whole has that of its seed

    def within(self, name: Name) -> "Dice":
        """Fresh dice for one part of the whole, such as a pass or a rider."""
        salt = _SALTS[name]
        return Dice(self.seed, self.steady, ((self.key or _SALTS[self.seed]) ^ salt) * salt % KEYS)

    def chance(self, name: Name) -> float:
        """Even between 0 and 1, short of 1."""
        return (self.key or _SALTS[self.seed]) * _SALTS[name] % KEYS / KEYS

    def roll(self, sides: int, name: Name) -> int:
        return (self.key or _SALTS[self.seed]) * _SALTS[name] % KEYS % sides + 1

    def handful(self, count: int, name: Name) -> bytes:
        """So many bytes, for the price of a few throws: the middle of a much longer product."""
        product = (self.key or _SALTS[self.seed]) * _long_salt(count, name)
        return product.to_bytes(count + 3 * _KEY_BYTES)[2 * _KEY_BYTES : -_KEY_BYTES]

    def d20(self, name: Name) -> int:
        if self.steady:
            return STEADY_D20
        return (self.key or _SALTS[self.seed]) * _SALTS[name] % KEYS % 20 + 1

    def error(self, deviation: float, name: Name) -> float:
        """Normally distributed about 0."""
        return deviation * DEVIATES[self.roll(STEPS, name) - 1]

    def pick(self, choices: Sequence[T], name: Name) -> T:
        return choices[self.roll(len(choices), name) - 1]

    def shuffled(self, choices: Sequence[T], name: Name) -> list[T]:
        order = sorted(range(len(choices)), key=self.within(name).chance)
        return [choices[place] for place in order]


class _Salts(dict[Name, int]):
    """Twice as quick to ask as an `lru_cache`."""

    def __missing__(self, name: Name) -> int:
        if len(self) >= _REMEMBERED:
            self.clear()
        # Like names have like checksums, and the power scatters them.
        self[name] = salt = pow(crc32(str(_plain(name)).encode()) % (KEYS - 2) + 2, 5, KEYS)
        return salt


_SALTS = _Salts()


def _plain(name: Name | None) -> object:
    """Names that are equal share a salt, so they must be spelt alike: a bool or an enum is not."""
    if isinstance(name, tuple):
        return tuple(map(_plain, name))
    return int(name) if isinstance(name, int) else name and str(name)


@cache
def _long_salt(count: int, name: Name) -> int:
    dice = Dice("salt").within(name)
    return int.from_bytes(
        bytes(dice.roll(256, place) - 1 for place in range(count + 2 * _KEY_BYTES))
    )
