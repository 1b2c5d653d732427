"""On the Road a knight has Constitution 14, Strength 16, 3 dice + 10, and armour that stops 16."""

import pytest
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.melee.cuts import Manner, Swing
from game.rules.melee.fight import Code, Ending, Fight, Outcome, Terms, Turn
from game.rules.melee.health import UNHURT, Wounds
from game.rules.road.fighters import Fighter, knight
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT
from tests.rules.loaded import KNIGHT, Loaded

PLAIN = Swing()
SAVED, FUMBLED, SIXES = (3, 4), (1, 2), (6, 6, 6)


def fought(*faces, left=PLAIN, right=PLAIN, **fields):
    """One round. Its dice are both saves if it is all-out, and then both totals."""
    opened = (Turn(LEFT, left),)
    fight = Fight(sheets=(KNIGHT, KNIGHT), dice=Loaded(*faces), code=Code.ROAD, turns=opened)
    return replace(fight, **fields).after_cut(right)


def test_nothing_is_thrown_until_both_have_cut():
    fight = Fight(sheets=(KNIGHT, KNIGHT), dice=Dice("road"), code=Code.ROAD).after_cut(PLAIN)
    assert (len(fight.rounds), len(fight.after_cut(PLAIN).rounds)) == (0, 1)


def test_a_failed_save_takes_the_whole_total_less_armour_and_carries_as_a_fraction():
    fight = fought(*SAVED, *FUMBLED, 4, 4, 5)
    assert fight.rounds[0].damage == (0, 7)
    assert fight.health(RIGHT).left == 7
    assert fight.wounds == (UNHURT, Wounds(43))


def test_wounds_carry_in_as_a_fraction():
    fight = fought(*SAVED, *SAVED, wounds=(Wounds(20, 23), UNHURT))
    assert (fight.health(LEFT).left, fight.wounds[LEFT]) == (7, Wounds(20, 23))


@pytest.mark.parametrize(
    "declined", [{"left": Swing(Manner(defensive=True))}, {"terms": Terms(all_out=False)}]
)
def test_it_is_all_out_only_if_both_agree_and_the_terms_allow(declined):
    assert fought(**declined).rounds[0].saves == (None, None)


def test_all_out_a_parry_helps_the_save_and_a_cut_the_total():
    hands = Swing(cut=(Modifier("perfect cut", 6),), parry=(Modifier("perfect parry", 10),))
    thrown = fought(*SAVED, *SAVED, left=hands).rounds[0]
    assert thrown.totals[LEFT].modifiers[-1] == Modifier("perfect cut", 3)
    assert thrown.saves[RIGHT].modifiers[-1] == Modifier("perfect parry", 4)


def test_in_an_ordinary_round_good_hands_get_through_armour():
    hands = Swing(cut=(Modifier("full swing", 8),), parry=(Modifier("open guard", -8),))
    assert fought(left=hands, terms=Terms(all_out=False)).rounds[0].damage == (0, 4)


def test_both_may_fall_at_once():
    fight = fought(*FUMBLED, *FUMBLED, *SIXES, *SIXES, wounds=(Wounds(20), Wounds(20)))
    assert fight.outcome == Outcome(None, Ending.FELLED)


def test_a_fighter_who_makes_no_cut_has_no_adds():
    fight = fought(*SAVED, *SAVED, turns=(Turn(LEFT),))
    assert [total.total for total in fight.rounds[0].totals] == [3, 13]


def test_a_beasts_health_is_its_monster_rating():
    fight = fought(*SAVED, *SIXES, fighters=(knight(KNIGHT), Fighter(20)))
    assert (fight.health(RIGHT).whole, fight.health(RIGHT).left) == (20, 20 - (28 - 13))
