"""Computer riders: a player's inputs, with human error, from a late view of the screen."""

from dataclasses import dataclass
from typing import NamedTuple

from game.arena.charge import Script
from game.arena.course import AIM_FROM, BEATS
from game.arena.hands import Guard, centre
from game.arena.intents import Act, Intent
from game.arena.record import PassRecord
from game.rules.blows import Zone
from game.rules.sides import Side, foe


class Hands(NamedTuple):
    timing: float  # standard deviation, in milliseconds
    reaction: int
    eye: float  # standard deviation, in pixels, of where the rider believes the mark to be


# The yardstick for every balance figure: never tune these to meet one. With sway and jolts,
# each `eye` gives aim errors of 36, 22 and 13 pixels on a calm list.
HANDS = {
    "novice": Hands(timing=110, reaction=450, eye=30.8),
    "average": Hands(timing=65, reaction=330, eye=19),
    "expert": Hands(timing=32, reaction=230, eye=12.4),
}


class Tactics(NamedTuple):
    daring: float  # the share of open helms gone for
    wary: float  # the share of passes opened in the high guard
    answers: float = 0.35  # the share of passes in which the guard moves to meet the foe's lance
    spurs: bool = True
    reads_guard: bool = True
    flicks: bool = False  # shows the other zone until the last moment
    switches: bool = False  # shows the other guard until the last moment


# The helm pays only a steady hand, and riders guard against what they would try themselves.
STANDARD_TACTICS = {
    "novice": Tactics(daring=0.35, wary=0.25),
    "average": Tactics(daring=0.6, wary=0.35),
    "expert": Tactics(daring=1, wary=0.85),
}

SWING = 400  # what the lance needs to change zones before the couch
_HELM_IN_SIGHT = -18  # a lance above this looks meant for the helm
_FIRST_SIGHT = 350  # into the aim, when a lance has shown where it is going
_LAST_INSTANT = 20


@dataclass(frozen=True)
class Computer:
    hands: Hands
    tactics: Tactics

    @classmethod
    def standard(cls, skill: str) -> "Computer":
        return cls(HANDS[skill], STANDARD_TACTICS[skill])

    def ride(self, record: PassRecord, side: Side) -> Script:
        course, hands, tactics = record.course, self.hands, self.tactics
        mine, theirs = record.runs[side], record.runs[foe(side)]
        dice = record.before.dice_for(f"rider {side}")
        misjudged = dice.error(hands.eye, "eye")
        dares = dice.chance("daring") < tactics.daring
        wary = dice.chance("wary") < tactics.wary

        def press(act: Act, due: int, name: str) -> Intent:
            return Intent(due + round(dice.error(hands.timing, name)), act)

        def point(at: int, feint: bool = False) -> Intent:
            covered = tactics.reads_guard and theirs.guard(at - hands.reaction) is Guard.HIGH
            zone = Zone.HELM if (dares and not covered) != feint else Zone.BODY
            return Intent(at, Act.POINT, centre(zone) + misjudged)

        def guard(at: int, high: bool) -> Script:
            if (mine.guard(at) is Guard.HIGH) != high:
                yield Intent(at, Act.SHIELD)

        yield from guard(0, wary != tactics.switches)
        for beat in BEATS if tactics.spurs else ():
            yield press(Act.STRIKE, beat, f"spur {beat}")
        yield AIM_FROM
        yield point(AIM_FROM, tactics.flicks)

        last_look = course.couch_at - SWING
        if dice.chance("answers") < tactics.answers:
            yield (look := min(last_look, AIM_FROM + _FIRST_SIGHT + hands.reaction))
            yield from guard(look, theirs.height(look - hands.reaction) > _HELM_IN_SIGHT)
        yield last_look
        yield point(last_look)
        if tactics.switches:
            yield from guard(course.couch_at - _LAST_INSTANT, wary)

        yield press(Act.STRIKE, course.strike_at, "strike")
        yield course.impact_at
        if record.reels(side):
            yield press(Act.SHIELD, course.seat_at, "seat")
