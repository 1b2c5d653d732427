"""A whole fight on the clock: intents in, the rules' turns out."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.arena.course import heading
from game.arena.intents import Act, Intent
from game.arena.scripts import Script, Scripts, due_at
from game.arena.swordplay import tempo
from game.arena.swordplay.hands import FULL_SWING_TAKES, Line, cut_from, line_at, parry_from
from game.arena.swordplay.record import Deed, Exchange, FightRecord, State, Upshot
from game.rules.melee.cuts import IN_EARNEST, Manner, Swing
from game.rules.melee.fight import Fight, Turn
from game.rules.rolls import summed
from game.rules.sides import SIDES, Pair, Side, both, foe

FARTHEST = 3  # paces from the middle


class Word(Enum):
    CALL = auto()  # on the foe to yield, at one's next turn
    YIELD = auto()


class Resolve(NamedTuple):
    """What a fighter has settled on between blows. It holds until it is changed."""

    manner: Manner = IN_EARNEST
    word: Word | None = None


class Fencer(Protocol):
    def resolve(self, fight: Fight, side: Side) -> Resolve: ...
    def fence(self, record: FightRecord, side: Side) -> Script:
        """Through the cut that has just opened, whoever's it is."""


class Swordplay:
    """The result depends on the intents and their times, never on how `advance` is called.

    Every moment that matters falls on a tick and nothing moves between two of them, so the clock
    leaps from one to the next. A fencer of None is a player, who is heard through `act`.
    """

    def __init__(
        self, fight: Fight, fencers: Pair[Fencer | None], dismounts: Pair[bool] = (False, False)
    ) -> None:
        self.record = FightRecord(fight=fight, initiative=fight.initiative, dismounts=dismounts)
        self.resolves = [Resolve(), Resolve()]
        self.now = 0
        self._fencers = fencers
        self._scripts = Scripts()
        self._ripostes: list[Side] = []  # who has yet to be seen dealing what a round dealt
        self._begin(Deed.SALUTE, fight.up, both(self._state), 0)

    @property
    def exchange(self) -> Exchange:
        return self.record.exchanges[-1]

    @property
    def lull_at(self) -> int | None:
        """The last moment before the next turn, once that is known."""
        closes_at = self.exchange.closes_at
        if closes_at is None or self._ripostes or self.record.outcome:
            return None
        return closes_at - 1

    def act(self, side: Side, intent: Intent) -> None:
        self.advance(intent.at)
        self._obey(side, intent)

    def advance(self, to: float) -> None:
        while not self.record.outcome:
            due = self.exchange.closes_at or self.exchange.lands_at
            for side, step in self._scripts.due_by(min(to, due - 1)):
                self.now = max(self.now, due_at(step))
                if isinstance(step, Intent):
                    self._obey(side, step)
            if due > to:
                break
            self.now = due
            (self._open if self.exchange.closes_at else self._land)()
        if not self.record.outcome:
            self.now = max(self.now, int(to))

    def _obey(self, side: Side, intent: Intent) -> None:
        record, exchange, line = self.record, self.exchange, None
        if record.outcome:
            return
        match intent.act:
            case Act.TILT if intent.value:
                line = Line.HIGH if intent.value > 0 else Line.LOW
            case Act.POINT:
                line = line_at(intent.value)
            case Act.STRIKE | Act.SHIELD if exchange.deed is Deed.CUT:
                fitting = (intent.act is Act.STRIKE) == (side == exchange.side)
                ringed = exchange.strike_at - tempo.RING <= self.now < exchange.lands_at
                able = not exchange.before[side].stunned
                if fitting and ringed and able and exchange.presses[side] is None:
                    exchange.presses[side] = self.now
                    exchange.allowances[side] = round(intent.value)
        if line and line is not record.line(side, self.now):
            record.moves[side].append(self.now)

    def _state(self, side: Side) -> State:
        fight = self.record.fight
        return State(
            fight.health(side), fight.stunned(side), fight.daunted(side), fight.in_peril(side)
        )

    def _manner(self, side: Side) -> Manner:
        fight, wished = self.record.fight, self.resolves[side].manner
        return Manner(wished.pulled and fight.may_pull, wished.defensive and fight.may_be_defensive)

    def _begin(self, deed: Deed, side: Side, states: Pair[State], ground: int) -> None:
        commits, strike, lands = tempo.beat_of(deed, self.record.fight.round)
        exchange = Exchange(
            deed=deed,
            side=side,
            opens_at=self.now,
            commits_at=self.now + commits,
            strike_at=self.now + strike,
            lands_at=self.now + lands,
            ground=ground,
            manners=both(self._manner),
            before=states,
        )
        self.record.exchanges.append(exchange)
        self._scripts = Scripts()
        for each in SIDES:
            if deed is Deed.CUT and (fencer := self._fencers[each]):
                self._scripts.follow(each, fencer.fence(self.record, each))

    def _open(self) -> None:
        record, last = self.record, self.exchange
        ground, side = last.ground + heading(last.side) * last.drives, record.fight.up
        if self._ripostes:
            self._begin(Deed.RIPOSTE, self._ripostes.pop(0), last.states(self.now), ground)
            return
        for each in SIDES:
            if fencer := self._fencers[each]:
                self.resolves[each] = fencer.resolve(record.fight, each)
            if self.resolves[each].word is Word.YIELD and record.fight.terms.may_yield:
                record.fight = record.fight.after_yield(each)
                self._end()
                return
        deed = Deed.CUT
        if record.fight.stunned(side):
            deed = Deed.DAZE
        elif self.resolves[side].word is Word.CALL:
            deed, self.resolves[side] = Deed.CALL, Resolve(self.resolves[side].manner)
        self._begin(deed, side, both(self._state), ground)

    def _land(self) -> None:
        record, exchange = self.record, self.exchange
        struck, turn = foe(exchange.side), self._take_turn(exchange)
        if turn:
            exchange.turn = len(record.fight.turns) - 1
        if turn and turn.round:
            strikers = (struck,) if turn.swing else (exchange.side, struck)
            self._ripostes = [side for side in strikers if turn.round.damage[foe(side)]]
        exchange.after = both(
            lambda side: exchange.before[side] if foe(side) in self._ripostes else self._state(side)
        )
        if exchange.deed is Deed.RIPOSTE:
            exchange.upshot = Upshot.HIT
        elif turn and turn.swing:
            exchange.upshot = _upshot(turn, record.covered(exchange))
        if exchange.upshot:
            room = abs(exchange.ground + heading(exchange.side)) <= FARTHEST
            exchange.drives = exchange.upshot.wounds and room and not any(record.fight.mounted)
            pause = tempo.BEFORE_A_RIPOSTE if self._ripostes else tempo.RECOVERY[exchange.upshot]
        else:
            pause = tempo.LINGERS[exchange.deed]
        exchange.closes_at = self.now + pause
        if record.fight.outcome and not self._ripostes:
            self._end()

    def _take_turn(self, exchange: Exchange) -> Turn | None:
        record = self.record
        match exchange.deed:
            case Deed.CUT:
                record.fight = record.fight.after_cut(self._swing(exchange))
            case Deed.CALL:
                record.fight = record.fight.after_call()
            case Deed.DAZE:
                record.fight = record.fight.after_daze()
            case _:
                return None
        return record.fight.turns[-1]

    def _swing(self, exchange: Exchange) -> Swing:
        record, side, struck = self.record, exchange.side, foe(exchange.side)
        settled_at = exchange.commits_at - FULL_SWING_TAKES
        exchange.feinted = any(settled_at < at <= exchange.commits_at for at in record.moves[side])
        return Swing(
            exchange.manners[side],
            cut_from(exchange.feinted, exchange.error(side)),
            parry_from(record.covered(exchange), exchange.error(struck)),
        )

    def _end(self) -> None:
        self.record.outcome, self.record.ended_at = self.record.fight.outcome, self.now


def _upshot(turn: Turn, covered: bool) -> Upshot:
    """A miss by the dice is shown as the defender's doing."""
    assert turn.swing
    if cut := turn.cut:
        if cut.hit:
            return Upshot.CRITICAL if cut.critical else Upshot.HIT
        return Upshot.PARRIED if covered else Upshot.GLANCED if cut.touched else Upshot.DODGED
    if turn.round and turn.round.damage[foe(turn.side)]:
        return Upshot.HIT
    return Upshot.PARRIED if summed(turn.swing.parry) >= 0 else Upshot.GLANCED


def throw_fight(fight: Fight, fencers: Pair[Fencer]) -> FightRecord:
    """To its end, for nobody to watch. It goes just as it would have gone on the screen."""
    swordplay = Swordplay(fight, fencers)
    swordplay.advance(float("inf"))
    return swordplay.record
