"""Where a poise puts each part of a dragon that faces +x. Pixels at 720p, from the seat."""

from itertools import accumulate, repeat
from math import sin, tau
from operator import add, mul
from typing import NamedTuple

from game.art.dragons import heads, hide, legs, motion, trappings
from game.art.dragons.breeds import Build
from game.art.dragons.features import BIT, HINGE
from game.art.dragons.legs import FORE, HIND
from game.art.dragons.motion import Poise
from game.art.dragons.spine import SADDLE, SHOULDERS, TAIL_END
from game.art.dragons.trappings import POMMEL
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, turn
from game.art.riders import caparison
from game.art.riders.armour import livery
from game.campaign.arms import Arms

_NOD = 4  # degrees, in which the skull turns
_FAR_SIDE = 22  # how far ahead of the near legs the far ones hang
_DEGREE = turn(1)  # its powers turn a whole list with no call in Python


class Cut(NamedTuple):
    """A part, and the degrees between one of its cels and the next."""

    subject: Picture
    step: float


class Posed(NamedTuple):
    """`angles` are degrees clockwise. They and `places` are in the order of `cuts`."""

    angles: list[float]
    places: list[Point]
    joints: list[Point]  # of the spine, from the poll
    mouth: Point


# The last three are drawn over the near wing, and the last two only at times.
SHOULDER, EYELID, STIRRUP = -3, -2, -1


def cuts(build: Build, arms: Arms) -> list[Cut]:
    """From the farthest to the nearest."""
    colours, head, bones = build.colours, build.head, (*FORE.bones, *HIND.bones)[::-1]
    far, near = (
        [picture(_sized, build.limbs, picture(b.painter, seen, build.scale)) for b in bones]
        for seen in (colours.far(), colours)
    )
    dags = [Cut(picture(trappings.dag, colour), 4) for colour in livery(arms)[::-1]]
    shoulder = picture(legs.shoulder, colours, build.scale)
    return [
        *(Cut(bone, 18) for bone in far),
        Cut(picture(build.tail, colours), 6),
        *(Cut(picture(hide.link, build, index), 5) for index in reversed(range(TAIL_END))),
        *(Cut(bone, 9) for bone in near),
        Cut(picture(_sized, 1, picture(head.jaw, colours), HINGE), _NOD),
        Cut(picture(head.skull, colours), _NOD),
        Cut(picture(trappings.rein, abs(build.spine.joints[0] + BIT - POMMEL)), 2),
        *dags,
        *dags,
        Cut(picture(trappings.saddle, arms), 5),
        Cut(picture(_sized, build.wing.brawn**0.5, shoulder), 12),
        Cut(picture(heads.shut_eye, head, colours), _NOD),
        Cut(picture(caparison.stirrup), 4),
    ]


class Skeleton:
    """It is posed twice a frame, so all that the breed alone decides is worked out once."""

    def __init__(self, build: Build) -> None:
        spine, size = build.spine, 1j * build.limbs
        self._links, self._whip, self._lips = spine.links, build.whip, 0.62 * build.head.lips
        self._saddle, self._withers = spine.joints[SADDLE], -26 - 0.62j * spine.girths[SHOULDERS]
        self._legs = [
            (
                leg.joint,
                leg.root * spine.girths[leg.joint] + ahead,
                leg.bones[0].length * size,
                leg.bones[1].length * size,
            )
            for ahead in (_FAR_SIDE, 0)
            for leg in (HIND, FORE)
        ]

    def posed(self, poise: Poise) -> Posed:
        pitch = poise.pitch
        body, bends, stance = _DEGREE**-pitch, motion.bends(poise, self._whip), motion.stance(poise)
        links = [*map(mul, self._links, map(pow, repeat(_DEGREE), bends))]
        poll = self._saddle * body - sum(links[:SADDLE])
        joints = [*accumulate(links, initial=poll)]
        middles = [*map(add, joints, map(mul, links, repeat(0.5)))]
        bones: list[Point] = []
        for joint, offset, upper, lower in self._legs:
            first, root = len(bones), joints[joint] + offset * body
            knee = root + upper * _DEGREE ** stance[first + 2]
            bones += knee + lower * _DEGREE ** stance[first + 1], knee, root
        # As the skull is baked, or the jaw would rattle.
        nod, gape = _NOD * round(motion.nod(poise) / _NOD), motion.gape(poise)
        head, flutter = _DEGREE**nod, tau * poise.flutter
        hinge, bit = poll + HINGE * head, poll + BIT * head
        angles = [
            *stance[:6],
            bearing(-links[-1]),
            *bends[::-1],
            *stance[6:],
            nod + gape,
            nod,
            bearing(bit - POMMEL * body),
            *[9 * sin(flutter - late) - pitch / 2 for late in (0, 1.3, 2.6, 3.9)],
            -pitch,
            bends[SHOULDERS],
            nod,
            24 + 22 * sin(3 * tau * poise.ripple),
        ]
        places = [
            *bones[:6],
            joints[-1],
            *middles[::-1],
            *bones[6:],
            hinge,
            poll,
            bit,
            *map(mul, trappings.HEM, repeat(body)),
            0,
            # The wings slip back in a climb, to keep clear of the rider.
            joints[SHOULDERS] + (self._withers - 0.5 * max(0, pitch)) * body,
            poll,
            trappings.STIRRUP * body,
        ]
        mouth = hinge + self._lips * _DEGREE ** (nod + gape / 2)
        return Posed(angles, places, joints, mouth)


def _sized(pen: Pen, size: float, subject: Picture, pivot: Point = 0) -> None:
    with pen.at(-pivot * size, scale=size):
        subject(pen)
