import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arena.charge import Charge
from game.arena.computer import Computer
from game.arena.conditions import Conditions
from game.arena.course import AIM_FROM, BEATS, GRACE, REEL_DEAF, Course
from game.arena.intents import Act, Intent
from game.arena.lance import HANG
from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT
from tests.arena.riding import (
    BODY,
    COURSE,
    HELM,
    SPURS,
    named,
    point,
    ride,
    shield,
    spur_of,
    start,
    strike,
    sway_of,
    true_blow,
)

END = COURSE.seat_at + GRACE


def test_a_rider_who_does_nothing_strikes_nothing():
    record = ride([point(46), *SPURS], SPURS)
    assert [blow.target for blow in record.blows] == [None, None]
    assert record.after.lances == (0, 0)


@pytest.mark.parametrize(("height", "zone"), [(HELM, "helm"), (BODY, "body"), (-115, "horse")])
def test_the_lance_lands_where_it_is_pointed(height, zone):
    assert ride(true_blow(height)).blows[LEFT].strike.zone == zone


def test_a_held_key_tilts_the_lance_until_it_is_let_go():
    keys = [Intent(AIM_FROM, Act.TILT, -1), Intent(AIM_FROM + 480, Act.TILT, 0)]
    assert ride([*SPURS, *keys]).runs[LEFT].heights[-1] == pytest.approx(BODY, abs=8)


def test_a_couched_lance_mends_an_aim_but_cannot_change_zones():
    held = ride(true_blow()).runs[LEFT].heights[-1]
    mended = ride([*true_blow(), point(HELM, COURSE.couch_at)])
    assert 10 < mended.runs[LEFT].heights[-1] - held < 20
    assert mended.blows[LEFT].strike.zone is Zone.BODY


def test_good_spurring_steadies_the_lance_and_mashing_is_worse_than_none():
    mashing = [strike(at) for at in range(0, AIM_FROM, 125)]
    records = [ride([point(BODY), *taps]) for taps in (SPURS, [], mashing)]
    assert [spur_of(record) for record in records] == [6, 0, -6]
    good, none, mashed = map(sway_of, records)
    assert 4 * good < none < mashed


def test_each_beat_takes_one_tap():
    taps = ride([strike(BEATS[0] - 20), strike(BEATS[0] + 20)]).runs[LEFT].taps
    assert [tap.beat for tap in taps] == [BEATS[0], None]


def test_a_stray_tap_before_the_couch_never_spends_the_strike():
    record = ride([*true_blow(), strike(AIM_FROM), strike(COURSE.couch_at - 1)])
    assert record.strike_error(LEFT) == 0


def test_one_press_of_strike_counts():
    record = ride([*true_blow(), strike(COURSE.strike_at - 300)])
    assert record.strike_error(LEFT) == -300
    assert not record.blows[LEFT].strike.couched


@pytest.mark.parametrize(("late", "covered"), [(-1, True), (0, False)])
def test_guards_lock_at_the_couch(late, covered):
    record = ride(true_blow(HELM), [shield(COURSE.couch_at + late)])
    assert record.blows[LEFT].strike.covered == covered


def jolt_of(*early):
    """How far from the body's centre the point lands, if the shield moves so soon."""
    moves = [shield(COURSE.couch_at - each) for each in early]
    return abs(ride([*true_blow(), *moves]).runs[LEFT].heights[-1] - BODY)


def test_a_shield_shakes_the_aim_in_full_only_if_it_moves_too_late_to_be_answered():
    free, early, unanswered, last = map(jolt_of, (COURSE.couch_at - AIM_FROM + 1, 900, 630, 200))
    assert free == jolt_of()
    assert free < early < last / 2
    assert unanswered == pytest.approx(last, rel=0.2)


def test_one_press_keeps_the_seat_and_one_meant_for_the_charge_does_not_spend_it():
    presses = (COURSE.impact_at + REEL_DEAF - 1, COURSE.seat_at - 40, COURSE.seat_at)
    record = ride(true_blow(), [shield(at) for at in presses])
    assert named(record.result.seats[RIGHT].ride.modifiers)["good seat"] == 3


intents = st.lists(
    st.builds(Intent, st.integers(0, END), st.sampled_from([Act.STRIKE, Act.SHIELD]), st.just(0))
    | st.builds(Intent, st.integers(0, END), st.just(Act.TILT), st.sampled_from([-1, 0, 1]))
    | st.builds(Intent, st.integers(0, END), st.just(Act.POINT), st.floats(-150, 100)),
    max_size=20,
)


@given(intents, st.lists(st.integers(0, END), max_size=30), st.integers(0, 99))
def test_the_same_intents_give_the_same_pass_at_any_frame_rate(intents, frames, seed):
    course, foe = Course(COURSE.run, Conditions(wind=0.5)), Computer.standard("average")
    charge = Charge(start(seed), course, (None, foe))
    for step in sorted([*frames, *intents], key=lambda step: getattr(step, "at", step)):
        if isinstance(step, Intent):
            charge.act(LEFT, step)
        else:
            charge.advance(step)
    charge.finish()
    assert charge.record == ride(intents, foe, course, start(seed), parked=True)


def test_each_fresh_lance_hangs_off_a_parked_mouse_and_a_watchful_hand_allows_for_it():
    hangs = []
    for seed in range(12):
        parked, watched = (ride(true_blow(), match=start(seed), parked=p) for p in (True, False))
        off = parked.runs[LEFT].heights[-1] - watched.runs[LEFT].heights[-1]
        assert off == pytest.approx(parked.hangs[LEFT], abs=1)
        assert watched.runs[LEFT].heights[-1] == pytest.approx(BODY, abs=7)
        hangs.append(off)
    assert -HANG <= min(hangs) < -20 and 20 < max(hangs) <= HANG
