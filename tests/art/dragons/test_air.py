from dataclasses import replace
from functools import cache
from itertools import pairwise

import pygame
import pytest

from game.arena.flight.airspace import Patch
from game.art.dragons import charm, plunges
from game.art.dragons.air import Air
from game.art.dragons.breath import Breath
from game.art.dragons.shots import WIDE
from game.art.dragons.wake import Wake
from game.art.drawing.canvas import Canvas, Comfort
from game.art.levels.scenery import miniature
from game.art.riders.falls import DROP, DROPPED_LANCE, DROPPED_SHIELD, SOMERSAULT, TUMBLE
from game.art.riders.poses import TEETERING
from game.rules.dragons import Breed
from game.storage.skies import load_sky, shipped_skies
from tests.maps import count, differing

pytestmark = pytest.mark.usefixtures("display")

SCALE = 0.25
PAGE = pygame.FRect(0, 0, 1280, 720)
wake = cache(lambda: Wake(SCALE))
sky_of = cache(lambda path: load_sky(path))


def breath():
    warmed = Breath(Breed.HALCYON, -1, SCALE)
    warmed.warm()
    return warmed


def page(draw, under="magenta"):
    surface = pygame.Surface((320, 180)).convert()
    surface.fill(under)
    draw(Canvas(surface, SCALE))
    return surface


def bare(**patches):
    sky = sky_of(shipped_skies()[0])
    level = replace(sky, planes=((), (), ()), background=(1, 0, 1, 1))
    calm = {"thermals": (), "gusts": (), "clouds": ()}
    return Air(replace(level, air=sky.air._replace(**calm | patches)), SCALE)


@pytest.mark.parametrize("path", shipped_skies(), ids=lambda path: path.stem)
def test_a_sky_has_no_gaps_wherever_the_camera_goes(path):
    sky = sky_of(path)
    air = Air(replace(sky, background=(1, 0, 1, 1)), SCALE)
    for height in range(int(sky.air.ceiling) + 150, int(sky.air.ground) + 200, -150):
        camera = complex(height * 7 % (2 * sky.run) - sky.run, -height)
        seen = page(lambda canvas, at=camera: air.draw_behind(canvas, PAGE, at, 0))
        assert count(seen, "magenta") == 0, camera


def test_each_sky_has_its_own_light_in_miniature():
    small = [miniature(sky_of(path), (90, 55)) for path in shipped_skies()]
    assert len(small) >= 3
    for one, other in pairwise([*small, small[0]]):
        assert differing(one, other, 30) > 0.7 * 90 * 55


@pytest.mark.parametrize("kind", ["thermals", "gusts"])
def test_moving_air_shows_from_afar_and_more_within(kind):
    air = bare(**{kind: (Patch(-300, 300, -400, 400, 1),)})
    gone, afar, within = (
        320 * 180 - count(page(lambda c, x=x: air.draw_behind(c, PAGE, x, 400)), "magenta")
        for x in (-5000, -2000, 0)
    )
    assert gone == 0 < afar < within


def test_a_thick_cloud_hides_what_is_in_it_and_a_thin_one_does_not():
    def unhidden(strength):
        air = bare(clouds=(Patch(-450, 450, -250, 250, strength),))
        seen = page(lambda canvas: air.draw_before(canvas, PAGE, 0, 0))
        return count(seen.subsurface(70, 45, 180, 90), "magenta") / (180 * 90)

    assert unhidden(1) < 0.01
    assert unhidden(0.3) > 0.3


def test_the_cloud_that_hides_the_cut_is_dull_without_flashes():
    def brightness(flashes):
        canvas = Canvas(page(lambda _: None, "black"), SCALE, comfort=Comfort(flashes=flashes))
        bare().draw_wall(canvas, 640, 1)
        return sum(pygame.transform.average_color(canvas.surface)[:3])

    assert 0 < brightness(False) < 0.75 * brightness(True)


@pytest.mark.parametrize(
    "effect",
    [
        lambda canvas, on: wake().streaks(canvas, PAGE, 50, -30, 1, on),
        lambda canvas, on: wake().downdraft(canvas, 600 + 300j, 1, 0.3 * on),
        lambda canvas, on: breath().draw(canvas, 600 + 300j, 0, on),
        lambda canvas, on: charm.draw(canvas, 600 + 300j, 0, on),
    ],
)
def test_an_effect_shows_only_while_it_is_on(effect):
    off, on = (page(lambda canvas, on=on: effect(canvas, on)) for on in (0, 1))
    assert count(off, "magenta") == 320 * 180
    assert differing(off, on, 20) > 60


@pytest.mark.parametrize("drop", [1000, 2450, 3950])
def test_a_plunge_gathers_speed_and_ends_as_a_fall_from_a_horse_does(drop):
    for tumbled, landing in ((False, SOMERSAULT), (True, TUMBLE)):
        fall = plunges.plunge(drop, tumbled)
        assert fall.track.at(0) == TEETERING
        depths = [fall.track.at(fall.lands * t / 6).shift.imag for t in range(2, 7)]
        steps = [b - a for a, b in pairwise(depths)]
        assert steps == sorted(steps)
        rest, on_the_ground = (each.track.at(each.track.end) for each in (fall, landing))
        above = on_the_ground.shift.imag - DROP
        assert rest.shift.imag - drop == pytest.approx(WIDE.knight * above)
        assert (rest.spin - on_the_ground.spin) % 360 == pytest.approx(0)


@pytest.mark.parametrize("drop", [1000, 2450, 3950])
def test_a_dropped_shield_falls_behind_its_knight_and_so_clear_of_the_height(drop):
    fall, shield = plunges.plunge(drop), plunges.dropped(DROPPED_SHIELD.at(0), drop)
    for time in range(plunges.PASSES_SADDLE, round(fall.lands), 50):
        assert shield.at(time).shift.real < fall.track.at(time).shift.real - 60


@pytest.mark.parametrize("drop", [1000, 2450, 3950])
def test_a_feather_fall_sets_the_knight_down_gently_and_upright(drop):
    fall = plunges.feather_fall(drop)
    before, landed = (fall.track.at(fall.lands - early) for early in (100, 0))
    assert 0 < landed.shift.imag - before.shift.imag < 25
    assert landed.spin % 360 == 0
    assert fall.lands > 1.3 * plunges.plunge(drop).lands
    lance = plunges.dropped(DROPPED_LANCE.at(0), drop).at(fall.lands + 1000)
    assert (lance.shift.imag, lance.angle % 180) == (pytest.approx(drop, abs=15), 0)
