"""A computer rider's climb: a player's inputs, with human error, from a late view of the screen."""

from collections.abc import Sequence

from game.arena.course import AIM_FROM, Course
from game.arena.flight.airspace import WINGBEAT
from game.arena.flight.flight import LEVEL_LIFT, LIFT, PLUNGE, SINK, height_for
from game.arena.intents import Act, Intent
from game.arena.record import Run, flights_of
from game.arena.scripts import Script
from game.arena.skill import Hands, errors_by_byte
from game.arena.tactics import Climb, Tactics
from game.rules.match import Match
from game.rules.sides import Pair, Side, foe

LEAD = 200  # before each beat, when the nose is set for it
_EYE = 2  # height is judged this many times less surely than aim


class Aviator:
    def __init__(
        self, hands: Hands, tactics: Tactics, match: Match, runs: Pair[Run], side: Side
    ) -> None:
        flights = flights_of(runs)
        self.hands, self.flight, self._theirs = hands, flights[side], flights[foe(side)]
        course, dice = self.flight.course, match.dice_for("aviator", side)
        # How late each wingbeat comes, if at all.
        self.errors: Sequence[int | None] = [None] * len(course.beats)
        if tactics.spurs:
            errors = errors_by_byte(hands.timing)
            self.errors = [errors[byte] for byte in dice.handful(len(course.beats), "beats")]
        self._dives = tactics.dives if tactics.climbs is Climb.JUDGED else None
        self._wanted = self._first_wanted(tactics)
        self._over = dice.error(_EYE * hands.eye, "eye") + SINK * WINGBEAT
        # Halfway between what a beat gains with the nose up and level, and level and down.
        lift = LIFT * self.flight.dragon.climb
        self._rises_from = (1 + LEVEL_LIFT) * lift / 2
        self._holds_from = (LEVEL_LIFT * lift - PLUNGE * WINGBEAT) / 2

    def climbing(self, course: Course) -> Script:
        for beat, late in zip(course.beats, self.errors, strict=True):
            yield (now := beat - LEAD)
            then = now - self.hands.reaction
            theirs = None if self._theirs.hidden(then) else self._theirs.crest(then)
            yield Intent(now, Act.TILT, self.nose_at(self.flight.crest(then), theirs))
            if late is not None:
                yield Intent(min(max(now, beat + late), AIM_FROM - 1), Act.STRIKE)
        yield Intent(AIM_FROM, Act.TILT, 0)

    def nose_at(self, crest: float, theirs: float | None) -> int:
        """Whichever way would bring the dragon nearest to the height wanted."""
        if self._dives is not None and theirs is not None:
            self._wanted = height_for(self._dives, self.flight.dragon, theirs)
        short = self._wanted + self._over - crest
        return 1 if short >= self._rises_from else 0 if short >= self._holds_from else -1

    def _first_wanted(self, tactics: Tactics) -> float:
        air = self.flight.course.air
        assert air
        match tactics.climbs:
            case Climb.JUDGED:
                return height_for(tactics.dives, self.flight.dragon, 0)
            case Climb.HIGHEST:
                return air.ceiling + LIFT
            case Climb.HALFWAY:
                return air.ceiling / 2
            case Climb.LEVEL:
                return 0
            case Climb.LOWEST:
                return air.floor
