import errno
import os
from pathlib import Path

import pytest

from game.cli import main
from game.storage.examples import add_examples
from game.storage.files import BadFileError, home, newest_first, read_bytes
from game.storage.writings import own_writings


def test_a_file_that_goes_while_it_is_listed_is_left_out(tmp_path):
    for age, name in enumerate(("old", "new")):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (age, age))
    listed = newest_first(tmp_path / name for name in ("old", "gone", "new"))
    assert [path.name for path in listed] == ["new", "old"]


def test_a_home_may_begin_with_a_tilde(monkeypatch):
    monkeypatch.setenv("TILTYARD_HOME", "~/jousts")
    assert home() == Path.home() / "jousts"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes")
def test_a_pipe_is_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "list.tmx")
    with pytest.raises(BadFileError, match="is a pipe"):
        read_bytes(tmp_path / "list.tmx", 100)


def test_a_full_disk_leaves_no_half_of_an_example(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(BadFileError, match="No space left"):
        patch.setattr(os, "fsync", full)
        add_examples()
    assert not any((home / "workshop").iterdir())
    add_examples()
    assert [writing.fault for writing in own_writings().values()] == ["", ""]


def test_a_name_that_the_system_refuses_is_no_crash(home, capsys):
    assert main(["replay", "a" * 300]) == 1
    assert capsys.readouterr().err.startswith("tiltyard: aaa") and not home.exists()


def test_a_mistyped_argument_is_not_obeyed_by_the_terminal(capsys):
    with pytest.raises(SystemExit):
        main(["--x\x1b[2J"])
    assert "--x?[2J" in capsys.readouterr().err
