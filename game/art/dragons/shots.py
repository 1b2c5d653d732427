"""The climb is seen in a wide shot, with whole dragons, and the dive and the blow in a close one.

Each has a rig of its own, baked only for what it shows. A cloud sweeps by and hides the cut.
"""

from itertools import product
from typing import NamedTuple

from game.arena.course import AIM_FROM
from game.art.dragons.motion import STEEPEST_CLIMB, STEEPEST_DIVE, Poise, flying
from game.art.dragons.plumage import BEAT_FRAMES
from game.art.drawing.parts import Joint
from game.art.riders.puppet import Keeps
from game.rules.sides import both

CUT_FROM, CUT_UNTIL = AIM_FROM - 300, AIM_FROM + 60  # from the last beat until the first tell
WARM_BY = AIM_FROM - 80  # after the last beat, a slow machine waits in the cloud for the close shot
STOOPING, CRESTING = -31, 2  # the least and the most pitch in the close shot
MEETS = -20, 2  # the pitch of each from the impact on
SOARS = 0, 2, 3, 4, 5, 7, 10  # the frames of the beat with which the farther dragon leaves
SNARL = 0.8  # of a roar


class Shot(NamedTuple):
    knight: float  # the size of each, where the knight of a joust on horseback is 1
    dragon: float
    coarse: float  # how much wider the steps are in which a dragon's parts turn
    keeps: Keeps
    poises: tuple[Poise, ...]  # all that the wings do, and the furthest that anything turns


def _gliding(*pitches: float) -> list[Poise]:
    return [
        flying(0, (), pitch, pitch)._replace(ripple=step / 4)
        for pitch, step in product(pitches, range(4))
    ]


_DIVING = _gliding(0, -11, -15, -18, -21, -25, STOOPING)
_FLINCHING = [Poise(pitch=pitch, flinch=1) for pitch in (-20, 0)]
_CLOSING = (*_DIVING, *_gliding(CRESTING), *_FLINCHING, Poise(roar=SNARL))
_BEATING = [
    Poise(frame / BEAT_FRAMES, 1, pitch, lag=lag)
    for frame, (pitch, lag) in product(
        range(BEAT_FRAMES), ((STEEPEST_DIVE, 0), (0, 14), (STEEPEST_CLIMB, 0))
    )
]
_BANKING = [Poise(pitch=MEETS[0], bank=step / 3) for step in (1, 2, 3)]
_SOARING = [Poise(frame / BEAT_FRAMES, 1) for frame in SOARS]
_ROARING = [Poise(pitch=pitch, roar=1) for pitch in (0, 20)]
_CLIMBING = (*_BEATING, *_DIVING, *_gliding(STEEPEST_DIVE, STEEPEST_CLIMB), *_ROARING)
_PARTING = _BANKING, _SOARING
# No gallop shakes a knight here, and no lance is seen to come down.
_CARRYING = Keeps(2.4, Joint(2.4, -56, -56), Joint(1.2))
_AIMING = Keeps(2, Joint(2.4), Joint(0.75, -9, 5))

WIDE = Shot(0.57, 0.5, 1.6, _CARRYING, _CLIMBING)
CLOSE = both(lambda side: Shot(1, 0.8, 1.2, _AIMING, (*_CLOSING, *_PARTING[side])))
