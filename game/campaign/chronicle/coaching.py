"""What a coach makes of a knight's matches."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple

from game.arena.hands import GOOD, PERFECT
from game.arena.yard.marks import Skill
from game.campaign.chronicle.notes import Encounter, Rider
from game.campaign.replays.summary import Hit
from game.rules.blows import Zone

D20_MEAN, _D20_DEVIATION = 10.5, sqrt(399 / 12)
ENOUGH = 5  # blows or presses, to say anything of
_MOST_ADVICE = 3
# The share of tries at which each fault is as bad as the others.
_ASTRAY, _COVERED, _MISTIMED = 0.15, 0.5, 0.3


class Timing(NamedTuple):
    errors: tuple[int, ...]  # milliseconds late
    unpressed: int = 0

    @property
    def lean(self) -> int:
        return round(median(self.errors)) if self.errors else 0

    @property
    def good(self) -> float:
        """The share that were good or perfect."""
        tries = len(self.errors) + self.unpressed
        return sum(abs(error) <= GOOD.within for error in self.errors) / max(1, tries)

    @property
    def habit(self) -> str:
        if abs(self.lean) <= PERFECT.within / 2:
            return "on time"
        return f"{abs(self.lean)} ms {'late' if self.lean > 0 else 'early'}"


class Luck(NamedTuple):
    faces: tuple[int, ...]  # how often each of a d20's came up

    @classmethod
    def of(cls, naturals: Iterable[int]) -> "Luck":
        counts = Counter(naturals)
        return cls(tuple(counts[face] for face in range(1, 21)))

    @property
    def throws(self) -> int:
        return sum(self.faces)

    @property
    def mean(self) -> float:
        pips = sum(face * count for face, count in enumerate(self.faces, 1))
        return pips / self.throws if self.throws else D20_MEAN

    @property
    def deviations(self) -> float:
        """How many standard errors the mean lies above that of fair dice."""
        return (self.mean - D20_MEAN) * sqrt(self.throws) / _D20_DEVIATION

    @property
    def verdict(self) -> str:
        if abs(self.deviations) < 1:
            return "as fair as dice come"
        degree = "a little" if abs(self.deviations) < 2 else "remarkably"
        return f"{degree} {'kind' if self.deviations > 0 else 'cruel'}"


class Rivalry(NamedTuple):
    foe: Rider
    results: tuple[bool | None, ...]  # in the order met


class Advice(NamedTuple):
    need: float  # 1 is worth a word
    skill: Skill
    words: str


class Assessment(NamedTuple):
    """But for the luck, it counts only what the player rode."""

    blows: tuple[Hit, ...]
    spurs: Timing
    strikes: Timing
    seats: Timing
    swords: Timing
    luck: Luck
    foes_luck: Luck


def assessed(encounters: Sequence[Encounter]) -> Assessment:
    shown = [each.performance for each in encounters if each.performance]
    return Assessment(
        tuple(hit for own in shown for hit in own.blows if hit.height is not None),
        Timing(tuple(error for own in shown for error in own.spurs)),
        Timing(
            tuple(error for own in shown for error in own.strikes),
            sum(own.unpressed for own in shown),
        ),
        Timing(tuple(error for own in shown for error in own.seats)),
        Timing(tuple(error for own in shown for error in own.cuts + own.parries)),
        Luck.of(natural for each in encounters for natural in each.d20s[0]),
        Luck.of(natural for each in encounters for natural in each.d20s[1]),
    )


def rivalries(encounters: Iterable[Encounter]) -> list[Rivalry]:
    """The most often met first."""
    met: dict[str, Rivalry] = {}
    for each in encounters:
        earlier = met[each.foe.name].results if each.foe.name in met else ()
        met[each.foe.name] = Rivalry(each.foe, (*earlier, each.won))
    return sorted(met.values(), key=lambda rivalry: -len(rivalry.results))


def advice(assessment: Assessment) -> list[Advice]:
    """The worst fault first, and one for each skill."""
    worst = {each.skill: each for each in sorted(_faults(assessment)) if each.need >= 1}
    return sorted(worst.values(), reverse=True)[:_MOST_ADVICE]


def _faults(seen: Assessment) -> Iterator[Advice]:
    if len(blows := seen.blows) >= ENOUGH:
        high = fmean(hit.zone is None for hit in blows)
        low = fmean(hit.zone is Zone.HORSE for hit in blows)
        covered = fmean(hit.covered for hit in blows)
        yield Advice(high / _ASTRAY, Skill.AIM, f"{high:.0%} of your blows go over the helm.")
        yield Advice(2 * low / _ASTRAY, Skill.AIM, f"{low:.0%} of your blows strike the horse.")
        words = f"{covered:.0%} of your blows find the shield. Aim where it is not."
        yield Advice(covered / _COVERED, Skill.GUARD, words)
    timings = {Skill.SPUR: seen.spurs, Skill.STRIKE: seen.strikes, Skill.SEAT: seen.seats}
    for skill, timing in timings.items():
        if len(timing.errors) + timing.unpressed >= ENOUGH:
            yield Advice((1 - timing.good) / _MISTIMED, skill, _mistimed(skill, timing))


def _mistimed(skill: Skill, timing: Timing) -> str:
    if timing.unpressed > len(timing.errors):
        return "You seldom strike at all. Press as the ring closes."
    deed = "sit" if skill is Skill.SEAT else skill
    if abs(timing.lean) > PERFECT.within:
        return f"You {deed} {timing.habit}. {'Press sooner' if timing.lean > 0 else 'Wait for it'}."
    return f"You {deed} well only {timing.good:.0%} of the time, now early and now late."
