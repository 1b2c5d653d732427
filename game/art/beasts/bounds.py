"""A beast's leap from a stand: it crouches, drives, flies, lands on its forefeet and gathers."""

from typing import NamedTuple

from game.art.beasts.anatomy import Build
from game.art.beasts.gaits import Bearing, Place
from game.art.beasts.runner import BRACED, Attitude, Stance, held
from game.art.drawing.canvas import Gauge
from game.art.drawing.parts import Flipbook, flipbook
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.drawing.tween import share


class _Frame(NamedTuple):
    """A pair of feet that is not given stays planted where the beast stood."""

    carried: Bearing
    surge: float = 0  # of the body over its planted feet, in leg lengths
    hind: Place | None = None
    fore: Place | None = None
    spin: float = 0


_CURLED = Bearing(0, 0, 1, -16, -10, 24, -40), 0, (0.3, -0.22, 30), (0.44, -0.42, -30)
_FRAMES = (
    _Frame(Bearing(0.17, 5, 0.6, 24, -14, 8, 14), -0.07),
    _Frame(Bearing(0.3, 3, 1, 26, -18, 6, 24), -0.17),
    _Frame(Bearing(0.1, -13, 0.3, 18, -4, 14, 14), 0.02, fore=(0.26, -0.3, -50)),
    _Frame(Bearing(-0.1, -26, -0.5, 14, 4, 22, 8), 0.2, fore=(0.5, -0.82, -44)),
    _Frame(Bearing(-0.08, -15, -1, 12, 0, 24), 0, (-0.8, -0.12, -54), (0.74, -0.7, 6)),
    _Frame(Bearing(-0.04, -1, -1, 10, -6, 26, 8), 0, (-0.92, -0.5, -84), (0.92, -0.52, 66)),
    _Frame(Bearing(-0.04, 12, -0.4, 4, -12, 22, 20), 0, (-0.7, -0.66, -88), (0.7, -0.12, 48)),
    _Frame(Bearing(0.02, 17, 0.3, 2, -12, 10, 30), -0.14, hind=(-0.24, -0.5, -50)),
    _Frame(Bearing(0.2, 10, 1, 16, -14, 6, 20), 0.04, hind=(0, -0.14, -6)),
    *(_Frame(*_CURLED, spin=-60 * turned) for turned in range(1, 6)),
)
FRAMES = len(_FRAMES)
DIPPED, CROUCHED, _LIFTING, _DRIVING, _RISING, _, _FALLING, _LANDING, _GATHERING = range(9)
BOUNDING, REARING, TUMBLING = tuple(range(9)), tuple(range(4)), tuple(range(9, FRAMES))

_GATHER = (DIPPED, CROUCHED, CROUCHED, CROUCHED, CROUCHED)
_PUSH, _SETTLE = (_LIFTING, _DRIVING), (_LANDING, _GATHERING, DIPPED)
_REAR = (DIPPED, CROUCHED, CROUCHED, _LIFTING, _DRIVING, _DRIVING, _DRIVING, _LIFTING, DIPPED)
_PUSHES, _SETTLES = 70, 130  # milliseconds
_GORING = 34  # degrees by which antlers are lowered


class Leap(NamedTuple):
    frame: int
    at: Point  # the ground under its middle
    lift: float = 0


class Bound(NamedTuple):
    """One that goes backward is the same leap, played from its end."""

    start: Point
    end: Point
    leaves: float
    lands: float
    height: float
    crouches: float = 170  # for so long, with the push

    @property
    def ends(self) -> float:
        return self.lands + _SETTLES

    def leap(self, build: Build, time: float, facing: int = 1) -> Leap | None:
        """None before it stirs, and once it stands again."""
        start, end, leaves, lands, height, crouches = self
        if (end - start).real * facing < 0:
            return Bound(end, start, -lands, -leaves, height, crouches).leap(build, -time, facing)
        if not leaves - crouches <= time < self.ends:
            return None
        if time < leaves - _PUSHES:
            frame = _pick(_GATHER, time, leaves - crouches, leaves - _PUSHES)
            return planted(build, frame, start, facing)
        if time < leaves:
            return planted(build, _pick(_PUSH, time, leaves - _PUSHES, leaves), start, facing)
        if time >= lands:
            return planted(build, _pick(_SETTLE, time, lands, self.ends), end, facing)
        first, last = planted(build, _DRIVING, start, facing), planted(build, _LANDING, end, facing)
        frame = _pick(BOUNDING[_RISING:_LANDING], time, leaves, lands)
        return flying(frame, first, last.at, share(time, leaves, lands), height)


def planted(build: Build, frame: int, feet: Point, facing: int = 1) -> Leap:
    return Leap(frame, feet + facing * _FRAMES[frame].surge * build.height * build.size)


def flying(frame: int, start: Leap, end: Point, gone: float, height: float) -> Leap:
    lift = (start.lift + 4 * height * gone) * (1 - gone)
    return Leap(frame, start.at + (end - start.at) * gone, lift)


def rearing(build: Build, feet: Point, gone: float, facing: int = 1) -> Leap | None:
    """It ducks, throws up its forehand and comes down, as `gone` runs from 0 to 1."""
    return planted(build, _pick(_REAR, gone, 0, 1), feet, facing) if gone < 1 else None


def flung(
    build: Build, start: Leap, end: Point, gone: float, height: float, tumbles: bool
) -> Leap | None:
    """Backward through the air, to land as `gone` reaches 1 and crouch for a little after."""
    if gone >= 1:
        return planted(build, _pick((CROUCHED, DIPPED), gone, 1, 1.3), end) if gone < 1.3 else None
    backward = (_FALLING, _RISING + 1, _RISING, _RISING, _DRIVING, _LIFTING)
    frames = (_RISING, *TUMBLING, _FALLING) if tumbles else backward
    return flying(_pick(frames, gone, 0, 1), start, end, gone, height)


def leaping(build: Build, gauge: Gauge) -> Flipbook:
    return flipbook(gauge, FRAMES, _painted, (build,))


def _pick(frames: tuple[int, ...], time: float, start: float, end: float) -> int:
    return frames[min(len(frames) - 1, int(share(time, start, end) * len(frames)))]


def _painted(pen: Pen, build: Build, phase: float) -> None:
    carried, surge, hind, fore, spin = _FRAMES[frame := round(phase * FRAMES)]
    if build.hoofed:
        lowered = _GORING / 3 if frame == DIPPED else _GORING
        carried = carried._replace(neck=carried.neck + lowered, nose=carried.nose + lowered / 2)

    def foot(number: int) -> Place:
        if free := (hind, fore)[number % 2]:
            return free[0] + 0.16 * (number < 2), free[1], free[2]
        x, y, angle = BRACED[number]
        return x - surge, y, angle - 60 * surge

    attitude = Attitude(carried, Bearing(), (foot(0), foot(1), foot(2), foot(3)))
    middle = -1j * build.height * build.size
    with pen.at(middle, spin), pen.at(-middle):
        held(pen, build, Stance.SPRINGING, attitude, 3 * phase)
