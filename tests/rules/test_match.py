import pytest

from game.rules.blows import Zone
from game.rules.formats import FORMATS
from game.rules.match import Outcome, Reason
from game.rules.rolls import Check
from game.rules.seats import Landing, Seat
from game.rules.sides import LEFT, RIGHT
from game.rules.wounds import healed
from tests.rules.loaded import (
    BODY,
    FELL,
    HELM,
    HURT,
    KNIGHT,
    MISS,
    NOTHING,
    SENSELESS,
    blow,
    ride,
    ride_out,
    start,
)

# Passes, a fall stops it, unhorsing wins outright, repeat bonus, bribe price.
TABLE = {
    "friendly": (3, False, False, False, None),
    "elimination": (4, True, True, False, 1),
    "elimination-final": (6, False, False, True, 1),
    "grand-qualifier": (4, True, False, False, 5),
    "grand-knockout": (5, True, False, False, 1),
    "grand-semifinal": (6, False, False, True, 5),
    "grand-final": (6, False, False, True, 10),
}
every_format = pytest.mark.parametrize("format", TABLE)
TOURNEYS = [format for format in TABLE if format != "friendly"]


@every_format
def test_passes(format):
    assert len(ride_out(start(format), (BODY, MISS)).passes) == TABLE[format][0]


@every_format
def test_whether_a_fall_stops_it(format):
    assert bool(ride(start(format), (FELL, MISS)).outcome) == TABLE[format][1]


@every_format
def test_whether_unhorsing_wins_outright(format):
    match = ride_out(start(format), (MISS, HELM), (FELL, HELM))
    assert match.lances == (3, 4)
    outright, on_points = Outcome(LEFT, Reason.UNHORSING), Outcome(RIGHT, Reason.LANCES)
    assert match.outcome == (outright if TABLE[format][2] else on_points)


@every_format
def test_the_repeat_bonus(format):
    if TABLE[format][1]:
        # Where a fall stops the match, only sudden death can bring a second.
        match = ride(start(format), (FELL, FELL), (FELL, FELL), (FELL, FELL))
    else:
        match = ride(start(format), (FELL, MISS), (FELL, MISS), (FELL, FELL))
        assert match.lances[RIGHT] == 3
    earned = [ridden.lances[LEFT] for ridden in match.passes]
    assert earned == ([3, 4, 4] if TABLE[format][3] else [3, 3, 3])


@every_format
def test_the_bribe_price(format):
    assert FORMATS[format].bribe_price == TABLE[format][4]


@pytest.mark.parametrize(
    ("struck", "lances"),
    [
        (MISS, 0),
        (HURT, 0),
        (blow(Zone.HELM, damage=20), 0),
        (BODY, 1),
        (HELM, 2),
        (FELL, 3),
        (blow(damage=15, broke=True, fells=True), 3),
        (blow(Zone.HELM, damage=30, broke=True, fells=True), 3),
    ],
)
def test_a_blow_earns_its_best_award(struck, lances):
    assert ride(start("friendly"), (struck, MISS)).lances == (lances, 0)
    assert ride(start("friendly"), (MISS, struck)).lances == (0, lances)


def test_surrender_costs_five_and_loses_however_far_ahead():
    match = ride(start("grand-final"), (FELL, MISS), (FELL, MISS)).surrender(LEFT)
    assert (match.lances, match.outcome) == ((2, 0), Outcome(RIGHT, Reason.SURRENDER))


def test_when_both_fall_both_score_and_points_decide():
    match = ride(start("elimination"), (MISS, BODY), (FELL, FELL))
    assert (match.lances, match.outcome) == ((3, 4), Outcome(RIGHT, Reason.LANCES))


def test_a_tied_friendly_is_a_draw_whoever_fell():
    match = ride(start("friendly"), (FELL, BODY), (MISS, BODY), (MISS, BODY))
    assert match.outcome == Outcome(None, Reason.DRAW)


@pytest.mark.parametrize("format", [format for format in TOURNEYS if not TABLE[format][2]])
def test_a_tie_goes_first_to_more_unhorsings(format):
    match = ride_out(start(format), (HELM, MISS), (BODY, FELL))
    assert (match.lances, match.outcome) == ((3, 3), Outcome(RIGHT, Reason.MORE_UNHORSINGS))


@pytest.mark.parametrize("format", TOURNEYS)
@pytest.mark.parametrize("barren", [0, 1, 2])
def test_then_to_sudden_death(format, barren):
    match = ride(start(format), *[NOTHING] * (TABLE[format][0] + barren), (HURT, BODY))
    assert match.outcome == Outcome(RIGHT, Reason.SUDDEN_DEATH)


@pytest.mark.parametrize("format", TOURNEYS)
def test_then_after_three_passes_to_damage_dealt(format):
    match = ride_out(start(format, wounds=(0, 30)), (MISS, HURT))
    assert len(match.passes) == TABLE[format][0] + 3
    assert match.outcome == Outcome(RIGHT, Reason.DAMAGE)


def test_then_to_an_even_lot():
    outcomes = [ride_out(start("elimination", str(seed))).outcome for seed in range(200)]
    assert {outcome.reason for outcome in outcomes} == {Reason.LOT}
    assert 75 < sum(outcome.winner for outcome in outcomes) < 125


def test_wounds_equal_to_hit_points_stagger_and_one_more_knocks_out():
    match = ride(start("friendly", wounds=(0, KNIGHT.hit_points - 9)), (HURT, MISS))
    assert match.staggered(RIGHT)
    assert not match.outcome
    assert ride(match, (blow(damage=1), MISS)).outcome == Outcome(LEFT, Reason.KNOCKOUT)


def test_a_hard_landing_wounds_the_fallen():
    landing = Seat(Check(1, (), 14), Landing.HARD, fall_damage=4)
    assert ride(start("friendly"), ((FELL[0], landing), MISS)).wounds == (0, 9 + 4)


@every_format
def test_a_rider_knocked_out_loses_though_their_blow_lands(format):
    match = ride(start(format), (FELL, SENSELESS))
    assert (match.lances, match.outcome) == ((3, 0), Outcome(RIGHT, Reason.KNOCKOUT))


def test_if_both_are_out_points_decide_with_no_more_riding():
    both_out = SENSELESS, SENSELESS
    assert ride(start("elimination"), (MISS, BODY), both_out).outcome.winner == RIGHT
    assert ride(start("elimination"), (HURT, MISS), both_out).outcome.reason is Reason.DAMAGE


@pytest.mark.parametrize(
    ("wounds", "hours", "left"), [(40, 4, 24), (40, 16, 0), (90, 4, 74), (120, 4, 85)]
)
def test_a_knight_of_the_fourth_level_heals_four_an_hour(wounds, hours, left):
    assert healed(wounds, KNIGHT, hours) == left


def test_a_knight_with_lethal_wounds_is_roused_to_the_hit_points_that_are_left():
    assert healed(200, KNIGHT, 4, lethal=30) == 85 - 30
