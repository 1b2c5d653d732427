"""The duel, the defence of honor, and the Field's three kinds."""

import pytest
from msgspec.structs import replace

from game.arena.swordplay.temper import Temper
from game.campaign.combats.constable import choices, obey
from game.campaign.combats.findings import Finding, How, finding
from game.campaign.combats.reckonings import reckoning
from game.campaign.combats.steps import (
    Accept,
    Dismount,
    Fought,
    Over,
    Passes,
    Pay,
    Record,
    Refuse,
    Saddle,
    Skip,
    StayUp,
    Surrender,
    Swords,
    Thanks,
)
from game.campaign.combats.terms import Kind
from game.rules.favors import Favor, Rank, Token, lasting
from game.rules.heaven import HEAVEN
from game.rules.melee.cuts import Manner, Swing
from game.rules.melee.health import Wounds
from game.rules.rolls import summed
from game.rules.sides import LEFT, RIGHT
from tests.campaign.combats.grounds import (
    COMPUTER,
    PERSON,
    named,
    opened,
    ridden,
    told,
    unhorsed,
    wounded,
    yielded,
)
from tests.campaign.tournament import fields
from tests.rules.loaded import BODY, FELL, FOUL, HURT, MISS, NOTHING, SENSELESS

HONOR = pytest.mark.parametrize("kind", [Kind.DUEL, Kind.DEFENCE])


def afoot(kind=Kind.DUEL, **terms):
    return told(unhorsed(opened(kind, **terms)), Dismount())


def standings(c, side):
    return [(s.charisma, s.leadership, s.months) for s in reckoning(c, side).standings]


@HONOR
def test_passes_go_on_unscored_until_someone_is_unhorsed(kind):
    c = ridden(opened(kind), *[(BODY, MISS)] * 9)
    assert (c.step, c.match.lances) == (Passes(), (0, 0))
    assert unhorsed(c).step == Saddle(LEFT)


def test_when_both_fall_both_fight_on_foot_with_the_wounds_of_the_passes():
    c = ridden(opened(Kind.DUEL), (HURT, MISS), (FELL, FELL))
    assert (c.step, c.fight.mounted) == (Swords(), (False, False))
    assert c.fight.wounds == (Wounds(0, 9), Wounds(0, 18))


@HONOR
def test_staying_up_is_minus_4_with_countrymen_for_3_months_and_costs_reputation(kind):
    c = told(unhorsed(opened(kind)), StayUp())
    assert c.fight.mounted == (True, False)
    c = wounded(c, RIGHT, nonlethal=99)
    assert standings(c, LEFT) == [(-4, 0, 3)]
    assert [each.value for each in reckoning(c, LEFT).reputation] == [1, -1]


@HONOR
def test_dismounting_is_plus_2_with_countrymen_for_3_months(kind):
    c = afoot(kind)
    assert c.fight.mounted == (False, False)
    c = wounded(c, RIGHT, nonlethal=99)
    assert (standings(c, LEFT), standings(c, RIGHT)) == ([(2, 0, 3)], [])


@pytest.mark.parametrize(
    ("lethal", "nonlethal", "how"),
    [(0, 86, How.KNOCKOUT), (94, 0, How.WOUNDS), (95, 0, How.DEATH)],
)
def test_a_duel_settles_its_dispute_however_the_loser_falls(lethal, nonlethal, how):
    c = wounded(afoot(), RIGHT, lethal, nonlethal)
    assert (c.step, finding(c)) == (Over(), Finding(LEFT, how, settled=True))
    lost = reckoning(c, RIGHT)
    assert (lost.lost, lost.wounds) == (True, Wounds(lethal, nonlethal))
    assert (lost.dead, reckoning(c, LEFT).dead) == (how is How.DEATH, False)


def test_death_is_honorable():
    c = wounded(afoot(right=replace(PERSON, losses=2)), RIGHT, lethal=95)
    assert named(reckoning(c, RIGHT).reputation) == {"died with honor": 1}


def test_a_knock_out_in_the_passes_needs_no_swords():
    c = ridden(opened(Kind.DUEL), (SENSELESS, MISS))
    assert (c.fight, finding(c)) == (None, Finding(LEFT, How.KNOCKOUT, settled=True))


@HONOR
def test_who_surrenders_gives_up_a_tenth_of_all_assets_or_is_dishonored(kind):
    c = yielded(afoot(kind, left=replace(PERSON, assets=12_345)), LEFT)
    assert c.step == Surrender(LEFT)
    paid, refused = told(c, Pay()), told(c, Refuse())
    assert [reckoning(paid, side).tenth for side in (LEFT, RIGHT)] == [-1234, 1234]
    assert [reckoning(refused, side).tenth for side in (LEFT, RIGHT)] == [0, 0]
    assert standings(paid, LEFT) == [(2, 0, 3)]
    assert standings(refused, LEFT) == [(2, 0, 3), (-8, -8, 6)]
    assert named(reckoning(paid, LEFT).reputation) == {"surrendered": -2}


def test_a_surrender_in_the_saddle_has_the_same_price():
    c = opened(Kind.DUEL)
    assert told(c, Record(c.match.surrender(RIGHT))).step == Surrender(RIGHT)


def test_every_third_loss_tells():
    c = wounded(afoot(right=replace(PERSON, losses=5)), RIGHT, nonlethal=99)
    assert named(reckoning(c, RIGHT).reputation) == {"a third loss": -1}


def test_winning_with_the_flat_is_mercy():
    c = afoot()
    pulled = c.fight.after_cut(Swing(Manner(pulled=True))).after_cut(Swing(Manner(pulled=True)))
    assert "showed mercy" in named(reckoning(yielded(told(c, Fought(pulled)), RIGHT), LEFT).virtue)
    assert "showed mercy" not in named(reckoning(yielded(c, RIGHT), LEFT).virtue)


def test_a_champion_who_dismounts_and_wins_with_the_flat_gains_four_virtue():
    c, flat = afoot(Kind.DEFENCE), Swing(Manner(pulled=True))
    c = yielded(told(c, Fought(c.fight.after_cut(flat).after_cut(flat))), RIGHT)
    assert [each.value for each in reckoning(c, LEFT).virtue] == [2, 1, 1]


def test_computer_knights_dismount_and_pay_in_character():
    def share(temper, ended):
        knight = replace(COMPUTER, temper=temper)
        return sum(ended(unhorsed(opened(Kind.DUEL, knight, seed=n))) for n in range(40)) / 40

    assert share(Temper(mercy=1), lambda c: c.dismounted == LEFT) == 1
    assert share(Temper(mercy=0), lambda c: c.stayed_up == LEFT) == 1
    assert share(Temper(stubbornness=0), lambda c: yielded(c, LEFT).paid) == 1
    assert 0.2 < share(Temper(stubbornness=1), lambda c: yielded(c, LEFT).paid) < 0.8


@pytest.mark.parametrize("innocent", [True, False])
def test_heaven_backs_the_champion_of_an_innocent_lady_and_is_revealed_at_the_end(innocent):
    c = afoot(Kind.DEFENCE, innocent=innocent)
    help = (HEAVEN,) * innocent
    assert (c.match.edge(LEFT).attack, c.match.edge(LEFT).ride) == (help, help)
    assert (c.fight.secrets(LEFT), c.fight.secrets(RIGHT)) == (help, ())
    assert finding(told(c, Skip())).innocent is innocent


def test_the_rolls_that_heaven_made_good_are_counted():
    def graces(innocent):
        fights = (afoot(Kind.DEFENCE, seed=n, innocent=innocent) for n in range(12))
        return sum(finding(told(c, Skip())).graces for c in fights)

    assert graces(True) > graces(False) == 0


def test_she_usually_gives_her_victorious_champion_a_lasting_favor():
    won = [wounded(afoot(Kind.DEFENCE, seed=n), RIGHT, nonlethal=99) for n in range(60)]
    thanked = [c for c in won if c.step == Thanks(LEFT)]
    assert 45 < len(thanked) < 60
    c = told(thanked[0], Accept(Token.CHARM))
    assert [reckoning(c, s).lasting for s in (0, 1)] == [Favor(Rank.NOBILITY, Token.CHARM), None]
    assert wounded(afoot(Kind.DEFENCE), LEFT, nonlethal=99).step == Over()


def test_a_lasting_favor_is_a_third_of_her_bonus_rounded_up():
    thirds = [summed(lasting(Favor(rank, Token.HANDKERCHIEF)).touch_ac) for rank in Rank]
    assert thirds == [1, 1, 2, 3, 4, 4]


def test_a_lasting_favor_works_in_every_match_beside_a_single_match_favor():
    charm = Favor(Rank.NOBILITY, Token.CHARM)
    c = opened(Kind.WAR, replace(PERSON, lasting=charm, favor=charm))
    assert named(c.match.edge(LEFT).ride) == {"lasting favor": 3, "gold charm": 8}
    t = fields.begun(fields.opened(people=[fields.person(lasting=charm)]))
    assert named(t.match.edge(t.bout.side(0)).ride) == {"lasting favor": 3}


def test_an_exhibition_ends_as_a_friendly_does_with_its_wager_and_its_fouls():
    c = ridden(opened(Kind.EXHIBITION, stake=300), (FELL, FOUL), NOTHING, NOTHING)
    assert finding(c) == Finding(LEFT, How.LANCES)
    assert [summed(reckoning(c, side).gold) for side in (LEFT, RIGHT)] == [300, -300]
    assert named(reckoning(c, RIGHT).reputation) == {"struck a horse": -1}
    drawn = ridden(opened(Kind.EXHIBITION, stake=300), *[NOTHING] * 3)
    assert (finding(drawn).winner, reckoning(drawn, LEFT).gold) == (None, ())


def test_a_joust_of_war_is_lethal_and_ends_when_just_one_falls_or_yields():
    c = ridden(opened(Kind.WAR), (FELL, FELL))
    assert c.step == Passes()
    assert finding(unhorsed(c)) == Finding(LEFT, How.UNHORSING)
    assert reckoning(unhorsed(c), RIGHT).wounds == Wounds(18, 0)
    c = told(c, Record(c.match.surrender(LEFT)))
    assert (choices(c), finding(c)) == ([], Finding(RIGHT, How.SURRENDER))


@pytest.mark.parametrize(("death", "how"), [(False, How.WOUNDS), (True, How.DEATH)])
def test_a_trial_ends_as_the_judge_sets_and_nobody_yields(death, how):
    c = afoot(Kind.TRIAL, to_the_death=death)
    with pytest.raises(ValueError, match="nobody may yield"):
        c.fight.after_yield(RIGHT)
    c = wounded(c, RIGHT, lethal=85)
    assert (finding(c), reckoning(c, RIGHT).dead) == (Finding(LEFT, how, settled=True), death)


def test_even_the_meekest_computer_knight_fights_a_trial_out():
    meek = replace(COMPUTER, skill="novice", temper=Temper(stubbornness=0))
    expert = replace(COMPUTER, skill="expert")
    trials = [obey(opened(Kind.TRIAL, expert, meek, seed), Skip()) for seed in range(8)]
    assert How.SURRENDER not in {finding(c).how for c in trials}
