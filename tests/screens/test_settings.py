"""The pages of settings, through real input events."""

import pygame
import pytest

from game.arena.course import AIM_FROM
from game.art.things.controls import PAD_PLACES
from game.screens.joust import Joust
from game.screens.settings.gamepad import PAD_AT
from game.screens.settings.holding import HANDFULS, PATIENCE, Holding
from game.screens.settings.hub import SettingsHub
from game.screens.settings.keys import KeysPage, place_of
from game.screens.settings.rebinding import WAITS
from game.shell.inputs import LEFT_KEYS, RIGHT_KEYS, Device, Kind
from game.storage.bindings import Bindings, Hand
from game.storage.display import Display
from game.storage.settings import Delays, Settings, SettingsFile, Volumes
from game.ui import dials
from game.ui.prompts import Control, caps_of
from tools.tours.settings import tap_along


@pytest.fixture
def game(play):
    game = play("quick", "--right", "human", step=150)
    game.press("ESCAPE")
    game.pick("Settings")
    return game


def kept(game):
    game.settle()
    return SettingsFile().settings


def bind(game, deed, *keys):
    game.pick(deed)
    game.press(*keys)


def ride(game):
    while not isinstance(game.screen, Joust):
        game.press("ESCAPE")
    game.press("SPACE", "RETURN")
    bout = game.screen.bout
    game.wait(AIM_FROM - 500 - bout.time)
    return bout.record.runs


def test_rebound_keys_ride_and_are_prompted_and_the_old_ones_still_work_the_menus(game):
    game.pick("Keys")
    bind(game, "the left player’s shield", "LSHIFT")
    game.pick("the right player’s shield")
    game.click(place_of("kp_0"))
    bind(game, "the right player’s strike", "A")
    assert kept(game).bindings == Bindings(
        Hand("w", "s", "lshift", "d"), Hand("up", "down", "kp_0", "a")
    )
    focus = game.screen.menu.focus
    game.press("LEFT", "A", "RIGHT", "D")
    assert game.screen.menu.focus is focus
    labels = game.app.devices.labels
    assert caps_of(LEFT_KEYS, labels, Control.SHIELD) == ("L Shift",)
    assert caps_of(RIGHT_KEYS, labels, Control.STRIKE) == ("A", "Enter")
    left, right = ride(game)
    game.press("LSHIFT", "KP_0", "KP_0", "RIGHT", "A", "LEFT")
    assert [len(run.guard_moves) for run in (left, right)] == [1, 2]
    assert [len(run.taps) for run in (left, right)] == [0, 1]


def test_a_clash_is_shown_and_is_kept_only_once_it_is_mended(game):
    game.pick("Keys")
    bind(game, "the left player’s strike", "UP")
    page = game.on(KeysPage)
    assert page.clashes == [("left", "strike"), ("right", "up")]
    assert "the up arrow" in page.message[0]
    assert kept(game).bindings == Bindings()
    bind(game, "the right player’s aim up", "D")
    assert (kept(game).bindings.left.strike, kept(game).bindings.right.up) == ("up", "d")
    game.pick("Reset")
    assert kept(game).bindings == page.draft == Bindings()


def test_asking_for_a_key_never_takes_a_menu_key_and_never_traps_a_player(game):
    game.pick("Keys")
    page = game.on(KeysPage)
    for way_out in (
        *(lambda key=key: game.press(key) for key in ("SPACE", "RETURN", "ESCAPE", "LALT")),
        lambda: game.button("B"),
        lambda: game.click(10 + 10j, pygame.BUTTON_RIGHT),
        lambda: game.wait(WAITS + 150),
    ):
        game.pick("the left player’s shield")
        assert page.asking
        way_out()
        assert game.screen is page and not page.asking and page.draft == Bindings()
    game.press("ESCAPE")
    game.on(SettingsHub)


def test_holding_them_all_names_a_key_that_the_keyboard_drops(game):
    game.pick("Keys", "Hold them all")
    page = game.on(Holding)
    for key in ("W", "A", "D", "UP", "RIGHT"):
        game.hold(key)
    game.wait(PATIENCE + 150)
    assert (page.passed, page.unheard) == (0, ["left"])
    for key in ("LEFT", "DOWN", "S"):
        game.hold(key)
    game.release("W")
    game.hold("W")
    assert (page.passed, page.unheard) == (len(HANDFULS), [])
    game.press("ESCAPE")
    game.on(KeysPage)


def test_a_gamepad_alone_rebinds_itself_and_aims_with_the_other_stick_inverted(game):
    def choose(words):
        game.button(*(f"DPAD_{way}" for way in game.route(words)), "A")

    def axis(name, value):
        axis = getattr(pygame, f"CONTROLLER_AXIS_{name}")
        game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    choose("Gamepad")
    choose("Shield")
    game.button("A")
    assert "always strikes" in game.screen.message[0]
    game.button("A")
    axis("TRIGGERRIGHT", 32000)
    axis("TRIGGERRIGHT", 0)
    game.button("DPAD_DOWN", "DPAD_RIGHT", "DPAD_DOWN", "A")
    game.pick("Aim up")
    game.click(PAD_AT + PAD_PLACES["y"])
    assert kept(game).bindings == Bindings(
        pad=Hand("y", "down", "rt", "a"), stick="right", inverted=True
    )
    assert caps_of(Device(Kind.PAD), game.app.devices.labels, Control.SHIELD) == ("RT",)
    game.button("B", "B", "B", "A")
    game.press("RETURN")
    joust = game.on(Joust)
    game.wait(1000 - joust.bout.time)
    game.button("B")
    axis("TRIGGERRIGHT", 32000)
    axis("LEFTY", -32767)
    axis("RIGHTY", 32767)
    assert len(joust.bout.record.runs[0].guard_moves) == 1
    assert joust.reins.aims[0][1] == 90


def test_each_volume_is_stepped_clicked_and_dragged_and_is_heard_at_once(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.sound, "set_volumes", lambda *volumes: heard.append(volumes))
    game.pick("Sound")
    game.press("LEFT", "LEFT", "RIGHT")
    crowd = game.choice("Crowd")
    start, end = (crowd.at + across for across in dials.ends(crowd.size))
    game.click(end)
    game.point((start + end) / 2 - 300j)
    game.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)
    game.point(start)
    assert kept(game).volumes == Volumes(music=90, crowd=50)
    assert heard[-1] == (0.9, 1, 0.5)
    game.pick("Reset")
    assert kept(game).volumes == Volumes()


def test_the_comforts_and_the_lessons_are_kept(game):
    game.pick("Lessons again", "Picture")
    game.press("DOWN", "DOWN", "DOWN", "SPACE", "DOWN", "LEFT", "DOWN", "SPACE")
    assert kept(game) == Settings(shake=False, flashes=False, larger_text=True)


def test_tapping_along_finds_each_delay_and_refuses_uneven_taps(game):
    game.pick("Timing", "Tap along by eye")
    list(tap_along(game, (70, 80, 90, 80, 300)))
    game.press("SPACE")
    game.pick("Tap along by ear")
    list(tap_along(game, (0, 150, 300, 450)))
    assert game.choice("Keep it").do is None
    game.press("SPACE")
    list(tap_along(game, (380,)))
    game.pick("Keep it")
    assert kept(game).delays == Delays(picture=80, sound=380)


def test_a_size_from_a_larger_screen_is_shown_on_one_that_offers_none(game, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(800, 600)])
    game.app.file.change(display=Display(height=1080))
    game.pick("Picture")
    assert game.choice("Window size").face.args[-1].args[:2] == (("to fit",), 0)
