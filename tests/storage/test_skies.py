import pytest

from game.arena.course import FOOT
from game.arena.flight.airspace import Patch, strength_at
from game.storage.files import BadFileError
from game.storage.skies import load_sky, shipped_skies
from tests.maps import edited, image, properties, write_map

COURSE = """<objectgroup name="Course">
<object id="1" name="left start" x="1000" y="1200"/>
<object id="2" name="right start" x="15000" y="1200"/>
<object id="3" name="ceiling" x="0" y="500"/>
<object id="4" name="floor" x="0" y="2000"/>
<object id="5" name="ground" x="0" y="4400"/>
</objectgroup>"""
AIR = f"""<objectgroup name="Air" offsetx="100">
<object id="6" type="Thermal" x="8900" y="1000" width="500" height="600"/>
<object id="7" name="thermal" x="1900" y="1000" width="400" height="300"/>
<object id="8" class="gust" x="4900" y="600" width="800" height="400">
{properties(strength=-0.5)}</object>
</objectgroup>"""


@pytest.fixture
def path(tmp_path):
    body = properties(cloud="#ff102030") + image() + AIR
    return write_map(tmp_path, body, lanes=COURSE + image())


def test_a_sky_is_measured_from_between_its_starts(path):
    sky = load_sky(path)
    assert (sky.run, sky.air.ceiling, sky.air.floor, sky.air.ground) == (7000, 700, -800, -3200)
    assert sky.air.thermals == (Patch(-6000, -5600, -100, 200, 1), Patch(1000, 1500, -400, 200, 1))
    assert sky.air.gusts == (Patch(-3000, -2200, 200, 600, -0.5),)
    assert (sky.air.clouds, sky.cloud_colour, sky.name) == ((), "#102030", "yard")
    assert [strength_at(sky.air.gusts, height) for height in (300, 100)] == [-0.5, 0]


def test_layers_above_the_starts_are_drawn_before_the_riders(path):
    back, between, front = load_sky(path).planes
    assert (len(back), len(between), len(front)) == (1, 0, 1)
    assert back[0].offset == complex(640 - 8000, 360 - 1200)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name="ground"', 'name="sea"', 'has 0 objects with the name or class "ground"'),
        ('x="15000"', 'x="9000"', "4,000 to the left of the middle: make that 6,000 to 9,000"),
        ('x="15000" y="1200"', 'x="15000" y="1300"', "both starts the same Y"),
        ('y="500"', 'y="1100"', "the ceiling is 100 above the starts"),
        ('y="4400"', 'y="2100"', "the ground is 900 below the starts"),
        ('name="Course"', 'name="Course" parallaxy="0.5"', "Parallax Factor to 1"),
        ('name="Air"', 'name="Air" parallaxx="2"', "object 6: a thermal must keep its place"),
        ('name="Image"', 'repeaty="1"', "untick Repeat Y"),
        ('value="-0.5"', 'value="2"', 'object 8: strength is "2"'),
        ('class="gust"', 'class="cloud"', 'object 8: strength is "-0.5"'),
        ('width="500"', 'width="5"', 'object 6: width is "5"'),
        ('width="500"', 'width="500" rotation="30"', "set Rotation to 0"),
        ("#ff102030", "grey", 'cloud is "grey"'),
    ],
)
def test_a_bad_sky_gets_one_line(path, old, new, cause):
    with pytest.raises(BadFileError) as refusal:
        load_sky(edited(path, old, new))
    assert str(refusal.value).startswith(f"{path}: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize("path", shipped_skies(), ids=lambda path: path.stem)
def test_a_shipped_sky_is_the_same_from_either_end_and_100_feet_up(path):
    sky = load_sky(path)
    assert (sky.air.ground, sky.air.ceiling - sky.air.floor) == (-100 * FOOT, 1500)
    for patches in (sky.air.thermals, sky.air.gusts, sky.air.clouds):
        assert patches
        assert {p._replace(left=-p.right, right=-p.left) for p in patches} == set(patches)
    assert not any(cloud.left < 1000 and cloud.right > -1000 for cloud in sky.air.clouds)


def test_the_air_may_lie_in_a_group_and_come_from_a_template(path):
    plain = load_sky(path).air
    gust = f'<object class="gust" width="800">{properties(strength=-0.5)}</object>'
    (path.parent / "gust.tx").write_text(f"<template>{gust}</template>")
    moved = AIR.replace('name="Air" offsetx="100"', 'name="Winds" offsetx="60"')
    moved = moved.replace('class="gust"', 'template="gust.tx"').replace('width="800"', "")
    moved = moved.replace(properties(strength=-0.5), "")
    assert load_sky(edited(path, AIR, f'<group offsetx="40">{moved}</group>')).air == plain
