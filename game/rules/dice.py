"""Dice that are a pure function of a seed and of what they are thrown for."""

import math
from hashlib import blake2b

from msgspec import Struct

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
        digest = blake2b(f"{self.seed}/{name}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def roll(self, sides: int, name: str) -> int:
        return 1 + int(self.chance(name) * sides)

    def d20(self, name: str) -> int:
        return STEADY_D20 if self.steady else self.roll(20, name)

    def error(self, deviation: float, name: str) -> float:
        """Normally distributed about 0."""
        size = math.sqrt(-2 * math.log(1 - self.chance(name)))
        return deviation * size * math.cos(math.tau * self.chance(name + " angle"))
