from pathlib import Path

import pytest

from game.arena.assists import Assists
from game.storage.bindings import Bindings, Hand
from game.storage.settings import Delays, Settings, SettingsFile, read_settings

LEFT_HAND = '{"bindings": {"left": {"up": "w", "down": "s", "shield": "a", "strike": "%s"}}}'
TYPED = """
// Mine. See http://example.invalid/"help"
{
  "Steady Dice": True,   # for now
  /* a slow
     television */ "DELAYS": {"Picture": "80", "sound": null,},
\t"level": "Mine // not a comment,]",
  "assists":\xa0{"one-button": "yes", "speed": 70.0, "helped": "Left"},
  "bests": {"rings": "31", "quintain": 40.0},
  "bindings": {"left": {"up": "W", "down": "S", "shield": "LShift", "strike": " f"}},
}
"""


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
        ('{"charm": true', "line 1: it ends too soon"),
        ('{"steady_dice": "perhaps"}', "steady_dice"),
        ('{"stedy_dice": true}', "did you mean steady_dice?"),
        ('{\n"charm": true\n"rumble": 5}', "line 3: a comma"),
        ("{\n“charm”: true}", 'line 2: put each name in straight "quotes"'),
        ('{"assists": {"speed": 50%}}', "line 1"),
        ('{"assists": {"speed": 20}}', "speed: make it a whole number from 50 to 100"),
        ('{"rumble": 0, "Rumble": 50}', "rumble is given twice"),
        ('{"rumble": 0, "rumble": 50}', "given twice"),
        ('{"rumble": ' + "9" * 5000 + "}", "digits"),
        ('{"level": "\\ud800"}', "level"),
        ('{"taught": "sky"}', "taught"),
        ('{"rumble": NaN}', "rumble: make it a whole number from 0 to 100"),
        ('{"bests": {"rings": "lots"}}', "bests, rings: make it a whole number"),
        (LEFT_HAND % "up", "left.strike and right.up are both 'up'"),
        (LEFT_HAND % "escape", "left.strike cannot be 'escape'"),
        ("[]", "must begin with {"),
        ("", "is empty"),
        ("\ufeff \n", "is empty"),
        ('"\\' * 49_000, "line 1"),
        ('{"x": ' + "[" * 50_000, "nested"),
        (" " * 200_000, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_named_with_its_cause_and_never_lost(path, text, cause):
    path.write_text(text, "utf-8")
    assert "settings.json" in SettingsFile().trouble
    assert cause in SettingsFile().trouble
    changed()
    assert path.with_name("settings-damaged-1.json").read_text("utf-8") == text


def test_a_file_from_a_newer_game_is_left_untouched(path):
    path.write_text('{"version": 99, "jetpack": true}')
    assert "newer" in changed().trouble
    assert path.read_text() == '{"version": 99, "jetpack": true}'


def test_a_folder_that_cannot_be_written_gets_a_message(home):
    home.write_text("a file stands where the folder should")
    file = changed()
    assert "could not be saved" in file.trouble
    assert file.settings.last_foe == "expert"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_as_people_type_it_reads_as_they_meant(path, encoding, ending):
    path.write_bytes(TYPED.replace("\n", ending).encode(encoding))
    file = SettingsFile()
    assert file.trouble is None
    assert file.settings == Settings(
        steady_dice=True,
        delays=Delays(80),
        bests={"rings": 31, "quintain": 40},
        level="Mine // not a comment,]",
        assists=Assists(speed=70, one_button=True, helped="left"),
        bindings=Bindings(Hand("w", "s", "lshift", "f")),
    )


def test_a_file_in_an_old_windows_code_page_is_not_guessed_at(path):
    path.write_bytes('{"level": "Sévérac"}'.encode("cp1252"))
    assert "save it as UTF-8" in SettingsFile().trouble


def test_a_name_is_spaced_plainly_and_must_be_one_that_the_font_can_print(path):
    changed()
    clean = path.read_text("utf-8")
    path.write_text(clean.replace("Sir Walther", "Sir\xa0Gérard"), "utf-8")
    assert read_settings(path).knights[0].name == "Sir Gérard the Red"
    path.write_text(clean.replace("Sir Walther", "騎士"), "utf-8")
    assert "player 1, knight, name: 騎 cannot be printed" in SettingsFile().trouble


def test_one_bad_setting_does_not_cost_the_others(path):
    path.write_text('{"rumble": 500, "charm": true, "bests": {"Rings": 7}}')
    file = SettingsFile()
    assert file.settings == Settings(charm=True, bests={"Rings": 7})
    assert "rumble" in file.trouble and "settings-damaged-1.json" in file.trouble


def test_an_edit_made_while_the_game_is_open_is_not_written_over(path):
    file = changed()
    path.write_text('{"charm": true}')
    file.change(rumble=0)
    file.save()
    assert path.with_name("settings-edited.json").read_text() == '{"charm": true}'
    assert "settings-edited.json" in file.trouble


def test_two_copies_of_the_game_keep_each_others_changes(path):
    one, other = SettingsFile(), SettingsFile()
    one.change(charm=True, bests={"rings": 30, "pole": 9})
    one.change_player(0, handicap=2)
    one.teach("sky")
    other.change(bests={"rings": 20, "test": 5})
    other.change_player(1, handicap=4)
    other.teach("field")
    one.save()
    other.save()
    other.change(rumble=0)
    other.save()
    both = SettingsFile().settings
    assert (both.charm, both.rumble, both.taught) == (True, 0, {"sky", "field"})
    assert both.bests == {"rings": 30, "pole": 9, "test": 5}
    assert [player.handicap for player in both.players] == [2, 4]


@pytest.mark.parametrize(
    ("text", "kept_as"), [("{", "settings-damaged-1.json"), ('{"version": 9}', "settings.json")]
)
def test_a_file_that_turns_unreadable_while_the_game_is_open_is_kept(path, text, kept_as):
    file = changed()
    path.write_text(text)
    file.change(rumble=0)
    file.save()
    assert path.with_name(kept_as).read_text() == text and kept_as in file.trouble


def test_the_example_in_the_manual_is_sound(path):
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    path.write_text(manual.split("```")[1].removeprefix("json"))
    assert read_settings(path).bindings.pad.strike == "rt"
