"""The targets as they move, read from the record: the quintain's spin, and a ring's swing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.arena.course import AIM_FROM, REACH
from game.arena.hands import Guard
from game.arena.record import PassRecord
from game.arena.yard.practice import clouted, spun
from game.arena.yard.targets import Quintain, Ring
from game.art.drawing.canvas import MIDDLE, Canvas, Gauge, bake, picture
from game.art.drawing.palette import GULES, INK, WOOD
from game.art.drawing.parts import Joint, flipbook, part
from game.art.drawing.shapes import Point, bearing, facing_point, turn
from game.art.drawing.tween import Key, Track, ease, ease_out
from game.art.passes import staging
from game.art.passes.joust import Moment
from game.art.passes.staging import NECK_LINE, Mounted
from game.art.riders import gait, poses
from game.art.riders.gait import SEAT
from game.art.riders.puppet import SIZE, Grip
from game.art.yard import quintain, rings
from game.art.yard.quintain import ARM, ROPE, SHIELDS, SHOULDERS, STRAW, orbit
from game.rules.sides import LEFT, RIGHT

SWING = 230  # from the end of the hit-stop until the sandbag has come round
RING_AHEAD = 62  # of where a knight's hip would be: just within a lance's reach
_FRAMES = 24
_UPRIGHT = -80  # the pole, while it is carried
_STANDING = gait.standing(0)


class _Whirl(NamedTuple):
    spin: float
    flare: float  # of the rope, outward from the plumb


_CLOUT = Track(
    Key(0, _Whirl(0, 0), jolt=True),
    Key(SWING, _Whirl(176, 86), jolt=True),
    Key(560, _Whirl(142, 52)),
    Key(1000, _Whirl(112, -14)),
    Key(1600, _Whirl(54, 14)),
    Key(2200, _Whirl(4, -12)),
    Key(2800, _Whirl(-6, 7)),
    Key(3400, _Whirl(0, 0)),
)
_WHIRL = Track(
    Key(0, _Whirl(0, 0), jolt=True),
    Key(SWING, _Whirl(180, 106)),
    Key(620, _Whirl(430, 84)),
    Key(1100, _Whirl(620, 56)),
    Key(1700, _Whirl(722, 8)),
    Key(2200, _Whirl(726, -14)),
    Key(2800, _Whirl(718, 8)),
    Key(3400, _Whirl(720, 0)),
)


def standing(record: PassRecord, time: float, lane: float) -> Mounted:
    """Either target, as the rider that it stands in for. Only the camera moves."""
    apart = staging.apart_at(record.course, time)
    ground = complex(MIDDLE + apart, lane)
    pose = poses.GUARD_LOW._replace(
        lance=_UPRIGHT * (1 - ease(time, AIM_FROM - 340, AIM_FROM + 40))
    )
    seat = ground + facing_point(SEAT, -1)
    return Mounted(REACH / 2 - apart, ground, _STANDING, seat, pose, Grip.LANCE, 0)


def ring_place(standing: Mounted, height: float) -> Point:
    return standing.seat - RING_AHEAD + NECK_LINE - height * 1j


class QuintainRig:
    def __init__(self, scale: float) -> None:
        size = Gauge(scale)
        self._trestle = bake(size, quintain.trestle)
        self._dummies = [
            flipbook(size, _FRAMES, quintain.dummy, (dazed,)) for dazed in (False, True)
        ]
        self._arms = flipbook(size, 2 * _FRAMES, quintain.arm, ())
        self._shields = flipbook(size, _FRAMES, quintain.shield, ())
        self._bag = part(size, picture(quintain.sandbag), Joint(4, -108, 108))
        self._pole = part(Gauge(scale, -1), picture(quintain.pole), Joint(1, -12, 8))

    def warm(self) -> None:
        self._pole.warm()
        self._bag.warm()
        for book in (*self._dummies, self._arms, self._shields):
            book.warm()

    def draw_behind(self, canvas: Canvas, moment: Moment) -> None:
        """Until he is struck, his arm lies under the gilding and its words."""
        if not moment.aftermath:
            self._draw_arm(
                canvas, moment, moment.riders[RIGHT].seat + moment.offset, _whirl(moment)
            )

    def draw(self, canvas: Canvas, moment: Moment, target: Quintain) -> None:
        hip, whirl = moment.riders[RIGHT].seat + moment.offset, _whirl(moment)
        spin = whirl.spin
        nearer = math.sin(math.radians(spin)) > 0.05  # the arm, and so the shield is farther
        canvas.put(self._trestle, hip + _shudder(moment))
        if nearer:
            self._draw_front(canvas, moment, target, hip, spin)
        elif moment.aftermath:
            self._draw_arm(canvas, moment, hip, whirl)
        struck = moment.aftermath is not None and moment.aftermath.blows[LEFT].contact
        canvas.put(self._dummies[struck].at(spin / 360), hip)
        if nearer:
            self._draw_arm(canvas, moment, hip, whirl)
        else:
            self._draw_front(canvas, moment, target, hip, spin)

    def draw_clout(self, canvas: Canvas, moment: Moment) -> None:
        """The sandbag, over the rider."""
        if _at_the_rider(moment):
            self._draw_bag(canvas, moment.riders[RIGHT].seat + moment.offset, _whirl(moment))

    def _draw_arm(self, canvas: Canvas, moment: Moment, hip: Point, whirl: _Whirl) -> None:
        spin = round(whirl.spin * 2 * _FRAMES / 360) / (2 * _FRAMES)
        canvas.put(self._arms.at(spin), hip + SHOULDERS)
        if not _at_the_rider(moment):
            self._draw_bag(canvas, hip, whirl)

    def _draw_bag(self, canvas: Canvas, hip: Point, whirl: _Whirl) -> None:
        spin = round(whirl.spin * 2 * _FRAMES / 360) * 360 / (2 * _FRAMES)  # as the arm is drawn
        hook, flare = hip + SHOULDERS + orbit(ARM, spin), turn(whirl.flare)
        rope = orbit(ROPE * flare.imag, whirl.spin) + ROPE * flare.real * 1j
        canvas.cord((hook, hook + rope), 5, INK)
        canvas.cord((hook, hook + rope), 2.6, STRAW)
        self._bag.draw(canvas, hook + rope, (bearing(rope) + 90) % 360 - 180)

    def _draw_front(
        self, canvas: Canvas, moment: Moment, target: Quintain, hip: Point, spin: float
    ) -> None:
        def jointed(end: Point) -> Point:
            at = hip + orbit(end.real, spin) + end.imag * 1j
            for width, colour in ((12, INK), (8.6, WOOD)):
                canvas.cord((hip + orbit(-36, spin) + SHOULDERS + 8j, at), width, colour)
            return at

        pose, run = moment.struck[RIGHT].pose, moment.record.runs[RIGHT]
        if target.pole:
            since = moment.time - moment.aftermath.moves_at if moment.aftermath else 0
            angle = pose.lance + (-90 - pose.lance) * ease_out(since, 0, 200)
            self._pole.draw(canvas, jointed(facing_point(SIZE * pose.lance_hand, -1)), angle)
        at = SHIELDS[target.shield]
        if moment.time >= AIM_FROM:
            low, high = SHIELDS[Guard.LOW], SHIELDS[Guard.HIGH]
            at = low + (high - low) * staging.guard_height(run, moment.time)
        canvas.put(self._shields.at(spin / 360), jointed(at))


class RingRig:
    def __init__(self, scale: float, hung: Iterable[Ring]) -> None:
        size = Gauge(scale)
        self._gallows = bake(size, rings.gallows)
        self._bows = flipbook(size, 8, rings.bow, ())
        self._halves = {
            (ring, near): bake(size, rings.ring_half, ring.radius, near)
            for ring in hung
            for near in (False, True)
        }

    def warm(self) -> None:
        self._bows.warm()

    def draw_half(self, canvas: Canvas, at: Point, ring: Ring, near: bool) -> None:
        canvas.put(self._halves[ring, near], at)

    def draw(self, canvas: Canvas, moment: Moment, ring: Ring, taken: bool) -> None:
        """The gallows, with the ring or with only its cord."""
        hip = moment.riders[RIGHT].seat - RING_AHEAD + moment.offset
        hook, top = hip + rings.BEAM, ring_place(moment.riders[RIGHT], ring.height) + moment.offset
        top -= (ring.radius + rings.RIM) * 1j
        since = max(0, moment.time - moment.record.course.impact_at)
        swing = (50 if taken else 24) * math.sin(since / 150) * math.exp(-since / 700)
        top = hook + (top - hook) * turn(-swing)
        canvas.cord((hook, top), 3.6, INK)
        canvas.cord((hook, top), 1.8, GULES)
        canvas.put(self._gallows, hip)
        for near in () if taken else (False, True):
            self.draw_half(canvas, top + (ring.radius + rings.RIM) * 1j, ring, near)
        canvas.put(self._bows.at(moment.time / 700), top)


def _whirl(moment: Moment) -> _Whirl:
    breeze = 3 * math.sin(moment.time / 420)
    if not (moment.aftermath and spun(moment.record)):
        return _Whirl(0, breeze)
    track = _CLOUT if clouted(moment.record) else _WHIRL
    spin, flare = track.at(moment.time - moment.aftermath.moves_at)
    return _Whirl(spin, flare + breeze)


def _at_the_rider(moment: Moment) -> bool:
    if not moment.aftermath:
        return False
    since = moment.time - moment.aftermath.moves_at
    return spun(moment.record) and SWING / 2 < since < SWING * (
        4 if clouted(moment.record) else 1.6
    )


def _shudder(moment: Moment) -> float:
    """Of the barrel horse, when a point is too low."""
    aftermath = moment.aftermath
    if not (aftermath and aftermath.blows[LEFT].foul):
        return 0
    since = moment.time - aftermath.impact_at
    return 7 * math.sin(since / 26) * math.exp(-since / 260)
