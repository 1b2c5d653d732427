"""The pictures and sounds of the Field and the Road, from passes that were really ridden."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pygame
import pytest

from game.arena.course import AIM_FROM, REACH, heading
from game.arena.open_field import LAST_MOMENT, RIDES_OUT
from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.shapes import facing_point
from game.art.levels.scenery import Plane, Scenery
from game.art.passes import ripples, wheel
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import JoustPicture, figure_of
from game.art.riders.landings import VAULT
from game.art.riders.poses import BOWED, SALUTE
from game.art.riders.puppet import SIZE, Grip
from game.art.riders.turned import Turner
from game.rules.sides import LEFT, SIDES
from game.screens.spectacle import TILT
from game.shell.soundtrack import heard
from game.storage.content import roll_of_arms
from game.storage.files import ASSETS
from game.storage.levels import OPEN_FIELD, WAYSIDE, load_level
from tests.maps import count, differing, shot
from tools.tours.field import SHOWPIECES

pytestmark = pytest.mark.usefixtures("display")

LOOKS = tuple(entry.look for entry in roll_of_arms()[:2])
SCALE = 0.5
level_of = cache(load_level)


@cache
def record_of(name):
    return SHOWPIECES[name].find()[1]


def picture_of(name):
    return JoustPicture(level_of(SHOWPIECES[name].level), LOOKS, SCALE)


def sounds_of(name):
    record = record_of(name)
    return {
        cue.name
        for at in range(-3500, 12000, 250)
        for cue in heard(record, at, at + 250, (True, True))
    }


def place(rider):
    return rider.camera - MIDDLE + rider.ground.real


@pytest.mark.parametrize("name", ["landing-standing", "landing-soft", "landing-stunned", "dodge"])
def test_nothing_jumps_from_the_couch_to_the_end_of_a_landing(name):
    record, picture = record_of(name), picture_of(name)
    times = range(record.course.couch_at, round(Aftermath(record).verdict_at) + 2500, 16)
    for before, after in pairwise(picture.stage(record, time).riders for time in times):
        for then, now in zip(before, after, strict=True):
            heads = [rider.seat + rider.pose.place(rider.pose.neck) for rider in (then, now)]
            assert abs(heads[1] - heads[0]) < 45


def test_a_knight_who_lands_standing_keeps_both_feet_on_the_ground():
    for since in range(900, 3000, 50):
        pose = VAULT.track.at(since)
        for foot in (pose.near_foot, pose.far_foot):
            assert (pose.shift + foot * SIZE).imag == pytest.approx(201, abs=1)


@pytest.mark.parametrize("side", SIDES)
def test_a_horse_canters_out_wheels_within_the_bound_and_meets_the_foe_with_no_jump(side):
    record, picture = record_of("lines"), picture_of("lines")
    times = range(RIDES_OUT, record.course.impact_at + 1, 10)
    riders = [picture.stage(record, time).riders[side] for time in times]
    assert (riders[0].yaw, riders[-1].yaw) == (180, 0)
    for then, now in pairwise(riders):
        assert abs(place(now) - place(then)) < 18
        assert abs(now.ground - then.ground) < 12
    assert max(abs(place(rider)) for rider in riders) < record.course.run + 340 - 100
    meeting = record.course.meeting_point(record.meeting)
    assert place(riders[-1]) == pytest.approx(meeting - heading(side) * REACH / 2)


def test_close_and_wide_lines_are_seen_across_the_field():
    record, lanes = record_of("lines"), level_of(OPEN_FIELD).lanes
    riders = picture_of("lines").stage(record, AIM_FROM).riders
    assert [rider.ground.imag for rider in riders] == [lane - wheel.LINE_GAP for lane in lanes]


def test_a_stray_ends_beyond_the_bound():
    record = record_of("out-of-bounds")
    riders = picture_of("out-of-bounds").stage(record, LAST_MOMENT + 9000).riders
    assert [abs(place(rider)) > record.course.run + 340 for rider in riders] == [True, False]


def test_after_a_forfeit_the_victor_salutes_with_the_crest_below_the_names():
    moment = picture_of("out-of-bounds").stage(record_of("out-of-bounds"), 9000, TILT)
    stray, victor = moment.riders
    assert victor.pose == SALUTE and stray.pose.head > BOWED.head
    assert (victor.seat + moment.offset).imag > 260


def test_a_knight_left_standing_is_clear_of_the_middle_of_the_page():
    record = record_of("landing-standing")
    moment = picture_of("landing-standing").stage(record, Aftermath(record).verdict_at + 3000)
    victor, fallen = moment.riders
    assert 150 < (fallen.seat - fallen.pose.shift + moment.offset).real < 420
    assert 850 < (victor.ground + moment.offset).real < 1100


def test_a_ford_deepens_from_the_bank_and_hides_the_hooves():
    record, conditions = record_of("ford"), level_of(WAYSIDE).conditions
    bank, shallows, middle = (ripples.depth(conditions, x) for x in (1250, -1200, 0))
    assert bank == 0 < shallows < middle
    picture, page = picture_of("ford"), pygame.Surface((640, 360), pygame.SRCALPHA)
    moment = picture.stage(record, Aftermath(record).verdict_at + 3000)
    picture.draw_riders(Canvas(page, SCALE), moment)
    (rider,) = (each for each in moment.riders if each.grip is not Grip.EMPTY)
    for sole in rider.carriage.soles():
        at = rider.ground + moment.offset + facing_point(sole, heading(moment.riders.index(rider)))
        assert page.get_at((at.real * SCALE, (at.imag - 3) * SCALE)).a < 200


def test_the_winner_of_the_meeting_takes_more_of_the_page():
    record, picture = record_of("meeting"), picture_of("meeting")
    widths = [picture.stage(record, t).view(record.meeting.winner).width for t in (AIM_FROM, 3200)]
    assert widths[0] == MIDDLE < widths[1] - 60


def test_a_turned_figure_is_the_mirror_of_itself():
    picture = picture_of("wheel")
    rider = picture.stage(record_of("wheel"), 1000).riders[LEFT]
    pages = [pygame.Surface((640, 360)) for _ in range(2)]
    figure = figure_of(LEFT, LOOKS[LEFT], SCALE)
    figure.draw(Canvas(pages[0], SCALE), rider)
    away = rider._replace(
        yaw=180,
        ground=2 * MIDDLE - rider.ground.conjugate(),
        seat=rider.seat + 2 * (MIDDLE - rider.ground.real),
    )
    Turner(LOOKS[LEFT], 1, False).draw(Canvas(pages[1], SCALE), figure, away, 0)
    assert differing(pages[0], pages[1]) > 10_000
    assert differing(pygame.transform.flip(pages[0], True, False), pages[1], 60) < 500


def test_a_knight_is_not_squeezed_flat_by_a_wheel():
    rider = picture_of("wheel").stage(record_of("wheel"), 0).riders[LEFT]
    figure, turner = figure_of(LEFT, LOOKS[LEFT], SCALE), Turner(LOOKS[LEFT], 1, False)
    canvas, areas = Canvas(None, SCALE), []
    for yaw in range(0, 181, 15):
        page = pygame.Surface((640, 360), pygame.SRCALPHA)
        turner.draw(canvas.onto(page), figure, rider._replace(yaw=yaw), 0)
        areas.append(pygame.mask.from_surface(page).count())
    assert 0.6 * areas[0] < min(areas) == areas[6] < 0.9 * areas[0]


def test_lances_are_sharp_only_where_asked(display):
    pages = []
    for sharp in (False, True, False):
        picture = JoustPicture(level_of(OPEN_FIELD), LOOKS, SCALE, sharp=sharp)
        pages.append(pygame.Surface((640, 360)))
        picture.draw_riders(Canvas(pages[-1], SCALE), picture.stage(record_of("wheel"), 3500))
    assert differing(pages[0], pages[2]) == 0 < differing(pages[0], pages[1])


@pytest.mark.parametrize(
    ("name", "sound"),
    [
        ("shatter-on-1", "shatter"),
        ("sharp-lance", "pierce"),
        ("dodge", "dodge"),
        ("landing-standing", "land"),
        ("landing-soft", "roll"),
        ("landing-stunned", "daze"),
        ("wheel", "neigh"),
        ("ford", "splash"),
        ("out-of-bounds", "foul"),
    ],
)
def test_each_has_its_sound_and_every_sound_is_shipped(name, sound):
    shipped = {path.stem.rstrip("-123456789") for path in (ASSETS / "sounds").iterdir()}
    assert sound in sounds_of(name) <= shipped


def test_nobody_cheers_in_the_forest_and_no_charge_follows_a_forfeit():
    assert not sounds_of("ford") & {"roar", "gasp", "trumpet-charge"}
    assert not sounds_of("out-of-bounds") & {"couch", "stride", "trumpet-charge"}


@pytest.mark.parametrize("path", [OPEN_FIELD, WAYSIDE], ids=lambda path: path.stem)
def test_the_maps_have_no_barrier_no_gap_and_no_unused_art(path):
    level = level_of(path)
    assert not level.planes[Plane.BETWEEN]
    pieces = [piece for layers in level.planes for layer in layers for piece in layer.pieces]
    used = {piece.tile.reels[0][0].picture.image.path.resolve() for piece in pieces}
    assert {art.resolve() for art in path.with_suffix("").iterdir()} <= used
    scenery = Scenery(replace(level, background=(1, 0, 1, 1)), 0.71)
    for step in range(11):
        camera = complex((level.run + 1300) * (step / 5 - 1), step * 19.6)
        page = shot(scenery, scale=0.71, camera=camera)
        assert count(page.subsurface(0, 0, page.width, round(676 * 0.71)), "magenta") == 0
