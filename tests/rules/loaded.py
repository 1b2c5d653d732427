"""Dice that a test sets, and passes ridden to order."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from game.rules.blows import Blow, Strike, Zone
from game.rules.dice import Dice
from game.rules.edges import NO_EDGE
from game.rules.formats import COMBATS, FORMATS
from game.rules.match import Match
from game.rules.meeting import MIDWAY
from game.rules.rolls import Check
from game.rules.seats import Landing, Seat
from game.rules.sheet import SHEETS

KNIGHT = replace(SHEETS["knight"], hit_points=85)  # as in the worked figures, however it is tuned


class Loaded:
    """Shows the given faces in turn, and then ones."""

    def __init__(self, *faces):
        self.faces, self.thrown = faces, []

    def within(self, name):
        return self

    def roll(self, sides, name):
        self.thrown.append(sides)
        return self.faces[len(self.thrown) - 1] if len(self.thrown) <= len(self.faces) else 1

    def d20(self, name):
        return self.roll(20, name)


def exact_odds(throw):
    """The chance of each result of `throw(dice)`, from every way that the dice can fall."""
    counts, faces = Counter(), []
    while True:
        dice = Loaded(*faces)
        result, ways = throw(dice), 1
        for sides in dice.thrown:
            ways *= sides
        counts[result, ways] += 1
        faces += [1] * (len(dice.thrown) - len(faces))
        while faces and faces[-1] == dice.thrown[len(faces) - 1]:
            faces.pop()
        if not faces:
            break
        faces[-1] += 1
    odds = Counter()
    for (result, ways), count in counts.items():
        odds[result] += Fraction(count, ways)
    return dict(odds)


def blow(zone=Zone.BODY, damage=0, broke=False, fells=False):
    """A blow, and the seat of the rider whom it strikes."""
    ride_dc = 5 + damage if damage else None
    seat = Seat(Check(1, (), ride_dc), Landing.ROLLING if fells else None) if damage else None
    return Blow(Strike(zone), zone, None, None, 10 if broke else 9, damage, broke, ride_dc), seat


MISS = Blow(Strike(None), None), None
FOUL = Blow(Strike(Zone.HORSE), Zone.HORSE), None
HURT = blow(damage=9)
BODY = blow(broke=True)
HELM = blow(Zone.HELM, broke=True)
FELL = blow(damage=9, fells=True)
SENSELESS = blow(damage=KNIGHT.hit_points + 1)
NOTHING = MISS, MISS


def start(format, seed="test", **fields):
    fields = {"sheets": (KNIGHT, KNIGHT), "dice": Dice(seed)} | fields
    return Match((FORMATS | COMBATS)[format], **fields)


def struck(strike, dice, format="friendly", foe_edge=NO_EDGE, **fields):
    """The left rider's blow, at a foe whose own point is in the air."""
    match = start(format, dice=dice, edges=(NO_EDGE, foe_edge), **fields)
    return match.blows(MIDWAY, (strike, Strike(None)))[0]


def seated(ride_dc, dice, format="friendly", damage=1, **fields):
    """The left rider's seat, after a blow that calls for this check."""
    hit = Blow(Strike(Zone.BODY), Zone.BODY, damage=damage, ride_dc=ride_dc)
    return start(format, dice=dice, **fields).seats((MISS[0], hit), ((), ()))[0]


def ride(match, *passes):
    """Each pass is the left rider's blow and the right's."""
    for (left, right_seat), (right, left_seat) in passes:
        assert not match.outcome
        match = match.after(match.meeting(((), ())), (left, right), (left_seat, right_seat))
    return match


def ride_out(match, *passes):
    """Both riders miss in every pass after these."""
    match = ride(match, *passes)
    while not match.outcome:
        match = ride(match, NOTHING)
    return match
