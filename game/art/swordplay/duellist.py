"""A knight with sword and shield, made of the puppet's own armour."""

from typing import NamedTuple

from game.art.drawing.canvas import Canvas, Gauge, Picture, picture
from game.art.drawing.parts import Joint, Part, part
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, bearing, turn
from game.art.outfits.outfit import outfit_of
from game.art.outfits.suit import Suit
from game.art.riders import armour
from game.art.riders.armour import (
    FAR_SHOULDER,
    FOREARM,
    NEAR_SHOULDER,
    NECK,
    UPPER_ARM,
)
from game.art.riders.puppet import Limbs, bend
from game.art.swordplay.sword import BALANCE, BLADE, bare_sword, sword
from game.campaign.knight import Look

BALL = 28 + 11j  # of the foot, from the ankle: a lifted heel turns about it
SHIELD_GRIP = 8
TOPPLING = 1, 0.72, 0.46  # how much is seen of the breadth of a shield, as it falls flat

# A sword moves too fast for finer steps to show, and they would double what a knight weighs.
_ALL_ROUND, _SWUNG = Joint(9, -180, 180), Joint(7.5, -180, 180)
_SHIELD_SIZE = 1.1
_SEATED_FOOT, _SEATED_TOE = 44 + 80j, -14


class Stance(NamedTuple):
    """In a knight's units, facing +x. The hip and the balls of the feet are from the ground
    beneath, so a foot stays put whatever the body does. The hands are from the hip.
    """

    hip: Point = -94j
    lean: float = 6
    head: float = 0
    hand: Point = 6 - 8j
    blade: float = -10
    elbow: float = 1  # 1 bends it down and back; -1, under a raised hand, back and up
    shield: Point = 58 - 50j
    tilt: float = -6
    front: Point = 72
    front_heel: float = 0  # degrees lifted
    rear: Point = -24
    rear_heel: float = 0
    droop: float = 60  # of the mantling

    @property
    def neck(self) -> Point:
        return self.hip + NECK * turn(self.lean)

    @property
    def face(self) -> Point:
        return self.neck + (8 - 24j) * turn(self.head)

    @property
    def point(self) -> Point:
        """Of the sword."""
        return self.hip + self.hand + BLADE * turn(self.blade)


class Loose(NamedTuple):
    """A sword or shield that has left the hand, from the ground beneath its owner."""

    at: Point
    angle: float
    toppled: float = 0  # an index of `TOPPLING`


class Dropped(NamedTuple):
    sword: Loose | None = None
    shield: Loose | None = None


ARMED = Dropped()


class Duellist:
    """A knight is drawn in three layers, for a horse or a foe to come between them."""

    def __init__(self, look: Look, facing: int, size: float, scale: float) -> None:
        """`size` is in pixels at 720p to a knight's unit."""

        def cut(joint: Joint, subject: Picture) -> Part:
            self._parts.append(part(gauge, subject, joint))
            return self._parts[-1]

        gauge, suit = Gauge(scale * size, facing), outfit_of(look).suit
        steel = suit.steel
        self._facing, self._size = facing, size
        self._parts: list[Part] = []
        self._torso = cut(Joint(4, -24, 40), picture(suit.torso, look.arms))
        self._head = cut(Joint(7, -35, 42), picture(_crested, suit, look))
        self._mantling = cut(Joint(9, -81, 0), picture(suit.mantling, look.arms, suit.ripple[2]))
        self._skirt = cut(Joint(7, -21, 14), picture(_skirt, suit, look))
        self._shield = cut(Joint(8, -32, 32), picture(_shield, suit, look, TOPPLING[0]))
        self._limbs = Limbs(
            cut(Joint(5, 20, 120), picture(suit.thigh, steel)),
            cut(Joint(4, 56, 172), picture(suit.shin, steel)),
            cut(Joint(4, 0, 28), picture(suit.foot, steel, False)),
            cut(_ALL_ROUND, picture(suit.upper_arm, steel)),
            cut(_ALL_ROUND, picture(suit.forearm, steel)),
            cut(Joint(9), picture(suit.open_hand, steel)),
        )
        self._stirruped = cut(Joint(2, -14, -14), picture(suit.foot, steel, True))
        self._sword = cut(_SWUNG, picture(sword, suit, False))
        self._flat = part(gauge, picture(sword, suit, True), _SWUNG)  # which may never be needed
        self._bare = part(gauge, picture(_thrown), Joint(4))
        self._toppling = [
            part(gauge, picture(_shield, suit, look, seen), Joint(8)) for seen in TOPPLING[1:]
        ]

    def warm(self, canvas: Canvas, fully: bool) -> None:
        """Once a piece has been cut out, a new angle of it is quick."""
        for piece in (*self._parts, self._flat):
            piece.draw(canvas, 0, 0)
        for piece in self._parts if fully else ():
            piece.warm()
        for piece in (self._bare, *self._toppling) if fully else ():
            piece.draw(canvas, 0, 0)

    def draw_far_leg(self, canvas: Canvas, origin: Point, stance: Stance) -> None:
        ankle = stance.front - BALL * turn(stance.front_heel)
        leg = self._limbs.leg(stance.hip + 5, ankle, stance.front_heel, 0, self._limbs.foot)
        canvas.stamp(leg, origin, self._facing, self._size)

    def draw_body(
        self, canvas: Canvas, origin: Point, stance: Stance, seated: bool, dropped: Dropped = ARMED
    ) -> None:
        hip, lean, limbs = stance.hip, turn(stance.lean), self._limbs
        placed = limbs.arm(hip + FAR_SHOULDER * lean, hip + stance.shield, 0, bool(dropped.shield))
        if seated:
            placed += limbs.leg(hip - 3, _SEATED_FOOT, _SEATED_TOE, 0, self._stirruped)
            hang = 0.0
        else:
            ankle = stance.rear - BALL * turn(stance.rear_heel)
            placed += limbs.leg(hip - 3, ankle, stance.rear_heel, 0, limbs.foot)
            hang = bearing((stance.front - BALL + ankle) / 2 - hip) - 90
        neck = hip + NECK * lean
        placed += (
            (self._skirt.at(0.8 * hang + 0.2 * stance.lean), hip),
            (self._torso.at(stance.lean), hip),
            (self._mantling.at(-stance.droop), neck + armour.NAPE * turn(stance.head)),
            (self._head.at(stance.head), neck),
        )
        canvas.stamp(placed, origin, self._facing, self._size)

    def draw_arms(
        self, canvas: Canvas, origin: Point, stance: Stance, flat: bool, dropped: Dropped = ARMED
    ) -> None:
        hip = stance.hip
        at, tilt, toppled = dropped.shield or Loose(hip + stance.shield + SHIELD_GRIP, stance.tilt)
        shield = (self._shield, *self._toppling)[round(toppled)].at(tilt), at
        shoulder, hand = hip + NEAR_SHOULDER * turn(stance.lean), hip + stance.hand
        arm = self._limbs.arm(shoulder, hand, 0, bool(dropped.sword), stance.elbow)
        if dropped.sword:
            blade = self._bare.at(dropped.sword.angle), dropped.sword.at
        else:
            _, wrist = bend(shoulder, hand, UPPER_ARM, FOREARM, 1)
            held = self._flat if flat else self._sword
            blade = held.at((stance.blade + 180) % 360 - 180), wrist
        canvas.stamp([shield, *arm, blade], origin, self._facing, self._size)


def _crested(pen: Pen, suit: Suit, look: Look) -> None:
    with pen.at(armour.CROWN):
        suit.crest(pen, look.crest, look.arms)
    suit.helm(pen, look.arms)


def _thrown(pen: Pen) -> None:
    with pen.at(-BALANCE):
        bare_sword(pen, False)


def _skirt(pen: Pen, suit: Suit, look: Look) -> None:
    with pen.at(scale=1.06):
        suit.skirt(pen, look.arms, 62, -46, 0)


def _shield(pen: Pen, suit: Suit, look: Look, seen: float) -> None:
    with pen.at(scale=_SHIELD_SIZE, stretch=seen):
        suit.worn_shield(pen, look.arms, 0.92)
