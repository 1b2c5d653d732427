from itertools import chain, count

import pytest

from game.campaign.career.contests import mannerly, ridden_out
from game.campaign.tournament import steps
from game.campaign.tournament.annals import Cause, Courtesy
from game.campaign.tournament.standings import bouts_of, places
from game.rules.favors import Token
from game.rules.kit import Item, Kind
from game.rules.match import Reason
from game.rules.sides import LEFT, RIGHT
from game.screens.decision import Decision
from game.screens.joust import Joust
from game.screens.saved_joust import SavedJoust
from game.screens.tournament import entry
from game.screens.tournament.board import Board
from game.screens.tournament.bribery import Answer, Bribery
from game.screens.tournament.courtesy import Forfeit, Spoils
from game.screens.tournament.entry import Entry
from game.screens.tournament.eve import Eve
from game.screens.tournament.favor import Gallery
from game.screens.tournament.prizes import PrizeGiving, Reckoning, taunt
from game.screens.tournament.words import is_mimed
from game.storage.unfinished import unfinished_file
from game.storage.world import own_world
from game.ui.menu import Laid
from game.ui.question import Question
from tools import pilot


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = count()
    monkeypatch.setattr(entry, "fresh_seed", lambda: f"seed {next(seeds)}")


def by_keys(game, *choices):
    for words in choices:
        game.press(*game.route(words), "RETURN")


def by_pad(game, *choices):
    for words in choices:
        game.button(*(f"DPAD_{way}" for way in game.route(words)), "A")


def saved():
    return unfinished_file().value.tournament


def spoken(page):
    pictures = [part.picture for part in page.compose() if isinstance(part, Laid)]
    return [words for each in pictures for words in each.args if isinstance(words, str)]


def to_the_eve(game):
    while not isinstance(game.screen, Eve):
        game.press("SPACE")


@pytest.mark.parametrize(("choose", "controls"), [(by_keys, pilot.keys), (by_pad, pilot.pad)])
def test_one_device_alone_plays_every_scene_of_a_tournament(play, choose, controls):
    game, seen, ridden = play(step=150), set(), False
    wanted = {Gallery, Bribery, Answer, SavedJoust, Decision}
    wanted |= {Spoils, Forfeit, PrizeGiving, Reckoning}
    choose(game, "Tournament", "Riders", "Add a rider", "hands with which", "Done")
    answers = {
        Gallery: "Charm",
        Bribery: "Gold is paid",
        Spoils: "Forgive it",
        PrizeGiving: "Horse",
    }
    for _ in range(400):
        screen = game.screen
        seen.add(type(screen))
        if isinstance(screen, Entry):
            if wanted <= seen:
                break
            choose(game, "Sixteen lances")
        elif isinstance(screen, Joust):
            pilot.ride_match(game, {LEFT: controls(game)})
            ridden = True
        elif isinstance(screen, Eve):
            solo = screen.t.entrants[screen.t.bout.riders[RIGHT]].rival
            tempted = isinstance(screen.t.step, steps.Temptation) and Answer not in seen
            choose(
                game, "its odds" if tempted else "Ride" if solo and not ridden else "To the dice"
            )
        elif type(screen) in answers and game.choice(answers[type(screen)]).do:
            choose(game, answers[type(screen)])
        else:
            controls(game).strike()
    assert wanted <= seen
    assert saved() is None


def test_a_grand_tournament_reaches_one_champion(play):
    game = play()
    game.pick("Tournament", "Stakes", "Grand tournament")
    assert game.on(Board).t.fee == 11_500
    while not isinstance(game.screen, Reckoning):
        if isinstance(game.screen, Eve):
            game.pick("To the dice")
        else:
            game.press("SPACE")
    assert len(set(places(game.screen.t))) == 4


def test_a_favor_is_worn_and_named_in_the_match(play):
    game = play(step=150)
    game.pick("Tournament", "Grand tournament")
    while not isinstance(game.screen, Gallery):
        game.pick("To the dice") if isinstance(game.screen, Eve) else game.press("SPACE")
    game.pick("Colours")
    if isinstance(game.screen, Gallery):
        assert not game.choice("Charm").do
    to_the_eve(game)
    game.pick("Ride")
    match = pilot.ride_match(game, {LEFT: pilot.keys(game)}).match
    favor = match.favors[LEFT]
    landed = next(ridden.blows[LEFT] for ridden in match.passes if ridden.blows[LEFT].contact)
    assert favor.token is Token.COLOURS
    assert [(each.name, each.value) for each in landed.damage_modifiers] == [
        (favor.name, favor.bonus)
    ]


def test_the_margin_of_a_favor_turns_from_the_field_to_the_foe_and_back(play):
    game = play()
    game.pick("Tournament", "Grand tournament")
    while not isinstance(game.screen, Gallery):
        game.pick("To the dice") if isinstance(game.screen, Eve) else game.press("SPACE")
    page = game.screen
    assert page.t.round.title in spoken(page)
    by_keys(game, "Your foe")
    assert "Your foe" in spoken(page)
    assert page.t.round.title not in spoken(page)
    game.press("RETURN")
    assert page.t.round.title in spoken(game.on(Gallery))


@pytest.mark.parametrize("riders", [3, 7, 16])
def test_every_choice_of_the_roster_stands_clear_and_can_be_reached_by_keys(play, riders):
    game = play()
    game.pick("Tournament", "Riders", *["Add a rider"] * (riders - 1))
    areas = [choice.area for choice in game.screen.menu.choices]
    assert [area.collidelistall(areas) for area in areas] == [[n] for n in range(len(areas))]
    for player in game.app.file.settings.players[:riders]:
        game.press(*game.route(player.knight.name))
        assert player.knight in game.screen.menu.focus.face.args


def test_a_wager_outside_a_campaign_can_be_left_to_the_dice(play):
    game = play()
    game.pick("Tournament", "A wager")
    to_the_eve(game)
    game.pick("To the dice")
    assert saved().match.outcome


def test_quitting_while_a_rider_reels_loses_no_pass_and_undoes_no_blow(play):
    game = play(step=150)
    game.pick("Tournament", "A wager")
    to_the_eve(game)
    game.pick("Ride")
    joust, players = game.on(Joust), {LEFT: pilot.keys(game)}
    phases = chain.from_iterable(pilot.ride_pass(game, players) for _ in range(3))
    next(phase for phase in phases if phase == "impact" and not joust.bout.record.after)
    record = joust.bout.record
    game.settle()
    *earlier, last = saved().match.passes
    assert not record.after
    assert (tuple(earlier), last.blows) == (record.before.passes, record.blows)
    next(phases)
    game.settle()
    game = play()
    game.pick("Tournament")
    game.press("SPACE")
    assert game.screen.t.match == record.after


def test_a_result_that_is_taken_up_again_still_has_its_replay(play):
    game = play(step=150)
    game.pick("Tournament", "A wager")
    to_the_eve(game)
    game.pick("Ride")
    match = pilot.ride_match(game, {LEFT: pilot.keys(game)}).match
    game = play()
    game.pick("Tournament")
    game.press("SPACE")
    game.pick("Replay")
    assert len(game.screen.replay.passes) == len(match.passes)


def test_a_champion_taunts_only_a_player_whom_they_have_beaten(play):
    game = play()
    game.pick("Tournament", "Sixteen lances")
    t = ridden_out(game.screen.t, mannerly)
    rivals = [who for who, entrant in enumerate(t.entrants) if entrant.rival]
    victors = {bout.winner for _, bout in bouts_of(t, 0)} - {0}
    assert victors and {who for who in rivals if taunt(t, who)} == victors


def test_a_knight_who_never_speaks_names_no_ransom_aloud(play):
    game = play()
    game.pick("Tournament", "Sixteen lances")
    proceedings = game.screen.proceedings
    nemo = own_world().rivals["Sir Nemo the Silent"]
    proceedings.t = proceedings.t.amended(1, rival=nemo)
    for courtesy in Courtesy:
        step = steps.Forfeit(who=0, victor=1, item=Item(Kind.HELM, 100), courtesy=courtesy)
        assert any(map(is_mimed, spoken(Forfeit(proceedings, step))))


def test_a_new_tournament_asks_before_it_replaces_an_unfinished_one(play):
    game = play()
    game.pick("Tournament", "Sixteen lances")
    game.press("ESCAPE")
    game.pick("A wager")
    game.on(Question)
    game.press("SPACE")
    assert saved().event.field == 16
    game.pick("A wager", "Abandon it")
    assert [paid.gold for paid in saved().ledger if paid.cause is Cause.WAGER] == [200, 200]


def test_a_damaged_tournament_file_is_kept(play, home):
    home.mkdir()
    (home / "tournament.json").write_text('{"tournament": {"fee": 1}}')
    play().pick("Tournament", "A wager")
    assert (home / "tournament-damaged-1.json").read_text() == '{"tournament": {"fee": 1}}'


def test_surrender_from_the_pause_costs_five_lances_and_two_reputation(play):
    game = play()
    game.pick("Tournament", "Sixteen lances")
    to_the_eve(game)
    game.pick("Ride")
    game.press("ESCAPE")
    game.pick("Surrender loses")
    game.on(Decision)
    t = saved()
    assert (t.match.outcome.reason, t.match.lances[LEFT]) == (Reason.SURRENDER, -5)
    assert t.entrants[0].reputation == entry.REPUTATION - 2


def test_any_bout_of_the_bracket_can_be_watched(play):
    game = play(step=150)
    game.pick("Tournament", "Sixteen lances", "Watch:")
    to_the_eve(game)
    game.pick("Watch")
    assert game.on(Joust).fixture.players == (False, False)
    game.until(lambda: isinstance(game.screen, Decision))
    assert sum(bout.done for bout in saved().bouts) == 1


def test_sixteen_players_meet_each_other_with_their_handicaps(play):
    game = play()
    game.pick("Tournament", "Riders", *["Add a rider"] * 15, "Added to this rider")
    assert not game.choice("Add a rider").do
    game.pick("Done")
    assert not game.choice("at most").do
    game.pick("Sixteen lances", "Ride: Sir Walther")
    to_the_eve(game)
    game.pick("Ride")
    fixture = game.on(Joust).fixture
    assert fixture.players == (True, True)
    assert [(each.name, each.value) for each in fixture.match.edges[LEFT].attack] == [
        ("handicap", 2)
    ]


def test_the_chosen_list_is_ridden(play):
    game = play()
    game.pick("Challenge", "The list", "wet saddle", "Novice")
    assert game.on(Joust).fixture.level.course.conditions.rain
