import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.arena import chase
from game.arena.aided import Aided
from game.arena.assists import UNAIDED, Aids, Assists
from game.arena.charge import Charge
from game.arena.chase import Chase
from game.arena.computer import Computer
from game.arena.course import BEATS, GRACE
from game.arena.intents import Act, Intent
from game.arena.squire import RidingSquire
from game.rules.dice import Dice
from game.rules.sides import LEFT, RIGHT
from tests.arena.riding import BODY, COURSE, point, ride, shield, start, strike

EVERYTHING = Assists(50, 200, True, True, True)
END = COURSE.seat_at + GRACE
NOVICE = Computer.standard("novice")


def aided(aids, intents, step=100, foe=None, seed=0):
    """The intents are timed by a clock that never dwells."""
    charge = Charge(start(seed), COURSE, (None, foe))
    hands, time, wall = Aided(charge), 0, 0
    hands.engage(LEFT, RidingSquire(aids, charge.record, LEFT), 0)
    for intent in [*sorted(intents, key=lambda intent: intent.at), Intent(END + 900, Act.TILT)]:
        while wall < intent.at:
            elapsed = min(step, intent.at - wall)
            time, wall = hands.reach(time, time + elapsed), wall + elapsed
            hands.advance(time)
        hands.act(LEFT, replace(intent, at=time))
    return charge.record


times = st.integers(0, END)
presses = st.lists(times.map(strike) | times.map(shield), max_size=14)


@settings(max_examples=20)
@given(presses, st.integers(0, 9))
def test_with_no_aids_a_pass_is_just_what_it_would_have_been(intents, seed):
    intents = [point(BODY), *intents]
    plain = ride(intents, NOVICE, match=start(seed), parked=True)
    assert aided(UNAIDED, intents, 900, NOVICE, seed).after == plain.after


@settings(max_examples=20)
@given(presses, st.sampled_from([Aids(120, 2), Aids(200, 1.5, True, True, True)]))
def test_an_aided_pass_is_the_same_at_any_frame_rate(intents, aids):
    quick, slow = (aided(aids, intents, step, NOVICE) for step in (47, 150))
    assert (quick.runs, quick.after) == (slow.runs, slow.after)


@pytest.mark.parametrize(
    ("aids", "late", "judged"),
    [
        (Aids(leeway=2), -200, -100),
        (Aids(leeway=2), 200, 100),  # after the lances would have met
        (Aids(leeway=2), 230, None),
        (Aids(leeway=1.5), 36, 24),
        (Aids(delay=180), 180, 0),
        (Aids(delay=100, leeway=2), 0, -50),
        (UNAIDED, 150, None),
    ],
)
def test_a_strike_is_judged_as_forgiven_on_both_sides_of_the_ring(aids, late, judged):
    record = aided(aids._replace(spur=True), [point(BODY), strike(COURSE.strike_at + late)])
    assert record.strike_error(LEFT) == judged


def test_the_last_spur_is_waited_for_as_the_others_are():
    record = aided(Aids(150, 2), [strike(beat + 150 + 140) for beat in BEATS])
    assert [tap.error for tap in record.runs[LEFT].taps] == [70] * 4


def test_a_computer_rider_never_has_aids_and_of_two_players_only_the_helped_one():
    assert EVERYTHING.aids(RIGHT, (True, False), 100) == UNAIDED
    assert EVERYTHING.aids(LEFT, (True, False), 100) == Aids(50, 2, True, True, True)
    right_only = Assists(windows=200, helped="right")
    assert [right_only.aids(side, (True, True), 40) for side in (0, 1)] == [Aids(40), Aids(40, 2)]
    assert right_only.aids(LEFT, (True, False)).leeway == 2


def test_a_chase_waits_for_a_forgiven_press_and_no_longer():
    trail = chase.going(2, Dice("a"))

    def errors(late):
        ridden = Chase(trail)
        ridden.aids = Aids(100, 2)
        for cue in trail:
            ridden.act(Intent(cue.at + late, cue.call.act))
        return {answer.error for answer in ridden.answers}

    assert errors(300) == {100}
    assert errors(340) == {None}
