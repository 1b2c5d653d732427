"""The maps that a career's contests are ridden on."""

from functools import cache

from game.campaign.career.state import Career
from game.campaign.career.steps import Contest, Fighting, Planning
from game.campaign.combats.terms import Kind
from game.campaign.replays.replay import Venue
from game.storage.files import LEVELS
from game.storage.grounds import Ground, load_ground
from game.storage.levels import OWN_GROUNDS, Level, load_level
from game.storage.venues import venue_of
from game.storage.world import load_world

_UNKNOWN = "it tells of a place that this realm does not have"


def is_skirmish(step: Contest) -> bool:
    return isinstance(step, Fighting) and step.contest.skirmish is not None


def level_named(name: str | None, skirmish: bool = False) -> Level:
    """A save can name only a level that the realm has, and so can open no other file."""
    if skirmish:
        return load_level(OWN_GROUNDS[Kind.SKIRMISH])
    if name not in load_world().courses:
        raise ValueError(_UNKNOWN)
    return load_ground(Ground(LEVELS / str(name)))


def check_sites(career: Career) -> None:
    """A friend's campaign may have been played in a realm that was redrawn."""
    places, offers = load_world().realm.places, [*career.plans.values()]
    for step in career.steps:
        offers += step.offers if isinstance(step, Planning) else ()
        offers += [step.offer] if isinstance(step, Contest) else ()
    keys = {*(hero.place for hero in career.heroes), *(offer.place for offer in offers)}
    levels = {offer.level for offer in offers if offer.level}
    unknown = keys - {place.key for place in places}
    if unknown or levels - {level for place in places for level in place.levels}:
        raise ValueError(_UNKNOWN)


@cache
def venue_named(name: str | None, skirmish: bool) -> Venue:
    return venue_of(level_named(name, skirmish))
