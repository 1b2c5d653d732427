"""A computer rider's climb: a player's inputs, with human error, from a late view of the screen."""

from collections.abc import Iterator

from game.arena.course import AIM_FROM, Course
from game.arena.flight.airspace import WINGBEAT
from game.arena.flight.flight import LEVEL_LIFT, LIFT, PLUNGE, SINK, height_for, stoop
from game.arena.intents import Act, Intent
from game.arena.mind import Hands
from game.arena.record import Run, flights_of
from game.arena.tactics import Climb, Tactics
from game.rules.match import Match
from game.rules.sides import SIDES, Pair, Side, foe

_LEAD = 200  # before each beat, when the nose is set for it
_EYE = 2  # height is judged this many times less surely than aim


class Aviator:
    def __init__(
        self, hands: Hands, tactics: Tactics, match: Match, runs: Pair[Run], side: Side
    ) -> None:
        flights = flights_of(runs)
        self._hands, self._tactics = hands, tactics
        self._mine, self._theirs = flights[side], flights[foe(side)]
        self._dice = match.dice_for("aviator", side)
        self._misjudged = self._dice.error(_EYE * hands.eye, "eye")
        self._judges, self._foe_seen_at = tactics.climbs is Climb.JUDGED, 0.0

    def climbing(self, course: Course) -> Iterator[Intent | int]:
        for beat in course.beats:
            yield (now := beat - _LEAD)
            yield Intent(now, Act.TILT, self.nose(now, course))
            if (at := self.press(beat)) is not None:
                yield Intent(at, Act.STRIKE)
        yield Intent(AIM_FROM, Act.TILT, 0)

    def press(self, beat: int) -> int | None:
        if not self._tactics.spurs:
            return None
        late = round(self._dice.error(self._hands.timing, f"beat {beat}"))
        at = beat + (late if late > -_LEAD else -_LEAD)
        return at if at < AIM_FROM else AIM_FROM - 1

    def nose(self, now: int, course: Course) -> int:
        """Whichever way would bring the dragon nearest to the height wanted."""
        then = now - self._hands.reaction
        if self._judges and not self._theirs.hidden(then):
            self._foe_seen_at = self._theirs.crest(then)
        short = self._wanted(course) + self._misjudged - self._mine.crest(then) + SINK * WINGBEAT
        lift = LIFT * self._mine.dragon.climb
        up, level = abs(lift - short), abs(LEVEL_LIFT * lift - short)
        return 1 if up <= level else 0 if level <= abs(-PLUNGE * WINGBEAT - short) else -1

    def _wanted(self, course: Course) -> float:
        assert course.air
        match self._tactics.climbs:
            case Climb.JUDGED:
                return height_for(self._tactics.dives, self._mine.dragon, self._foe_seen_at)
            case Climb.HIGHEST:
                return course.air.ceiling + LIFT
            case Climb.HALFWAY:
                return course.air.ceiling / 2
            case Climb.LEVEL:
                return 0
            case Climb.LOWEST:
                return course.air.floor


def climb_unwatched(aviators: Pair[Aviator], runs: Pair[Run], course: Course) -> None:
    flights = flights_of(runs)
    for beat in course.beats:
        now = beat - _LEAD
        for flight in flights:
            flight.fly_to(now)
        for side in SIDES:
            if (nose := aviators[side].nose(now, course)) != flights[side].nose:
                flights[side].steer(Intent(now, Act.TILT, nose))
            if (at := aviators[side].press(beat)) is not None:
                runs[side].tap(at, course)
    stoop(flights)
