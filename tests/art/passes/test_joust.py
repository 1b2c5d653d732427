"""The picture of a pass, drawn from passes that were really ridden."""

import gc
import weakref
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import msgspec
import numpy as np
import pygame
import pytest

from game.arena.charge import Charge
from game.arena.computer import Computer
from game.arena.conditions import Conditions, Footing
from game.arena.course import heading
from game.arena.gestures import GESTURE_TIME, Gesture
from game.art.drawing.canvas import Canvas
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import bearing
from game.art.levels.scenery import Scenery
from game.art.passes import staging, turf
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import JoustPicture, figure_at_rest, figure_of
from game.art.passes.wreckage import Wreckage
from game.art.riders import lances
from game.art.riders.falls import FALLS
from game.art.riders.puppet import Grip
from game.rules.blows import Zone
from game.rules.dice import Dice
from game.rules.favors import Favor, Rank, Token
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, SIDES, foe
from game.storage.content import roll_of_arms
from game.storage.levels import DEFAULT_LEVEL, load_level

pytestmark = pytest.mark.usefixtures("display")

LEVEL = load_level(DEFAULT_LEVEL)
LOOKS = tuple(entry.look for entry in roll_of_arms()[:2])
VERDICT_TILT, SCROLL_TOP = 130, 470
FRAIL = msgspec.structs.replace(SHEETS["knight"], ride_ranks=0, tumble_ranks=12, hit_points=30)


def fell(record, side):
    return Aftermath(record).falls[side]


def dodged(zone):
    return lambda r: any(b.attack and not b.contact and b.strike.zone is zone for b in r.blows)


FALLEN = {
    **{
        name: lambda r, fall=fall: any(fell(r, s) is fall and not fell(r, foe(s)) for s in SIDES)
        for name, fall in FALLS.items()
    },
    "double fall": lambda r: fell(r, LEFT) and fell(r, RIGHT),
    "knock-out": lambda r: any(fell(r, s) and r.after.knocked_out(s) for s in SIDES),
}
OUTCOMES = FALLEN | {
    "air": lambda r: any(b.target is None for b in r.blows) and not Aftermath(r).reeling,
    "duck": dodged(Zone.HELM),
    "twist": dodged(Zone.BODY),
    "glance": lambda r: any(b.contact and not (b.broke or b.injured) for b in r.blows),
    "foul": lambda r: any(b.foul for b in r.blows),
    "recovery": lambda r: Aftermath(r).reeling and not Aftermath(r).anyone_fell,
}


@cache
def ridden(seed):
    riders = Computer.standard("novice"), Computer.standard("average")
    charge = Charge(Match(FRIENDLY, (FRAIL, FRAIL), Dice(str(seed))), LEVEL.course, riders)
    charge.finish()
    return charge.record


def pass_with(outcome):
    return deepcopy(next(filter(OUTCOMES[outcome], map(ridden, range(2000)))))


def gesturing(gesture, high=False):
    record = pass_with("air")
    record.runs[LEFT].guard_moves = [0] * high
    record.runs[LEFT].gesture = gesture and (3000, gesture)
    return record


def draw(picture, canvas, record, time):
    moment = picture.stage(record, time)
    picture.draw_backdrop(canvas, moment)
    picture.draw_riders(canvas, moment)


def alone(paint):
    """A clear page with only what `paint` draws."""
    page = pygame.Surface((1280, 720), pygame.SRCALPHA)
    paint(Canvas(page, 1))
    return page


def rider_pixels(figure, rider):
    return pygame.surfarray.array2d(alone(lambda canvas: figure.draw(canvas, rider)))


def assert_distinct(pictures, pixels):
    for one, other in combinations(pictures, 2):
        assert np.count_nonzero(one != other) > pixels


@pytest.fixture
def picture():
    return JoustPicture(LEVEL, LOOKS, 1)


def test_once_warm_no_pass_bakes_anything_or_changes_its_record(display, monkeypatch):
    favors = Favor(Rank.ROYALTY, Token.COLOURS), Favor(Rank.PEASANT, Token.HANDKERCHIEF)
    picture, canvas = JoustPicture(LEVEL, LOOKS, 1, favors), Canvas(display, 1)
    draw(picture, canvas.onto(None), pass_with("air"), -700)
    picture.warm(canvas.onto(None))
    monkeypatch.setattr(Pen, "__init__", lambda *_: pytest.fail("baked in the middle of a pass"))
    for outcome, gesture in zip(OUTCOMES, [*Gesture] * 2, strict=False):
        record = pass_with(outcome)
        record.runs[RIGHT].gesture = 3000, gesture
        before = deepcopy(record)
        for time in (*range(-130, 4800, 470), *range(4870, 9500, 190)):
            draw(picture, canvas, record, time)
        assert record == before


def test_a_moment_looks_the_same_whatever_was_drawn_before_it(display, picture):
    record, canvas = pass_with("somersault"), Canvas(display, 1)
    frames = []
    for earlier in (1000, 8000):
        draw(picture, canvas, record, earlier)
        draw(picture, canvas, record, 6900)
        frames.append(pygame.image.tobytes(display, "RGB"))
    assert frames[0] == frames[1]


@pytest.mark.parametrize("outcome", ["air", "recovery", "swept-off"])
@pytest.mark.parametrize("side", SIDES)
def test_hooves_keep_their_place_in_the_scenery_until_the_skid(picture, outcome, side):
    record = pass_with(outcome)
    aftermath, steps = Aftermath(record), []
    for time in range(0, round(aftermath.verdict_at), 16):
        if not aftermath.halt(side, time).progress:
            rider = picture.stage(record, time).riders[side]
            place = rider.camera + rider.ground.real
            steps.append([(place + heading(side) * s.real, s.imag) for s in rider.carriage.soles()])
    slides = [
        abs(now[0] - then[0])
        for before, after in pairwise(steps)
        for then, now in zip(before, after, strict=True)
        if then[1] == now[1] == 0
    ]
    assert len(slides) > 200
    assert max(slides) < 0.01


@pytest.mark.parametrize("outcome", OUTCOMES)
def test_nothing_jumps_once_the_blow_has_landed(picture, outcome):
    record = pass_with(outcome)
    times = range(record.course.impact_at, round(Aftermath(record).verdict_at) + 900, 16)
    for before, after in pairwise(picture.stage(record, time) for time in times):
        for then, now in zip(before.riders, after.riders, strict=True):
            heads = [rider.seat + rider.pose.place(rider.pose.neck) for rider in (then, now)]
            assert abs(now.ground - then.ground) < 18
            assert abs(heads[1] - heads[0]) < 45


@pytest.mark.parametrize("outcome", FALLEN)
def test_a_fall_is_clear_of_the_foe_all_the_way_down(picture, outcome):
    record = pass_with(outcome)
    side = next(side for side in SIDES if fell(record, side))
    for since in range(200, fell(record, side).lands, 40):
        riders = picture.stage(record, Aftermath(record).settles_at + since).riders
        gap = heading(side) * (riders[foe(side)].seat - riders[side].seat).real
        assert gap - riders[side].pose.shift.real > 280


@pytest.mark.parametrize("outcome", FALLEN)
@pytest.mark.parametrize("lanes", [LEVEL.lanes, (670, 636)])
def test_a_fallen_knight_ends_in_view_above_the_scroll(monkeypatch, outcome, lanes):
    record, picture = pass_with(outcome), JoustPicture(replace(LEVEL, lanes=lanes), LOOKS, 1)
    moment = picture.stage(record, Aftermath(record).verdict_at + 3000, VERDICT_TILT)
    knights = []
    monkeypatch.setattr(
        "game.art.riders.figure.Figure.draw_knight", lambda *given: knights.append(given)
    )
    picture.draw_riders(Canvas(None, 1), moment)
    fallen = [knight for knight in knights if knight[2].grip is Grip.EMPTY]
    assert fallen
    for figure, _, rider, seat in fallen:
        page = pygame.Surface((1280, 720), pygame.SRCALPHA)
        figure.puppet.draw(Canvas(page, 1), seat, rider.pose, rider.grip, 0)
        inked = pygame.surfarray.array_alpha(page) > 0
        assert inked[10:-10, 100:SCROLL_TOP].sum() > 0.98 * inked.sum() > 5000


def test_each_knight_falls_on_his_own_side_of_the_barrier(picture, monkeypatch):
    record, drawn = pass_with("double fall"), []
    monkeypatch.setattr(Wreckage, "draw_fallen", lambda wreck, _: drawn.append(wreck.side))
    monkeypatch.setattr(Scenery, "draw", lambda _, canvas, plane, *rest: drawn.append(plane.name))
    picture.draw_riders(Canvas(None, 1), picture.stage(record, Aftermath(record).verdict_at))
    assert drawn == [RIGHT, "BETWEEN", LEFT, "FRONT"]


@pytest.mark.parametrize("gesture", Gesture)
@pytest.mark.parametrize("high", [False, True])
def test_a_tell_leaves_the_aim_true_and_the_guard_plain(picture, gesture, high):
    still, record = gesturing(None, high), gesturing(gesture, high)
    for time in range(3000, 3000 + GESTURE_TIME + 1, 20):
        moment = picture.stage(record, time)
        rider = moment.riders[LEFT]
        grip, tip = (staging.lance_point(rider, LEFT, reach) for reach in (0, lances.LENGTH))
        assert moment.hits == picture.stage(still, time).hits
        assert bearing(tip - grip) == pytest.approx(bearing(moment.hits[LEFT] - grip))
        above_the_neck = (rider.pose.neck - rider.pose.shield_hand).imag
        assert above_the_neck > 20 if high else above_the_neck < -20
    assert rider == picture.stage(still, time).riders[LEFT]


def test_each_tell_has_its_own_outline(picture):
    figure = figure_of(LEFT, LOOKS[LEFT], 1)
    riders = [picture.stage(gesturing(g), 3140).riders[LEFT] for g in (None, *Gesture)]
    assert_distinct([rider_pixels(figure, rider) for rider in riders], 2000)


def test_each_favor_shows_as_its_own(picture):
    figure, rider = figure_of(LEFT, LOOKS[LEFT], 1), picture.stage(gesturing(None), 3140).riders[0]
    favors = [None, *(Favor(rank, token) for rank in Rank for token in Token)]
    assert_distinct([rider_pixels(figure.wearing(favor, 1), rider) for favor in favors], 150)


def test_a_new_favor_does_not_bake_the_figures_again(picture, monkeypatch):
    monkeypatch.setattr(Pen, "__init__", lambda *_: pytest.fail("baked again"))
    assert JoustPicture(LEVEL, LOOKS, 1, (Favor(Rank.MERCHANT, Token.CHARM), None))


def test_a_figure_at_rest_needs_no_more_baking_to_wait(display, monkeypatch):
    figure, canvas = figure_at_rest(roll_of_arms()[3].look, -1, 1), Canvas(display, 1)
    figure.draw(canvas.onto(None), staging.waiting(RIGHT, 0, 0))
    monkeypatch.setattr(Pen, "__init__", lambda *_: pytest.fail("baked while waiting"))
    for seconds in range(-9, 9):
        figure.draw(canvas, staging.waiting(RIGHT, 600 + 600j, seconds))


def test_a_figure_that_is_put_down_is_freed(display):
    figure, canvas = figure_at_rest(roll_of_arms()[4].look, 1, 1), Canvas(display, 1)
    figure.draw(canvas, staging.waiting(LEFT, 600 + 600j, 0))
    shield = weakref.ref(figure.puppet.shield)
    del figure
    gc.collect()
    assert shield() is None


def test_dry_soft_and_wet_ground_each_fly_up_in_their_own_way():
    grounds = Conditions(), Conditions(Footing.SOFT), Conditions(rain=True)
    pages = [
        alone(lambda canvas, ground=ground: turf.throw_up(canvas, ground, 400 + 400j, 1, 0.3, 1))
        for ground in grounds
    ]
    dust, clods, spray = (
        pygame.Color(pygame.transform.average_color(page, consider_alpha=True)) for page in pages
    )
    assert clods.r < dust.r - 60
    assert spray.b > spray.r
    assert dust.b < dust.r
