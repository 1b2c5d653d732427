"""A saddled dragon, put together in any poise."""

from collections.abc import Iterable, Sequence
from math import floor, sin, tau
from operator import getitem

from game.art.dragons import heads, hide, legs, motion, trappings, wake
from game.art.dragons.breeds import BUILDS, Build
from game.art.dragons.cels import Cel, Swivel, bind, lay, painted, swivel
from game.art.dragons.colouring import Colouring
from game.art.dragons.features import HINGE
from game.art.dragons.legs import FORE, HIND
from game.art.dragons.motion import STEEPEST_CLIMB, STEEPEST_DIVE, Poise
from game.art.dragons.plumage import Plumage
from game.art.dragons.skeleton import NOD, Skeleton, hung, skeleton
from game.art.dragons.spine import SHOULDERS
from game.art.drawing.canvas import Canvas, Gauge, Picture, picture
from game.art.drawing.palette import GOLD_SHADE
from game.art.drawing.parts import Joint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, facing_point, turn
from game.art.riders import caparison
from game.art.riders.armour import livery
from game.campaign.arms import Arms
from game.rules.dragons import Breed

_PITCH = Joint(5, -STEEPEST_CLIMB, -STEEPEST_DIVE)
_JAW = Joint(4, -4, 52)
_BEND = 5
_REIN = [(t, 70j * t * (1 - t)) for t in (0, 0.25, 0.5, 0.75, 1)]  # how far along, and its sag
_BOUND = 6  # cels a frame, which binds them all while the wings are being baked
_TUCKS = 20  # steps in which a trail lengthens
_TRAILED = range(6, _TUCKS + 1)


class Rig:
    """Make it in the oven, which bakes all but the wings. `facing` is 1 toward the right."""

    def __init__(self, breed: Breed, arms: Arms, facing: int, scale: float) -> None:
        def cut(joint: Joint, subject: Picture, size: float = 1, pivot: Point = 0) -> Swivel:
            cels = swivel(gauge, picture(_sized, size, subject, pivot), joint)
            self._unbound += dict.fromkeys(cels)
            return cels

        def limbs(colours: Colouring, step: float) -> list[Swivel]:
            return [
                cut(
                    Joint(step, *bone[2:]), picture(bone.painter, colours, build.scale), build.limbs
                )
                for bone in (*FORE.bones, *HIND.bones)
            ]

        self.facing = facing
        self._unbound: list[Cel] = []
        self._build = build = BUILDS[breed]
        gauge, colours, head = Gauge(scale, facing), build.colours, build.head
        self.plumage = Plumage(gauge, build)
        self._links = [
            cut(joint, picture(hide.link, build, index))
            for index, joint in enumerate(_links(build))
        ]
        curl = build.spine.heading(build.spine.length)
        self._tail = cut(Joint(6, curl - 48, curl + 54), picture(build.tail, colours))
        self._skull = cut(NOD, picture(head.skull, colours))
        self._jaw = cut(_JAW, picture(head.jaw, colours), pivot=HINGE)
        self._lid = cut(NOD, picture(heads.shut_eye, head, colours))
        self._far_limbs, self._near_limbs = limbs(colours.far(), 14), limbs(colours, 7)
        self._shoulder = cut(
            Joint(12, -48, 48), picture(legs.shoulder, colours, build.scale), build.wing.brawn**0.5
        )
        self._saddle = cut(_PITCH, picture(trappings.saddle, arms))
        self._stirrup = cut(Joint(4, 0, 48), picture(caparison.stirrup))
        self._dags = [cut(Joint(4, -24, 28), picture(trappings.dag, c)) for c in livery(arms)[::-1]]
        self._trails = {step: painted(gauge, wake.trail, step / _TUCKS) for step in _TRAILED}

    def draw(self, canvas: Canvas, seat: Point, poise: Poise, ridden: bool = True) -> Skeleton:
        posed, facing = skeleton(self._build, poise), self.facing
        if not canvas.surface:
            return posed
        if self._unbound:
            bind(canvas.surface, self._unbound[-_BOUND:])
            del self._unbound[-_BOUND:]
        lay(canvas, self._cels(poise, posed, ridden), seat, facing)
        bit = facing_point(posed.bit, facing)
        span, bit = facing_point(trappings.POMMEL * posed.body, facing) - bit, seat + bit
        canvas.cord([bit + span * t + sag for t, sag in _REIN], 3, GOLD_SHADE)
        return posed

    def mouth(self, posed: Skeleton) -> Point:
        """From the seat."""
        lips = self._build.head.lips * 0.62 * turn(posed.nod + posed.gape / 2)
        return facing_point(posed.hinge + lips, self.facing)

    def _cels(self, poise: Poise, posed: Skeleton, ridden: bool) -> list[tuple[Cel, Point]]:
        """From the farthest to the nearest."""
        body, joints, middles, bends, nod, gape, shoulder = posed
        build, pitch, wings = self._build, poise.pitch, self.plumage.at(poise)
        far, near = motion.stances(poise)
        trail = self._trails.get(round(poise.tuck * _TUCKS))
        placed = [(trail, shoulder + tip) for tip in wings.tips] if trail else []
        placed += (
            (wings.far, shoulder),
            *_chain(self._far_limbs, far, hung(build, posed, far, far=True)),
            (self._tail[floor(bearing(joints[-2] - joints[-1]))], joints[-1]),
            *_chain(self._links, bends, middles),
            *_chain(self._near_limbs, near, hung(build, posed, near, far=False)),
            (self._jaw[floor(nod + gape)], posed.hinge),
            (self._skull[floor(nod)], joints[0]),
        )
        if poise.flinch > 0.3:
            placed.append((self._lid[floor(nod)], joints[0]))
        flutter = tau * poise.flutter
        for index, knot in enumerate(trappings.HEM):
            blown = 9 * sin(flutter - 1.3 * index) - pitch / 2
            placed.append((self._dags[index % 2][floor(blown)], knot * body))
        placed += (
            (self._saddle[floor(-pitch)], 0),
            (wings.near, shoulder),
            (self._shoulder[floor(bends[SHOULDERS])], shoulder),
        )
        if not ridden:
            swing = 24 + 22 * sin(3 * tau * poise.ripple)
            placed.append((self._stirrup[floor(swing)], trappings.STIRRUP * body))
        return placed


def _chain(
    swivels: Sequence[Swivel], angles: Iterable[float], places: Iterable[Point]
) -> list[tuple[Cel, Point]]:
    """Each part lies over the next."""
    return [*zip(map(getitem, swivels, map(floor, angles)), places, strict=True)][::-1]


def _sized(pen: Pen, size: float, subject: Picture, pivot: Point = 0) -> None:
    with pen.at(-pivot * size, scale=size):
        subject(pen)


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
    turns = zip(*(motion.bends(poise, build.whip) for poise in poises), strict=True)
    return [Joint(_BEND, _BEND * round(min(each) / _BEND), max(each)) for each in turns]
