"""Gear as a shop shows it, each piece about its centre."""

from game.art.drawing.palette import WOOD, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, ribbon
from game.art.outfits.outfit import BREEDS, FINISHES, SADDLES, SUITS
from game.art.riders import armour, caparison, gait, lances
from game.art.riders.caparison import Tack
from game.art.riders.horse import Forehand
from game.art.riders.horseflesh import COATS, DOCK, MANE, POLL
from game.campaign.arms import Arms, Charge, Tincture
from game.campaign.knight import Coat, Gear, Harness, Saddle, Shaft, Steed

_SHOP_ARMS = Arms(Tincture.GULES, charge=Charge.LION, charge_tincture=Tincture.OR)
_SHOWN_IN = {
    Steed.ROUNCY: Coat.DUN,
    Steed.COURSER: Coat.CHESTNUT,
    Steed.CHARGER: Coat.GREY,
    Steed.DESTRIER: Coat.BLACK,
}


def gear_card(pen: Pen, piece: Gear, arms: Arms = _SHOP_ARMS) -> None:
    """With the painters that the lists use, so that a buyer gets what was shown."""
    match piece:
        case Harness():
            _harness(pen, piece, arms)
        case Shaft():
            _shaft(pen, piece, arms)
        case Saddle():
            _saddle(pen, piece, arms)
        case Steed():
            _steed(pen, piece, arms)


def _harness(pen: Pen, harness: Harness, arms: Arms) -> None:
    suit = SUITS[harness]
    with pen.at(-3 + 42j, scale=0.64):
        with pen.at(armour.NECK + armour.NAPE, -40):
            suit.mantling(pen, arms, 0)
        for shoulder, angle in ((armour.FAR_SHOULDER + 5, 52), (armour.NEAR_SHOULDER - 12, 122)):
            with pen.at(shoulder, angle):
                suit.upper_arm(pen, suit.steel)
                with pen.at(armour.UPPER_ARM, -88 if angle < 90 else -62):
                    suit.forearm(pen, suit.steel)
                    with pen.at(armour.FOREARM - 2, scale=0.8):
                        suit.fist(pen, suit.steel)
            if angle < 90:
                suit.torso(pen, arms)
        with pen.at(armour.NECK):
            suit.helm(pen, arms)


def _shaft(pen: Pen, shaft: Shaft, arms: Arms) -> None:
    """Two, crossed and foreshortened: at its true length a lance would be a thread."""
    for way in (-1, 1):
        with pen.at(stretch=way), pen.at(-20 + 20j, -45, 0.85, 0.52):
            lances.lance(pen, arms, FINISHES[shaft])


def _saddle(pen: Pen, saddle: Saddle, arms: Arms) -> None:
    with pen.at(4 + 114j, scale=0.58):
        legs = [ribbon((x - 190j, 1.3 * x - 114j), (5, 5)) for x in (-50, 40)]
        pen.part(legs, shade(WOOD), 1.8)
        pen.part(box(-76, -200, 142, 16), WOOD, 1.8, 4)
        SADDLES[saddle](pen, arms)
        with pen.at(-200j):
            caparison.stirrup(pen)


def _steed(pen: Pen, steed: Steed, arms: Arms) -> None:
    breed, coat, carriage = BREEDS[steed], COATS[_SHOWN_IN[steed]], gait.standing(0)
    forehand = Forehand(carriage)
    with pen.at(-10 + 45j, scale=0.28):
        with pen.at(DOCK):
            breed.hanging_tail(pen, coat)
        for leg, sole in zip(gait.LEGS, carriage.soles(), strict=True):
            with pen.at(sole):
                breed.leg(pen, coat, leg.limb, leg.rests)
        with pen.at(forehand.place(0)):
            breed.neck(pen, coat)
        for root in MANE:
            with pen.at(forehand.place(root), -56):
                breed.mane_tuft(pen, coat)
        with pen.at(forehand.place(POLL), forehand.nose):
            breed.head(pen, coat, armour.livery(arms)[0])
        caparison.settling(pen, arms, Tack(coat, breed.cloth), 0)
