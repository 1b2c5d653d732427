"""The climb is seen in a wide shot, with whole dragons, and the dive and the blow in a close one.

Each has a rig of its own, baked only for what it shows. A cloud sweeps by and hides the cut.
"""

from itertools import product
from typing import NamedTuple

from game.arena.course import AIM_FROM
from game.art.dragons.motion import DOWNSTROKE, STEEPEST_CLIMB, STEEPEST_DIVE, Poise, flying
from game.art.dragons.plumage import BEAT_FRAMES

CUT_FROM, CUT_UNTIL = AIM_FROM - 300, AIM_FROM + 60  # from the last beat until the first tell
WARM_BY = CUT_FROM - 300  # between two beats: a slow machine waits here for the close shot
CRESTING = 2  # the most that a dragon climbs in the close shot
MEETS = -20, 2  # the pitch of each from the impact on
SNARL = 0.8  # of a roar


class Shot(NamedTuple):
    knight: float  # the size of each, where the knight of a joust on horseback is 1
    dragon: float
    coarse: float  # how much wider the steps are in which a dragon's parts turn
    poises: tuple[Poise, ...]  # all that the wings do, and the furthest that anything turns


def _gliding(*pitches: float) -> list[Poise]:
    return [
        flying(0, (), pitch, pitch)._replace(ripple=step / 4)
        for pitch, step in product(pitches, range(4))
    ]


_DIVING = _gliding(0, -12, -16, -20, -24, -29, STEEPEST_DIVE)
_FLINCHING = [Poise(pitch=pitch, flinch=1) for pitch in (-20, 0)]
_CLOSING = (*_DIVING, *_gliding(CRESTING), *_FLINCHING, Poise(roar=SNARL))
_BEATING = [
    Poise(frame / BEAT_FRAMES, 1, pitch, lag=lag)
    for frame, (pitch, lag) in product(
        range(BEAT_FRAMES), ((STEEPEST_DIVE, 0), (0, 14), (STEEPEST_CLIMB, 0))
    )
]
_BANKING = [Poise(pitch=MEETS[0], bank=step / 3) for step in (1, 2, 3)]
_SOARING = [Poise(DOWNSTROKE * step / 10, 1) for step in range(11)]
_ROARING = [Poise(pitch=pitch, roar=1) for pitch in (0, 20)]

WIDE = Shot(0.58, 0.52, 1.4, (*_BEATING, *_DIVING, *_gliding(STEEPEST_CLIMB), *_ROARING))
CLOSE = Shot(1, 0.84, 1, (*_CLOSING, *_BANKING)), Shot(1, 0.84, 1, (*_CLOSING, *_SOARING))
