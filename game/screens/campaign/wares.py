"""A picture for everything that can be bought, learnt or chosen."""

from typing import cast

from game.art.dragons import portraits
from game.art.drawing.canvas import Picture, picture
from game.art.hunt import emblems as hunting
from game.art.outfits.cards import gear_card
from game.art.realm.emblems import emblem
from game.art.things import badges, items, symbols, treasures
from game.campaign.career.growth import LOOKS
from game.campaign.career.hero import Hero
from game.campaign.career.steps import Option
from game.campaign.career.world import World
from game.campaign.knight import Gear
from game.campaign.realm import Occasion
from game.rules.dragons import Dragon
from game.rules.kit import Kind

_HOUSEHOLD = {
    "surgeon": picture(symbols.blood),
    "hound": picture(hunting.hound),
    "huntsman": picture(hunting.horn),
    "follower": picture(hunting.spear),
    "manor": picture(symbols.manor),
    "master": picture(emblem, Occasion.SKY),
    "alms": picture(symbols.open_hand),
    "charm": picture(badges.quill),
}
_BOONS = {
    "base_attack": picture(items.item, Kind.LANCE),
    "ride_ranks": picture(items.item, Kind.SADDLE),
    "diplomacy_ranks": picture(badges.quill),
    "luck": picture(hunting.horn),
    "hit_points": picture(items.item, Kind.ARMOUR),
    "dexterity": picture(badges.spur_on),
    "dodge": picture(items.item, Kind.HELM),
    "strength": picture(items.item, Kind.SWORD),
}


def worn(kind: Kind, look: str, hero: Hero) -> Picture:
    return picture(gear_card, cast(Gear, LOOKS[kind][1](look)), hero.knight.look.arms)


def dragon_for(option: Option, world: World) -> Dragon | None:
    name = option.key.rpartition("/")[-1]
    return next((dragon for dragon in world.dragons if dragon.name == name), None)


def art_for(option: Option, hero: Hero, world: World) -> Picture:
    stall, _, name = option.key.rpartition("/")
    if stall in LOOKS:
        return worn(Kind(stall), name, hero)
    if stall == "sell":
        return picture(items.item, hero.trophies[int(name)].kind)
    if dragon := dragon_for(option, world):
        return picture(portraits.emblem, dragon.breed)
    boons = (boon for lesson in world.lore.lessons if lesson.title == name for boon in lesson.boons)
    return _HOUSEHOLD.get(name) or _BOONS.get(next(boons, ""), picture(treasures.purse))
