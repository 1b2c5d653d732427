"""A caparisoned horse, put together in any carriage."""

import math
from typing import NamedTuple

import pygame

from game.art.arms.heraldry import PIGMENTS
from game.art.drawing.canvas import WIDTH, Canvas, Gauge, Placing, picture
from game.art.drawing.palette import INK, Colour
from game.art.drawing.parts import (
    Flipbook,
    Joint,
    Part,
    assembled,
    coolable,
    flipbook,
    part,
    shared,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, facing_point, turn
from game.art.drawing.sprite import Sprite
from game.art.drawing.tween import ease
from game.art.outfits.aura import Aura
from game.art.outfits.outfit import outfit_of
from game.art.riders import caparison
from game.art.riders.caparison import POMMEL
from game.art.riders.gait import IN_STRIDE, LEGS, Carriage, Trunk
from game.art.riders.horseflesh import BIT, DOCK, MANE, POLL, WITHERS
from game.campaign.knight import Look

_LEG_FRAMES = 30
_CLOTH_FRAMES = 20
_TAIL_FRAMES = 10
_HALT_FRAMES = 8
_FAR_SIDE = (206, 192, 200, 255)
_REIN = [(t, 40j * t * (1 - t)) for t in (0, 0.25, 0.5, 0.75, 1)]  # how far along, and its sag
_REACH = 360  # from its middle, to beyond the nose and the tail


class Forehand:
    """Where a carriage puts the neck and head."""

    def __init__(self, carriage: Carriage) -> None:
        self.withers = carriage.body.place(WITHERS)
        self.lowered = round(carriage.neck + carriage.body.pitch)
        self.nose = 57 - 0.3 * carriage.neck + carriage.body.pitch - carriage.nose
        self.arch = turn(self.lowered)
        self.poll = self.place(POLL)
        self._carriage = carriage

    def place(self, point: Point) -> Point:
        """`point` is from the withers."""
        return self.withers + point * self.arch

    def mane(self, tuft: Part) -> list[Placing]:
        swing, halt = 2 * math.tau * self._carriage.phase, self._carriage.halt
        tosses = (13 * math.sin(swing + index * 0.9) - 6 for index in range(len(MANE)))
        return [
            (tuft.at(index * 3 + toss * (1 - halt) - 66 * halt), self.place(root))
            for index, (root, toss) in enumerate(zip(MANE, tosses, strict=True))
        ]

    def rein(self, held: Point) -> list[Point]:
        """From the bit."""
        bit = self.poll + BIT * turn(self.nose)
        return [bit + (held - bit) * along + sag for along, sag in _REIN]


def draw_rein(
    canvas: Canvas, ground: Point, rein: list[Point], colour: Colour, size: float = 1
) -> None:
    points = [ground + size * point for point in rein]
    canvas.cord(points, 4.6 * size, INK)
    canvas.cord(points, 2.4 * size, colour)


class _Posed(NamedTuple):
    """All of a horse but its legs."""

    tail: Placing
    trunk: list[Placing]
    rein: list[Point]

    def joined(self, gauge: Gauge) -> "_Posed":
        return self._replace(trunk=[(assembled(gauge, self.trunk), 0)])


class Horse:
    """`facing` is 1 toward the right and -1 toward the left."""

    def __init__(self, look: Look, facing: int, scale: float) -> None:
        self.facing = facing
        _, _, breed, tack, motes = outfit_of(look)
        coat, size = tack.coat, Gauge(scale, facing)
        self._size, self._aura = size, Aura(size, motes)
        self._rein = PIGMENTS[look.arms.field]
        self._legs = []
        for leg in LEGS:
            lit = flipbook(size, _LEG_FRAMES, breed.leg, (coat, leg.limb))
            self._legs.append(_in_shade(lit) if leg.far else lit)
        self._tails = flipbook(size, _TAIL_FRAMES, breed.tail, (coat,))
        self._galloping = flipbook(size, _CLOTH_FRAMES, caparison.streaming, (look.arms, tack))
        self._halting = flipbook(size, _HALT_FRAMES, caparison.settling, (look.arms, tack))
        self._neck = part(size, picture(breed.neck, coat), Joint(1, 0, 29))
        self._head = part(size, picture(breed.head, coat, self._rein), Joint(1.5, 45, 57))
        self._tuft = part(size, picture(breed.mane_tuft, coat), Joint(3, -66, 24))
        self._hanging_tail = part(size, picture(breed.hanging_tail, coat), Joint(1.5, -4.5, 4.5))
        self._stirrup = part(size, picture(caparison.stirrup), Joint(4))
        self._in_stride: dict[Trunk, _Posed] = {}
        coolable(self)

    def warm_launch(self) -> None:
        for book in (self._halting, *self._legs):
            book.warm()

    def warm(self) -> None:
        for book in (self._galloping, self._tails, self._aura):
            book.warm()
        for piece in (self._neck, self._head, self._tuft, self._stirrup, self._hanging_tail):
            piece.warm()
        self._in_stride = {
            carriage.trunk: self._pose(carriage).joined(self._size) for carriage in IN_STRIDE
        }

    def cool(self) -> None:
        self._in_stride = {}

    def stand(self) -> None:
        """Lets go of its gallop, until it is warmed again."""
        for piece in (self, self._galloping, self._tails, self._neck):
            piece.cool()

    def draw(self, canvas: Canvas, ground: Point, carriage: Carriage, ridden: bool = True) -> None:
        if canvas.surface and not -_REACH < ground.real < WIDTH + _REACH:
            return
        phase, halt = carriage.phase, carriage.halt
        tail, trunk, rein = self._in_stride.get(carriage.trunk) or self._pose(carriage)
        placed = [(canvas.sprite(shadow, 165), 0j), tail]
        for frames, own, sole in zip(self._legs, carriage.legs, carriage.soles(), strict=True):
            placed.append((frames.at(own), sole))
        placed += trunk
        if not ridden:
            stirrup = self._stirrup.at((50 + 25 * math.sin(2 * math.tau * phase)) * (1 - halt))
            placed.append((stirrup, carriage.body.place(-198j)))
        canvas.stamp(placed, ground, self.facing)
        draw_rein(canvas, ground, rein, self._rein)
        self._aura.draw(canvas, ground, phase, 1 - halt)

    def _pose(self, carriage: Carriage) -> _Posed:
        phase, body, halt = carriage.phase, carriage.body, carriage.halt
        if is_galloping(carriage):
            tail, cloth = self._tails.at(2 * phase), self._galloping.at(phase)
        else:
            swish = 62 * (1 - ease(halt, 0, 0.9)) + 5 * math.sin(math.tau * phase)
            tail, cloth = self._hanging_tail.at(swish), self._halting.at(1 - halt)
        forehand = Forehand(carriage)
        trunk = [
            (self._neck.at(forehand.lowered), forehand.withers),
            *forehand.mane(self._tuft),
            (self._head.at(forehand.nose), forehand.poll),
            (cloth, body.bob * 1j),
        ]
        rein = [facing_point(point, self.facing) for point in forehand.rein(body.place(POMMEL))]
        return _Posed((tail, body.place(DOCK)), trunk, rein)


def is_galloping(carriage: Carriage) -> bool:
    """As far as its cloth and its tail show."""
    return carriage.halt <= 0.5 / _HALT_FRAMES


def shadow(pen: Pen, width: float) -> None:
    pen.fill(disc(0, width, width * 0.055 + 2), "#7a4a30", 0.24)


@shared
def _in_shade(lit: Flipbook) -> Flipbook:
    def darkened(phase: float) -> Sprite:
        pieces = tuple((surface.copy(), x, y) for surface, x, y in lit.at(phase).pieces)
        for surface, _, _ in pieces:
            surface.fill(_FAR_SIDE, special_flags=pygame.BLEND_RGBA_MULT)
        return Sprite(pieces)

    return coolable(Flipbook(_LEG_FRAMES, darkened))
