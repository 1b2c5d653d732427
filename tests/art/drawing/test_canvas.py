import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame
import pytest

from game.art.drawing import parts
from game.art.drawing.canvas import Canvas, Gauge, bake, picture
from game.art.drawing.palette import AZURE, GOLD, GULES
from game.art.drawing.pen import Pen
from game.art.drawing.portfolio import Portfolio
from game.art.drawing.shapes import box, disc, segment
from game.art.drawing.sprite import Sprite
from game.art.pages import ornament
from game.art.passes import cues
from game.rules.sides import SIDES
from game.ui import panels

pytestmark = pytest.mark.usefixtures("display")

MIDDLE = 640 + 360j


def lance(pen):
    pen.line(segment(-200 + 150j, 200 - 150j), 9, GULES)


def roundel(pen, radius=40, colour=GOLD):
    pen.part(disc(0, radius), colour)


def blank(size=(1280, 720), portfolio=None):
    canvas = Canvas(pygame.Surface(size).convert(), 1, portfolio)
    canvas.fill(AZURE)
    return canvas


def pixels(canvas):
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def shown(sprite, opacity=1):
    canvas = blank()
    canvas.fade(sprite, MIDDLE, opacity)
    return pixels(canvas)


def rasterised(painter):
    pen = Pen()
    painter(pen)
    return pen.rasterise()


SUBJECTS = [lance, roundel, picture(ornament.scroll, 900, 200), picture(panels.panel, 900 + 600j)]


@pytest.mark.parametrize("painter", SUBJECTS)
def test_a_trimmed_sprite_shows_exactly_what_the_whole_picture_does(painter):
    trimmed, whole = Sprite.trimmed(*rasterised(painter)), Sprite.whole(*rasterised(painter))
    assert (shown(trimmed) == shown(whole)).all()
    assert abs(shown(trimmed, 0.5) - shown(whole, 0.5)).max() <= 3


def test_a_slanting_lance_keeps_little_of_its_clear_corners():
    assert bake(Gauge(1), lance).weight < Sprite.whole(*rasterised(lance)).weight / 5


def test_two_roundels_far_apart_keep_nothing_of_the_gap_between_them():
    def pair(pen):
        for x in (-300, 300):
            with pen.at(x):
                roundel(pen)

    assert bake(Gauge(1), pair).weight < 2.5 * bake(Gauge(1), roundel).weight


@pytest.mark.parametrize("side", SIDES)
def test_a_ring_put_together_from_its_quarter_is_the_ring(side):
    sign, canvas = cues.Sign(side, GULES), blank()
    cues.put_ring(canvas, MIDDLE, sign, 61.5)
    whole = shown(bake(Gauge(1), cues.ring, sign, 61.5))
    assert abs(pixels(canvas) - whole).mean() < abs(pixels(blank()) - whole).mean() / 15


def test_a_picture_baked_in_slabs_has_no_seams():
    def slanted(pen):
        with pen.at(angle=20), pen.inside(box(-400, -200, 800, 400), GULES, shadow=9):
            pen.gradient(disc(0, 260), -260j, 260j, (GOLD, AZURE))

    pen = Pen()
    slanted(pen)
    assert len([*pen.slabs()]) > 3
    errors = abs(shown(bake(Gauge(1), slanted)) - shown(Sprite.whole(*pen.rasterise()))).max(axis=2)
    assert (errors > 16).sum(axis=0).max() <= 8


def test_fading_leaves_the_sprite_solid_for_another_thread():
    sprite = bake(Gauge(1), roundel)

    def centres(opacity):
        canvas, seen = blank((100, 100)), set()
        for _ in range(3000):
            canvas.surface.set_at((50, 50), AZURE)
            canvas.fade(sprite, 50 + 50j, opacity)
            seen.add(tuple(canvas.surface.get_at((50, 50))))
        return seen

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(2) as threads:
        solid, faded = threads.map(centres, (1, 0.3))
    sys.setswitchinterval(interval)
    assert solid == {tuple(pygame.Color(GOLD))}
    assert len(faded) == 1 and faded != solid


def test_a_sprite_can_be_drawn_while_another_thread_flips_it():
    sprite, canvas = bake(Gauge(3), roundel), blank((100, 100))
    with ThreadPoolExecutor(1) as oven:
        flipping = oven.submit(lambda: [sprite.flipped().weight for _ in range(200)])
        while not flipping.done():
            canvas.put(sprite, 50 + 50j)
            time.sleep(0)
    assert set(flipping.result()) == {sprite.weight}


def test_a_full_portfolio_loses_what_has_gone_longest_unused():
    canvas = Canvas(None, 1, Portfolio(2.5 * bake(Gauge(1), roundel).weight))
    gold, red = canvas.sprite(roundel, 40, GOLD), canvas.sprite(roundel, 40, GULES)
    assert canvas.baked(picture(roundel, 40, GOLD)) is gold
    canvas.sprite(roundel, 40, AZURE)
    assert canvas.sprite(roundel, 40, GOLD) is gold
    assert canvas.sprite(roundel, 40, GULES) is not red


def test_a_scene_a_little_too_large_for_the_portfolio_keeps_all_its_sprites_until_the_next():
    canvas = Canvas(None, 1, Portfolio(2.5 * bake(Gauge(1), roundel).weight))
    canvas.begin_scene()
    scene = {colour: canvas.sprite(roundel, 40, colour) for colour in (GOLD, GULES, AZURE)}
    assert all(canvas.sprite(roundel, 40, colour) is scene[colour] for colour in scene)
    canvas.begin_scene()
    canvas.sprite(roundel, 39, GOLD)
    assert canvas.sprite(roundel, 40, GOLD) is not scene[GOLD]


def test_one_new_sprite_does_not_cost_a_scene_all_that_the_last_overdrew():
    canvas = Canvas(None, 1, Portfolio(10.5 * bake(Gauge(1), roundel).weight))
    canvas.begin_scene()
    scene = {grey: canvas.sprite(roundel, 40, f"#{grey:06}") for grey in range(16)}
    canvas.begin_scene()
    canvas.sprite(roundel, 10, GOLD)
    assert all(canvas.sprite(roundel, 40, f"#{grey:06}") is scene[grey] for grey in range(16))
    canvas.begin_scene()
    canvas.sprite(roundel, 40, GOLD)
    assert all(canvas.sprite(roundel, 40, f"#{grey:06}") is scene[grey] for grey in range(2, 16))


def test_a_scene_that_asks_for_more_room_has_it_until_the_next():
    weight = bake(Gauge(1), roundel).weight
    canvas, colours = Canvas(None, 1, Portfolio(0.9 * weight)), (GOLD, GULES, AZURE)
    for extra, all_kept in ((2 * weight, True), (0, False)):
        canvas.begin_scene(extra)
        scene = {colour: canvas.sprite(roundel, 40 - all_kept, colour) for colour in colours}
        assert (canvas.sprite(roundel, 40 - all_kept, GOLD) is scene[GOLD]) == all_kept


def test_a_flattened_page_is_drawn_once_for_each_edition_and_whole_although_clipped():
    canvas, drawn = blank(), []

    def flatten(edition):
        canvas.flatten(edition, lambda page: (drawn.append(edition), page.fill(edition)))

    with canvas.clipped(pygame.FRect(900, 0, 380, 720)):
        flatten(GOLD)
    assert [canvas.surface.get_at((x, 0)) for x in (0, 1000)] == [*map(pygame.Color, (AZURE, GOLD))]
    flatten(GOLD)
    assert canvas.surface.get_at((0, 0)) == pygame.Color(GOLD)
    flatten(GULES)
    assert drawn == [GOLD, GULES]


def test_a_page_that_is_not_turning_is_flattened_on_the_surface_that_its_sprites_know():
    canvas, surfaces = blank(), []
    canvas.flatten(GOLD, lambda page: surfaces.append(page.surface))
    assert surfaces == [canvas.surface]


def test_a_rehearsal_reserves_the_pixels_that_the_main_thread_will_flatten_on(monkeypatch):
    canvas = Canvas(pygame.Surface((32, 18)), 0.025)
    canvas.onto(None).flatten(GOLD, lambda page: page.fill(GOLD))
    monkeypatch.setattr(pygame, "Surface", None)
    flat = canvas.flattened(GOLD, lambda page: page.fill(GOLD))
    assert flat.get_at((31, 17)) == pygame.Color(GOLD)


def test_a_page_flattened_ahead_is_not_drawn_again_and_leaves_the_last_alone_until_then():
    canvas = blank()
    canvas.flatten(GOLD, lambda page: page.fill(GOLD))
    canvas.onto(None).flatten_ahead(GULES, lambda page: page.fill(GULES))
    for edition in (GOLD, GULES):
        canvas.flatten(edition, None)
        assert canvas.surface.get_at((1279, 719)) == pygame.Color(edition)


@pytest.mark.parametrize("shown_first", [True, False])
def test_a_flattened_page_may_lie_over_another(shown_first):
    def beneath(page):
        page.flatten("beneath", lambda page: page.fill(GOLD))

    def overlay(page):
        beneath(page)
        page.fill(GULES, pygame.FRect(900, 0, 380, 720))

    canvas = blank()
    if shown_first:
        beneath(canvas)
    canvas.flatten("overlay", overlay)
    assert [canvas.surface.get_at((x, 0)) for x in (0, 1000)] == [*map(pygame.Color, (GOLD, GULES))]


def test_a_cooled_part_lets_go_of_its_angles_and_is_drawn_as_before():
    class Watching(Canvas):
        def put(self, sprite, at=0):
            sprites.append(sprite)

    sprites, part = [], parts.Part(Gauge(1), picture(lance), parts.Joint(5, 0, 20))
    for cooling in (False, False, True):
        if cooling:
            parts.cool()
        part.draw(Watching(None, 1), 0, 10)
    warm, again, cooled = sprites
    assert again is warm and cooled is not warm
    assert np.array_equal(shown(cooled), shown(warm))
