import sys

import pygame
import pytest

from game.screens.joust import Joust
from game.screens.naming import Naming
from game.shell.devices import Devices
from game.shell.inputs import LEFT_KEYS, RIGHT_KEYS
from game.shell.window import Window, size_for_desktop
from game.storage.bindings import Bindings, Hand
from game.storage.display import Display, saved_display
from game.storage.settings import SettingsFile


@pytest.mark.parametrize(
    ("size", "pixel", "point"),
    [
        ((1024, 576), (1024, 576), 1280 + 720j),
        ((1280, 1024), (0, 152), 0),
        ((2560, 1080), (320 + 150, 300), 100 + 200j),
        ((3840, 2160), (300, 600), 100 + 200j),
        ((5120, 1440), (1280 + 200, 400), 100 + 200j),
        ((1080, 1920), (540, 960), 640 + 360j),
    ],
)
def test_a_click_lands_on_what_is_drawn_under_it_at_any_size(display, size, pixel, point):
    window = Window(size)
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
    (given,) = Devices(window.point).read(click)
    assert given.point == pytest.approx(point, abs=1)
    mark = point * window.scale
    window.page.fill("#ff0000", (mark.real - 3, mark.imag - 3, 6, 6))
    window.present()
    under = window.native.get_surface().get_at(
        (min(pixel[0], size[0] - 1), min(pixel[1], size[1] - 1))
    )
    window.native.destroy()
    assert under[:3] == pytest.approx((255, 0, 0), abs=4)


def test_fullscreen_toggles_while_riding_paused_writing_and_rebinding_and_is_kept(
    play, monkeypatch
):
    game = play("quick")
    # A new size would have every picture baked again.
    monkeypatch.setattr(Window, "_remake", lambda window: setattr(window, "_made", window.display))
    knight = game.app.file.settings.knights[0]
    for reach in (
        lambda: game.press("SPACE"),
        lambda: game.press("ESCAPE"),
        lambda: game.pick("Settings", "Keys", "the left player’s shield"),
        lambda: game.app.push(Naming(game.app, knight, print)),
    ):
        reach()
        game.settle()
        screen = game.screen
        game.press("F11")
        assert game.app.window.fullscreen
        game.post(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, key=0, mod=pygame.KMOD_LALT)
        assert not game.app.window.fullscreen and game.screen is screen
    game.press("F11")
    game.app.save()
    assert saved_display() == Display(fullscreen=True)


def test_an_input_method_has_the_keys_only_while_a_name_is_written(play, monkeypatch):
    game, listening, names = play("quick"), [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: listening.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: listening.append(False))
    game.settings(bindings=Bindings(Hand("w", "s", "a", "semicolon")))
    game.app.push(Naming(game.app, game.app.file.settings.knights[0], names.append))
    game.settle()
    game.press("SEMICOLON")  # M, on a French keyboard
    game.post(pygame.TEXTINPUT, text="M")
    game.post(pygame.TEXTEDITING, text="e", start=0, length=1)
    game.press("BACKSPACE", "RETURN", "ESCAPE")  # all the input method's
    game.post(pygame.TEXTINPUT, text="é")
    game.press("RETURN")
    assert [knight.name for knight in names] == ["Mé"]
    assert listening == [True, False]
    game.press("SEMICOLON")
    assert not game.on(Joust).briefing


@pytest.mark.parametrize(
    "name",
    ["Zoë O’Brien [2] 100% {x} 騎士 $HOME", "caf\udce9" * (sys.platform == "linux")],
)
def test_the_home_folder_may_have_any_name(play, tmp_path, monkeypatch, name):
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path / name / "Tiltyard"))
    game = play()
    game.pick("Settings", "Assists")
    game.press("LEFT")
    assert SettingsFile().settings.assists.speed == 90
    assert game.app.take_trouble() == ""


def test_a_window_that_slides_beneath_a_resting_mouse_does_not_move_the_focus(play):
    game = play("quick")
    game.press("ESCAPE")
    focus, elsewhere = game.screen.menu.focus, game.choice("Settings")
    game.post(pygame.WINDOWMOVED, x=0, y=0)
    game.point(elsewhere.at)
    assert game.screen.menu.focus is focus
    game.wait(700)
    game.point(elsewhere.at)
    assert game.screen.menu.focus is elsewhere


def test_a_chosen_size_is_taken_at_once_and_at_the_next_launch_if_the_screen_has_room(play):
    game = play("quick")
    game.press("ESCAPE")
    game.pick("Settings", "Picture")
    game.press("RIGHT")
    assert game.app.window.page.size == (1024, 576)
    for display, size in ((saved_display(), (1024, 576)), (Display(2160), size_for_desktop())):
        window = Window(display=display)
        assert window.page.size == size
        window.native.destroy()


def test_vsync_with_no_driver_for_it_leaves_a_plain_window_that_works(display):
    window = Window((320, 180), Display(vsync=True))
    window.page.fill("#ff0000")
    window.present()
    assert not window.synced and window.native.get_surface().get_at((160, 90)).r == 255
    window.native.destroy()


@pytest.mark.parametrize(("key", "side"), [("LEFT", RIGHT_KEYS), ("A", LEFT_KEYS)])
def test_keys_that_both_sides_share_do_not_change_the_prompts(display, key, side):
    devices = Devices(complex)
    for name in (key, "ESCAPE", "R", "BACKSPACE"):
        press = pygame.Event(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{name}"))
        assert [given.device for given in devices.read(press)] == [side]
