"""What has happened in a fight so far. Pictures and sounds are made from this alone.

Times are milliseconds from the salute. It is plain data, and needs no rule to be read.
"""

from bisect import bisect_right
from enum import StrEnum, auto
from math import inf

from msgspec import Struct, field

from game.arena.record import lateness
from game.arena.swordplay.hands import Line
from game.rules.melee.cuts import Manner
from game.rules.melee.fight import Fight, Outcome
from game.rules.melee.health import Health
from game.rules.rolls import Roll
from game.rules.sides import Pair, Side, foe


class Deed(StrEnum):
    SALUTE = auto()
    CUT = auto()
    RIPOSTE = auto()  # on the Road, the defender's share of a round: no hands are needed
    CALL = auto()
    DAZE = auto()

    @property
    def swings(self) -> bool:
        return self in (Deed.CUT, Deed.RIPOSTE)


class Upshot(StrEnum):
    PARRIED = auto()
    DODGED = auto()
    GLANCED = auto()
    HIT = auto()
    CRITICAL = auto()

    @property
    def wounds(self) -> bool:
        return self in (Upshot.HIT, Upshot.CRITICAL)


class State(Struct, frozen=True):
    """One fighter, between blows."""

    health: Health
    stunned: bool = False
    daunted: bool = False
    in_peril: bool = False


class Exchange(Struct, kw_only=True):
    deed: Deed
    side: Side  # whose deed it is
    opens_at: int
    commits_at: int  # the sword keeps to its line from here
    strike_at: int  # the ring closes, and the guard keeps to its line
    lands_at: int
    ground: int  # how many paces to the right the fight has been driven
    manners: Pair[Manner]
    before: Pair[State]
    # From here on, filled in as it happens.
    presses: list[int | None] = field(default_factory=lambda: [None, None])  # by side
    allowances: list[int] = field(default_factory=lambda: [0, 0])  # milliseconds forgiven
    after: Pair[State] | None = None
    closes_at: int | None = None
    turn: int | None = None  # its place in the fight's turns
    feinted: bool = False
    upshot: Upshot | None = None
    drives: bool = False  # whether the defender gives ground

    def error(self, side: Side) -> int | None:
        return lateness(self.presses[side], self.allowances[side], self.strike_at)

    def states(self, time: float) -> Pair[State]:
        return self.after if self.after and time >= self.lands_at else self.before


class FightRecord(Struct, kw_only=True):
    fight: Fight  # with every turn that has been decided
    initiative: Pair[Roll]
    dismounts: Pair[bool] = (False, False)  # before the salute
    exchanges: list[Exchange] = field(default_factory=list)
    moves: Pair[list[int]] = field(default_factory=lambda: ([], []))  # from one line to the other
    outcome: Outcome | None = None
    ended_at: int | None = None

    def line(self, side: Side, time: float) -> Line:
        return Line.HIGH if bisect_right(self.moves[side], time) % 2 else Line.LOW

    def cut_line(self, exchange: Exchange, time: float = inf) -> Line:
        """A riposte goes where the shield is not."""
        if exchange.deed is Deed.RIPOSTE:
            return self.line(foe(exchange.side), exchange.opens_at).other
        return self.line(exchange.side, min(time, exchange.commits_at))

    def covered(self, exchange: Exchange, time: float = inf) -> bool:
        struck = foe(exchange.side)
        if exchange.deed is Deed.RIPOSTE or exchange.before[struck].stunned:
            return False
        return self.line(struck, min(time, exchange.strike_at)) is self.cut_line(exchange, time)

    @property
    def landed(self) -> int:
        """The place of the last exchange that has, or -1."""
        return len(self.exchanges) - 1 - (self.exchanges[-1].after is None)

    def place_at(self, time: float) -> int:
        """Of the exchange that was under way."""
        return max(0, bisect_right(self.exchanges, time, key=lambda each: each.opens_at) - 1)

    def since_end(self, time: float) -> float:
        """Negative while the fight goes on."""
        return -inf if self.ended_at is None else time - self.ended_at
