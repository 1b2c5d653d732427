"""The rulebook and the credits: what they say, and how they are reached and read."""

import re
import tomllib
from importlib.metadata import metadata
from pathlib import Path

import pygame
import pytest

from game.art.pages import codex
from game.art.text.typeset import can_print
from game.campaign.combats import steps
from game.campaign.combats.terms import Kind
from game.campaign.miniature import Cast
from game.rules.road import hunt
from game.screens import credits
from game.screens.combats.hunting import day_out
from game.screens.combats.series import Rematches
from game.screens.joust import Joust
from game.screens.pause import Pause
from game.screens.rulebook.reading import CHAPTERS, Rulebook, topic_of
from game.screens.settings.hub import SettingsHub
from game.screens.teaching.primer import Primer
from game.screens.teaching.topics import Topic
from game.storage.content import challengers
from game.storage.levels import DEFAULT_LEVEL, load_level
from game.ui.blocks import Table, Text, room_left
from tools.tours import combats

CAST = Cast(challengers()["novice"].knight, challengers()["expert"].knight)


def spreads():
    return [spread for chapter in CHAPTERS for spread in chapter(CAST).spreads]


def rows_under(head):
    """The words of the table that has this head."""
    blocks = (block for spread in spreads() for block in (*spread.verso, *spread.recto))
    table = next(block for block in blocks if head in getattr(block, "heads", ()))
    return [" ".join(c.strip("*") for c in row if isinstance(c, str)) for row in table.rows]


@pytest.fixture
def game(play):
    return play("quick", "--format", "duel")


def test_every_leaf_fits_without_shrinking_its_text():
    for spread in (*spreads(), credits.sources(CAST), credits.tools(CAST)):
        for leaf in (spread.verso, spread.recto):
            assert room_left(leaf) >= 0, leaf[0]
            assert all(block.slack >= 0 for block in leaf if isinstance(block, Table)), leaf[0]
            assert all(can_print(getattr(block, "words", "")) for block in leaf)


def test_in_larger_text_a_chapter_keeps_its_words_and_topics_on_leaves_that_fit():
    def told(chapter):
        blocks = (block for each in chapter.spreads for block in each.verso + each.recto)
        topics = {topic for each in chapter.spreads for topic in each.topics}
        return [block.words for block in blocks if hasattr(block, "words")], topics

    for usual in (chapter(CAST) for chapter in CHAPTERS):
        larger = usual.in_larger_text()
        assert told(larger) == told(usual)
        for leaf in (leaf for each in larger.spreads for leaf in (each.verso, each.recto)):
            assert room_left(leaf) >= 0, leaf[0]
            assert all(block.zoom == 1.25 for block in leaf if isinstance(block, Text))


def test_every_topic_has_its_page():
    assert {topic for spread in spreads() for topic in spread.topics} == set(Topic)


def test_the_tables_give_the_figures_of_the_codes():
    assert rows_under("Bribes") == [
        "Friendly challenge 3 scores none",
        "Elimination round 4 wins it ×1",
        "Elimination final 6 repeats ×1",
        "Grand qualifier 4 ends it ×5",
        "Grand knockout 5 ends it ×1",
        "Grand semi-final 6 repeats ×5",
        "Grand final 6 repeats ×10",
    ]
    assert rows_under("Prizes")[-1] == "Grand 64 8,000–15,000 10, 6, 4, 3"
    assert rows_under("Diplomacy DC")[4::4] == ["100 15 +5", "1,750 23 +9", "15,000 31 +13"]
    assert rows_under("Her rank")[4] == "Nobility +10 +8 +8"
    assert rows_under("The day") == [
        "a fumble no adds a rout",
        "a failure no change a retreat",
        "20 or more +5 adds a victory",
        "30 or more +15 adds a triumph",
    ]


def test_a_table_follows_a_change_in_the_rules(monkeypatch):
    monkeypatch.setitem(hunt.QUARRY, hunt.Beast.STAG, hunt.Quarry(2, 3, 11))
    assert rows_under("Rarity")[1].startswith("red stag 2 3 11")


def test_it_opens_from_the_pause_at_the_contest_and_leads_back_to_it(play):
    game = play("quick", "--format", "exhibition", "--level", "levels/fields/harrow-down.tmx")
    joust = game.on(Joust)
    game.button("A")
    game.wait(500)
    game.button("START")
    game.button(*(f"DPAD_{way}" for way in game.route("Rulebook")), "A")
    assert Topic.OPEN_FIELD in spreads()[game.on(Rulebook).opened].topics
    time = joust.bout.time
    game.button(*(f"DPAD_{way}" for way in game.route("Teach me")), "A")
    assert game.on(Primer).topic is Topic.OPEN_FIELD
    assert len(game.on(Primer).menu.choices) == 1, "a second bout was offered over the first"
    game.button("START", "B")
    game.on(Pause)
    game.button("B")
    assert game.screen is joust and joust.bout.time == time


def test_each_contest_has_its_topic(game):
    level = load_level(DEFAULT_LEVEL)

    def topic(kind, step):
        bill = combats.bill(kind)
        c = combats.find(bill, combats.at(step), level)
        return topic_of(Rematches(game.app, bill, level).taken_up(c))

    ridden = (Kind.DEFENCE, Kind.EXHIBITION, Kind.WAR, Kind.TRIAL, Kind.ROAD)
    assert [topic(kind, steps.Passes) for kind in ridden] == [
        "duel",
        "exhibition",
        "war",
        "trial",
        "road",
    ]
    fought = (Kind.DUEL, Kind.ROAD, Kind.SKIRMISH)
    assert [topic(kind, steps.Swords) for kind in fought] == ["swordplay", "road", "skirmish"]
    assert topic_of(day_out(game.app)) is Topic.HUNT


def test_the_pause_leads_to_the_settings(game):
    game.app.push(Pause(game.app, game.screen, [], lambda _: None))
    game.settle()
    game.press(*game.route("Settings"), "SPACE")
    game.on(SettingsHub)
    game.press("ESCAPE")
    game.on(Pause)


def test_leaves_are_turned_by_keys_tabs_and_clicks_in_a_window_with_margins(game):
    game.app.window.native.size = 320, 240
    game.post(pygame.WINDOWSIZECHANGED)
    game.app.push(lambda: Rulebook(game.app))
    game.settle()
    game.wait(400)
    book = game.on(Rulebook)

    def leaves():
        area = game.app.canvas.pixels(codex.VERSO.inflate(0, -40))
        return pygame.image.tobytes(game.photograph().subsurface(area), "RGB")

    first = leaves()
    game.press("A")
    assert book.opened == 0
    game.press("D")
    assert book.opened == 1 and leaves() == first, "the old leaf lies until it is turned"
    game.wait(600)
    assert leaves() != first
    game.click(complex(*codex.VERSO.center))
    game.wait(600)
    assert book.opened == 0 and leaves() == first
    game.press("S", "SPACE")
    assert book.menu.focus is game.choice("Scoring") and book.opened == 3
    game.press("SPACE")
    assert book.menu.focus is game.choice("Formats"), "the open chapter's tab reads on"
    game.pick("Campaign")
    game.press("D")
    assert book.opened == book.spreads() - 1
    game.click(640 + 300j, pygame.BUTTON_RIGHT)
    assert book not in game.app.screens


def test_the_credits_name_every_dependency_with_its_licence():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    needed = {re.split("[<>=]", each)[0] for each in project["project"]["dependencies"]}
    credited = (*credits.LIBRARIES, credits.FONT)
    assert {library.name.lower() for library in credited} == needed
    for name, _, licence in credited:
        found = metadata(name)
        stated = found.get("License-Expression") or found["License"]  # such as "LGPL v2.1"
        assert licence.startswith(re.sub(" ?v", "-", stated)), name


def test_the_credits_are_reached_from_the_title_and_read_by_mouse(play):
    game = play()
    game.pick("Credits", "The tools")
    assert game.on(credits.Credits).opened == 1
    game.pick("Close")
    assert not isinstance(game.screen, credits.Credits)
