"""The map, its pins and emblems, the token and the calendar."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.art.drawing.canvas import Canvas
from game.art.realm import chart, rider
from game.art.realm.emblems import emblem
from game.art.realm.journey import FRAMES, REARS, Going, journey
from game.art.realm.labours import labour
from game.art.realm.pins import pin
from game.campaign.realm import Occasion, Season
from game.storage.content import roll_of_arms
from game.storage.realm import SIZE, load_chart
from tests.pictures import LABOUR, PIN, RIDER, THING, assert_all_differ, painted

pytestmark = pytest.mark.usefixtures("display")

MAP = (-14, -14, SIZE.real + 14, SIZE.imag + 14)
LOOKS = [entry.look for entry in roll_of_arms()[:2]]


def test_each_season_recolours_the_map():
    maps = {each: painted(MAP, 0.25, chart.realm_map, load_chart(), each) for each in Season}
    assert_all_differ(maps, 1500)


def test_pins_are_told_apart_by_outline_alone():
    shapes = {each: painted(PIN, 1, pin, each)[..., 3] > 127 for each in Occasion}
    for one, other in combinations(Occasion, 2):
        assert (shapes[one] ^ shapes[other]).sum() > 120, f"{one} is shaped like {other}"


def test_each_emblem_and_each_month_is_its_own():
    assert_all_differ({each: painted(THING, 1, emblem, each) for each in Occasion}, 2000)
    assert_all_differ({month: painted(LABOUR, 1, labour, month) for month in range(1, 13)}, 500)


def test_the_token_gallops_in_its_own_arms():
    goings = Going(1, 0), Going(1, 3), Going(-1, 0), Going(1), Going(1, 0, 18), Going(1, 0, 0, True)
    poses = [*((LOOKS[0], going) for going in goings), (LOOKS[1], Going(1, 0))]
    assert_all_differ({pose: painted(RIDER, 1, rider.rider, *pose) for pose in poses}, 300)


def test_after_a_rehearsal_things_move_and_nothing_is_baked(monkeypatch):
    page = pygame.Surface((320, 180)).convert()
    canvas, life = Canvas(page, 0.25), chart.Life(load_chart(), 0.25)
    route = load_chart().realm.routes_from("kings-tower")["nettlecombe"]
    life.draw(canvas.onto(None), 0)
    for frame in rider.gallop(LOOKS[0], route):
        canvas.baked(frame)
    monkeypatch.setattr("game.art.drawing.canvas.bake", None)
    frames, whole = set(), journey(route).lasts
    for step in range(40):
        page.fill("white")
        life.draw(canvas, 410 * step)
        frames.add(pygame.image.tobytes(page, "RGB"))
        rider.draw_rider(canvas, LOOKS[0], route, time := whole * step // 36)
        at = (chart.CORNER + journey(route).at(time) - 26j) * 0.25
        assert page.get_at((int(at.real), int(at.imag))) != pygame.Color("white")
    assert len(frames) == 40


def test_the_token_stands_gathers_speed_reins_in_and_stands_again(monkeypatch):
    canvas, drawn = Canvas(None, 0.25), []
    route = load_chart().realm.routes_from("kings-tower")["nettlecombe"]
    monkeypatch.setattr(Canvas, "draw", lambda _, at, *painted: drawn.append((at, *painted)))
    for time in range(0, journey(route).lasts + 16, 16):
        rider.draw_rider(canvas, LOOKS[0], route, time, 0)
    places = [each[0] for each in drawn if each[1] is rider.rider]
    frames = [each[3].frame for each in drawn if each[1] is rider.rider]
    assert (places[0], places[-1]) == (route.at(0), route.at(1))
    assert frames[0] is frames[-1] is None
    assert {(b - a) % FRAMES for a, b in pairwise(frames[1:-1])} == {0, 1}
    steps = [abs(b - a) for a, b in pairwise(places) if a != b]
    assert max(steps[0], steps[-2]) < max(steps) / 3


def test_on_every_road_the_token_rears_at_each_end_and_turns_only_edge_on():
    realm, turns = load_chart().realm, 0
    for route in [*realm.routes_from("nettlecombe").values()][1:]:
        ride = journey(route)
        for time, place in ((REARS // 2, route.at(0)), (ride.lasts - REARS // 2, route.at(1))):
            assert ride.going(time).pitch < -30 and ride.at(time) == pytest.approx(place)
        turned = [(a, b) for a, b in pairwise(ride.goings) if a.facing != b.facing]
        assert all(a.turning and b.turning for a, b in turned)
        turns += len(turned)
    assert turns


def test_the_token_keeps_within_the_area_that_it_says_it_covers():
    route = load_chart().realm.routes_from("nettlecombe")["ravensholt"]
    area = rider.draw_rider(Canvas(None, 0.25), LOOKS[0], route, 0, -route.at(0))
    for each in rider.gallop(LOOKS[0], route):
        assert painted((*area.topleft, *area.bottomright), 0.5, each).any()


def test_the_token_and_its_dust_pass_under_the_names():
    page = pygame.Surface((640, 360)).convert()
    canvas, realm = Canvas(page, 0.5), load_chart().realm
    names, route = chart.Names(canvas, load_chart()), realm.routes_from("nettlecombe")["ravensholt"]
    name = canvas.pixels(pygame.FRect(0, 0, 70, 14))
    middle = (chart.CORNER + realm.place(route.stops[1]).at + 14j) / 2
    name.center = round(middle.real), round(middle.imag)
    names.draw_over(canvas, pygame.FRect(0, 0, 1280, 720))
    plain, crossings = pygame.image.tobytes(page.subsurface(name), "RGB"), 0
    for time in range(0, journey(route).lasts // 2, 40):
        covered = rider.draw_rider(canvas, LOOKS[0], route, time)
        crossings += pygame.image.tobytes(page.subsurface(name), "RGB") != plain
        names.draw_over(canvas, covered)
        assert pygame.image.tobytes(page.subsurface(name), "RGB") == plain
    assert crossings
