"""A horse and a jouster in one piece, for pictures that do not answer to anyone's hands."""

from game.arena.course import STRIDE
from game.art.drawing.palette import INK, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import bearing, curve, turn
from game.art.outfits.outfit import outfit_of
from game.art.riders import armour, caparison, gait, lances
from game.art.riders.gait import LEGS, SEAT, Carriage
from game.art.riders.horse import Forehand
from game.art.riders.horseflesh import BIT, DOCK, MANE, POLL, Colouring
from game.art.riders.puppet import SIZE, Pose, bend
from game.art.things.badges import crested_helm
from game.campaign.knight import Look

_COUCHED = Pose()


def steed(pen: Pen, look: Look, carriage: Carriage) -> None:
    """From the ground under it, at the size that it has in the lists."""
    _, _, breed, tack, _ = outfit_of(look)
    coat, body, still = tack.coat, carriage.body, carriage.halt > 0.5
    rein, forehand = armour.livery(look.arms)[0], Forehand(carriage)
    with pen.at(body.place(DOCK)):
        if still:
            breed.hanging_tail(pen, coat)
        else:
            breed.tail(pen, coat, 2 * carriage.phase)
    far = Colouring(shade(coat.hide), coat.hair, shade(coat.socks))
    for leg, phase, sole in zip(LEGS, carriage.legs, carriage.soles(), strict=True):
        with pen.at(sole):
            breed.leg(pen, far if leg.far else coat, leg.limb, phase)
    with pen.at(forehand.place(0), forehand.lowered):
        breed.neck(pen, coat)
    for index, root in enumerate(MANE):
        with pen.at(forehand.place(root), 3 * index - (66 if still else 6)):
            breed.mane_tuft(pen, coat)
    with pen.at(forehand.place(POLL), forehand.nose):
        breed.head(pen, coat, rein)
    with pen.at(body.bob * 1j):
        if still:
            caparison.settling(pen, look.arms, tack, 0)
        else:
            caparison.streaming(pen, look.arms, tack, carriage.phase)
    bit, pommel = forehand.place(POLL) + BIT * turn(forehand.nose), body.place(caparison.POMMEL)
    for width, colour in ((4.6, INK), (2.4, rein)):
        pen.line(curve((bit, (bit + pommel) / 2 + 10j, pommel)), width, colour)


def jouster(pen: Pen, look: Look, phase: float, lance: float = -8, shield: float = 1) -> None:
    """At `phase` of a stride, with the lance at that bearing and the shield of that size."""
    mounted(pen, look, gait.galloping(STRIDE * (2 + phase)), phase, lance, shield)


def mounted(
    pen: Pen, look: Look, carriage: Carriage, phase: float, lance: float, shield: float
) -> None:
    steed(pen, look, carriage)
    arms, pose, (suit, finish, *_) = look.arms, _COUCHED, outfit_of(look)
    with pen.at(carriage.body.place(SEAT), scale=SIZE):
        with pen.at(pose.lance_hand - 26 + 6j, lance):
            lances.lance(pen, arms, finish)
            suit.fist(pen, suit.steel)
        knee, ankle = bend(-3, pose.near_foot, armour.THIGH, armour.SHIN, -1)
        with pen.at(-3, bearing(knee + 3)):
            suit.thigh(pen, suit.steel)
        with pen.at(ankle, pose.near_toe):
            suit.foot(pen, suit.steel, True)
        with pen.at(knee, bearing(ankle - knee)):
            suit.shin(pen, suit.steel)
        suit.skirt(pen, arms, 56, -66, phase)
        with pen.at(angle=pose.lean):
            suit.torso(pen, arms)
            with pen.at(armour.NEAR_SHOULDER, 60):
                suit.upper_arm(pen, suit.steel)
        with pen.at(pose.neck, pose.head):
            crested_helm(pen, look)
        with pen.at(pose.shield_hand - 2 + 30j * (shield - 1), pose.shield, shield):
            suit.worn_shield(pen, arms, 0.88)
