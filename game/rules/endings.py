"""Whether the pass just ridden ends a match."""

from typing import TypeVar

from msgspec.structs import replace

from game.rules.formats import ANY_FALL, LONE_FALL
from game.rules.outcomes import Outcome, Reason
from game.rules.sides import LEFT, RIGHT, Pair, Side, both, foe, leader
from game.rules.state import State

S = TypeVar("S", bound=State)

SUDDEN_DEATH_PASSES = 3


def judged(state: S) -> S:
    """With its outcome, or with a sudden-death pass called, or as it is."""
    last, format = state.passes[-1], state.format
    out = state.knocked_out(LEFT), state.knocked_out(RIGHT)
    fell = last.fell(LEFT), last.fell(RIGHT)
    stopped = True in out
    if stopped and not (all(out) and format.scored):
        return replace(state, outcome=Outcome(_spared(out), _worst_fate(state)))
    if True in fell:
        if format.ending is ANY_FALL:
            return replace(state, outcome=Outcome(_spared(fell), Reason.SWORDS))
        fall_wins = format.fall_wins or format.ending is LONE_FALL
        if fall_wins and not stopped and (winner := _spared(fell)) is not None:
            return replace(state, outcome=Outcome(winner, Reason.UNHORSING))
        stopped |= format.fall_stops
    if not (stopped or state.sudden_death or len(state.passes) == format.passes):
        return state
    if outcome := _on_points(state, may_ride_on=True not in out):
        return replace(state, outcome=outcome)
    return replace(state, sudden_death=state.sudden_death + 1)


def _spared(stricken: Pair[bool]) -> Side | None:
    loser = leader(stricken)
    return None if loser is None else foe(loser)


def _worst_fate(state: State) -> Reason:
    healths = both(state.health)
    if any(health.dead for health in healths):
        return Reason.DEATH
    return Reason.WOUNDS if any(health.felled for health in healths) else Reason.KNOCKOUT


def _on_points(state: State, may_ride_on: bool) -> Outcome | None:
    """None calls for a sudden-death pass."""
    if (winner := leader((state.score(LEFT), state.score(RIGHT)))) is not None:
        return Outcome(winner, Reason.SUDDEN_DEATH if state.sudden_death else Reason.LANCES)
    if state.format.may_draw:
        return Outcome(None, Reason.DRAW)
    if (winner := leader(both(state.unhorsings))) is not None:
        return Outcome(winner, Reason.MORE_UNHORSINGS)
    if may_ride_on and state.sudden_death < SUDDEN_DEATH_PASSES:
        return None
    if (winner := leader(both(state.damage_dealt))) is not None:
        return Outcome(winner, Reason.DAMAGE)
    return Outcome(LEFT if state.dice.roll(2, "lot") == 1 else RIGHT, Reason.LOT)
