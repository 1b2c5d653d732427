"""Where a poise puts each part of a dragon that faces +x. Pixels at 720p, from the seat."""

from itertools import accumulate
from typing import NamedTuple

from game.art.dragons import motion
from game.art.dragons.breeds import Build
from game.art.dragons.features import BIT, HINGE
from game.art.dragons.legs import FORE, HIND, Leg
from game.art.dragons.motion import Poise
from game.art.dragons.spine import SADDLE, SHOULDERS
from game.art.drawing.parts import Joint
from game.art.drawing.shapes import Point, turn

NOD = Joint(4, -20, 36)

_FAR_SIDE = 22  # how far ahead of the near legs the far ones hang


class Skeleton(NamedTuple):
    """Angles are degrees clockwise."""

    body: complex  # multiply by this to pitch a point of the saddle
    joints: list[Point]  # from the poll
    middles: list[Point]  # of the links between them
    bends: list[float]
    nod: float
    gape: float
    shoulder: Point

    def on_the_head(self, point: Point) -> Point:
        return self.joints[0] + point * turn(self.nod)

    @property
    def hinge(self) -> Point:
        return self.on_the_head(HINGE)

    @property
    def bit(self) -> Point:
        return self.on_the_head(BIT)


def skeleton(build: Build, poise: Poise) -> Skeleton:
    spine, pitch = build.spine, poise.pitch
    body, bends = turn(-pitch), motion.bends(poise, build.whip)
    links = [link * turn(bend) for link, bend in zip(spine.links, bends, strict=True)]
    poll = spine.joints[SADDLE] * body - sum(links[:SADDLE])
    joints = [*accumulate(links, initial=poll)]
    middles = [joint + 0.5 * link for joint, link in zip(joints, links, strict=False)]
    # The wings slip back in a climb, to keep clear of the rider.
    root = complex(-26 - 0.5 * max(0, pitch), -0.62 * spine.girths[SHOULDERS])
    # As the skull is baked, or the jaw would rattle.
    nod = max(NOD.least, min(NOD.most, NOD.step * round(motion.nod(poise) / NOD.step)))
    shoulder = joints[SHOULDERS] + root * body
    return Skeleton(body, joints, middles, bends, nod, motion.gape(poise), shoulder)


def hung(build: Build, posed: Skeleton, stance: list[float], far: bool) -> list[Point]:
    """Where each bone of one side's legs hangs from, in the order of a stance."""

    def root(leg: Leg) -> Point:
        offset = leg.root * build.spine.girths[leg.joint] + _FAR_SIDE * far
        return posed.joints[leg.joint] + offset * posed.body

    fore = FORE.joints(root(FORE), stance, build.limbs)
    return fore + HIND.joints(root(HIND), stance[len(fore) :], build.limbs)
