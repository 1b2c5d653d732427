"""The Field, against figures worked out here from the tabletop rules alone."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from game.rules.blows import Strike, Zone
from game.rules.edges import Edge
from game.rules.match import Outcome, Reason
from game.rules.meeting import MIDWAY
from game.rules.reputation import earned
from game.rules.rolls import Check, Modifier
from game.rules.seats import Landing, Seat
from game.rules.sides import LEFT, RIGHT
from game.rules.state import Foul
from tests.rules.loaded import (
    BODY,
    FELL,
    FOUL,
    HURT,
    KNIGHT,
    MISS,
    NOTHING,
    Loaded,
    blow,
    exact_odds,
    ride,
    ride_out,
    seated,
    start,
    struck,
)

D20, D8 = range(1, 21), range(1, 9)
ATTACK, AC, RIDE, STRENGTH = 8, 20, 11, 3  # a charging knight's
AT_THE_BODY = Strike(Zone.BODY)
KINDS = ("exhibition", "war", "trial", "trial-knockout")
DODGED = replace(MISS[0], strike=Strike(None, dodged=True)), None


def whole_pass(format, *faces, **fields):
    """The left rider strikes the body, and the right one nothing."""
    match = start(format, dice=Loaded(*faces), **fields)
    blows = match.blows(MIDWAY, (AT_THE_BODY, Strike(None)))
    return match.after(MIDWAY, blows, match.seats(blows, ((), ())))


def test_ac_16_attack_20_and_damage_10_is_dc_19():
    lightly_armed = replace(KNIGHT, armour=5)
    hit = struck(AT_THE_BODY, Loaded(12, 2, 2), "exhibition", sheets=(KNIGHT, lightly_armed))
    assert (hit.attack.target, hit.attack.total, hit.damage, hit.ride_dc) == (16, 20, 10, 19)


@pytest.mark.parametrize(
    ("format", "strike", "ac"),
    [
        ("exhibition", AT_THE_BODY, AC),
        ("exhibition", Strike(Zone.HELM), AC),
        ("exhibition", Strike(Zone.BODY, covered=True), AC + 4),
        ("exhibition", Strike(Zone.BODY, dodged=True), AC + 1),
        ("trial", Strike(Zone.HELM, dodged=True), AC + 1),
        ("war", Strike(Zone.BODY, dodged=True), AC),
    ],
)
def test_a_blow_has_the_odds_of_the_rules(format, strike, ac):
    """By (damage, whether the lance broke, Ride DC, splinters)."""
    expected = Counter()
    for natural, first, second in product(D20[1:], D8, D8):
        damage, over = first + second + 2 * STRENGTH, natural + ATTACK - ac
        broke = natural == 20 or (damage >= 10 and format == "exhibition")
        hit = (damage, broke, 5 + damage + max(0, over), 0)
        expected[hit if over >= 0 or natural == 20 else (None, False, None, 0)] += Fraction(1, 1280)
    for again, splinters in product(D20, (1, 2, 3)):
        expected[None, True, None, splinters * (again == 1)] += Fraction(1, 1200)

    def throw(dice):
        blow = struck(strike, dice, format)
        assert blow.target is Zone.BODY
        assert blow.touch_ac is None
        return blow.damage, blow.broke, blow.ride_dc, blow.splinters

    assert exact_odds(throw) == dict(expected)


def test_a_natural_20_under_the_ac_hits_and_takes_nothing_off_the_dc():
    wild = Strike(Zone.BODY, couched=False, modifiers=(Modifier("aim", -15),))
    hit = struck(wild, Loaded(20, 1), "war")
    assert (hit.damage, hit.ride_dc, hit.shattered) == (4, 9, True)


@pytest.mark.parametrize(("format", "ride_dc"), [("exhibition", 19), ("trial", 40), ("war", 25)])
def test_a_seat_has_the_odds_of_the_rules(format, ride_dc):
    """By (landing, damage, stun). The saddle's +2 is only for staying in it."""
    falls = Fraction(sum(n + RIDE < ride_dc for n in D20), 20)
    stands = Fraction(sum(n + RIDE - 2 - 4 >= 20 for n in D20), 20)
    expected = Counter({(None, 0, 0): 1 - falls, (Landing.STANDING, 0, 0): falls * stands})
    for natural, damage, rounds in product(D20, range(1, 7), range(1, 5)):
        hard = Landing.HARD, damage, rounds * (natural == 1 and format != "war")
        landing = (Landing.SOFT, 0, 0) if natural + RIDE - 2 >= 15 else hard
        expected[landing] += falls * (1 - stands) / 480

    def throw(dice):
        seat = seated(ride_dc, dice, format)
        assert seat.tumble is None
        assert seat.unhorsed == (not seat.ride.made)
        return seat.landing, seat.fall_damage, seat.stun

    assert exact_odds(throw) == dict(+expected)


@pytest.mark.parametrize(("natural", "stun"), [(1, 3), (2, 0)])
def test_only_a_natural_1_on_the_soft_fall_stuns(natural, stun):
    seat = seated(30, Loaded(1, 1, natural, 5, 3), "trial")
    assert (seat.landing, seat.fall_damage, seat.stun) == (Landing.HARD, 5, stun)


def test_the_lists_take_none_of_this():
    blows = [struck(AT_THE_BODY, Loaded(natural, 1, 1)) for natural in (1, 19, 20)]
    assert [(blow.broke, blow.ride_dc) for blow in blows] == [(False, None), *[(False, 13)] * 2]
    assert seated(30, Loaded()).vault is None


@pytest.mark.parametrize("format", KINDS)
def test_the_meeting_is_rolled_each_pass(format):
    meetings = [start(format, dice=Loaded(1 + gap, 1)).meeting(((), ())) for gap in (9, 10, 14, 15)]
    assert [meeting.feet for meeting in meetings] == [0, 10, 10, 20]
    assert [bool(meeting.advantage(LEFT)) for meeting in meetings] == [False] * 3 + [True]


def test_splinters_are_lethal_even_from_a_blunted_lance_and_score_nothing():
    match = whole_pass("exhibition", 1, 1, 3)
    assert (match.lethal, match.wounds, match.lances) == ((0, 3), (0, 0), (0, 0))


def test_a_lance_shattered_on_a_20_scores_however_light_the_blow():
    assert whole_pass("exhibition", 20, 1, 1, 20).lances == (1, 0)


@pytest.mark.parametrize("landing", [(20,), (1, 20), (1, 2)])
def test_every_landing_counts_as_unhorsed(landing):
    assert whole_pass("exhibition", 15, 4, 4, 1, *landing).lances == (3, 0)


@pytest.mark.parametrize(
    ("format", "sharp"), list(zip(KINDS, (False, True, True, False), strict=True))
)
def test_sharp_lances_and_their_falls_are_lethal(format, sharp):
    match = whole_pass(format, 15, 4, 4, 1, 1, 2, 5)
    assert (match.lethal, match.wounds)[not sharp] == (0, 14 + 5)
    assert (match.lethal, match.wounds)[sharp] == (0, 0)


@pytest.mark.parametrize(("format", "wounds"), [("exhibition", "wounds"), ("war", "lethal")])
def test_a_rider_put_out_by_the_blow_cannot_try_to_land_well(format, wounds):
    seat = seated(30, dice := Loaded(1, 6), format, damage=10, **{wounds: (80, 0)})
    assert dice.thrown == [20, 6]
    assert (seat.landing, seat.fall_damage, seat.vault) == (Landing.HARD, 6, None)


def test_an_exhibition_ends_as_a_friendly_does():
    match = ride(start("exhibition"), (FELL, BODY), (MISS, BODY), (MISS, BODY))
    assert (match.lances, match.outcome) == ((3, 3), Outcome(None, Reason.DRAW))
    assert ride_out(start("exhibition"), (BODY, MISS)).outcome == Outcome(LEFT, Reason.LANCES)


def test_each_foul_in_an_exhibition_costs_honor():
    match = ride(start("exhibition"), (FOUL, DODGED), (FOUL, MISS), (MISS, DODGED))
    assert Counter(match.fouls(LEFT)) == {Foul.HORSE: 2, Foul.DODGE: 2}
    assert [change.value for change in earned(match, LEFT, 0)] == [-1] * 4
    assert match.fouls(RIGHT) == ()


def test_in_a_trial_a_dodge_is_free_and_the_horse_costs_honor_once():
    assert ride(start("trial"), (FOUL, DODGED), (FOUL, DODGED)).fouls(LEFT) == (Foul.HORSE,)


def test_a_joust_of_war_goes_on_until_just_one_falls():
    match = ride(start("war"), *[NOTHING] * 12, (FELL, FELL), (BODY, HURT))
    assert (match.outcome, match.lances) == (None, (0, 0))
    assert ride(match, (MISS, FELL)).outcome == Outcome(RIGHT, Reason.UNHORSING)


def test_it_also_ends_at_a_yield_which_a_trial_does_not():
    match = start("war").surrender(RIGHT)
    assert (match.outcome, match.lances) == (Outcome(LEFT, Reason.SURRENDER), (0, 0))
    with pytest.raises(ValueError, match="nobody may yield in a trial"):
        start("trial").surrender(RIGHT)


@pytest.mark.parametrize(
    ("left", "reason"),
    [(1, None), (0, Reason.WOUNDS), (-9, Reason.WOUNDS), (-10, Reason.DEATH)],
)
def test_no_hit_points_is_out_of_the_fight_and_minus_ten_is_dead(left, reason):
    match = ride(start("war", lethal=(0, KNIGHT.hit_points - 20 - left)), (blow(damage=20), MISS))
    assert match.outcome == (reason and Outcome(LEFT, reason))


def test_lethal_wounds_bring_a_knock_out_nearer():
    match = ride(start("trial-knockout", lethal=(0, KNIGHT.hit_points - 9)), (HURT, MISS))
    assert match.staggered(RIGHT)
    assert ride(match, (HURT, MISS)).outcome == Outcome(LEFT, Reason.KNOCKOUT)


def test_a_trial_hands_over_the_fall_the_stun_the_wounds_and_the_fouls():
    stunned = Seat(Check(1, (), 14), Landing.HARD, fall_damage=2, stun=3)
    match = ride(start("trial", wounds=(0, 5)), (HURT, FOUL), ((FELL[0], stunned), MISS))
    up, down = match.plight(LEFT), match.plight(RIGHT)
    assert match.outcome == Outcome(LEFT, Reason.SWORDS)
    assert (up.landing, up.stun, up.health.wounds.total, up.fouls) == (None, 0, 0, ())
    assert (down.landing, down.stun, down.fouls) == (Landing.HARD, 3, (Foul.HORSE,))
    assert (down.health.wounds.lethal, down.health.wounds.nonlethal) == (9 + 9 + 2, 5)


@pytest.mark.parametrize(
    ("strayed", "winner"), [((True, False), RIGHT), ((False, True), LEFT), ((True, True), None)]
)
def test_leaving_the_bounds_forfeits_however_far_ahead(strayed, winner):
    outcome = ride(start("exhibition"), (FELL, MISS)).forfeited(strayed).outcome
    assert (outcome, outcome.on_points) == (Outcome(winner, Reason.BOUNDS), False)


def test_an_edge_for_one_pass_tells_on_both_blows():
    close = Edge(attack=(Modifier("line", 3),), ac=(Modifier("line", -3),))
    match = start("war", dice=Loaded(2, 2))
    mine, theirs = match.blows(MIDWAY, (Strike(Zone.BODY, edge=close), AT_THE_BODY))
    assert (mine.attack.total, mine.attack.target) == (2 + ATTACK + 3, AC)
    assert (theirs.attack.total, theirs.attack.target) == (2 + ATTACK, AC - 3)
