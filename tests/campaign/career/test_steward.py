from dataclasses import replace as altered

import msgspec
import pytest
from msgspec.structs import replace

from game.campaign.career.consequences import consequences
from game.campaign.career.field import rivals_of
from game.campaign.career.hero import Mark
from game.campaign.career.making import Making
from game.campaign.career.market import market
from game.campaign.career.state import MONTHS, Career
from game.campaign.career.steps import (
    Advancing,
    Billing,
    Buy,
    Choose,
    Ended,
    Fallen,
    Jousting,
    Planning,
    Play,
    Proceed,
    Return,
    Taming,
    Telling,
    Throw,
    Timed,
)
from game.campaign.career.steward import choices, obey, open_career
from game.campaign.knight import Harness, Saddle
from game.campaign.realm import Occasion
from game.campaign.story.tales import NEMESIS, Folk
from game.campaign.tournament import marshal
from game.campaign.tournament.steps import Begin
from game.rules.dice import Dice
from game.rules.road.traits import Score
from tests.campaign.career.lives import WORLD, after, hearing, opened, placed, reported


def offering(career, occasion):
    return [offer.occasion for offer in career.step.offers].index(occasion)


def next_planning(career):
    """After a quiet month, and with no tales to meddle."""
    world = altered(WORLD, book=replace(WORLD.book, tales=()))
    month = career.month
    while not (isinstance(career.step, Planning) and career.month > month):
        if isinstance(career.step, Planning):
            rest = replace(career.step.offers[-1], occasion=Occasion.REST)
            career = replace(career, steps=(Planning(0, (rest,)),))
        career = obey(career, choices(career, world)[0], world)
    return career


def test_a_purchase_shows_what_it_changes_and_is_seen_on_the_knight():
    career = placed(gold=1_000)
    ride = career.heroes[0].sheet.ride
    saddle = next(o for o in market(career, 0, WORLD) if o.key == "saddle/military")
    assert saddle.effects == (f"Ride +2 (to {ride + 2})",)
    assert saddle.raises == ("Ride",)
    hero = after(career, Buy(saddle.key)).heroes[0]
    assert (hero.gold, hero.sheet.ride) == (1_000 - saddle.price, ride + 2)
    assert hero.knight.look.saddle is Saddle.MILITARY


@pytest.mark.parametrize("command", [Buy("armour/gilded"), Buy("moon"), Choose(9), Throw()])
def test_what_is_not_on_offer_is_refused(command):
    with pytest.raises(ValueError, match="no answer to Planning"):
        after(placed(gold=10), command)


def test_two_knights_need_two_names():
    twin = Making(opened().heroes[0].knight)
    with pytest.raises(ValueError, match="different names"):
        open_career([twin, twin], Dice("twins"), WORLD)


def test_white_armour_is_for_the_pure_until_they_marry():
    worldly = placed(opened(trait=Score.TACTICS), gold=50_000)
    assert Buy("armour/white") not in choices(worldly, WORLD)
    pure = after(placed(opened(trait=Score.PURE), gold=50_000), Buy("armour/white"))
    wed = after(hearing(pure, marry=True), Choose(0)).heroes[0]
    assert wed.married and not wed.sheet.pure and wed.knight.look.harness is Harness.GILDED


def test_a_ruined_knight_finds_a_patron_and_owes_nothing():
    career = placed(month=2, gold=0)
    number = offering(career, Occasion.TOURNAMENT)
    assert career.step.offers[number].patron
    page = reported(after(career, Choose(number))).step.page
    assert {"+1,000 gp: the patron’s stake", "−1,000 gp: fee"} <= {c.words for c in page.changes}


def test_the_purse_after_a_tournament_is_the_one_that_it_left():
    career = placed(month=2, gold=9_000)
    career = after(career, Choose(offering(career, Occasion.TOURNAMENT)), Throw())
    entrant, hero = career.step.contest.entrants[0], after(career, Proceed()).heroes[0]
    assert (hero.gold, hero.reputation) == (entrant.purse, entrant.reputation)


def test_a_contest_is_resumed_from_a_save_in_the_middle_of_it():
    career = after(placed(gold=500), Choose(0))
    begun, _ = marshal.obey(career.step.contest, Begin(0))
    loaded = msgspec.json.decode(msgspec.json.encode(after(career, Play(begun))), type=Career)
    assert loaded.step.contest == begun
    assert reported(loaded) == reported(career)
    with pytest.raises(ValueError, match="no answer"):
        after(career, Play(replace(begun, dice=Dice("luckier"))))


@pytest.mark.parametrize(("error", "skill"), [(30, "expert"), (60, "average"), (120, "novice")])
def test_the_dice_ride_at_the_skill_that_has_been_seen(error, skill):
    career = after(placed(gold=500), Choose(0), Timed(0, (error, -error) * 40), Throw())
    assert career.step.contest.entrants[0].skill == skill


def test_dishonor_lasts_its_months_and_says_how_many():
    name = {"title": "Mocked", "among": "locals", "charisma": -2, "months": 2}
    career, left = after(hearing(placed(), name=name), Choose(0)), []
    for _ in range(4):
        left += [each.left for each in consequences(career, 0) if each.title == "Mocked"]
        career = next_planning(career)
    assert left == ["2 more months", "1 more month", "this month"]


def test_wounds_heal_a_point_a_level_each_night():
    career = placed(wounds=70)
    assert consequences(career, 0)[0].left == "35 nights"
    court = replace(career.step.offers[-1], occasion=Occasion.COURT)
    career = after(replace(career, steps=(Planning(0, (court,)),)), Choose(0), Proceed())
    assert (career.month, career.heroes[0].wounds) == (1, 10)


def test_jail_costs_a_month():
    career = placed(jail=1)
    assert career.step.page.title == WORLD.lore.scenes["jail"].title
    career = next_planning(career)
    assert (career.month, career.heroes[0].ridden, career.heroes[0].jail) == (1, (), 0)


def test_a_level_is_earned_and_a_lesson_chosen():
    career = placed(experience=39)
    before = career.heroes[0].sheet
    career = next_planning(career)
    sheet = career.heroes[0].sheet
    assert not isinstance(career.step, Advancing)
    assert (sheet.level, sheet.hit_points) == (3, before.hit_points + 2)
    assert sheet.attack == before.attack + 1


def test_an_enemy_challenges_and_shows_less_mercy():
    name = "Sir Wat Tansy"
    career = placed(month=3, regard={name: -3})
    foe = career.step.offers[offering(career, Occasion.DUEL)].rivals[0]
    assert foe.knight.name == name and foe.mercy < WORLD.rivals[name].mercy


def test_an_accusation_leads_to_a_trial_that_ends_it():
    career = placed(marks=(Mark("Accused", Folk.COUNTRYMEN, -2, 3),))
    hero = reported(after(career, Choose(offering(career, Occasion.TRIAL)))).heroes[0]
    assert "Accused" not in [mark.title for mark in hero.marks]


def test_rivals_ride_their_own_seasons():
    career = first = placed()
    for _ in range(6):
        career = next_planning(career)
    was, now = (
        {r.knight.name: r.reputation for r in rivals_of(c, c.heroes[0], WORLD)}
        for c in (first, career)
    )
    assert now[NEMESIS] > was[NEMESIS] and len({now[name] - was[name] for name in now}) > 3


@pytest.mark.parametrize(("reputation", "offered"), [(29, False), (30, True)])
def test_a_dragon_is_won_at_thirty_reputation(reputation, offered):
    career = placed(reputation=reputation, chapter=2)
    assert (career.step.offers[0].billing is Billing.DRAGON) is offered
    if offered:
        career = after(reported(after(career, Choose(0))), Proceed())
        assert isinstance(career.step, Taming)
        assert after(career, Choose(0)).heroes[0].chapter == 3


def test_a_knight_with_no_dragon_watches_the_last_tournament():
    career = after(placed(month=MONTHS - 1), Choose(0), Proceed())
    assert isinstance(career.step, Ended) and career.heroes[0].final_place == 0


def test_two_knights_meet_in_one_bracket():
    career = placed(opened(heroes=2), month=2, gold=2_000)
    career = after(career, Choose(offering(career, Occasion.TOURNAMENT)))
    career = after(career, Choose(offering(career, Occasion.TOURNAMENT)))
    assert isinstance(career.step, Jousting) and career.step.riders == (0, 1)
    assert [hero.ridden for hero in reported(career).heroes] == [(Occasion.TOURNAMENT,)] * 2


def test_death_is_warned_of_and_may_be_taken_back():
    ends = {"won": {"text": "Won."}, "lost": {"text": "Lost."}}
    fight = {"kind": "trial", "to_the_death": True, "foe": "Sir Doom", **ends}
    eve = hearing(placed(wounds=70, gold=900), gold=-40, fight=fight)
    assert "death" in eve.step.options[0].warning
    fallen = after(eve, Choose(0), Proceed(), Throw(), Proceed())
    assert isinstance(fallen.step, Fallen)
    again = after(fallen, Return())
    assert isinstance(again.step, Telling)
    assert replace(again.heroes[0], gold=900) == eve.heroes[0] and again.pages[:-1] == eve.pages
    dead = after(fallen, Proceed())
    assert isinstance(dead.step, Ended) and dead.heroes[0].dead
