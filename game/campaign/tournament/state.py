"""A tournament as it stands: plain data, which nothing changes in place."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.arena.computer import Computer
from game.arena.course import Course
from game.campaign.tournament.annals import (
    Annal,
    Cause,
    Gift,
    Payment,
    Repute,
    Tried,
    Virtue,
)
from game.campaign.tournament.entrants import Entrant
from game.campaign.tournament.steps import Interval, Step
from game.rules.bribes import Fate
from game.rules.dice import Dice
from game.rules.events import Event, Round
from game.rules.judges import Judge
from game.rules.match import Match, Outcome
from game.rules.sides import LEFT, RIGHT, Pair, Side, foe


class Result(Struct, frozen=True, gc=False):
    """What is kept of a match."""

    outcome: Outcome
    passes: int
    lances: Pair[int]  # from riding alone
    scores: Pair[int]  # with the judge's additions
    unhorsings: Pair[int]
    overturned: bool


class Bout(Struct, frozen=True, gc=False):
    riders: Pair[int]  # a person rides on the left of any rival
    judge: Judge
    featured: bool  # a person's, which `Throw` and `Skip` leave to be ridden
    result: Result | None = None
    walkover: Side | None = None  # who wins with no riding, the other being in jail
    match: Match | None = None  # a person's, kept for the chronicle

    @property
    def done(self) -> bool:
        return self.result is not None or self.walkover is not None

    @property
    def winner(self) -> int | None:
        side = self.won_by
        return None if side is None else self.riders[side]

    @property
    def loser(self) -> int | None:
        side = self.won_by
        return None if side is None else self.riders[foe(side)]

    def side(self, who: int) -> Side:
        return LEFT if who == self.riders[LEFT] else RIGHT

    def computers(self, entrants: Sequence[Entrant]) -> Pair[Computer]:
        left, right = self.riders
        return entrants[left].rider(), entrants[right].rider()

    @property
    def won_by(self) -> Side | None:
        return self.result.outcome.winner if self.result else self.walkover


class Tournament(Struct, frozen=True):
    event: Event
    fee: int
    course: Course
    dice: Dice
    entrants: tuple[Entrant, ...]  # the people come first, in the order given
    rounds: tuple[tuple[Bout, ...], ...] = ()  # those of `event.rounds` drawn so far
    seeds: tuple[int, ...] = ()  # entrants down the bracket, once it is drawn
    turn: int = 0  # which round is being ridden
    number: int | None = None  # which of its bouts is under way
    match: Match | None = None  # that bout's, with the favors and bribes so far
    steps: tuple[Step, ...] = ()  # still to be answered, in order
    annals: tuple[Annal, ...] = ()

    @property
    def step(self) -> Step:
        return self.steps[0] if self.steps else Interval()

    @property
    def round(self) -> Round:
        return self.event.rounds[self.turn]

    @property
    def bouts(self) -> tuple[Bout, ...]:
        return self.rounds[self.turn]

    @property
    def bout(self) -> Bout:
        """The one under way."""
        assert self.number is not None
        return self.bouts[self.number]

    @property
    def next_bout(self) -> int | None:
        """The number of the first bout still to be ridden by a person in this round."""
        waiting = (
            number
            for number, bout in enumerate(self.bouts)
            if not bout.done and self.entrants[bout.riders[LEFT]].person
        )
        return next(waiting, None)

    @property
    def ledger(self) -> tuple[Payment, ...]:
        return tuple(annal for annal in self.annals if isinstance(annal, Payment))

    @property
    def stake(self) -> Cause:
        return Cause.WAGER if self.event.friendly else Cause.FEE

    def riders(self, bout: Bout) -> Pair[Computer]:
        """For a bout that is watched or thrown."""
        return bout.computers(self.entrants)

    def amended(self, who: int, **changes: Any) -> "Tournament":
        return replace(self, entrants=_with(self.entrants, who, changes))

    def scored(self, number: int, **changes: Any) -> "Tournament":
        rounds = list(self.rounds)
        rounds[self.turn] = _with(self.bouts, number, changes)
        return replace(self, rounds=tuple(rounds))

    def asking(self, *steps: Step) -> "Tournament":
        """With these to be answered before any others."""
        return replace(self, steps=steps + self.steps)

    def told(self, *news: Annal) -> "Tournament":
        """With these written in the annals, and done."""
        entrants = list(self.entrants)
        for annal in news:
            enact(annal, entrants)
        return replace(self, entrants=tuple(entrants), annals=self.annals + news)


S = TypeVar("S", bound=Struct)


def _with(row: tuple[S, ...], place: int, changes: dict[str, Any]) -> tuple[S, ...]:
    changed = list(row)
    changed[place] = replace(row[place], **changes)
    return tuple(changed)


def enact(annal: Annal, entrants: list[Entrant]) -> None:
    if type(annal) is Repute:
        who = entrants[annal.who]
        entrants[annal.who] = replace(who, reputation=who.reputation + annal.change.value)
    elif type(annal) is Virtue:
        who = entrants[annal.who]
        entrants[annal.who] = replace(who, virtue=who.virtue + annal.change.value)
    elif type(annal) is Payment:
        for party, gold in (annal.payer, -annal.gold), (annal.payee, annal.gold):
            if isinstance(party, int):
                entrants[party] = replace(entrants[party], purse=entrants[party].purse + gold)
    elif type(annal) is Gift:
        who = entrants[annal.taker]
        entrants[annal.taker] = replace(who, goods=(*who.goods, annal.item))
        if isinstance(annal.giver, int):
            goods = list(entrants[annal.giver].goods)
            goods.remove(annal.item)
            entrants[annal.giver] = replace(entrants[annal.giver], goods=tuple(goods))
    elif type(annal) is Tried and annal.attempt.offer:
        who, attempt = entrants[annal.who], annal.attempt
        entrants[annal.who] = replace(
            who,
            bribes=who.bribes + 1,
            exposed=who.exposed or attempt.public,
            jailed=attempt.fate is Fate.JAILED,
        )
