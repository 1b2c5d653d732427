"""How far the words in a picture can grow, for a player who asks for larger text.

Words grow a step at a time until they would leave the ground that they are written on, or touch
other words or another mark. Those of one style stop together, so that a list stays even.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.art.drawing.shapes import Bounds

T = TypeVar("T")

READABLE = 16  # the smallest size of type, in units of the page
NARROWEST = 0.75  # how far letters are squeezed so as to stay that size
GROWTH = 1.25
_AMPLE = 25  # type grows to this size at the most
_STEPS = (1.0625, 1.125, 1.1875, GROWTH)
_GAP = 5 + 1j  # kept beside, and above and below
_OVERHANG = 24 + 6j  # how far words on no ground of their own may pass their picture's edge
_TOKEN = 56  # a ground no larger, such as a die or a seal, was made to the measure of its figure


class Layout(NamedTuple, Generic[T]):
    """One way to set some words."""

    boxes: Sequence[Bounds]
    plan: T


class Claim(NamedTuple, Generic[T]):
    """Some words, and all that is drawn before and after them. Bounds are in page units."""

    style: Hashable
    plain: Layout[T]
    grown: Callable[[float], Iterable[Layout[T]]]  # by so much, best first
    granted: Bounds  # room that is theirs for certain
    under: Sequence[Bounds] = ()
    over: Sequence[Bounds] = ()


def grown(size: float, growth: float) -> float:
    """The factor for type of this size: what is large already stays as it is."""
    return min(growth, max(1, _AMPLE / size))


def union(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def allot(claims: Sequence[Claim[T]], picture: Bounds) -> list[T]:
    """The plan of the largest layout that each has room for."""
    plots = [_Plot(claim, picture) for claim in claims]
    families: dict[Hashable, list[_Plot[T]]] = defaultdict(list)
    for plot in plots:
        if not plot.fixed:
            families[plot.claim.style].append(plot)
    growing = list(families.values())
    for step in _STEPS:
        growing = [family for family in growing if _grow(family, step, plots)]
    return [plot.layout.plan for plot in plots]


class _Plot(Generic[T]):
    def __init__(self, claim: Claim[T], picture: Bounds) -> None:
        self.claim, self.layout = claim, claim.plain
        plain = union(claim.plain.boxes)
        core = _widened(plain, -1 - 2j)
        beneath = [index for index, mark in enumerate(claim.under) if _holds(mark, core)]
        marks = [*claim.under[beneath[-1] if beneath else 0 :], *claim.over]
        grounds = [mark for mark in marks if _holds(mark, core)]
        self.fixed = any(max(r - x, b - y) <= _TOKEN for x, y, r, b in grounds)
        limits = [_widened(ground, -_GAP - 2j) for ground in grounds]
        open_ground = _widened(union([picture, claim.granted]), _OVERHANG)
        self._limits = [union([limit, plain]) for limit in limits or [open_ground]]
        self._marks = [mark for mark in marks if not _holds(mark, core)]

    def fits(self, layout: Layout[T], plots: "Sequence[_Plot[T]]") -> bool:
        whole, plain = union(layout.boxes), self.claim.plain.boxes
        if not all(_holds(limit, whole) for limit in self._limits):
            return False
        near = (mark for mark in self._marks if _depth([whole], [mark]))
        return all(
            _depth(layout.boxes, [mark]) <= _depth(plain, [mark]) + 0.5 for mark in near
        ) and all(
            _depth(layout.boxes, other.layout.boxes) <= _depth(plain, other.claim.plain.boxes) + 0.5
            for other in plots
            if other is not self
        )


def _grow(family: Sequence[_Plot[T]], step: float, plots: Sequence[_Plot[T]]) -> bool:
    before = [plot.layout for plot in family]
    for plot in family:
        layout = next((each for each in plot.claim.grown(step) if plot.fits(each, plots)), None)
        if layout is None:
            for member, kept in zip(family, before, strict=True):
                member.layout = kept
            return False
        plot.layout = layout
    return True


def _depth(boxes: Sequence[Bounds], others: Sequence[Bounds]) -> float:
    """How far the two would have to be moved apart to leave a gap."""
    depths = (
        min(min(a[2] - b[0], b[2] - a[0]) + _GAP.real, min(a[3] - b[1], b[3] - a[1]) + _GAP.imag)
        for a in boxes
        for b in others
    )
    return max(0, *depths)


def _holds(outer: Bounds, inner: Bounds) -> bool:
    left, top, right, bottom = inner
    return outer[0] <= left and outer[1] <= top and outer[2] >= right and outer[3] >= bottom


def _widened(bounds: Bounds, by: complex) -> Bounds:
    left, top, right, bottom = bounds
    return left - by.real, top - by.imag, right + by.real, bottom + by.imag
