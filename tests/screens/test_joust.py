from threading import Event

import pygame
import pytest

from game.arena.course import AIM_FROM
from game.arena.hands import Guard
from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT
from game.screens.decision import Decision
from game.screens.joust import Joust
from game.screens.pause import STARTLED, Pause
from tools import pilot

SOLO = ("quick", "--seed", "3")
HOTSEAT = (*SOLO, "--right", "human")


def first_pass(game, players):
    list(pilot.ride_pass(game, players))
    return game.on(Joust).bout.record


def riding(game, until=1000):
    game.press("SPACE")
    joust = game.on(Joust)
    game.wait(until - joust.bout.time)
    return joust


@pytest.mark.parametrize("device", [pilot.keys, pilot.mouse, pilot.pad])
def test_each_device_alone_spurs_aims_and_strikes(play, device):
    game = play(*SOLO)
    ridden = first_pass(game, {LEFT: device(game)}).result
    named = {modifier.name: modifier.value for modifier in ridden.blows[LEFT].attack.modifiers}
    assert ridden.blows[LEFT].strike.zone is Zone.BODY
    assert named["perfect strike"] == 6
    assert named["aim"] > 0
    assert ridden.meeting.rolls[LEFT].modifiers[-1].value == 6


def test_the_same_presses_give_the_same_match_at_any_frame_rate(play):
    matches = []
    for step in (17, 140):
        game = play(*SOLO, step=step)
        matches.append(first_pass(game, {LEFT: pilot.keys(game)}).after)
    assert matches[0] == matches[1]


def test_a_match_ends_in_a_decision_and_a_rematch_is_one_key(play):
    game = play(*SOLO)
    first = pilot.ride_match(game, {LEFT: pilot.keys(game)}).match
    assert len(first.passes) == 3
    game.on(Decision)
    game.press("R")
    second = game.on(Joust)
    assert not second.briefing
    assert second.match.passes == ()
    assert second.match.dice != first.dice


def test_no_frame_bakes_through_the_result_and_a_rematch(play_cold, watch_bakes):
    game = play_cold(*SOLO)
    in_frames = watch_bakes()
    solo = {LEFT: pilot.keys(game)}
    pilot.ride_match(game, solo)
    game.press("R")
    first_pass(game, solo)
    assert in_frames and not any(in_frames)


def test_no_frame_bakes_what_a_pause_at_a_verdict_has_ousted(play_cold, watch_bakes, monkeypatch):
    game = play_cold(*SOLO, forgetful=True)
    first_pass(game, {LEFT: pilot.keys(game)})
    in_frames = watch_bakes()
    monkeypatch.setattr(Joust, "warm", lambda *_: None)  # a player may ride on before it is done
    game.press("ESCAPE", "ESCAPE")
    game.wait(450)
    game.press("SPACE")
    assert not game.on(Joust).bout.record.after
    assert in_frames and not any(in_frames)


def test_a_verdict_is_deaf_for_400_ms(play):
    game = play(*SOLO, step=50)
    bout = riding(game).bout
    game.until(lambda: bout.since_verdict >= 0)
    game.wait(390 - bout.since_verdict)
    game.press("SPACE")
    assert bout.record.after
    game.wait(20)
    game.press("SPACE")
    assert bout.record.after is None


def test_hotseat_waits_for_both_players(play):
    game = play(*HOTSEAT)
    joust = game.on(Joust)
    game.press("SPACE", "SPACE")
    assert joust.briefing
    game.press("RETURN")
    assert not joust.briefing
    game.until(lambda: joust.bout.since_verdict > 400)
    game.press("RETURN")
    game.wait(5000)
    assert joust.bout.record.after
    game.press("D")
    assert joust.bout.record.after is None


def test_two_players_keys_move_only_their_own_knight(play):
    game = play(*HOTSEAT)
    game.press("RETURN")
    joust = riding(game, AIM_FROM)
    game.press("RIGHT")
    game.hold("S")
    game.wait(1100)
    left, right = joust.bout.record.runs
    assert (left.guard(9000), right.guard(9000)) == (Guard.LOW, Guard.HIGH)
    assert left.heights[-1] < right.heights[-1] - 40


def test_two_gamepads_take_a_side_each(play):
    game = play(*HOTSEAT)
    game.button("A", pad=7)
    game.button("A", pad=4)
    game.wait(1500)
    game.button("B", pad=4)
    runs = game.on(Joust).bout.record.runs
    assert [len(run.guard_moves) for run in runs] == [0, 1]


def test_a_hotseat_match_by_mouse_and_keys(play):
    game = play(*HOTSEAT)
    match = pilot.ride_match(game, {LEFT: pilot.mouse(game), RIGHT: pilot.keys(game, RIGHT)}).match
    assert all(blow.attack for ridden in match.passes for blow in ridden.blows)


def test_the_pointer_is_hidden_only_while_there_is_a_mark_to_watch(play):
    game = play(*SOLO)
    bout = riding(game).bout
    seen = [pygame.mouse.get_visible()]
    game.wait(AIM_FROM + 100 - bout.time)
    seen.append(pygame.mouse.get_visible())
    game.press("ESCAPE")
    seen.append(pygame.mouse.get_visible())
    assert seen == [True, False, True]


def stall(game):
    game.now += 2000
    game.settle()


@pytest.mark.parametrize(
    "interruption",
    [
        lambda game: game.press("ESCAPE"),
        lambda game: game.button("START"),
        lambda game: game.click(1250 + 128j),
        lambda game: game.post(pygame.WINDOWFOCUSLOST),
        lambda game: game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0),
        stall,
    ],
)
def test_an_interruption_pauses_and_skips_nothing(play, interruption):
    game = play(*SOLO)
    bout = riding(game).bout
    interruption(game)
    game.on(Pause)
    game.wait(3000)
    game.press("ESCAPE")
    game.wait(1100)
    assert bout.time == 1000
    game.wait(500)
    assert bout.time > 1000


def test_mashing_through_the_count_does_not_hit_a_ring_that_was_paused(play):
    game = play(*SOLO)
    bout = riding(game).bout
    game.wait(bout.record.course.strike_at - 60 - bout.time)
    game.press("ESCAPE")
    game.press("ESCAPE")
    while not bout.record.blows:
        game.press("SPACE")
        game.wait(110)
    assert bout.record.runs[LEFT].struck_at is None


def test_a_key_let_go_during_a_pause_is_not_still_held(play):
    game = play(*SOLO)
    bout = riding(game, AIM_FROM).bout
    game.hold("S")
    game.press("ESCAPE")
    game.release("S")
    game.press("ESCAPE")
    game.until(lambda: bout.record.blows)
    assert bout.record.runs[LEFT].heights[-1] > -20


def test_horses_that_wait_long_for_the_oven_say_so(play, monkeypatch):
    game, baked, said = play(*SOLO), Event(), []
    joust, canvas = game.on(Joust), game.app.canvas
    monkeypatch.setattr(joust, "warm", lambda _: baked.wait(10))
    monkeypatch.setattr(canvas, "draw", lambda _, painter, *words: said.extend(words))
    joust.briefing = False
    joust.take_the_line()
    time = joust.bout.time
    joust.advance(-time - 1)
    for words in (0, 1):
        joust.advance(300)
        joust.draw_halts(canvas)
        assert joust.bout.time == -1 and sum("girths" in str(each) for each in said) == words
    baked.set()
    game.app.oven.wait()
    said.clear()
    joust.advance(16)
    joust.draw_halts(canvas)
    assert joust.bout.time == 15 and not said


def test_two_computers_ride_match_after_match(play):
    game = play("quick", "--left", "expert", "--right", "novice", "--seed", "1", step=150)
    first = game.on(Joust)
    game.until(lambda: isinstance(game.screen, Joust) and game.screen is not first)
    assert first.match.outcome
    assert len(game.app.screens) == 1


def test_leaving_a_quick_match_ends_the_game(play):
    game = play(*SOLO)
    game.press("ESCAPE")
    game.pick("Leave")
    assert not game.app.running


def test_the_pause_has_no_way_out_once_the_lance_is_couched(play):
    game = play(*SOLO)
    bout = riding(game).bout
    game.wait(bout.record.course.couch_at - bout.time)
    game.press("ESCAPE")
    with pytest.raises(AssertionError, match="no 'Leave'"):
        game.choice("Leave")


def test_riding_on_into_a_stall_chooses_nothing(play):
    game = play(*SOLO)
    riding(game)
    game.hold("DOWN")
    stall(game)
    game.press("RIGHT", "RETURN")
    game.wait(STARTLED + 300)
    assert game.on(Pause).menu.focus is game.choice("Ride on")
    game.press("RETURN")
    game.on(Joust)
