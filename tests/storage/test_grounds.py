import pytest

from game.storage.examples import add_examples
from game.storage.grounds import list_named, own_grounds, sky_named, survey
from game.storage.levels import DEFAULT_LEVEL, load_level
from tests.maps import edited, image, properties, write_map


@pytest.fixture
def path(home):
    (home / "levels").mkdir(parents=True)
    return write_map(home / "levels", properties(name="Mine") + image())


def test_a_map_is_known_by_its_place_in_the_folder_and_follows_its_edits(path):
    assert [ground.key for ground in own_grounds()] == ["levels/yard.tmx"]
    assert list_named("levels/yard.tmx").name == "Mine"
    edited(path, "Mine", "Still mine")
    assert list_named("levels/yard.tmx").name == "Still mine"


def test_one_that_has_gone_or_is_bad_or_of_the_other_kind_gives_way_to_the_usual(path):
    assert sky_named("levels/yard.tmx").air
    (path.parent / "one.png").write_text("spoilt")
    assert list_named("levels/yard.tmx").name == "Kingsmead"
    assert survey(*own_grounds()).fault.startswith("levels/one.png: is not a PNG")
    path.unlink()
    assert list_named("levels/yard.tmx").name == "Kingsmead"


def test_a_key_is_never_opened_as_a_path(tmp_path, path):
    outside = write_map(tmp_path)
    assert {list_named(key).name for key in (str(outside), "../yard.tmx")} == {"Kingsmead"}


def test_a_players_map_does_not_hide_one_of_the_same_name(home, path):
    path.rename(path.with_stem("kingsmead"))
    assert [list_named(key).name for key in ("kingsmead", "levels/kingsmead.tmx")] == [
        "Kingsmead",
        "Mine",
    ]


def test_the_example_list_is_kingsmead_with_its_own_copy_of_the_art(home):
    add_examples()
    level = list_named("workshop/my-list.tmx")
    assert (level.name, level.planes) == ("My List", load_level(DEFAULT_LEVEL).planes)
    pieces = (piece for plane in level.planes for layer in plane for piece in layer.pieces)
    assert {piece.tile.reels[0][0].picture.image.path.parent for piece in pieces} == {
        home / "workshop" / "art"
    }


def test_the_examples_replace_nothing(home):
    add_examples()
    (home / "workshop" / "my-tales.toml").write_text("mine")
    (home / "workshop" / "my-list.tmx").unlink()
    assert add_examples() == 1
    assert (home / "workshop" / "my-tales.toml").read_text() == "mine"
