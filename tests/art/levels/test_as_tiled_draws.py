"""Small maps, drawn by the game and by Tiled's own rasteriser."""

import os
import shutil
import subprocess

import pygame
import pytest

from game.storage.levels import shipped_lists
from tests.maps import SHEET, differing, drawn, image, objects, tiles, write_map

pytestmark = [
    pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed"),
    pytest.mark.usefixtures("display"),
]

EVERY_FLIP = ",".join(str(1 + (flips << 29)) for flips in range(8))
COLLECTION = """<tileset firstgid="1" name="c" tilewidth="32" tileheight="16" columns="0">
    <tile id="0"><image source="sheet.png"/></tile></tileset>"""
SHIFTED = SHEET.replace("<image", '<tileoffset x="3" y="-2"/><image')
SPACED = SHEET.replace('"16" tileheight="16"', '"9" tileheight="9" margin="2" spacing="3"')
BLUE_FLOOR = tiles("2,2,2,2,2,2,2,2")

CASES = {
    "layer order": {"body": image('offsetx="4"') + objects('gid="2" x="9" y="20"') + tiles()},
    "flips": {"body": tiles(EVERY_FLIP)},
    "flips in a collection": {
        "body": tiles("0,0,0,0,2147483649,0,0,2684354561"),
        "tilesets": COLLECTION,
    },
    "render order": {
        "body": tiles("1,1,0,0,1,1,1,0"),
        "tilesets": COLLECTION,
        "settings": 'renderorder="left-up"',
    },
    "groups": {
        "body": BLUE_FLOOR
        + f"""<group offsetx="5" opacity="0.5">{tiles(settings='offsety="3" opacity="0.8"')}</group>
        <group visible="0">{image()}</group>"""
    },
    "tint": {"body": f"""<group tintcolor="#80ff40">{image('tintcolor="#ff8080"')}</group>"""},
    "repeats": {"body": image('repeatx="1" repeaty="1" offsetx="5" offsety="3"')},
    "objects from the top down": {
        "body": objects(
            'gid="2147483649" x="8" y="28"', 'gid="2" x="2" y="20" width="32" height="16"'
        )
    },
    "object alignment": {
        "body": objects('gid="1" x="30" y="16" width="16" height="16"'),
        "tilesets": SHIFTED.replace("<tileset", '<tileset objectalignment="center"'),
    },
    "tile offset": {"body": tiles("0,0,0,0,0,1,0,0"), "tilesets": SHIFTED},
    "margin and spacing": {"body": tiles("1,2,0,0,2,1,0,0"), "tilesets": SPACED},
    "transparent colour": {
        "body": tiles(),
        "tilesets": SHEET.replace("<image", '<image trans="ff0000"'),
    },
    "svg": {"body": image(source="art.svg")},
    "svg by names and groups": {"body": image(source="named.svg")},
    "enlarged pixel art": {"body": objects('gid="1" x="3" y="32" width="48" height="32"')},
    "an image after tiles": {"body": BLUE_FLOOR + image() + "<imagelayer/>"},
    "a hidden repeat": {"body": tiles() + image('visible="0" repeatx="1"')},
    "a fractional offset": {"body": tiles(settings='offsetx="1.75" offsety="0.25"')},
}
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" viewBox="0 0 4 2">
    <rect x="1" width="2" height="1" fill="#f00"/></svg>"""
NAMED = """<!-- <svg> --><svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" color="Teal"
    xmlns:xlink="http://www.w3.org/1999/xlink"><linearGradient id="a"><stop stop-color="gold"/>
    <stop offset="1" stop-color="gold"/></linearGradient>
    <linearGradient id="b" xlink:href="#a" x2="9" gradientUnits="userSpaceOnUse"/>
    <rect x="30" width="9" height="9" fill="url(#b)"/>
    <rect width="9" height="9" style="fill: saddlebrown"/>
    <g opacity=".5"><rect x="10" width="9" height="9" opacity=".5" fill="currentColor"/></g>
    <g visibility="hidden"><rect x="20" width="9" height="9"/></g></svg>"""


def _tiled(*command):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, env=environment, check=True, capture_output=True)


def rasterised(path, folder, *options):
    _tiled("tmxrasterizer", *options, path, folder / "tiled.png")
    return pygame.image.load(folder / "tiled.png")


@pytest.mark.parametrize("path", shipped_lists(), ids=lambda path: path.stem)
def test_tiled_opens_every_shipped_list(tmp_path, path):
    picture = rasterised(path, tmp_path, "--scale", "0.05")
    assert pygame.mask.from_surface(picture).count() > picture.width * 720 * 0.05


@pytest.mark.parametrize("case", CASES)
def test_a_map_is_drawn_as_tiled_draws_it(tmp_path, case):
    (tmp_path / "art.svg").write_text(SVG)
    (tmp_path / "named.svg").write_text(NAMED)
    path = write_map(tmp_path, **CASES[case])
    assert_alike(path, path)


def test_a_template_is_drawn_as_tiled_draws_it_detached(tmp_path):
    """Older rasterisers do not open templates."""
    (tmp_path / "own.tsx").write_text(SHEET.replace('firstgid="1" ', ""))
    (tmp_path / "thing.tx").write_text(
        '<template><tileset firstgid="1" source="own.tsx"/>'
        '<object gid="2147483649" width="32" height="16"/></template>'
    )
    body = objects('template="thing.tx" y="16"', 'template="thing.tx" x="36" y="30" gid="4"')
    path = write_map(tmp_path, body, tilesets=SHEET + '<tileset firstgid="3" source="own.tsx"/>')
    _tiled("tiled", "--export-map", "--detach-templates", "tmx", path, tmp_path / "detached.tmx")
    assert_alike(path, tmp_path / "detached.tmx")


def assert_alike(path, reference):
    blank = pygame.Surface((64, 32)).convert()
    blank.fill("white")
    expected = blank.copy()
    expected.blit(rasterised(reference, path.parent, "--no-smoothing"))
    assert differing(expected, blank) > 0
    assert differing(drawn(path).subsurface(expected.get_rect()), expected, 3) == 0
