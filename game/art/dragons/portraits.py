"""A dragon for a card, its head for an emblem, and the sky's badge, each about its centre."""

from itertools import pairwise

from game.art.dragons import hide, legs, wings
from game.art.dragons.breeds import BUILDS, Build
from game.art.dragons.colouring import Colouring
from game.art.dragons.features import HINGE
from game.art.dragons.legs import FORE, HIND
from game.art.dragons.spine import SHOULDERS, Spine
from game.art.dragons.wings import Spread
from game.art.drawing.palette import ARGENT, GOLD, mix
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, disc, star, turn
from game.art.pages.ornament import gild, sunburst
from game.rules.dragons import Breed

_RAMPANT = (
    "136,-112 90,-96 80,-30 66,40 10,80 -54,96 -118,102 -176,106 -230,114 -282,136 -326,174 "
    "-380,190 -424,164 -436,116 -424,74"
)
_BUST = "0,0 -36,16 -54,56 -56,110 -56,170"
_FAR_WING, _NEAR_WING = Spread(80, 84, 0, 0, 0, 0, 6), Spread(62, 66, 0, 0, 0, 0, -13)
_FAR_LEGS, _NEAR_LEGS = (-84, -128, -90, -24, 70, 14), (-34, -100, -50, 8, 88, 40)
GROUNDS = {
    Breed.IRONBACK: "#f3b450",
    Breed.FIREDRAKE: "#27509f",
    Breed.GREENWORM: "#f6e2a8",
    Breed.HALCYON: "#b8322a",
    Breed.STORMWYRM: "#f0cf5c",
}


def card(pen: Pen, breed: Breed, facing: int = 1) -> None:
    """Within 240 by 200."""
    build = BUILDS[breed]
    colours, spine = build.colours, Spine(_RAMPANT, build.spine.girths)
    joints = spine.joints
    shoulder = joints[SHOULDERS] + complex(-10, -0.6 * spine.girths[SHOULDERS])
    with pen.at(scale=0.256, stretch=facing), pen.at(80 + 72j):
        with pen.at(shoulder):
            wings.paint(pen, build.wing, colours.far(), wings.frame(build.wing, _FAR_WING, -1))
        _legs(pen, build, spine, colours.far(), _FAR_LEGS)
        with pen.at(joints[-1], bearing(joints[-2] - joints[-1]), 0.8):
            build.tail(pen, colours)
        _body(pen, build, spine)
        _legs(pen, build, spine, colours, _NEAR_LEGS)
        with pen.at(shoulder):
            wings.paint(pen, build.wing, colours, wings.frame(build.wing, _NEAR_WING, 1))
            legs.shoulder(pen, colours, build.scale)
        _head(pen, build, joints[0], 1.2)


def emblem(pen: Pen, breed: Breed, facing: int = 1) -> None:
    """104 across."""
    build, ground = BUILDS[breed], GROUNDS[breed]
    gild(pen, disc(0, 49), 1.3)
    with pen.inside(disc(0, 44), mix(ground, build.colours.back, 0.1), 0.8):
        sunburst(pen, 0, 60)
        with pen.at(-16 * facing - 2j, scale=0.39, stretch=facing):
            _body(pen, build, Spine(_BUST, build.spine.girths[:5]))
    with pen.at(-16 * facing - 2j, scale=0.39, stretch=facing):
        _head(pen, build, 0, 1)


def sky_badge(pen: Pen) -> None:
    pen.part(star(14 - 16j, 36, 24, 12), GOLD, 1.4)
    pen.part([disc(-28 + 20j, 18), disc(26 + 22j, 16), disc(-2 + 12j, 26)], ARGENT, 1.6, 4)


def _body(pen: Pen, build: Build, spine: Spine) -> None:
    for start, end in reversed([*pairwise(spine.stations)]):
        hide.ridge(pen, build, spine, start, end)
        hide.length(pen, build, spine, start, end)


def _head(pen: Pen, build: Build, poll: Point, size: float) -> None:
    with pen.at(poll, -2, size):
        with pen.at(HINGE, 24), pen.at(-HINGE):
            build.head.jaw(pen, build.colours)
        build.head.skull(pen, build.colours)


def _legs(
    pen: Pen, build: Build, spine: Spine, colours: Colouring, angles: tuple[float, ...]
) -> None:
    for leg, held in ((FORE, angles[:3]), (HIND, angles[3:])):
        root = spine.joints[leg.joint] + leg.root * spine.girths[leg.joint] * turn(-20) * 0.6
        placed = zip(leg.bones, leg.joints(root, held, build.limbs), held, strict=True)
        for bone, at, angle in reversed([*placed]):
            with pen.at(at, angle, build.limbs):
                bone.painter(pen, colours, build.scale)
