"""A match of one pass against a target. Its blows throw no dice, so hands alone decide."""

from game.arena.record import PassRecord
from game.arena.yard.targets import Bag, Quintain, Ring, Target
from game.rules.blows import Blow, Strike, Zone
from game.rules.dice import STEADY_D20, Dice
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.meeting import Meeting
from game.rules.rolls import Modifiers, Roll, summed
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, Pair, both

QUICK = 4  # a spur of so much outruns the sandbag
_SHEET = SHEETS["knight"]
SEAT_DC = STEADY_D20 + _SHEET.ride  # made by a fair seat, and by no worse


class Practice(Match, frozen=True, kw_only=True):
    """The player rides on the left."""

    target: Target

    def meeting(self, spurs: Pair[Modifiers]) -> Meeting:
        return Meeting(both(lambda side: Roll(STEADY_D20, spurs[side])), None, 0)

    def blows(self, meeting: Meeting, strikes: Pair[Strike]) -> Pair[Blow]:
        strike, pole = strikes
        if isinstance(self.target, Ring):
            return _NO_BLOW, _NO_BLOW
        assert meeting.rolls
        slow = summed(meeting.rolls[LEFT].modifiers) < QUICK
        bag = self.target.bag
        clouts = bag is Bag.EVERYONE or (bag is Bag.THE_SLOW and slow and strike.on_the_rider)
        reels = clouts or (pole.on_the_rider and not pole.covered)
        answer = Blow(
            pole,
            Zone.BODY if reels or pole.on_the_rider else None,
            lance_damage=0 if pole.on_the_rider else None,
            ride_dc=SEAT_DC if reels else None,
        )
        return _blow(strike), answer


def practice(target: Target, seed: str) -> Practice:
    """The seed decides only how the lance sways."""
    return Practice(FRIENDLY, (_SHEET, _SHEET), Dice(seed, steady=True), target=target)


def target_of(record: PassRecord) -> Target:
    assert isinstance(record.before, Practice)
    return record.before.target


def took_ring(record: PassRecord) -> bool:
    ring = target_of(record)
    return bool(
        record.blows and isinstance(ring, Ring) and ring.admits(record.runs[LEFT].heights[-1])
    )


def spun(record: PassRecord) -> bool:
    """Whether the quintain has been set turning."""
    return bool(record.blows and record.blows[LEFT].contact) or clouted(record)


def poled(record: PassRecord) -> bool:
    """Whether the pole found the rider, and not the shield."""
    pole = record.blows[RIGHT].strike if record.blows else None
    return pole is not None and pole.on_the_rider and not pole.covered


def clouted(record: PassRecord) -> bool:
    """By the sandbag, which passes over a rider whom the pole has knocked back."""
    return isinstance(target_of(record), Quintain) and record.reels(LEFT) and not poled(record)


def _blow(strike: Strike) -> Blow:
    """A couched lance breaks wherever the shield is not."""
    if not strike.on_the_rider:
        return Blow(strike, strike.zone)
    return Blow(strike, strike.zone, lance_damage=0, broke=strike.couched and not strike.covered)


_NO_BLOW = Blow(Strike(None), None)
