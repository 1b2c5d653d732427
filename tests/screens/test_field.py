"""Every kind of pass, on the one match screen."""

import pytest

from game.arena.computer import Computer
from game.arena.course import AIM_FROM
from game.arena.open_field import LAST_MOMENT, Line
from game.art.drawing.canvas import MIDDLE
from game.art.drawing.pen import Pen
from game.rules.match import Outcome, Reason
from game.rules.sides import LEFT, RIGHT
from game.screens.decision import Decision
from game.screens.joust import Joust
from game.storage.levels import OPEN_FIELD, WAYSIDE
from tools import pilot
from tools.tours.field import enter, terms

EXHIBITION = ("quick", "--format", "exhibition", "--level", str(OPEN_FIELD), "--seed", "3")
SOLO = (None, Computer.standard("novice"))


def test_hotseat_players_wheel_and_steer_by_mouse_and_keys(play):
    game = play(*EXHIBITION, "--right", "human", step=150)
    bout = game.on(Joust).bout
    for phase in pilot.ride_pass(game, {LEFT: pilot.mouse(game), RIGHT: pilot.keys(game, RIGHT)}):
        if phase == "wheel":
            game.wait(-bout.time)
            game.press("DOWN")
        elif phase == "spur":
            assert [run.reined_at for run in bout.record.runs] == [LAST_MOMENT - 100] * 2
            game.point(MIDDLE + 100j)
            assert [run.line(AIM_FROM) for run in bout.record.runs] == [Line.CLOSE] * 2
    assert all(blow.attack for blow in bout.record.result.blows)


def test_a_gamepad_wheels_and_dodges_in_a_trial_and_nothing_is_baked_on_the_way(
    play_cold, monkeypatch
):
    game = play_cold(*EXHIBITION)
    bout = enter(game, terms("trial"), OPEN_FIELD, SOLO).bout
    phases = pilot.ride_pass(game, {LEFT: pilot.pad(game)})
    with monkeypatch.context() as patch:
        next(phases)
        patch.setattr(Pen, "__init__", lambda *_: pytest.fail("baked in the middle of a charge"))
        assert [next(phases), next(phases)] == ["spur", "couch"]
    list(phases)
    assert bout.record.result.dodged(LEFT)


def test_an_idle_rider_leaves_the_bounds_and_loses(play):
    game = play(*EXHIBITION, step=150)
    joust = game.on(Joust)
    game.press("SPACE")
    game.until(lambda: joust.bout.since_verdict > 3000)
    assert joust.match.outcome == Outcome(RIGHT, Reason.BOUNDS)
    game.press("SPACE")
    game.on(Decision)


def test_the_road_is_ridden_until_the_lances_are_dropped(play):
    game = play(*EXHIBITION, step=150)
    enter(game, terms("road", 1), WAYSIDE, SOLO)
    match = pilot.ride_match(game, {LEFT: pilot.keys(game)}).match
    assert match.outcome.reason is Reason.SWORDS
    assert match.passes[-1].toll.fought.jousted
    game.on(Decision)


def test_a_joust_of_war_may_be_yielded_from_the_pause_and_a_trial_may_not(play):
    game = play(*EXHIBITION)
    joust = enter(game, terms("war"), OPEN_FIELD, SOLO)
    game.press("ESCAPE")
    game.pick("with your life")
    game.on(Decision)
    assert joust.match.outcome == Outcome(RIGHT, Reason.SURRENDER)
    enter(game, terms("trial"), OPEN_FIELD, SOLO)
    game.press("ESCAPE")
    assert not any("Yield" in choice.hint for choice in game.screen.menu.choices)
