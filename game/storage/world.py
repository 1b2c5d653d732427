"""All that a career draws on, from the files that ship with the game."""

from dataclasses import replace
from functools import cache

from msgspec import structs

from game.campaign.career.world import Lore, World
from game.campaign.realm import Site
from game.storage.content import rivals
from game.storage.dragons import dragons
from game.storage.files import ASSETS, LEVELS, read_toml
from game.storage.grounds import Ground, load_ground
from game.storage.guests import guests
from game.storage.otherworld import marvels
from game.storage.realm import load_realm
from game.storage.story import load_book
from game.storage.writings import own_writings


@cache
def load_world() -> World:
    realm = load_realm()
    places = (place for place in realm.places if place.site is not Site.FOREST)
    courses = {key: load_ground(Ground(LEVELS / key)).course for p in places for key in p.levels}
    named = {rival.knight.name: rival for rival in rivals()}
    lore = read_toml(ASSETS / "content" / "career.toml", Lore)
    return World(realm, courses, named, marvels(), dragons(), load_book(), lore)


def own_world() -> World:
    """With the player's own tales and knights, as their files now stand."""
    world = load_world()
    tales = sum((writing.tales for writing in own_writings().values()), world.book.tales)
    return replace(world, book=structs.replace(world.book, tales=tales), guests=guests())
