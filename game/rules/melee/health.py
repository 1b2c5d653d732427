"""Lethal and nonlethal wounds, and what they leave of a fighter."""

from msgspec import Struct

DEAD_AT = -10


class Wounds(Struct, frozen=True):
    """In hit points."""

    lethal: int = 0
    nonlethal: int = 0

    @property
    def total(self) -> int:
        return self.lethal + self.nonlethal

    def __add__(self, other: "Wounds") -> "Wounds":
        return Wounds(self.lethal + other.lethal, self.nonlethal + other.nonlethal)


UNHURT = Wounds()


class Health(Struct, frozen=True):
    """In hit points, or on the Road in Constitution or monster rating."""

    whole: int
    wounds: Wounds = UNHURT

    @property
    def hit_points(self) -> int:
        return self.whole - self.wounds.lethal

    @property
    def left(self) -> int:
        return max(0, self.whole - self.wounds.total)

    @property
    def share(self) -> float:
        return self.left / self.whole

    @property
    def staggered(self) -> bool:
        return 0 < self.wounds.nonlethal == self.hit_points

    @property
    def felled(self) -> bool:
        return self.hit_points <= 0

    @property
    def dead(self) -> bool:
        return self.hit_points <= DEAD_AT

    @property
    def out(self) -> bool:
        return is_out(self.hit_points, self.wounds.nonlethal)


def is_out(hit_points: int, nonlethal: int) -> bool:
    """Felled, or knocked out."""
    return hit_points <= 0 or nonlethal > hit_points
