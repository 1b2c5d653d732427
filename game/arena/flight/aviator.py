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
        self._dice = match.dice_for(f"aviator {side}")
        self._misjudged = self._dice.error(_EYE * hands.eye, "eye")
        self._foe_seen_at = 0.0

    def climbing(self, course: Course) -> Iterator[Intent | int]:
        for beat in course.beats:
            yield beat - _LEAD
            yield from self.wingbeat(beat, course)
        yield Intent(AIM_FROM, Act.TILT, 0)

    def wingbeat(self, beat: int, course: Course) -> list[Intent]:
        now = beat - _LEAD
        intents = [Intent(now, Act.TILT, self._nose(now - self._hands.reaction, course))]
        if self._tactics.spurs:
            late = round(self._dice.error(self._hands.timing, f"beat {beat}"))
            intents.append(Intent(max(now, min(AIM_FROM - 1, beat + late)), Act.STRIKE))
        return intents

    def _nose(self, then: int, course: Course) -> int:
        """Whichever way would bring the dragon nearest to the height wanted."""
        if self._tactics.climbs is Climb.JUDGED and not self._theirs.hidden(then):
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
        for flight in flights:
            flight.fly_to(beat - _LEAD)
        for side in SIDES:
            nose, *taps = aviators[side].wingbeat(beat, course)
            flights[side].steer(nose)
            for tap in taps:
                runs[side].tap(tap.at, course)
    stoop(flights)
