"""A saddled dragon, put together in any poise."""

from collections import defaultdict
from math import floor
from operator import getitem

from game.art.dragons import wake
from game.art.dragons.breeds import BUILDS
from game.art.dragons.cels import bind, painted, swivel
from game.art.dragons.motion import Poise
from game.art.dragons.plumage import Plumage
from game.art.dragons.shots import Shot
from game.art.dragons.skeleton import EYELID, SHOULDER, STIRRUP, Cut, Posed, Skeleton, cuts
from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.parts import Joint
from game.art.drawing.shapes import Point
from game.campaign.arms import Arms
from game.rules.dragons import Breed

_BOUND = 6  # cels a frame, which binds them all before the flight
_TUCKS = 20  # steps in which a trail lengthens
_TRAILED = range(6, _TUCKS + 1)


class Rig:
    """Make it in the oven. That bakes each part as far as `shot` turns it, but not the wings."""

    def __init__(self, breed: Breed, arms: Arms, gauge: Gauge, shot: Shot) -> None:
        build = BUILDS[breed]
        self.facing = gauge.facing
        self.plumage = Plumage(gauge, build, shot.poises)
        self._skeleton, parts = Skeleton(build), cuts(build, arms)
        turns: defaultdict[Cut, list[float]] = defaultdict(list)
        posed = (self._skeleton.posed(poise).angles for poise in shot.poises)
        for cut, *angles in zip(parts, *posed, strict=True):
            turns[cut] += angles
        swivels = {
            cut: swivel(gauge, cut.subject, Joint(cut.step * shot.coarse, min(met), max(met)))
            for cut, met in turns.items()
        }
        self._swivels = [swivels[cut] for cut in parts]
        self._unbound = [cel for cels in swivels.values() for cel in dict.fromkeys(cels)]
        self._trails = {step: painted(gauge, wake.trail, step / _TUCKS) for step in _TRAILED}

    def bind(self, canvas: Canvas) -> None:
        """Once a frame, whether or not it is in sight."""
        if self._unbound and canvas.surface:
            bind(canvas.surface, self._unbound[-_BOUND:])
            del self._unbound[-_BOUND:]

    def draw(self, canvas: Canvas, seat: Point, poise: Poise, ridden: bool = True) -> Posed:
        posed, facing, wings = self._skeleton.posed(poise), self.facing, self.plumage.at(poise)
        cels = map(getitem, self._swivels, map(floor, posed.angles))
        parts, root = [*zip(cels, posed.places, strict=True)], posed.places[SHOULDER]
        placed = [(wings.far, root), *parts[:SHOULDER], (wings.near, root), parts[SHOULDER]]
        if trail := self._trails.get(round(poise.tuck * _TUCKS)):
            placed[:0] = [(trail, root + tip) for tip in wings.tips]
        if poise.flinch > 0.3:
            placed.append(parts[EYELID])
        if not ridden:
            placed.append(parts[STIRRUP])
        canvas.stamp(placed, seat, facing)
        return posed
