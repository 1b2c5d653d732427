"""The record of a d20 roll: whatever tells of a roll reads it from here."""

from msgspec import Struct


class Modifier(Struct, frozen=True, gc=False):
    name: str
    value: int


Modifiers = tuple[Modifier, ...]


def summed(modifiers: Modifiers, base: int = 0) -> int:
    for modifier in modifiers:
        base += modifier.value
    return base


def scaled(modifiers: Modifiers, factor: float) -> Modifiers:
    """Each rounded toward 0."""
    return tuple(Modifier(each.name, int(each.value * factor)) for each in modifiers)


class Roll(Struct, frozen=True, gc=False):
    natural: int
    modifiers: Modifiers

    @property
    def total(self) -> int:
        return summed(self.modifiers, self.natural)


class Check(Roll, frozen=True):
    """A roll against a number: an armour class, or a difficulty class."""

    target: int

    @property
    def margin(self) -> int:
        return summed(self.modifiers, self.natural - self.target)

    @property
    def made(self) -> bool:
        return summed(self.modifiers, self.natural) >= self.target
