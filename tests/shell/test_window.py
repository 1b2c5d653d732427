import pygame
import pytest

from game.screens.challenge import Challenge
from game.screens.joust import Joust
from game.screens.pause import Pause
from game.shell.sound import Sound
from game.shell.window import size_for_desktop


def resize(game, size):
    game.app.window.native.size = size
    game.post(pygame.WINDOWSIZECHANGED)


@pytest.mark.parametrize("desktop", [(1024, 768), (1366, 768), (1920, 1080), (3440, 1440)])
def test_the_first_window_fits_the_desktop(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    width, height = size_for_desktop()
    assert width * 9 == height * 16
    assert width < desktop[0] and desktop[1] / 2 < height < desktop[1] - 80


@pytest.mark.parametrize(("size", "page"), [((800, 800), (800, 450)), ((1400, 405), (720, 405))])
def test_a_resized_window_is_drawn_at_its_own_size_and_clicks_land_true(play, size, page):
    game = play()
    resize(game, size)
    assert game.app.window.page.size == page
    assert game.app.canvas.scale == page[0] / 1280
    game.pick("Challenge")
    game.on(Challenge)


def test_resizing_mid_charge_pauses_and_the_match_goes_on(play):
    game = play("quick")
    game.press("SPACE")
    game.wait(2000)
    bout, time = game.on(Joust).bout, game.on(Joust).bout.time
    resize(game, (704, 396))
    game.on(Pause)
    assert bout.time == time
    game.press("ESCAPE")
    game.until(lambda: bout.record.after)


def test_with_no_sound_device_the_game_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    sound = Sound()
    assert not sound.open()
    sound.play("hoof")
    sound.murmur(1)


def test_every_sound_that_a_match_asks_for_is_shipped(play, monkeypatch):
    game = play("quick", "--left", "novice", "--right", "expert", "--seed", "2", step=150)
    game.app.open_devices()
    heard, sound = set(), game.app.sound.play
    monkeypatch.setattr(
        game.app.sound, "play", lambda name, *rest: (heard.add(name), sound(name, *rest))
    )
    game.settle()
    game.until(lambda: not isinstance(game.screen, Joust))
    assert {"trumpet-charge", "hoof", "couch", "splinter", "fall", "roar", "scroll"} <= heard


def test_a_press_that_is_queued_before_a_resize_does_not_use_the_old_surface(play):
    game = play()
    game.pick("Credits")
    before = game.screen.opened
    game.app.window.native.minimum_size = (1, 1)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RIGHT, key=0, mod=0))
    resize(game, (192, 108))
    resize(game, (128, 72))  # and this one comes while the leaf is turning
    assert game.screen.opened == before + 1
