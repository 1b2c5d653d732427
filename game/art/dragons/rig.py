"""A saddled dragon, put together in any poise."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.art import caparison
from game.art.armour import livery
from game.art.canvas import WIDTH, Canvas, Gauge, Picture, Placing, picture
from game.art.dragons import heads, hide, legs, motion, trappings
from game.art.dragons.breeds import BUILDS, Build
from game.art.dragons.colouring import Colouring
from game.art.dragons.features import BIT, HINGE
from game.art.dragons.legs import FORE, HIND
from game.art.dragons.motion import STEEPEST_CLIMB, STEEPEST_DIVE, Poise
from game.art.dragons.plumage import FAR_SHOULDER, Plumage
from game.art.dragons.spine import SADDLE, SHOULDERS
from game.art.dragons.swivel import Swivel
from game.art.palette import GOLD_SHADE
from game.art.parts import Joint
from game.art.pen import Pen
from game.art.shapes import Point, bearing, facing_point, turn
from game.campaign.arms import Arms
from game.rules.dragons import Breed

_PITCH = Joint(5, -STEEPEST_CLIMB, -STEEPEST_DIVE)
_NOD = Joint(4, -20, 36)
_JAW = Joint(4, -4, 52)
_BEND = 5
_REIN = [(t, 70j * t * (1 - t)) for t in (0, 0.25, 0.5, 0.75, 1)]  # how far along, and its sag
_LINK_REACH = 90  # from its middle, with its ridge


class Skeleton(NamedTuple):
    """Where a poise puts a dragon that faces +x, from its seat."""

    joints: list[Point]
    bends: list[float]
    nod: float
    shoulder: Point


def skeleton(build: Build, poise: Poise) -> Skeleton:
    links, body = build.spine.links, turn(-poise.pitch)
    bends = motion.bends(poise, len(links), build.whip)
    joints = [at := build.spine.joints[SADDLE] * body] * (len(links) + 1)
    for link in reversed(range(SADDLE)):
        joints[link] = at = at - links[link] * turn(bends[link])
    at = joints[SADDLE]
    for link in range(SADDLE, len(links)):
        joints[link + 1] = at = at + links[link] * turn(bends[link])
    # The wings slip back in a climb, to keep clear of the rider.
    root = complex(-26 - 0.5 * max(0, poise.pitch), -0.62 * build.spine.girths[SHOULDERS])
    # As the skull is baked, or the jaw would rattle.
    nod = max(_NOD.least, min(_NOD.most, _NOD.step * round(motion.nod(poise) / _NOD.step)))
    return Skeleton(joints, bends, nod, joints[SHOULDERS] + root * body)


def _sized(pen: Pen, size: float, subject: Picture, pivot: Point = 0) -> None:
    with pen.at(-pivot * size, scale=size):
        subject(pen)


class Rig:
    """`facing` is 1 toward the right and -1 toward the left."""

    def __init__(self, breed: Breed, arms: Arms, facing: int, scale: float) -> None:
        def cut(joint: Joint, subject: Picture, size: float = 1, pivot: Point = 0) -> Swivel:
            self._swivels.append(Swivel(gauge, picture(_sized, size, subject, pivot), joint))
            return self._swivels[-1]

        def limbs(colours: Colouring, step: float) -> list[Swivel]:
            return [
                cut(
                    Joint(step, *bone[2:]), picture(bone.painter, colours, build.scale), build.limbs
                )
                for bone in (*FORE.bones, *HIND.bones)
            ]

        self.facing = facing
        self._latest: tuple[Poise, Skeleton] | None = None
        self._build = build = BUILDS[breed]
        gauge, colours, head = Gauge(scale, facing), build.colours, build.head
        self._swivels: list[Swivel] = []
        self._links = [
            cut(joint, picture(hide.link, build, index))
            for index, joint in enumerate(_links(build))
        ]
        curl = build.spine.heading(build.spine.length)
        self._tail = cut(Joint(6, curl - 48, curl + 54), picture(build.tail, colours))
        self._skull = cut(_NOD, picture(head.skull, colours))
        self._jaw = cut(_JAW, picture(head.jaw, colours), pivot=HINGE)
        self._lid = cut(_NOD, picture(heads.shut_eye, head, colours))
        self._limbs = limbs(colours.far(), 14), limbs(colours, 7)
        self._plumage = Plumage(gauge, build)
        self._shoulder = cut(
            Joint(12, -48, 48), picture(legs.shoulder, colours, build.scale), build.wing.brawn**0.5
        )
        self._saddle = cut(_PITCH, picture(trappings.saddle, arms))
        self._stirrup = cut(Joint(4, 0, 48), picture(caparison.stirrup))
        self._dags = [cut(Joint(4, -24, 28), picture(trappings.dag, c)) for c in livery(arms)[::-1]]

    def warm(self) -> None:
        self._plumage.warm()
        for swivel in self._swivels:
            swivel.warm()

    def wingtips(self, poise: Poise) -> tuple[Point, Point]:
        """The far and the near, from the seat."""
        far, near = self._plumage.pairs[self._plumage.nearest(poise)]
        shoulder = self._posed(poise).shoulder
        return (
            facing_point(shoulder + FAR_SHOULDER + far.tip, self.facing),
            facing_point(shoulder + near.tip, self.facing),
        )

    def mouth(self, poise: Poise) -> tuple[Point, float]:
        """From the seat, and the way that it points for a dragon that faces +x."""
        posed = self._posed(poise)
        way = posed.nod + motion.gape(poise) / 2
        lips = posed.joints[0] + HINGE * turn(posed.nod) + self._build.head.lips * 0.62 * turn(way)
        return facing_point(lips, self.facing), way

    def draw(self, canvas: Canvas, seat: Point, poise: Poise, ridden: bool = True) -> Skeleton:
        posed, astern = self._posed(poise), seat.real if self.facing > 0 else WIDTH - seat.real
        canvas.stamp([*self._pieces(poise, posed, ridden, -astern)], seat, self.facing)
        bit, pommel = posed.joints[0] + BIT * turn(posed.nod), trappings.POMMEL * turn(-poise.pitch)
        rein = (bit + (pommel - bit) * t + sag for t, sag in _REIN)
        canvas.cord([seat + facing_point(point, self.facing) for point in rein], 3, GOLD_SHADE)
        return posed

    def _posed(self, poise: Poise) -> Skeleton:
        """A frame asks for it up to three times."""
        if not (latest := self._latest) or latest[0] is not poise:
            latest = self._latest = poise, skeleton(self._build, poise)
        return latest[1]

    def _pieces(
        self, poise: Poise, posed: Skeleton, ridden: bool, edge: float
    ) -> Iterator[Placing]:
        """Links that are behind the page's `edge` are left out."""
        joints, bends, nod, shoulder = posed
        far_wing, near_wing = self._plumage.at(self._plumage.nearest(poise))
        body = turn(-poise.pitch)
        far_stance, near_stance = motion.stances(poise)
        yield far_wing, shoulder
        yield from self._legs(joints, body, far_stance, 0)
        yield self._tail.at(bearing(joints[-2] - joints[-1])), joints[-1]
        for link in reversed(range(len(bends))):
            middle = (joints[link] + joints[link + 1]) / 2
            if middle.real + _LINK_REACH > edge:
                yield self._links[link].at(bends[link]), middle
        yield from self._legs(joints, body, near_stance, 1)
        yield self._jaw.at(nod + motion.gape(poise)), joints[0] + HINGE * turn(nod)
        yield self._skull.at(nod), joints[0]
        if poise.flinch > 0.3:
            yield self._lid.at(nod), joints[0]
        for index, knot in enumerate(trappings.HEM):
            flutter = 9 * math.sin(math.tau * poise.flutter - 1.3 * index)
            yield self._dags[index % 2].at(flutter - poise.pitch / 2), knot * body
        yield self._saddle.at(-poise.pitch), 0
        yield near_wing, shoulder
        yield self._shoulder.at(bends[SHOULDERS]), shoulder
        if not ridden:
            swing = 24 + 22 * math.sin(3 * math.tau * poise.ripple)
            yield self._stirrup.at(swing), trappings.STIRRUP * body

    def _legs(
        self, joints: list[Point], body: complex, angles: list[float], near: int
    ) -> list[Placing]:
        build, bones, placed = self._build, self._limbs[near], []
        for leg, first in ((FORE, 0), (HIND, len(FORE.bones))):
            root = leg.root * build.spine.girths[leg.joint] + 22 * (1 - near)
            hung = leg.joints(joints[leg.joint] + root * body, angles[first:], build.limbs)
            for bone in (2, 1, 0):
                placed.append((bones[first + bone].at(angles[first + bone]), hung[bone]))
        return placed


def _links(build: Build) -> list[Joint]:
    """Each link's joint reaches as far as any poise turns it."""
    poises = (
        Poise(phase / 4, 1, pitch, tuck, lag=lag, flinch=flinch, ripple=phase / 4)
        for phase in range(4)
        for pitch, tuck, lag in (
            (STEEPEST_DIVE, 1, 0),
            (-8, 0, 0),
            (15, 0, 0),
            (STEEPEST_CLIMB, 0, 0),
        )
        for flinch in (0, 1)
    )
    turns = zip(
        *(motion.bends(p, len(build.spine.joints) - 1, build.whip) for p in poises), strict=True
    )
    return [Joint(_BEND, _BEND * round(min(each) / _BEND), max(each)) for each in turns]
