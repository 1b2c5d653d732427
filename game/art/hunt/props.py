"""What lies in the hunter's way, and the signs that a beast leaves. Each stands on the lane."""

from collections.abc import Callable

from game.arena.chase import Call
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GULES,
    LEATHER,
    VERT,
    Colour,
    mix,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, beside, curve, disc, outline, ribbon, stroke, turn
from game.art.hunt.dress import TAN
from game.art.pages.ornament import gild

SKEW = -0.42  # a thing that lies across the ride is this much to the right for each unit nearer
SCATTERS = 560  # milliseconds, for leaves or spray

Debris = Callable[[Pen, float], None]

_STAGES = 8
_BARK, _MOSS, _WATER, _EARTH = "#80583a", "#7fae4c", "#6aa6cc", "#8a6a42"
_THICKET = (
    *((complex(x, y), 44) for x, y in ((-76, -78), (62, -84), (-8, -96))),
    *((complex(x, -30 - abs(x) % 7), 36) for x in (-134, 136, -84, 86, -30, 28)),
)
_LEAF = outline("0,0! 5,-6 10,-5! 14,-10 19,-6! 25,-5 28,0 25,5 19,6! 14,10 10,5! 5,6")


def log(pen: Pen) -> None:
    near, far = 62j + 62 * SKEW, -92j - 92 * SKEW
    pen.fill(ribbon((near - 10 + 4j, far - 10), (30, 20)), "#14301e", 0.3)
    for limb in ("14,-62 34,-84 40,-112", "-6,-6 -30,-34 -34,-62", "36,-92 54,-100 62,-116"):
        pen.part(ribbon(stroke(limb).traced(2), (8, 5, 2.6)), _BARK, 1.3, 3)
    spine = [near + (far - near) * t - 24j + 8j * t for t in (0, 0.3, 0.6, 1)]
    with pen.inside([ribbon(spine, (27, 24, 21, 17)), disc(spine[-1], 17)], _BARK, 1.6, 12):
        for offset in (-15, -5, 6, 16):
            pen.quill(curve(beside(spine, (offset, 0.9 * offset, 0.5 * offset))), 1.6, opacity=0.6)
        pen.fill(
            [disc(p + 5, 12, 7) for p in (spine[1], spine[1] + 8 - 9j, spine[2] + 4 - 12j)], _MOSS
        )
    pen.part(disc(spine[0], 27), _BARK, 1.5)
    pen.fill(disc(spine[0], 22), "#e6c48a")
    pen.line([disc(spine[0] + 1, radius) for radius in (4, 10, 16)], 1, TAN)
    _spray(pen, -34 - 62j, 3, -100)


def brook(pen: Pen) -> None:
    bends = (0, 14, -12, 10, -12, 8, -6)
    spine = curve(
        complex(SKEW * y + x, y) for x, y in zip(bends, range(-128, 150, 44), strict=True)
    ).traced(3)
    widths = (4, 26, 38, 46, 52, 58)
    pen.part(ribbon(spine, [1.12 * width + 3 for width in widths]), "#a8905a", 1)
    with pen.inside(ribbon(spine, widths), _WATER, 0.9, 8):
        for index in range(1, len(spine) - 3):
            side = (-0.6, 0.15, 0.62, -0.2)[index % 4]
            pen.quill(
                curve(beside(spine, [side * w for w in widths])[index : index + 4]),
                2.4,
                ARGENT,
                0.8,
            )
    for stone, size in ((46 - 124j, 11), (66 - 120j, 8), (-76 + 30j, 10), (46 + 66j, 8)):
        pen.part(disc(stone, size, 0.7 * size), "#a9b0b4", 1, 3)
    for root in (6 - 76j, 96 - 70j, -104 + 84j):
        for angle in (-20, 0, 16):
            pen.quill(stroke("0,0 1,-20 4,-46").moved(root, angle), 3.4, "#1d4a30")
            pen.part(disc(3.4 - 40j, 2.8, 7).moved(root, angle), LEATHER, 0.6)


def bole(pen: Pen) -> None:
    """Of the old oak whose bough hangs over the ride."""
    trunk = outline(
        "20,-80! 48,-100 58,-170 54,-280 42,-380 30,-470! 140,-470! 118,-380 110,-280 "
        "114,-170 124,-100 152,-78! 106,-82 84,-74! 64,-84"
    )
    with pen.inside(trunk, _BARK, 1.8, 16):
        for line in (
            "72,-100 76,-170 72,-230",
            "98,-110 94,-160 97,-210",
            "84,-200 86,-270 80,-350",
        ):
            pen.quill(stroke(line), 2, opacity=0.6)
        pen.part(disc(92 - 240j, 8, 13), shade(_BARK, 0.7), 1)
    for at in (-30 - 500j, 190 - 500j, 20 - 450j, 150 - 446j, 84 - 490j):
        clump(pen, at, 62)


def bough(pen: Pen) -> None:
    limb = stroke("86,-372 44,-352 8,-312 -26,-286 -74,-280").traced(2)
    pen.part(ribbon(limb, (19, 15, 13, 10, 4)), _BARK, 1.7, 7)
    pen.fill(disc(limb[0] + 2 - 2j, 21), _BARK)
    pen.quill(curve(limb[1:-2]), 1.8, opacity=0.6)
    for at, angle in ((-66 - 282j, -170), (-26 - 294j, -110), (20 - 338j, -120), (14 - 306j, 10)):
        _spray(pen, at, 5, angle)


def leaves(pen: Pen, age: float) -> None:
    """Knocked from a bough."""
    for index in range(8):
        at = (30 + 90 * age) * turn(index * 47) * (0.6 + index % 3 * 0.25) + 70j * age**2
        pen.part(_LEAF.moved(at, index * 70 + 300 * age, 0.7), _MOSS if index % 2 else VERT, 0.6)


def splash(pen: Pen, age: float) -> None:
    drop = outline("-14,0! 2,-4.6 7,0 2,4.6")
    for index in range(9):
        way = turn(-160 + index * 17.5)
        at = way * (30 + 100 * age) * (0.7 + index % 2 * 0.3) + 90j * age**2
        pen.part(drop.moved(at, -160 + index * 17.5, 1.3 - 0.7 * age), "#cfe8f4", 0.6)


def draw_debris(canvas: Canvas, at: Point, debris: Debris, age: float) -> None:
    """It is seen while `age` runs from 0 to 1."""
    if 0 <= age < 1:
        canvas.fade(canvas.sprite(debris, int(age * _STAGES) / _STAGES), at, 3 - 3 * age)


def warm_debris(canvas: Canvas, debris: Debris) -> None:
    for stage in range(_STAGES):
        canvas.sprite(debris, stage / _STAGES)


def _spray(pen: Pen, at: Point, count: int, angle: float) -> None:
    for index in range(count):
        green = mix(VERT, _MOSS, index % 3 / 2)
        pen.part(_LEAF.moved(at, angle + 38 * (index - count // 2), 1.15), green, 0.7)


def thicket(pen: Pen) -> None:
    """Where a quarry is harboured. It is solid from end to end along its foot."""
    pen.fill(disc(2j, 178, 9), "#14301e", 0.3)
    for at, radius in _THICKET:
        clump(pen, at, radius)


def clump(pen: Pen, at: Point, radius: float) -> None:
    pen.fill(disc(at, radius), shade(VERT, 0.55))
    for reach, count, green in (
        (radius - 18, 15, shade(VERT, 0.1)),
        (radius - 40, 9, "#4a9a54"),
        (0, 5, _MOSS),
    ):
        ring = [_LEAF.moved(at + reach * turn(a), a + 12) for a in range(0, 360, 360 // count)]
        pen.flat(ring, green, 1, "#1d3326")


def sign(pen: Pen, number: int) -> None:
    """Slots in the mud, hair on a thorn, and a couch of pressed fern."""
    pen.part(disc(0, 27, 20), _EARTH if number != 1 else "#3f7a44", 0.7)
    if number == 0:
        for at in (-10 + 5j, 10 - 5j):
            toe = outline("-7,-1! -5,-6 2,-5 9,-1!")
            pen.fill([toe.moved(at), toe.warped(complex.conjugate).moved(at)], "#3a2418")
    elif number == 1:
        pen.part(ribbon(stroke("-22,12 -8,-2 8,-6 22,-14").traced(2), (2.6, 2, 1)), _BARK, 0.7)
        pen.part(outline("-6,-5! 8,-8! 10,2 6,14! 2,5! -3,15! -4,5! -10,11! -9,2"), "#f0d6a4", 0.7)
    else:
        for angle in range(0, 360, 45):
            pen.flat(_LEAF.moved(4 * turn(angle), angle, 0.68), "#d9b25c", 0.7)


def mark(pen: Pen, call: Call) -> None:
    """On the line of cues: an arrow that goes over, or one that goes under."""
    under = call is Call.BOUGH
    colour: Colour = AZURE if under else GULES
    gild(pen, disc(0, 24), 1)
    pen.flat(disc(0, 20), colour, 1)
    with pen.at(angle=180 * under, stretch=-1 if under else 1):
        pen.part(disc(8j, 5), _MOSS if under else TAN, 0.6)
        arc = ribbon(stroke("-14,9 -9,-5 1,-9 9,-3").traced(2), (1.4, 3, 3))
        pen.fill([arc, outline("3,1! 15,-7! 16,9!")], ARGENT)


def notes(pen: Pen) -> None:
    """The sound of a horn, from its bell."""
    for radius in (16, 26, 36):
        pen.quill(curve(radius * turn(angle) for angle in range(-115, -20, 18)), 3, ARGENT)
