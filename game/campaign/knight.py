"""Who a knight is to the eye: a name, a face, arms, a crest and a horse."""

import unicodedata
from enum import StrEnum, auto

from msgspec import Struct

from game.campaign.arms import Arms, Crest
from game.campaign.face import Face

LONGEST_NAME = 28
_STYLES = ("sir", "dame", "lord", "lady")


class Coat(StrEnum):
    GREY = auto()
    BAY = auto()
    CHESTNUT = auto()
    BLACK = auto()
    DUN = auto()
    PIEBALD = auto()


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    arms: Arms
    crest: Crest
    coat: Coat


class Knight(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    look: Look
    face: Face = Face()

    def __post_init__(self) -> None:
        if not self.name.strip() or len(self.name) > LONGEST_NAME:
            raise ValueError(f"a name has 1 to {LONGEST_NAME} letters")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in self.name):
            raise ValueError("a name is one line of text")

    @property
    def called(self) -> str:
        """What the herald cries: Walther, for Sir Walther the Red."""
        first, *rest = self.name.split()
        return rest[0] if rest and first.casefold() in _STYLES else first
