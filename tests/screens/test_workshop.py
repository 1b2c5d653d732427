import shutil
import webbrowser

import pytest

from game.screens import lists
from game.screens.joust import Joust
from game.screens.title import Title
from game.screens.workshop import Workshop
from game.storage import grounds
from game.storage.examples import add_examples
from game.storage.skies import DEFAULT_SKY
from tests.maps import edited, properties, write_map


@pytest.fixture
def folder(home):
    (home / "workshop").mkdir(parents=True)
    return home / "workshop"


def card(game, name):
    found = (c for c in game.screen.menu.choices if getattr(c.face.args[0], "name", "") == name)
    return next(found, None)


def notices(game, monkeypatch):
    said, warn = [], game.app.warn
    monkeypatch.setattr(game.app, "warn", lambda words: (said.append(words), warn(words)))
    return said


def test_a_new_player_adds_the_examples_and_rides_a_guest_on_their_own_list(play):
    game = play()
    game.pick("Challenge", "The list", "Make your own")
    game.press("SPACE")
    game.until(lambda: "My List" in str(game.on(Workshop).menu.focus.face.args[0].title))
    game.button("B")
    game.button(*(f"DPAD_{way}" for way in game.route("More")), "A")
    game.click(card(game, "My List").at)
    game.pick("Guests", "She learned to ride on a plough horse, and has never been seen to hurry.")
    fixture = game.on(Joust).fixture
    assert (fixture.level.name, fixture.knights[1].name) == ("My List", "Dame Ysabel Thorne")


def test_the_page_of_lists_opens_before_any_map_is_painted_or_any_own_one_read(
    play, folder, monkeypatch
):
    game = play()
    game.pick("Challenge")
    write_map(folder)
    read, load = [], grounds.load_ground
    monkeypatch.setattr(grounds, "load_ground", lambda g: read.append(g.key) or load(g))
    monkeypatch.setattr(lists, "_views", {})
    game.pick("The list")
    assert card(game, "Kingsmead").face.args[1] is None and "workshop/yard.tmx" not in read
    game.until(lambda: card(game, "Nettlecombe Green").face.args[1])
    game.pick("More")
    game.until(lambda: card(game, "yard"))


def test_a_bad_map_shows_its_fault_and_a_sky_is_not_offered_as_a_list(play, folder):
    edited(write_map(folder), "orthogonal", "isometric")
    edited(DEFAULT_SKY, 'source="', f'source="{DEFAULT_SKY.parent}/', folder / "air.tmx")
    game = play()
    game.pick("Challenge", "The list", "More")
    game.until(lambda: len(game.screen.menu.choices) == 3 and card(game, "yard.tmx").do)
    assert "set Orientation to Orthogonal" in card(game, "yard.tmx").face.args[0].fault
    game.click(card(game, "yard.tmx").at)
    game.on(Workshop)


def test_the_title_opens_and_tells_of_bad_files_once(play, folder, monkeypatch):
    (folder / "a.tmx").write_text("<map")
    (folder / "b.toml").write_text("[[knights]]")
    game = play()
    said = notices(game, monkeypatch)
    game.until(lambda: said)
    game.on(Title)
    assert "workshop/a.tmx and 1 more" in said[0] and "is not XML" in said[0]
    game.pick("Challenge")
    game.press("ESCAPE")
    game.wait(1000)
    assert len(said) == 1


def test_a_tournament_with_guests_on_an_own_list_outlives_their_files(play, folder):
    add_examples()
    write_map(folder, properties(footing="soft"))
    game = play()
    game.app.file.change(level="workshop/yard.tmx", taught=frozenset({"tournament"}))
    game.pick("Tournament", "Sixteen lances")
    t = game.screen.t
    assert {"Dame Ysabel Thorne", "Sir Odo the Late"} <= {each.knight.name for each in t.entrants}
    assert t.course.conditions.footing == "soft"
    game.app.save()
    shutil.rmtree(folder)
    game = play()
    game.pick("Tournament", "Take up your tournament")
    assert game.screen.t == t


def test_the_folder_is_made_and_opened_or_the_player_is_told(play, home, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    game = play()
    said = notices(game, monkeypatch)
    game.pick("Challenge", "The list", "Make your own", "Open the folder")
    assert opened == [(home / "workshop").as_uri()] and (home / "workshop").is_dir()
    assert "written below" in said[0]
