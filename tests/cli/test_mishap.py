import shutil
import tempfile

import pygame
import pytest

from game.cli import main, mishap
from game.screens.title import Title
from game.storage.files import BadFileError
from game.storage.settings import SettingsFile


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *said, **_: shown.append(said[1]))
    monkeypatch.delenv("SDL_VIDEODRIVER")
    return shown


def test_an_error_in_the_oven_is_logged_and_the_save_is_untouched(home, monkeypatch, capsys):
    file = SettingsFile()
    file.change(last_foe="expert")
    file.save()
    saved = file.path.read_bytes()
    monkeypatch.setattr(Title, "compose", lambda _: {}["squire"])
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests hold fonts
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert main([]) == 1
    (log,) = (home / "logs").iterdir()
    assert "KeyError: 'squire'" in log.read_text() and "in rehearse" in log.read_text()
    said = capsys.readouterr().err
    assert str(log) in said and said.count("\n") == 1
    assert file.path.read_bytes() == saved


def test_a_box_says_where_the_log_is_but_only_if_there_was_a_window(home, boxes):
    mishap.report(ValueError(), windowed=False)
    assert not boxes
    mishap.report(ValueError(), windowed=True)
    assert str(home / "logs") in boxes[0]


def test_a_bad_file_needs_no_log(home, boxes):
    mishap.report(BadFileError(home / "a.tmx", "is bad"), windowed=True)
    assert boxes == [f"{home / 'a.tmx'}: is bad"] and not home.exists()


def test_the_log_goes_elsewhere_if_the_folder_cannot_be_written(
    home, tmp_path, monkeypatch, capsys
):
    home.write_text("a file in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    mishap.report(OSError(), windowed=False)
    assert str(next(tmp_path.glob("tiltyard-logs/*.log"))) in capsys.readouterr().err


def test_only_the_latest_logs_are_kept(home):
    (home / "logs").mkdir(parents=True)
    for number in range(30):
        (home / "logs" / f"error-1999-{number:02}.log").touch()
    mishap.report(ValueError("latest"), windowed=False)
    logs = sorted((home / "logs").iterdir())
    assert len(logs) == mishap.MOST_LOGS and "latest" in logs[-1].read_text()


@pytest.mark.parametrize(("button", "kept"), [(0, "expert"), (1, "novice")])
def test_what_is_unsaved_at_the_end_may_be_tried_again(play, home, monkeypatch, button, kept):
    def make_room(_, words, *args, **kwargs):
        assert "settings.json could not be saved" in words
        home.unlink()
        return button

    app = play().app
    shutil.rmtree(home)
    home.write_text("a file in the way")
    app.file.change(last_foe="expert")
    monkeypatch.setattr(pygame.display, "message_box", make_room)
    monkeypatch.delenv("SDL_VIDEODRIVER")
    mishap.save_or_ask(app)
    assert not home.is_file() and SettingsFile().settings.last_foe == kept
