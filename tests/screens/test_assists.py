"""Every assist, in every contest, through real input events."""

import pygame
import pytest
from msgspec.structs import replace

from game.arena.assists import Assists
from game.arena.chase import HAZARDS
from game.arena.computer import Computer
from game.arena.course import AIM_FROM, BEATS
from game.arena.hands import PERFECT, centre
from game.arena.open_field import LAST_MOMENT
from game.arena.swordplay.computer import Swordsman
from game.arena.swordplay.record import Deed
from game.campaign.hunt.state import DEFAULT_PARTY, Hunt
from game.campaign.hunt.steps import Chasing
from game.rules.blows import Zone
from game.rules.dice import Dice
from game.rules.road.hunt import Beast
from game.rules.sides import LEFT, RIGHT
from game.screens.hunt.hunting import Hunting
from game.screens.joust import Joust
from game.screens.pause import Pause
from game.screens.settings.assists import AssistsPage
from game.screens.swordplay.parley import Parley
from game.screens.title import Title
from game.shell.switch import CHOOSES, GOES_BACK
from game.storage.levels import OPEN_FIELD
from game.storage.settings import Delays
from tools import pilot
from tools.tours import field, hunt, swordplay

ONE_BUTTON = Assists(one_button=True)


@pytest.fixture
def start(play):
    def started(*arguments, **settings):
        game = play(*arguments, step=150)
        game.settings(**settings)
        return game

    return started


def riding(game):
    game.press("SPACE")
    bout = game.on(Joust).bout

    def at(time, *keys):
        pilot.reach(game, lambda: bout.time, time)
        game.press(*keys)

    return bout, bout.record, at


def hold(game, milliseconds):
    game.hold("SPACE")
    game.wait(milliseconds)
    game.release("SPACE")


def scan_to(game, words):
    for _ in game.screen.menu.choices:
        if game.screen.menu.focus is not game.choice(words):
            game.press("SPACE")
    hold(game, CHOOSES)


def test_a_pass_is_slowed_spurred_steadied_and_forgiven_for_the_player_alone(start):
    game = start("quick", "--seed", "4", assists=Assists(50, 200, True, True))
    bout, record, at = riding(game)
    at(1000, "SPACE")
    game.wait(600)
    assert bout.time == 1300
    at(record.course.strike_at + 50, "SPACE")
    mine, theirs = record.runs
    assert [(tap.at, tap.window) for tap in mine.taps] == [(beat, PERFECT) for beat in BEATS]
    assert record.strike_error(LEFT) == 25
    assert max(mine.heights) - min(mine.heights) < 4
    assert theirs.strike_allowance == 0 and not any(tap.allowance for tap in theirs.taps)


def test_an_assist_chosen_in_the_pause_helps_in_the_same_pass(start):
    game = start("quick")
    _, record, at = riding(game)
    at(1000, "ESCAPE")
    game.pick("Settings", "Assists")
    game.press("DOWN", "DOWN", "RIGHT")
    game.press("ESCAPE", "ESCAPE", "ESCAPE")
    game.until(lambda: record.meeting)
    assert [tap.beat for tap in record.runs[LEFT].taps] == [*BEATS[1:]]


def test_delays_move_the_judging_of_presses_and_the_sound_of_the_stride(start, monkeypatch):
    game = start("quick", delays=Delays(picture=160, sound=260))
    bout, record, at = riding(game)
    strides = []
    monkeypatch.setattr(
        game.app.sound, "play", lambda name, *_: name == "stride" and strides.append(bout.time)
    )
    for beat in BEATS:
        at(beat - 99)
        at(beat + 160, "SPACE")
    at(record.course.strike_at)
    game.wait(160)
    game.press("SPACE")
    assert strides == [beat - 99 for beat in BEATS]
    assert [tap.error for tap in record.runs[LEFT].taps] == [0] * 4
    assert record.strike_error(LEFT) == 0


def test_one_button_wheels_spurs_picks_the_helm_strikes_and_pauses_on_an_open_field(start):
    game = start("quick", assists=ONE_BUTTON)
    field.enter(game, field.terms("war", 1), OPEN_FIELD, (None, Computer.standard("expert")))
    _, record, at = riding(game)
    for time in (LAST_MOMENT - 60, *BEATS, AIM_FROM + 300, record.course.strike_at):
        at(time, "SPACE")
    game.until(lambda: record.blows)
    assert record.runs[LEFT].reined_at == LAST_MOMENT - 60
    assert record.runs[LEFT].spur(record.course).value == 6
    assert record.runs[LEFT].heights[-1] == pytest.approx(centre(Zone.HELM, record.spans), abs=9)
    assert record.reels(LEFT)
    at(record.course.seat_at, "SPACE")
    assert (record.strike_error(LEFT), record.seat_error(LEFT)) == (0, 0)
    hold(game, GOES_BACK)
    game.on(Pause)


def test_with_one_button_and_an_automatic_spur_a_dragon_climbs_and_the_lance_finds_the_body(start):
    assists = replace(ONE_BUTTON, automatic_spur=True)
    game = start("quick", "--format", "sky-elimination", "--seed", "2", assists=assists)
    _, record, at = riding(game)
    at(record.course.strike_at, "SPACE")
    game.until(lambda: record.blows)
    assert record.runs[LEFT].spur(record.course).value == 6
    assert 0.7 < record.runs[LEFT].flight.rush < 1.4
    assert record.blows[LEFT].strike.zone is Zone.BODY


def test_one_button_cuts_parries_and_reaches_a_parley_in_a_slowed_and_forgiving_fight(start):
    game = start("quick", assists=Assists(speed=80, windows=200, one_button=True))
    bout = swordplay.enter(game, swordplay.EVEN, (None, Swordsman.standard("novice"))).bout
    game.press("SPACE")
    cuts = []
    for _ in range(2):
        game.until(lambda: (cut := bout.swordplay.exchange).deed is Deed.CUT and not cut.after)
        cuts.append(bout.swordplay.exchange)
        pilot.reach(game, lambda: bout.time, cuts[-1].strike_at)
        game.wait(250)
        game.press("SPACE")
        game.until(lambda: cuts[-1].after)
    assert {cut.side for cut in cuts} == {LEFT, RIGHT}
    assert [cut.error(LEFT) for cut in cuts] == pytest.approx([100, 100], abs=1)
    assert not any(cut.allowances[RIGHT] for cut in cuts)
    hold(game, GOES_BACK)
    scan_to(game, "Parley")
    game.until(lambda: isinstance(game.screen, Parley))


def test_a_hunt_is_slowed_and_spurred_and_one_button_leaps_and_ducks(start):
    game = start("quick", assists=Assists(90, 150, automatic_spur=True, one_button=True))
    party = replace(DEFAULT_PARTY, hounds=DEFAULT_PARTY.hounds[:1])
    hunt.enter(game, Hunt(party, Dice("tour 5"), step=Chasing(Beast.STAG)))
    chase = game.on(Hunting).scene.scroll.chase
    game.until(lambda: chase.now)
    before = chase.now
    game.wait(300)
    assert chase.now - before == 270
    hazards = [cue for cue in chase.trail if cue.call in HAZARDS]
    for cue in hazards:
        pilot.reach(game, lambda: chase.now, cue.at + 36)
        game.press("SPACE")
    assert {answer.window for answer in chase.answers} == {PERFECT}
    assert len({cue.call.act for cue in hazards}) == 2


def test_one_button_alone_goes_through_the_menus_and_can_turn_itself_off(start):
    game = start(assists=ONE_BUTTON)
    scan_to(game, "Settings")
    hold(game, GOES_BACK)
    game.on(Title)
    for words in ("Settings", "Assists", "One button"):
        scan_to(game, words)
    game.on(AssistsPage)
    assert game.app.file.settings.assists == Assists()


def test_a_held_button_is_forgotten_when_the_window_is_left(start):
    game = start(assists=ONE_BUTTON)
    game.hold("SPACE")
    game.wait(CHOOSES)
    game.post(pygame.WINDOWFOCUSLOST)
    game.release("SPACE")
    game.on(Title)
