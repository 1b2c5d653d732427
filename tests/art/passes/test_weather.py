from statistics import median

import pygame
import pytest

from game.arena.conditions import CALM, Conditions
from game.arena.course import AIM_FROM, Course
from game.art.drawing.canvas import Canvas
from game.art.passes.weather import draw_weather
from tests.maps import differing

pytestmark = pytest.mark.usefixtures("display")

WEATHERS = {
    "rain": Conditions(rain=True),
    "wind": Conditions(wind=1),
    "dusk": Conditions(dusk=True),
}


def page(conditions=CALM, time=0, tilt=0, canvas=None):
    surface = pygame.Surface((1280, 720)).convert()
    surface.fill("#808080")
    canvas = (canvas or Canvas(None, 1)).onto(surface)
    draw_weather(canvas, Course(5200, conditions), time, tilt)
    return surface


def test_fair_weather_leaves_the_page_alone():
    assert pygame.transform.average_color(page(time=3000))[:3] == (128, 128, 128)
    assert differing(page(time=3000), page(time=-700)) == 0


@pytest.mark.parametrize("weather", WEATHERS)
@pytest.mark.parametrize("time", [-90_000, -1, 0, 3000, 600_000])
def test_weather_shows_and_moves_at_any_time(weather, time):
    now, later = (page(WEATHERS[weather], at) for at in (time, time + 50))
    assert differing(now, page()) > 200
    assert differing(now, later) > 200


@pytest.mark.parametrize("weather", WEATHERS)
def test_weather_depends_on_the_time_alone(weather):
    canvas = Canvas(None, 1)
    for time in range(5000, 0, -333):
        page(WEATHERS[weather], time, canvas=canvas)
    again = page(WEATHERS[weather], 3000, canvas=canvas)
    assert differing(again, page(WEATHERS[weather], 3000)) == 0


def inked(surface):
    mask = pygame.mask.from_threshold(surface, "#808080", (12, 12, 12, 255))
    mask.invert()
    return mask


def marks(surface):
    return [complex(*rect.center) for rect in inked(surface).get_bounding_rects()]


@pytest.mark.parametrize(("strongest", "way"), [(max, -1), (min, 1)], ids=["lifting", "falling"])
def test_leaves_and_streaks_go_the_way_that_the_gust_bears_a_lance(strongest, way):
    gale = WEATHERS["wind"]
    time = strongest(range(0, 9000, 50), key=Course(5200, gale).gust)
    before, after = marks(page(gale, time)), marks(page(gale, time + 20))
    moves = [min((new - old for new in after), key=abs) for old in before]
    assert median(move.real for move in moves) > 10
    assert way * median(move.imag for move in moves) > 4


def test_smoke_dims_both_shields_from_the_aim_until_the_foe_is_sighted():
    dusk = WEATHERS["dusk"]
    sighted_at = Course(5200, dusk).sighted_at

    def dimmed(time):
        surface = page(dusk, time)
        shields = (surface.subsurface(x, y, 60, 100) for x, y in ((280, 260), (930, 220)))
        return [pygame.transform.average_color(shield)[1] < 90 for shield in shields]

    assert dimmed(AIM_FROM) == dimmed(sighted_at - 200) == [True, True]
    assert dimmed(-500) == dimmed(1000) == dimmed(sighted_at) == [False, False]


def test_splashes_rise_with_the_ground_when_the_camera_tilts():
    def puddles(tilt):
        return page(WEATHERS["rain"], 9000, tilt).subsurface(0, 590 - tilt, 1280, 70)

    assert inked(puddles(0)).overlap_area(inked(puddles(130)), (0, 0)) > 300
