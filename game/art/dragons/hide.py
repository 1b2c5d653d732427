"""A dragon's body, painted a length at a time so that it can bend."""

from contextlib import nullcontext

from game.art.dragons.breeds import Build
from game.art.dragons.spine import BACK, BELLY, SADDLE, SHOULDERS, Spine
from game.art.drawing.palette import INK, PLUM, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, box, curve

_TUCKED_UNDER = 13  # the link ahead, so that no gap opens on the outside of a bend
_FLANK = 0.4  # where the belly's plates begin
_BLEED = 22  # of a pattern past a link's ends
_SKYWARD = box(-44, -46, 70, 47)
_UNDER_THE_CLOTH = box(-90, 126, 200, 60)
_SCALES = (-0.78, -0.6, -0.4, -0.19, 0.02, 0.22)


def link(pen: Pen, build: Build, index: int) -> None:
    """The body from one joint to the next, about its middle."""
    spine = build.spine
    clothed = pen.clip(_UNDER_THE_CLOTH) if index == SADDLE else nullcontext()
    with pen.at(-(spine.joints[index] + spine.joints[index + 1]) / 2), clothed:
        start, end = spine.stations[index : index + 2]
        if not SADDLE - 1 <= index <= SHOULDERS:
            ridge(pen, build, spine, start, end)
        length(pen, build, spine, start, end)


def length(pen: Pen, build: Build, spine: Spine, start: float, end: float) -> None:
    back, belly = (
        [spine.at(start - _TUCKED_UNDER, side * 0.94), *spine.side(start, end, side)]
        for side in (BACK, BELLY)
    )
    rear = spine.at(end + 0.14 * spine.girth(end))
    corners = frozenset((0, len(back) - 1, len(back) + 1, 2 * len(back)))
    with pen.clip(Shape([*back, rear, *belly[::-1]], corners)):
        _skin(pen, build, spine, start - _BLEED, end + _BLEED / 2)
    pen.line(curve(back), 2.8)
    pen.line(curve(belly), 3.6)


def ridge(pen: Pen, build: Build, spine: Spine, start: float, end: float) -> None:
    for _, down in reversed([*spine.rows(start, end, build.ridge_gap, 21)]):
        if down > 20:
            size = 0.42 + spine.girth(down) / 58
            with pen.at(spine.at(down, BACK), spine.heading(down, BACK), size), pen.clip(_SKYWARD):
                build.ridge(pen, build.colours)


def _skin(pen: Pen, build: Build, spine: Spine, start: float, end: float) -> None:
    def band(first: float, second: float) -> Shape:
        one, other = spine.side(start, end, first), spine.side(end, start, second)
        return Shape(one + other, frozenset((0, len(one) - 1, len(one), 2 * len(one) - 1)))

    colours = build.colours
    pen.flood(colours.hide)
    pen.fill(band(-1.2, -0.62), colours.back)
    for _, down in spine.rows(start - _BLEED, end, 0.9, 20):
        wide = max(10, 0.45 * spine.girth(down))
        dapple = ((down - wide, -0.7), (down + wide / 2, -0.12), (down + wide, -0.7))
        pen.fill(Shape([spine.at(*place) for place in dapple], frozenset((0, 1, 2))), colours.back)
    for row, down in spine.rows(start, end, 0.26, 10):
        size, heading = max(0.36, spine.girth(down) / 52), spine.heading(down)
        for across in _SCALES[row % 2 :: 2]:
            with pen.at(spine.at(down, across), heading, size):
                build.scale(pen, colours)
    pen.fill(band(-0.9, -0.8), tint(colours.hide, 0.7), 0.4)
    pen.fill(band(0.16, _FLANK), PLUM, 0.14)
    pen.fill(band(_FLANK, 1.2), colours.belly)
    pen.fill(band(0.78, 1.2), shade(colours.belly, 0.22))
    for _, down in spine.rows(start, end, 0.3, 10):
        seam = curve(spine.at(down + bow, at) for bow, at in ((0, _FLANK), (3, 0.7), (0, 1.05)))
        pen.line(seam.moved(2), 2, tint(colours.belly, 0.6), 0.7)
        pen.line(seam, 1.3, INK, 0.7)
    pen.line(curve(spine.side(start, end, _FLANK)), 1.6)
