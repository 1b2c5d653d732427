"""What a tournament tells of. No purse, goods, reputation or virtue changes but by one of these.

A knight is named by number: a place in `Tournament.entrants`.
"""

from enum import StrEnum, auto

from msgspec import Struct

from game.campaign.tournament.ladies import Lady
from game.rules.bribes import Attempt
from game.rules.favors import Favor
from game.rules.kit import Item
from game.rules.rolls import Modifier


class Office(StrEnum):
    HOST = auto()
    JUDGE = auto()


Party = int | Office


class Cause(StrEnum):
    FEE = auto()
    WAGER = auto()
    PRIZE = auto()
    BRIBE = auto()
    RANSOM = auto()
    FORFEIT = auto()
    CHARM = auto()  # of feather-fall


class Courtesy(StrEnum):
    """What a victor may do with the forfeit."""

    SELL = auto()
    KEEP = auto()
    FORGIVE = auto()


class Payment(Struct, frozen=True, tag=True, gc=False):
    payer: Party
    payee: Party
    gold: int
    cause: Cause


class Gift(Struct, frozen=True, tag=True, gc=False):
    giver: Party
    taker: int
    item: Item
    cause: Cause


class Repute(Struct, frozen=True, tag=True, gc=False):
    who: int
    change: Modifier


class Virtue(Struct, frozen=True, tag=True, gc=False):
    who: int
    change: Modifier


class Favored(Struct, frozen=True, tag=True):
    """A person has chosen a token."""

    who: int
    lady: Lady
    favor: Favor


class Tried(Struct, frozen=True, tag=True, gc=False):
    """A try at bribery, whatever came of it. Only a public one is known in the stands."""

    who: int
    attempt: Attempt


class Treated(Struct, frozen=True, tag=True, gc=False):
    victor: int
    fallen: int
    item: Item
    courtesy: Courtesy


Annal = Payment | Gift | Repute | Virtue | Favored | Tried | Treated
