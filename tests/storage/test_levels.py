import gzip
import struct
import zlib
from base64 import b64encode

import pytest

from game.arena.conditions import CALM, Conditions, Footing
from game.arena.course import Course
from game.storage.files import BadFileError
from game.storage.levels import DEFAULT_LEVEL, Plane, load_level
from tests.maps import (
    LANES,
    SHEET,
    edited,
    image,
    kingsmead_copy,
    objects,
    properties,
    tiles,
    write_map,
)

CELLS = struct.pack("<8I", 1, 0, 0, 0, 0, 0, 0, 0)


def names(level, plane):
    return [layer.name for layer in level.planes[plane]]


def refusal(path):
    with pytest.raises(BadFileError) as caught:
        load_level(path)
    return str(caught.value)


def test_kingsmead():
    level = load_level(DEFAULT_LEVEL)
    assert (level.name, level.lanes, level.run) == ("Kingsmead", (616, 582), 5200)
    assert names(level, Plane.BETWEEN) == ["Rail", "End posts"]
    assert names(level, Plane.FRONT) == ["Fringe"]
    assert len({level, load_level(DEFAULT_LEVEL)}) == 1


def test_lanes_and_run_come_from_the_file(tmp_path):
    path = edited(kingsmead_copy(tmp_path), 'x="1584" y="616"', 'x="784" y="640"')
    level = load_level(path)
    assert (level.lanes, level.run) == ((640, 582), 5600)


def test_a_lane_moves_with_its_layer(tmp_path):
    path = edited(write_map(tmp_path), 'name="Near"', 'name="Near" offsety="10.5" visible="0"')
    assert load_level(path).lanes == (630.5, 580)


def test_a_map_with_no_name_takes_the_name_of_its_file(tmp_path):
    assert load_level(write_map(tmp_path)).name == "yard"


def test_a_map_that_names_no_weather_is_firm_and_calm(tmp_path):
    level = load_level(write_map(tmp_path))
    assert (level.course, level.blurb) == (Course(5000, CALM), "")


def test_the_conditions_and_blurb_come_from_properties_in_any_case(tmp_path):
    body = properties(Footing=" SOFT", WIND=0.4, rain="True", dusk=1, Blurb="Wet  and dark.")
    level = load_level(write_map(tmp_path, body))
    assert level.course == Course(5000, Conditions(Footing.SOFT, 0.4, rain=True, dusk=True))
    assert level.blurb == "Wet and dark."


@pytest.mark.parametrize("label", ['class="left lane"', 'type="Left Lane"', 'name=" LEFT  lane"'])
def test_a_lane_is_known_by_name_class_or_type(tmp_path, label):
    assert load_level(edited(write_map(tmp_path), 'name="left lane"', label)).lanes == (620, 580)


def test_a_lane_may_come_from_a_template(tmp_path):
    (tmp_path / "lane.tx").write_text('<template><object type="left lane"/></template>')
    path = edited(write_map(tmp_path), 'name="left lane"', 'template="lane.tx"')
    assert load_level(path).lanes == (620, 580)


def test_a_template_numbers_its_tiles_for_itself(tmp_path):
    (tmp_path / "own.tsx").write_text('<tileset><tile><image source="sheet.png"/></tile></tileset>')
    (tmp_path / "thing.tx").write_text(
        '<template><tileset firstgid="1" source="own.tsx"/><object gid="1" width="9"/></template>'
    )
    tilesets = SHEET + '<tileset firstgid="3" source="own.tsx"/>'
    detached = load_level(write_map(tmp_path, objects('gid="3" width="9"'), tilesets=tilesets))
    path = write_map(tmp_path, objects('template="thing.tx"'), tilesets=tilesets)
    assert load_level(path) == detached


def test_layers_keep_their_order_and_are_parted_by_the_lanes(tmp_path):
    lanes = LANES.replace('<objectgroup name="Near">', tiles() + '<objectgroup name="Near">')
    level = load_level(write_map(tmp_path, objects('gid="1"') + image() + tiles(), lanes=lanes))
    assert [names(level, plane) for plane in Plane] == [["Things", "Image", "Tiles"], ["Tiles"], []]


@pytest.mark.parametrize(
    ("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]
)
def test_every_encoding_reads_alike(tmp_path, compression, pack):
    form = f'encoding="base64" compression="{compression}"'
    plain = load_level(write_map(tmp_path, tiles()))
    packed = tiles(f"\n {b64encode(pack(CELLS)).decode()}\n", form=form)
    assert load_level(write_map(tmp_path, packed)) == plain


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n\r\n").encode(),
        lambda text: f"\n{text}".encode(),
        lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
        lambda text: text.replace("sheet.png", "Sheet.PNG").encode(),
        lambda text: text.replace("sheet.png", ".\\sheet.png").encode(),
    ],
)
def test_a_map_reads_the_same_however_it_was_saved(tmp_path, resave):
    path = write_map(tmp_path, tiles())
    clean = load_level(path)
    path.write_bytes(resave(path.read_text()))
    assert load_level(path) == clean


def test_what_the_game_has_no_use_for_is_passed_over(tmp_path):
    clean = load_level(write_map(tmp_path, tiles()))
    extras = """<properties><property name="stats" type="class" propertytype="Stats"/>
        <property name="width" type="list"><item value="1"/></property></properties>
        <imagelayer name="Empty"/><objectgroup><object><ellipse/></object></objectgroup>"""
    assert load_level(write_map(tmp_path, extras + tiles() + image('visible="0"'))) == clean


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("orthogonal", "isometric", "Orientation"),
        ("<map ", '<map infinite="1" ', "Infinite"),
        ('encoding="csv"', "", "Tile Layer Format"),
        ('encoding="csv"', 'encoding="base64" compression="zstd"', "Tile Layer Format"),
        ('name="Tiles"', 'name="Tiles" mode="multiply"', 'layer "Tiles": mode="multiply"'),
        ('name="Tiles"', 'name="Tiles" opacity="0,5"', 'opacity is "0,5"'),
        ('name="Tiles"', 'name="Tiles" offsetx="nan"', 'offsetx is "nan"'),
        ('name="Tiles"', 'name="Tiles" tintcolor="red"', 'tintcolor is "red"'),
        ('name="sheet"', 'name="sheet" tilerendersize="grid"', "Tile Render Size"),
        ("1,0,0,0,", "3,0,0,0,", "there is no tile 2"),
        ("1,0,0,0,", "1,", "do not fill 4 by 2"),
        ("1,0,0,0,", "x,0,0,0,", "is damaged"),
        ("sheet.png", "lost.png", '"lost.png" is missing'),
        ("sheet.png", "yard.tmx", "not a PNG or SVG"),
        ('source="sheet.png"', "", "embedded image"),
        ("</map>", "", "is not XML"),
        ("<?xml", '{"layers": ', "is JSON: choose Save As"),
        ("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ', "declares an XML entity"),
        ('name="left lane"', "", '0 objects with the name or class "left lane"'),
        ('name="left lane"', 'name="left lane" class="right lane"', "has 2 objects"),
        ('name="Near"', 'name="Near" parallaxx="0.5"', "Parallax Factor"),
        ('y="620"', 'y="700"', "500 to 670"),
        ('y="620"', 'y="560"', "the left rider is the nearer"),
        ('x="5640"', 'x="4039"', "8,400 to 18,000"),
        ('x="5640"', 'x="13641"', "8,400 to 18,000"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, old, new, advice):
    message = refusal(edited(write_map(tmp_path, tiles()), old, new))
    assert "yard.tmx" in message
    assert advice in message


BOMB = b64encode(zlib.compress(bytes(5_000_000))).decode()
BAD_BODIES = {
    "object 1: a turned tile": objects('gid="1" rotation="30"'),
    "text is not supported": "<objectgroup><object><text>Hi</text></object></objectgroup>",
    "Repeat X": image(properties=properties(drift=3)),
    "limit of 40 letters": properties(name="x" * 41),
    "blurb property is over the limit of 100 letters": properties(blurb="x" * 101),
    'footing is "icy": make it one of firm, rough, soft': properties(footing="icy"),
    'wind is "1.5": make it a number from 0 to 1': properties(wind=1.5),
    'wind is "nan"': properties(wind="nan"),
    'rain is "heavy": make it true or false': properties(rain="heavy"),
    'dusk is "": make it true or false': properties(dusk=""),
    "limit of 16 deep": "<group>" * 5000 + "</group>" * 5000,
    "limit of 100 layers": image() * 101,
    "limit of 20,000 pictures": image('repeatx="1" repeaty="1"') * 5,
    "limit of 500,000 cells": '<layer width="1000" height="1000"/>',
    "limit of 24,000,000 pixels": objects('gid="1" width="9000" height="9000"'),
    "limit of 2,000,000 bytes": " " * 2_000_000,
    "limit of 100 groups": "<group/>" * 101,
    "limit of 10,000 objects": objects(*[""] * 10_001),
    "limit of 64 tilesets": SHEET * 64,
    "do not match its size": tiles(BOMB, form='encoding="base64" compression="zlib"'),
}


@pytest.mark.parametrize("advice", BAD_BODIES)
def test_what_cannot_be_drawn_or_is_too_large_is_refused(tmp_path, advice):
    assert advice in refusal(write_map(tmp_path, BAD_BODIES[advice]))


BAD_SVGS = {
    "unlink its clones": '<svg width="9" height="9"><g><use/></g></svg>',
    "units to px": '<svg width="9mm" height="9mm"/>',
    "1 to 8,192": '<svg viewBox="0 0 9000 9"/>',
    "viewBox is not four numbers": '<svg width="9" height="9" viewBox="0 0 9"/>',
    'viewBox is "0"': '<svg width="9" height="9" viewBox="0 0 0 0"/>',
    "make the inner <svg> a group": '<svg width="9" height="9"><svg/></svg>',
    "limit of 32 deep": '<svg width="9" height="9">' + "<g>" * 40 + "</g>" * 40 + "</svg>",
}


@pytest.mark.parametrize("advice", BAD_SVGS)
def test_an_svg_that_would_be_misdrawn_is_refused(tmp_path, advice):
    (tmp_path / "art.svg").write_text(BAD_SVGS[advice])
    message = refusal(write_map(tmp_path, image(source="art.svg")))
    assert "art.svg" in message
    assert advice in message


def test_a_cut_off_png_is_refused(tmp_path):
    path = write_map(tmp_path, image())
    (tmp_path / "one.png").write_bytes((tmp_path / "one.png").read_bytes()[:50])
    assert "one.png: is damaged" in refusal(path)


@pytest.mark.parametrize(
    ("side", "body", "advice"),
    [(3000, "<rect/>" * 600, "SVG shapes times pixels"), (9, "<g/>" * 20_000, "20,000 SVG tags")],
    ids=["paint", "tags"],
)
def test_an_svg_that_would_be_slow_to_draw_is_refused(tmp_path, side, body, advice):
    (tmp_path / "art.svg").write_text(f'<svg width="{side}" height="{side}">{body}</svg>')
    assert advice in refusal(write_map(tmp_path, image(source="art.svg")))


def test_a_huge_png_is_refused_by_its_header_however_small_it_is_shown(tmp_path):
    path = write_map(tmp_path, objects('gid="1" width="1" height="1"'))
    data = (tmp_path / "sheet.png").read_bytes()
    (tmp_path / "sheet.png").write_bytes(data[:16] + struct.pack(">II", 8000, 8000) + data[24:])
    assert "limit of 24,000,000 pixels of PNG" in refusal(path)


def test_a_missing_map_is_named(tmp_path):
    assert "nowhere.tmx" in refusal(tmp_path / "nowhere.tmx")
