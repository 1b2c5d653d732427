from collections import Counter
from itertools import combinations, permutations, product
from statistics import NormalDist

import numpy as np
import pytest
from msgspec.json import decode, encode

from game.rules.blows import Zone
from game.rules.dice import _SALTS, Dice

SEEDS = [Dice(f"fair/round 3/bout {number}") for number in range(8000)]


def assert_even(throws, outcomes):
    """Pearson's statistic, within four deviations of what fair dice give."""
    counts, expected = Counter(throws), len(throws) / len(outcomes)
    assert set(counts) <= set(outcomes)
    statistic = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    freedom = len(outcomes) - 1
    assert abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    "names",
    [
        ("initiative 0", "initiative 1"),
        ("critical 1", "critical 2"),
        ("pass 0 blow 0/attack", "pass 1 blow 0/attack"),
        ("pass 0 blow 0/attack", "pass 0 blow 1/attack"),
        ("attack", "damage"),
    ],
)
def test_throws_with_like_names_are_even_and_independent(names):
    throws = [tuple(dice.d20(name) for name in names) for dice in SEEDS]
    assert_even(throws, list(product(range(1, 21), repeat=2)))


def test_three_blows_do_not_foretell_the_fourth():
    names = [f"pass {number} blow {side}/attack" for number in (0, 1) for side in (0, 1)]
    throws = [tuple(dice.roll(4, name) for name in names) for dice in SEEDS]
    assert_even(throws, list(product(range(1, 5), repeat=4)))


def test_one_match_does_not_foretell_the_next():
    throws = [dice.d20("attack") for dice in SEEDS]
    pairs = list(zip(throws[::2], throws[1::2], strict=True))
    assert_even(pairs, list(product(range(1, 21), repeat=2)))


def test_errors_are_normal():
    spread = NormalDist(0, 65)
    assert_even([int(40 * spread.cdf(dice.error(65, "strike"))) for dice in SEEDS], range(40))


def test_every_order_is_as_likely_as_another():
    throws = [tuple(dice.shuffled("abcd", "draw")) for dice in SEEDS]
    assert_even(throws, list(permutations("abcd")))


def test_every_choice_is_as_likely_as_another():
    assert_even([dice.pick("abcdefg", "choice") for dice in SEEDS], "abcdefg")


def test_nothing_can_be_rerolled():
    a = Dice("a")
    assert a.within("b").chance("c") == Dice("a").within("b").chance("c")
    assert a.within("b").chance("c") != a.within("c").chance("b")
    assert a.within(1).within(2) != a.within(2).within(1)


def test_a_saved_game_finds_the_same_throws_in_any_python():
    dice = decode(encode(Dice("saved").within("bout").within((2, "blow", 1))), type=Dice)
    assert [dice.d20(number) for number in range(6)] == [13, 13, 8, 11, 19, 4]
    assert dice.handful(6, "luck").hex() == "25ffa164166f"


def test_equal_names_throw_alike_whichever_is_asked_first():
    names = ("first", Zone.HELM, True), ("first", "helm", 1)
    throws = set()
    for order in permutations(names):
        _SALTS.clear()
        throws |= {SEEDS[0].chance(name) for name in order}
    assert len(throws) == 1


def test_the_throws_of_a_pass_foretell_nothing_of_it_or_of_the_next_pass_or_bout():
    def throws(bout, number):
        meeting, seat = bout.within((number, "meeting", None)), bout.within((number, "seat", 1))
        blow, names = bout.within((number, "blow", 0)), ("attack", "damage", "charge", "critical 1")
        return [
            *(meeting.roll(4, f"initiative {side}") for side in (0, 1)),
            *(blow.roll(4, name) for name in names),
            *(seat.roll(4, name) for name in ("ride", "tumble")),
        ]

    rounds = SEEDS[:2000]
    rows = np.array(
        [throws(r.within(0), 0) + throws(r.within(0), 1) + throws(r.within(1), 0) for r in rounds]
    )
    for size in (2, 3):
        cells, strays = 4**size, []
        for columns in combinations(range(rows.shape[1]), size):
            counts = np.bincount((rows[:, columns] - 1) @ 4 ** np.arange(size), minlength=cells)
            statistic = counts.var() * cells / counts.mean()
            strays.append((statistic - (cells - 1)) / (2 * (cells - 1)) ** 0.5)
        assert abs(np.mean(strays)) < 0.4 and max(strays) < 5


def test_like_parts_of_one_whole_are_independent():
    throws = [tuple(dice.within(part).d20("attack") for part in (0, 1)) for dice in SEEDS]
    assert_even(throws, list(product(range(1, 21), repeat=2)))


def test_the_bytes_of_handfuls_are_even_and_independent():
    handfuls = [dice.handful(48, 0) + dice.handful(48, 1) for dice in SEEDS]
    for places in (0, 1, 2), (45, 46, 47), (0, 24, 48), (47, 71, 95):
        throws = [tuple(handful[place] % 8 for place in places) for handful in handfuls]
        assert_even(throws, list(product(range(8), repeat=3)))


def test_steady_dice_fix_the_d20_alone():
    steady = [Dice(dice.seed, steady=True).within("pass 1") for dice in SEEDS[:200]]
    assert {dice.d20("attack") for dice in steady} == {10}
    assert {dice.roll(8, "damage") for dice in steady} == set(range(1, 9))
