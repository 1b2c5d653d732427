"""A computer rider's choices in one pass, from a late view of the screen."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from statistics import NormalDist
from typing import NamedTuple, Protocol

from game.arena.course import AIM_FROM, BEATS, Course
from game.arena.gestures import GESTURE_TIME
from game.arena.hands import SPANS, centre, spans_of
from game.arena.lance import push
from game.arena.memory import guarded_high, has_arisen, lead, mostly, struck_high
from game.arena.open_field import LAST_MOMENT, SOONEST, Line
from game.arena.record import Run
from game.arena.tactics import Aim, Lining, Show, Sight, Tactics, Tell, Ward
from game.rules.blows import BODY, HELM, Blow
from game.rules.formats import Dodging
from game.rules.match import Match
from game.rules.sides import Pair, Side, foe

_SWING = 400  # what the lance needs to change zones before the couch
_LONGEST_AIM = 2000  # a rider who rests the arm lowers the lance no sooner before the couch
_TELL_LEAD = 1800  # before the couch, at least: time to see a tell, answer it and lose the jolt
_FIRST_SIGHT = 430  # after a lance begins to come down, when it has shown where it is going
_HELM_IN_SIGHT = 10  # a lance no farther than this below the helm looks meant for it
_LAST_INSTANT = 20
_SPURS = 256 ** len(BEATS)
_SNATCH = 200  # how much too early a flustered rider presses
_DODGE_LEAD = 120  # before the strike, so that the two presses stay apart

# Whether the lance is shown at the helm, by one who means the body and by one who means the helm.
_SHOWN = {
    Show.TRUTH: (False, True),
    Show.FEINT: (True, False),
    Show.HELM: (True, True),
    Show.BODY: (False, False),
    Show.ALOFT: (None, None),
}


class Reins(Protocol):
    """Whatever carries out a rider's will."""

    def point(self, at: int, height: float) -> None: ...

    def shield(self, at: int) -> None: ...


class Hands(NamedTuple):
    timing: float  # standard deviation, in milliseconds
    reaction: int
    eye: float  # standard deviation, in pixels, of where the rider believes the mark to be


@cache
def errors_by_byte(deviation: float) -> list[int]:
    """Equally likely errors, one for each value of a byte."""
    return [round(deviation * NormalDist().inv_cdf((byte + 0.5) / 256)) for byte in range(256)]


@lru_cache
def _cues(couch_at: int) -> tuple[int, int]:
    """When a rested lance comes down, and when a tell begins."""
    level_at = max(AIM_FROM, couch_at - _LONGEST_AIM)
    return level_at, min(level_at + 100, couch_at - _TELL_LEAD)


class Mind:
    """Watched or not, a pass is ridden by this, so the two cannot drift apart."""

    def __init__(
        self, hands: Hands, course: Course, match: Match, runs: Pair[Run], side: Side, reins: Reins
    ) -> None:
        self.hands, self._course, self.match, self.side = hands, course, match, side
        self._mine, self._theirs = runs[side], runs[foe(side)]
        self._reins = reins
        self._dice = match.dice_for("rider", side)
        self._spans = spans_of(match.format)
        self._misjudged = self._dice.error(hands.eye, "eye")
        self._nerve = self._dice.chance("daring")
        self._level_at, self._tell_at = _cues(course.couch_at)
        self._buffeted = course.conditions.wind or course.air
        self._helm = False  # whether that is the mark, whatever the lance shows
        self._pointed: bool | None = None  # whether the lance was last sent to the helm
        self._hurry = 0

    def betrays(self, tell: Tell) -> bool:
        """Settles whether this is a pass for the tell, and if so shows it."""
        arisen = has_arisen(tell.occasion, self.match, self.side)
        if arisen and self._dice.chance("tell") < tell.share:
            self._mine.gesture = (self._tell_at, tell.gesture)
        return self._mine.gesture is not None

    def spur_throw(self) -> bytes:
        """One throw serves every beat, a byte to each: they were the bulk of an unwatched pass."""
        return (self._dice.roll(_SPURS, "spur") - 1).to_bytes(len(BEATS))

    def spur_errors(self) -> list[int]:
        errors = errors_by_byte(self.hands.timing)
        return [errors[byte] for byte in self.spur_throw()]

    def error(self, press: str) -> int:
        """How many milliseconds late the press of this name comes."""
        return round(self._dice.error(self.hands.timing, press)) - self._hurry

    def seat_error(self, blow: Blow, tactics: Tactics) -> int | None:
        """None if the rider makes no press after this blow."""
        scorned = tactics.scorns and blow.target is BODY
        return self.error("seat") if blow.injured and not scorned else None

    def rein(self, tactics: Tactics) -> int:
        """When the rider wheels on an open field, which may be too late."""
        meant = LAST_MOMENT - round(tactics.caution * self.hands.timing)
        return max(SOONEST, meant + self.error("wheel"))

    def line(self, tactics: Tactics) -> Line:
        if tactics.lines is not Lining.SCORE:
            return Line[tactics.lines.name]
        ahead = lead(self.match, self.side)
        return Line((ahead < 0) - (ahead > 0))

    def dodge(self, tactics: Tactics) -> int | None:
        """When the rider presses to dodge, if at all."""
        match self.match.format.dodging:
            case Dodging.FREE if tactics.dodges:
                pass
            case Dodging.FOUL if self._dice.chance("cheats") < tactics.cheats:
                pass
            case _:
                return None
        return self._course.strike_at - _DODGE_LEAD + self.error("dodge")

    def opens_high(self, tactics: Tactics) -> bool:
        return self._guards_high(0, tactics.opens, tactics, high=False)

    def aiming(self, tactics: Tactics, warned: Tactics | None) -> Iterator[int]:
        """From the end of the spur to the couch: each time to be woken at, in order to act then.

        `warned` takes over on seeing a tell.
        """
        course, reaction = self._course, self.hands.reaction
        yield (now := self._level_at if tactics.rests else AIM_FROM)
        self._level(now, tactics)

        # On a short run or at dusk, the foe's lance shows too late to be answered.
        shown_at, told_at = self._level_at + _FIRST_SIGHT, self._tell_at + GESTURE_TIME
        in_time = course.sighted_at <= shown_at <= told_at
        if in_time and tactics.answers and self._dice.chance("answers") < tactics.answers:
            yield (now := shown_at + reaction)
            self._ward(now, Ward.LANCE, tactics)
        if warned:
            yield (now := told_at + reaction)
            if self._theirs.gesture:
                self._level(now, tactics := warned)

        yield (now := max(course.couch_at - _SWING, course.sighted_at + reaction))
        if not tactics.commits:
            self._helm = self._aims_high(now, tactics)
        if self._buffeted or self._pointed != self._helm:
            self._point(now, self._helm)
        if not (tactics.dreads or tactics.closes or self._buffeted):
            return

        yield (now := course.couch_at - _LAST_INSTANT)
        if tactics.dreads and self._sees(tactics.dreads, now):
            self._hurry = _SNATCH
        if tactics.closes:
            self._ward(now, tactics.closes, tactics)
        if self._buffeted:
            self._point(now, self._helm)

    def _point(self, now: int, helm: bool) -> None:
        self._pointed = helm
        mark = centre(HELM if helm else BODY, self._spans) + self._misjudged
        if self._buffeted:
            mark -= push(self._course, now - self.hands.reaction, self._mine.flight)
        self._reins.point(now, mark)

    def _level(self, now: int, tactics: Tactics) -> None:
        self._helm = self._aims_high(now, tactics)
        if (high := _SHOWN[tactics.shows][self._helm]) is not None:
            self._point(now, high)
        if tactics.shifts:
            self._ward(now, tactics.shifts, tactics)

    def _ward(self, now: int, ward: Ward, tactics: Tactics) -> None:
        high = self._mine.guards_high(now)
        if self._guards_high(now, ward, tactics, high) != high:
            self._reins.shield(now)

    def _aims_high(self, now: int, tactics: Tactics) -> bool:
        """With nothing yet learnt, a rider looks for an opening."""
        dares = self._nerve < tactics.daring
        match tactics.aim:
            case Aim.OPENING:
                pass
            case Aim.HELM | Aim.BODY:
                return tactics.aim is Aim.HELM
            case Aim.WHIM:
                return dares
            case Aim.SHIELD:
                return self._sees(Sight.HIGH_SHIELD, now)
            case Aim.LEARNED if guards := guarded_high(self.match, foe(self.side)):
                if mostly(guards):
                    return False
            case Aim.RECKONED if guards := guarded_high(self.match, foe(self.side)):
                return not mostly(guards)
            case Aim.ECHO if blows := struck_high(self.match, foe(self.side)):
                return blows[-1]
            case Aim.FRESH if blows := struck_high(self.match, self.side):
                return not mostly(blows)
        return dares and not self._sees(Sight.HIGH_SHIELD, now)

    def _guards_high(self, now: int, ward: Ward, tactics: Tactics, high: bool) -> bool:
        """With nothing yet learnt, the shield stays where it is, or opens on a whim."""
        match ward:
            case Ward.WHIM | Ward.BLUFF:
                return self._is_wary(tactics) == (ward is Ward.WHIM)
            case Ward.HIGH | Ward.LOW:
                return ward is Ward.HIGH
            case Ward.OTHER:
                return not high
            case Ward.LANCE | Ward.DOUBT:
                return self._sees(Sight.HIGH_LANCE, now) == (ward is Ward.LANCE)
            case Ward.MIRROR:
                return self._sees(Sight.HIGH_SHIELD, now)
            case Ward.LEARNED if blows := struck_high(self.match, foe(self.side)):
                return mostly(blows)
            case Ward.FRESH if guards := guarded_high(self.match, self.side):
                return not mostly(guards)
        return high if now else self._is_wary(tactics)

    def _is_wary(self, tactics: Tactics) -> bool:
        """Where the helm is worth no more than the body, nobody favours guarding it."""
        wary = tactics.wary if self._spans is SPANS else min(tactics.wary, 0.5)
        return self._dice.chance("wary") < wary

    def _sees(self, sight: Sight, now: int) -> bool:
        """All that a rider knows of the foe's shield and lance comes through here."""
        then, theirs = now - self.hands.reaction, self._theirs
        if then < self._course.sighted_at or (theirs.flight and theirs.flight.hidden(then)):
            return False
        match sight:
            case Sight.HIGH_SHIELD:
                return theirs.guards_high(then)
            case Sight.HIGH_LANCE:
                return theirs.height(then) > self._spans[HELM][0] - _HELM_IN_SIGHT
            case Sight.CARRIED_LANCE:
                return theirs.height(then) > SPANS[HELM][1]
            case Sight.MOVING_SHIELD:
                moves = theirs.guard_moves
                return bisect_left(moves, then) > bisect_left(moves, AIM_FROM)
