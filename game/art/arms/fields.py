"""Where divisions, ordinaries and charges lie, in the shield's units.

Every shape but the bordure runs on past the shield's edge to REACH, to cover a caparison too.
"""

import math
from typing import NamedTuple

from game.art.drawing.shapes import Point, Shape, box, polygon, symmetric, turn
from game.campaign.arms import Arms, Division, Ordinary

SHIELD = symmetric("0,-52 44,-49! 44,-10 33,27 0,58!")
WITHIN_BORDURE = symmetric("0,-43.5 35.5,-41.2! 35.5,-10 25.8,22.4 0,47.4!")
REACH = 140
HEART = -5j  # where the lines of the field cross

_FAR = REACH + 20
_BEND = 48  # degrees below the level


class Place(NamedTuple):
    centre: Point
    size: float
    angle: float = 0


def _wedge(start: float, end: float, apex: Point = HEART) -> Shape:
    """All that lies between two bearings from `apex`."""
    rim = (apex + 2.2 * _FAR * turn(angle) for angle in (start, (start + end) / 2, end))
    return polygon([apex, *rim])


def _stripes(width: float, far: float) -> list[Point]:
    """Every other upright stripe as one comb, whose back lies out of sight."""
    pairs = math.ceil(far / width / 2)
    teeth = ((0, far), (0, -far), (width, -far), (width, far))
    return [complex(2 * i * width + x, y) for i in range(-pairs, pairs + 1) for x, y in teeth]


def _checks(width: float, far: float) -> Shape:
    """Two combs wound opposite ways, which cancel where they cross: one path for every square."""
    upright = _stripes(width, far)
    level = [complex(p.imag, p.real) for p in upright]
    corner = complex(upright[-1].real, upright[-1].real)
    return polygon([*upright, upright[0], corner, *level, level[0], corner, upright[0]][:-1])


def _wave(top: float, depth: float) -> Shape:
    edge = [complex(i * 14.7, top + 3.6 * (-1) ** i) for i in range(-10, 11)]
    ends = frozenset((0, len(edge) - 1, len(edge), 2 * len(edge) - 1))
    return Shape(edge + [p + depth * 1j for p in edge[::-1]], ends)


def _cross(half: float, angles: tuple[float, ...]) -> Shape:
    corners = []
    for angle, following in zip(angles, (*angles[1:], angles[0] + 360), strict=True):
        gap = (following - angle) / 2
        corners += [complex(1.5 * _FAR, side) * turn(angle) for side in (-half, half)]
        corners.append(half / math.sin(math.radians(gap)) * turn(angle + gap))
    return polygon(corners).moved(HEART)


def _bordure() -> Shape:
    inner = WITHIN_BORDURE.traced(8)
    outer = [-70j, -60 - 70j, -60 + 70j, 60 + 70j, 60 - 70j, -70j]
    return polygon([*inner, inner[0], *outer])


# The parts in the second tincture. The first holds the chief and the dexter side, our left.
DIVISIONS: dict[Division, list[Shape]] = {
    Division.PER_PALE: [box(0, -_FAR, _FAR, 2 * _FAR)],
    Division.PER_FESS: [box(-_FAR, HEART.imag, 2 * _FAR, _FAR)],
    Division.PER_BEND: [_wedge(_BEND, _BEND + 180)],
    Division.PER_CHEVRON: [_wedge(45, 135, -17j)],
    Division.QUARTERLY: [_wedge(-90, 0), _wedge(90, 180)],
    Division.PER_SALTIRE: [_wedge(-_BEND, _BEND), _wedge(180 - _BEND, 180 + _BEND)],
    Division.GYRONNY: [_wedge(angle, angle + 45) for angle in range(0, 360, 90)],
    Division.PALY: [polygon(_stripes(88 / 6, _FAR))],
    Division.BARRY_WAVY: [_wave(-36 + 39 * i, 19.5) for i in range(-3, 5)],
    Division.LOZENGY: [
        _checks(22, 1.9 * _FAR).moved(angle=45).warped(lambda p: p - 0.293 * p.real + 11 + 10.5j)
    ],
    Division.CHEQUY: [_checks(17.6, _FAR + 20).warped(lambda p: p + 0.05j * p.imag + 8.8 + 3j)],
}

ORDINARIES: dict[Ordinary, Shape] = {
    Ordinary.CHIEF: box(-_FAR, -_FAR, 2 * _FAR, _FAR - 20),
    Ordinary.FESS: box(-_FAR, -19, 2 * _FAR, 31),
    Ordinary.PALE: box(-17, -_FAR, 34, 2 * _FAR),
    Ordinary.BEND: box(-1.5 * _FAR, -15, 3 * _FAR, 30).moved(HEART, _BEND),
    Ordinary.CHEVRON: polygon(
        complex(x, top + abs(x))
        for x, top in ((-_FAR, -24), (0, -24), (_FAR, -24), (_FAR, 2), (0, 2), (-_FAR, 2))
    ),
    Ordinary.CROSS: _cross(12.5, (0, 90, 180, 270)),
    Ordinary.SALTIRE: _cross(11.5, (_BEND, 180 - _BEND, 180 + _BEND, 360 - _BEND)),
    Ordinary.BORDURE: _bordure(),
}


def _row(size: float, *centres: Point, angle: float = 0) -> list[Place]:
    return [Place(centre, size, angle) for centre in centres]


_PLACES: dict[tuple[Ordinary, int], list[Place]] = {
    (Ordinary.NONE, 1): _row(0.87, -4j),
    (Ordinary.NONE, 3): [*_row(0.42, -20.5 - 27j, 20.5 - 27j), Place(19j, 0.5)],
    (Ordinary.CHIEF, 1): _row(0.61, 12j),
    (Ordinary.CHIEF, 3): _row(0.27, -27.5 - 35j, -35.5j, 27.5 - 35j),
    (Ordinary.FESS, 1): _row(0.3, -3.5j),
    (Ordinary.FESS, 3): [*_row(0.28, -21 - 35j, 21 - 35j), Place(30j, 0.31)],
    (Ordinary.PALE, 1): _row(0.34, HEART),
    (Ordinary.PALE, 3): _row(0.3, -33j, -1j, 31j),
    (Ordinary.BEND, 1): _row(0.29, HEART, angle=_BEND - 90),
    (Ordinary.BEND, 3): _row(
        0.27, *(HEART + d * turn(_BEND) for d in (-37, -6, 25)), angle=_BEND - 90
    ),
    (Ordinary.CHEVRON, 1): _row(0.32, 30j),
    (Ordinary.CHEVRON, 3): [*_row(0.32, -25 - 31j, 25 - 31j), Place(30j, 0.32)],
    (Ordinary.CROSS, 1): _row(0.3, HEART),
    (Ordinary.CROSS, 3): _row(0.24, HEART - 28, HEART, HEART + 28),
    (Ordinary.SALTIRE, 1): _row(0.28, HEART),
    (Ordinary.SALTIRE, 3): _row(0.22, -38.5j, HEART - 31.5, HEART + 31.5),
    (Ordinary.BORDURE, 1): _row(0.7, -5j),
    (Ordinary.BORDURE, 3): [*_row(0.34, -17 - 23j, 17 - 23j), Place(14j, 0.41)],
}


def places(arms: Arms) -> list[Place]:
    return _PLACES[arms.ordinary, arms.count]
