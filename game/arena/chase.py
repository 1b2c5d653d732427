"""What the hands do in a hunt, in fixed ticks: signs to mark, a chase to ride, a thrust to time."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.arena.assists import UNAIDED
from game.arena.course import COUCH, GRACE, STRIDE_TIME, TICK
from game.arena.hands import PERFECT, POOR, WILD, Window, timed, window
from game.arena.intents import Act, Intent
from game.arena.skill import Hands
from game.rules.dice import Dice
from game.rules.rolls import Modifier, Modifiers

RING = COUCH + 200  # how long a ring takes to close on a sign, or on a charging beast
THRUST_AT = 1700

_FIRST_BEAT, _BEATS = 5, 20  # in strides
_FEWEST_HAZARDS, _MOST_HAZARDS = 3, 5
_HAZARDS_APART = 3  # a leap takes two strides
_SIGNS, _FIRST_SIGN, _SIGNS_APART = 3, 1700, (950, 1400)
_SURGE = 0.04  # of the way each tick, from the ground gained so far to the ground earned


class Call(StrEnum):
    SPUR = auto()
    LOG = auto()
    BROOK = auto()
    BOUGH = auto()
    SIGN = auto()
    THRUST = auto()

    @property
    def act(self) -> Act:
        return Act.SHIELD if self is Call.BOUGH else Act.STRIKE


LEAPS = (Call.LOG, Call.BROOK)
HAZARDS = (*LEAPS, Call.BOUGH)
RINGED = (Call.SIGN, Call.THRUST)


class Cue(NamedTuple):
    at: int
    call: Call


Trail = tuple[Cue, ...]

THRUST: Trail = (Cue(THRUST_AT, Call.THRUST),)


def signs(dice: Dice) -> Trail:
    """Unevenly spaced, so that they are marked by eye and not by rote."""
    (least, most), times = _SIGNS_APART, [_FIRST_SIGN]
    for number in range(1, _SIGNS):
        times.append(times[-1] + least + TICK * dice.roll((most - least) // TICK, f"sign {number}"))
    return tuple(Cue(at, Call.SIGN) for at in times)


def going(level: int, dice: Dice) -> Trail:
    """A spur to every stride, but for hazards: more of them, the harder the chase."""
    count = min(_MOST_HAZARDS, _FEWEST_HAZARDS + level - 1)
    slack = _BEATS - _HAZARDS_APART * (count + 1)
    delays = sorted(dice.roll(slack + 1, f"hazard {number}") - 1 for number in range(count))
    kinds = dice.shuffled((*HAZARDS, Call.BOUGH, Call.LOG)[:count], "hazards")
    calls = dict.fromkeys(range(_BEATS), Call.SPUR)
    for number, (delay, kind) in enumerate(zip(delays, kinds, strict=True), 1):
        beat = _HAZARDS_APART * number + delay
        calls[beat] = kind
        if kind in LEAPS:
            del calls[beat + 1]  # the horse is in the air
    return tuple(Cue((_FIRST_BEAT + beat) * STRIDE_TIME, call) for beat, call in calls.items())


class Answer(NamedTuple):
    at: int
    cue: Cue | None  # None for a stray press
    error: int | None = None  # milliseconds late; None for no press, or the wrong one

    @property
    def window(self) -> Window:
        return window(self.error)


class Chase:
    """The result depends on the intents and their times, never on how `advance` is called."""

    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        self.ends = trail[-1].at + GRACE
        self.now = 0
        self.aids = UNAIDED
        self.answers: list[Answer] = []
        self.waiting = list(trail)
        self.gained = 0.0  # on the quarry: 1 after a perfect ride, and −1 after an idle one
        self._earned = 0.0
        self._ticked = 0

    @property
    def over(self) -> bool:
        return self.now >= self.ends

    def act(self, intent: Intent) -> None:
        """Each cue takes one press. In the saddle any other is a stray, so mashing never pays."""
        self.advance(intent.at)
        if intent.act not in (Act.STRIKE, Act.SHIELD) or not self.waiting:
            return
        cue = self.waiting[0]
        error = self.aids.judged(self.now - cue.at)
        right = intent.act is cue.call.act or self.aids.one_button
        if cue.call in RINGED:
            if self.now - cue.at >= -RING and right:
                self._note(Answer(self.now, self.waiting.pop(0), error))
        elif error >= -POOR.within and not self._spurred(cue):
            self._note(Answer(self.now, self.waiting.pop(0), error if right else None))
        # Finding the beat is free, and so is keeping it beside an automatic spur.
        elif self.now > self.trail[0].at - STRIDE_TIME / 2 and not self.aids.spur:
            self._note(Answer(self.now, None))

    def advance(self, to: int) -> None:
        while self._ticked + TICK <= to:
            self._ticked += TICK
            late = self._ticked - self.waiting[0].at if self.waiting else -1
            if late >= 0 and self._spurred(self.waiting[0]):
                self._note(Answer(self._ticked, self.waiting.pop(0), 0))
            elif late >= max(GRACE, self.aids.latest):
                self._note(Answer(self._ticked, self.waiting.pop(0)))
            self.gained += (max(-1, self._earned) - self.gained) * _SURGE
        self.now = max(self.now, to)

    def answer_to(self, cue: Cue) -> Answer | None:
        return next((answer for answer in self.answers if answer.cue == cue), None)

    @property
    def modifiers(self) -> Modifiers:
        """What has been earned so far. A faultless trail of any kind comes to +6."""
        if self.trail == THRUST:
            return (timed("thrust", self.answers[0].error if self.answers else None),)
        if self.trail[0].call is Call.SIGN:
            return (Modifier("tracking", round(self._mean(RINGED))),)
        stride = max(WILD.value, round(self._mean((Call.SPUR, None)) / 2))
        return Modifier("stride", stride), Modifier(
            "leaps and ducks", round(self._mean(HAZARDS) / 2)
        )

    def _spurred(self, cue: Cue) -> bool:
        return self.aids.spur and cue.call is Call.SPUR

    def _mean(self, calls: Sequence[Call | None]) -> float:
        counted = [a for a in self.answers if (a.cue.call if a.cue else None) in calls]
        cues = sum(cue.call in calls for cue in self.trail)
        return sum(answer.window.value for answer in counted) / (cues or 1)

    def _note(self, answer: Answer) -> None:
        self.answers.append(answer)
        self._earned = (self._mean((Call.SPUR, None)) + self._mean(HAZARDS)) / (2 * PERFECT.value)


def sounded(trail: Trail) -> Iterator[tuple[int, str]]:
    """The sounds that presses are timed by. The strides before the first cue count the rider in."""
    if trail[0].call in RINGED:
        return ((cue.at - COUCH, "couch") for cue in trail)
    beats = (*range(STRIDE_TIME, trail[0].at, STRIDE_TIME), *(cue.at for cue in trail))
    return ((at, "stride") for at in beats)


def presses(trail: Trail, hands: Hands, dice: Dice) -> Iterator[Intent]:
    """A computer rider's. Cues show long before they fall, so only timing tells."""
    times = (cue.at + round(dice.error(hands.timing, f"press {cue.at}")) for cue in trail)
    return (Intent(at, cue.call.act) for at, cue in zip(times, trail, strict=True))


def ride(trail: Trail, hands: Hands, dice: Dice) -> Chase:
    """To its end, with ticks and no picture."""
    chase = Chase(trail)
    for intent in presses(trail, hands, dice):
        chase.act(intent)
    chase.advance(chase.ends)
    return chase
