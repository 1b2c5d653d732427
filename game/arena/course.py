"""When each part of a pass falls, and where the horses are. Milliseconds, and pixels at 720p."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from game.arena.conditions import CALM, Conditions
from game.arena.flight.airspace import MEETS_AT, Airspace, climb_from, wingbeats
from game.arena.open_field import RIDES_OUT
from game.rules.match import Match
from game.rules.meeting import Meeting
from game.rules.sides import LEFT, Side

TICK = 10

STRIDE_TIME = 500
STRIDE = 540
SPEED = STRIDE / STRIDE_TIME
LAUNCH = 500  # from a stand to the gallop
REACH = 430  # between the riders when the lances touch
FOOT = 32

BEATS = (750, 1250, 1750, 2250)
AIM_FROM = 2500  # the spur is over, and the meeting is rolled
COUCH = 600  # longer leaves too little time to answer a feint; shorter, the last mover always wins
GRACE = 140  # after a ring closes, so that a late press still counts
REEL = 1100  # from the impact until the seat's ring closes
REEL_DEAF = 350  # a press meant for the charge must not spend the seat
DODGE_DEAF = 120  # a move of the guard that comes just too late must not be taken for a dodge

_SIGHTED = 650  # before the couch, at dusk: just time enough to change zones
_LOOMING = 200  # what a foe takes to come out of the gloom
# The wind's periods. A rider can lean against the slow swell; the quick one must be ridden.
_SWELL, _FLURRY = 11_000, 3300
_GUSTS_REPEAT = 200_000
_GUSTS_LINGER = 500  # in the sky, at most


@dataclass(frozen=True)
class Course:
    run: float  # from each rider's start to the middle
    conditions: Conditions = CALM
    gusts_from: float = 0  # where in the wind's long round a pass begins
    air: Airspace | None = None  # of a sky

    def for_pass(self, match: Match) -> "Course":
        """Each pass has gusts of its own, so that they cannot be learnt by heart."""
        if not self.conditions.wind:
            return self
        return replace(self, gusts_from=_GUSTS_REPEAT * match.dice_for("wind").chance("gusts"))

    @cached_property
    def launch_at(self) -> int:
        return climb_from(self.run) if self.air else 0

    @cached_property
    def speed(self) -> float:
        flown = MEETS_AT - self.launch_at - LAUNCH / 2
        return (self.run - REACH / 2) / flown if self.air else SPEED

    @cached_property
    def beats(self) -> tuple[int, ...]:
        return wingbeats(self.run, BEATS[-1]) if self.air else BEATS

    @property
    def begins_at(self) -> int:
        return RIDES_OUT if self.conditions.open else self.launch_at

    @cached_property
    def impact_at(self) -> int:
        if self.air:
            return MEETS_AT
        return round(((self.run - REACH / 2) / SPEED + LAUNCH / 2) / TICK) * TICK

    @cached_property
    def length(self) -> float:
        """Of a charge that wins no ground and loses none."""
        return self.covered(LEFT, self.impact_at, None)

    @cached_property
    def strike_at(self) -> int:
        return self.impact_at - GRACE

    @cached_property
    def couch_at(self) -> int:
        return self.strike_at - COUCH

    @cached_property
    def seat_at(self) -> int:
        return self.impact_at + REEL

    @cached_property
    def sighted_at(self) -> int:
        """From when a rider can make out the foe's shield and lance."""
        return self.couch_at - _SIGHTED if self.conditions.dusk else 0

    @cached_property
    def buffets(self) -> bool:
        """Whether the air may move a lance once it is down."""
        if not self.air:
            return self.conditions.wind > 0
        near = -self.start(LEFT) - self.covered(LEFT, AIM_FROM - _GUSTS_LINGER, None)
        return any(gust.left < near and gust.right > -near for gust in self.air.gusts)

    def may_dodge(self, time: float) -> bool:
        return self.couch_at + DODGE_DEAF <= time < self.impact_at

    def gust(self, time: float) -> float:
        """From −1 to 1 in a gale. Above 0 it lifts both points, and below it bears them down."""
        turned = math.tau * (time + self.gusts_from)
        swell, flurry = math.sin(turned / _SWELL), math.sin(turned / _FLURRY)
        return self.conditions.wind * (0.8 * swell + 0.2 * flurry)

    def gloom(self, time: float) -> float:
        """1 while dusk hides the foe's shield and lance, and 0 from `sighted_at`."""
        return max(0, min(1, (self.sighted_at - time) / _LOOMING)) if self.conditions.dusk else 0

    def covered(self, side: Side, time: float, meeting: Meeting | None, ahead: float = 0) -> float:
        """How far a horse has come. The winner of the meeting gains ground, and the loser lags.

        So does one that began `ahead` of its start.
        """
        if (since := time - self.launch_at) < LAUNCH:
            return self.speed * max(0, since) ** 2 / (2 * LAUNCH)
        share = min(1, max(0, time - AIM_FROM) / (self.impact_at - AIM_FROM))
        gained = (self.meeting_point(meeting) * heading(side) - ahead) * share**2 * (3 - 2 * share)
        return self.speed * (since - LAUNCH / 2) + gained

    def reaches(self, covered: float) -> float:
        """When a mount has come so far, between its launch and the roll for the meeting."""
        return self.launch_at + LAUNCH / 2 + covered / self.speed

    def start(self, side: Side) -> float:
        """Measured from the middle of the list."""
        return -heading(side) * (self.length + REACH / 2)

    @staticmethod
    def meeting_point(meeting: Meeting | None) -> float:
        if meeting is None or meeting.winner is None:
            return 0
        return heading(meeting.winner) * meeting.feet * FOOT


def heading(side: Side) -> int:
    return 1 if side == LEFT else -1
