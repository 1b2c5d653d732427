"""Contests beyond the month's own: on the road, at the thorn, in the sky, between two players."""

from itertools import chain

import msgspec
import pytest
from msgspec.structs import replace

from game.campaign.career import contests, telling
from game.campaign.career.casting import company_of
from game.campaign.career.field import rivals_of
from game.campaign.career.offers import offers_for
from game.campaign.career.state import MONTHS, Career
from game.campaign.career.steps import (
    Choose,
    Fighting,
    Hunting,
    Play,
    Proceed,
    Report,
    Telling,
    Throw,
)
from game.campaign.career.steward import choices
from game.campaign.hunt.steps import Wayside
from game.campaign.realm import Occasion
from game.campaign.story.tales import NEMESIS
from game.rules.favors import Favor, Rank, Token
from tests.campaign.career.lives import WORLD, after, hearing, opened, placed, reported, taking

FLYING = {"chapter": 3, "reputation": 40, "dragon": WORLD.dragons[1]}
ENDS = {"won": {"text": "Won."}, "lost": {"text": "Lost."}}


def test_every_kind_of_contest_is_offered_in_the_last_chapter():
    flier = placed(**FLYING)
    offers = [o for m in range(35) for o in offers_for(replace(flier, month=m), 0, WORLD)]
    assert {offer.occasion for offer in offers} >= set(Occasion) - {Occasion.WAGER}
    assert {offer.occasion for offer in offers if offer.flown} == {Occasion.DUEL, Occasion.DEFENCE}


def test_a_duel_aloft_has_ten_times_the_purse():
    def purse(flown):
        career = taking(placed(**FLYING), lambda o: (o.occasion, o.flown) == (Occasion.DUEL, flown))
        return career.step.offer.purse

    assert purse(True) == 10 * purse(False) > 0


@pytest.mark.parametrize(("reputation", "flies"), [(29, False), (30, True)])
def test_a_dragon_rider_under_30_reputation_has_no_way_into_the_sky(reputation, flies):
    career = placed(**FLYING | {"reputation": reputation})
    offers = [o for m in range(MONTHS) for o in offers_for(replace(career, month=m), 0, WORLD)]
    assert any(offer.aloft for offer in offers) == flies
    assert bool(hearing(career, fight={"kind": "duel", "aloft": True, **ENDS}).steps) == flies


def test_a_duel_aloft_is_flown_on_the_knights_own_dragon_and_spends_a_charm():
    career = taking(placed(charm=True, **FLYING), lambda o: o.flown and not o.lady)
    match = career.step.contest.match
    assert match.format.sky and match.dragons[0] == WORLD.dragons[1] and match.charms[0]
    assert "fall" in career.step.offer.warning and not reported(career).heroes[0].charm


@pytest.mark.parametrize(("occasion", "told"), [(Occasion.WAGER, True), (Occasion.SKIRMISH, False)])
def test_the_road_home_has_a_tale_unless_the_month_was_a_deed_of_arms(occasion, told):
    career = taking(placed(gold=500, road=True), lambda offer: offer.occasion is occasion)
    step = after(reported(career), Proceed()).step
    assert (isinstance(step, Telling) and step.tale.road) is told


@pytest.mark.parametrize("tale", [t for t in WORLD.book.tales if t.road], ids=lambda tale: tale.id)
def test_every_contest_of_the_road_can_be_opened(tale):
    career = replace(placed(**FLYING), steps=())
    company = company_of(career, 0, WORLD, lady=tale.lady)
    asked = telling.asking(career, 0, tale, company, WORLD)
    chosen = [after(asked, choice) for choice in choices(asked, WORLD)]
    assert any(isinstance(each.steps[-1], Fighting | Hunting) for each in chosen)


@pytest.mark.parametrize(("stake", "text"), [(30, "Won."), (5_000, "Lost.")])
def test_a_tales_hunt_is_won_by_the_worth_of_the_bag(stake, text):
    career = after(hearing(placed(), fight={"kind": "hunt", "stake": stake, **ENDS}), Choose(0))
    career = after(career, Proceed(), Throw())
    bagged = replace(career.step.contest, bag=("fox",))
    assert after(career, Play(bagged), Proceed()).step.page.text == text


def test_a_lost_hunter_fights_at_the_thorn_and_hunts_on_with_the_wounds():
    career = taking(placed(), lambda offer: offer.occasion is Occasion.HUNT)
    assert career.step.contest.wayside
    struck = replace(career.step.contest, step=Wayside(), daylight=100)
    career = after(career, Play(struck), Proceed())
    assert isinstance(career.step, Fighting) and career.step.offer.marvel
    assert msgspec.json.decode(msgspec.json.encode(career), type=Career) == career
    career = after(reported(career), Proceed())
    hunt, hero = career.step.contest, career.heroes[0]
    assert (hunt.daylight, hunt.party.wounds) == (100, hero.wounds) and hero.wounds
    assert reported(career).heroes[0].ridden == (Occasion.HUNT,)


@pytest.mark.parametrize("occasion", [Occasion.WAGER, Occasion.EXHIBITION, Occasion.WAR])
def test_the_second_player_may_take_the_place_of_the_first_ones_opponent(occasion):
    career = placed(opened(heroes=2), gold=900, chapter=2, wounds=60)
    career = taking(career, lambda offer: offer.occasion is occasion)
    challenge = [offer.against for offer in career.step.offers].index(0)
    career = after(career, Choose(challenge))
    assert career.step.riders == (0, 1)
    career = reported(career)
    names = [hero.knight.name for hero in career.heroes]
    assert [step.page.rivals for step in career.steps] == [(names[1],), (names[0],)]
    assert all(isinstance(step, Report) for step in career.steps) and not career.plans
    assert [hero.ridden for hero in career.heroes] == [(occasion,)] * 2
    assert sum(hero.won for hero in career.heroes) <= 1


def test_a_rival_whom_the_story_sends_away_is_met_no_more():
    career = after(hearing(placed(), rival="nemesis", retires=True), Choose(0))
    assert NEMESIS not in [r.knight.name for r in rivals_of(career, career.heroes[0], WORLD)]


@pytest.mark.parametrize(("rank", "token"), [(None, Token.CHARM), (Rank.ROYALTY, Token.COLOURS)])
def test_a_tales_favor_takes_the_place_of_none_that_is_as_good(rank, token):
    career = hearing(placed(lasting=rank and Favor(rank, Token.COLOURS)), favor="charm")
    assert after(career, Choose(0)).heroes[0].lasting.token is token


def test_a_lady_of_a_tale_stands_her_trial_with_her_own_face():
    career = placed(chapter=2, reputation=15)
    lady = next(tale.lady for tale in WORLD.book.tales if tale.lady and tale.lady.face)
    offers = (offers_for(replace(career, month=month), 0, WORLD) for month in range(MONTHS))
    trial = next(offer for offer in chain(*offers) if offer.occasion is Occasion.DEFENCE)
    step = contests.fighting(career, 0, replace(trial, lady=lady), WORLD)
    assert step.contest.terms.lady.face == lady.face
