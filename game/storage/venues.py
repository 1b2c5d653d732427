"""The map that a replay was ridden on, or one that can stand in for it."""

from contextlib import suppress
from dataclasses import replace

from game.arena.course import Course
from game.campaign.replays.replay import Venue
from game.storage.files import BadFileError
from game.storage.grounds import Ground, load_ground, own_grounds, shipped_grounds
from game.storage.levels import DEFAULT_LEVEL, OPEN_FIELD, OWN_GROUNDS, WAYSIDE, Level
from game.storage.skies import DEFAULT_SKY
from game.storage.workshop import key_of

_LONGEST_KEY = 300


def venue_of(level: Level) -> Venue:
    return Venue(level.name, key_of(level.path)[-_LONGEST_KEY:], level.course)


def level_of(venue: Venue) -> Level:
    """It rides as the venue did, whatever has become of the map."""
    course = venue.course
    level = _found(venue) or stand_in(course)
    if level.course == course:
        return level
    return replace(level, run=course.run, conditions=course.conditions, air=course.air)


def stand_in(course: Course) -> Level:
    if course.air:
        return load_ground(Ground(DEFAULT_SKY))
    if course.conditions.ford:
        return load_ground(Ground(WAYSIDE))
    return load_ground(Ground(OPEN_FIELD if course.conditions.open else DEFAULT_LEVEL))


def _found(venue: Venue) -> Level | None:
    sky = venue.course.air is not None
    shipped = [*shipped_grounds(sky), *map(Ground, (OPEN_FIELD, *OWN_GROUNDS.values()))]
    named = [ground for ground in shipped if ground.key == venue.file]
    for ground in named or [ground for ground in own_grounds() if ground.key == venue.file]:
        with suppress(BadFileError):
            level = load_ground(ground)
            # A friend's map may have the same file name as one of the player's own.
            if (level.air is not None) == sky and (named or level.name == venue.name):
                return level
    return None
