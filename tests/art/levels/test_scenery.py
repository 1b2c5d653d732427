from functools import cache

import pygame
import pytest

from game.art.drawing.canvas import Canvas
from game.art.levels.scenery import Mood, Plane, Scenery, miniature
from game.storage.levels import DEFAULT_LEVEL, load_level
from tests.maps import (
    BLUE,
    RED,
    SHEET,
    WHITE,
    count,
    differing,
    drawn,
    edited,
    image,
    kingsmead_copy,
    properties,
    shot,
    tiles,
    write_map,
)

pytestmark = pytest.mark.usefixtures("display")

RAIL = (640, 551)
MAGENTA = pygame.Color("magenta")


@cache
def kingsmead(scale=1):
    return Scenery(load_level(DEFAULT_LEVEL), scale)


def red_corner(surface):
    return pygame.mask.from_threshold(surface, RED, (1, 1, 1, 255)).get_bounding_rects()[0].topleft


def animated(entries):
    return SHEET.replace("</tileset>", f"{entries}</tileset>")


BLINK = animated("""<tile id="0"><animation><frame tileid="0" duration="100"/>
    <frame tileid="1" duration="300"/></animation></tile>""")


@pytest.mark.parametrize("scale", [0.5, 0.8, 1, 1.067])
def test_kingsmead_has_no_gaps_or_seams(scale):
    for camera in (0j, -6100 + 0j, 6100 + 130j, 333.3 + 47.7j, -2071.5 + 101j):
        view = {"camera": camera, "planes": [Plane.BACK], "scale": scale}
        assert (
            differing(shot(kingsmead(scale), **view), shot(kingsmead(scale), **view, under=0)) == 0
        )
        view["planes"] = [Plane.BETWEEN]
        row = round((RAIL[1] - camera.imag) * scale)
        rail = shot(kingsmead(scale), **view).subsurface(0, row, round(1280 * scale), 1)
        assert count(rail, MAGENTA) == (0 if abs(camera.real) < 4000 else rail.width)


def test_the_background_fills_what_a_map_leaves_bare(tmp_path):
    surface = drawn(write_map(tmp_path, image('repeatx="1" offsety="100"')), camera=30j)
    assert count(surface, WHITE) == 1280 * (720 - 16)


def test_each_half_of_the_screen_shows_its_own_camera():
    canvas = Canvas(pygame.Surface((1280, 720)).convert(), 1)
    halves = {-1500: pygame.FRect(0, 0, 640, 720), 900: pygame.FRect(640, 0, 640, 720)}
    for camera, half in halves.items():
        with canvas.clipped(half):
            for plane in Plane:
                kingsmead().draw(canvas, plane, camera, 2.5, Mood.CHEER)
    for camera, half in halves.items():
        whole = shot(kingsmead(), camera, 2.5, Mood.CHEER)
        assert differing(canvas.surface.subsurface(half), whole.subsurface(half)) == 0


def test_a_rehearsal_changes_nothing():
    before = shot(kingsmead(), time=1)
    kingsmead().draw(Canvas(None, 1), Plane.BACK, 500j, 9, Mood.GASP)
    assert differing(before, shot(kingsmead(), time=1)) == 0


def test_erasing_the_rail_from_the_map_erases_it_from_the_list(tmp_path):
    path = edited(kingsmead_copy(tmp_path), 'name="Rail"', 'name="Rail" visible="0"')
    assert shot(kingsmead(), planes=[Plane.BETWEEN]).get_at(RAIL) != MAGENTA
    assert count(drawn(path, planes=[Plane.BETWEEN], scale=0.5), MAGENTA) == 640 * 360


def test_the_middle_lies_between_the_starts(tmp_path):
    path = write_map(tmp_path, image('offsetx="300"'))
    assert red_corner(drawn(edited(path, 'x="5640"', 'x="5840"'))) == (200, 0)


@pytest.mark.parametrize(
    ("origin", "camera", "corner"),
    [
        ('parallaxoriginx="640" parallaxoriginy="360"', 0, (300, 200)),
        ('parallaxoriginx="640" parallaxoriginy="360"', 400 + 100j, (200, 150)),
        ("", 0, (300 + 480, 200 + 180)),
    ],
)
def test_parallax_multiplies_through_groups_from_its_origin(tmp_path, origin, camera, corner):
    inner = image('offsetx="300" offsety="200" parallaxx="0.5"')
    body = f'<group parallaxx="0.5" parallaxy="0.5">{inner}</group>'
    assert red_corner(drawn(write_map(tmp_path, body, origin), camera=camera)) == corner


def test_a_repeating_layer_drifts_for_ever(tmp_path):
    path = write_map(tmp_path, image('repeatx="1"', properties=properties(Drift=3)))
    assert red_corner(drawn(path, time=1)) == (3, 0)
    assert differing(drawn(path, time=16_001, camera=-8000), drawn(path, time=1)) == 0


def test_an_animation_follows_its_durations(tmp_path):
    scenery = Scenery(load_level(write_map(tmp_path, tiles(), tilesets=BLINK)), 1)
    seen = [shot(scenery, time=time).get_at((0, 0))[:3] for time in (0.05, 0.15, 0.35, 0.45)]
    assert seen == [RED, BLUE, BLUE, RED]


@pytest.mark.parametrize("stagger", [False, True])
def test_staggered_tiles_keep_their_own_time(tmp_path, stagger):
    body = tiles("1,1,1,1,1,1,1,1").replace("<data", properties(stagger=stagger) + "<data")
    scenery = Scenery(load_level(write_map(tmp_path, body, tilesets=BLINK)), 1)
    showing = {count(shot(scenery, time=tick / 10), RED) // 64 for tick in range(8)}
    assert (showing == {0, 8}) != stagger


def test_a_tile_names_its_stand_in_for_a_mood(tmp_path):
    tilesets = animated(f'<tile id="0">{properties(cheer=1)}</tile>')
    scenery = Scenery(load_level(write_map(tmp_path, tiles(), tilesets=tilesets)), 1)
    assert [shot(scenery, mood=mood).get_at((0, 0))[:3] for mood in Mood] == [RED, RED, BLUE, RED]


def test_a_collection_tile_may_be_part_of_an_image(tmp_path):
    tilesets = """<tileset firstgid="1"><tile id="0" x="16" y="0" width="16" height="16">
        <image source="sheet.png"/></tile></tileset>"""
    surface = drawn(write_map(tmp_path, tiles(), tilesets=tilesets))
    assert (count(surface, BLUE), count(surface, RED)) == (256, 0)


@pytest.mark.parametrize("size", [(1, 1), (271, 165), (40, 200), (400, 30)])
def test_a_miniature_fills_any_size(tmp_path, size):
    small = miniature(load_level(write_map(tmp_path)), size)
    assert differing(small, pygame.mask.Mask(size, fill=True).to_surface(), 4) == 0
    assert small.size == size


def test_a_stretched_png_has_no_dark_fringe(tmp_path):
    dot = pygame.Surface((4, 4), pygame.SRCALPHA)
    dot.fill(WHITE, (1, 1, 2, 2))
    pygame.image.save(dot, tmp_path / "dot.png")
    surface = drawn(write_map(tmp_path, image(source="dot.png")), scale=0.6).subsurface(0, 0, 4, 4)
    assert differing(surface, pygame.mask.Mask((4, 4), fill=True).to_surface(), 2) == 0
