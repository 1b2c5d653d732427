"""The kinds of combat, and what may be at stake in one."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from game.campaign.tournament.ladies import Lady
from game.rules.dice import Dice
from game.rules.formats import COMBATS, FORMATS, Format

_INNOCENT = 0.7  # the share of accused ladies who are


class Kind(StrEnum):
    DUEL = auto()
    DEFENCE = auto()
    EXHIBITION = auto()
    WAR = auto()
    TRIAL = auto()
    ROAD = auto()
    SKIRMISH = auto()


class Custom(NamedTuple):
    title: str
    format: Format | None  # of its passes, if it has any
    of_honor: bool = False  # countrymen mind who dismounts, and a surrender has its price
    settles: bool = False  # a dispute or a charge, for good


CUSTOMS = {
    Kind.DUEL: Custom("Duel", COMBATS["duel"], of_honor=True, settles=True),
    Kind.DEFENCE: Custom("Defence of honor", COMBATS["defence"], of_honor=True, settles=True),
    Kind.EXHIBITION: Custom("Exhibition", FORMATS["exhibition"]),
    Kind.WAR: Custom("Joust of war", COMBATS["war"]),
    Kind.TRIAL: Custom("Trial by combat", COMBATS["trial-knockout"], settles=True),
    Kind.ROAD: Custom("Wayside challenge", COMBATS["road"]),
    Kind.SKIRMISH: Custom("Skirmish", None),
}


class Terms(Struct, frozen=True, omit_defaults=True):
    """The knight on the left is the lady's champion, or the leader in a skirmish."""

    kind: Kind
    stake: int = 0  # gp: a wager, or on the Road a ransom or plunder
    lady: Lady | None = None  # in a defence of honor
    innocent: bool = True  # whether she is
    to_the_death: bool = False  # in a trial, as the judge sets; otherwise to the knock-out
    hermit: bool = False  # one is at hand afterwards, to shrive whoever needs it

    def __post_init__(self) -> None:
        if (self.lady is None) == (self.kind is Kind.DEFENCE):
            raise ValueError("a lady is tried in a defence of honor, and in nothing else")
        if self.to_the_death and self.kind is not Kind.TRIAL:
            raise ValueError("only a trial is fought to the death")
        if self.stake < 0:
            raise ValueError("a stake is 0 gp or more")

    @property
    def custom(self) -> Custom:
        return CUSTOMS[self.kind]

    @property
    def format(self) -> Format | None:
        return COMBATS["trial"] if self.to_the_death else self.custom.format


def is_innocent(dice: Dice) -> bool:
    """Of a lady whose tale does not say."""
    return dice.chance("innocent") < _INNOCENT
