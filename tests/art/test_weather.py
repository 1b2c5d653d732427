import pygame
import pytest

from game.arena.conditions import CALM, Conditions
from game.arena.course import Course
from game.art.canvas import Canvas
from game.art.weather import draw_weather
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
