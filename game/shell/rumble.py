"""What a contest feels like through a gamepad, read from its record."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.art.passes.aftermath import Aftermath
from game.rules.sides import Side, foe

if TYPE_CHECKING:
    from game.arena.record import PassRecord
    from game.arena.swordplay.record import FightRecord


class Pulse(NamedTuple):
    heavy: float  # each motor, from 0 to 1
    light: float
    lasts: int


STRIDE = Pulse(0.3, 0, 60)
GLANCE = Pulse(0.1, 0.5, 90)
DEALT = Pulse(0.5, 1, 170)
TAKEN = Pulse(1, 0.7, 260)
FALL = Pulse(1, 0.2, 520)


def of_a_pass(record: "PassRecord", start: int, end: int, side: Side) -> Iterator[Pulse]:
    if not record.forfeited and any(start < beat <= end for beat in record.course.beats):
        yield STRIDE
    if not record.blows:
        return
    if start < record.course.impact_at <= end:
        dealt, taken = record.blows[side], record.blows[foe(side)]
        if dealt.contact or taken.contact:
            yield TAKEN if taken.injured else DEALT if dealt.broke or taken.broke else GLANCE
    elif record.after:
        aftermath = Aftermath.of(record)
        if (fall := aftermath.falls[side]) and start < aftermath.settles_at + fall.lands <= end:
            yield FALL


def of_a_fight(record: "FightRecord", start: int, end: int, side: Side) -> Iterator[Pulse]:
    for exchange in record.exchanges[-2:]:
        if exchange.upshot and start < exchange.lands_at <= end:
            if exchange.states(end)[side].health.out:
                yield FALL
            elif exchange.upshot.wounds:
                yield DEALT if exchange.side == side else TAKEN
            else:
                yield GLANCE
