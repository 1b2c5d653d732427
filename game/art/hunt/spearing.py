"""The hunter's part in a round: coiled as the quarry gathers, the thrust, and what comes of it."""

from enum import Enum

from game.arena.chase import THRUST_AT
from game.art.hunt.folk import Cue, Passing, Pose, passing

LANDS = 440  # milliseconds from the dice, for one who is felled
PARTS = 1700  # by when all is still

_COILS = ((THRUST_AT - 760, Pose.ON_GUARD), (THRUST_AT - 440, Pose.COILED))
_LUNGE, _HEAVE = 70, 260


class Fate(Enum):
    UNHURT = ((120, None), (400, Pose.ON_GUARD))
    HURT = ((110, Pose.REELING), (300, Pose.REELING), (560, Pose.ON_GUARD))
    FELLED = (
        (90, Pose.REELING),
        (250, Pose.TOSSED),
        (LANDS, Pose.SPRAWLED),
        (LANDS + 260, Pose.SPRAWLED),
        (LANDS + 620, Pose.DOWN),
    )


def held(pressed: int | None) -> Pose:
    """As the quarry is met."""
    return Pose.COILED if pressed is None else Pose.LUNGING


def meeting(time: float, pressed: int | None) -> Passing:
    """The spear is on its way in the very frame of the press."""
    grapples = max(THRUST_AT, pressed or 0) + 2 * _LUNGE
    if time >= grapples:
        gives = Pose.ON_GUARD if pressed is None else Pose.STRAINING
        heave = abs((time - grapples + _HEAVE) % (2 * _HEAVE) - _HEAVE)
        return passing(heave, ((0, held(pressed)), (_HEAVE, gives)))
    if pressed is None or time < pressed:
        return passing(time, _COILS)
    return passing(time - pressed, ((-_LUNGE / 3, Pose.COILED), (_LUNGE, Pose.LUNGING)))


def parting(since: float, last: Pose, fate: Fate, won: bool) -> Passing:
    cues: list[Cue] = [(0, last), *((time, pose or last) for time, pose in fate.value)]
    if won and fate is not Fate.FELLED:
        cues += [(PARTS - 500, Pose.ON_GUARD), (PARTS - 100, Pose.AT_EASE)]
    return passing(since, cues)
