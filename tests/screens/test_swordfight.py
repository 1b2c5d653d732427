import threading

import pygame
import pytest
from msgspec.structs import replace

from game.arena.swordplay.computer import Swordsman
from game.arena.swordplay.record import Deed
from game.arena.swordplay.temper import Temper
from game.art.drawing import canvas
from game.rules.edges import NO_EDGE, Edge
from game.rules.melee.fight import Code, Ending, Outcome
from game.rules.melee.health import UNHURT, Wounds
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT
from game.screens.pause import Pause
from game.screens.swordplay.parley import Parley
from game.screens.swordplay.swordfight import Swordfight
from game.ui.swordplay import herald
from game.ui.swordplay.hud import parley_at
from tools.tours import swordplay as pilot
from tools.tours.swordplay import EVEN

STUBBORN = replace(Swordsman.standard("novice"), temper=Temper(mercy=0, stubbornness=1))
NEARLY_WON = replace(EVEN, wounds=(UNHURT, Wounds(0, 72)))


@pytest.fixture
def game(play):
    return play("quick", step=150)


def swings(screen, side):
    return [t.swing for t in screen.bout.record.fight.turns if t.side == side and t.swing]


def exchange(game, players):
    list(pilot.fence(game, players))


@pytest.mark.parametrize("device", [pilot.keys, pilot.mouse, pilot.pad])
def test_each_device_alone_cuts_parries_pulls_defends_calls_and_yields(game, device):
    screen, controls = pilot.enter(game, EVEN, (None, STUBBORN)), device(game)
    solo = {LEFT: controls}
    pilot.go_on(solo)
    for words in ("Pull blows", "Defend"):
        pilot.parley(game, controls)
        controls.choose(words)
    exchange(game, solo)
    exchange(game, solo)
    (own,), (faced,) = swings(screen, LEFT), swings(screen, RIGHT)
    assert own.manner.pulled and own.manner.defensive
    assert Modifier("perfect cut", 6) in own.cut
    assert faced.parry == (Modifier("perfect parry", 10),)
    pilot.parley(game, controls)
    controls.choose("Call to yield")
    game.until(lambda: screen.bout.record.fight.calls(LEFT))
    pilot.parley(game, controls)
    controls.choose("Yield")
    game.wait(100)
    assert screen.bout.record.outcome == Outcome(RIGHT, Ending.YIELD)


def test_a_whole_fight_bakes_nothing_on_the_main_thread_and_reveals_heaven(play_cold, monkeypatch):
    game = play_cold("quick")
    heaven, late, bake = Modifier("heaven’s help", 2), [], canvas.bake
    fight = replace(NEARLY_WON, edges=(Edge(attack=(heaven,)), NO_EDGE), unseen=(heaven.name,))
    written = []

    def watched(gauge, painter):
        written.append(repr(painter.__self__.args))
        if threading.current_thread() is threading.main_thread():
            late.append(painter)
        return bake(gauge, painter)

    with monkeypatch.context() as slow_oven:  # the player starts before anything is warm
        slow_oven.setattr(Swordfight, "warm_up", lambda _: None)
        screen = pilot.enter(game, fight, (None, STUBBORN), dismounts=(True, False))
        monkeypatch.setattr(canvas, "bake", watched)
        game.button("A")
    assert not screen.briefing
    screen.warm_up()
    solo = {LEFT: pilot.keys(game)}
    pilot.fight_out(game, solo)
    assert screen.bout.record.outcome == Outcome(LEFT, Ending.KNOCKOUT)
    assert late == []
    assert not screen.bout.picture._horses  # the one that was left has been let go
    (told,) = [words for words in written if heaven.name in words]
    assert "senseless" in told
    assert herald.tip(screen.bout.record, LEFT) == "Well fought!"
    pilot.go_on(solo)
    assert screen not in game.app.screens


def test_two_players_each_have_their_own_hands_and_their_own_parley(game):
    screen = pilot.enter(
        game,
        replace(EVEN, code=Code.ROAD, mounted=(True, False), dice=EVEN.dice.within(1)),
        (None, None),
    )
    left, right = pilot.keys(game), pilot.keys(game, RIGHT)
    left.strike()
    assert screen.briefing
    right.strike()
    game.press("UP")
    assert [len(moves) for moves in screen.bout.record.moves] == [0, 1]
    for _ in range(2):
        exchange(game, {LEFT: left, RIGHT: right})
    totals = screen.bout.record.fight.rounds[0].totals
    assert all(Modifier("perfect cut", 3) in total.modifiers for total in totals)
    pilot.parley(game, right)
    left.choose("Yield")
    game.on(Parley)
    right.choose("Yield")
    game.wait(100)
    assert screen.bout.record.outcome == Outcome(LEFT, Ending.YIELD)


def test_a_pause_skips_nothing_and_hammering_the_buttons_yields_nothing(game):
    bout = pilot.enter(game, EVEN, (None, STUBBORN)).bout
    game.press("SPACE")
    game.wait(2000)
    game.post(pygame.WINDOWFOCUSLOST)
    assert game.on(Pause).menu.focus is game.choice("Fight on")
    game.press("ESCAPE")
    game.wait(1100)
    assert bout.time == 2000
    game.wait(200)
    game.click(parley_at(LEFT))
    game.until(lambda: isinstance(game.screen, Parley))
    for _ in range(5):
        game.press("A", "SPACE")
        game.wait(150)
    assert isinstance(game.screen, Parley) and not bout.record.outcome


def test_a_player_who_is_daunted_is_offered_the_chance_to_yield(game):
    caller = replace(STUBBORN, temper=Temper(mercy=1))
    sheets = (EVEN.sheets[0], replace(EVEN.sheets[1], persuasion=30, dexterity=60))
    fight = replace(EVEN, sheets=sheets, wounds=(Wounds(70), UNHURT))
    bout = pilot.enter(game, fight, (None, caller)).bout
    game.press("SPACE")
    game.until(lambda: not isinstance(game.screen, Swordfight))
    assert isinstance(game.screen, Parley)
    assert bout.swordplay.exchange.deed is Deed.CALL


def test_a_fight_that_waits_long_for_the_oven_says_so(game, monkeypatch):
    screen, baked, said = pilot.enter(game, EVEN, (None, STUBBORN)), threading.Event(), []
    monkeypatch.setattr(screen, "warm", lambda _: baked.wait(10))
    monkeypatch.setattr(game.app.canvas, "draw", lambda _, painter, *words: said.extend(words))
    screen.briefing = False
    screen.warm_up()
    screen.advance(600)
    screen.draw_halts(game.app.canvas)
    assert screen.bout.time == 0 and "Lacing the helms" in said
    baked.set()
    game.app.oven.wait()
    screen.advance(16)
    assert screen.bout.time == 16
