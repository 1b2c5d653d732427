"""The kingdom's places and roads. A point is x + yj, from the map's top left."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import pairwise
from typing import NamedTuple


class Season(StrEnum):
    WINTER = auto()
    SPRING = auto()
    SUMMER = auto()
    AUTUMN = auto()

    @classmethod
    def of(cls, month: int) -> "Season":
        """January is 1."""
        return list(cls)[month % 12 // 3]


class Occasion(StrEnum):
    """What a month may offer at a place."""

    WAGER = auto()
    EXHIBITION = auto()
    TOURNAMENT = auto()
    GRAND = auto()
    DUEL = auto()
    DEFENCE = auto()
    TRIAL = auto()
    WAR = auto()
    WAYSIDE = auto()
    HUNT = auto()
    SKIRMISH = auto()
    SKY = auto()
    REST = auto()
    SHRINE = auto()
    COURT = auto()


class Site(StrEnum):
    LISTS = auto()
    FIELD = auto()
    FOREST = auto()
    FORD = auto()
    MARCHES = auto()
    SHRINE = auto()
    MARKET = auto()
    MANOR = auto()
    EYRIE = auto()
    TOWER = auto()


class Place(NamedTuple):
    key: str  # what saves and stories call it
    name: str
    site: Site
    blurb: str
    levels: tuple[str, ...]  # the files ridden there, from the folder of levels
    at: complex  # its gate, where the roads meet
    pin: complex  # where a pin is stuck in it


class Route(NamedTuple):
    """A road is a route with no stops on the way."""

    stops: tuple[str, ...]  # the keys of the places, from the first to the last
    points: tuple[complex, ...]

    @property
    def length(self) -> float:
        return sum(abs(end - start) for start, end in pairwise(self.points))

    def at(self, share: float) -> complex:
        """At an even pace, as `share` runs from 0 to 1."""
        to_go = max(0, share) * self.length
        for start, end in pairwise(self.points):
            if to_go < abs(end - start):
                return start + (end - start) * to_go / abs(end - start)
            to_go -= abs(end - start)
        return self.points[-1]


@dataclass(frozen=True)
class Realm:
    name: str
    places: tuple[Place, ...]
    roads: tuple[Route, ...]

    def place(self, key: str) -> Place:
        return {place.key: place for place in self.places}[key]

    def sites(self, site: Site) -> tuple[Place, ...]:
        return tuple(place for place in self.places if place.site is site)

    def routes_from(self, start: str) -> dict[str, Route]:
        """The shortest way by road to every place that can be reached, the nearest first."""
        found: dict[str, Route] = {}
        first = Route((start,), (self.place(start).at,))
        # The count settles ties, since points have no order.
        frontier, count = [(0.0, 0, first)], 0
        while frontier:
            length, _, route = heapq.heappop(frontier)
            if found.setdefault(route.stops[-1], route) is not route:
                continue
            for road in self._leaving(route.stops[-1]):
                count += 1
                onward = Route(route.stops + road.stops[1:], route.points + road.points[1:])
                heapq.heappush(frontier, (length + road.length, count, onward))
        return found

    def _leaving(self, key: str) -> Iterator[Route]:
        for road in self.roads:
            if road.stops[0] == key:
                yield road
            elif road.stops[-1] == key:
                yield Route(road.stops[::-1], road.points[::-1])
