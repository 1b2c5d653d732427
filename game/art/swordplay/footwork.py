"""Steps, in a knight's units. A foot moves only while it is off the ground."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.arena.course import heading
from game.arena.swordplay.record import Exchange, Upshot
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, share
from game.rules.sides import Side, foe

PACE = 32
LAST_STOP = 380  # the blow that fells is held the longest
GIVING_GROUND = 700  # after a blow, until the camera has followed

_HIT_STOPS = {
    Upshot.PARRIED: 50,
    Upshot.DODGED: 0,
    Upshot.GLANCED: 50,
    Upshot.HIT: 110,
    Upshot.CRITICAL: 220,
}
_LIFT = 9


class Step(NamedTuple):
    front: bool
    start: float
    end: float
    length: float


def hit_stop(exchange: Exchange) -> float:
    assert exchange.upshot and exchange.after
    fells = exchange.after[foe(exchange.side)].health.out
    return LAST_STOP if fells else _HIT_STOPS[exchange.upshot]


def steps(exchange: Exchange, side: Side) -> Iterator[Step]:
    """The attacker's front foot lands with the blow, and the rear follows if ground is won."""
    attacking = side == exchange.side
    if attacking and exchange.deed.swings:
        yield Step(True, exchange.strike_at - 70, exchange.lands_at, PACE)
    if not exchange.upshot:
        return
    moves_at = exchange.lands_at + hit_stop(exchange)
    if attacking and exchange.drives:
        yield Step(False, moves_at + 110, moves_at + 340, PACE)
    elif attacking:
        yield Step(True, moves_at + 60, moves_at + 300, -PACE)
    elif exchange.drives:
        yield Step(False, moves_at, moves_at + 160, -PACE)
        yield Step(True, moves_at + 160, moves_at + 360, -PACE)


def feet(lately: Sequence[Exchange], side: Side, time: float) -> tuple[Point, Point]:
    """How far the front foot and the rear have come forward since the fight began."""
    front = rear = complex(heading(side) * lately[0].ground * PACE)
    for exchange in lately:
        for step in steps(exchange, side):
            if time > step.start:
                lift = _LIFT * math.sin(math.pi * share(time, step.start, step.end))
                moved = complex(step.length * ease(time, step.start, step.end), -lift)
                front, rear = (front + moved, rear) if step.front else (front, rear + moved)
    return front, rear


def ground_won(lately: Sequence[Exchange], time: float) -> float:
    """To the right, as the camera follows it."""
    won = sum(
        heading(each.side) * ease(time - each.lands_at, 150, GIVING_GROUND)
        for each in lately
        if each.drives
    )
    return PACE * (lately[0].ground + won)
