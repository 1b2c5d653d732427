"""The air along one dragon's way through a sky, which is the same in every pass."""

from bisect import bisect_right
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.arena.course import AIM_FROM, Course, heading
from game.arena.flight.airspace import Patch
from game.rules.meeting import Meeting
from game.rules.sides import Side

_REMEMBERED = 2000  # instants of a pass


class Column(NamedTuple):
    """The patches that are over or under one place."""

    thermals: tuple[Patch, ...]
    gusts: tuple[Patch, ...]
    clouds: tuple[Patch, ...]


class Route:
    def __init__(self, course: Course, side: Side) -> None:
        air = course.air
        assert air
        self._course, self._side = course, side
        self._start = start = course.start(side)
        edges = (x for patch in air.thermals + air.gusts for x in patch[:2])
        crossings = (course.reaches(heading(side) * (x - start)) for x in edges)
        # When the dragon feels the air afresh: at each beat, and each patch's edge.
        self.changes = sorted(
            at for at in (*course.beats, *crossings) if course.begins_at < at < AIM_FROM
        )
        kinds = air.thermals, air.gusts, air.clouds
        self._edges = sorted({x for kind in kinds for patch in kind for x in patch[:2]})
        self._columns = [  # to the left of each edge, and then beyond the last
            Column(*(tuple(p for p in kind if p.left < x <= p.right) for kind in kinds))
            for x in (*self._edges, inf)
        ]
        self.climbing = lru_cache(_REMEMBERED)(self._column)

    def place(self, time: float, meeting: Meeting | None) -> float:
        return self._start + heading(self._side) * self._course.covered(self._side, time, meeting)

    def column(self, time: float, meeting: Meeting | None) -> Column:
        return self.climbing(time, meeting.winner, meeting.feet) if meeting else self.climbing(time)

    def _column(self, time: float, winner: Side | None = None, feet: int = 0) -> Column:
        place = self.place(time, Meeting(None, winner, feet))
        return self._columns[bisect_right(self._edges, place)]


route_of = lru_cache(maxsize=4)(Route)
