from shutil import copytree

import pytest

from game.storage.files import ASSETS, LEVELS, BadFileError
from game.storage.levels import DEFAULT_LEVEL, load_level
from tests.maps import image, write_map

SQUARE = '<rect width="1000" height="1000" opacity=".3"/>'
SPECK = '<rect width="2" height="2"/>'
DASHED = '<rect width="999" height="999" stroke="red" style="stroke-dasharray:{}"/>'

SLOW = {
    "overlaps": SQUARE * 1000,
    "magnified": f'<g transform="scale(50) matrix(10 0 0 10 0 0)">{SPECK * 1000}</g>',
    "shares": '<rect width="100%" height="100%"/>' * 1000,
    "relative": '<path d="m0 0h500 500v1e3h-1000z"/>' * 1000,
    "arcs": '<path d="M500 0a500 500 0 1 0 1 0"/>' * 1000,
    "broad": '<g stroke="red" stroke-width="900">' + '<line x2="9"/>' * 1000 + "</g>",
    "scribble": '<polygon points="' + "0,0 9,9 0,9 9,0 " * 4000 + '"/>',
    "dashes": DASHED.format(0.01),
    "stops": "<linearGradient>" + "<stop/>" * 19_000 + "</linearGradient>",
    "endless": '<path d="M1e999 0L-1e999 1e999"/>',
}
QUICK = {"specks": SPECK * 3000, "washes": SQUARE * 50, "dashes": DASHED.format("6 4")}


def map_of(folder, body):
    (folder / "art.svg").write_text(f'<svg width="1000" height="1000">{body}</svg>')
    return write_map(folder, image(source="art.svg"))


@pytest.mark.parametrize("name", SLOW)
def test_an_svg_that_would_take_seconds_to_draw_is_refused_by_name(tmp_path, name):
    with pytest.raises(BadFileError, match=r"art\.svg: would be too slow to draw"):
        load_level(map_of(tmp_path, SLOW[name]))


@pytest.mark.parametrize("name", QUICK)
def test_an_svg_that_is_only_busy_opens(tmp_path, name):
    assert any(load_level(map_of(tmp_path, QUICK[name])).planes)


def test_outlines_too_long_to_measure_are_refused(tmp_path):
    with pytest.raises(BadFileError, match="500,000 figures in SVG outlines"):
        load_level(map_of(tmp_path, f'<path d="M0 0{"h0" * 250_000}"/>'))


def test_a_shipped_list_would_open_if_a_player_had_drawn_it(tmp_path):
    copytree(LEVELS, tmp_path / "levels")
    copytree(ASSETS / "scenery", tmp_path / "assets" / "scenery")
    layers = load_level(tmp_path / "levels" / DEFAULT_LEVEL.name).planes[0]
    assert layers[0].pieces[0].tile.reels[0][0].picture.image.toil.area > 0
