"""A horse and a jouster in one piece, for pictures that do not answer to anyone's hands."""

from game.arena.course import STRIDE
from game.art import armour, caparison, gait, horseflesh, lances
from game.art.badges import crested_helm
from game.art.gait import LEGS, SEAT, Carriage
from game.art.horse import Forehand
from game.art.horseflesh import BIT, COATS, DOCK, MANE, POLL, Colouring
from game.art.palette import INK, STEEL, shade
from game.art.pen import Pen
from game.art.puppet import SIZE, Pose, bend
from game.art.shapes import bearing, curve, turn
from game.campaign.knight import Look

_COUCHED = Pose()


def steed(pen: Pen, look: Look, carriage: Carriage) -> None:
    """From the ground under it, at the size that it has in the lists."""
    coat, body, still = COATS[look.coat], carriage.body, carriage.halt > 0.5
    rein, forehand = armour.livery(look.arms)[0], Forehand(carriage)
    with pen.at(body.place(DOCK)):
        if still:
            horseflesh.hanging_tail(pen, coat)
        else:
            horseflesh.tail(pen, coat, 2 * carriage.phase)
    far = Colouring(shade(coat.hide), coat.hair, shade(coat.socks))
    for leg, phase, sole in zip(LEGS, carriage.legs, carriage.soles(), strict=True):
        with pen.at(sole):
            horseflesh.leg(pen, far if leg.far else coat, leg.limb, phase)
    with pen.at(forehand.place(0), forehand.lowered):
        horseflesh.neck(pen, coat)
    for index, root in enumerate(MANE):
        with pen.at(forehand.place(root), 3 * index - (66 if still else 6)):
            horseflesh.mane_tuft(pen, coat)
    with pen.at(forehand.place(POLL), forehand.nose):
        horseflesh.head(pen, coat, rein)
    with pen.at(body.bob * 1j):
        if still:
            caparison.halting(pen, look.arms, 0)
        else:
            caparison.galloping(pen, look.arms, carriage.phase)
    bit, pommel = forehand.place(POLL) + BIT * turn(forehand.nose), body.place(caparison.POMMEL)
    for width, colour in ((4.6, INK), (2.4, rein)):
        pen.line(curve((bit, (bit + pommel) / 2 + 10j, pommel)), width, colour)


def jouster(pen: Pen, look: Look, phase: float, lance: float = -8, shield: float = 1) -> None:
    """At `phase` of a stride, with the lance at that bearing and the shield of that size."""
    carriage = gait.galloping(STRIDE * (2 + phase))
    steed(pen, look, carriage)
    arms, pose = look.arms, _COUCHED
    with pen.at(carriage.body.place(SEAT), scale=SIZE):
        with pen.at(pose.lance_hand - 26 + 6j, lance):
            lances.lance(pen, arms)
            armour.fist(pen, STEEL)
        knee, ankle = bend(-3, pose.near_foot, armour.THIGH, armour.SHIN, -1)
        with pen.at(-3, bearing(knee + 3)):
            armour.thigh(pen, STEEL)
        with pen.at(ankle, pose.near_toe):
            armour.foot(pen, STEEL, in_stirrup=True)
        with pen.at(knee, bearing(ankle - knee)):
            armour.shin(pen, STEEL)
        armour.skirt(pen, arms, 56, -66, phase)
        with pen.at(angle=pose.lean):
            armour.torso(pen, arms)
            with pen.at(armour.NEAR_SHOULDER, 60):
                armour.upper_arm(pen, STEEL)
        with pen.at(pose.neck, pose.head):
            crested_helm(pen, look)
        with pen.at(pose.shield_hand - 2 + 30j * (shield - 1), pose.shield, shield):
            armour.worn_shield(pen, arms, 0.88)
