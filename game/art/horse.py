"""A caparisoned horse, baked once and then put together in any carriage."""

import math

import pygame

from game.art import caparison, horseflesh
from game.art.canvas import Canvas, Cutout, Gauge, bake
from game.art.caparison import POMMEL, Breeze
from game.art.gait import FORE, HIND, LEGS, LEVEL_AT, Carriage, galloping_body, halting_body
from game.art.heraldry import PIGMENTS
from game.art.horseflesh import BIT, COATS, DOCK, MANE, POLL, WITHERS
from game.art.palette import INK
from game.art.pen import Pen
from game.art.shapes import Point, disc, facing_point, turn
from game.art.sprite import Sprite
from game.art.tween import ease
from game.campaign.knight import Look

_LEG_FRAMES = 30
_CLOTH_FRAMES = 20
_HALT_FRAMES = 8
_FAR_SIDE = (206, 192, 200, 255)
_REIN_LINKS = 5


class Horse:
    """`facing` is 1 toward the right and -1 toward the left."""

    def __init__(self, look: Look, facing: int, scale: float) -> None:
        self.facing = facing
        coat = COATS[look.coat]
        self._rein = PIGMENTS[look.arms.field]
        size = Gauge(scale, facing)
        near = {
            limb: [
                bake(size, horseflesh.leg, coat, limb, frame / _LEG_FRAMES)
                for frame in range(_LEG_FRAMES)
            ]
            for limb in (FORE, HIND)
        }
        self._legs = [
            [*map(_in_shade, near[leg.limb])] if leg.far else near[leg.limb] for leg in LEGS
        ]
        phases = [frame / _CLOTH_FRAMES for frame in range(_CLOTH_FRAMES)]
        self._tails = [bake(size, horseflesh.tail, coat, phase) for phase in phases]
        self._galloping = [
            bake(
                size, caparison.caparison, look.arms, galloping_body(phase).pitch, Breeze(phase, 1)
            )
            for phase in phases
        ]
        self._halting = [
            bake(size, caparison.caparison, look.arms, halting_body(halt).pitch, _slackening(halt))
            for halt in (frame / _HALT_FRAMES for frame in range(1, _HALT_FRAMES + 1))
        ]
        self._neck = Cutout(size, horseflesh.neck, coat)
        self._head = Cutout(size, horseflesh.head, coat, self._rein)
        self._tuft = Cutout(size, horseflesh.mane_tuft, coat)
        self._hanging_tail = Cutout(size, horseflesh.hanging_tail, coat)
        self._stirrup = Cutout(size, caparison.stirrup)

    def draw(self, canvas: Canvas, ground: Point, carriage: Carriage, ridden: bool = True) -> None:
        phase, legs, body, neck, halt = carriage

        def place(point: Point) -> Point:
            return ground + facing_point(point, self.facing)

        canvas.draw(ground, shadow, 165)
        frame = round(phase * _CLOTH_FRAMES) % _CLOTH_FRAMES
        halt_frame = round(halt * _HALT_FRAMES)
        if halt_frame:
            swish = 62 * (1 - ease(halt, 0, 0.9)) + 5 * math.sin(math.tau * phase)
            canvas.turn(self._hanging_tail, place(body.place(DOCK)), swish, step=1)
        else:
            canvas.put(self._tails[frame], place(body.place(DOCK)))
        for leg, frames, own in zip(LEGS, self._legs, legs, strict=True):
            sole = leg.limb.sole(own) + (4 if leg.far else -4)
            canvas.put(frames[round(own * _LEG_FRAMES) % _LEG_FRAMES], place(sole))

        withers, lowered = body.place(WITHERS), round(neck + body.pitch)
        arch = turn(lowered)
        canvas.turn(self._neck, place(withers), lowered, step=1)
        for index, root in enumerate(MANE):
            toss = 13 * math.sin(2 * math.tau * phase + index * 0.9)
            lie = (toss + index * 3 - 6) * (1 - halt) + (index * 3 - 66) * halt
            canvas.turn(self._tuft, place(withers + root * arch), lie, step=3)
        poll, nose = withers + POLL * arch, 57 - 0.3 * neck + body.pitch
        canvas.turn(self._head, place(poll), nose, step=1.5)

        cloth = self._halting[halt_frame - 1] if halt_frame else self._galloping[frame]
        canvas.put(cloth, ground + body.bob * 1j)
        self._draw_rein(canvas, place(poll + BIT * turn(nose)), place(body.place(POMMEL)))
        if not ridden:
            swing = (50 + 25 * math.sin(2 * math.tau * phase)) * (1 - halt)
            canvas.turn(self._stirrup, place(body.place(-198j)), swing, step=4)

    def _draw_rein(self, canvas: Canvas, bit: Point, pommel: Point) -> None:
        shares = (link / _REIN_LINKS for link in range(_REIN_LINKS + 1))
        rein = [bit + (pommel - bit) * t + 40j * t * (1 - t) for t in shares]
        canvas.cord(rein, 4.6, INK)
        canvas.cord(rein, 2.4, self._rein)


def shadow(pen: Pen, width: float) -> None:
    pen.fill(disc(0, width, width * 0.055 + 2), "#7a4a30", 0.24)


def _slackening(halt: float) -> Breeze:
    """The cloth swings on as the horse stops, then hangs."""
    return Breeze(LEVEL_AT + halt / 2, math.cos(1.5 * math.pi * halt) * (1 - halt))


def _in_shade(sprite: Sprite) -> Sprite:
    pieces = tuple((surface.copy(), x, y) for surface, x, y in sprite.pieces)
    for surface, _, _ in pieces:
        surface.fill(_FAR_SIDE, special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(pieces)
