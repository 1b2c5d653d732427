"""The shipped realm, and the slips that its editor might make."""

import re
from itertools import pairwise, permutations

import pytest

from game.campaign.realm import Site
from game.storage.backdrops import read_backdrop
from game.storage.files import LEVELS, BadFileError
from game.storage.levels import load_level, shipped_lists
from game.storage.realm import REALM, load_realm


@pytest.fixture
def edited(tmp_path):
    def load(pattern, replacement, count=1):
        text = REALM.read_text(encoding="utf-8")
        text = re.sub(r'"(art/|\.\./)', rf'"{REALM.parent.as_posix()}/\1', text)
        text, made = re.subn(pattern, replacement, text, count=count, flags=re.DOTALL)
        assert made
        path = tmp_path / "realm.tmx"
        path.write_text(text, encoding="utf-8")
        return load_realm(path)

    return load


def test_the_six_lists_are_places_under_their_own_names():
    ridden = {LEVELS / place.levels[0]: place.name for place in load_realm().sites(Site.LISTS)}
    assert ridden == {path: load_level(path).name for path in shipped_lists()}


def test_there_is_a_place_of_every_site_and_every_kind_of_level_is_ridden():
    places = load_realm().places
    assert {place.site for place in places} == set(Site)
    ridden = {level.rpartition("/")[0] for place in places for level in place.levels}
    assert ridden == {"", "fields", "forests", "skies", "waysides"}


def test_a_road_leads_from_every_gate_to_every_other_without_a_jump():
    realm = load_realm()
    for start, end in permutations(realm.places, 2):
        points = realm.routes_from(start.key)[end.key].points
        assert (points[0], points[-1]) == (start.at, end.at)
        assert max(abs(a - b) for a, b in pairwise(points)) < 30


def test_a_place_that_is_nudged_takes_its_roads_with_it(edited):
    realm = edited(r'(name="kingsmead" gid="\d+") x="\d+"', r'\1 x="500"')
    assert realm.routes_from("ambry")["kingsmead"].points[-1].real == 500


@pytest.mark.parametrize(
    ("pattern", "replacement", "complaint"),
    [
        ('value="ford"', 'value="bog"', r'layer "places", object \d+: site is "bog"'),
        ('name="ambry"', 'name="eelmere"', '2 places are named "eelmere"'),
        ('value="Kingsmead"', 'value=""', "a title property"),
        (r"eelmere\.tmx", "gone.tmx", 'gone.tmx" is missing'),
        (r'(name="ambry" gid="\d+") x="\d+"', r'\1 x="5000"', "off the map"),
        (r'(name="ambry" gid="\d+") x="\d+"', r'\1 x="20"', "bring it within 24"),
        ("<polyline", "<polygon", "is not a polyline"),
        ('points="0,0', 'points="0;0', "make it a number"),
        ('name="roads"', 'name="lanes"', 'needs an object layer "roads"'),
        ('name="roads"', 'name="roads" offsetx="9"', "set its Offset to 0"),
        (r'(name="roads".*?</object>).*?(</objectgroup>)', r"\1\2", "no road leads from"),
    ],
)
def test_a_slip_gets_one_line_that_names_the_file(edited, pattern, replacement, complaint):
    with pytest.raises(BadFileError, match=rf"^\S*realm\.tmx: .*{complaint}.*$"):
        edited(pattern, replacement)


def test_a_backdrop_is_read_without_its_root_and_must_fit_the_frame(tmp_path):
    path = tmp_path / "cloth.svg"
    path.write_text('<?xml version="1.0"?><svg viewBox="0 0 560 330"><path d="M0 0"/></svg>\n')
    assert read_backdrop(path) == '<path d="M0 0"/>'
    path.write_text('<svg viewBox="0 0 100 100"/>')
    with pytest.raises(BadFileError, match=r"cloth\.svg: needs viewBox"):
        read_backdrop(path)
