"""How aim and timing become modifiers.

A height is in pixels at 720p above the neck of the knight aimed at, so the zones ride with them.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache

from msgspec import Struct

from game.arena.conditions import Conditions, Footing
from game.arena.course import BEATS
from game.rules.blows import BODY, HELM, HORSE, Strike, Zone
from game.rules.formats import Code, Format
from game.rules.rolls import Modifier, Modifiers

Spans = Mapping[Zone, tuple[int, int]]

SPANS: Spans = {HELM: (0, 26), BODY: (-90, 0)}
# Where the helm is worth no more than the body, it takes in the chest. Left narrow it would never
# be aimed at, and the low guard would have no answer.
EVEN_SPANS: Spans = {HELM: (-28, 26), BODY: (-90, -28)}
# In the sky, where a lance shakes more, it takes in the throat for the same reason.
_SKY_SPANS: Spans = {HELM: (-6, 26), BODY: (-90, -6)}
_SPANS_OF = {Code.LISTS: SPANS, Code.FIELD: EVEN_SPANS, Code.ROAD: EVEN_SPANS}
STICK_REST = -5  # where a stick points when it is let go
BEST_AIM = 5
BEST_SPUR = 6
WET_SADDLE = Modifier("wet saddle", -4)
_AIMS = {bonus: Modifier("aim", bonus) for bonus in range(-BEST_AIM, BEST_AIM + 1)}


class Guard(StrEnum):
    LOW = "low"
    HIGH = "high"

    @property
    def covers(self) -> Zone:
        return HELM if self is Guard.HIGH else BODY


class Window(Struct, frozen=True, cache_hash=True):
    within: float  # milliseconds either way
    word: str
    value: int
    spur: float  # a beat's share of the spur modifier
    soft_spur: float  # the same, on soft ground

    def worth(self, footing: Footing) -> float:
        return self.soft_spur if footing is Footing.SOFT else self.spur


PERFECT = Window(25, "perfect", 6, 1.5, 1.5)
GOOD = Window(55, "good", 3, 1.5, 1)
FAIR = Window(85, "fair", 0, 1, 0)
POOR = Window(110, "poor", -4, 1, 0)
WILD = Window(float("inf"), "wild", -8, -1, -1)
WINDOWS = (PERFECT, GOOD, FAIR, POOR, WILD)


@cache
def window(error: int | None) -> Window:
    """`error` is milliseconds late, or None for no press at all."""
    return WILD if error is None else next(w for w in WINDOWS if abs(error) <= w.within)


def spans_of(format: Format) -> Spans:
    return _SKY_SPANS if format.sky else _SPANS_OF[format.code]


def centre(zone: Zone, spans: Spans = SPANS) -> float:
    low, high = spans[zone]
    return (low + high) / 2


def zone_at(height: float, spans: Spans = SPANS) -> Zone | None:
    low, high = spans[BODY]
    if height > high:
        return HELM if height <= spans[HELM][1] else None
    return BODY if height >= low else HORSE


def aim_bonus(height: float, zone: Zone, spans: Spans = SPANS) -> int:
    low, high = spans[zone]
    return round(BEST_AIM * (1 - 4 * abs(height - (low + high) / 2) / (high - low)))


def praise(error: int | None) -> str:
    """A word for a press: what went right, or which way it went wrong."""
    if error is None:
        return "no"
    judged = window(error)
    return judged.word if judged.value >= 0 else "late" if error > 0 else "early"


@cache
def timed(deed: str, error: int | None) -> Modifier:
    return Modifier(f"{praise(error)} {deed}", window(error).value)


def strike_from(height: float, error: int | None, guarded: Zone, spans: Spans = SPANS) -> Strike:
    zone, press = zone_at(height, spans), timed("strike", error)
    if zone is None or zone is HORSE:
        return Strike(zone, False, press.value > WILD.value)
    aim = _AIMS[aim_bonus(height, zone, spans)]
    return Strike(zone, zone is guarded, press.value > WILD.value, (aim, press))


def seat_from(error: int | None, conditions: Conditions) -> Modifiers:
    seat = timed("seat", error)
    return (seat, WET_SADDLE) if conditions.rain and seat.value < GOOD.value else (seat,)


class Tap(Struct, frozen=True):
    at: int
    beat: int | None  # None for a stray tap
    window: Window
    allowance: int = 0  # milliseconds of its lateness that were forgiven

    @property
    def error(self) -> int | None:
        return None if self.beat is None else self.at - self.allowance - self.beat


def judge_tap(
    at: int, earlier: Sequence[Tap], beats: Sequence[int] = BEATS, allowance: int = 0
) -> Tap:
    """Each beat takes one tap. Any other is a stray, so mashing is worse than doing nothing."""
    beat = beats[bisect_left(beats, at - allowance - POOR.within, 0, len(beats) - 1)]
    judged = window(at - allowance - beat)
    if judged is WILD or beat in [tap.beat for tap in earlier]:
        return Tap(at, None, WILD)
    return Tap(at, beat, judged, allowance)


def spur_from(taps: Iterable[Window], footing: Footing) -> Modifier:
    return spur_worth(sum([tap.worth(footing) for tap in taps]))


def spur_worth(worth: float) -> Modifier:
    return Modifier("spur", max(-BEST_SPUR, round(worth)))


def wingbeats_from(taps: Iterable[Window], beats: int) -> Modifier:
    """The sky's spur, which is worth the same however many beats it has."""
    worth = sum([tap.spur for tap in taps]) * len(BEATS) / beats
    return Modifier("wingbeats", max(-BEST_SPUR, round(worth)))
