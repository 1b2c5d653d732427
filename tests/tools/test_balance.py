import pytest

from tests.arena.riding import COURSE
from tools.balance.__main__ import main
from tools.balance.targets import AVERAGE, NOVICE, Row
from tools.balance.trials import Result, Trial


def test_every_row_is_printed_with_its_verdict_and_a_miss_fails(capsys):
    failed = main(["--matches", "1", "--only", "skill"])
    lines = capsys.readouterr().out.splitlines()
    verdicts = {line[:46].strip(): line.split()[-1] for line in lines if line.startswith("  ")}
    assert len(verdicts) == 15
    assert verdicts["left beats right"] == "MISSED"  # one match is never won by half
    assert failed and lines[-1] == f"Targets missed: {list(verdicts.values()).count('MISSED')}"


@pytest.mark.parametrize(("wins", "met"), [(46, False), (47, True), (53, True), (54, False)])
def test_a_row_is_judged_against_its_baseline(wins, met):
    trial, baseline = Trial(COURSE, AVERAGE, AVERAGE), Trial(COURSE, AVERAGE, NOVICE)
    row = Row("", trial, -3, 3, baseline)
    assert row.is_met(row.figure({trial: Result(wins, 0, 0), baseline: Result(50, 0, 0)})) == met
