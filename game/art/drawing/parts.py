"""What a figure is put together from. Each piece is baked when first drawn, or by `warm`."""

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from math import floor
from typing import NamedTuple, Protocol, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from game.art.drawing.canvas import Canvas, Cutout, Gauge, Picture, Placing, bake
from game.art.drawing.shapes import Point
from game.art.drawing.sprite import Sprite

T = TypeVar("T")
Args = TypeVarTuple("Args")

_SMALL = 20_000  # bytes at 720p


def shared(make: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """Equal arguments give the same piece, for as long as any figure holds it."""
    held: WeakValueDictionary[Hashable, T] = WeakValueDictionary()

    @wraps(make)
    def find(*args: *Args) -> T:
        return held.get(args) or held.setdefault(args, make(*args))

    return find


class Flipbook:
    """Frames spread evenly round a phase that runs from 0 to 1."""

    def __init__(self, count: int, bake_frame: Callable[[float], Sprite]) -> None:
        self._frames: list[Sprite | None] = [None] * count
        self._bake_frame = bake_frame

    def at(self, phase: float) -> Sprite:
        count = len(self._frames)
        index = floor(phase * count + 0.5) % count
        if (frame := self._frames[index]) is None:
            frame = self._frames[index] = self._bake_frame(index / count)
        return frame

    def cool(self) -> None:
        self._frames[:] = [None] * len(self._frames)

    def warm(self) -> None:
        for index in range(len(self._frames)):
            self.at(index / len(self._frames))


@shared
def flipbook(
    gauge: Gauge, count: int, painter: Callable[..., object], args: tuple[object, ...]
) -> Flipbook:
    """The painter is given each frame's phase after `args`."""
    return Flipbook(count, lambda phase: bake(gauge, painter, *args, phase))


class Joint(NamedTuple):
    """A part turns in steps of `step` degrees, and in a charge from `least` to `most`."""

    step: float
    least: float = 0
    most: float = 0


@shared
def _cutout(gauge: Gauge, subject: Picture) -> Cutout:
    return Cutout(gauge, subject.__call__)


class Part:
    """Keeps the angles of a charge. A fall has too many to keep, so of others only the last.

    Of a small part it keeps two, since one may serve for both arms.
    """

    def __init__(self, gauge: Gauge, subject: Picture, joint: Joint) -> None:
        self._gauge, self._subject, self._step = gauge, subject, joint.step
        self._usual = range(round(joint.least / joint.step), round(joint.most / joint.step) + 1)
        self._small = _SMALL * gauge.scale**2
        self._cutout: Cutout | None = None
        self._kept: dict[int, Sprite] = {}
        self._latest: dict[int, Sprite] = {}
        coolable(self)

    def at(self, angle: float) -> Sprite:
        notch = floor(angle / self._step + 0.5)
        return self._kept.get(notch) or self._latest.get(notch) or self._turned(notch)

    def draw(self, canvas: Canvas, at: Point, angle: float) -> None:
        canvas.put(self.at(angle), at)

    def settle(self) -> None:
        """Lets go of the last unusual angles."""
        self._latest = {}

    def cool(self) -> None:
        self._kept, self._latest = {}, {}

    def warm(self) -> None:
        for notch in self._usual:
            if notch not in self._kept:
                self._turned(notch)

    def _turned(self, notch: int) -> Sprite:
        self._cutout = self._cutout or _cutout(self._gauge, self._subject)
        sprite = self._cutout.turned(notch * self._step)
        if notch in self._usual:
            return self._kept.setdefault(notch, sprite.tightened())
        before = [*self._latest.items()][-1:] if sprite.weight < self._small else []
        self._latest = dict([*before, (notch, sprite)])
        return sprite


part = shared(Part)


def assembled(gauge: Gauge, placings: Iterable[Placing]) -> Sprite:
    """What `Canvas.stamp` would draw, as one sprite that shares the pixels of its parts."""
    across, down = gauge.scale * gauge.facing, gauge.scale
    return Sprite.joined(
        sprite.moved(round(at.real * across), round(at.imag * down)) for sprite, at in placings
    )


class _Cools(Protocol):
    def cool(self) -> None: ...


Coolable = TypeVar("Coolable", bound=_Cools)
_coolable: WeakValueDictionary[int, _Cools] = WeakValueDictionary()


def coolable(piece: Coolable) -> Coolable:
    """Marks a piece as quick to warm again."""
    _coolable[id(piece)] = piece
    return piece


def cool() -> None:
    """Lets go of nearly half of every figure, for while none is riding."""
    for held in _coolable.valuerefs():
        if piece := held():
            piece.cool()
