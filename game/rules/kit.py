"""A knight's goods: what a fall may cost, and what a prize may be."""

from enum import StrEnum, auto
from functools import cache, lru_cache

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.edges import NO_EDGE, Edge
from game.rules.rolls import Modifier


class Kind(StrEnum):
    ARMOUR = auto()
    HORSE = auto()
    SADDLE = auto()
    LANCE = auto()
    SWORD = auto()
    HELM = auto()
    CUP = auto()


class Item(Struct, frozen=True, cache_hash=True):
    kind: Kind
    worth: int

    @property
    def ransom(self) -> int:
        return self.worth // 2


Kit = tuple[Item, ...]

_WORTH_A_LEVEL = {
    Kind.ARMOUR: 400,
    Kind.HORSE: 300,
    Kind.HELM: 100,
    Kind.SADDLE: 80,
    Kind.SWORD: 60,
    Kind.LANCE: 40,
}
_OFTEN_FORFEIT = (Kind.ARMOUR, Kind.HORSE)
_HOW_OFTEN = 0.8

# What the host lends is plainer than what was lost. A sword plays no part in the Lists.
_BORROWED = {
    Kind.ARMOUR: Edge(ac=(Modifier("borrowed armour", -2),)),
    Kind.HORSE: Edge(ride=(Modifier("borrowed horse", -2),)),
    Kind.HELM: Edge(ac=(Modifier("borrowed helm", -1),)),
    Kind.SADDLE: Edge(ride=(Modifier("borrowed saddle", -1),)),
    Kind.LANCE: Edge(attack=(Modifier("borrowed lance", -1),)),
}


@cache
def kit_for(level: int) -> Kit:
    return tuple(Item(kind, worth * level) for kind, worth in _WORTH_A_LEVEL.items())


@lru_cache(maxsize=256)
def borrowed(kit: Kit, flying: bool = False) -> Edge:
    """How it tells on a rider that the host has lent whatever this kit lacks."""
    return _lacking(frozenset([item.kind for item in kit] + [Kind.HORSE] * flying))


@cache
def _lacking(owned: frozenset[Kind]) -> Edge:
    return sum([edge for kind, edge in _BORROWED.items() if kind not in owned], NO_EDGE)


def forfeit(kit: Kit, dice: Dice, flying: bool = False) -> Item | None:
    """The courtesy gift that a fall costs. What is only borrowed cannot be given.

    Nor can a dragon, or the horse that was left in its stable.
    """
    if flying:
        kit = tuple(item for item in kit if item.kind is not Kind.HORSE)
    usual = dice.chance("usual") < _HOW_OFTEN
    choices = [item for item in kit if (item.kind in _OFTEN_FORFEIT) == usual] or kit
    return dice.pick(choices, "forfeit") if choices else None
