"""What a fighter's body is doing, read from the record. Nothing here looks ahead of `time`."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache

from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Deed, Exchange, FightRecord
from game.art.drawing.tween import Track, blend, ease, ease_out, nudged, share
from game.art.swordplay import staging, stances
from game.art.swordplay.duellist import Stance
from game.art.swordplay.footwork import LAST_STOP, hit_stop
from game.art.swordplay.staging import Ring
from game.rules.melee.fight import Ending
from game.rules.sides import Side, foe

_CHANGE_OF_LINE = 150
TAKING_UP = 320  # one exchange fades into the next
_NOTCHES = 14

_Plight = tuple[bool, float, float]  # whether defensive, how far bowed, and the breath


def stance_at(
    ring: Ring, record: FightRecord, lately: Sequence[Exchange], side: Side, time: float
) -> Stance:
    exchange = lately[-1]
    stance = _in_exchange(ring, record, exchange, side, time)
    taken_up = ease(
        time - exchange.opens_at, 0, min(TAKING_UP, exchange.lands_at - exchange.opens_at)
    )
    if taken_up < 1 and len(lately) > 1:
        stance = _mixed(_in_exchange(ring, record, lately[-2], side, time), stance, taken_up)
    if (ending := _ending(ring, record, side)) and (since := since_the_end(record, time)) >= 0:
        track, sudden = ending
        stance = _mixed(stance, track.at(since), ease(since, 0, 120 if sudden else 600))
    return stance


def since_the_end(record: FightRecord, time: float) -> float:
    """From when the fighters move again after the last blow."""
    held = record.outcome and record.outcome.ending not in (Ending.YIELD, Ending.PARTED)
    return record.since_end(time) - (LAST_STOP if held else 0)


def height(record: FightRecord, side: Side, time: float, locked_at: float) -> float:
    """From 0 in the low line to 1 in the high, on its way between them after a change."""
    moves = record.moves[side]
    made = bisect_right(moves, min(time, locked_at))
    if not made or time - moves[made - 1] >= _CHANGE_OF_LINE:
        return made % 2
    settled = max(0, made - 3)
    return settled % 2 + sum(
        (-1 if index % 2 else 1) * ease_out(time - moves[index], -10, _CHANGE_OF_LINE)
        for index in range(settled, made)
    )


def _mixed(first: Stance, second: Stance, weight: float) -> Stance:
    """The sword goes by the shorter way round."""
    laps = round((first.blade - second.blade) / 360)
    return blend(first._replace(blade=first.blade - 360 * laps), second, weight)


def _in_exchange(
    ring: Ring, record: FightRecord, exchange: Exchange, side: Side, time: float
) -> Stance:
    acting = side == exchange.side
    if exchange.upshot and time >= exchange.lands_at:
        return _after_the_blow(ring, record, exchange, side, time)
    if exchange.before[side].stunned:
        return stances.DAZED.at(0.5 + 0.5 * math.sin(time / 260))
    if exchange.deed is Deed.SALUTE:
        return stances.SALUTE.at(time)
    if acting and exchange.deed.swings:
        return _cutting(ring, record, exchange, time)
    if acting and exchange.deed is Deed.CALL:
        return _breathing(stances.CALLING, *_plight(exchange, side, time))
    return _guarding(ring, record, exchange, side, time)


def _cutting(ring: Ring, record: FightRecord, exchange: Exchange, time: float) -> Stance:
    side, line = exchange.side, record.cut_line(exchange, time)
    if time >= exchange.strike_at:
        swing = staging.swing(ring, side, line, record.covered(exchange))
        return swing.at(share(time, exchange.strike_at, exchange.lands_at))
    raised: float = line is Line.HIGH
    if exchange.deed is Deed.CUT:
        raised = max(0, min(1, height(record, side, time, exchange.commits_at)))
    coil = share(time, exchange.opens_at, exchange.strike_at) ** 2
    return staging.wound_up(raised, _notched(coil))


def _guarding(
    ring: Ring, record: FightRecord, exchange: Exchange, side: Side, time: float
) -> Stance:
    locked_at = {Deed.CUT: exchange.strike_at, Deed.RIPOSTE: exchange.opens_at}.get(exchange.deed)
    raised = height(record, side, time, locked_at or time)
    punch = 0.0
    if (pressed := exchange.presses[side]) is not None and time >= pressed:
        punch = ease_out(time - pressed, -10, 70) - ease(time - pressed, 200, 380)
    return _on_guard(ring, side, raised, punch, _plight(exchange, side, time))


@lru_cache(maxsize=32)
def _on_guard(ring: Ring, side: Side, raised: float, punch: float, plight: _Plight) -> Stance:
    low, high = staging.guard(ring, side, Line.LOW), staging.guard(ring, side, Line.HIGH)
    stance = blend(low, high, raised)
    if punch:
        stance = stance._replace(hip=stance.hip + 5 * punch, shield=stance.shield + 9 * punch)
    return _breathing(stance, *plight)


def _plight(exchange: Exchange, side: Side, time: float) -> _Plight:
    """Wounds bow a fighter, who breathes the harder for them."""
    spent = 1 - exchange.before[side].health.share
    sag = _notched(spent**2 * (0.75 + 0.25 * math.sin(time / 150 + side)))
    return exchange.manners[side].defensive, sag, round(2 * math.sin(time / 230 + 2 * side)) / 2


def _breathing(stance: Stance, defensive: bool, sag: float, breath: float) -> Stance:
    if defensive:
        stance = nudged(stance, stances.READY, stances.CROUCHED, 1)
    stance = nudged(stance, stances.READY, stances.WEARY, sag)
    return stance._replace(hip=stance.hip + 1.4j * breath, droop=stance.droop + 5 * breath)


def _notched(weight: float) -> float:
    """A slow motion goes a pixel or so at a time, so that most frames have nothing new to draw."""
    return round(weight * _NOTCHES) / _NOTCHES


def _after_the_blow(
    ring: Ring, record: FightRecord, exchange: Exchange, side: Side, time: float
) -> Stance:
    assert exchange.upshot
    line = record.cut_line(exchange)
    since = max(0, time - exchange.lands_at - hit_stop(exchange))
    if side != exchange.side:
        guarded = _guarding(ring, record, exchange, side, exchange.lands_at)
        answer = stances.answer(line, exchange.upshot).at(since)
        return blend(guarded, answer, 0.7 + 0.3 * share(since, 0, 100))
    landed = staging.lunge(
        ring, side, line, record.covered(exchange) and not exchange.upshot.wounds
    )
    followed = blend(landed, stances.follow_through(line, exchange.upshot), ease_out(since, 0, 190))
    return blend(followed, stances.READY, ease(since, 160, 560))


def _ending(ring: Ring, record: FightRecord, side: Side) -> tuple[Track[Stance], bool] | None:
    """And whether it comes on all at once."""
    if not (outcome := record.outcome):
        return None
    mounted, last = ring.mounted[side], record.exchanges[-1]
    if last.states(last.lands_at)[side].health.out:
        return stances.SLUMP if mounted else stances.COLLAPSE, True
    if outcome.ending is Ending.YIELD and outcome.winner == foe(side):
        return stances.BOW if mounted else stances.KNEEL, False
    if outcome.ending is Ending.DEATH or outcome.winner != side:
        return stances.MOURNING, False
    return stances.VICTORY, False
