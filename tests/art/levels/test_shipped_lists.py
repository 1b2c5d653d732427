"""What must hold for every list that ships with the game."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pygame
import pytest

from game.arena.conditions import Footing
from game.art.levels.scenery import Mood, Plane, Scenery, miniature
from game.storage.files import ASSETS
from game.storage.levels import load_level, shipped_lists
from tests.maps import count, differing, shot

pytestmark = pytest.mark.usefixtures("display")
every_list = pytest.mark.parametrize("path", shipped_lists(), ids=lambda path: path.stem)

SCALE = 0.71  # awkward on purpose: seams open where pixels and units disagree
CARD = (180, 110)
CROWD, GALLERY = (220, 425, 280, 30), (40, 230, 280, 60)
BLOWS = (400, 200, 480, 60)  # above the landmark in the distance

level_of = cache(load_level)


@cache
def scenery_of(path):
    return Scenery(replace(level_of(path), background=(1, 0, 1, 1)), SCALE)


def view(path, area=(0, 0, 1280, 720), **options):
    page = shot(scenery_of(path), scale=SCALE, **options)
    return page.subsurface([int(side * SCALE) for side in area])


def test_the_lists_run_from_a_short_green_to_the_long_royal_lists():
    levels = [level_of(path) for path in shipped_lists()]
    assert (levels[0].name, levels[-1].name) == ("Nettlecombe Green", "The Royal Lists")
    assert levels[0].run == min(level.run for level in levels)
    assert levels[-1].run == max(level.run for level in levels)


def test_each_list_rides_differently_and_every_condition_is_met_somewhere():
    levels = [level_of(path) for path in shipped_lists()]
    assert len({level.course for level in levels}) == len(levels) >= 6
    assert len({level.blurb for level in levels} - {""}) == len(levels)
    assert {level.conditions.footing for level in levels} == set(Footing)
    for weather in ("wind", "rain", "dusk"):
        assert any(getattr(level.conditions, weather) for level in levels)


def test_the_lists_use_all_the_shipped_scenery_and_nothing_else():
    layers = [layer for path in shipped_lists() for each in level_of(path).planes for layer in each]
    used = {piece.tile.reels[0][0].picture.image.path for each in layers for piece in each.pieces}
    assert used == set((ASSETS / "scenery").rglob("*.svg"))


@every_list
def test_no_gap_opens_wherever_the_camera_goes(path):
    reach = level_of(path).run + 900
    for step in range(11):
        camera = complex(reach * (step / 5 - 1), step * 14.6)
        assert count(view(path, camera=camera, time=step * 7.3 - 20), "magenta") == 0


@every_list
@pytest.mark.parametrize("area", [CROWD, GALLERY], ids=["crowd", "gallery"])
def test_the_onlookers_react_and_keep_moving(path, area):
    calm = view(path, area)
    for mood in (Mood.EAGER, Mood.CHEER, Mood.GASP):
        now, *later = (view(path, area, time=time, mood=mood) for time in (0, 0.3, 0.6))
        assert differing(calm, now, 20) > 200
        assert max(differing(now, each, 20) for each in later) > 100


@every_list
def test_the_sky_is_quiet_and_pale_where_blows_land(path):
    sky = view(path, BLOWS)
    assert differing(sky, pygame.transform.box_blur(sky, 3), 24) < 0.02 * sky.width * sky.height
    assert pygame.Color(pygame.transform.average_color(sky)).grayscale().r > 140


@every_list
def test_the_ground_and_barrier_keep_pace_with_the_hooves(path):
    planes = [Plane.BACK, Plane.BETWEEN]
    before = view(path, (100, 545, 1000, 90), camera=0j, planes=planes)
    assert differing(before, view(path, (0, 545, 1000, 90), camera=100, planes=planes)) == 0


@every_list
def test_the_barrier_parts_the_riders_wherever_they_meet(path):
    for camera in (-1500, 0, 1500):
        rail = view(path, (0, 540, 1280, 32), camera=camera, planes=[Plane.BETWEEN])
        columns = (rail.subsurface(x, 0, 1, rail.height) for x in range(rail.width))
        assert all(count(column, "magenta") < rail.height for column in columns)


@cache
def card(path):
    return miniature(level_of(path), CARD)


@every_list
def test_a_miniature_is_the_middle_of_the_list_made_small(path):
    page = view(path)
    middle = page.subsurface(pygame.Rect((0, 0), CARD).fit(page.get_rect()))
    assert card(path).size == CARD
    assert differing(card(path), pygame.transform.smoothscale(middle, CARD), 40) < 0.05 * 180 * 110


def test_no_two_lists_look_alike():
    for one, other in combinations(map(card, shipped_lists()), 2):
        assert differing(one, other, 24) > 0.6 * 180 * 110
