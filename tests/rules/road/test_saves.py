from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.road import saves, traits
from game.rules.road.saves import BonusDie, Cast, cast, save, settle
from game.rules.road.traits import TRAITS, Score
from game.rules.rolls import Modifier
from game.rules.sheet import SHEETS
from tests.rules.loaded import KNIGHT, Loaded

LUCK = (Modifier("Luck", 13),)
UNTRAINED = replace(KNIGHT, jousting=0, pure=0, persuasion=0, tactics=0)


def test_a_saving_roll_is_two_dice_and_a_score_at_level_one_unless_told():
    roll = save(LUCK, Loaded(3, 4))
    assert (roll.total, roll.level, roll.target, roll.made) == (20, 1, 20, True)
    assert not save(LUCK, Loaded(2, 4)).made


def test_doubles_add_and_roll_again_for_as_long_as_they_come():
    roll = save(LUCK, Loaded(2, 2, 5, 5, 6, 1))
    assert roll.throws == ((2, 2), (5, 5), (6, 1))
    assert roll.total == 4 + 10 + 7 + 13


@pytest.mark.parametrize(("level", "needs"), [(1, 20), (2, 25), (3, 30), (4, 35), (7, 50)])
def test_each_level_needs_five_more(level, needs):
    just, short = (
        save((Modifier("Luck", n - 7),), Loaded(3, 4), level) for n in (needs, needs - 1)
    )
    assert (just.made, just.level_made, just.target) == (True, level, needs)
    assert (short.made, short.level_made) == (False, level - 1)


@pytest.mark.parametrize("faces", [(1, 2), (2, 1)])
def test_a_first_roll_of_one_and_two_is_a_fumble_whatever_the_score(faces):
    roll = save((Modifier("Luck", 40),), Loaded(*faces))
    assert roll.fumbled and not roll.made and roll.level_made == 0


def test_one_and_two_after_doubles_is_no_fumble():
    roll = save(LUCK, Loaded(3, 3, 1, 2))
    assert roll.made and not roll.fumbled


def test_the_hands_count_by_name():
    roll = save((*LUCK, Modifier("riding", -3)), Loaded(4, 5))
    assert (roll.total, roll.made, roll.modifiers[1].name) == (19, False, "riding")


def test_a_bonus_die_may_replace_either_die_even_to_make_doubles():
    dice = Loaded(2, 5, 5, 6, 3)
    first = cast(dice, ["huntsman"])
    assert (first.choices, dice.thrown) == ([(2, 5), (5, 5)], [6, 6, 6])
    assert settle(first, (5, 5), LUCK, dice).total == 10 + 9 + 13
    assert first.swapped_in((5, 5)) == [BonusDie("huntsman", 5)]
    assert first.swapped_in((2, 5)) == []
    assert Cast((1, 2), (BonusDie("huntsman", 6),)).choices == [(1, 2), (1, 6), (2, 6)]


def test_two_bonus_dice_may_replace_both():
    assert (5, 6) in cast(Loaded(1, 2, 5, 6), ["huntsman", "hounds"]).choices


def test_a_throw_that_the_dice_cannot_make_is_refused():
    with pytest.raises(ValueError, match="cannot make 6 and 6"):
        settle(Cast((2, 5), (BonusDie("huntsman", 6),)), (6, 6), LUCK, Loaded())


def test_the_odds_are_those_worked_out_by_hand():
    # 18 plain throws make 7. Of the doubles only ones can fall short, on a plain 3 or 4 next.
    after_ones = 1 - 4 / 36
    assert saves.odds((1, 1), LUCK, 1) == pytest.approx(after_ones)
    assert saves.prior_odds(LUCK, 1) == pytest.approx((18 + 5 + after_ones) / 36)
    assert (saves.odds((6, 5), LUCK, 1), saves.odds((6, 5), LUCK, 2)) == (1, 0)
    assert saves.odds((2, 1), (Modifier("Luck", 40),), 1) == 0


def test_seeded_dice_fall_as_the_odds_say():
    rolls = [save(LUCK, Dice(f"roll {number}"), 2) for number in range(12_000)]
    counts = Counter(len(roll.throws) for roll in rolls)
    assert counts[1] / len(rolls) == pytest.approx(5 / 6, abs=0.012)
    assert counts[2] / len(rolls) == pytest.approx(5 / 36, abs=0.012)
    assert sum(roll.fumbled for roll in rolls) / len(rolls) == pytest.approx(1 / 18, abs=0.008)
    made = sum(roll.made for roll in rolls) / len(rolls)
    assert made == pytest.approx(saves.prior_odds(LUCK, 2), abs=0.012)


@pytest.mark.parametrize(
    ("trait", "attribute"),
    [(Score.JOUSTING, 16), (Score.PURE, 13), (Score.PERSUASION, 13), (Score.TACTICS, 13)],
)
def test_a_trait_is_its_attribute_and_a_die_rolled_once(trait, attribute):
    sheet = traits.with_trait(UNTRAINED, trait, dice := Loaded(4))
    assert (trait.of(sheet), dice.thrown) == (attribute + 4, [6])
    assert traits.with_trait(sheet, trait, Loaded(6)) == sheet


@pytest.mark.parametrize("sheet", SHEETS.values())
def test_the_starting_traits_could_have_been_rolled_and_leave_level_one_in_doubt(sheet):
    for trait, attribute in TRAITS.items():
        assert 1 <= trait.of(sheet) - attribute.of(sheet) <= 6
    for score in Score:
        assert 11 <= score.of(sheet) <= (18 if score is Score.JOUSTING else 16)
        assert 1 / 3 < saves.prior_odds((traits.best(sheet, score),), 1) < 0.95


def test_pure_is_rolled_only_by_the_pure_against_the_otherworldly():
    assert traits.pray(KNIGHT, False, Loaded(6, 5)) is None
    assert traits.pray(UNTRAINED, True, Loaded(6, 5)) is None
    prayer = traits.pray(KNIGHT, True, Loaded(1, 4))
    assert prayer.save.modifiers == (Modifier("Pure", 15),)
    assert prayer.save.made and prayer.sheet == KNIGHT


def test_after_a_failure_there_is_no_new_try_until_the_knight_is_shriven():
    failed = traits.pray(KNIGHT, True, Loaded(1, 3)).sheet
    assert traits.pray(failed, True, Loaded(6, 5)) is None
    assert traits.pray(traits.shriven(failed), True, Loaded(6, 5)).save.made


def test_marrying_ends_the_trait_and_with_it_white_armour():
    wed = traits.married(KNIGHT)
    assert traits.may_wear_white(KNIGHT) and not traits.may_wear_white(wed)
    assert traits.pray(traits.shriven(wed), True, Loaded(6, 5)) is None


def test_persuasion_is_the_roll_for_talk_and_the_untrained_use_charisma():
    assert traits.persuade(KNIGHT, Loaded(2, 4)).modifiers == (Modifier("Persuasion", 14),)
    assert traits.persuade(KNIGHT, Loaded(2, 4)).made
    assert not traits.persuade(KNIGHT, Loaded(2, 4), level=2).made
    assert traits.persuade(UNTRAINED, Loaded(2, 4)).modifiers == (Modifier("Charisma", 13),)
