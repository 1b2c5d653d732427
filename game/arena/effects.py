"""How a list rides, in words for the player."""

from game.arena.conditions import Footing
from game.arena.course import AIM_FROM, Course
from game.arena.flight.airspace import Airspace
from game.arena.hands import WET_SADDLE
from game.arena.lance import ARM_LASTS

_SHORT_AIM = 1200  # with less time to aim, a jolt has no time to fade
_NOTICED = 400  # an arm spent for less than this hardly shakes
_GALE = 0.7


def effects_of(course: Course) -> tuple[tuple[str, str], ...]:
    """A heading and a sentence for each way in which it differs from a firm, calm list."""
    if course.air:
        return _of_the_air(course.air)
    conditions = course.conditions
    effects = (
        (
            course.couch_at - AIM_FROM < _SHORT_AIM,
            "Short run",
            "There is little time to aim. Set your shield while you spur.",
        ),
        (
            course.strike_at - AIM_FROM > ARM_LASTS + _NOTICED,
            "Long run",
            "A level lance tires the arm. Carry it high, and lower it late.",
        ),
        (
            conditions.footing is Footing.ROUGH,
            "Rough ground",
            "The lance sways far more. Spur well to steady it.",
        ),
        (
            conditions.footing is Footing.SOFT,
            "Soft ground",
            "Spurring pays less: only a perfect beat counts in full.",
        ),
        (
            conditions.wind > 0,
            "Gale" if conditions.wind >= _GALE else "Wind",
            "Gusts lift your point and bear it down. Lean against them.",
        ),
        (
            conditions.rain,
            "Rain",
            f"A wet saddle is −{-WET_SADDLE.value} to Ride, unless your seat is good or better.",
        ),
        (
            conditions.dusk,
            "Dusk",
            "Your foe’s shield and lance are hard to see until just before the couch.",
        ),
    )
    return tuple((heading, sentence) for holds, heading, sentence in effects if holds)


def _of_the_air(air: Airspace) -> tuple[tuple[str, str], ...]:
    gales = any(abs(gust.strength) >= _GALE for gust in air.gusts)
    effects = (
        (air.thermals, "Thermals", "Golden coils lift you, and may lift you too far."),
        (
            air.gusts,
            "Gales" if gales else "Gusts",
            "They carry dragon and lance the way that they slope.",
        ),
        (air.clouds, "Cloud", "It hides a rider’s height, shield and lance."),
    )
    return tuple((heading, sentence) for patches, heading, sentence in effects if patches)
