"""Dice that are a pure function of a seed and of what they are thrown for."""

from collections.abc import Sequence
from math import cos, log, sqrt, tau
from typing import TypeVar
from zlib import crc32

from msgspec import Struct

T = TypeVar("T")

STEADY_D20 = 10


class Dice(Struct, frozen=True):
    """Every throw has a name, and the same name gives the same throw: nothing can be rerolled."""

    seed: str
    steady: bool = False

    def within(self, name: object) -> "Dice":
        """Fresh dice for one part of the whole, such as a pass or a rider."""
        return Dice(f"{self.seed}/{name}", self.steady)

    def chance(self, name: str) -> float:
        """Even between 0 and 1, short of 1."""
        # A Grand tournament throws 40,000 times, too many for a cryptographic hash. Like names
        # have like checksums, and the two multiplications scatter them.
        bits = crc32(f"{self.seed}/{name}".encode()) * 0x9E3779B1 & 0xFFFFFFFF
        return ((bits ^ bits >> 15) * 0x85EBCA6B & 0xFFFFFFFF) / 2.0**32

    def roll(self, sides: int, name: str) -> int:
        return 1 + int(self.chance(name) * sides)

    def d20(self, name: str) -> int:
        return STEADY_D20 if self.steady else 1 + int(self.chance(name) * 20)

    def error(self, deviation: float, name: str) -> float:
        """Normally distributed about 0."""
        turn = self.chance(name)
        # The throw's leading bits give the angle, and the rest give the size.
        return deviation * sqrt(-2 * log(1 - turn * 4096 % 1)) * cos(tau * turn)

    def pick(self, choices: Sequence[T], name: str) -> T:
        return choices[int(self.chance(name) * len(choices))]

    def shuffled(self, choices: Sequence[T], name: str) -> list[T]:
        order = sorted(range(len(choices)), key=lambda place: self.chance(f"{name} {place}"))
        return [choices[place] for place in order]
