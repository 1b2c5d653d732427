"""What reaches the mixer, as screens come and go."""

import threading

import pygame
import pytest

from game.shell import music
from game.shell.music import DUCKED, FALLS, RISES
from game.shell.screen import Screen
from game.shell.sound import Sound


class Listener:
    def __init__(self, sound, monkeypatch):
        self.sound, self.time = sound, 0
        self.opened, self.places, self.threads = [], [], set()
        load, play = pygame.mixer.music.load, pygame.mixer.music.play

        def loading(path):
            self.opened.append((path.stem, pygame.mixer.music.get_volume()))
            self.threads.add(threading.current_thread())
            load(path)

        def playing(loops, start):
            self.places.append(start)
            play(loops, start)

        monkeypatch.setattr(pygame.mixer.music, "load", loading)
        monkeypatch.setattr(pygame.mixer.music, "play", playing)

    def catch_up(self):
        self.sound._decoder.submit(int).result()

    def hear(self, milliseconds, *screens):
        """The music's volume at each frame."""
        volumes = []
        for _ in range(milliseconds // 20):
            self.time += 20
            self.sound.accompany(screens, self.time)
            self.catch_up()
            volumes.append(pygame.mixer.music.get_volume())
        return volumes

    @property
    def pieces(self):
        return [piece for piece, _ in self.opened]


def screen(**attributes):
    return type("Any", (Screen,), attributes)()


TITLE, LISTS, MENU = screen(music="title"), screen(music="lists"), screen()


@pytest.fixture
def ear(monkeypatch):
    sound = Sound()
    assert sound.open()
    sound.load()
    yield Listener(sound, monkeypatch)
    sound.close()


def test_a_screen_keeps_the_music_beneath_it_unless_it_asks_for_silence(ear):
    assert ear.hear(2000, TITLE)[-1] == 1
    assert set(ear.hear(1000, TITLE, MENU, MENU)) == {1}
    assert ear.pieces == ["title"] and pygame.mixer.music.get_busy()
    ear.hear(1000, TITLE, screen(music=""), MENU)
    assert not pygame.mixer.music.get_busy()


def test_one_piece_fades_out_before_the_next_is_opened_off_the_main_thread(ear):
    ear.hear(2000, TITLE)
    volumes = ear.hear(FALLS + RISES + 100, TITLE, LISTS)
    assert ear.opened[1] == ("lists", 0) and volumes[-1] == 1
    assert max(abs(a - b) for a, b in zip([1, *volumes], volumes, strict=False)) < 0.06
    assert threading.main_thread() not in ear.threads


def test_a_piece_goes_on_from_where_it_was_left_however_often_it_has_looped(ear, monkeypatch):
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 2 * 75_240 + 9_000)
    for top in (TITLE, LISTS, TITLE):
        ear.hear(1000, top)
    assert ear.places == pytest.approx([0, 0, 9], abs=0.01)


def test_the_music_ducks_for_cues_and_comes_back_in_a_pause(ear):
    charge = screen(music="lists", hushed=True)
    ear.hear(2000, LISTS)
    assert ear.hear(FALLS, charge)[-1] == DUCKED
    assert ear.hear(RISES, charge, MENU)[-1] == 1


def test_the_music_gives_way_for_as_long_as_a_fanfare_lasts(ear):
    ear.hear(2000, TITLE)
    ear.sound.play("cheer")
    assert set(ear.hear(500, TITLE)) == {1}
    ear.sound.play("trumpet-victory")  # 2.55 s
    assert set(ear.hear(2500, TITLE)[FALLS // 20 :]) == {DUCKED}
    assert ear.hear(RISES, TITLE)[-1] == 1


def test_each_volume_governs_its_own_sounds(ear):
    def sounding(name):
        pygame.mixer.stop()
        ear.sound.play(name)
        ear.catch_up()
        return pygame.mixer.get_busy()

    ear.sound.set_volumes(0.5, 1, 0)
    assert ear.hear(2000, TITLE)[-1] == 0.25 and not pygame.mixer.Channel(0).get_volume()
    assert sounding("neigh") and not sounding("roar")
    ear.sound.set_volumes(0, 0, 1)
    assert sounding("roar") and not sounding("neigh")
    ear.hear(100, TITLE)
    assert pygame.mixer.Channel(0).get_volume() and not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("damaged", [False, True])
def test_a_bad_file_is_named_once_and_the_rest_play_on(ear, monkeypatch, tmp_path, capsys, damaged):
    if damaged:
        (tmp_path / "title.ogg").write_text("no music")
    with monkeypatch.context() as patch:
        patch.setattr(music, "_PIECES", tmp_path)
        ear.hear(1000, TITLE)
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"{tmp_path / 'title.ogg'}: ")
    ear.hear(1000, LISTS)
    assert pygame.mixer.music.get_busy()


def test_with_no_device_there_is_no_music(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    listener = Listener(Sound(), monkeypatch)
    assert not listener.sound.open()
    listener.sound.accompany([TITLE], 1000)
    listener.sound.close()
    assert not listener.opened


def test_a_joust_has_its_piece_and_hushes_it_from_the_charge_to_the_verdict(play, monkeypatch):
    game = play("quick", "--left", "human", "--right", "novice", "--seed", "2", step=150)
    ear = Listener(game.app.sound, monkeypatch)
    game.app.open_devices()

    def volume_after(milliseconds):
        game.wait(milliseconds)
        ear.catch_up()
        return pygame.mixer.music.get_volume()

    assert volume_after(2000) == 1 and ear.pieces == ["lists"]
    game.press("SPACE")
    assert volume_after(1000) == DUCKED
    game.until(lambda: game.screen.bout.since_verdict >= 0)
    assert volume_after(RISES) == 1
