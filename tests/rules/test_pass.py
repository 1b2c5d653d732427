"""One pass, against odds worked out here from the tabletop rules alone."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from game.rules.blows import Strike, Zone
from game.rules.meeting import meet
from game.rules.rolls import Modifier
from game.rules.sheet import SHEETS, modifier
from tests.rules.loaded import KNIGHT, Loaded, exact_odds, seated, start, struck

D20 = range(1, 21)
ATTACK, TOUCH_AC, AC, RIDE, STRENGTH = 8, 9, 20, 11, 3  # a charging knight's


def lance_odds(rolls):
    totals = Counter(sum(faces) + STRENGTH * rolls for faces in product(range(1, 9), repeat=rolls))
    return {total: Fraction(count, 8**rolls) for total, count in totals.items()}


def blow_odds(attack, touch_ac, ac, helm=False, rolls=2):
    """By (damage to the lance, damage to the rider, whether the lance broke, Ride DC)."""
    odds = Counter()
    for natural in D20:
        contact = natural == 20 or (natural > 1 and natural + attack >= touch_ac)
        injury = contact and (natural == 20 or natural + attack >= ac)
        if not contact:
            odds[None, None, False, None] += Fraction(1, 20)
            continue
        extras = lance_odds(2 if injury and helm else 0)
        for (lance, p), (extra, q) in product(lance_odds(rolls).items(), extras.items()):
            damage = lance + extra if injury else 0
            odds[lance, damage, lance - 5 >= 5, 5 + damage if injury else None] += p * q / 20
    return dict(odds)


def hands(bonus):
    return (Modifier("aim", bonus),)


@pytest.mark.parametrize(
    ("strike", "expected"),
    [
        (Strike(Zone.BODY), (ATTACK, TOUCH_AC, AC)),
        (Strike(Zone.BODY, modifiers=hands(-6)), (ATTACK - 6, TOUCH_AC, AC)),
        (Strike(Zone.BODY, modifiers=hands(30)), (ATTACK + 30, TOUCH_AC, AC)),
        (Strike(Zone.BODY, modifiers=hands(-30)), (ATTACK - 30, TOUCH_AC, AC)),
        (Strike(Zone.BODY, couched=False), (ATTACK, TOUCH_AC, AC, False, 1)),
        (Strike(Zone.BODY, covered=True), (ATTACK, TOUCH_AC, AC + 4)),
        (Strike(Zone.HELM, covered=True), (ATTACK, TOUCH_AC, AC + 4)),
        (Strike(Zone.HELM, modifiers=hands(-4)), (ATTACK - 4, TOUCH_AC + 2, AC + 2, True)),
        (Strike(Zone.HELM, couched=False), (ATTACK, TOUCH_AC + 2, AC + 2, True, 1)),
    ],
)
def test_a_blow_has_the_odds_of_the_rules(strike, expected):
    def throw(dice):
        blow = struck(strike, dice)
        return blow.lance_damage, blow.damage, blow.broke, blow.ride_dc

    assert exact_odds(throw) == blow_odds(*expected)


@pytest.mark.parametrize("ride_dc", [12, 13, 19, 27, 32, 45])
def test_a_seat_has_the_odds_of_the_rules(ride_dc):
    tumble = 7 + 1 - 4  # ranks, Dexterity and the armour's penalty
    expected = Counter()
    for ride, landing, bruise in product(D20, D20, range(1, 7)):
        short = ride_dc - (ride + RIDE)
        hurt = short > 0 and landing + tumble < 15 + short
        expected[short > 0, bruise if hurt else 0] += Fraction(1, 2400)

    def throw(dice):
        seat = seated(ride_dc, dice)
        return seat.unhorsed, seat.fall_damage

    assert exact_odds(throw) == dict(expected)


def test_the_meeting_has_the_odds_of_the_rules():
    expected = Counter()
    for left, right in product(D20, D20):
        gap = (left + 1 + 2) - (right + 2)  # a knight who spurs for 2, and a champion
        feet = 0 if abs(gap) < 10 else 10 if abs(gap) <= 14 else 20
        bonuses = (2 * (gap >= 15), 2 * (gap <= -15))
        expected[int(gap < 0) if feet else None, feet, bonuses] += Fraction(1, 400)

    def throw(dice):
        meeting = meet((KNIGHT, SHEETS["champion"]), ((Modifier("spur", 2),), ()), dice)
        bonuses = tuple(sum(m.value for m in meeting.advantage(side)) for side in (0, 1))
        return meeting.winner, meeting.feet, bonuses

    assert exact_odds(throw) == dict(expected)


@pytest.mark.parametrize("zone", [Zone.BODY, Zone.HELM])
def test_whole_passes_with_real_dice_score_as_the_rules_foretell(zone):
    helm, passes = zone is Zone.HELM, 2000
    ahead = Fraction(sum(left - right >= 15 for left, right in product(D20, D20)), 400)
    expected = Counter()
    for bonus, share in ((0, 1 - ahead), (2, ahead)):
        odds = blow_odds(ATTACK + bonus, TOUCH_AC + 2 * helm, AC + 2 * helm, helm)
        for (_, _, broke, ride_dc), p in odds.items():
            falls = Fraction(sum(n + RIDE < ride_dc for n in D20), 20) if ride_dc else 0
            expected[3] += share * p * falls
            expected[(2 if helm else 1) if broke else 0] += share * p * (1 - falls)

    scored = Counter()
    for seed in range(passes):
        match = start("friendly", str(seed))
        meeting = match.meeting(((), ()))
        blows = match.blows(meeting, (Strike(zone), Strike(zone)))
        scored.update(match.after(meeting, blows, match.seats(blows, ((), ()))).lances)

    assert set(scored) == set(expected)
    for lances, p in expected.items():
        deviation = (p * (1 - p) / (2 * passes)) ** 0.5
        assert scored[lances] / (2 * passes) == pytest.approx(float(p), abs=3.5 * deviation)


def test_winning_the_meeting_widely_is_named_in_the_attack():
    match = replace(start("friendly"), dice=Loaded(16, 1))
    blows = match.blows(match.meeting(((), ())), (Strike(Zone.BODY), Strike(Zone.BODY)))
    assert [Modifier("initiative", 2) in blow.attack.modifiers for blow in blows] == [True, False]


@pytest.mark.parametrize("zone", [None, Zone.HORSE])
def test_nothing_is_rolled_for_the_air_or_the_horse(zone):
    dice = Loaded()
    blow = struck(Strike(zone), dice)
    assert not dice.thrown
    assert not blow.contact
    assert blow.foul == (zone is Zone.HORSE)


def test_modifiers_round_down():
    assert [modifier(score) for score in range(7, 14)] == [-2, -1, -1, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("squire", (7, 3, 9, 19, 8, 104)),
        ("knight", (8, 3, 9, 20, 11, 108)),
        ("champion", (9, 3, 10, 21, 14, 112)),
    ],
)
def test_the_starting_sheets(name, figures):
    sheet = SHEETS[name]
    blow = struck(Strike(Zone.BODY), Loaded(10), sheets=(sheet, sheet))
    attack, strength = blow.attack.total - 10, modifier(sheet.strength)
    ride = seated(0, Loaded(10), sheets=(sheet, sheet)).ride.total - 10
    assert (attack, strength, blow.touch_ac, blow.attack.target, ride, sheet.hit_points) == figures
