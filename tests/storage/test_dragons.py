import pytest

from game.rules.dragons import Breed
from game.storage import dragons as eyrie
from game.storage.dragons import dragons
from game.storage.files import ASSETS, BadFileError


def test_there_is_a_dragon_of_each_breed_from_150_to_200_feet():
    speeds = [dragon.fly_speed for dragon in dragons()]
    assert {dragon.breed for dragon in dragons()} == set(Breed)
    assert speeds == sorted(speeds)
    assert (speeds[0], speeds[-1]) == (150, 200)
    assert 160 in speeds


def test_no_dragon_is_as_good_as_another_in_every_way():
    figures = [(d.fly_speed, d.climb, d.dive, d.steadiness) for d in dragons()]
    for one in figures:
        assert [all(a >= b for a, b in zip(o, one, strict=True)) for o in figures].count(True) == 1


@pytest.mark.parametrize("speed", ["210", "155", '"fast"'])
def test_a_bad_fly_speed_is_named(tmp_path, monkeypatch, speed):
    text = (ASSETS / "content" / "dragons.toml").read_text()
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "dragons.toml").write_text(text.replace("= 160", f"= {speed}"))
    monkeypatch.setattr(eyrie, "ASSETS", tmp_path)
    with pytest.raises(BadFileError, match=r"dragons\.toml: .*dragons\[1\]\.fly_speed"):
        dragons.__wrapped__()
