import pytest

from game.arena.conditions import Conditions, Footing
from game.arena.course import AIM_FROM, BEATS, Course
from game.arena.effects import effects_of
from game.rules.sides import LEFT, RIGHT
from tests.arena.riding import (
    BODY,
    COURSE,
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


def course_of(**conditions):
    return Course(COURSE.run, Conditions(**conditions))


def test_rough_ground_sways_the_lance_and_spurring_answers_it():
    rough = course_of(footing=Footing.ROUGH)
    firm, spurred = (sway_of(ride(true_blow(), course=course)) for course in (COURSE, rough))
    assert 2 * firm < spurred < sway_of(ride([point(BODY)], course=rough)) / 2


@pytest.mark.parametrize(("late", "firm", "soft"), [(0, 6, 6), (40, 6, 4), (70, 4, 0)])
def test_soft_ground_pays_in_full_only_for_perfect_beats(late, firm, soft):
    taps = [strike(beat + late) for beat in BEATS]
    assert spur_of(ride(taps)) == firm
    assert spur_of(ride(taps, course=course_of(footing=Footing.SOFT))) == soft


def test_a_gust_moves_the_point_as_the_picture_is_told():
    calm = ride(true_blow()).runs[LEFT].heights[-1]
    record = ride(true_blow(), course=course_of(wind=1))
    gust = record.course.gust(COURSE.strike_at)
    assert gust and record.runs[LEFT].heights[-1] - calm == pytest.approx(40 * gust, abs=1 / 8)


def test_gusts_blow_both_ways_within_the_winds_strength_and_differ_between_passes():
    passes = [course_of(wind=0.6).for_pass(start(seed)) for seed in range(40)]
    gusts = [course.gust(course.strike_at) for course in passes]
    assert -0.6 <= min(gusts) < -0.3 and 0.3 < max(gusts) <= 0.6
    assert COURSE.gust(COURSE.strike_at) == 0


@pytest.mark.parametrize(("rain", "late", "cost"), [(True, 70, -4), (True, 50, 0), (False, 70, 0)])
def test_a_wet_saddle_tells_against_a_seat_that_is_less_than_good(rain, late, cost):
    record = ride(true_blow(), [shield(COURSE.seat_at + late)], course_of(rain=rain))
    assert named(record.result.seats[RIGHT].ride.modifiers).get("wet saddle", 0) == cost


def test_dusk_lifts_in_time_to_change_zones():
    dusk = course_of(dusk=True)
    assert (dusk.gloom(0), dusk.gloom(AIM_FROM), dusk.gloom(dusk.couch_at - 650)) == (1, 1, 0)
    assert COURSE.gloom(0) == 0


def test_a_long_run_tires_the_arm_unless_the_lance_is_lowered_late():
    long = Course(9000)
    early, late = (
        sway_of(ride([*SPURS, point(BODY, at)], course=long)) for at in (0, long.couch_at - 2000)
    )
    assert late < 8 < 20 < early


def test_the_shortest_run_leaves_time_to_aim():
    short = Course(4200)
    assert sway_of(ride([*SPURS, point(BODY, AIM_FROM)], course=short)) < 15


@pytest.mark.parametrize(
    ("course", "headings"),
    [
        (COURSE, []),
        (Course(4200, Conditions(Footing.ROUGH, 0.4)), ["Short run", "Rough ground", "Wind"]),
        (
            Course(9000, Conditions(Footing.SOFT, 1, rain=True, dusk=True)),
            ["Long run", "Soft ground", "Gale", "Rain", "Dusk"],
        ),
    ],
)
def test_the_player_is_told_how_a_list_rides(course, headings):
    assert [heading for heading, _ in effects_of(course)] == headings
