import json

import pytest

from game.cli import main
from game.cli.arguments import COMBATS


def lines(capsys, format, *arguments):
    assert main(["simulate", "--json", "--format", format, "--seed", "1", *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("format", COMBATS)
def test_the_summary_of_a_combat_counts_what_its_lines_tell(capsys, format):
    fought = lines(capsys, format, "--matches", "4")
    assert [line["lances"] for line in fought] == [[0, 0]] * 4
    assert {line["innocent"] is None for line in fought} == {not format.endswith("defence")}
    main(["simulate", "--format", format, "--seed", "1", "--matches", "4"])
    wins = sum(line["winner"] == 0 for line in fought)
    assert capsys.readouterr().out.splitlines()[2].split()[2] == f"{wins * 25}.0%"


def test_a_duels_swords_follow_its_first_fall_and_deal_its_lethal_wounds(capsys):
    for line in lines(capsys, "duel", "--matches", "8"):
        falls = [any(blow["unhorsed"] for blow in blows) for blows in line["passes"]]
        assert not any(falls[:-1]) and (falls[-1] or not line["swords"])
        for side in (0, 1):
            cuts = [turn for turn in line["swords"] if turn["side"] != side and not turn["pulled"]]
            assert line["wounds"][side]["lethal"] == sum(turn["damage"] or 0 for turn in cuts)


def test_on_the_road_a_failed_save_unhorses(capsys):
    fought = lines(capsys, "road", "--matches", "8")
    blows = [blow for line in fought for blows in line["passes"] for blow in blows]
    failed = [blow for blow in blows if blow["save"] is not None and blow["save"] < 20]
    assert failed and all(blow["unhorsed"] and blow["attack"] is None for blow in failed)
