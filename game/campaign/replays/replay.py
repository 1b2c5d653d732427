"""One match or combat, as it happened. Pass n is chapter n, and any sword fight is the last."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.arena.computer import Computer
from game.arena.course import Course
from game.arena.ridden import Ridden, Standing
from game.arena.swordplay.fought import Stint
from game.campaign.combats.parties import Party
from game.campaign.combats.terms import Terms
from game.campaign.knight import Knight
from game.rules.dice import Dice
from game.rules.match import Match, Reason
from game.rules.melee.fight import Fight, Outcome
from game.rules.sides import Pair, Side, both

Title = Annotated[str, Meta(max_length=80)]
Followers = Annotated[int, Meta(ge=1, le=32)]


class Venue(Struct, frozen=True):
    name: Title
    file: str  # only ever compared with the maps that there are, and never opened as a path
    course: Course


class Swords(Struct, frozen=True, omit_defaults=True):
    """Any turns that come after the `stints` were left to the dice."""

    knights: Pair[Knight]
    outcome: Outcome | None
    fight: Fight
    stints: tuple[Stint, ...] = ()
    title: Title = ""
    retinues: Pair[Followers] | None = None
    victor: Side | None = None  # of a skirmish's day, who may have lost this fight


class Challenge(Struct, frozen=True):
    """What a combat began from: enough to fight it again."""

    terms: Terms
    parties: Pair[Party]
    dice: Dice


class Replay(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: Annotated[str, Meta(pattern="^([0-9a-f]{16})?$")] = ""
    title: Title = ""
    when: Annotated[int, Meta(ge=0)] = 0  # seconds since 1970
    venue: Venue
    knights: Pair[Knight]
    players: Pair[bool]  # whose side was a person's
    riders: Pair[Computer | None] = (None, None)  # to ride against whoever takes over
    bout: tuple[int, int] | None = None  # its round and its number, in a tournament
    challenge: Challenge | None = None
    match: Match | None = None
    passes: tuple[Ridden, ...] = ()  # any others of the match were left to the dice
    swords: Swords | None = None

    @property
    def pass_count(self) -> int:
        """With any in which a rider left the bounds, although no lances met."""
        if not self.match:
            return 0
        outcome = self.match.outcome
        return len(self.match.passes) + bool(outcome and outcome.reason is Reason.BOUNDS)

    @property
    def chapters(self) -> int:
        return self.pass_count + bool(self.swords)

    @property
    def over(self) -> bool:
        if self.swords:
            return self.swords.outcome is not None
        outcome = self.match.outcome if self.match else None
        return outcome is not None and outcome.reason is not Reason.SWORDS

    @property
    def winner(self) -> Side | None:
        if self.swords and self.swords.victor is not None:
            return self.swords.victor
        outcome = self.swords.outcome if self.swords else self.match and self.match.outcome
        return outcome.winner if outcome else None

    def may_take_over(self, chapter: int) -> bool:
        """Swords can be taken up only in the combat that they belong to."""
        return chapter < (self.chapters if self.challenge else self.pass_count)

    def ridden(self, number: int) -> Ridden | None:
        return next((each for each in self.passes if each.number == number), None)

    def before(self, chapter: int) -> Match:
        """The match as it stood then."""
        assert self.match
        if chapter >= self.pass_count:
            return self.match
        ridden = self.ridden(chapter)
        standing = ridden.before if ridden else _reckoned(self.match, chapter)
        return standing.within(self.match, chapter)


def _reckoned(match: Match, passes: int) -> Standing:
    """After so many passes, by adding up what they were recorded to have earned and cost."""
    earlier, later = match.passes[:passes], match.passes[passes:]
    # Sudden death is called before it is ridden, and the last call may have gone unanswered.
    unridden = not match.outcome or match.outcome.reason in (Reason.SURRENDER, Reason.BOUNDS)
    return Standing(
        both(lambda side: sum(each.lances[side] for each in earlier)),
        both(lambda side: match.wounds[side] - sum(each.toll.nonlethal[side] for each in later)),
        both(lambda side: match.lethal[side] - sum(each.toll.lethal[side] for each in later)),
        max(0, match.sudden_death - len(later) + (not unridden)),
    )


def cut(replay: Replay, chapter: int) -> Replay:
    """With only what came before this chapter."""
    passes = tuple(each for each in replay.passes if each.number < chapter)
    match = replay.before(chapter) if replay.match else None
    return replace(replay, match=match, passes=passes, swords=None)
