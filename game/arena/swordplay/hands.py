"""How a line and two timed presses become modifiers."""

from enum import StrEnum, auto

from game.arena.hands import timed
from game.rules.blows import COVER_AC
from game.rules.rolls import Modifier, Modifiers

LEVEL = -20  # the height between the two lines: that of a stick at rest
FULL_SWING_TAKES = 450  # milliseconds in one line, before the sword is committed

FULL_SWING = Modifier("full swing", 8)
FEINT = Modifier("feint", 1)
OPEN_GUARD = Modifier("open guard", -8)

_SLACK = 16  # about the level, so that a trembling hand changes nothing


class Line(StrEnum):
    LOW = auto()
    HIGH = auto()

    @property
    def other(self) -> "Line":
        return Line.LOW if self is Line.HIGH else Line.HIGH


def line_at(height: float) -> Line | None:
    """None is too near the level to mean either."""
    return None if abs(height - LEVEL) < _SLACK else Line.HIGH if height > LEVEL else Line.LOW


def cut_from(feinted: bool, error: int | None) -> Modifiers:
    """`error` is milliseconds late, or None for no press at all."""
    return FEINT if feinted else FULL_SWING, timed("cut", error)


def parry_from(covered: bool, error: int | None) -> Modifiers:
    if not covered:
        return (OPEN_GUARD,)
    parry = timed("parry", error)
    return (Modifier(parry.name, COVER_AC + parry.value),)
