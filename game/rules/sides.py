"""The two ends of the list."""

from collections.abc import Callable
from typing import Literal, TypeVar

T = TypeVar("T")

Side = Literal[0, 1]
Pair = tuple[T, T]

LEFT: Side = 0
RIGHT: Side = 1
SIDES: Pair[Side] = (LEFT, RIGHT)


def foe(side: Side) -> Side:
    return LEFT if side else RIGHT


def both(of: Callable[[Side], T]) -> Pair[T]:
    return of(LEFT), of(RIGHT)


def leader(figures: Pair[float]) -> Side | None:
    """Whose figure is the greater, if either's."""
    left, right = figures
    return None if left == right else LEFT if left > right else RIGHT
