"""Horse and knight in the midst of a wheel, as they swing round through facing the player.

`yaw` is in degrees: 0 faces +x, and 90 looks out of the page. A rounded thing is its own side view
painted twice, meeting at its front edge, so every harness and breed turns in its own dress.
"""

import math
from collections.abc import Callable

from game.art.drawing.palette import ARGENT, GOLD, INK, STEEL, Colour, mix, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, box, disc, outline, stroke, symmetric, turn
from game.art.miniatures.cutting import cut_out
from game.art.outfits.outfit import outfit_of
from game.art.riders import armour, caparison, gait, lances, poses
from game.art.riders.gait import FORE, HIND, SEAT, Body
from game.art.riders.horseflesh import DOCK, MANE, POLL, WITHERS, Colouring
from game.art.riders.puppet import SIZE, bend
from game.campaign.knight import Look

YAWS = (26, 48, 70, 90)  # the other half of the turn is their mirror

_Paint = Callable[[Pen], None]

_FACE = symmetric("0,-8 15,-4 23,12 22,32 15,54 15,72 11,84 0,87")
_EAR = outline("6,-2! 8,-18 17,-31! 22,-15 18,3!")
_POSE = poses.CARRY._replace(near_foot=44 + 80j)


def about_face(pen: Pen, look: Look, facing: int, sharp: bool, yaw: float) -> None:
    """From the ground under the horse."""
    cut_out(pen, _Turning(look, sharp, yaw).paint, facing=facing)


class _Turning:
    def __init__(self, look: Look, sharp: bool, yaw: float) -> None:
        self._look, self._sharp, self._yaw = look, sharp, yaw
        self._head_on = yaw > 60  # so both flanks show
        self._suit, self._finish, self._breed, self._tack, _ = outfit_of(look)
        self._across, self._toward = turn(yaw).real, turn(yaw).imag
        self._body = Body(6 - 10 * self._toward, -7 - 5 * self._toward)

    def paint(self, pen: Pen) -> None:
        with pen.at(self._seen(self._body.place(DOCK), -30), 40, stretch=max(0.5, self._across)):
            self._breed.hanging_tail(pen, self._tack.coat)
        self._legs(pen)
        self._knight(pen, self._far_side)
        if self._head_on:
            self._knight(pen, self._trunk)
        self._neck(pen)
        self._cloth(pen)
        if not self._head_on:
            self._knight(pen, self._trunk)
        self._knight(pen, self._near_side)
        self._head(pen)

    def _seen(self, point: Point, near: float = 0) -> Point:
        """Where a point of the side view falls, if it lies `near` toward the player's side."""
        return complex(point.real * self._across - near * self._toward, point.imag)

    def _rounded(self, pen: Pen, paint: _Paint, front: float, length: float, half: float) -> None:
        """Something `length` long behind `front`, and twice `half` wide."""
        near = math.hypot(self._across, half * self._toward / length)
        far = half * (1 - self._across) / length
        behind = box(front - 400, -400, 402 if self._head_on else 500, 500)
        for stretch in (-far, near) if self._head_on else (near,):
            with pen.at(front * self._across, stretch=stretch), pen.at(-front), pen.clip(behind):
                paint(pen)

    def _legs(self, pen: Pen) -> None:
        coat, lifted = self._tack.coat, self._toward
        dim = Colouring(shade(coat.hide), coat.hair, shade(coat.socks))
        for limb, near, phase in (
            (HIND, -34, 0.04),
            (HIND, 34, 0.08),
            (FORE, -24, 0.76 - 0.14 * lifted),
            (FORE, 24, 0.9 - 0.2 * lifted),
        ):
            root = limb.bones(phase)[0][0]
            sole = limb.sole(phase) if limb is HIND else self._body.place(76 - 114j) - root
            at = self._seen(sole + root, near * (0.7 if self._head_on else 1))
            way = -1 if self._head_on and near > 0 and limb is HIND else 1
            with pen.at(at, stretch=way * max(0.75, self._across)), pen.at(-root):
                self._breed.leg(pen, dim if near < 0 or limb is HIND else coat, limb, phase)

    def _cloth(self, pen: Pen) -> None:
        def paint(pen: Pen) -> None:
            with pen.at(self._body.place(0), self._body.pitch):
                caparison.streaming(pen, self._look.arms, self._tack, gait.LEVEL_AT)

        self._rounded(pen, paint, 108, 270, 76)

    @property
    def _poll(self) -> Point:
        return self._body.place(WITHERS) + POLL * turn(self._body.pitch)

    def _neck(self, pen: Pen) -> None:
        coat, root = self._tack.coat, self._body.place(WITHERS)
        squeeze = max(0.5, self._across)
        shift = (self._across - squeeze) * 110
        with pen.at(shift + 16j * self._head_on, stretch=squeeze), pen.at(root, self._body.pitch):
            self._breed.neck(pen, coat)
            for index, tuft in enumerate(MANE):
                with pen.at(tuft, 3 * index - 30):
                    self._breed.mane_tuft(pen, coat)

    def _head(self, pen: Pen) -> None:
        coat, bridle = self._tack.coat, armour.livery(self._look.arms)[0]
        poll = self._seen(self._poll)
        if not self._head_on:
            with pen.at(poll, stretch=(1 + self._across) / 2), pen.at(angle=22 + 0.6 * self._yaw):
                self._breed.head(pen, coat, bridle)
        else:
            with pen.at(poll + 26j, -50 * self._across):
                _face(pen, coat, bridle)

    def _knight(self, pen: Pen, paint: _Paint) -> None:
        with pen.at(self._seen(self._body.place(SEAT)), scale=SIZE):
            paint(pen)

    def _leg(self, pen: Pen, way: int) -> None:
        """The further round, the more a leg is seen as straddling."""
        suit, straddle = self._suit, 68 if self._head_on else 20
        hip, foot = self._seen(-3, 12 * way), self._seen(_POSE.near_foot, straddle * way)
        side = -1 if foot.real < hip.real else 1
        with pen.at(hip, stretch=side):
            reach = complex(abs((foot - hip).real), foot.imag + 6 * self._toward)
            knee, ankle = bend(0, reach, armour.THIGH, armour.SHIN, -1)
            with pen.at(0, bearing(knee)):
                suit.thigh(pen, suit.steel)
            with pen.at(ankle, _POSE.near_toe, stretch=0.7):
                suit.foot(pen, suit.steel, True)
            with pen.at(knee, bearing(ankle - knee)):
                suit.shin(pen, suit.steel)

    def _arm(self, pen: Pen, shoulder: Point, hand: Point, way: int) -> None:
        suit = self._suit
        elbow, wrist = bend(shoulder, hand, armour.UPPER_ARM, armour.FOREARM, way)
        with pen.at(shoulder, bearing(elbow - shoulder)):
            suit.upper_arm(pen, suit.steel)
        with pen.at(elbow, bearing(wrist - elbow)):
            suit.forearm(pen, suit.steel)

    def _far_side(self, pen: Pen) -> None:
        hand = self._seen(46 - 46j, -44)
        angle = bearing(self._seen(turn(_POSE.lance), -0.12))
        with pen.at(hand, angle):
            (lances.spear if self._sharp else lances.lance)(pen, self._look.arms, self._finish)
        self._arm(pen, self._seen(armour.FAR_SHOULDER, -22), hand, 1)
        with pen.at(hand, angle):
            self._suit.fist(pen, self._suit.steel)

    def _trunk(self, pen: Pen) -> None:
        suit, arms = self._suit, self._look.arms
        for way in (-1, 1) if self._head_on else (1,):
            self._leg(pen, way)
        with pen.at(stretch=max(0.7, self._across)):
            suit.skirt(pen, arms, 56, -66, 0)
        with pen.at(stretch=1 + 0.1 * self._toward):
            suit.torso(pen, arms)
        with pen.at(self._seen(armour.NECK)):
            with pen.at(armour.NAPE, -14):
                suit.mantling(pen, arms, self._yaw / 90)
            with pen.at(armour.CROWN):
                suit.crest(pen, self._look.crest, arms)
            self._rounded(pen, lambda pen: suit.helm(pen, arms), 17, 38, 22)

    def _near_side(self, pen: Pen) -> None:
        hand = self._seen(_POSE.shield_hand, 44)
        self._arm(pen, self._seen(armour.NEAR_SHOULDER, 22), hand, 1)
        with pen.at(hand + 9 * self._across):
            self._suit.worn_shield(pen, self._look.arms, 0.88 - 0.2 * self._toward)


def _face(pen: Pen, coat: Colouring, bridle: Colour) -> None:
    """A horse's head from in front, hanging from the poll."""
    for way in (-1, 1):
        with pen.at(stretch=way):
            pen.part(_EAR, coat.hide, 1.5)
            pen.fill(outline("11,-4! 12,-15 17,-23! 18,-12 16,-2!"), shade(coat.hide, 0.5))
    with pen.inside(_FACE, coat.hide, 1.8, 4):
        pen.fill(disc(84j, 26, 20), mix(coat.hide, "#4a3540", 0.42))
        pen.part(symmetric("0,-2! 13,2! 9,18 7,50! 0,58!"), STEEL, 1)
        pen.line(stroke("0,2 0,52"), 1.6, GOLD)
        for strap in (stroke("-24,7 0,3 24,7"), stroke("-18,56 0,60 18,56")):
            pen.line(strap, 4.8)
            pen.line(strap, 2.8, bridle)
    for way in (-1, 1):
        with pen.at(stretch=way):
            pen.flat(outline("14,26! 17,19 24,18! 22,25"), ARGENT, 1.3)
            pen.fill([disc(19.5 + 22j, 3.2), outline("5,78! 7,71 11,70! 10,76")], INK)
            pen.part(disc(16 + 62j, 3.4), GOLD, 1)
    pen.part(outline("-8,-8! 0,-12 9,-7! 4,6 -9,17! -6,3"), coat.hair, 1.1)
