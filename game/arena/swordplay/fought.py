"""A stretch of a fight that has been fought, and the record that it gives back at any instant."""

from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from game.arena.ridden import Windows, amends, windows
from game.arena.swordplay.record import Exchange, FightRecord
from game.rules.sides import SIDES, both


class Stint(Struct, frozen=True):
    """From a salute to the end of the fight, or to the blow after which it was left."""

    kept: FightRecord
    windows: Windows

    @classmethod
    def of(cls, live: FightRecord) -> "Stint":
        """With every exchange that has landed. The fight may go on without changing it."""
        landed = [replace(each) for each in live.exchanges if each.after]
        return cls(
            replace(live, exchanges=landed, moves=both(lambda s: [*live.moves[s]])), windows()
        )

    def record(self) -> FightRecord:
        def forgiven(each: Exchange) -> Exchange:
            more = [each.allowances[s] + amends(each.error(s), self.windows) for s in SIDES]
            return replace(each, allowances=more)

        return replace(self.kept, exchanges=[*map(forgiven, self.kept.exchanges)])


def until(whole: FightRecord, time: float) -> FightRecord:
    """With only what was known of it at this time."""
    if whole.since_end(time) >= 0:
        return whole
    *exchanges, last = whole.exchanges[: whole.place_at(time) + 1]
    if time < last.lands_at:
        last = replace(
            last,
            presses=[at if at is not None and at <= time else None for at in last.presses],
            after=None,
            closes_at=None,
            turn=None,
            feinted=False,
            upshot=None,
            drives=False,
        )
    moves = both(lambda side: whole.moves[side][: bisect_right(whole.moves[side], time)])
    return replace(whole, exchanges=[*exchanges, last], moves=moves, outcome=None, ended_at=None)
