import errno

import pytest
from msgspec.structs import replace

from game.campaign.career import steps
from game.campaign.career.advances import advancing
from game.campaign.career.counsel import counsel, lived
from game.campaign.career.growth import boosted, figures
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import Making
from game.campaign.career.steward import obey, open_career
from game.campaign.combats import constable
from game.campaign.combats.steps import Opening, Passes, Swords, Throw
from game.campaign.story.facts import Background
from game.rules.dice import Dice
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT
from game.screens.campaign import dubbing, market
from game.screens.campaign.arrival import Arrival
from game.screens.campaign.glossary import GLOSSARY, gains
from game.screens.campaign.growing import Growing
from game.screens.campaign.holding import all_held
from game.screens.campaign.legend import Legend
from game.screens.campaign.realm import RealmMap
from game.screens.campaign.session import HeroPage
from game.screens.campaign.shelf import Shelf
from game.screens.chronicle.reading import Reading
from game.screens.combats.page import CombatPage
from game.screens.halts import DEAF
from game.screens.joust import Joust
from game.screens.swordplay.swordfight import Swordfight
from game.screens.title import Title
from game.screens.tournament.eve import Eve
from game.storage.content import roll_of_arms
from game.storage.saves import Campaign, find
from game.storage.shelf import LATEST, campaign_folders
from game.storage.world import load_world
from game.ui.question import Question
from tools import pilot
from tools.tours.campaign import onward


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(dubbing, "fresh_seed", lambda: "campaign")


def on_disk():
    return find(campaign_folders()[0]).career


def at_a_wager(career):
    return isinstance(career.step, steps.Jousting) and career.step.contest.event.friendly


def fighting_at(kind):
    return lambda career: (
        isinstance(career.step, steps.Fighting) and isinstance(career.step.contest.step, kind)
    )


def moments():
    """Those of one career, and of each event that it turns down."""
    world = load_world()
    career = open_career([Making(roll_of_arms()[0].knight)], Dice("screens"), world)
    for moment in lived(career, world):
        yield moment
        if isinstance(moment.step, steps.Planning):
            for number in range(len(moment.step.offers)):
                yield from step_by_step(obey(moment, steps.Choose(number), world), world)


def step_by_step(career, world):
    """Through a combat, if it is at one."""
    yield career
    while isinstance(career.step, steps.Fighting) and career.step.contest.steps:
        thrown = constable.obey(career.step.contest, Throw())
        yield (career := obey(career, steps.Play(thrown), world))


def saved_at(wanted):
    campaign = Campaign.begin(next(filter(wanted, moments())))
    campaign.save()
    campaign.close()
    return campaign


def quit_(game):
    game.app.close()
    all_held(game.app)[-1].close()


def test_a_new_game_is_played_to_its_ending_through_the_screens(play):
    game = play(step=150)
    game.pick("Campaign", "A new knight", "The forester", "Gentle", "Ride out")
    while not isinstance(leaf := game.on(HeroPage), Legend):
        command = counsel(leaf.career, load_world())
        if isinstance(leaf, RealmMap) and isinstance(command, steps.Choose):
            game.click(leaf.menu.choices[command.number].at)
            game.press("SPACE")
            game.until(lambda: game.screen is not leaf)
        else:
            onward(game)
    hero = on_disk().heroes[0]
    assert (hero.background, hero.difficulty) == (Background.FORESTER, Difficulty.GENTLE)
    assert isinstance(on_disk().step, steps.Ended)
    while isinstance(game.screen, Legend):
        game.button("A")
    game.on(Reading)
    game.button("B")
    game.pick("Close the book")
    game.on(Title)


def test_two_players_each_make_a_knight_and_take_turns(play):
    game, asked = play(step=150), set()
    game.pick("Campaign", "Two new knights", "Next player", "The soldier", "Ride out")
    while (leaf := game.on(HeroPage)).career.month < 1:
        if isinstance(leaf, RealmMap):
            asked.add(leaf.who)
        onward(game)
    assert asked == {0, 1}
    assert [hero.background for hero in on_disk().heroes] == [Background.HEIR, Background.SOLDIER]


def test_a_campaign_that_a_full_disk_refused_outlasts_the_opening_of_another(play, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = play(step=150)
    with monkeypatch.context() as patch:
        patch.setattr(Campaign, "_write", full)
        for background in ("The forester", "The soldier"):
            game.pick("Campaign", "A new knight", background, "Ride out")
            game.app.pop(len(game.app.screens) - 1)
            game.settle()
        assert not campaign_folders()
        game.pick("Campaign")
        game.click(game.on(Shelf).menu.choices[1].at)
        assert game.on(HeroPage).career.heroes[0].background is Background.FORESTER
    game.app.close()
    saved = {find(folder).career.heroes[0].background for folder in campaign_folders()}
    assert saved == {Background.FORESTER, Background.SOLDIER}


def test_a_wager_is_offered_to_the_dice_once_and_is_headed_as_a_wager(play):
    fee = saved_at(at_a_wager).snapshot.career.step.offer.fee
    game = play(step=150)
    game.pick("Continue")
    assert game.choice("To the dice").do
    game.pick("Ride")
    while not isinstance(game.screen, Eve):
        game.press("SPACE")
    parts = list(game.screen.compose())
    said = [word for part in parts for word in (getattr(part, "face", None) or part.picture).args]
    assert f"A wager of {fee} gp" in said and "Watch" in said
    assert "Friendly challenge" not in said and "To the dice" not in said
    game.pick("Ride")
    game.press("ESCAPE")
    game.pick("To the dice")
    assert on_disk().step.contest.match.outcome


def test_a_combat_is_offered_to_the_dice_once(play):
    saved_at(fighting_at(Opening))
    game = play(step=150)
    game.pick("Continue")
    assert game.choice("To the dice").do
    game.pick("Ride")
    assert [choice.hint for choice in game.on(CombatPage).menu.choices] == ["Fight it yourself."]


def test_continue_comes_first_and_resumes_after_the_last_pass_ridden(play):
    saved_at(at_a_wager)
    game = play(step=150)
    game.press("SPACE")
    game.pick("Ride")
    while not isinstance(game.screen, Eve):
        game.press("SPACE")
    game.pick("Ride")
    form = on_disk().heroes[0].form
    list(pilot.ride_pass(game, {LEFT: pilot.keys(game)}))
    ridden = game.on(Joust).match
    assert on_disk().heroes[0].form.timing < form.timing
    quit_(game)
    game = play()
    game.button("A", "A", "A")
    assert game.on(Joust).match == ridden


def test_a_combats_pass_tells_on_the_players_form(play):
    form = saved_at(fighting_at(Passes)).snapshot.career.heroes[0].form
    game = play(step=150)
    game.pick("Continue", "Ride")
    list(pilot.ride_pass(game, {LEFT: pilot.keys(game)}))
    assert on_disk().heroes[0].form.timing < form.timing


def test_a_sword_fight_is_on_disk_after_each_blow(play):
    saved_at(fighting_at(Swords))
    game = play(step=150)
    game.pick("Continue", "Ride")
    record = game.on(Swordfight).bout.record
    game.press("SPACE")
    for turns in (1, 2):
        game.until(lambda turns=turns: len(record.fight.turns) == turns)
        assert on_disk().step.contest.fight == record.fight


def test_a_skirmish_is_not_fought_before_a_tournaments_stands(play):
    saved_at(lambda career: fighting_at(Swords)(career) and career.step.contest.skirmish)
    game = play()
    game.pick("Continue", "Ride")
    assert game.on(Swordfight).quarrel.level.conditions.deserted


def test_a_new_knight_is_a_sir_or_a_dame_at_one_press_and_may_go_back(play):
    game = play()
    game.pick("Campaign", "A new knight", "Dame", "Sir")
    assert game.app.file.settings.knights[LEFT] == roll_of_arms()[0].knight
    game.pick("Dame", "Ride out")
    knight = on_disk().heroes[0].knight
    assert (knight.name.split()[0], knight.face.dame, knight.face.beard) == ("Dame", True, "none")


@pytest.mark.parametrize("kind", [steps.Jousting, steps.Fighting, steps.Hunting])
def test_every_kind_of_contest_opens_from_the_campaign(play, kind):
    saved_at(lambda career: isinstance(career.step, kind) and career.step.offer.occasion != "sky")
    game = play()
    game.pick("Continue")
    game.on(Arrival)
    game.pick("Ride")
    package = {steps.Jousting: "tournament", steps.Fighting: "combats", steps.Hunting: "hunt"}[kind]
    assert type(game.screen).__module__.split(".")[2] == package


def test_a_hunt_can_be_left_for_another_day(play):
    before = saved_at(lambda career: isinstance(career.step, steps.Hunting)).snapshot.career
    game = play()
    game.pick("Continue", "Ride")
    game.press("ESCAPE")
    game.pick("Save and leave")
    game.on(Title)
    assert on_disk() == before


def test_a_purchase_is_paid_for_worn_and_saved(play):
    before = saved_at(
        lambda career: isinstance(career.step, steps.Planning)
    ).snapshot.career.heroes[0]
    game = play()
    game.pick("Continue", "Market", "Military saddle")
    after = on_disk().heroes[0]
    assert (before.gold - after.gold, after.sheet.ride - before.sheet.ride) == (300, 2)
    assert after.knight.look == replace(before.knight.look, saddle="military")


def test_a_double_click_does_not_buy_the_ware_that_moves_into_the_gap(play, monkeypatch):
    def open_wares(*terms):
        return [ware for ware in for_sale(*terms) if not ware.barred]

    for_sale = market.market
    monkeypatch.setattr(market, "market", open_wares)
    saved_at(lambda career: isinstance(career.step, steps.Planning))
    game = play()
    game.pick("Continue", "Market")
    at = game.choice("Military saddle").at
    game.click(at)
    gold = on_disk().heroes[0].gold
    game.click(at)
    assert on_disk().heroes[0].gold == gold
    game.wait(DEAF)
    game.click(at)
    assert on_disk().heroes[0].gold < gold


def test_the_hand_is_withdrawn_from_the_map_while_the_knight_is_on_the_road(play):
    saved_at(lambda career: isinstance(career.step, steps.Planning))
    game = play()
    game.pick("Continue")
    realm = game.on(RealmMap)
    pins = zip(realm.menu.choices, realm.roads[1:], strict=False)
    game.click(max(pins, key=lambda pin: pin[1].length)[0].at)
    game.photograph()
    assert not realm.menu.pointing
    game.press("ESCAPE")
    game.photograph()
    assert realm.menu.pointing


def test_the_market_has_room_for_every_ware_however_many(play, monkeypatch):
    wares = [steps.Option("hound", f"Hound {number}", price=40) for number in range(27)]
    monkeypatch.setattr(market, "market", lambda *_: wares)
    saved_at(lambda career: isinstance(career.step, steps.Planning))
    game = play()
    game.pick("Continue", "Market")
    choices = game.screen.menu.choices
    assert len(choices) == 27
    assert all(choice.at.imag + choice.size.imag / 2 < 524 for choice in choices)


def test_with_every_lesson_on_offer_the_words_stay_on_their_cards(play):
    campaign = saved_at(lambda career: isinstance(career.step, steps.Planning))
    (hero,), game = campaign.snapshot.career.heroes, play()
    game.pick("Continue")
    session, grown = game.on(HeroPage).session, replace(hero.bare, level=5)
    heroes = (replace(hero, experience=9_999, bare=grown),)
    step = advancing(replace(session.career, steps=(), heroes=heroes), 0, session.world).step
    game.push(lambda: Growing(session, step))
    choices = game.on(Growing).menu.choices
    assert len(choices) == len(session.world.lore.lessons)
    for choice in choices:
        pieces = game.app.canvas.baked(choice.face).pieces
        foot = max(y + piece.height for piece, _, y in pieces) / game.app.canvas.scale
        assert foot < choice.size.imag / 2 + 16


def test_a_damaged_campaign_is_shown_as_such_and_its_good_copy_offered(play):
    campaign = saved_at(lambda career: career.month == 1)
    good = campaign.snapshot.career
    campaign.snapshot = replace(campaign.snapshot, career=replace(good, returns=1))
    campaign.save()
    campaign.close()
    (campaign.folder / LATEST).write_text("")
    game = play()
    game.pick("Continue")
    assert "campaign.json" in game.on(Shelf).menu.focus.face.args[-1]
    game.press("SPACE")
    game.on(Question)
    game.pick("Open it")
    assert game.on(HeroPage).career == good


def test_a_campaign_open_in_another_window_is_not_opened(play):
    other = Campaign.take_up(find(saved_at(lambda _: True).folder))
    game = play()
    game.pick("Continue")
    game.on(Shelf)
    other.close()


def test_the_sheet_shows_and_explains_every_figure(play):
    hero = saved_at(lambda career: isinstance(career.step, steps.Planning)).snapshot.career.heroes[
        0
    ]
    game = play()
    game.pick("Continue", "Knight")
    for name, figure in (figures(hero.sheet) | {"Virtue": hero.virtue}).items():
        assert game.route(name) is not None
        assert game.choice(name).face.args == (name, figure)
        assert GLOSSARY[name].rule in game.choice(name).detail.picture.args


@pytest.mark.parametrize(
    ("boons", "said"),
    [
        ({"armour": 1, "check_penalty": -2}, "Fewer blows hurt you."),
        (
            {"dodge": 1, "luck": 2},
            "Fewer blows hurt you; more blows miss you altogether; you hunt better.",
        ),
        ({"ride_ranks": -1}, ""),
    ],
)
def test_a_purchase_is_explained_by_what_it_gains_whatever_its_words(boons, said):
    sheet = SHEETS["knight"]
    option = steps.Option("key", "Title", effects=("Ride +2 (to 11)",))
    assert gains(option.changing(sheet, boosted(sheet, [boons]))) == said
