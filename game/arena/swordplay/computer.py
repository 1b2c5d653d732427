"""Computer fighters: a player's inputs, with human error, from a late view of the screen."""

from collections.abc import Sequence
from heapq import merge

from msgspec import Struct

from game.arena.intents import Act, Intent
from game.arena.scripts import Script, due_at
from game.arena.skill import HANDS, Hands
from game.arena.swordplay.hands import FULL_SWING_TAKES, Line
from game.arena.swordplay.record import Deed, Exchange, FightRecord
from game.arena.swordplay.swordplay import Resolve
from game.arena.swordplay.temper import Temper
from game.rules.dice import Dice
from game.rules.melee.fight import Fight
from game.rules.sides import Side, foe

_GLANCE = 20  # between looks at the foe's sword
_MARGIN = 1.3  # deviations of timing, by which a feint is meant to be in time
_REMEMBERED = 6  # cuts
_TRUSTED = 4  # how many cuts a fighter's own habit is worth, beside those remembered


class Style(Struct, frozen=True):
    """Each share runs from 0, which is never, to 1, which is always."""

    high: float = 0.5  # of wind-ups
    feints: float = 0.85  # of wind-ups that find the guard in their way
    doubts: float = 0.5  # of the foe's wind-ups, expected to be feints: past half, it tells
    guard: Line | None = None  # kept whatever the foe does
    learns: bool = True  # feints and doubts by what the foe has been doing


class Swordsman(Struct, frozen=True):
    hands: Hands
    temper: Temper = Temper()
    style: Style = Style()

    @classmethod
    def standard(cls, skill: str) -> "Swordsman":
        return cls(HANDS[skill])

    def resolve(self, fight: Fight, side: Side) -> Resolve:
        return self.temper.resolve(fight, side)

    def fence(self, record: FightRecord, side: Side) -> Script:
        exchange, fight = record.exchanges[-1], record.fight
        dice = fight.dice.within(f"turn {len(fight.turns)} hands {side}")
        cutting = exchange.side == side
        press_at = exchange.strike_at + self._error(dice, "press")
        press = Intent(press_at, Act.STRIKE if cutting else Act.SHIELD)
        moves = (self._wind_up if cutting else self._guard)(record, side, dice)
        yield from merge(moves, [press], key=due_at)

    def _error(self, dice: Dice, name: str) -> int:
        return round(dice.error(self.hands.timing, name))

    def _wind_up(self, record: FightRecord, side: Side, dice: Dice) -> Script:
        exchange = record.exchanges[-1]
        line = Line.HIGH if dice.chance("line") < self.style.high else Line.LOW
        yield _take(exchange.opens_at, line)
        margin = round(_MARGIN * self.hands.timing)
        yield (now := exchange.commits_at - margin + self._error(dice, "feint"))
        if record.line(foe(side), now - self.hands.reaction) is line:
            trusted = [_trusted(record, cut) for cut in _cuts_by(record, side)]
            if dice.chance("feints") < self._learnt(self.style.feints, trusted):
                yield _take(now, line.other)

    def _guard(self, record: FightRecord, side: Side, dice: Dice) -> Script:
        exchange, seen = record.exchanges[-1], None
        if self.style.guard:
            yield _take(exchange.opens_at, self.style.guard)
            return
        lag = self.hands.reaction + self._error(dice, "lag") // 2
        feinted = [cut.feinted for cut in _cuts_by(record, foe(side))]
        doubts = dice.chance("doubts") < 2 * self._learnt(self.style.doubts, feinted) - 1
        doubts_at = exchange.strike_at - round(2 * self.hands.timing) + self._error(dice, "doubt")
        settled_at = exchange.commits_at - FULL_SWING_TAKES
        for now in range(exchange.opens_at + lag, exchange.strike_at, _GLANCE):
            yield now
            line = record.line(foe(side), min(now - lag, exchange.commits_at))
            if line is not seen:
                doubts, seen = doubts and now - lag <= settled_at, line
                yield _take(now, line)
            elif doubts and now >= doubts_at:
                doubts = False
                yield _take(now, line.other)

    def _learnt(self, habit: float, lately: Sequence[bool]) -> float:
        if not self.style.learns:
            return habit
        return (_TRUSTED * habit + sum(lately)) / (_TRUSTED + len(lately))


def _take(at: int, line: Line) -> Intent:
    return Intent(at, Act.TILT, 1 if line is Line.HIGH else -1)


def _cuts_by(record: FightRecord, side: Side) -> list[Exchange]:
    lately = record.exchanges[-1 - 2 * _REMEMBERED : -1]
    return [each for each in lately if each.deed is Deed.CUT and each.side == side]


def _trusted(record: FightRecord, cut: Exchange) -> bool:
    """Whether the guard ended in the line that the wind-up first showed."""
    shown = record.line(cut.side, cut.commits_at - FULL_SWING_TAKES)
    return record.line(foe(cut.side), cut.strike_at) is shown
