import pytest
from msgspec.structs import replace

from game.campaign.combats import steps
from game.campaign.combats.findings import How, finding
from game.campaign.combats.reckonings import reckoning
from game.campaign.combats.terms import Kind
from game.campaign.hunt.day import open_hunt
from game.campaign.hunt.encounters import Stranger
from game.campaign.hunt.state import DEFAULT_PARTY
from game.campaign.hunt.steps import Lost, Wayside
from game.campaign.knight import Harness, Nature
from game.rules.dice import Dice
from game.rules.rolls import summed
from game.rules.sides import LEFT, RIGHT
from game.screens.combats.choosing import Choosing
from game.screens.combats.contests import Contests, Foes
from game.screens.combats.ending import Ending
from game.screens.combats.hunting import turn_aside
from game.screens.combats.opening import Opening
from game.screens.combats.rolling import Rolling
from game.screens.halts import DEAF
from game.screens.hunt.hunting import Hunting
from game.screens.joust import Joust
from game.screens.swordplay.swordfight import Swordfight
from tools import pilot
from tools.tours import combats as tour
from tools.tours import hunt, swordplay


@pytest.fixture
def game(play):
    """On a page that is quick to bake."""
    return play("quick", "--format", "duel")


def foe(game, kind, *choices):
    game.app.push(Foes(game.app, kind))
    game.settle()
    game.pick(*choices)
    return game.on(Opening).c


def test_a_duel_goes_from_the_saddle_to_swords_and_a_yield_has_its_price(game):
    tour.enter(game, tour.bill(Kind.DUEL), tour.at(steps.Saddle))
    game.press("SPACE")
    assert isinstance(game.screen, Choosing), "a press meant for the joust chose a card"
    tour.pick(game, "Stay up")
    assert game.on(Swordfight).quarrel.fight.mounted == (True, False)
    keys = swordplay.keys(game)
    keys.strike()
    swordplay.parley(game, keys)
    keys.choose("Yield")
    swordplay.fight_out(game, {LEFT: keys})
    keys.strike()
    tour.pick(game, "Be dishonored")
    own = reckoning(game.on(Ending).c, LEFT)
    assert [each.charisma for each in own.standings] == [-4, -8]


def test_two_players_ride_a_joust_of_war_on_the_open_field_until_one_yields(game):
    c = foe(game, Kind.WAR, "Barrier", "Second player")
    assert c.course.conditions.open and all(party.person for party in c.parties)
    game.wait(DEAF)
    game.button("A")
    players = {LEFT: pilot.pad(game), RIGHT: pilot.keys(game, RIGHT)}
    joust = game.on(Joust)
    pilot.go_on(game, players)
    assert not joust.briefing
    game.press("ESCAPE")
    game.pick(f"{c.parties[RIGHT].knight.called} yields")
    game.settle()
    found = finding(game.on(Ending).c)
    assert (found.winner, found.how) == (LEFT, How.SURRENDER)


def test_each_pass_is_recorded_and_the_dice_can_ride_the_rest(game):
    tour.enter(game, tour.bill(Kind.EXHIBITION), tour.at(steps.Passes))
    joust = game.on(Joust)
    for _ in pilot.ride_pass(game, {LEFT: pilot.keys(game)}):
        pass
    game.press("ESCAPE")
    game.pick("To the dice")
    passes = game.on(Ending).c.match.passes
    assert (len(passes), passes[0]) == (3, joust.match.passes[0])


def test_nobody_is_offered_a_yield_in_a_trial(game):
    tour.enter(game, tour.bill(Kind.TRIAL), tour.at(steps.Swords))
    keys = swordplay.keys(game)
    keys.strike()
    parley = swordplay.parley(game, keys)
    assert not [each for each in parley.menu.choices if "yield" in str(each.face.args).lower()]


def test_the_pure_wear_white_and_pray_and_the_wedded_do_neither(game):
    pure = foe(game, Kind.ROAD, "Barrow")
    assert pure.parties[LEFT].knight.look.harness is Harness.WHITE
    tour.pick(game, "To horse", "Pray")
    rolling = game.on(Rolling)
    tour.pick(game, "Go on")
    assert game.screen is rolling, "the first press should only hurry the dice"
    game.wait(DEAF)
    game.press("ESCAPE")
    game.pick("Pure", "Wildwood")
    wedded = game.on(Opening).c
    assert wedded.parties[LEFT].knight.look.harness is Harness.PLATE
    assert wedded.steps == (steps.Opening(), steps.Passes())


@pytest.mark.parametrize(("answer", "unshriven"), [("Be shriven", False), ("Ride on", True)])
def test_a_knight_who_passes_the_hermit_by_is_still_unshriven_in_the_rematch(
    game, answer, unshriven
):
    tour.enter(game, tour.bill(Kind.ROAD, Nature.BARROW), tour.at(steps.Shrift))
    tour.pick(game, answer, "Rematch")
    assert game.on(Opening).c.parties[LEFT].sheet.unshriven is unshriven


def test_a_skirmish_is_fought_amid_as_many_followers_as_leadership_brings(play):
    game = play("quick", "--format", "skirmish", "--right", "average:champion", "--seed", "1")
    tour.pick(game, "Give the order")
    game.wait(4000)
    tour.pick(game, "Go on")
    sides = [man.side for man in game.on(Swordfight).quarrel.company.men]
    assert (sides.count(LEFT), sides.count(RIGHT)) == (9, 12)
    press, before = (0, 75, 65, 55), game.photograph()
    game.wait(300)
    assert bytes(game.photograph().subsurface(press).copy().get_buffer()) != bytes(
        before.subsurface(press).copy().get_buffer()
    )
    game.press("ESCAPE")
    game.pick("To the dice")
    assert game.on(Rolling).c.step == steps.Decided()


def test_two_computer_knights_go_on_by_themselves(play):
    game = play("quick", "--format", "trial", "--left", "novice", step=150)
    game.on(Opening)
    game.until(lambda: isinstance(game.screen, Joust))
    assert not game.screen.briefing


def test_the_hunt_is_on_the_list_and_a_lost_hunter_comes_back_from_the_wayside(game):
    game.app.push(Contests(game.app))
    game.settle()
    game.pick("The hunt")
    assert game.on(Hunting).hunt.wayside
    app, knight = game.app, game.app.file.settings.knights[LEFT]
    lost = replace(open_hunt(DEFAULT_PARTY, Dice("lost"), True), step=Lost(Stranger.KNIGHT))
    app.push(Hunting(app, knight, lost, print, lambda *given: turn_aside(app, knight, *given)))
    game.settle()
    hunting = game.on(Hunting)
    hunt.pick(game, "Strike the shield")
    hunt.go_on(game, pilot.keys(game))
    game.until(lambda: isinstance(game.screen, Opening))
    assert hunting.hunt.step == Wayside()
    tour.pick(game, "To the dice")
    own = reckoning(game.on(Ending).c, LEFT)
    tour.pick(game, "Ride on")
    game.until(lambda: hunting.hunt.step != Wayside())
    assert (hunting.hunt.party.wounds, hunting.hunt.gold) == (own.wounds.total, summed(own.gold))
