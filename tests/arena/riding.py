"""Passes ridden to order."""

from game.arena.charge import Charge
from game.arena.course import BEATS, Course
from game.arena.hands import centre
from game.arena.intents import Act, Intent
from game.rules.blows import Zone
from game.rules.dice import Dice
from game.rules.formats import FORMATS, SKY_FORMATS
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT

COURSE = Course(5200)
BODY, HELM = centre(Zone.BODY), centre(Zone.HELM)
SPURS = [Intent(beat, Act.STRIKE) for beat in BEATS]


def start(seed=0, format="elimination", steady=False, **terms):
    format = (FORMATS | SKY_FORMATS)[format]
    return Match(format, (SHEETS["knight"],) * 2, Dice(str(seed), steady), **terms)


def point(height, at=0):
    return Intent(at, Act.POINT, height)


def strike(at):
    return Intent(at, Act.STRIKE)


def shield(at):
    return Intent(at, Act.SHIELD)


def true_blow(height=BODY, course=COURSE):
    return [point(height), *SPURS, strike(course.strike_at)]


def ride(left=(), right=(), course=COURSE, match=None, parked=False):
    """One pass. Each side is a player's intents, or a computer rider.

    A player allows for the hang of the lance, unless the mouse is `parked`.
    """
    sides = {LEFT: left, RIGHT: right}
    riders = tuple(rider if hasattr(rider, "ride") else None for rider in sides.values())
    charge = Charge(match or start(steady=True), course, riders)
    intents = [(intent, side) for side in sides if not riders[side] for intent in sides[side]]
    for intent, side in sorted(intents, key=lambda pair: pair[0].at):
        watchful = intent.act is Act.POINT and not parked
        charge.act(
            side, charge.record.pointing(side, intent.at, intent.value) if watchful else intent
        )
    charge.finish()
    return charge.record


def named(modifiers):
    return {modifier.name: modifier.value for modifier in modifiers}


def spur_of(record):
    return named(record.meeting.rolls[LEFT].modifiers)["spur"]


def sway_of(record):
    """The most that the left rider's couched point strays from the body's centre."""
    couched = range(record.course.couch_at, record.course.strike_at, 10)
    return max(abs(record.runs[LEFT].height(time) - BODY) for time in couched)
