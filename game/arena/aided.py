"""Stands between the players and a contest, so that every assist comes down to plain intents."""

from typing import NamedTuple, Protocol

from msgspec.structs import replace

from game.arena.assists import Aids
from game.arena.intents import Act, Intent
from game.arena.scripts import Script, Scripts
from game.rules.sides import Side


class Contest(Protocol):
    def act(self, side: Side, intent: Intent) -> None: ...
    def advance(self, to: int) -> None: ...


class Awaited(NamedTuple):
    """A timed press that has yet to be made."""

    act: Act
    due: int
    last: int  # the last moment at which the contest would take it


class Squire(Protocol):
    """One player's helper."""

    aids: Aids

    def serve(self, now: int) -> Script:
        """What is done for the player from now on."""

    def awaited(self, now: int) -> Awaited | None: ...

    def meant(self, intent: Intent) -> Intent | None:
        """What the player means by it, or None if it is the squire's business."""


class Aided:
    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._squires: dict[Side, Squire] = {}
        self._scripts = Scripts()
        self._dwelt = 0

    def engage(self, side: Side, squire: Squire, now: int) -> None:
        """In place of the side's last squire, if this one has other aids."""
        if side not in self._squires or self._squires[side].aids != squire.aids:
            self._squires[side] = squire
            self._scripts.follow(side, squire.serve(now))

    def act(self, side: Side, intent: Intent, stood: int = 0) -> None:
        """Where the clock has `stood` still, as in a lesson, a delayed picture has caught up."""
        if not (squire := self._squires.get(side)):
            self._contest.act(side, intent)
        elif meant := squire.meant(intent):
            awaited = squire.awaited(meant.at)
            if awaited and awaited.act is meant.act:
                error, overdue = (
                    meant.at - awaited.due,
                    self._dwelt or min(stood, squire.aids.delay),
                )
                meant = replace(meant, value=error - squire.aids.judged(error + overdue))
            self._contest.act(side, meant)

    def reach(self, start: int, end: int) -> int:
        """How far the clock may go. It dwells at a press's last moment while that is forgivable."""
        for side in sorted(self._squires):
            squire = self._squires[side]
            if (awaited := squire.awaited(start)) and start <= awaited.last < end:
                patience = awaited.due + squire.aids.latest - awaited.last - self._dwelt
                dwells = max(0, min(patience, end - awaited.last))
                self._dwelt, end = self._dwelt + dwells, end - dwells
                if end == awaited.last:
                    return end
        if end > start:
            self._dwelt = 0
        return end

    def advance(self, to: int) -> None:
        for side, step in self._scripts.due_by(to):
            if isinstance(step, Intent):
                self._contest.act(side, step)
            else:
                self._contest.advance(step)
        self._contest.advance(to)
