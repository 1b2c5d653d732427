"""A beast's build, and the painting of its trunk and legs in any bearing."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.art.beasts.gaits import Bearing, Gait, Limb
from game.art.drawing.palette import ARGENT, GOLD, INK, ROSE, Colour, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    bearing,
    curve,
    disc,
    outline,
    ribbon,
    streamer,
    stroke,
    turn,
    unit,
)
from game.art.drawing.tween import ease

Marks = tuple[tuple[str, Colour], ...]  # outlines, each filled with its colour

_INK = 1.35
_HORN = "#3d2c30"
_HOOF = outline("-1.1,-0.9! 1.1,-0.9! 2.5,1.7! 0.9,1.7! 0.5,0.9! 0.3,1.7! -1.2,1.7!")
_PAW = outline("-1.1,-0.7 0.2,-1.3 1.5,-0.6 2.2,0.5 1.9,1! -0.9,1!")
_TOES = (stroke("0.7,0.1 1,0.5 0.9,1"), stroke("-0.1,0.3 0.2,0.6 0.1,1"))


class Head(NamedTuple):
    """About the poll, pointing along +x."""

    skull: str
    hinge: Point
    jaw: str  # about the hinge
    eye: Point
    nose: tuple[Point, float]  # and its radius
    ear: str
    ear_colour: Colour
    marks: Marks = ()
    pale_jaw: Colour | None = None
    lining: str = ""  # of the ear
    fierce: bool = False
    iris: Colour = INK
    crown: Callable[[Pen, bool], None] | None = None  # antlers or tusks: the far, and then the near


class Tail(NamedTuple):
    root: Point
    angle: float
    length: float
    girths: tuple[float, ...]
    curl: float = 0
    tip: Colour | None = None


@dataclass(frozen=True, eq=False)
class Build:
    hide: Colour
    height: float  # of the middle of the body, which is the origin of all that follows
    trunk: str
    marks: Marks
    lines: tuple[str, ...]
    withers: Point  # the neck bends from here
    poll: Point
    head: Head
    tail: Tail
    hind: Limb
    fore: Limb
    gallop: Gait
    socks: Colour | None = None
    hoofed: bool = False
    collar: tuple[str, Colour] | None = None
    size: float = 1
    supple: float = 1  # the share of a bend that its neck will take

    def place(self, point: Point, carried: Bearing) -> Point:
        """A point of the trunk, from the ground under it."""
        neck = self.poll - self.withers
        bent = self.supple * carried.neck * ease(((point - self.withers) / neck).real, -0.25, 0.75)
        point = self.withers + (point - self.withers) * turn(bent)
        hump = max(0, 1 - (point.real / self.hind.root.real / 1.3) ** 2)
        point -= carried.flex * complex(0.05 * point.real, 0.07 * self.height * hump)
        return point * turn(carried.pitch) + self.height * (carried.bob - 1) * 1j

    def ankle(self, limb: Limb) -> float:
        """How far the last joint stands above the sole."""
        return limb.girths[-1] * (1.7 if self.hoofed else 1) + 1


def trunk(pen: Pen, build: Build, carried: Bearing, asleep: bool = False) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.warped(lambda point: build.place(point, carried))

    head, poll = build.head, build.place(build.poll, carried)
    nose = carried.pitch + build.supple * (carried.neck + carried.nose)
    _tail(pen, build, carried)
    with pen.at(poll, nose):
        if head.crown:
            head.crown(pen, True)
        pen.part(outline(head.ear).moved(5 - 1j, 14), shade(head.ear_colour, 0.34), 1.1)
        _jaw(pen, build, carried.gape)
    skull = outline(head.skull).moved(poll, nose)
    with pen.inside([placed(outline(build.trunk)), skull], build.hide, _INK + 0.15):
        for mark, colour in build.marks:
            pen.fill(placed(outline(mark)), colour)
        for line in build.lines:
            pen.quill(placed(stroke(line)), 1.4, opacity=0.55)
        if build.collar:
            strap, colour = placed(stroke(build.collar[0])), build.collar[1]
            pen.flat(ribbon(strap.points, (3.2, 3.2)), colour, 0.9)
            pen.fill(
                [disc(stud, 1.2) for stud in strap.traced(3)], ARGENT if colour == GOLD else GOLD
            )
        with pen.at(poll, nose):
            for mark, colour in head.marks:
                pen.fill(outline(mark), colour)
    with pen.at(poll, nose):
        _face(pen, head, asleep)


def leg(pen: Pen, build: Build, joints: Sequence[Point], limb: Limb, toe: float, far: bool) -> None:
    """The top has no ink, so that it runs into the trunk. `toe` turns the foot."""

    def lit(colour: Colour) -> Colour:
        return shade(colour, 0.3) if far else colour

    girth, sock = limb.girths[-1], lit(build.socks or build.hide)
    upper, *lower = flesh(joints, limb.girths)
    foot = (_HOOF if build.hoofed else _PAW).moved(joints[-1], toe, girth)
    lower += [] if build.hoofed else [foot]
    pen.line([curve(upper.points[2:-1]), *lower], 2.3 * _INK)
    with pen.inside([upper, *lower], lit(build.hide), 0, 0 if far else 0.42 * limb.girths[1]):
        if build.socks:
            pen.fill([*lower[1:], disc(joints[2], 1.7 * limb.girths[2])], sock)
    if build.hoofed:
        pen.part(foot, _HORN, 0.8)
    else:
        pen.line([line.moved(joints[-1], toe, girth) for line in _TOES], 0.8)


def flesh(joints: Sequence[Point], girths: Sequence[float]) -> list[Shape]:
    """Each bone swells below its head, and narrows to the next joint."""
    bones = []
    for (start, end), (wide, slim) in zip(pairwise(joints), pairwise(girths), strict=True):
        run, way = end - start, unit(end - start)
        side = [
            (0, wide),
            (0.3, 0.8 * wide + 0.2 * slim),
            (0.72, 0.2 * wide + 0.72 * slim),
            (1, slim),
        ]
        left, right = ([start + run * t + way * w * hand for t, w in side] for hand in (1j, -1j))
        bones.append(Shape([start - way * wide, *left, end + way * slim, *right[::-1]]))
    return bones


def toe_angle(joints: Sequence[Point], lift: float) -> float:
    """Flat on the ground, and in line with the leg once it is `lift` clear."""
    return ((bearing(joints[-1] - joints[-2]) + 110) % 360 - 160) * ease(lift, 0, 0.2)


def _tail(pen: Pen, build: Build, carried: Bearing) -> None:
    tail = build.tail
    angle = tail.angle + carried.tail + carried.pitch
    root = build.place(tail.root, carried)
    spine = streamer(root, angle, tail.length, carried.wave, 0.1 * tail.length, tail.curl)
    with pen.inside(ribbon(spine, tail.girths), build.hide, _INK, 0.5 * max(tail.girths)):
        if tail.tip:
            tuft = [
                spine[-1] + tail.length * (0.3 + 0.06 * (i % 2)) * turn(15 * i) for i in range(24)
            ]
            pen.fill(Shape(tuft, range(24)), tail.tip)


def _jaw(pen: Pen, build: Build, gape: float) -> None:
    head, jaw = build.head, outline(build.head.jaw)
    length = jaw.bounds[2]
    with pen.at(head.hinge):
        if gape:
            pen.fill(Shape((-2, 0.8 * length - 2j, 0.8 * length * turn(gape)), range(3)), "#6e2230")
        with pen.at(angle=gape):
            pen.part(jaw, head.pale_jaw or build.hide, _INK - 0.15)
            if gape and head.fierce:
                fang = outline("-2,0! 0,-5! 2,0!")
                pen.flat([fang.moved(length * share) for share in (0.86, 0.62)], ARGENT, 0.6)
            elif gape and not build.hoofed:
                lolling = (0.3 * length - 2j, 0.62 * length - 1j, 0.5 * length + 8j)
                pen.part(ribbon(curve(lolling).traced(2), (1.6, 3, 3, 1.4)), "#e0606a", 0.7)


def _face(pen: Pen, head: Head, asleep: bool) -> None:
    at, radius = head.nose
    pen.fill(disc(at, radius, 0.85 * radius), INK)
    pen.fill(disc(at + radius * (0.2 - 0.35j), 0.28 * radius), ARGENT, 0.6)
    with pen.at(head.eye, scale=math.sqrt(radius / 3)):
        if asleep:
            pen.quill(stroke("-5,-1 0,2 5,0"), 1.8)
        else:
            pen.flat(outline("-4.8,0! -0.6,-3.2 4.6,0.8! -0.4,2.8"), ARGENT, 0.9)
            pen.fill(disc(0.4, 2.7), head.iris)
            pen.fill(disc(0.6, 1.4), INK)
            pen.fill(disc(1.2 - 1.1j, 0.75), ARGENT)
            pen.quill(stroke("-6,-5 0,-3.4 6,1" if head.fierce else "-6,-1 -1,-3.8 5,0"), 1.8)
    if head.crown:
        head.crown(pen, False)
    pen.part(outline(head.ear), head.ear_colour, 1.1)
    if head.lining:
        pen.fill(outline(head.lining), ROSE)
