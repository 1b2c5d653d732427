"""A computer rider's choices in one pass, from a late view of the screen."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from game.arena.course import AIM_FROM, Course
from game.arena.gestures import GESTURE_TIME
from game.arena.hands import EVEN_SPANS, SPANS, Spans, centre
from game.arena.lance import push
from game.arena.luck import Luck
from game.arena.memory import guarded_high, has_arisen, lead, mostly, struck_high
from game.arena.open_field import LAST_MOMENT, SOONEST, Line
from game.arena.record import Run
from game.arena.skill import Hands, errors_by_byte
from game.arena.tactics import Aim, Lining, Show, Sight, Tactics, Tell, Ward
from game.rules.blows import BODY, HELM, Blow
from game.rules.dice import DEVIATES, STEPS, WORD
from game.rules.formats import Dodging
from game.rules.match import Match
from game.rules.sides import Side, foe

_SWING = 400  # what the lance needs to change zones before the couch
_LONGEST_AIM = 2000  # a rider who rests the arm lowers the lance no sooner before the couch
_TELL_LEAD = 1800  # before the couch, at least: time to see a tell, answer it and lose the jolt
_FIRST_SIGHT = 430  # after a lance begins to come down, when it has shown where it is going
_HELM_IN_SIGHT = 10  # a lance no farther than this below the helm looks meant for it
_LAST_INSTANT = 20
_SNATCH = 200  # how much too early a flustered rider presses
_DODGE_LEAD = 120  # before the strike, so that the two presses stay apart
# Python 3.11 is slow to find a member of an enum, and these are asked for in every pass.
_OPENING, _WHIM, _LANCE = Aim.OPENING, Ward.WHIM, Ward.LANCE

# Whether the lance is shown at the helm, by one who means the body and by one who means the helm.
_SHOWN = {
    Show.TRUTH: (False, True),
    Show.FEINT: (True, False),
    Show.HELM: (True, True),
    Show.BODY: (False, False),
    Show.ALOFT: (None, None),
}


class Sinews(Protocol):
    """Whatever carries out a rider's will."""

    def point(self, at: int, height: float) -> None: ...

    def shield(self, at: int) -> None: ...


@lru_cache
def _cues(couch_at: int) -> tuple[int, int]:
    """When a rested lance comes down, and when a tell begins."""
    level_at = max(AIM_FROM, couch_at - _LONGEST_AIM)
    return level_at, min(level_at + 100, couch_at - _TELL_LEAD)


class Mind(Struct, gc=False):
    """Watched or not, a pass is ridden by this, so the two cannot drift apart."""

    hands: Hands
    course: Course
    match: Match
    side: Side
    luck: Luck
    spans: Spans
    mine: Run
    theirs: Run
    sinews: Sinews
    hurry: int = 0  # how much too early the presses come

    def betrays(self, tell: Tell) -> bool:
        """Settles whether this is a pass for the tell, and if so shows it."""
        if self.luck.tell < tell.share * WORD and has_arisen(tell.occasion, self.match, self.side):
            self.mine.gesture = (_cues(self.course.couch_at)[1], tell.gesture)
        return self.mine.gesture is not None

    def spur_errors(self) -> list[int]:
        errors = errors_by_byte(self.hands.timing)
        return [errors[byte] for byte in self.luck.spur]

    def late(self, throw: int) -> int:
        """By how many milliseconds the press comes that has this throw."""
        return round(self.hands.timing * DEVIATES[throw % STEPS]) - self.hurry

    def seat_error(self, blow: Blow, tactics: Tactics) -> int | None:
        """None if the rider makes no press after this blow."""
        scorned = tactics.scorns and blow.target is BODY
        return None if blow.ride_dc is None or scorned else self.late(self.luck.seat)

    def rein(self, tactics: Tactics) -> int:
        """When the rider wheels on an open field, which may be too late."""
        meant = LAST_MOMENT - round(tactics.caution * self.hands.timing)
        return max(SOONEST, meant + self.late(self._thrown("wheel")))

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
            case Dodging.FOUL if self._thrown("cheats") < tactics.cheats * WORD:
                pass
            case _:
                return None
        return self.course.strike_at - _DODGE_LEAD + self.late(self._thrown("dodge"))

    def opens_high(self, tactics: Tactics) -> bool:
        return self._guards_high(0, tactics.opens, tactics, False)

    def aiming(self, tactics: Tactics, warned: Tactics | None) -> Iterator[int]:
        """From the end of the spur to the couch: each time to be woken at, in order to act then.

        `warned` takes over on seeing a tell.
        """
        course, reaction, buffets = self.course, self.hands.reaction, self.course.buffets
        level_at, tell_at = _cues(couch_at := course.couch_at)
        yield (now := level_at if tactics.rests else AIM_FROM)
        helm, pointed = self._level(now, tactics)

        # On a short run or at dusk, the foe's lance shows too late to be answered.
        answers = self.luck.answers < tactics.answers * WORD
        if answers and course.sighted_at <= level_at + _FIRST_SIGHT <= tell_at + GESTURE_TIME:
            yield (now := level_at + _FIRST_SIGHT + reaction)
            self._ward(now, _LANCE, tactics)
        if warned:
            yield (now := tell_at + GESTURE_TIME + reaction)
            if self.theirs.gesture:
                helm, pointed = self._level(now, tactics := warned)

        swings_at, sighted_at = couch_at - _SWING, course.sighted_at + reaction
        yield (now := swings_at if swings_at > sighted_at else sighted_at)
        if not tactics.commits:
            helm = self._aims_high(now, tactics)
        if pointed is not helm or buffets:
            self._point(now, helm)
        if not (tactics.dreads or tactics.closes or buffets):
            return

        yield (now := couch_at - _LAST_INSTANT)
        if tactics.dreads and self._sees(tactics.dreads, now):
            self.hurry = _SNATCH
        if tactics.closes:
            self._ward(now, tactics.closes, tactics)
        if buffets:
            self._point(now, helm)

    def _thrown(self, name: str) -> int:
        """For what is too seldom asked to be part of `Luck`."""
        return self.match.dice_for("rider", self.side).roll(WORD, name) - 1

    def _point(self, now: int, helm: bool) -> None:
        mark = (
            centre(HELM if helm else BODY, self.spans)
            + self.hands.eye * DEVIATES[self.luck.eye % STEPS]
        )
        if self.course.buffets:
            mark -= push(self.course, now - self.hands.reaction, self.mine.flight)
        self.sinews.point(now, mark)

    def _level(self, now: int, tactics: Tactics) -> tuple[bool, bool | None]:
        """Whether the helm is meant, and whether the lance was sent there, if anywhere."""
        helm = self._aims_high(now, tactics)
        if (shown := _SHOWN[tactics.shows][helm]) is not None:
            self._point(now, shown)
        if tactics.shifts:
            self._ward(now, tactics.shifts, tactics)
        return helm, shown

    def _ward(self, now: int, ward: Ward, tactics: Tactics) -> None:
        high = self.mine.guards_high(now)
        if self._guards_high(now, ward, tactics, high) != high:
            self.sinews.shield(now)

    def _aims_high(self, now: int, tactics: Tactics) -> bool:
        dares = self.luck.daring < tactics.daring * WORD
        if tactics.aim is not _OPENING and (high := self._habit(now, tactics, dares)) is not None:
            return high
        return dares and not (self.theirs.guard_moves and self._sees_high_shield(now))

    def _habit(self, now: int, tactics: Tactics, dares: bool) -> bool | None:
        """Whether it is to aim high. With nothing yet learnt, a rider looks for an opening."""
        match tactics.aim:
            case Aim.HELM | Aim.BODY:
                return tactics.aim is Aim.HELM
            case Aim.WHIM:
                return dares
            case Aim.SHIELD:
                return self._sees_high_shield(now)
            case Aim.LEARNED if guards := guarded_high(self.match, foe(self.side)):
                if mostly(guards):
                    return False
            case Aim.RECKONED if guards := guarded_high(self.match, foe(self.side)):
                return not mostly(guards)
            case Aim.ECHO if blows := struck_high(self.match, foe(self.side)):
                return blows[-1]
            case Aim.FRESH if blows := struck_high(self.match, self.side):
                return not mostly(blows)
        return None

    def _guards_high(self, now: int, ward: Ward, tactics: Tactics, high: bool) -> bool:
        """With nothing yet learnt, the shield stays where it is, or opens on a whim."""
        if ward is _WHIM:
            return self._is_wary(tactics)
        if ward is _LANCE:
            return self._sees_high_lance(now)
        match ward:
            case Ward.HIGH | Ward.LOW:
                return ward is Ward.HIGH
            case Ward.BLUFF:
                return not self._is_wary(tactics)
            case Ward.OTHER:
                return not high
            case Ward.DOUBT:
                return not self._sees_high_lance(now)
            case Ward.MIRROR:
                return self._sees_high_shield(now)
            case Ward.LEARNED if blows := struck_high(self.match, foe(self.side)):
                return mostly(blows)
            case Ward.FRESH if guards := guarded_high(self.match, self.side):
                return not mostly(guards)
        return high if now else self._is_wary(tactics)

    def _is_wary(self, tactics: Tactics) -> bool:
        """Where the helm is worth no more than the body, nobody favours guarding it."""
        wary = min(tactics.wary, 0.5) if self.spans is EVEN_SPANS else tactics.wary
        return self.luck.wary < wary * WORD

    def _sees(self, sight: Sight, now: int) -> bool:
        then = now - self.hands.reaction
        match sight:
            case Sight.HIGH_SHIELD:
                return self._sees_high_shield(now)
            case Sight.HIGH_LANCE:
                return self._sees_high_lance(now)
            case Sight.CARRIED_LANCE:
                return self._in_view(then) and self.theirs.height(then) > SPANS[HELM][1]
            case Sight.MOVING_SHIELD:
                moves = self.theirs.guard_moves
                moved = bisect_left(moves, then) > bisect_left(moves, AIM_FROM)
                return moved and self._in_view(then)

    def _sees_high_shield(self, now: int) -> bool:
        then = now - self.hands.reaction
        return self.theirs.guards_high(then) and self._in_view(then)

    def _sees_high_lance(self, now: int) -> bool:
        then, lowest = now - self.hands.reaction, self.spans[HELM][0] - _HELM_IN_SIGHT
        return self._in_view(then) and self.theirs.height(then) > lowest

    def _in_view(self, then: int) -> bool:
        """All that a rider knows of the foe's shield and lance waits on this."""
        flight = self.theirs.flight
        return then >= self.course.sighted_at and not (flight and flight.hidden(then))
