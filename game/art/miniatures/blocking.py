"""Where everyone and everything stands, and which way each faces."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.campaign.miniature import Facing, Figure, Placed, Pose, Prop, Spot
from game.storage.backdrops import WIDTH

_SPOTS = dict(zip(Spot, (84, 176, WIDTH / 2, WIDTH - 176, WIDTH - 84), strict=True))
_MARGIN = 14
_BREADTH = 52  # half of the floor that a figure takes up
_BREADTHS = {
    Pose.THREATENING: 64,
    Pose.LYING: 112,
    Pose.FALLING: 104,
    Pose.RIDING: 104,
    Pose.CHARGING: 124,
}
_WIDEST_GAP = 84


class Mark(NamedTuple):
    x: float
    facing: int
    breadth: float


def block(
    figures: Sequence[Figure], props: Sequence[tuple[Prop | Placed, float]]
) -> tuple[list[Mark], list[Mark]]:
    """Each prop comes with its breadth. Large ones join the line; small ones fill its gaps."""
    breadths: list[float] = [_BREADTHS.get(figure.pose, _BREADTH) for figure in figures]
    spots = [figure.at for figure in figures]
    breadths += [breadth for _, breadth in props]
    spots += [prop.at if isinstance(prop, Placed) else None for prop, _ in props]
    count = len(figures)
    xs = {index: _within(_SPOTS[spot], breadths[index]) for index, spot in enumerate(spots) if spot}
    if not xs:
        line = [i for i, breadth in enumerate(breadths) if i < count or breadth >= _BREADTH]
        xs = dict(zip(line, _spread([breadths[index] for index in line]), strict=True))
    for index, breadth in enumerate(breadths):
        if index not in xs:
            xs[index] = _in_widest_gap([(xs[i], breadths[i]) for i in xs], breadth)
    marks = []
    for index, breadth in enumerate(breadths):
        others = [x for i, x in xs.items() if i != index and (i < count or count < 2)]
        ahead = sum(x > xs[index] for x in others)
        told = figures[index].facing if index < count else None
        right = told is Facing.RIGHT if told else 2 * ahead > len(others) or not others
        marks.append(Mark(xs[index], 1 if right else -1, breadth))
    return marks[:count], marks[count:]


def _spread(breadths: Sequence[float]) -> list[float]:
    spare = WIDTH - 2 * _MARGIN - 2 * sum(breadths)
    gap = min(_WIDEST_GAP, spare / (len(breadths) + 1 if spare > 0 else max(1, len(breadths) - 1)))
    edge = WIDTH / 2 - sum(breadths) - gap * (len(breadths) - 1) / 2
    return [
        edge + 2 * sum(breadths[:index]) + index * gap + breadth
        for index, breadth in enumerate(breadths)
    ]


def _in_widest_gap(taken: Sequence[tuple[float, float]], breadth: float) -> float:
    """Between two who face each other if there is room, since that is where the eye goes."""
    gaps = [(a + wide, b - broad) for (a, wide), (b, broad) in pairwise(sorted(taken))]
    if not any(right - left >= 2 * breadth for left, right in gaps):
        first = min((x - wide for x, wide in taken), default=WIDTH - _MARGIN)
        last = max((x + wide for x, wide in taken), default=_MARGIN)
        gaps += [(last, WIDTH - _MARGIN), (_MARGIN, first)]
    return _within(sum(max(gaps, key=lambda gap: round(gap[1] - gap[0]))) / 2, breadth)


def _within(x: float, breadth: float) -> float:
    return min(max(x, _MARGIN + breadth), WIDTH - _MARGIN - breadth)
