"""The motions of the find and the kill."""

from itertools import pairwise

import pygame
import pytest

from game.arena.chase import THRUST, THRUST_AT, Chase
from game.arena.intents import Act, Intent
from game.art.beasts.bounds import BOUNDING, FRAMES, REARING, TUMBLING, Bound, leaping, planted
from game.art.beasts.kinds import BUILDS
from game.art.drawing.canvas import Canvas, Gauge
from game.art.hunt import spearing
from game.art.hunt.bay import Bay, Sides
from game.art.hunt.casting import Casting, breaking
from game.art.hunt.courser import Posture, pointing
from game.art.hunt.folk import Passing, Pose
from game.art.hunt.spearing import Fate
from game.art.hunt.troupe import AT_EASE, Troupe
from game.art.hunt.worry import Worrier
from game.campaign.hunt.state import DEFAULT_PARTY
from game.rules.road.hunt import Beast
from game.storage.content import roll_of_arms

WOLF = BUILDS[Beast.WOLF]
FRAME = 16
BEFORE = Sides((7, 7), 20, 14)


def test_the_riders_arm_comes_up_to_point_and_sinks_again_by_degrees():
    seats = [pointing(AT_EASE, since, 1000) for since in range(0, 1100, FRAME)]
    assert seats[0] == seats[-1] == AT_EASE
    assert seats[40][1:] == (Posture.POINTING, pytest.approx(1))
    assert max(abs(after.raised - before.raised) for before, after in pairwise(seats)) < 0.15


@pytest.mark.parametrize("end", [200, -200])
def test_a_bound_shows_every_frame_in_order_forward_or_back(end):
    bound = Bound(0, end, 300, 600, 40)
    leaps = [leap for time in range(0, 1000, 5) if (leap := bound.leap(WOLF, time))]
    frames = [leap.frame for leap in leaps][:: 1 if end > 0 else -1]
    assert [a for a, b in pairwise([*frames, None]) if a != b] == [*BOUNDING, BOUNDING[0]]
    assert max(leap.lift for leap in leaps) == pytest.approx(40)
    assert leaps[-1].at - leaps[0].at == pytest.approx(end)


def test_hind_feet_stay_where_they_are_as_a_beast_crouches_and_rears(display):
    book, heels = leaping(WOLF, Gauge(1)), []
    for frame in REARING:
        page = pygame.Surface((600, 301), pygame.SRCALPHA)
        Canvas(page, 1).put(book.at(frame / FRAMES), planted(WOLF, frame, 300 + 300j).at)
        heels.append(min(x for x in range(600) if page.get_at((x, 299)).a > 200))
    assert max(heels) - min(heels) <= 2


@pytest.mark.parametrize("post", [110, 830, 1040])
@pytest.mark.parametrize("told_at", [0, 330, 2500])
def test_a_hound_goes_in_and_is_thrown_back_to_its_post_without_a_jump(post, told_at):
    hound = Worrier(3, post, 1070)
    leaps = [hound.going_in(time) for time in range(0, told_at + 1, 10)]
    leaps += [hound.thrown(told_at, since, True) for since in range(0, 1400, 10)]
    places = [leap.at - leap.lift * 1j if leap else post for leap in leaps]
    assert max(abs(b - a) for a, b in pairwise(places)) < 16
    assert leaps[-1] is None and {leap.frame for leap in leaps if leap} >= set(TUMBLING)


def test_the_hunter_answers_a_press_at_once_and_never_cuts_from_pose_to_pose():
    assert spearing.meeting(THRUST_AT, THRUST_AT) != spearing.meeting(THRUST_AT, None)
    ends = {Fate.UNHURT: Pose.ON_GUARD, Fate.HURT: Pose.ON_GUARD, Fate.FELLED: Pose.DOWN}
    for fate, end in ends.items():
        frames = [spearing.meeting(time, THRUST_AT) for time in range(0, THRUST_AT + 140, FRAME)]
        frames += [spearing.parting(t, Pose.LUNGING, fate, False) for t in range(0, 2000, FRAME)]
        assert all(a == b or a.step or b.step for a, b in pairwise(frames))
        assert frames[-1] == Passing(end, end)


@pytest.mark.parametrize("beast", Beast)
def test_a_quarry_rises_out_of_its_lair_leaps_and_runs_on_the_ground(beast):
    lifts = [breaking(BUILDS[beast], since)[1] for since in range(0, 1400, 4)]
    assert lifts[0] <= -150 and max(lifts) > 40 and lifts[-1] == 0
    assert max(abs(b - a) for a, b in pairwise(lifts)) < 8


def thrust(pressed):
    chase = Chase(THRUST)
    if pressed:
        chase.act(Intent(pressed, Act.STRIKE))
    chase.advance(chase.ends)
    return chase


@pytest.mark.parametrize(
    "make",
    [
        lambda: Casting(DEFAULT_PARTY, Beast.FOX, Chase(THRUST)),
        lambda: Bay(Beast.FOX, BEFORE, False, None, Sides((7, 0), 0, 14)),
        lambda: Bay(Beast.FOX, BEFORE, True, None, Sides((2, 7), 9, 14)),
        lambda: Bay(Beast.FOX, BEFORE, True, thrust(None), Sides((7, 7), 9, 0)),
        lambda: Bay(Beast.FOX, BEFORE, True, thrust(THRUST_AT - 500), Sides((7, 7), 0, 14)),
        lambda: Bay(Beast.FOX, BEFORE, True, thrust(THRUST_AT + 90), Sides((7, 7), 9, 5)),
    ],
)
def test_once_it_is_warm_nothing_in_a_find_or_a_round_is_baked(display, watch_bakes, make):
    canvas, tableau = Canvas(None, 0.25), make()
    troupe = Troupe(roll_of_arms()[0].knight, DEFAULT_PARTY, 0.25)
    troupe.courser.warm_standing()
    baked = watch_bakes()
    tableau.warm(canvas, troupe)
    tableau.draw(canvas, troupe, 0)
    warmed = len(baked)
    for time in range(0, 6000, 12):
        if time == 2400:
            tableau.conclude(True)
        tableau.advance(12)
        tableau.draw(canvas, troupe, 0)
    assert 0 < warmed == len(baked)
