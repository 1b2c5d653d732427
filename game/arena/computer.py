"""Computer riders: a player's inputs, with human error, from a late view of the screen."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.arena.course import BEATS
from game.arena.flight.aviator import Aviator
from game.arena.intents import Act, Intent
from game.arena.luck import lucks_in
from game.arena.memory import is_sore
from game.arena.mind import Mind
from game.arena.open_field import upward
from game.arena.record import PassRecord
from game.arena.scripts import Script
from game.arena.skill import HANDS, Hands
from game.arena.tactics import STANDARD_TACTICS, Tactics, Tell, Ward
from game.rules.sides import Side, foe


class Computer(Struct, frozen=True, gc=False):
    hands: Hands
    tactics: Tactics
    tell: Tell | None = None
    warned: Tactics | None = None  # taken up on seeing the foe's tell
    cautious: bool = False  # once sorely hurt, parries at the cost of a shaken aim

    @classmethod
    @cache
    def standard(cls, skill: str) -> "Computer":
        return cls(HANDS[skill], STANDARD_TACTICS[skill], cautious=True)

    def resolve(self, mind: Mind) -> Tactics:
        """The tactics for this pass."""
        if self.cautious and is_sore(mind.match, mind.side):
            return _parrying(self.tactics)
        return self.tell.then if self.tell and mind.betrays(self.tell) else self.tactics

    def ride(self, record: PassRecord, side: Side) -> Script:
        course, match, meant = record.course, record.before, _Meant(record, side)
        mine, theirs, luck = record.runs[side], record.runs[foe(side)], lucks_in(match)[side]
        mind = Mind(self.hands, course, match, side, luck, record.spans, mine, theirs, meant)
        tactics = self.resolve(mind)
        if course.conditions.open:
            yield Intent(mind.rein(tactics), Act.SHIELD)
        if mind.opens_high(tactics):
            yield Intent(course.launch_at, Act.SHIELD)
        if course.conditions.open and (line := mind.line(tactics)):
            yield Intent(self.hands.reaction, Act.TILT, line * upward(side))
            yield Intent(self.hands.reaction, Act.TILT, 0)
        if course.air:
            yield from Aviator(self.hands, tactics, match, record.runs, side).climbing(course)
        elif tactics.spurs:
            for beat, error in zip(BEATS, mind.spur_errors(), strict=True):
                yield Intent(beat + error, Act.STRIKE)
        yield from meant.between(mind.aiming(tactics, self.warned))
        presses = [Intent(course.strike_at + mind.late(luck.strike), Act.STRIKE)]
        if (dodge_at := mind.dodge(tactics)) is not None:
            presses.append(Intent(dodge_at, Act.SHIELD))
        yield from sorted(presses, key=lambda press: press.at)
        yield course.impact_at
        assert record.blows
        if (late := mind.seat_error(record.blows[foe(side)], tactics)) is not None:
            yield Intent(course.seat_at + late, Act.SHIELD)


@cache
def _parrying(tactics: Tactics) -> Tactics:
    return replace(tactics, opens=Ward.LOW, answers=0, closes=Ward.LANCE)


class _Meant:
    """`Sinews` that give a player's intents."""

    def __init__(self, record: PassRecord, side: Side) -> None:
        self._record, self._side = record, side
        self._intents: list[Intent] = []

    def point(self, at: int, height: float) -> None:
        self._intents.append(self._record.pointing(self._side, at, height))

    def shield(self, at: int) -> None:
        self._intents.append(Intent(at, Act.SHIELD))

    def between(self, wakings: Iterable[int]) -> Script:
        for at in wakings:
            yield from self._intents
            self._intents.clear()
            yield at
        yield from self._intents
