"""What a fight sounds like, read from its record."""

from collections.abc import Iterator

from game.arena.course import heading
from game.arena.hands import PERFECT, window
from game.arena.swordplay import tempo
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Deed, Exchange, FightRecord, Upshot
from game.art.swordplay import dismount, footwork, stances
from game.rules.melee.fight import Ending
from game.rules.sides import SIDES, Pair, Side, foe
from game.shell.soundtrack import Cue

_Timed = Iterator[tuple[float, Cue]]


class FightSoundtrack:
    """Only `players` hear their own timing."""

    def __init__(self, players: Pair[bool]) -> None:
        self._players = players
        self._known: object = None
        self._timed: list[tuple[float, Cue]] = []

    def heard(self, record: FightRecord, start: int, end: int) -> list[Cue]:
        """The sounds that begin after `start`, up to `end`."""
        place = record.place_at(end)
        exchange, moves = record.exchanges[place], sum(map(len, record.moves))
        if (
            known := (place, record.landed, record.ended_at, moves, *exchange.presses)
        ) != self._known:
            self._known, self._timed = known, [*self._about(record, place)]
        return [cue for at, cue in self._timed if start < at <= end]

    def _about(self, record: FightRecord, place: int) -> _Timed:
        yield from _dismount(record)
        yield from _ending(record, self._players)
        for exchange in record.exchanges[max(0, place - 1) : place + 1]:
            yield from _exchange(record, exchange)
        # A press is made at the moment that the clock has already reached.
        for at, cue in _hands(record, record.exchanges[place], self._players):
            yield at + 1, cue


def _pan(side: Side) -> float:
    return -0.3 * heading(side)


def _dismount(record: FightRecord) -> _Timed:
    for side in SIDES:
        if record.dismounts[side]:
            yield 300 - dismount.DISMOUNT, Cue("snort", 0.8, _pan(side))
            yield dismount.LANDS - dismount.DISMOUNT, Cue("fall", 0.35, _pan(side))


def _hands(record: FightRecord, exchange: Exchange, players: Pair[bool]) -> _Timed:
    for side in SIDES:
        for at in record.moves[side][-2:]:
            if side != exchange.side or exchange.deed is not Deed.CUT:
                yield at, Cue("guard", 0.6, _pan(side))
            elif exchange.opens_at < at <= exchange.commits_at:
                yield at, Cue("feint", 1, _pan(side))
        if players[side] and (pressed := exchange.presses[side]) is not None:
            yield pressed, Cue("thrust" if side == exchange.side else "guard", 1, _pan(side))
            if window(exchange.error(side)) is PERFECT:
                yield pressed, Cue("perfect", 0.7, _pan(side))


def _exchange(record: FightRecord, exchange: Exchange) -> _Timed:
    side, lands_at = exchange.side, exchange.lands_at
    if exchange.deed is Deed.SALUTE:
        yield 120, Cue("salute")
    elif exchange.deed is Deed.CALL:
        yield exchange.opens_at + 140, Cue("challenge", 1, _pan(side))
    elif exchange.deed is Deed.CUT:
        yield exchange.strike_at - tempo.RING, Cue("wind-up", 1, _pan(side))
    if exchange.deed.swings:
        yield exchange.strike_at + 20, Cue("swish", 1, _pan(side))
    turn = None if exchange.turn is None else record.fight.turns[exchange.turn]
    if exchange.deed is Deed.SALUTE or (turn and (turn.call or turn.round)):
        yield lands_at, Cue("dice")
    for each in SIDES:
        for step in footwork.steps(exchange, each):
            yield step.end, Cue("hoof" if record.fight.mounted[each] else "step", 1, _pan(each))
    if exchange.upshot:
        yield lands_at, Cue(_blow(exchange), 0.9, _pan(foe(side)))
    if exchange.upshot is Upshot.CRITICAL:
        yield (
            lands_at,
            Cue("hit-helm" if record.cut_line(exchange) is Line.HIGH else "hit-body", 0.6),
        )
        yield lands_at + 120, Cue("gasp")


def _blow(exchange: Exchange) -> str:
    match exchange.upshot:
        case Upshot.PARRIED:
            return "parry"
        case Upshot.GLANCED:
            return "glance"
        case Upshot.DODGED:
            return "miss"
    return "hit-flat" if exchange.manners[exchange.side].pulled else "hit-sword"


def _ending(record: FightRecord, players: Pair[bool]) -> _Timed:
    if not (outcome := record.outcome) or (at := record.ended_at) is None:
        return
    states = record.exchanges[-1].states(at)
    for side in SIDES:
        if states[side].health.out and not record.fight.mounted[side]:
            yield at + footwork.LAST_STOP + stances.BODY_LANDS, Cue("fall", 0.9, _pan(side))
        elif outcome.ending is Ending.YIELD and outcome.winner != side:
            yield at + stances.KNEE_LANDS, Cue("clatter", 0.8, _pan(side))
    crowds = {Ending.DEATH: "groan", Ending.YIELD: "cheer", Ending.PARTED: "cheer"}
    yield at + 500, Cue(crowds.get(outcome.ending, "roar"))
    lost = outcome.winner is not None and any(players) and not players[outcome.winner]
    tune = "defeat" if lost or outcome.ending is Ending.DEATH else "victory"
    yield at + 1900, Cue(f"trumpet-{'draw' if outcome.winner is None else tune}")
