"""The narrow scroll under a fight, where the latest rolls stand while the next blow is wound up.

Under the d20 each fighter has a row. On the Road the whole scroll tells the last round.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.arena.swordplay.record import Deed, FightRecord
from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import GREEN_INK, RUBRIC
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import Point
from game.art.drawing.tween import share
from game.art.pages import ornament
from game.art.text.typeset import bold, italic
from game.rules.melee.fight import Code
from game.rules.rolls import Check
from game.rules.sides import SIDES, Pair, Side, both, foe
from game.ui import saving_rolls, verdict
from game.ui.hud import small_shield
from game.ui.rows import Row
from game.ui.saving_rolls import Roller, Telling
from game.ui.swordplay import herald
from game.ui.verdict import Teller, write_row

_PITCH, _MARGIN, _SPARE = 25, 4, 72
_WRITING = 160
_HURRIED = 4  # times as fast as the Road's dice tumble when there is nothing else to do


class Entry(NamedTuple):
    draw: Callable[[Canvas, Point, float], None]  # from its top, at an age
    lasts: float  # until it is all written


class Ledger:
    def __init__(self, record: FightRecord, tellers: Pair[Teller]) -> None:
        self._record, self._tellers = record, tellers
        self._rollers = both(lambda side: _roller(tellers[side]))
        self._entries: dict[tuple[int, Side], Entry] = {}
        self._written_at: dict[int, float] = {}
        self._rubbing = Rubbing()
        all_out = record.fight.code is Code.ROAD and record.fight.terms.all_out
        self._rows = 4 if all_out else 2
        self.height = 2 * _MARGIN + _PITCH * self._rows

    def draw(self, canvas: Canvas, at: Point, told: int, time: float) -> None:
        """As it stands once the exchange in place `told` has landed."""

        def draw(canvas: Canvas) -> None:
            canvas.draw(at, ornament.scroll, verdict.WIDTH, self.height)
            for drop, place, side in self._lines(told):
                age = time - self._record.exchanges[place].lands_at
                self._entry(place, side).draw(canvas, at + drop * 1j, age)

        if told not in self._written_at:
            self._written_at[told] = max(
                self._record.exchanges[place].lands_at + self._entry(place, side).lasts
                for _, place, side in self._lines(told)
            )
        self._rubbing.lay(canvas, (at, told, min(time, self._written_at[told])), draw)

    def _lines(self, told: int) -> list[tuple[float, int, Side]]:
        """How far down each is, and which exchange it tells for whom."""
        if self._record.fight.code is Code.ROAD and (place := self._latest(told, SIDES)):
            return [(_MARGIN, place, self._record.exchanges[place].side)]
        top = _MARGIN + _PITCH * (self._rows - 2) / 2
        return [(top + _PITCH * side, self._latest(told, (side,)), side) for side in SIDES]

    def _latest(self, told: int, sides: Sequence[Side]) -> int:
        """The place of the last exchange with a roll to tell. The salute has the initiative."""
        for place in range(told, 0, -1):
            exchange = self._record.exchanges[place]
            if exchange.side in sides and exchange.turn is not None:
                turn = self._record.fight.turns[exchange.turn]
                if turn.cut or turn.call or turn.round:
                    return place
        return 0

    def _entry(self, place: int, side: Side) -> Entry:
        if (place, side) not in self._entries:
            self._entries[place, side] = self._compose(place, side)
        return self._entries[place, side]

    def _compose(self, place: int, side: Side) -> Entry:
        record, exchange = self._record, self._record.exchanges[place]
        if exchange.deed is Deed.SALUTE or exchange.turn is None:
            own, theirs = record.initiative[side], record.initiative[foe(side)]
            check, first = Check(own.natural, own.modifiers, theirs.total), side == exchange.side
            result = bold("Strikes first", 16, GREEN_INK) if first else italic("Guards first", 16)
            return self._d20(Row(side, "’s initiative", check, "", result))
        fight, turn, struck = record.fight, record.fight.turns[exchange.turn], foe(side)
        if cut := turn.cut:
            words = herald.result_of(cut, exchange)
            result = bold(words, 16, RUBRIC) if cut.hit else italic(words, 16)
            attack = replace(cut.attack, modifiers=fight.told(cut.attack.modifiers))
            against = "stunned" if exchange.before[struck].stunned else "AC"
            return self._d20(Row(side, " cuts", attack, against, result))
        rows: list[saving_rolls.Row] = []
        if turn.call:
            daunts = f"{self._tellers[struck].name} is daunted"
            rows.append(
                saving_rolls.save_row(self._rollers[side], " calls", turn.call, daunts, "Defied")
            )
        elif turn.round:
            rows += saving_rolls.round_rows(turn.round, self._rollers)
        rows = [row._replace(modifiers=fight.told(row.modifiers)) for row in rows]
        room = _PITCH * (self._rows if fight.code is Code.ROAD else 1)
        telling = Telling(rows, saving_rolls.HEAD + room + 6)
        return Entry(partial(_tell, telling), telling.lasts / _HURRIED)

    def _d20(self, row: Row) -> Entry:
        teller = self._tellers[row.side]
        written = picture(write_row, _PITCH / 2 * 1j, row, teller, _PITCH, _SPARE)
        return Entry(partial(_write_in, written), _WRITING)


def _roller(teller: Teller) -> Roller:
    return Roller(teller.name, picture(small_shield, teller.arms, 0.2), teller.sign.colour)


def _write_in(row: Picture, canvas: Canvas, at: Point, age: float) -> None:
    canvas.show(at, row, share(age, 0, _WRITING))


def _tell(telling: Telling, canvas: Canvas, at: Point, age: float) -> None:
    telling.draw(canvas, at - saving_rolls.HEAD * 1j, age * _HURRIED)
