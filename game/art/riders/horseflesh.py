"""The parts of a horse, each painted about the joint that it turns on."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.art.drawing.palette import ARGENT, GOLD, INK, STEEL, Colour, mix, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, curve, disc, outline, ribbon, streamer, stroke
from game.art.riders.gait import HIND, Limb
from game.campaign.knight import Coat


class Colouring(NamedTuple):
    hide: Colour
    hair: Colour
    socks: Colour
    marks: Colour | None = None
    patched: bool = False


COATS = {
    Coat.GREY: Colouring(ARGENT, "#d8b472", ARGENT, marks="#dfd5cc"),
    Coat.BAY: Colouring("#9a5530", "#3d2c30", ARGENT),
    Coat.CHESTNUT: Colouring("#c0682c", "#f0d498", ARGENT),
    Coat.BLACK: Colouring("#4a4150", "#2f2733", ARGENT, marks="#5a5062"),
    Coat.DUN: Colouring("#dab271", "#4a342c", "#5c4436"),
    Coat.PIEBALD: Colouring(ARGENT, "#3d3440", ARGENT, marks="#463d4b", patched=True),
}

# Bones hang down +y from their joint, with +x the front of the limb.
_FOREARM = outline("0,-30 17,-14 14,18 8,40 7.6,51 6,58 -3,60 -7.6,52 -7,41 -13,18 -18,-14")
_CANNON = outline("0,-7 7.6,-2 6.6,7 4.6,14 4.6,29 6.6,37 2,44 -7,42 -8,35 -5.2,27 -5.2,12 -7,2")
_THIGH = outline("0,6 22,12 25,30 17,50 -6,58 -26,38 -22,14")
_GASKIN = outline("2,-16 19,-2 13,22 7.6,42 8,54 0,61 -10,57 -14,50! -9,41 -12,24 -21,2")
_SHANK = outline("0,-8 8.4,-1 6,10 4.8,18 4.8,36 7,45 2,52 -7,50 -8.4,43 -5.6,34 -6,16 -9,3")
_PASTERN = outline("0,-6 6,-2 5.6,6 8,13! 2,12! -1,14! -5,12! -13,14! -10,7! -14,5! -8,-1")
HOOF = outline("-7.6,-2! 7.6,-2! 13,12.6! 2,13 -9,12.6!")
_FEATHER = outline(
    "-7,-20! -2,-14! 1,-20! 4,-14! 7,-19! 10,-2 15,17! 8,12! 5,20! 0,13! -6,21! -9,13! -18,18! "
    "-15,8! -21,8! -13,-5"
)
_SOCK = outline("-16,24! -4,19! 0,24! 5,18! 16,24! 16,56! -16,56!")

WITHERS = 70 - 180j  # the neck turns here
POLL = 104 - 86j  # from the withers
DOCK = -98 - 188j
MANE = (12 - 64j, 27 - 78j, 43 - 89j, 59 - 95j, 75 - 97j, 90 - 95j)  # from the withers
BIT = 64 + 42j  # from the poll

NECK = outline("-40,-14 -6,-49 34,-85 72,-98 105,-88! 100,-56 78,-49 62,-28 52,0 36,24 -24,20")
HEAD = outline(
    "-6,4 4,-4 22,-7 40,-4 60,-1 76,-1 86,3 92,12 90,20 84,22! 70,20! 82,27! 79,32 71,32 64,28 "
    "50,31! 39,41 21,43 6,34 -4,20"
)
EAR = outline("4,3! 0,-4 -9,-7 -22,-3! -14,4 -3,10!")
TRESSES = ((164, 60, 0.15), (203, 66, 0.1), (171, 80, 0.06), (193, 78, 0.035), (183, 94, 0))


def leg(
    pen: Pen, coat: Colouring, limb: Limb, phase: float, girth: float = 1, feathered: bool = False
) -> None:
    """About the sole of the hoof. `girth` thickens the flesh, and moves no joint."""
    *bones, hoof = limb.bones(phase)
    flesh = (_THIGH, _GASKIN, _SHANK, _PASTERN) if limb is HIND else (_FOREARM, _CANNON, _PASTERN)
    with pen.at(*hoof):
        pen.part(HOOF, "#54423f", 1.5)
        pen.line(stroke("-7.4,11.4 11,11.4"), 1.6, STEEL, 0.7)
    built = (shape.warped(lambda p: complex(p.real * girth, p.imag)) for shape in flesh)
    shapes = [shape.moved(*bone) for shape, bone in zip(built, bones, strict=True)]
    with pen.inside(shapes, coat.hide, 1.6, 4):
        with pen.at(*bones[-1]):
            pen.fill(disc(4j, 18), coat.socks)
        with pen.at(*bones[-2]):
            pen.fill(_SOCK, coat.socks)
            pen.quill(stroke("-2,10 -1.6,22 -2.4,33"), 1.1, opacity=0.6)
        with pen.at(*bones[-3]):
            pen.quill(stroke("-5,12 -3,30 -4,48"), 1.3, opacity=0.6)
    if feathered:
        with pen.at(*bones[-1]), pen.inside(_FEATHER, coat.socks, 1.3, 3):
            pen.line([stroke(f"{x / 2},-8 {x * 0.9},3 {x},12") for x in (-11, -3, 6)], 0.8)


def neck(pen: Pen, coat: Colouring, shape: Shape = NECK) -> None:
    with pen.inside(shape, coat.hide, 1.8):
        if coat.marks and coat.patched:
            pen.fill(outline("20,-90 62,-104 66,-78 54,-66 56,-46 38,-30 14,-44"), coat.marks)
        elif coat.marks:
            dapples = (28 - 56j, 40 - 66j, 40 - 52j, 52 - 74j, 52 - 61j, 64 - 78j, 28 - 43j)
            pen.fill([disc(spot, 3.2) for spot in dapples], coat.marks)
        pen.fill(outline("102,-72 74,-64 52,-40 36,0! 80,0! 110,-46!"), "#3a1c3c", 0.2)
        pen.quill(stroke("76,-70 52,-50 36,-20"), 1.4, opacity=0.6)


def mane_tuft(pen: Pen, coat: Colouring) -> None:
    """Streams along -x."""
    for root, angle, length, hair in (
        (-3j, 200, 46, shade(coat.hair)),
        (5 + 3j, 176, 48, coat.hair),
    ):
        spine = streamer(root, angle, length, 0.2, 4, 8)
        pen.part(ribbon(spine, (3, 7.5, 7, 4.5, 0)), hair, 1.1)
    pen.quill(curve(spine[1:-1]), 1.6, tint(coat.hair, 0.45))


def _half_chanfron(pen: Pen) -> None:
    pen.part(outline("4,-10! 68,-6! 70,2! 56,7 42,8! 34,0 22,-1 14,7! 4,6!"), STEEL, 1)
    pen.line(stroke("8,-3 24,-4.5 44,-1 64,1"), 1.6, GOLD)


def head(
    pen: Pen, coat: Colouring, bridle: Colour, face: Callable[[Pen], None] = _half_chanfron
) -> None:
    """Points along +x. `face` paints what lies under the eye and the bridle."""
    pen.part(EAR.moved(4 - 4j, 26), shade(coat.hide), 1.4)
    with pen.clip(
        outline("0,-40! 120,-40! 120,60! -2,60! 4,27!")
    ):  # no ink where it joins the neck
        pen.part(HEAD, coat.hide, 1.8)
    with pen.inside(HEAD, coat.hide, 0, 4):
        pen.fill(outline("72,-6! 68,10 62,34! 100,40! 100,-6!"), mix(coat.hide, "#4a3540", 0.42))
        pen.quill(stroke("44,17 46,26 39,38"), 1.7)
        pen.quill(stroke("30,18 44,15 58,14"), 1.1, opacity=0.6)
        face(pen)
    pen.fill(outline("76,6! 82,5 86,10 83,14! 81,10"), INK)
    pen.quill(stroke("73,7 78,2.6 85,4"), 1.2)
    pen.flat(outline("21,8! 27,4.4 35,8.6! 28,12"), ARGENT, 1.3)
    pen.fill(disc(28.6 + 8.2j, 3.5), INK)
    pen.fill(disc(28 + 6.8j, 1), ARGENT)
    pen.quill(stroke("18,7 27,3.4 38,9"), 2.2)
    for strap in (stroke("4,0 12,16 40,22 66,21"), stroke("60,-1 61,14 58,29")):
        pen.line(strap, 4.8)
        pen.line(strap, 2.8, bridle)
    pen.part([disc(12 + 16j, 3.6), disc(61 + 20j, 3.6)], GOLD, 1)
    for angle in (-48, -8):
        forelock = outline("0,0! 10,-6 22,-3 32,-9! 24,4 10,5")
        pen.part(forelock.moved(-2 - 3j, angle, 0.8), coat.hair, 1.1)
    pen.part(EAR, coat.hide, 1.5)
    pen.fill(outline("-2,3! -8,-2 -17,-2! -10,2"), shade(coat.hide, 0.5))
    pen.part(ribbon(stroke("68,21 69,32 64,42").points, (2, 1.4, 1.6)), GOLD, 1)


def tail(pen: Pen, coat: Colouring, phase: float) -> None:
    """Streaming at the gallop, through one wave."""
    lift = 4 * math.sin(math.tau * (phase - 0.2))
    for index, (angle, length, lag) in enumerate(TRESSES):
        flying = streamer(-32 - 15j, angle + lift, length, phase - 2 * lag, 12, -14)
        _tress(pen, coat, curve([2 + 2j, -18 - 12j, *flying[1:]]), behind=index < 2)


def hanging_tail(pen: Pen, coat: Colouring) -> None:
    for index, (angle, length, lag) in enumerate(TRESSES):
        hanging = streamer(-36 - 2j, 112 + (angle - 183) * 0.45, length * 1.15, lag * 3, 4, -12)
        _tress(pen, coat, curve([2 + 2j, -20 - 9j, *hanging[1:]]), behind=index < 2)


def _tress(pen: Pen, coat: Colouring, spine: Shape, behind: bool) -> None:
    widths = (5, 5.5, 8, 10.5, 11, 9.5, 6, 3, 0)
    pen.part(ribbon(spine.traced(2), widths), shade(coat.hair) if behind else coat.hair, 1.4)
    pen.quill(curve(spine.points[1:-1]), 1.3, mix(coat.hair, INK, 0.5))
    pen.quill(curve([p - 4j for p in spine.points[2:-1]]), 1.8, tint(coat.hair, 0.3))
