from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from game.art.drawing.canvas import picture
from game.art.hunt.emblems import hunt_badge
from game.campaign.hunt.encounters import Stranger
from game.campaign.hunt.state import DEFAULT_PARTY, Hunt
from game.campaign.hunt.steps import AtBay, Chasing, Covert, Ending, Lost, Over, Return, Rolled
from game.rules.dice import Dice
from game.rules.road.hunt import Beast
from game.rules.rolls import summed
from game.screens.hunt.hunting import Hunting, hunt_screen
from game.screens.hunt.scrolls import Asking, Riding, Told
from game.screens.pause import Pause
from game.ui.question import Question
from game.ui.ways import Way
from tools import pilot
from tools.tours import hunt as tour

PARTY = replace(DEFAULT_PARTY, hounds=DEFAULT_PARTY.hounds[:1])
DICE = Dice("tour 61")


@pytest.fixture
def game(play):
    return play(step=150)


def opened(game, step, **hooks):
    knight, hunt = game.app.file.settings.knights[0], Hunt(PARTY, DICE, step=step)
    game.app.push(Hunting(game.app, knight, hunt, print, **hooks))
    game.settle()
    return game.on(Hunting)


def test_keys_mouse_and_gamepad_each_hunt_a_stag_with_nothing_baked_in_a_frame(
    play_cold, monkeypatch, watch_bakes
):
    game = play_cold()

    def chooser(right, choose):
        def by_steps(title):
            tour.hear_out(game)
            while game.screen.scene.scroll.menu.focus is not tour.choice(game, title):
                right()
            choose()
            game.wait(1)

        return by_steps

    def click():
        scroll = game.screen.scene.scroll
        game.click(scroll.menu.focus.at if isinstance(scroll, Asking) else 640 + 310j)

    ways = (
        (pilot.keys(game), chooser(partial(game.press, "D"), partial(game.press, "SPACE"))),
        (pilot.pad(game), chooser(partial(game.button, "DPAD_RIGHT"), partial(game.button, "A"))),
        (pilot.mouse(game)._replace(strike=click), partial(tour.pick, game)),
    )
    finished, heard, in_frames, figures = [], set(), watch_bakes(), []
    monkeypatch.setattr(game.app.sound, "play", lambda name, *_: heard.add(name))
    for controls, pick in ways:
        knight = game.app.file.settings.knights[0]
        game.app.pop(
            len(game.app.screens) - 1, hunt_screen(game.app, knight, PARTY, DICE, finished.append)
        )
        game.settle()
        hunting = game.on(Hunting)
        figures.append(hunting.spectacle.troupe)  # held, so that the next day bakes less
        tour.go_on(game, controls)
        pick("Red stag")
        while not hunting.hunt.bag or isinstance(hunting.scene.scroll, Told):
            assert not finished[len(figures) - 1 :], hunting.hunt.records
            if isinstance(hunting.scene.scroll, Riding):
                list(tour.ride(game, controls))
            elif isinstance(hunting.hunt.step, AtBay) and isinstance(hunting.scene.scroll, Asking):
                pick("Step in")
            else:
                tour.go_on(game, controls)
        pick("Go home")
        tour.go_on(game, controls)
    assert finished[0] == finished[1] == finished[2]
    assert (finished[0].step, finished[0].profit) == (Over(Ending.HOME), 70)
    rolls = [record.save for record in finished[0].records if isinstance(record, Rolled)]
    assert [summed(roll.modifiers) for roll in rolls] == [13 + 6, 13 + 6]
    assert all(roll.throws[0] != roll.cast.throw for roll in rolls)
    assert {"horn-found", "sniff", "hound", "stride", "dice", "bell", "horn-mort"} <= heard
    assert in_frames and not any(in_frames)


def test_no_frame_bakes_what_a_pause_has_ousted(play_cold, watch_bakes):
    game = play_cold(forgetful=True)
    opened(game, Covert())
    game.wait(450)
    in_frames = watch_bakes()
    game.press("ESCAPE")
    game.on(Pause)
    game.press("ESCAPE")
    game.wait(450)
    assert in_frames and not any(in_frames)


def test_an_interruption_pauses_the_chase_and_the_pause_can_leave_it_to_the_dice(game):
    saved = []
    hunting = opened(game, Chasing(Beast.FOX), changed=saved.append)
    chase = hunting.scene.scroll.chase

    def stall():
        game.now += 2000
        game.settle()

    for interruption in (
        partial(game.press, "ESCAPE"),
        partial(game.button, "START"),
        partial(game.click, 1250 + 128j),
        partial(game.post, pygame.WINDOWFOCUSLOST),
        stall,
    ):
        game.wait(1500)
        reached = chase.now
        interruption()
        game.on(Pause)
        game.wait(600)
        game.press("ESCAPE")
        assert chase.now == reached > 0
    game.press("ESCAPE")
    game.pick("To the dice")
    game.wait(300)
    assert isinstance(hunting.scene.hunt.step, Over)
    assert saved == [hunting.hunt]


def test_the_strange_knight_leads_to_a_challenge_and_back(game):
    def wayside(hunt, come_back):
        def yielded():
            come_back(Return(hunt.party.sheet, wounds=54, gold=25))
            game.app.pop()

        way = Way("Yield", picture(hunt_badge), "", yielded)
        game.app.push(Question(game.app, game.screen, "A challenge", [way]))

    hunting = opened(game, Lost(Stranger.KNIGHT), wayside=wayside)
    tour.pick(game, "Strike the shield")
    tour.go_on(game, pilot.keys(game))
    game.pick("Yield")
    game.wait(300)
    shown = hunting.scene.hunt
    assert (shown.step, shown.party.life, shown.winnings) == (Covert(), 7, 25)


def test_a_press_hard_upon_going_home_does_not_answer_the_old_question(game):
    hunting = opened(game, AtBay(Beast.BEAR, 60))
    game.wait(900)
    game.press("ESCAPE")
    game.pick("Go home")
    game.press("SPACE")
    assert (hunting.hunt.step, hunting.hunt.records) == (Over(Ending.HOME), ())


def test_a_loss_is_not_shown_before_its_dice_and_a_resize_loses_nothing(game):
    hunting = opened(game, AtBay(Beast.BEAR, 60))
    tour.pick(game, "Loose the hounds")
    game.app.window.native.size = (800, 450)
    game.post(pygame.WINDOWSIZECHANGED)
    assert (hunting.hunt.party.pack, hunting.scene.hunt.party.pack) == ((0,), (7,))
    tour.hear_out(game)
    assert hunting.scene.hunt.party.pack == (0,)
    assert game.app.canvas.scale == 800 / 1280
