"""A field with no barrier: the wheel that opens each pass, and the line that is ridden.

Before time 0 each rider canters out toward the bound. The later the wheel, the longer the run-up,
until it is too late to stop.
"""

from enum import IntEnum
from typing import NamedTuple

from game.rules.edges import Edge
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, Side

RIDES_OUT = -3400
DEAF_UNTIL = RIDES_OUT + 500  # a second press on the verdict must not spend the wheel
SOONEST = -2000  # a press before this is kept until then
LAST_MOMENT = -1400  # after it, no horse can stop within the bounds
CANTER = 0.7
LINE_LOCKS = 2000  # well before the aim, so that a lance lowered early moves no horse

_USUAL = -1700  # a horse reined in now stands on its lane's own start
_LINE_WORTH = 3
_UP_ABOVE, _DOWN_BELOW = 15, -70  # heights: a stick at rest, or a mouse on the body, rides true


class RunUp(NamedTuple):
    within: int  # milliseconds of the last moment
    modifier: Modifier  # to the lance's damage


RUN_UPS = (
    RunUp(130, Modifier("full run", 4)),
    RunUp(260, Modifier("long run", 2)),
    RunUp(390, Modifier("fair run", 0)),
    RunUp(LAST_MOMENT - SOONEST, Modifier("short run", -2)),
)


class Line(IntEnum):
    WIDE = -1
    TRUE = 0
    CLOSE = 1

    @property
    def edge(self) -> Edge:
        """Whatever a line gives to the rider's own blow, it gives to the foe's too."""
        if self is Line.TRUE:
            return Edge()
        name, worth = f"{self.name.lower()} line", _LINE_WORTH * self
        exposed = (Modifier(name, -worth),)
        return Edge(attack=(Modifier(name, worth),), touch_ac=exposed, ac=exposed)


def run_up(reined_at: int) -> Modifier:
    return next(each.modifier for each in RUN_UPS if LAST_MOMENT - reined_at <= each.within)


def ahead(reined_at: float) -> float:
    """How much nearer to the middle than its lane's start a horse stands after the wheel."""
    return CANTER * (_USUAL - reined_at)


def upward(side: Side) -> int:
    """The way that up moves a line. The left rider is the nearer, so the foe is up the page."""
    return Line.CLOSE if side == LEFT else Line.WIDE


def stepped(line: Line, side: Side, tilt: float) -> Line:
    return Line(max(Line.WIDE, min(Line.CLOSE, line + upward(side) * round(tilt))))


def pointed(side: Side, height: float) -> Line:
    return Line(upward(side) * ((height > _UP_ABOVE) - (height < _DOWN_BELOW)))
