from collections import Counter
from itertools import repeat

import pytest

from game.campaign.combats.findings import How
from game.campaign.combats.terms import Kind
from game.rules.dice import Dice
from tests.arena.riding import COURSE
from tools.balance import careers, combats, hunt
from tools.balance.__main__ import main
from tools.balance.targets import AVERAGE, NOVICE, Row
from tools.balance.trials import Result, Trial


def test_every_row_is_printed_with_its_verdict_and_a_miss_fails(capsys):
    failed = main(["--matches", "1", "--only", "skill"])
    lines = capsys.readouterr().out.splitlines()
    verdicts = {line[:60].strip(): line.split()[-1] for line in lines if line.startswith("  ")}
    assert len(verdicts) == 18
    assert verdicts["left beats right"] == "MISSED"  # one match is never won by half
    assert failed and lines[-1] == f"Targets missed: {list(verdicts.values()).count('MISSED')}"


@pytest.mark.parametrize(("wins", "met"), [(46, False), (47, True), (53, True), (54, False)])
def test_a_row_is_judged_against_its_baseline(wins, met):
    trial, baseline = Trial(COURSE, AVERAGE, AVERAGE), Trial(COURSE, AVERAGE, NOVICE)
    row = Row("", trial, -3, 3, baseline)
    assert row.measured({trial: Result(wins, 0, 0), baseline: Result(50, 0, 0)}, 100).met == met


def test_the_career_rows_give_their_samples_and_their_misses():
    won = Counter(won=100, matches=50, overturned=1, seconds=12_600)
    lives = {name: [won, won - Counter(won=100)] for name in careers.RIDERS}
    lives["briber"] = [won, won + Counter(stranded=1)]
    figures = {figure.title: figure for figure in careers.figures(lives)}
    assert [title for title, figure in figures.items() if not figure.met] == [
        "expert: wins the last tournament, %",
        "always bribing less never, in points",
        "left with nothing to do",
    ]
    assert figures["left with nothing to do"].sample == "8 careers"
    assert figures["average: the judge overturns, %"][1:3] == (2, "100 matches")
    assert figures["average: hours, estimated"].value == 3.5


def test_novice_hands_win_more_first_wagers_than_they_lose():
    figures = {figure.title: figure.value for figure in careers.first_jousts(60, Dice("first"))}
    assert figures["wager: wins"] > figures["wager: losses"] > 0


def test_under_one_duel_in_twenty_ends_in_death():
    average = combats.standard("average")
    ends = combats.tally(Kind.DUEL, repeat((average, average)), Dice("duels"), 100)
    assert ends[How.DEATH] < 5 < ends[How.SURRENDER]


def test_the_hunt_has_a_row_for_each_of_the_hands(capsys):
    hunt.main(["--days", "5"])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[1:]]
    assert [row[0] for row in rows] == ["novice", "average", "expert"]
    assert int(rows[0][1]) < int(rows[2][1])
