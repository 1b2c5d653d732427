"""When each part of an exchange falls, in milliseconds. All are whole ticks."""

from typing import NamedTuple

from game.arena.course import COUCH, GRACE, TICK
from game.arena.swordplay.record import Deed, Upshot

RING = COUCH  # it closes as it does in a charge, so one skill serves both
RECOVERY = {
    Upshot.PARRIED: 160,
    Upshot.DODGED: 160,
    Upshot.GLANCED: 160,
    Upshot.HIT: 280,
    Upshot.CRITICAL: 480,
}
BEFORE_A_RIPOSTE = 160

_QUICKENS_OVER = 10  # rounds
# In the first round, and from the last of those: the wind-up, and the end of it that is committed.
# The second is all the time there is to answer the latest feint, so it decides how many blows land.
_WIND_UPS, _COMMITTED = (1150, 720), (250, 120)


class Beat(NamedTuple):
    """From the opening."""

    commits: int
    strike: int
    lands: int


_UNTIMED = {
    Deed.SALUTE: Beat(0, 0, 300),
    Deed.RIPOSTE: Beat(0, 260, 260 + GRACE),
    Deed.CALL: Beat(0, 0, 400),
    Deed.DAZE: Beat(0, 0, 100),
}
LINGERS = {Deed.SALUTE: 1300, Deed.CALL: 1400, Deed.DAZE: 600}  # for the dice to be read


def beat_of(deed: Deed, round: int) -> Beat:
    if deed is not Deed.CUT:
        return _UNTIMED[deed]
    quickened = min(round, _QUICKENS_OVER)
    strike, committed = (
        (first + (last - first) * quickened // _QUICKENS_OVER) // TICK * TICK
        for first, last in (_WIND_UPS, _COMMITTED)
    )
    return Beat(strike - committed, strike, strike + GRACE)
