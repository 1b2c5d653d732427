"""The lists and skies that there are to choose from: the game's, and then the player's."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.arena.course import Course
from game.storage.files import BadFileError
from game.storage.levels import DEFAULT_LEVEL, Level, list_on, shipped_lists
from game.storage.skies import DEFAULT_SKY, shipped_skies, sky_on
from game.storage.tmx import Map
from game.storage.workshop import complaint, key_of, look_in_workshop


class Ground(NamedTuple):
    """A map as it stood: one that has been edited since is another."""

    path: Path
    stamp: int = 0

    @property
    def key(self) -> str:
        return key_of(self.path)


class Survey(NamedTuple):
    """What came of reading a map. It has a course or a fault."""

    name: str
    blurb: str = ""
    course: Course | None = None
    fault: str = ""

    def suits(self, sky: bool) -> bool:
        return self.course is None or (self.course.air is not None) == sky


surveys: dict[Ground, Survey] = {}  # of those that have been read


def shipped_grounds(sky: bool) -> list[Ground]:
    return [*map(Ground, shipped_skies() if sky else shipped_lists())]


def own_grounds() -> list[Ground]:
    """Of both kinds, good and bad. None is opened."""
    workshop = look_in_workshop()
    return [Ground(path, workshop.maps_stamp) for path in workshop.maps]


def is_sky(tiled: Map) -> bool:
    return bool(tiled.labelled("left start") or tiled.labelled("right start"))


def load_ground(ground: Ground) -> Level:
    tiled = Map(ground.path)
    return sky_on(tiled) if is_sky(tiled) else list_on(tiled)


def survey(ground: Ground) -> Survey:
    return surveys.get(ground) or surveys.setdefault(ground, _surveyed(ground))


def _surveyed(ground: Ground) -> Survey:
    try:
        level = load_ground(ground)
    except BadFileError as error:
        return Survey(ground.key.rpartition("/")[2], fault=complaint(ground.path, error))
    return Survey(level.name, level.blurb, level.course)


def list_named(key: str) -> Level:
    """The usual one, if that map has gone or cannot be ridden."""
    return _named(key, sky=False) or _ridden(Ground(DEFAULT_LEVEL))


def sky_named(key: str) -> Level:
    return _named(key, sky=True) or _ridden(Ground(DEFAULT_SKY))


_ridden = lru_cache(maxsize=2)(load_ground)


def _named(key: str, sky: bool) -> Level | None:
    found = [ground for ground in shipped_grounds(sky) if ground.path.stem == key]
    for ground in found or [ground for ground in own_grounds() if ground.key == key]:
        with suppress(BadFileError):
            if ((level := _ridden(ground)).air is not None) == sky:
                return level
    return None
