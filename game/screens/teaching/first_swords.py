"""Three rounds with swords, in the first two of which the clock waits for each move."""

from collections.abc import Iterator

from game.arena.skill import HANDS
from game.arena.swordplay.computer import Style, Swordsman
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Deed, FightRecord
from game.arena.swordplay.temper import Temper
from game.art.drawing.canvas import MIDDLE, Canvas
from game.rules.dice import Dice
from game.rules.melee.fight import Fight, Terms
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT
from game.screens.swordplay.bout import Quarrel
from game.screens.swordplay.swordfight import Swordfight
from game.screens.teaching import tutor
from game.screens.teaching.tutor import Word
from game.shell.app import App
from game.storage.content import challengers
from game.storage.levels import DEFAULT_LEVEL, load_level
from game.ui.prompts import Control

_ROUNDS = 3
_LINE = 132j
_SEEN = 360  # into an exchange, when its dots are showing
_MASTER = Swordsman(
    HANDS["novice"], Temper(0, 1), Style(high=0, feints=0, guard=Line.LOW, learns=False)
)

_WIND_UP = Word[FightRecord](_SEEN, "Your turn. His shield is low, so wind up high.", Control.AIM)
_CUT = Word[FightRecord](0, "The ring has closed: cut!", Control.STRIKE)
_GUARD = Word[FightRecord](_SEEN, "His turn. The dots end low, so guard low.", Control.AIM)
_PARRY = Word[FightRecord](0, "The ring has closed: parry!", Control.SHIELD)
_ALONE = Word[FightRecord](0, "The last round, and the clock will not wait.")


class FirstSwords(Swordfight):
    """It pops itself."""

    def __init__(self, app: App) -> None:
        fight = Fight(
            sheets=(SHEETS["champion"], SHEETS["squire"]),  # who is the quicker, so cuts first
            dice=Dice("first swords", steady=True),
            terms=Terms(rounds=_ROUNDS),
        )
        knights = app.file.settings.knights[LEFT], challengers()["novice"].knight
        quarrel = Quarrel(
            load_level(DEFAULT_LEVEL), knights, (None, _MASTER), fight, title="First swords"
        )
        super().__init__(app, quarrel, lambda _: app.pop(), lambda: tutor.way_out(app))

    @property
    def word(self) -> Word[FightRecord] | None:
        landed = self.bout.time >= self.bout.record.exchanges[-1].lands_at
        return None if landed else tutor.spoken(self._words, self.bout.time)

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        tutor.warm(self.app, canvas, (_WIND_UP, _CUT, _GUARD, _PARRY, _ALONE))

    def advance(self, elapsed: int) -> None:
        words = () if self.counting else self._words
        # No step may pass over the first stop of an exchange that has yet to open.
        super().advance(tutor.allowed(words, self.bout.record, self.bout.time, min(elapsed, _SEEN)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if word := self.word:
            tutor.draw_word(self.app, canvas, MIDDLE + _LINE, word, self.app.device)

    @property
    def _words(self) -> list[Word[FightRecord]]:
        return tutor.needed(self.app, self._of_the_exchange())

    def _of_the_exchange(self) -> Iterator[Word[FightRecord]]:
        exchange = self.bout.record.exchanges[-1]
        if self.briefing or exchange.deed is not Deed.CUT:
            return
        if self.bout.record.fight.round == _ROUNDS - 1:
            yield _ALONE
            return
        aim, press, line = (
            (_GUARD, _PARRY, Line.LOW) if exchange.side == RIGHT else (_WIND_UP, _CUT, Line.HIGH)
        )
        yield aim._replace(
            at=exchange.opens_at + _SEEN,
            heeded=lambda record: record.line(LEFT, exchange.strike_at) is line,
        )
        yield press._replace(at=exchange.strike_at, heeded=lambda _: exchange.presses[LEFT])
