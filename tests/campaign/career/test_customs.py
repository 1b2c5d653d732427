"""The rules that outlast a contest, followed from where they are earned to where they tell."""

import pytest
from msgspec.structs import replace

from game.campaign.career.advances import advancing
from game.campaign.career.consequences import consequences
from game.campaign.career.hero import Mark
from game.campaign.career.state import MONTHS
from game.campaign.career.steps import Choose, Play, Proceed
from game.campaign.combats import constable, fighting
from game.campaign.combats import steps as combat
from game.campaign.hunt import day
from game.campaign.hunt import steps as hunting
from game.campaign.hunt.encounters import Stranger
from game.campaign.realm import Occasion
from game.campaign.story.tales import Folk
from game.campaign.tournament import steps as lists
from game.rules.bribes import Fate
from game.rules.favors import Favor, Rank, Token
from game.rules.rolls import Modifier
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT
from tests.campaign.career.lives import WORLD, after, opened, placed, reported, taking
from tests.campaign.tournament import fields

ENEMY = "Sir Wat Tansy"


def at(career, occasion):
    return taking(career, lambda offer: offer.occasion is occasion)


def tempted(career):
    """Before the first bout of a tournament, with the judge still to be sought."""
    t = at(career, Occasion.TOURNAMENT).step.contest
    return fields.until(fields.begun(t), lists.Temptation)


def test_the_foremost_in_reputation_is_the_kings_favourite():
    foremost = max(peer.reputation for peer in opened().field)

    def favourite(reputation):
        borne = consequences(placed(reputation=reputation), 0)
        return "The king’s favourite" in [each.title for each in borne]

    assert favourite(foremost + 1) and not favourite(foremost - 1)


@pytest.mark.parametrize("wins", [0, 1])
def test_until_a_first_win_the_lances_are_blunt_and_the_foes_are_novices(wins):
    careers = (placed(opened(f"maiden {n}"), deeds={"wins": wins}) for n in range(12))
    offers = [offer for career in careers for offer in career.step.offers]
    jousts = [o for o in offers if o.rivals and o.occasion is not Occasion.SKIRMISH]
    gentle = {offer.rivals[0].skill for offer in jousts} == {"novice"}
    sharp = any(offer.warning for offer in jousts)
    assert (gentle, sharp) == (not wins, bool(wins))


@pytest.mark.parametrize(("chapter", "padding"), [(1, 20), (2, 40)])
def test_all_ride_padded_in_a_tournament_and_nobody_in_a_wager(chapter, padding):
    career = placed(chapter=chapter)
    for occasion, more in ((Occasion.TOURNAMENT, padding), (Occasion.WAGER, 0)):
        step = at(career, occasion).step
        for entrant in step.contest.entrants:
            own = SHEETS[entrant.rival.sheet] if entrant.rival else career.heroes[0].sheet
            assert entrant.sheet.hit_points == own.hit_points + more
        assert any(f"+{padding} hp" in stake for stake in step.offer.stakes) == bool(more)


def test_no_stranger_outranks_the_player_before_the_king():
    career = placed(month=MONTHS - 1, chapter=3, reputation=60, dragon=WORLD.dragons[0])
    entrants = after(career, Choose(0)).step.contest.entrants
    strangers = [each for each in entrants[1:] if each.knight.name not in WORLD.rivals]
    assert 56 < max(each.renown for each in strangers) <= 60
    assert all(each.reputation == each.renown for each in entrants)


def test_an_exposed_bribe_is_minus_1_with_locals_for_3_months():
    def attempt(seed):
        career = at(placed(opened(f"bribe {seed}"), gold=9_000), Occasion.TOURNAMENT)
        t = fields.until(fields.begun(career.step.contest), lists.Temptation)
        return career, fields.told(t, lists.Bribe(8))

    career, t = fields.first(attempt, lambda made: made[1].step.attempt.fate is Fate.EXPOSED)
    marks = reported(after(career, Play(t))).heroes[0].marks
    assert [(m.charisma, m.months) for m in marks if m.among is Folk.LOCALS] == [(-1, 3)]
    assert [mark.title for mark in marks if mark.pardonable] == ["Accused"]


def test_the_locals_opinion_tells_on_finding_and_on_bribing_a_judge():
    plain = tempted(placed(gold=9_000)).step.terms.briber
    marks = (Mark("Caught bribing", Folk.LOCALS, -1, 3),)
    known = tempted(placed(gold=9_000, marks=marks)).step.terms.briber
    assert known.diplomacy == plain.diplomacy - 1
    assert known.gather_information == plain.gather_information - 1


def test_an_unpaid_surrender_is_minus_8_with_countrymen_and_on_leadership_for_6_months():
    career = at(placed(gold=1_000, regard={ENEMY: -3}), Occasion.DUEL)
    c = constable.obey(career.step.contest, combat.Proceed())
    c = constable.obey(c, combat.Record(c.match.surrender(LEFT)))
    refusal = next(each for each in constable.choices(c) if constable.obey(c, each).paid is False)
    marks = after(career, Play(constable.obey(c, refusal)), Proceed()).heroes[0].marks
    assert [(m.among, m.charisma, m.leadership, m.months) for m in marks] == [
        (Folk.COUNTRYMEN, -8, -8, 6)
    ]
    plain, shamed = (
        at(placed(marks=borne), Occasion.SKIRMISH).step.contest.parties[LEFT]
        for borne in ((), marks)
    )
    assert shamed.leadership == plain.leadership - 8 and shamed.retinue < plain.retinue


@pytest.mark.parametrize("charisma", [-8, -4, 2])
def test_countrymens_opinion_tells_in_full_on_a_haggle(charisma):
    def haggle(*marks):
        c = at(placed(marks=marks, chapter=2), Occasion.WAYSIDE).step.contest
        c = replace(c, steps=(combat.Ransom(LEFT),))
        return constable.obey(c, combat.Haggle()).haggles[LEFT]

    assert haggle(Mark("Known", Folk.COUNTRYMEN, charisma, 3)).total == haggle().total + charisma


def test_countrymens_opinion_tells_on_a_call_to_yield():
    marks = (Mark("Stayed up", Folk.COUNTRYMEN, -4, 3),)
    c = at(placed(marks=marks, regard={ENEMY: -3}), Occasion.DUEL).step.contest
    fight = fighting.drawn_swords(c).fight
    while fight.up != LEFT:
        fight = fight.after_call()
    assert fight.after_call().turns[-1].call.modifiers[1:] == (Modifier("stayed up", -4),)


def test_the_dodge_feat_is_one_on_both_armour_classes():
    career = advancing(replace(placed(experience=40), steps=()), 0, WORLD)
    (number,) = (n for n, each in enumerate(career.step.options) if each.title == "Feat: Dodge")
    before, dodging = career.heroes[0].sheet, after(career, Choose(number)).heroes[0].sheet
    assert (dodging.ac, dodging.touch_ac) == (before.ac + 1, before.touch_ac + 1)


def test_the_locals_opinion_tells_on_begging_a_guide_in_the_forest():
    def begged(*marks):
        hunt = at(placed(marks=marks), Occasion.HUNT).step.contest
        lost = replace(hunt, step=hunting.Lost(Stranger.COLLIER))
        return day.obey(lost, hunting.Choose(0))[0].records[-1].save

    assert begged(Mark("Caught bribing", Folk.LOCALS, -1, 3)).total == begged().total - 1


def test_a_duel_ends_a_dispute_for_good():
    def challengers(career):
        offers = career.step.offers
        return [o.rivals[0].knight.name for o in offers if o.occasion is Occasion.DUEL]

    career = placed(month=3, regard={ENEMY: -3})
    assert challengers(career) == [ENEMY]
    duel = [offer.occasion for offer in career.step.offers].index(Occasion.DUEL)
    settled = reported(after(career, Choose(duel))).heroes[0].settled
    assert ENEMY not in challengers(placed(month=3, regard={ENEMY: -5}, settled=settled))


def test_a_lasting_favor_is_worn_in_tournaments_and_in_combats():
    career = placed(gold=9_000, regard={ENEMY: -3}, lasting=Favor(Rank.ROYALTY, Token.CHARM))
    duel = constable.obey(at(career, Occasion.DUEL).step.contest, combat.Proceed())
    for match in (tempted(career).match, duel.match):
        assert Modifier("lasting favor", 4) in match.edge(LEFT).ride


def test_the_head_start_is_known_before_the_first_pass():
    match = tempted(placed(gold=9_000, reputation=14)).match
    assert not match.passes and Modifier("reputation", 4) in match.additions[LEFT]


def test_a_lethal_wound_is_still_lethal_in_a_tournament():
    match = tempted(placed(gold=9_000, wounds=25)).match
    assert (match.lethal[LEFT], match.wounds[LEFT]) == (25, 0)


def test_a_pilgrimage_ends_a_rumor_but_shortens_no_sentence():
    duel = at(placed(gold=1_000, regard={ENEMY: -3}), Occasion.DUEL)
    c = constable.obey(duel.step.contest, combat.Proceed())
    c = constable.obey(constable.obey(c, combat.Record(c.match.surrender(LEFT))), combat.Refuse())
    (shame,) = after(duel, Play(c), Proceed()).heroes[0].marks
    mocked = Mark("Mocked", Folk.LOCALS, -2, 3)
    assert at(placed(marks=(shame, mocked)), Occasion.SHRINE).heroes[0].marks == (shame,)


def test_no_duel_is_offered_with_a_rival_whose_dispute_is_settled():
    farthest = max(opened().field, key=lambda peer: peer.reputation).name
    career = placed(chapter=2, settled=tuple(WORLD.rivals.keys() - {farthest}))
    assert at(career, Occasion.DUEL).step.offer.rivals[0].knight.name == farthest
