"""The record of a d20 roll: whatever tells of a roll reads it from here."""

from msgspec import Struct


class Modifier(Struct, frozen=True):
    name: str
    value: int


Modifiers = tuple[Modifier, ...]


class Roll(Struct, frozen=True):
    natural: int
    modifiers: Modifiers

    @property
    def total(self) -> int:
        return self.natural + sum([modifier.value for modifier in self.modifiers])


class Check(Roll, frozen=True):
    """A roll against a number: an armour class, or a difficulty class."""

    target: int

    @property
    def margin(self) -> int:
        return self.total - self.target

    @property
    def made(self) -> bool:
        return self.margin >= 0
