"""What it means to meet a knight who is not mortal. They neither spare nor yield."""

from msgspec.structs import replace

from game.arena.swordplay.temper import Temper
from game.campaign.combats.parties import Party
from game.campaign.knight import Knight, Nature
from game.rules.sheet import SHEETS

_UNBLESSED = replace(SHEETS["champion"], pure=0)
_SHEETS = {
    Nature.WILDWOOD: replace(_UNBLESSED, constitution=20, armour=7),  # easy to wound, slow to fall
    Nature.BARROW: replace(_UNBLESSED, constitution=12),  # little holds him together
}


def marvel(knight: Knight, skill: str | None) -> Party:
    sheet = _SHEETS[knight.look.nature]
    return Party(knight, sheet, skill or "average", person=False, temper=Temper(0, 1))
