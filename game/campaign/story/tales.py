"""A tale: a picture, a few lines, and a choice that has consequences."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.campaign.face import Face
from game.campaign.knight import LONGEST_NAME, Nature
from game.campaign.miniature import Miniature
from game.campaign.story import words
from game.campaign.story.facts import clauses
from game.rules.favors import Rank, Token
from game.rules.road.traits import Score

NEMESIS = "Lord Malvoisin"

Key = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_-]*$")]
Title = Annotated[str, Meta(min_length=1, max_length=40)]
Label = Annotated[str, Meta(min_length=1, max_length=60)]
Text = Annotated[str, Meta(min_length=1, max_length=520)]
Count = Annotated[int, Meta(ge=0)]


class Written(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Whatever has text or conditions has them checked as it is read."""

    def __post_init__(self) -> None:
        for field in ("title", "text", "label"):
            words.check(getattr(self, field, ""))
        for condition in getattr(self, "when", ()):
            clauses(condition)


class Part(StrEnum):
    """Who may play a tale's rival, when no name is given."""

    ANY = auto()
    NEMESIS = auto()
    FRIEND = auto()
    ENEMY = auto()
    LAST = auto()


class Folk(StrEnum):
    LOCALS = auto()
    COUNTRYMEN = auto()


class Name(Written, frozen=True):
    """A good or a bad one, which tells on Charisma checks with some folk for a time."""

    title: Title
    among: Folk
    charisma: int
    months: Annotated[int, Meta(ge=1, le=12)]


class Damsel(Written, frozen=True):
    name: Title
    rank: Rank
    face: Face | None = None


class Outcome(Written, frozen=True):
    text: Text
    picture: Miniature | None = None  # in place of the tale's
    gold: int = 0
    reputation: int = 0
    virtue: int = 0
    experience: Count = 0
    wounds: int = 0  # lethal, in hit points; below 0 it heals
    regard: int = 0  # of the tale's rival
    nemesis_regard: int = 0
    affection: int = 0
    hounds: int = 0
    retinue: int = 0
    land: int = 0
    jail: Count = 0  # months
    name: Name | None = None
    favor: Token | None = None  # a lasting one, from the tale's lady
    gift: Literal["armour", "horse", "saddle", "lance"] | None = None  # one better than is owned
    shrive: bool = False
    marry: bool = False
    retires: bool = False  # the tale's rival, from this knight's story
    set: tuple[Key, ...] = ()
    clear: tuple[Key, ...] = ()
    fight: "Quarrel | None" = None
    then: Key | None = None  # a tale that is told at once


class Quarrel(Written, frozen=True):
    """Fought at once, against the tale's rival unless a `foe` is named."""

    kind: Literal["duel", "trial", "defence", "wayside", "war", "exhibition", "skirmish", "hunt"]
    won: Outcome
    lost: Outcome
    foe: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)] | None = None
    nature: Nature = Nature.MORTAL
    stake: Count = 0  # in a hunt, what the bag must be worth
    aloft: bool = False
    innocent: bool = True
    to_the_death: bool = False

    def __post_init__(self) -> None:
        if self.to_the_death and self.kind != "trial":
            raise ValueError("only a trial is fought to the death")
        if self.aloft and self.kind not in ("duel", "defence"):
            raise ValueError("only a duel or a defence is fought aloft")
        if self.nature is not Nature.MORTAL and not (self.kind == "wayside" and self.foe):
            raise ValueError("an otherworldly foe has a name, and is met by the wayside")


class Choice(Written, frozen=True):
    label: Label
    outcome: Outcome
    when: tuple[str, ...] = ()
    cost: Count = 0
    roll: Score | None = None
    level: Annotated[int, Meta(ge=1, le=4)] = 1
    among: Folk = Folk.LOCALS  # whose opinion tells on a roll of Charisma or Persuasion
    failure: Outcome | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.roll is None) != (self.failure is None):
            raise ValueError("a choice with a roll has a failure, and no other has")


class Tale(Written, frozen=True):
    id: Key
    title: Title
    text: Text
    picture: Miniature
    choices: Annotated[tuple[Choice, ...], Meta(min_length=2, max_length=4)]
    when: tuple[str, ...] = ()
    rival: str = Part.ANY  # or a named rival's name
    lady: Damsel | None = None
    urgent: bool = False  # told before any that is not
    road: bool = False  # told on the way home from a month's event, and not as it opens
    sequel: bool = False  # told only by another's `then`

    def __post_init__(self) -> None:
        super().__post_init__()
        if all(choice.when or choice.cost for choice in self.choices):
            raise ValueError("a tale needs one choice that has no cost and no condition")

    def outcomes(self) -> Iterator[Outcome]:
        waiting = [each for c in self.choices for each in (c.outcome, c.failure) if each]
        while waiting:
            yield (outcome := waiting.pop())
            if outcome.fight:
                waiting += outcome.fight.won, outcome.fight.lost
