import pytest

from game.cli import main
from game.storage.envelopes import enclose
from game.storage.examples import add_examples
from game.storage.files import ASSETS, LEVELS
from game.storage.unfinished import Unfinished
from tests.maps import edited, image, write_map


@pytest.fixture
def check(capsys):
    def check(*paths):
        status, said = main(["check", *map(str, paths)]), capsys.readouterr()
        assert status == bool(said.err)
        return said.out, said.err

    return check


def test_every_kind_of_map_and_content_that_ships_is_good(check):
    out, err = check(LEVELS, ASSETS / "content")
    assert not err
    assert all(f"a good {kind}" in out for kind in ("list", "sky", "forest", "realm", "part"))


def test_alone_it_checks_the_players_folder_and_goes_on_past_a_bad_file(home, check):
    assert "nothing of yours" in check()[0]
    add_examples()
    (home / "settings.json").write_text('{"version": 1}')
    (home / "tournament.json").write_bytes(enclose(Unfinished(), 1))
    edited(home / "workshop" / "my-knights.toml", 'coat = "dun"', 'coat = "dunn"')
    out, err = check()
    assert all(good in out for good in ("My List", "2 tales", "good settings", "saved tournament"))
    assert err.count("\n") == 1
    assert 'my-knights.toml: knight "Dame Ysabel Thorne", look, coat: "dunn"' in err


def test_a_fault_in_an_image_names_the_map_too(tmp_path, check):
    path = write_map(tmp_path, image())
    (tmp_path / "one.png").write_text("")
    assert f"yard.tmx: {tmp_path / 'one.png'}: is not a PNG" in check(path)[1]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("settings.json", '{"stakes": "huge"}', "stakes"),
        ("tournament.json", '{"version": 99}', "newer Tiltyard"),
        ("match.tilt", "junk", "match.tilt"),
        ("list.tmj", "{}", "is JSON"),
        ("tiles.tsx", "", "give the .tmx"),
        ("notes.txt", "Dear", "is not a map (.tmx) or a writing"),
    ],
)
def test_a_bad_file_gets_one_line(tmp_path, check, name, text, cause):
    (tmp_path / name).write_text(text)
    _, err = check(tmp_path / name)
    assert name in err and cause in err and err.count("\n") == 1


def test_nothing_to_check_is_a_fault(tmp_path, check):
    _, err = check(tmp_path, tmp_path / "gone.tmx")
    assert "holds no maps" in err and "no such file" in err
