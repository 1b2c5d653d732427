"""What each look is drawn with."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.drawing.pen import Pen
from game.art.outfits import barrow, humble, saddles, shafts, splendid, steeds, wildwood
from game.art.outfits.aura import Motes
from game.art.outfits.shafts import Finish
from game.art.outfits.steeds import Breed
from game.art.outfits.suit import Suit
from game.art.riders.caparison import Tack
from game.art.riders.horseflesh import COATS
from game.campaign.arms import Arms
from game.campaign.knight import Harness, Look, Nature, Saddle, Shaft, Steed


class Outfit(NamedTuple):
    suit: Suit
    finish: Finish
    breed: Breed
    tack: Tack
    aura: tuple[Motes, ...] = ()


SUITS = {
    Harness.MAIL: humble.MAIL_SUIT,
    Harness.COAT_OF_PLATES: humble.COAT_OF_PLATES,
    Harness.PLATE: Suit(),
    Harness.GILDED: splendid.GILDED,
    Harness.WHITE: splendid.WHITE_HARNESS,
}
FINISHES = {Shaft.ASH: shafts.ASH, Shaft.PAINTED: shafts.PAINTED, Shaft.GILT: shafts.GILT}
SADDLES: dict[Saddle, Callable[[Pen, Arms], None]] = {
    Saddle.RIDING: saddles.riding,
    Saddle.MILITARY: saddles.military,
    Saddle.TILTING: saddles.tilting,
}
BREEDS = {
    Steed.ROUNCY: steeds.ROUNCY,
    Steed.COURSER: steeds.COURSER,
    Steed.CHARGER: Breed(),
    Steed.DESTRIER: steeds.DESTRIER,
}
_OTHERWORLDLY = {
    nature: Outfit(
        kind.SUIT, kind.LANCE, kind.HORSE, Tack(kind.COAT, kind.HORSE.cloth, kind.saddle), kind.AURA
    )
    for nature, kind in ((Nature.WILDWOOD, wildwood), (Nature.BARROW, barrow))
}


def outfit_of(look: Look) -> Outfit:
    if look.nature is not Nature.MORTAL:
        return _OTHERWORLDLY[look.nature]
    breed = BREEDS[look.steed]
    tack = Tack(COATS[look.coat], breed.cloth, SADDLES[look.saddle])
    return Outfit(SUITS[look.harness], FINISHES[look.shaft], breed, tack)
