from statistics import pstdev

import pytest
from msgspec.structs import replace

from game.arena.computer import Computer
from game.arena.conditions import Conditions
from game.arena.course import AIM_FROM, Course
from game.arena.gestures import Gesture
from game.arena.hands import Guard
from game.arena.skill import HANDS, Hands
from game.arena.tactics import Aim, Occasion, Show, Sight, Tactics, Tell, Ward
from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT
from tests.arena.riding import BODY, COURSE, HELM, SPURS, point, ride, shield, start, true_blow

LAST_LOOK = COURSE.couch_at - 400


def flawless(reaction=300, **tactics):
    """No errors, so that only lateness and tactics show."""
    return Computer(
        Hands(0, reaction, 0), Tactics(**{"daring": 1, "wary": 0, "answers": 0} | tactics)
    )


def zone(record):
    return record.blows[RIGHT].strike.zone


def final_guard(record):
    return record.runs[RIGHT].guard(record.course.couch_at)


def after(*passes):
    """A match in which the left rider has ridden these passes against a lance that never hurts."""
    match = start(format="elimination-final", steady=True)
    for intents in passes:
        match = ride(intents, [point(BODY), *SPURS, shield(0)], match=match).after
    return match


@pytest.mark.parametrize(("skill", "timing", "aim"), [("novice", 110, 36), ("expert", 32, 13)])
def test_the_hands_err_as_calibrated(skill, timing, aim):
    rider = Computer(HANDS[skill], replace(Computer.standard(skill).tactics, aim=Aim.BODY))
    runs = [ride((), rider, match=start(seed)).runs[RIGHT] for seed in range(200)]
    taps = [(run.taps[0].at - 750) for run in runs]
    assert pstdev(taps, 0) == pytest.approx(timing, rel=0.15)
    assert pstdev([run.heights[-1] for run in runs], BODY) == pytest.approx(aim, rel=0.15)


@pytest.mark.parametrize("reaction", [230, 450])
def test_a_shield_is_seen_only_a_reaction_after_it_moves(reaction):
    seen, unseen = (
        ride([shield(LAST_LOOK - reaction + late)], flawless(reaction)) for late in (0, 1)
    )
    assert (zone(seen), zone(unseen)) == (Zone.BODY, Zone.HELM)


def test_a_parry_meets_an_honest_lance_and_is_beaten_by_a_feint():
    parrier = flawless(closes=Ward.LANCE)
    assert ride(true_blow(HELM), parrier).blows[LEFT].strike.covered
    feint = ride([*true_blow(HELM), point(BODY, LAST_LOOK)], parrier).blows[LEFT].strike
    assert (feint.zone, feint.covered) == (Zone.BODY, False)


def test_dusk_hides_a_lance_and_a_shield_from_the_computer_too():
    dusk, player = Course(COURSE.run, Conditions(dusk=True)), [*true_blow(HELM), shield(0)]
    rider = flawless(answers=1, commits=True)
    by_day, by_dusk = ride(player, rider), ride(player, rider, dusk)
    assert (final_guard(by_day), zone(by_day)) == (Guard.HIGH, Zone.BODY)
    assert final_guard(by_dusk) is Guard.LOW
    assert by_dusk.runs[RIGHT].height(LAST_LOOK) > 0


def test_the_computer_leans_against_the_wind():
    gale, rider = Course(COURSE.run, Conditions(wind=1)), flawless(aim=Aim.BODY)
    records = [ride(true_blow(), rider, gale, start(seed)) for seed in range(40)]
    held, leant = ([record.runs[side].heights[-1] for record in records] for side in (LEFT, RIGHT))
    assert pstdev(leant, BODY) < 0.85 * pstdev(held, BODY)


@pytest.mark.parametrize(("struck", "guard"), [(HELM, Guard.HIGH), (BODY, Guard.LOW)])
def test_a_learner_guards_where_the_player_has_mostly_struck(struck, guard):
    match = after(true_blow(struck), true_blow(struck), true_blow(HELM + BODY - struck))
    assert final_guard(ride((), flawless(closes=Ward.LEARNED), match=match)) is guard


def test_a_learner_is_baited_only_once():
    bait, learner = [shield(COURSE.couch_at - 1)], flawless(aim=Aim.LEARNED)
    first = ride(bait, learner)
    second = ride(bait, learner, match=first.after)
    assert [zone(first), zone(second)] == [Zone.HELM, Zone.BODY]


@pytest.mark.parametrize(
    ("sight", "provoking"),
    [
        (Sight.HIGH_LANCE, [point(HELM)]),
        (Sight.CARRIED_LANCE, []),
        (Sight.HIGH_SHIELD, [point(BODY), shield(0)]),
        (Sight.MOVING_SHIELD, [point(BODY), shield(0), shield(AIM_FROM)]),
    ],
)
def test_a_rider_who_sees_a_dreaded_thing_snatches(sight, provoking):
    rider = flawless(dreads=sight)
    assert ride([*SPURS, point(BODY)], rider).strike_error(RIGHT) == 0
    assert ride([*SPURS, *provoking], rider).strike_error(RIGHT) == -200


def test_a_proud_rider_rights_the_seat_only_after_a_blow_to_the_helm():
    rider = flawless(scorns=True)
    records = [ride(true_blow(height), rider) for height in (BODY, HELM)]
    assert all(record.reels(RIGHT) for record in records)
    assert [record.seat_error(RIGHT) for record in records] == [None, 0]


@pytest.mark.parametrize(("wounds", "covered"), [(43, False), (44, True)])
def test_a_cautious_rider_parries_once_sorely_hurt(wounds, covered):
    record = ride(
        true_blow(HELM), replace(flawless(), cautious=True), match=start(wounds=(0, wounds))
    )
    assert record.blows[LEFT].strike.covered == covered


@pytest.mark.parametrize(
    ("occasion", "shown"),
    [
        (Occasion.ANY, [True, True, True]),
        (Occasion.FIRST_PASS, [True, False, False]),
        (Occasion.ALTERNATE, [False, True, False]),
        (Occasion.LEADING, [False, True, False]),
        (Occasion.STRUCK, [False, False, True]),
        (Occasion.THWARTED, [False, False, True]),
    ],
)
def test_a_tell_comes_on_its_occasion_and_changes_the_tactics(occasion, shown):
    first = start(format="elimination-final", steady=True)
    second = ride((), true_blow(HELM), match=first).after
    third = ride(true_blow(HELM), (), match=second).after
    assert (second.lances, third.lances) == ((0, 3), (3, 3))
    tell = Tell(gesture=Gesture.NOD, occasion=occasion, then=flawless(aim=Aim.HELM).tactics)
    rider = replace(flawless(aim=Aim.BODY), tell=tell)
    records = [ride((), rider, match=match) for match in (first, second, third)]
    assert [record.runs[RIGHT].gesture is not None for record in records] == shown
    assert [zone(record) is Zone.HELM for record in records] == shown


def test_a_tell_is_answered_only_a_reaction_after_it_is_wholly_shown():
    tell = Tell(gesture=Gesture.RISE, then=Tactics(shows=Show.BODY, aim=Aim.HELM))
    watcher = replace(flawless(), warned=Tactics(shifts=Ward.HIGH))
    record = ride(replace(flawless(), tell=tell), watcher)
    assert record.runs[RIGHT].guard_moves == [record.runs[LEFT].gesture[0] + 600 + 300]
    assert ride(flawless(), watcher).runs[RIGHT].guard_moves == []
