"""What a computer rider means to do, as data: the standard ways, and a rival's habit."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.arena.gestures import Gesture

Share = Annotated[float, Meta(ge=0, le=1)]


class Aim(StrEnum):
    """A way of choosing between helm and body."""

    HELM = auto()
    BODY = auto()
    WHIM = auto()  # the helm when daring, wherever the shield is
    OPENING = auto()  # the helm when daring, if it is open
    SHIELD = auto()  # where the foe's shield is now, trusting that it will move
    LEARNED = auto()  # an opening, unless the foe's shield has mostly ended high
    RECKONED = auto()  # where the foe's shield has seldom ended, wherever it is now
    ECHO = auto()  # where the foe last struck
    FRESH = auto()  # where this rider has seldom struck


class Show(StrEnum):
    """What the lance does until it must swing to its mark."""

    TRUTH = auto()
    FEINT = auto()  # the other zone
    HELM = auto()
    BODY = auto()
    ALOFT = auto()  # is still carried


class Ward(StrEnum):
    """A way of choosing between the high guard and the low."""

    HIGH = auto()
    LOW = auto()
    WHIM = auto()  # high when wary
    BLUFF = auto()  # low when wary
    OTHER = auto()  # wherever the shield is not
    LANCE = auto()  # where the foe's lance points
    DOUBT = auto()  # where it does not
    MIRROR = auto()  # as the foe's shield is
    LEARNED = auto()  # where the foe has mostly struck
    FRESH = auto()  # where this rider's shield has seldom been


class Lining(StrEnum):
    """A way of choosing a line on an open field."""

    TRUE = auto()
    CLOSE = auto()
    WIDE = auto()
    SCORE = auto()  # close when behind, and wide when ahead


class Climb(StrEnum):
    """A way of choosing a height in the sky."""

    JUDGED = auto()  # what will give the dive that is wanted, with the foe where it is
    HIGHEST = auto()
    HALFWAY = auto()
    LEVEL = auto()
    LOWEST = auto()


class Sight(StrEnum):
    """Something that a rider may notice about the foe."""

    HIGH_LANCE = auto()
    CARRIED_LANCE = auto()
    HIGH_SHIELD = auto()
    MOVING_SHIELD = auto()


class Tactics(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """One pass, in order. The defaults are the standard average rider's."""

    daring: Share = 0.9
    wary: Share = 0.4
    opens: Ward = Ward.WHIM
    spurs: bool = True
    rests: bool = True  # on a long run, carries the lance until it is needed
    shows: Show = Show.TRUTH
    shifts: Ward | None = None  # a move of the shield as the lance comes down
    answers: Share = 0.3  # of passes in which the shield moves to meet the foe's lance
    aim: Aim = Aim.OPENING
    commits: bool = False  # chooses once, as the lance comes down
    closes: Ward | None = None  # a move of the shield at the last instant
    dreads: Sight | None = None  # flusters the rider into snatching at the strike and the seat
    scorns: bool = False  # is too proud to right the seat after a blow to the body
    dodges: bool = True  # where that is free
    cheats: Share = 0  # of passes in which the rider dodges where it is a foul
    lines: Lining = Lining.SCORE
    caution: float = 3  # how long before the last moment a wheel is meant, in timing errors
    climbs: Climb = Climb.JUDGED
    dives: float = 1.1  # of a full dive


# The helm pays only a steady hand, and riders guard against what they would try themselves.
STANDARD_TACTICS = {
    "novice": Tactics(daring=0.35, wary=0.25, answers=0.35, rests=False, lines=Lining.TRUE),
    "average": Tactics(),
    "expert": Tactics(daring=1, wary=0.95, answers=0),
}


class Occasion(StrEnum):
    ANY = auto()
    FIRST_PASS = auto()
    ALTERNATE = auto()  # the second pass, the fourth, the sixth
    LEADING = auto()
    STRUCK = auto()  # the foe scored in the last pass
    THWARTED = auto()  # this rider did not


class Tell(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """On a share of such occasions a rider changes tactics, and always gives it away."""

    gesture: Gesture
    occasion: Occasion = Occasion.ANY
    share: Share = 1
    then: Tactics


class Counter(Struct, frozen=True, forbid_unknown_fields=True):
    """How to ride against a habit, before and after seeing its tell.

    A warning comes in mid-pass, too late to change how the rider opens or spurs.
    """

    usual: Tactics = Tactics()
    warned: Tactics | None = None


class Habit(Struct, frozen=True, forbid_unknown_fields=True):
    usual: Tactics
    tell: Tell
    counter: Counter
