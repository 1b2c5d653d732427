"""A knight has +6 personal adds, Constitution 14, and armour that stops 16."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.road import fighters
from game.rules.road.combat import Round, all_out, fight, joust, ordinary
from game.rules.road.fighters import LANCE, NO_EFFORT, SWORD, Effort, Fighter, Mount, knight
from game.rules.rolls import Modifier
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT
from tests.rules.loaded import KNIGHT, Loaded

KNIGHTS = knight(KNIGHT), knight(KNIGHT)
BARE = tuple(replace(each, life=50, armour=0) for each in KNIGHTS)
PASS, FAIL = (5, 6), (1, 2)
HIGH, LOW = (6, 6, 6), (1, 2, 3)  # 28 and 16 with a sword


@pytest.mark.parametrize(
    ("scores", "adds"), [((16, 13, 13), 6), ((12, 9, 10), 0), ((8, 6, 13), -3), ((13, 13, 8), 1)]
)
def test_personal_adds(scores, adds):
    figures = dict(zip(("strength", "dexterity", "luck"), scores, strict=True))
    assert fighters.personal_adds(replace(KNIGHT, **figures, charisma=18, constitution=3)) == adds


@pytest.mark.parametrize(
    ("rating", "dice", "adds"), [(7, 1, 3), (10, 2, 5), (29, 3, 14), (60, 7, 30)]
)
def test_a_monster_rating_gives_dice_and_adds_rounded_down(rating, dice, adds):
    thrown = Fighter(rating).throw(Loaded())
    assert (len(thrown.faces), thrown.total) == (dice, dice + adds)


def test_damage_comes_off_a_rating_which_is_worked_out_anew():
    first = ordinary((KNIGHTS[0], Fighter(21)), Loaded(*HIGH, 1, 1, 1))
    assert (first.totals[RIGHT].total, first.fighters[RIGHT].life) == (13, 6)
    assert ordinary(first.fighters, Loaded(*HIGH, 1)).totals[RIGHT].total == 4


def test_a_lance_is_four_dice_and_a_sword_three_and_four():
    assert knight(KNIGHT, weapon=LANCE).throw(Loaded(2, 2, 2, 2)).total == 8 + 6
    assert knight(KNIGHT, weapon=SWORD).throw(Loaded(2, 2, 2, 2)).total == 6 + 4 + 6


def test_armour_stops_half_as_much_again_as_its_bonus():
    assert [knight(sheet).armour for sheet in SHEETS.values()] == [15, 16, 16]


def test_the_lower_takes_the_difference_less_armour_from_constitution():
    fought = ordinary(KNIGHTS, Loaded(*HIGH, *LOW), (Effort(adds=(Modifier("cut", 7),)), NO_EFFORT))
    assert [total.total for total in fought.totals] == [35, 16]
    assert (fought.hits, fought.damage, fought.winner) == ((0, 19), (0, 3), LEFT)
    assert [each.life for each in fought.fighters] == [14, 11]


def test_armour_may_stop_it_all_and_a_tie_hurts_nobody():
    stopped = ordinary(KNIGHTS, Loaded(*LOW, *HIGH))
    assert (stopped.hits, stopped.damage, stopped.winner) == ((12, 0), (0, 0), RIGHT)
    assert ordinary(BARE, Loaded(*LOW, *LOW)).winner is None


@pytest.mark.parametrize(
    ("left", "right", "damage"),
    [(PASS, PASS, (0, 12)), (PASS, FAIL, (0, 28)), (FAIL, PASS, (16, 12)), (FAIL, FAIL, (16, 28))],
)
def test_all_out_whoever_fails_takes_the_whole_total(left, right, damage):
    assert all_out(BARE, Loaded(*left, *right, *HIGH, *LOW)).damage == damage


def test_all_out_is_a_level_one_roll_on_strength_or_dexterity_and_armour_still_counts():
    nimble = knight(replace(KNIGHT, strength=12, dexterity=17))
    fought = all_out((KNIGHTS[0], nimble), Loaded(*FAIL, *PASS, *LOW, *HIGH))
    assert [roll.modifiers[0] for roll in fought.saves] == [
        Modifier("Strength", 16),
        Modifier("Dexterity", 17),
    ]
    assert [roll.target for roll in fought.saves] == [20, 20]
    assert fought.damage == (28 - 16, 0) and not fought.unhorsed(LEFT)


@pytest.mark.parametrize("willing", [(True, True), (True, False), (False, True), (False, False)])
def test_a_fight_is_all_out_only_when_both_agree(willing):
    assert all(fight(KNIGHTS, willing, Dice("a")).saves) == all(willing)


@pytest.mark.parametrize(("mount", "bonus"), [*zip(Mount, (4, 8, 12, 16), strict=True)])
def test_in_a_joust_the_horse_takes_the_place_of_personal_adds(mount, bonus):
    fought = joust(KNIGHTS, (mount, Mount.ROUNCY), Loaded(*PASS, *PASS, 3, 3, 3, 3))
    assert fought.totals[LEFT].modifiers == (Modifier(mount.value, bonus),)
    assert fought.totals[LEFT].total == 12 + bonus


def test_a_joust_is_rolled_on_jousting_or_strength_and_failure_unhorses():
    riders = KNIGHTS[0], knight(replace(KNIGHT, jousting=0))
    late = Effort(save=(Modifier("late strike", -3),))
    dice = Loaded(2, 4, 2, 4, 6, 6, 6, 6)
    fought = joust(riders, (Mount.COURSER, Mount.COURSER), dice, (late, late))
    assert [(roll.modifiers[0].name, roll.total) for roll in fought.saves] == [
        ("Jousting", 20),
        ("Strength", 19),
    ]
    assert (fought.unhorsed(LEFT), fought.unhorsed(RIGHT)) == (False, True)
    assert fought.damage == (0, 32 - 16)
    assert fought.fighters[RIGHT].down and fought.fighters[LEFT].weapon == SWORD


def test_a_made_pure_roll_is_one_more_die_for_the_whole_fight():
    first = joust((knight(KNIGHT, blessed=True), KNIGHTS[1]), (Mount.ROUNCY,) * 2, Dice("a"))
    second = ordinary(first.fighters, Dice("b"))
    assert [len(total.faces) for total in first.totals + second.totals] == [5, 4, 4, 3]


def test_wounds_carry_between_the_codes_as_a_fraction_of_the_whole():
    sheet = replace(KNIGHT, hit_points=84)
    assert [knight(sheet, wounds).life for wounds in (0, 42, 84, 99)] == [14, 7, 0, 0]
    assert [fighters.wounds_of(sheet, life) for life in (14, 7, 0)] == [0, 42, 84]


@given(st.sampled_from(list(SHEETS.values())), st.integers(0, 13))
def test_going_to_and_fro_between_the_codes_changes_nothing(sheet, life):
    assert fighters.life_left(sheet, fighters.wounds_of(sheet, life)) == life


def test_a_round_survives_json():
    fought = joust(KNIGHTS, (Mount.CHARGER, Mount.ROUNCY), Dice("a"))
    assert msgspec.json.decode(msgspec.json.encode(fought), type=Round) == fought
