"""The wayside challenge and the skirmish."""

import pytest
from msgspec.structs import replace

from game.campaign.combats.findings import How, finding
from game.campaign.combats.reckonings import reckoning
from game.campaign.combats.steps import (
    Captive,
    Confess,
    Decided,
    Demand,
    Forgive,
    Haggle,
    Haggled,
    Over,
    Passes,
    Pay,
    Planned,
    Pray,
    Prayed,
    Proceed,
    Ransom,
    Shrift,
    Skip,
    Swords,
    Throw,
    Vigil,
)
from game.campaign.combats.terms import Kind
from game.campaign.knight import Nature
from game.rules.melee.fight import Code
from game.rules.road.skirmish import advantage
from game.rules.rolls import summed
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT
from game.storage.otherworld import marvels
from tests.campaign.combats.grounds import COMPUTER, PERSON, named, opened, told, yielded
from tests.campaign.tournament.fields import first

BARROW = marvels()[Nature.BARROW]


def with_sheet(party=PERSON, **figures):
    return replace(party, sheet=replace(party.sheet, **figures))


def to_swords(make):
    return first(lambda seed: told(make(seed), Throw()), lambda c: c.step == Swords())


def prayed(made, **terms):
    def make(seed):
        return told(opened(Kind.ROAD, right=BARROW, seed=seed, **terms), Pray())

    return first(make, lambda c: c.prayers[LEFT].made is made)


def captive(start=0):
    c = to_swords(lambda seed: opened(Kind.ROAD, seed=start * 100 + seed, stake=400))
    return yielded(c, RIGHT)


def gold(c):
    return [summed(reckoning(c, side).gold) for side in (LEFT, RIGHT)]


def test_the_joust_is_all_out_on_jousting_and_goes_on_afoot():
    c = to_swords(lambda seed: opened(Kind.ROAD, seed=seed))
    fallen = next(seat for seat in c.match.passes[-1].seats if seat and seat.unhorsed)
    assert (fallen.save.modifiers[0].name, fallen.save.made) == ("Jousting", False)
    assert (c.fight.code, c.fight.mounted) == (Code.ROAD, (False, False))
    assert [wounds.lethal for wounds in c.fight.wounds] == list(c.match.lethal)


def test_only_the_pure_and_shriven_may_pray_and_only_against_the_otherworldly():
    assert opened(Kind.ROAD, right=BARROW).step == Vigil(LEFT)
    assert opened(Kind.ROAD).step == Passes()
    assert opened(Kind.ROAD, with_sheet(pure=0), BARROW).step == Passes()
    assert opened(Kind.ROAD, with_sheet(unshriven=True), BARROW).step == Passes()


def test_a_made_pure_roll_is_one_more_die_for_the_whole_fight():
    assert prayed(True).step == Prayed(LEFT)

    def blessed(seed):
        pure = with_sheet(pure=30)
        return told(opened(Kind.ROAD, pure, BARROW, seed), Pray(), Proceed())

    c = to_swords(blessed)
    assert [len(blow.total.faces) for blow in c.match.passes[0].blows] == [5, 4]
    assert [c.fight.fighter(side).dice for side in (LEFT, RIGHT)] == [4, 3]


def test_a_failed_pure_roll_lasts_until_the_knight_is_shriven():
    assert reckoning(told(prayed(False), Skip()), LEFT).unshriven
    assert not reckoning(told(prayed(True), Skip()), LEFT).unshriven
    c = prayed(False, hermit=True)
    while c.step != Shrift(LEFT):
        c = told(c, Throw())
    assert reckoning(told(c, Proceed()), LEFT).unshriven
    shriven = reckoning(told(c, Confess()), LEFT)
    assert (shriven.unshriven, named(shriven.gold)["alms to the hermit"]) == (False, -50)


@pytest.mark.parametrize("marvel", marvels().values(), ids=marvels())
def test_the_otherworldly_take_no_ransom_and_are_a_glory_to_overcome(marvel):
    def make(seed):
        return told(opened(Kind.ROAD, right=marvel, seed=seed, stake=400), Skip())

    won = first(make, lambda c: finding(c).winner == LEFT)
    assert gold(won)[LEFT] == 400
    assert named(reckoning(won, LEFT).reputation)["overcame an otherworldly foe"] == 1
    assert gold(first(make, lambda c: finding(c).winner == RIGHT))[LEFT] == 0


def test_the_victor_demands_a_ransom_or_forgives_it():
    c = captive()
    assert (c.step, told(c, Demand()).step) == (Captive(LEFT), Ransom(RIGHT))
    assert gold(told(c, Demand(), Pay())) == [400, -400]
    forgiven = told(c, Forgive())
    assert (forgiven.step, gold(forgiven)) == (Over(), [0, 0])
    assert named(reckoning(forgiven, LEFT).virtue) == {"forgave a ransom": 2}


@pytest.mark.parametrize(
    ("who", "made", "ransom"),
    [(LEFT, True, 600), (LEFT, False, 300), (RIGHT, True, 200), (RIGHT, False, 500)],
)
def test_persuasion_moves_the_ransom(who, made, ransom):
    talk = (Haggle(),) if who == LEFT else (Demand(), Haggle())
    c = first(lambda seed: told(captive(seed), *talk), lambda c: c.haggles[who].made is made)
    assert (c.step, c.haggles[who].modifiers[0].name) == (Haggled(who), "Persuasion")
    assert gold(told(c, Proceed(), *[Pay()] * (who == LEFT))) == [ransom, -ransom]


def test_a_skirmish_is_the_leaders_roll_then_1d3_plus_1_rounds_then_the_roll_for_the_day():
    lengths, met = set(), set()
    for seed in range(20):
        c = opened(Kind.SKIRMISH, right=COMPUTER, seed=seed)
        assert (c.step, c.skirmish.plan.modifiers[0].name) == (Planned(), "Tactics")
        c = told(c, Proceed(), Throw())
        assert c.step == Decided()
        lengths.add(c.fight.terms.rounds)
        met.add(c.fighters[RIGHT].sheet.level if c.drawn else "captain")
        assert c.fighters[RIGHT].knight.look == COMPUTER.knight.look
    assert (lengths, met) == ({2, 3, 4}, {"captain", 2, 4})


@pytest.mark.parametrize(
    ("how", "winner", "plunder", "repute"),
    [
        (How.ROUT, RIGHT, -100, -1),
        (How.RETREAT, RIGHT, 0, 0),
        (How.VICTORY, LEFT, 200, 1),
        (How.TRIUMPH, LEFT, 400, 2),
    ],
)
def test_the_day_is_a_rout_a_retreat_a_victory_or_a_triumph(how, winner, plunder, repute):
    def make(seed):
        return told(opened(Kind.SKIRMISH, right=COMPUTER, seed=seed, stake=200), Skip())

    c = first(make, lambda c: finding(c).how is how)
    assert (finding(c).winner, gold(c)) == (winner, [plunder, -plunder])
    assert summed(reckoning(c, LEFT).reputation) == repute


def test_rounds_left_unfought_by_a_yield_count_as_lost():
    c = told(opened(Kind.SKIRMISH, right=COMPUTER), Proceed())
    assert named(yielded(c, LEFT).day.modifiers)["beaten"] == -2 * c.skirmish.length


def test_leadership_is_level_and_charisma_and_sets_the_retinue():
    champion, shamed = replace(PERSON, sheet=SHEETS["champion"]), replace(PERSON, dishonor=-8)
    assert [party.leadership for party in (PERSON, champion, shamed)] == [5, 8, -3]
    assert [party.retinue for party in (PERSON, champion, shamed)] == [9, 12, 2]
    assert named(opened(Kind.SKIRMISH, shamed, champion).skirmish.plan.modifiers)["numbers"] == -3


def test_two_players_both_lead_and_the_higher_roll_carries_the_day():
    winners = []
    for seed in range(120):
        c = opened(Kind.SKIRMISH, seed=seed, stake=200)
        assert c.steps[:2] == (Planned(LEFT), Planned(RIGHT))
        assert c.fight.opening == (advantage(c.skirmish.plan), advantage(c.rival_plan))
        c = told(c, Proceed(), Proceed(), Throw())
        assert c.steps == (Decided(LEFT), Decided(RIGHT))
        totals = [0 if roll.fumbled else roll.total for roll in (c.day, c.rival_day)]
        winners.append(finding(c).winner)
        assert totals[winners[-1]] > min(totals)
        assert gold(told(c, Skip()))[winners[-1]] == (400 if max(totals) >= 30 else 200)
        repute = [summed(reckoning(c, s).reputation) for s in (winners[-1], 1 - winners[-1])]
        assert repute == ([2, -1] if max(totals) >= 30 else [1, 0])
    assert 48 <= winners.count(LEFT) <= 72
