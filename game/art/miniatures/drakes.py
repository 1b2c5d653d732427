"""A dragon perched, flying or hatching, in the units of a dragon's head."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.art.dragons import heads, ridges
from game.art.dragons.colouring import COLOURINGS
from game.art.dragons.features import HINGE
from game.art.drawing.palette import ARGENT, INK, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    along,
    bearing,
    beside,
    curve,
    disc,
    outline,
    ribbon,
    segment,
    stroke,
)
from game.rules.dragons import Breed

_PAINT = COLOURINGS[Breed.GREENWORM]._replace(web="#d8452a", flush="#f0a038")
_GIRTHS = (27, 29, 35, 46, 62, 68, 58, 38, 25, 17, 11, 6)
_PERCHED = (
    "130,-400 76,-390 50,-334 70,-264 72,-194 14,-132 -70,-88 -160,-46 -240,-36 -296,-84 "
    "-284,-146 -240,-176"
)
_FLYING = (
    "250,-56 196,-56 156,-26 104,2 40,14 -30,14 -100,6 -170,10 -236,34 -300,34 -346,0 -364,-40"
)
_WRIST = -10 - 230j
_FINGERS = (-230 - 290j, -270 - 170j, -216 - 70j, -110 + 10j)
_HAUNCH = outline("-110,-110 -50,-150 10,-110 6,-60 -24,-26! 30,-22 44,0! -70,0! -66,-36 -104,-60")
_FORELEG = outline("40,-190 92,-190 96,-110 104,-26! 140,-20 152,0! 70,0! 62,-60 46,-110")
_CLAW = outline("-4,-12! 12,-9 22,4! -4,0!")
_SHELL = "#dfe8d0"


def perched(pen: Pen) -> None:
    """From the ground under it. It is 620 long."""
    with pen.at(50 - 220j, 26, 0.86):
        _wing(pen, 1, far=True)
    pen.part([_HAUNCH.moved(50), _FORELEG.moved(20 - 36j, -14)], shade(_PAINT.hide), 2)
    _trunk(pen, _PERCHED)
    for limb, toe in ((_HAUNCH, 40), (_FORELEG, 148)):
        pen.part(limb, _PAINT.hide, 2, 12)
        pen.part([_CLAW.moved(toe - 20 * index) for index in range(3)], ARGENT, 1.4)
    with pen.at(16 - 190j, -4):
        _wing(pen, 1, far=False)
    with pen.at(122 - 402j, 14, 1.25):
        _head(pen, 22)


def flying(pen: Pen, phase: float) -> None:
    """About its middle, at `phase` of a wingbeat."""
    lift = 0.2 + 0.85 * math.cos(math.tau * phase)
    with pen.at(80 - 20j, 18 * lift, 0.86):
        _wing(pen, lift, far=True)
    _trunk(pen, _FLYING)
    for hip in (50 + 40j, -90 + 30j):
        leg = stroke("0,0 -6,46 -50,66 -76,92").moved(hip).traced(2)
        pen.part(ribbon(leg, (30, 17, 11, 8)), _PAINT.hide, 2)
    with pen.at(40 - 10j):
        _wing(pen, lift, far=False)
    with pen.at(240 - 58j, 6, 1.35):
        _head(pen, 14)


def egg(pen: Pen) -> None:
    """It stands 260 tall."""
    shell = outline("0,-260 66,-210 98,-96 64,-16 0,0 -64,-16 -98,-96 -66,-210")
    with pen.inside(shell, _PAINT.hide, 5, 30):
        for row, y in enumerate(range(-250, 0, 32)):
            xs = range(-110 + row % 2 * 22, 120, 44)
            scales = [stroke("-22,0 0,24 22,0").moved(complex(x, y)) for x in xs]
            pen.line(scales, 6, _PAINT.belly, 0.8)
        pen.quill(stroke("26,-226 58,-180 72,-126"), 16, ARGENT, 0.7)


def hatchling(pen: Pen) -> None:
    for side, far in ((40, True), (-30, False)):
        with pen.at(side - 130j, 40 if far else -14, 0.44):
            _wing(pen, 1, far)
    pen.part(ribbon(stroke("-60,-60 -130,-70 -150,-130").traced(3), (20, 13, 3)), _PAINT.hide, 4)
    neck = stroke("10,-250 -16,-200 6,-140 0,-70").traced(2)
    with pen.inside(ribbon(neck, (30, 34, 54, 66)), _PAINT.hide, 4, 10):
        pen.flat(ribbon(beside(neck, (26, 44)), (14, 26)), _PAINT.belly, 3)
    shell = outline(
        "-96,-130! -64,-96! -40,-130! -8,-90! 26,-126! 56,-92! 96,-134! 92,-60 56,-10 0,0 "
        "-56,-10 -92,-60"
    )
    with pen.inside(shell, _SHELL, 4.4, 22):
        pen.fill([disc(spot, 9) for spot in (-50 - 56j, 4 - 36j, 52 - 56j)], _PAINT.hide)
    with pen.at(-4 - 256j, -4, 1.5, 0.74):
        _head(pen, 18)


def _head(pen: Pen, gape: float) -> None:
    with pen.at(HINGE, gape), pen.at(-HINGE):
        heads.FIREDRAKE.jaw(pen, _PAINT)
    heads.FIREDRAKE.skull(pen, _PAINT)


def _trunk(pen: Pen, path: str) -> None:
    spine = stroke(path).traced(3)

    def line(share: float) -> Sequence[Point]:
        return beside(spine, [share * girth for girth in _GIRTHS])

    for index, (root, after) in enumerate(pairwise(line(-0.9))):
        if index % 2:
            with pen.at(root, bearing(root - after), 0.7 + along(_GIRTHS, index / len(spine)) / 60):
                ridges.thorn(pen, _PAINT)
    barb = outline("-6,0! -16,-30! 20,-18 56,0! 20,18 -16,30!")
    pen.part(barb.moved(spine[-1], bearing(spine[-1] - spine[-2])), _PAINT.ridge, 2)
    with pen.inside(ribbon(spine, _GIRTHS), _PAINT.hide, 2.2):
        pen.fill(Shape([*line(-1.2), *line(-0.55)[::-1]]), _PAINT.back)
        pen.flat(Shape([*line(1.3), *line(0.36)[::-1]]), _PAINT.belly, 2)
        pen.line([segment(*rib) for rib in zip(line(0.36), line(1.2), strict=True)], 1.6, INK, 0.6)
        scale = stroke("6,-9 -5,0 6,9")
        for share in (-0.36, 0.04):
            row = list(pairwise(line(share)))[:-8]
            pen.line([scale.moved(a, bearing(a - b)) for a, b in row], 2, _PAINT.back)


def _wing(pen: Pen, lift: float, far: bool) -> None:
    """From the shoulder. `lift` is 1 at the top of a beat, and negative below the body."""
    paint = _PAINT.far() if far else _PAINT
    elbow, wrist, *tips = (complex(p.real, p.imag * lift) for p in (36 - 110j, _WRIST, *_FINGERS))
    edge = [0j, elbow, wrist, tips[0]]
    for tip, following in pairwise(tips):
        edge += [(tip + following) * 0.39 + wrist * 0.22, following]
    with pen.inside(Shape(edge, frozenset((0, 2, 3, 5, 7, 9))), paint.web, 2.2):
        for tip, following in pairwise(tips):
            pen.fill(Shape((wrist, tip, (tip + following) / 2), range(3)), paint.flush, 0.45)
    bones = [curve((wrist, (wrist + tip) / 2 - 8 - 12j * lift, tip)).traced(2) for tip in tips]
    arm = ribbon(curve((0, elbow, wrist)).traced(2), (20, 12, 9))
    pen.part([arm, disc(wrist, 11), *(ribbon(bone, (6, 4, 1)) for bone in bones)], paint.hide, 1.8)
