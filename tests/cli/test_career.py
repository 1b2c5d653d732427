import json

from game.cli import main
from game.storage.volumes import open_volume


def test_a_computer_rider_plays_a_whole_career_and_saves_it(tmp_path, capsys):
    path = tmp_path / "career.json"
    assert main(["career", "--rider", "novice", "--seed", "3", "--json", "--save", str(path)]) == 0
    line, saved = json.loads(capsys.readouterr().out), open_volume(path).snapshot.career
    assert line["months"] == saved.month + 1 == 36
    assert line["reputation"] == saved.heroes[0].reputation
    assert line["won"] is (saved.champion == saved.heroes[0].knight.name)
    assert len(line["events"]) >= 10
