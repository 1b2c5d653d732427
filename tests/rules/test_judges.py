"""What the judge adds, and what a match does to reputation."""

import pytest

from game.rules.judges import Judge, Temperament
from game.rules.match import Outcome, Reason
from game.rules.reputation import earned
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT
from tests.rules.loaded import BODY, FELL, FOUL, HELM, MISS, SENSELESS, ride, ride_out, start


def bought(format, points):
    """A match in which the right rider has bought so many lances."""
    return start(format, additions=((), (Modifier("bribe", points),)))


@pytest.mark.parametrize(("reputation", "lances"), [(0, 0), (2, 0), (3, 1), (29, 9), (-1, -1)])
def test_the_judge_adds_a_third_of_reputation_rounded_down(reputation, lances):
    judge = Judge("Odo", Temperament.HONEST)
    assert judge.additions(LEFT, reputation) == (Modifier("reputation", lances),)


def test_a_biased_judge_gives_the_favourite_a_lance():
    judge = Judge("Odo", Temperament.BIASED, RIGHT)
    match = start("elimination", additions=(judge.additions(LEFT, 6), judge.additions(RIGHT, 6)))
    assert (match.score(LEFT), match.score(RIGHT), match.lances) == (2, 3, (0, 0))


def test_additions_overturn_a_match_on_points():
    match = ride_out(bought("elimination", 3), (HELM, MISS))
    assert (match.lances, match.outcome) == ((2, 0), Outcome(RIGHT, Reason.LANCES))
    assert match.overturned


def test_a_fall_that_does_not_win_outright_can_be_bought_off():
    assert ride(bought("grand-qualifier", 4), (FELL, MISS)).overturned


def test_additions_overturn_a_lead_in_unhorsings():
    assert ride(bought("grand-qualifier", 1), (MISS, HELM), (FELL, BODY)).overturned


@pytest.mark.parametrize("passes", [[], [(MISS, BODY)], [(HELM, MISS)]])
def test_nothing_is_overturned_unless_the_better_rider_loses(passes):
    assert not ride_out(bought("elimination", 1), *passes).overturned


def test_it_is_the_judged_score_that_calls_for_sudden_death():
    assert ride_out(bought("elimination", 1), (BODY, MISS)).sudden_death == 3
    assert ride_out(bought("elimination", 1)).sudden_death == 0


def test_no_bribe_undoes_an_outright_win_a_knockout_or_a_surrender():
    match = ride(bought("elimination", 13), (MISS, HELM), (MISS, HELM))
    for ended in ride(match, (FELL, MISS)), ride(match, (SENSELESS, MISS)), match.surrender(RIGHT):
        assert ended.outcome.winner == LEFT
        assert not ended.overturned


def changes(match, side, losses=0):
    return {change.name: change.value for change in earned(match, side, losses)}


def test_a_win_is_worth_one_and_a_draw_nothing():
    assert changes(ride_out(start("friendly"), (BODY, MISS)), LEFT, 2) == {"won a match": 1}
    assert changes(ride_out(start("friendly")), LEFT, 2) == {}


def test_every_third_loss_costs_one():
    match = ride_out(start("friendly"), (BODY, MISS))
    costs = [sum(changes(match, RIGHT, losses).values()) for losses in range(7)]
    assert costs == [0, 0, -1, 0, 0, -1, 0]


def test_surrender_costs_two_and_is_a_loss():
    match = start("elimination").surrender(LEFT)
    assert changes(match, LEFT) == {"surrendered": -2}
    assert changes(match, LEFT, 2) == {"surrendered": -2, "a third loss": -1}
    assert changes(match, RIGHT) == {"won a match": 1}


def test_a_foul_costs_honor_once_a_match():
    match = ride(start("friendly"), (FOUL, MISS), (FOUL, MISS), (BODY, MISS))
    assert changes(match, LEFT) == {"won a match": 1, "struck a horse": -1}
