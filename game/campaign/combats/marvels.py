"""The otherworldly knights who hold the ford. They neither spare nor yield."""

from typing import NamedTuple

from msgspec.structs import replace

from game.arena.swordplay.temper import Temper
from game.campaign.arms import Arms, Charge, Crest, Tincture
from game.campaign.combats.parties import Party
from game.campaign.face import Age, Beard, Brows, Eyes, Face, Hair, Hairstyle, Iris, Jaw, Mark, Skin
from game.campaign.knight import Coat, Knight, Look, Nature, Steed
from game.rules.sheet import SHEETS


class Marvel(NamedTuple):
    party: Party
    repute: str
    greeting: str


def _party(name: str, look: Look, face: Face, **figures: int) -> Party:
    sheet = replace(SHEETS["champion"], pure=0, **figures)
    return Party(Knight(name, look, face), sheet, person=False, temper=Temper(0, 1))


MARVELS = {
    Nature.WILDWOOD: Marvel(
        _party(
            "Holly of the Wildwood",
            Look(
                Arms(Tincture.VERT, charge=Charge.STAG, charge_tincture=Tincture.OR),
                Crest.ANTLERS,
                Coat.DUN,
                nature=Nature.WILDWOOD,
            ),
            Face(hairstyle=Hairstyle.MANE, beard=Beard.FULL, iris=Iris.GREEN, mark=Mark.WOAD),
            constitution=20,
            armour=7,
        ),
        "Bark for armour, and sap for blood. He is easy to wound, and very slow to fall.",
        "I held this ford before it had a river.",
    ),
    Nature.BARROW: Marvel(
        _party(
            "Morcant of the Barrow",
            Look(
                Arms(Tincture.SABLE, charge=Charge.CROWN, count=3),
                Crest.CROWN,
                Coat.BLACK,
                steed=Steed.DESTRIER,
                nature=Nature.BARROW,
            ),
            Face(
                skin=Skin.PALE,
                hair=Hair.WHITE,
                age=Age.OLD,
                jaw=Jaw.LONG,
                eyes=Eyes.HOODED,
                brows=Brows.PEAKED,
                mark=Mark.CIRCLET,
            ),
            constitution=12,
        ),
        "A king nine centuries dead. His lance is terrible, but little holds him together.",
        "Nobody has told me that the war is over.",
    ),
}
