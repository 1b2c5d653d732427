from collections import Counter
from itertools import product

import pytest

from game.rules.bribes import Fate, Terms
from game.rules.dice import Dice
from game.rules.formats import FORMATS
from game.rules.judges import Temperament
from tests.rules.loaded import KNIGHT, Loaded, exact_odds

# Gold, DC modifier, points.
TABLE = [
    (1, 1, 1),
    (5, 1, 2),
    (20, 2, 3),
    (45, 3, 4),
    (100, 5, 5),
    (200, 7, 6),
    (500, 9, 7),
    (1_000, 11, 8),
    (1_750, 13, 9),
    (3_000, 15, 10),
    (6_000, 17, 11),
    (10_000, 19, 12),
    (15_000, 21, 13),
]
PRICES = {"elimination": 1, "grand-qualifier": 5, "grand-final": 10}
TEMPERAMENTS = {"honest": 5, "cynical": 0, "biased": 0, "greedy": -2}
GATHER_INFORMATION, DIPLOMACY = 8, 5  # a knight's


def terms(temperament="cynical", format="elimination", **past):
    return Terms(KNIGHT, Temperament(temperament), FORMATS[format], **past)


@pytest.mark.parametrize(("gold", "dc", "points"), TABLE)
def test_every_sum_and_the_multiplier_changes_the_price_alone(gold, dc, points):
    for format, times in PRICES.items():
        tried = terms(format=format).attempt(points, Loaded(20, 20))
        assert (tried.price, tried.offer.target, tried.points) == (gold * times, 10 + dc, points)


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
@pytest.mark.parametrize(("earlier", "exposed"), [(0, False), (1, False), (2, True)])
def test_the_odds_shown_are_those_of_the_rules_and_of_the_dice(temperament, earlier, exposed):
    deal = terms(temperament, earlier=earlier, exposed=exposed)
    for _, dc, points in TABLE[::3]:
        ways = Counter()
        for search, offer in product(range(1, 21), repeat=2):
            short = (
                10 + dc + TEMPERAMENTS[temperament] + 2 * earlier - (offer + DIPLOMACY - exposed)
            )
            if search + GATHER_INFORMATION - exposed < 15:
                ways["unfound"] += 1
            elif short < 5:
                ways["accepted" if short <= 0 else "refused"] += 1
            else:
                ways["jailed" if exposed or temperament == "honest" else "exposed"] += 1
        thrown = exact_odds(lambda dice, points=points: deal.attempt(points, dice).fate)
        assert {fate: odds * 400 for fate, odds in thrown.items()} == ways
        assert deal.odds(points) == {fate: ways[fate] / 400 for fate in Fate}


def test_what_makes_an_offer_harder_is_named():
    named = terms("greedy", earlier=2).difficulties(5)
    assert {m.name: m.value for m in named} == {
        "the sum": 5,
        "greedy judge": -2,
        "earlier bribes": 4,
    }


def test_a_friendly_has_no_price():
    with pytest.raises(ValueError, match="no judge may be bribed"):
        terms(format="friendly").attempt(1, Dice("test"))


def test_steady_dice_leave_a_bribe_a_gamble():
    fates = {terms().attempt(5, Dice(str(seed), steady=True)).fate for seed in range(60)}
    assert fates == set(Fate) - {Fate.JAILED}
