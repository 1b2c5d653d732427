"""What is noted beside a career's pages. Anything large is kept apart, and named by a seal."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from game.campaign.arms import Arms
from game.campaign.career.pages import Line, Prose
from game.campaign.career.state import Career
from game.campaign.career.steps import Ended
from game.campaign.career.steward import MOST_HEROES
from game.campaign.knight import LONGEST_NAME, Knight
from game.campaign.replays.summary import Performance, Summary
from game.campaign.story.tales import Count
from game.rules.sides import Pair

Seal = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]  # so none can be a path
Slot = tuple[int, int] | None  # a tournament's round and bout; a combat has only the one
Natural = Annotated[int, Meta(ge=1, le=20)]


# There are thousands of these in a long book, and none in a cycle, so the collector is spared them.
class Rider(Struct, frozen=True, gc=False, array_like=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    arms: Arms
    dame: bool

    @property
    def briefly(self) -> str:
        """Sir Walther, for Sir Walther the Red."""
        return " ".join(self.name.split()[:2])

    @classmethod
    def of(cls, knight: Knight) -> "Rider":
        return cls(knight.name, knight.look.arms, knight.face.dame)


class Eve(Struct, frozen=True, gc=False, omit_defaults=True):
    """A choice of event, or a choice in a tale."""

    who: Count
    page: Count  # how many had been written
    checkpoint: Seal
    ways: Annotated[tuple[Line, ...], Meta(max_length=32)]
    taken: Count
    asked: Prose = ""  # by a tale


class Encounter(Struct, frozen=True, gc=False, kw_only=True, omit_defaults=True):
    """A match or a fight. Each pair has the hero's figure first."""

    who: Count
    page: Count
    title: Line
    foe: Rider
    won: bool | None
    score: Pair[int] | None  # where that decided it
    unhorsings: Pair[int]
    swords: bool = False  # decided it, as they do not a skirmish
    d20s: Pair[tuple[Natural, ...]]
    performance: Performance | None = None  # unless all was left to the dice
    replay: Seal
    highlights: tuple[Count, ...] = ()
    drama: int = 0
    slot: Slot = None
    checkpoint: Seal | None = None  # from which it can be ridden again


class Draw(Struct, frozen=True):
    """A tournament's bracket, as `standings.bracket` gives it, in places among the `riders`."""

    riders: Annotated[tuple[Rider, ...], Meta(max_length=64)]
    columns: tuple[tuple[Count | None, ...], ...]

    def __post_init__(self) -> None:
        sizes = [len(column) for column in self.columns]
        placed = [who for column in self.columns for who in column if who is not None]
        halving = [len(self.riders) >> depth for depth in range(len(self.riders).bit_length())]
        if len(sizes) < 3 or sizes != halving or max(placed, default=0) >= len(self.riders):
            raise ValueError("the bracket is not whole")


class Drawn(Struct, frozen=True, gc=False):
    page: Count
    riders: tuple[Count, ...]  # the heroes
    seal: Seal


class Ongoing(Struct, frozen=True, omit_defaults=True):
    """Of the contest under way."""

    filed: tuple[Summary, ...] = ()
    checkpoints: tuple[tuple[Slot, Seal], ...] = ()


class Chronicle(Struct, frozen=True, omit_defaults=True):
    eves: tuple[Eve, ...] = ()
    encounters: tuple[Encounter, ...] = ()
    draws: tuple[Drawn, ...] = ()
    ongoing: Ongoing = Ongoing()
    branched: Count | None = None  # the month in which it left another campaign

    def replays(self) -> Iterator[Seal]:
        yield from (encounter.replay for encounter in self.encounters)
        yield from (summary.id for summary in self.ongoing.filed)

    def parts(self) -> Iterator[Seal]:
        """Its checkpoints and draws."""
        yield from (eve.checkpoint for eve in self.eves)
        yield from (each.checkpoint for each in self.encounters if each.checkpoint)
        yield from (drawn.seal for drawn in self.draws)
        yield from (seal for _, seal in self.ongoing.checkpoints)


class Checkpoint(Struct, frozen=True):
    """A career without its pages. The book has those, so it is enough to say how long each was."""

    career: Career
    pages: Count
    eves: Count
    encounters: Count
    draws: Count
    ongoing: Ongoing


class Snapshot(Struct, frozen=True):
    career: Career
    chronicle: Chronicle = Chronicle()

    def __post_init__(self) -> None:
        career, chronicle = self.career, self.chronicle
        parts = career.pages, chronicle.eves, chronicle.encounters
        named = {each.who for part in parts for each in part}
        heroes, field = range(len(career.heroes)), {peer.name for peer in career.field}
        ranked = all(hero.knight.name in field for hero in career.heroes)
        known = len(heroes) in range(1, MOST_HEROES + 1) and named <= set(heroes)
        if not (known and ranked and career.steps and _has_legends(career)):
            raise ValueError("its pages and its knights do not agree")


def _has_legends(career: Career) -> bool:
    return not isinstance(career.step, Ended) or len(career.step.legends) == len(career.heroes)
