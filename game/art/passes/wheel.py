"""Where a horse is on an open field: cantering out, wheeling at the bound, and on its line."""

import math
from typing import NamedTuple

from game.arena.open_field import CANTER, LAST_MOMENT, RIDES_OUT, Line, ahead, upward
from game.arena.record import PassRecord, Run
from game.art.drawing.tween import blend, ease, ease_out, share
from game.art.riders import gait, poses
from game.art.riders.gait import Carriage
from game.art.riders.puppet import Pose
from game.rules.sides import Side

LINE_GAP = 20
SKID = 110
TURNS_AT, TURNED_AT, SQUARE_AT = 230, 650, 950  # from the press
STRAY_HALTS = LAST_MOMENT + 560  # well over the bound
FORFEIT_AT = STRAY_HALTS + SQUARE_AT  # when the verdict is given

_SKIDS_FOR = 2 * SKID / CANTER
_HUNG = 29  # degrees
_CRESTFALLEN = poses.BOWED._replace(lean=22, head=46)
_CROSSING = 480  # from one line to the next


class Wheeling(NamedTuple):
    place: float  # from the lane's start, toward the middle
    yaw: float  # 180 while it faces the bound, and 0 once it faces the foe
    carriage: Carriage
    pose: Pose


def is_wheeling(record: PassRecord, time: float) -> bool:
    """Whether the charge is still to begin, or never will, on an open field."""
    early = 2 * RIDES_OUT < time < 0 or record.forfeited
    return early and record.course.conditions.open


def halts_at(run: Run) -> int:
    return STRAY_HALTS if run.reined_at is None else run.reined_at


def cantered(time: float) -> float:
    return CANTER * (time - 2 * RIDES_OUT)


def wheeling(run: Run, time: float, forfeited: bool) -> Wheeling:
    halted_at = halts_at(run)
    if (since := time - halted_at) <= 0:
        carriage = gait.galloping(cantered(time))
        give = 3 * math.sin(math.tau * (carriage.phase - 0.55))
        return Wheeling(ahead(time) + SKID, 180, carriage, poses.CARRY._replace(lean=7 + give))
    to_go = SKID * (1 - share(since, 0, _SKIDS_FOR)) ** 2
    # It stays down on its hocks all through the turn.
    halt = 0.5 * ease_out(since, 0, _SKIDS_FOR) + 0.5 * ease(since, TURNED_AT - 60, SQUARE_AT)
    carriage, pose = gait.halting(cantered(halted_at), halt, to_go), poses.WHEEL.at(since)
    if run.reined_at is None:
        # Hauled up too late, the horse throws its head, and then hangs it as its rider does.
        thrown, hung = ease_out(since, 0, 220) - ease(since, 420, 760), ease(since, 640, 1300)
        carriage = carriage._replace(rear=30 * thrown).tossed(0.8 * thrown)
        carriage = carriage._replace(neck=carriage.neck + (_HUNG - carriage.neck) * hung)
        bowed = blend(poses.WHEEL.at(min(since, TURNS_AT)), _CRESTFALLEN, ease(since, 500, 1200))
        return Wheeling(ahead(halted_at) + to_go, 180, carriage, bowed)
    spring = math.sin(math.pi * share(since, TURNS_AT - 80, TURNED_AT + 80))
    carriage = carriage._replace(rear=44 * spring).tossed(0.55 * spring)
    pose = blend(pose, poses.SALUTE, forfeited * ease(time, FORFEIT_AT - 450, FORFEIT_AT + 150))
    yaw = 180 * (1 - share(since, TURNS_AT - 30, TURNED_AT + 30))
    return Wheeling(ahead(halted_at) + to_go, yaw, carriage, pose)


def off_lane(side: Side, line: float) -> float:
    """How far down the page a line lies from the lane."""
    return -LINE_GAP * upward(side) * line


def drifted(run: Run, side: Side, time: float) -> float:
    """How far down the page the horse has come from its lane."""
    across, last = 0.0, Line.TRUE
    for at, line in run.lines:
        across, last = across + (line - last) * ease(time, at - 40, at + _CROSSING), line
    return off_lane(side, across)
