"""The maps that a career's contests are ridden on."""

from functools import cache

from game.campaign.career.steps import Contest, Fighting
from game.campaign.combats.terms import Kind
from game.campaign.realm import Site
from game.campaign.replays.replay import Venue
from game.storage.files import LEVELS
from game.storage.levels import OWN_GROUNDS, Level, load_level
from game.storage.skies import load_sky
from game.storage.venues import venue_of
from game.storage.world import load_world


def is_skirmish(step: Contest) -> bool:
    return isinstance(step, Fighting) and step.contest.skirmish is not None


def level_named(name: str | None, skirmish: bool = False) -> Level:
    """A save can name only a level that the realm has, and so can open no other file."""
    if skirmish:
        return load_level(OWN_GROUNDS[Kind.SKIRMISH])
    place = next(place for place in load_world().realm.places if name in place.levels)
    path = LEVELS / str(name)
    return load_sky(path).level if place.site in (Site.EYRIE, Site.TOWER) else load_level(path)


@cache
def venue_named(name: str | None, skirmish: bool) -> Venue:
    return venue_of(level_named(name, skirmish))
