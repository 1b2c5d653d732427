"""Who a knight is to the eye: a name, a face, arms, a crest, a horse and gear."""

import re
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.campaign.arms import Arms, Crest
from game.campaign.face import Face

LONGEST_NAME = 28
LONGEST_CALL = 12  # a longer one is cut as a scribe would cut it, to fit a table
_STYLES = ("sir", "dame", "lord", "lady")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # controls and surrogates


class Coat(StrEnum):
    GREY = auto()
    BAY = auto()
    CHESTNUT = auto()
    BLACK = auto()
    DUN = auto()
    PIEBALD = auto()


class Harness(StrEnum):
    MAIL = auto()
    COAT_OF_PLATES = auto()
    PLATE = auto()
    GILDED = auto()
    WHITE = auto()


class Shaft(StrEnum):
    ASH = auto()
    PAINTED = auto()
    GILT = auto()


class Saddle(StrEnum):
    RIDING = auto()
    MILITARY = auto()
    TILTING = auto()


class Steed(StrEnum):
    ROUNCY = auto()
    COURSER = auto()
    CHARGER = auto()
    DESTRIER = auto()


class Nature(StrEnum):
    MORTAL = auto()
    WILDWOOD = auto()
    BARROW = auto()


Gear = Harness | Shaft | Saddle | Steed


class Look(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """A nature that is not mortal shows its own body, horse and gear, whatever these are."""

    arms: Arms
    crest: Crest
    coat: Coat
    harness: Harness = Harness.PLATE
    shaft: Shaft = Shaft.PAINTED
    saddle: Saddle = Saddle.MILITARY
    steed: Steed = Steed.CHARGER
    nature: Nature = Nature.MORTAL


class Knight(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    look: Look
    face: Face = Face()

    def __post_init__(self) -> None:
        if not self.name.strip() or len(self.name) > LONGEST_NAME:
            raise ValueError(f"a name has 1 to {LONGEST_NAME} letters")
        if _UNPRINTABLE.search(self.name):
            raise ValueError("a name is one line of text")

    @property
    def called(self) -> str:
        """What the herald cries: Walther, for Sir Walther the Red."""
        first, *rest = self.name.split()
        called = rest[0] if rest and first.casefold() in _STYLES else first
        return called if len(called) <= LONGEST_CALL else f"{called[: LONGEST_CALL - 1]}."

    def styled(self, dame: bool) -> "Knight":
        """As a Dame or a Sir, in face and in name. A name with no room for it goes unstyled."""
        first, *rest = self.name.split()
        bare = " ".join(rest) if rest and first.casefold() in _STYLES else self.name
        name = f"{'Dame' if dame else 'Sir'} {bare}"
        return Knight(name if len(name) <= LONGEST_NAME else bare, self.look, self.face.of(dame))
