"""The passes of a duel and of a defence of honor."""

import pytest

from game.rules.blows import Strike, Zone
from game.rules.heaven import Cause, seen
from game.rules.match import Outcome, Reason
from game.rules.meeting import MIDWAY
from game.rules.reputation import earned
from game.rules.seats import Landing
from game.rules.sides import LEFT, RIGHT
from tests.rules.loaded import (
    FELL,
    HELM,
    HURT,
    MISS,
    SENSELESS,
    Loaded,
    ride,
    seated,
    start,
    struck,
)

either = pytest.mark.parametrize("format", ["duel", "defence"])
INNOCENT, GUILTY = Cause(LEFT, innocent=True), Cause(LEFT, innocent=False)


@either
def test_nothing_is_scored_and_passes_go_on_until_a_fall(format):
    match = ride(start(format), *[(HELM, MISS)] * 20)
    assert (match.lances, match.outcome) == ((0, 0), None)
    match = ride(match, (HURT, FELL))
    assert (match.lances, match.outcome) == ((0, 0), Outcome(RIGHT, Reason.SWORDS))
    assert (match.wounds, match.lethal) == ((9, 9), (0, 0))


@either
def test_if_both_fall_both_fight_on_foot(format):
    match = ride(start(format), (FELL, FELL))
    assert match.outcome == Outcome(None, Reason.SWORDS)
    assert match.plight(LEFT).landing and match.plight(RIGHT).landing


def test_a_fall_has_won_no_reputation_yet():
    match = ride(start("duel"), (FELL, MISS))
    assert earned(match, LEFT, 0) == earned(match, RIGHT, 2) == ()


@pytest.mark.parametrize(("answer", "winner"), [(FELL, LEFT), (SENSELESS, None)])
def test_a_knock_out_ends_it_with_no_swords(answer, winner):
    assert ride(start("duel"), (SENSELESS, answer)).outcome == Outcome(winner, Reason.KNOCKOUT)


@either
def test_a_pass_is_that_of_the_lists(format):
    assert struck(Strike(Zone.HELM), Loaded(18), format) == struck(Strike(Zone.HELM), Loaded(18))
    assert seated(13, Loaded(1, 20), format).landing is Landing.ROLLING


@pytest.mark.parametrize(
    ("cause", "help"), [(INNOCENT, 2), (GUILTY, 0), (Cause(RIGHT, innocent=True), 0)]
)
def test_heaven_adds_two_to_an_innocent_ladys_champion(cause, help):
    attack = struck(Strike(Zone.BODY), Loaded(10), "defence", cause=cause).attack
    seat = seated(20, Loaded(10), "defence", cause=cause).ride
    assert (attack.total, seat.total) == (10 + 8 + help, 10 + 11 + help)


def test_what_is_seen_is_the_same_whether_she_is_innocent_or_guilty():
    helped, alone = (
        struck(Strike(Zone.BODY), Loaded(10), "defence", cause=cause).attack.modifiers
        for cause in (INNOCENT, GUILTY)
    )
    assert seen(helped) == seen(alone) == alone
    for cause in (INNOCENT, GUILTY):
        match = start("defence", cause=cause)
        assert (match.veiled(LEFT), match.veiled(RIGHT)) == (True, False)


@pytest.mark.parametrize(
    ("cause", "natural", "turned"),
    [(INNOCENT, 9, 0), (INNOCENT, 10, 1), (INNOCENT, 11, 1), (INNOCENT, 12, 0), (GUILTY, 12, 0)],
)
def test_afterwards_it_can_be_told_which_rolls_heaven_turned(cause, natural, turned):
    match = start("defence", cause=cause, dice=Loaded(natural))
    blows = match.blows(MIDWAY, (Strike(Zone.BODY), Strike(None)))
    assert cause.turned(match.after(MIDWAY, blows, (None, None)).passes) == turned
