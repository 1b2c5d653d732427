"""What is done for an assisted player in a fight."""

from game.arena.aided import Awaited
from game.arena.assists import Aids
from game.arena.intents import Act, Intent
from game.arena.scripts import Script
from game.arena.swordplay.computer import Swordsman
from game.arena.swordplay.record import Deed, FightRecord
from game.rules.sides import Side

_SWORDSMAN = Swordsman.standard("average")


class FencingSquire:
    """With one button the player cuts and parries, and the squire chooses the line."""

    def __init__(self, aids: Aids, record: FightRecord, side: Side) -> None:
        self.aids = aids
        self._record, self._side = record, side

    def serve(self, now: int) -> Script:
        record = self._record
        while self.aids.one_button and not record.outcome:
            exchange = record.exchanges[-1]
            if exchange.deed is Deed.CUT and exchange.closes_at is None:
                for step in _SWORDSMAN.fence(record, self._side):
                    if isinstance(step, int) or step.act is Act.TILT:
                        yield step
            yield exchange.lands_at
            yield exchange.closes_at or now

    def awaited(self, now: int) -> Awaited | None:
        exchange, side = self._record.exchanges[-1], self._side
        cutting = exchange.deed is Deed.CUT and now < exchange.lands_at
        if not cutting or exchange.before[side].stunned or exchange.presses[side] is not None:
            return None
        act = Act.STRIKE if exchange.side == side else Act.SHIELD
        return Awaited(act, exchange.strike_at, exchange.lands_at - 1)

    def meant(self, intent: Intent) -> Intent:
        if self.aids.one_button and intent.act is Act.STRIKE and (due := self.awaited(intent.at)):
            return Intent(intent.at, due.act)
        return intent
