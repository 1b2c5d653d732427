"""The contests of a career that are not the month's own, through the screens."""

from msgspec.structs import replace

from game.campaign.career.steps import Choose, Play, Proceed, Throw
from game.campaign.hunt.steps import Wayside
from game.campaign.realm import Occasion
from game.rules.sides import LEFT, RIGHT
from game.screens.campaign import standing
from game.screens.campaign.arrival import Arrival
from game.screens.campaign.holding import hold
from game.screens.campaign.realm import RealmMap
from game.screens.campaign.tales import Death
from game.screens.halts import DEAF
from game.screens.hunt.hunting import Hunting
from game.screens.joust import Joust
from game.storage.saves import Campaign
from tests.campaign.career.lives import after, hearing, opened, placed, taking
from tools import pilot
from tools.tours.campaign import onward


def resumed(play, career):
    game = play(step=150)
    game.app.push(lambda: hold(game.app, Campaign.begin(career)))
    game.settle()
    return game


def press_on_to(game, kind):
    for _ in range(6):
        if not isinstance(game.screen, kind):
            game.wait(DEAF + 300)
            game.press("SPACE")
    return game.on(kind)


def test_a_hunt_leads_to_a_wayside_fight_and_is_taken_up_after_it(play):
    career = taking(placed(), lambda offer: offer.occasion is Occasion.HUNT)
    game = resumed(play, after(career, Play(replace(career.step.contest, step=Wayside()))))
    game.pick("Ride")
    assert press_on_to(game, Arrival).career.step.offer.marvel
    onward(game)
    onward(game)
    game.pick("Ride")
    assert game.on(Hunting).hunt.party.wounds


def test_the_arrival_says_that_a_match_is_half_ridden(play):
    game = resumed(play, taking(placed(), lambda offer: offer.occasion is Occasion.EXHIBITION))
    assert "the match is half ridden" not in game.choice("Ride").face.args
    session = game.screen.session
    game.pick("Ride")
    press_on_to(game, Joust)
    list(pilot.ride_pass(game, {LEFT: pilot.keys(game)}))
    game.app.push(session.screen)
    game.settle()
    assert "the match is half ridden" in game.choice("Ride").face.args


def test_two_players_ride_against_each_other(play):
    career = placed(opened(heroes=2), gold=900)
    game = resumed(play, taking(career, lambda offer: offer.occasion is Occasion.EXHIBITION))
    realm = game.on(RealmMap)
    game.click(realm.menu.choices[[o.against for o in realm.career.step.offers].index(0)].at)
    game.until(lambda: game.screen is not realm)
    game.pick("Ride")
    assert list(press_on_to(game, Joust).reins.sides) == [LEFT, RIGHT]


def test_the_page_of_a_death_shows_no_hit_points(play):
    ends = {"won": {"text": "Won."}, "lost": {"text": "Lost."}}
    fight = {"kind": "trial", "to_the_death": True, "foe": "Sir Doom", **ends}
    fallen = after(
        hearing(placed(wounds=70), fight=fight), Choose(0), Proceed(), Throw(), Proceed()
    )
    career = resumed(play, fallen).on(Death).career
    assert standing.strip(0, career, 0).picture.args[-1][-1].startswith("0 of ")
