from itertools import pairwise
from statistics import mean

import pytest

from game.arena import chase
from game.arena.chase import HAZARDS, LEAPS, THRUST, THRUST_AT, Call, Chase
from game.arena.course import STRIDE_TIME
from game.arena.hands import WILD
from game.arena.intents import Act, Intent
from game.arena.skill import HANDS
from game.rules.dice import Dice
from game.rules.rolls import Modifier, summed

GOING, SIGNS = chase.going(2, Dice("a")), chase.signs(Dice("a"))


def ridden(trail, intents, step=10_000):
    ride = Chase(trail)
    for intent in intents:
        while ride.now + step < intent.at:
            ride.advance(ride.now + step)
        ride.act(intent)
    ride.advance(ride.ends)
    return ride


def late(trail, by=0):
    return [Intent(cue.at + by, cue.call.act) for cue in trail]


@pytest.mark.parametrize(("level", "hazards"), [(1, 3), (2, 4), (3, 5), (6, 5)])
def test_every_cue_is_on_a_hoofbeat_and_a_leap_leaves_the_next_one_free(level, hazards):
    for seed in range(30):
        trail = chase.going(level, Dice(str(seed)))
        assert all(cue.at % STRIDE_TIME == 0 for cue in trail)
        assert sum(cue.call in HAZARDS for cue in trail) == hazards
        assert set(Call) - {cue.call for cue in trail} == {Call.SIGN, Call.THRUST}
        for cue, following in pairwise(trail):
            assert following.at - cue.at == STRIDE_TIME * (2 if cue.call in LEAPS else 1)


@pytest.mark.parametrize("trail", [GOING, SIGNS, THRUST])
@pytest.mark.parametrize(("by", "worth"), [(-20, 6), (80, 0), (135, WILD.value)])
def test_every_trail_is_judged_by_the_windows_of_the_joust(trail, by, worth):
    assert summed(ridden(trail, late(trail, by)).modifiers) == worth


def test_good_riding_gains_ground_and_idling_loses_it():
    assert ridden(GOING, late(GOING)).gained == pytest.approx(1, abs=0.05)
    assert ridden(GOING, []).gained == pytest.approx(-1, abs=0.05)


def test_a_bough_is_ducked_with_shield_and_not_with_strike():
    only_strike = [Intent(cue.at, Act.STRIKE) for cue in GOING]
    assert ridden(GOING, only_strike).modifiers == (
        Modifier("stride", 3),
        Modifier("leaps and ducks", 0),
    )


def test_mashing_is_worse_than_doing_nothing():
    mashing = [Intent(at, Act.STRIKE) for at in range(0, GOING[-1].at, 110)]
    assert (
        summed(ridden(GOING, mashing).modifiers) < summed(ridden(GOING, []).modifiers) == WILD.value
    )


def test_one_press_counts_once_the_ring_shows():
    def thrust(*times):
        return ridden(THRUST, [Intent(at, Act.STRIKE) for at in times]).modifiers

    assert thrust(100, THRUST_AT) == (Modifier("perfect thrust", 6),)
    assert thrust(THRUST_AT - 400, THRUST_AT) == (Modifier("early thrust", WILD.value),)


def test_the_frame_rate_changes_nothing():
    intents = list(chase.presses(GOING, HANDS["novice"], Dice("b")))
    slow, quick = ridden(GOING, intents, 140), ridden(GOING, intents, 7)
    assert (slow.answers, slow.gained) == (quick.answers, quick.gained)


def test_better_hands_ride_better():
    def worth(skill):
        rides = (chase.ride(GOING, HANDS[skill], Dice(str(seed))) for seed in range(30))
        return mean(summed(ride.modifiers) for ride in rides)

    assert worth("novice") + 1.5 < worth("average") < worth("expert") - 1.5
