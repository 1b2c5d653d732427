import pytest
from msgspec.structs import replace

from game.campaign.tournament.state import Result
from game.rules.melee.health import Health, Wounds
from game.rules.outcomes import Outcome, Reason
from game.rules.sides import LEFT, RIGHT
from game.screens.tournament import words
from tests.campaign.tournament.fields import opened


@pytest.mark.parametrize(
    ("winner", "reason", "scores", "told"),
    [
        (RIGHT, Reason.LANCES, (3, 6), "3–6"),
        (RIGHT, Reason.MORE_UNHORSINGS, (4, 4), "tie-break"),
        (RIGHT, Reason.UNHORSING, (7, 3), "a fall"),
        (RIGHT, Reason.SURRENDER, (2, 0), "surrender"),
        (None, Reason.DRAW, (2, 2), "2–2"),
    ],
)
def test_a_score_is_given_only_for_a_bout_that_it_decided(winner, reason, scores, told):
    result = Result(Outcome(winner, reason), 4, scores, scores, (0, 0), False)
    assert words.settled_by(replace(opened().bouts[0], result=result), LEFT) == told


def test_a_walkover_is_named():
    assert words.settled_by(replace(opened().bouts[0], walkover=LEFT), LEFT) == "walkover"


@pytest.mark.parametrize(
    "told",
    [
        {
            "Dame Clarice of Tarn": "Clarice T.",
            "Dame Clarice the Merry": "Clarice M.",
            "Clarice": "Clarice",
            "Sir Hugh Lovell": "Hugh",
        },
        {"Sir Hugh Grey": "Hugh Grey", "Sir Hugh Gale": "Hugh Gale", "Sir Hugh Lovell": "Hugh L."},
    ],
)
def test_namesakes_are_told_apart_by_an_initial_or_else_a_surname(told):
    entrant = opened().entrants[0]
    field = [replace(entrant, knight=replace(entrant.knight, name=name)) for name in told]
    assert words.told_apart(field) == [*told.values()]


@pytest.mark.parametrize(("wounds", "told"), [(107, "1 of 108 hp"), (108, "0 hp: staggered")])
def test_a_rider_with_no_hit_points_to_spare_is_called_staggered(wounds, told):
    assert words.health(Health(108, Wounds(nonlethal=wounds))) == told
