import pytest

from game.storage.settings import Settings, SettingsFile


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def changed():
    file = SettingsFile()
    file.change(last_foe="expert")
    file.save()
    return file


def test_settings_come_back_as_they_were_saved(path):
    assert changed().settings == SettingsFile().settings != Settings()
    assert list(path.parent.iterdir()) == [path]


def test_a_file_saved_by_a_windows_editor_reads_the_same(path):
    clean = changed().settings
    path.write_bytes(b"\xef\xbb\xbf\r\n" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert SettingsFile().settings == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "truncated"),
        ('{"steady_dice": "yes"}', "steady_dice"),
        ('{"stedy_dice": true}', "stedy_dice"),
        ('{"x": ' + "[" * 50_000, "nested"),
        (" " * 200_000, "limit"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_named_with_its_cause_and_never_lost(path, text, cause):
    path.write_text(text)
    assert "settings.json" in SettingsFile().trouble
    assert cause in SettingsFile().trouble
    changed()
    assert path.with_name("settings-damaged-1.json").read_text() == text


def test_a_file_from_a_newer_game_is_left_untouched(path):
    path.write_text('{"version": 99, "jetpack": true}')
    assert "newer" in changed().trouble
    assert path.read_text() == '{"version": 99, "jetpack": true}'


def test_a_folder_that_cannot_be_written_gets_a_message(home):
    home.write_text("a file stands where the folder should")
    file = changed()
    assert "could not be saved" in file.trouble
    assert file.settings.last_foe == "expert"
