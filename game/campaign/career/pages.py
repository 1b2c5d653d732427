"""The record of a career: a page for all that happens, and on it every change by name."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.campaign.miniature import Cast, Miniature
from game.campaign.realm import Occasion
from game.campaign.words import signed
from game.rules.road.saves import Save

# A friend's campaign is read too, and nothing in it may be too large to draw.
Line = Annotated[str, Meta(max_length=300)]
Prose = Annotated[str, Meta(max_length=2_000)]
Month = Annotated[int, Meta(ge=0, le=12_000)]
Figure = Annotated[int, Meta(ge=-(10**12), le=10**12)]


class Matter(StrEnum):
    """But for the last two, each names a figure of the hero."""

    GOLD = auto()
    REPUTATION = auto()
    VIRTUE = auto()
    EXPERIENCE = auto()
    WOUNDS = auto()
    AFFECTION = auto()
    LAND = auto()
    RETINUE = auto()
    REGARD = auto()
    NOTE = auto()  # its value says only whether it is good or bad


class Change(Struct, frozen=True, gc=False, array_like=True):
    matter: Matter
    value: Figure
    name: Line

    @property
    def amount(self) -> str:
        """Such as "+300 gp". A note has none."""
        unit = "gp" if self.matter is Matter.GOLD else self.matter
        return "" if self.matter is Matter.NOTE else f"{signed(self.value)} {unit}"

    @property
    def good(self) -> bool:
        return (self.value >= 0) != (self.matter is Matter.WOUNDS)

    @property
    def words(self) -> str:
        return f"{self.amount}: {self.name}" if self.amount else self.name


class Topic(StrEnum):
    CHAPTER = auto()
    MONTH = auto()
    TALE = auto()
    EVENT = auto()
    MARKET = auto()
    GROWTH = auto()


class Page(Struct, frozen=True, gc=False, omit_defaults=True):
    topic: Topic
    title: Line
    text: Prose
    picture: Miniature | None = None
    cast: Cast | None = None
    occasion: Occasion | None = None
    call: str | None = None  # of the lore, whose words these are
    won: bool | None = None
    rivals: tuple[str, ...] = ()  # who were met
    choice: Line | None = None  # that was made in a tale
    roll: Save | None = None
    # The scribe fills in the rest.
    who: int = 0
    month: Month = 0
    place: str = ""
    changes: tuple[Change, ...] = ()
    rank: Figure = 0
