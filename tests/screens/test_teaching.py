"""The lessons, through real input events."""

import pygame
import pytest
from msgspec.structs import replace

from game.arena.course import AIM_FROM
from game.arena.open_field import Line, run_up
from game.art.text.typeset import roman, wrap
from game.campaign.combats import steps
from game.campaign.combats.terms import Kind
from game.rules.sides import LEFT
from game.screens.combats.contests import Foes
from game.screens.combats.ending import Ending
from game.screens.combats.hunting import day_out
from game.screens.combats.rolling import Rolling
from game.screens.halts import DEAF
from game.screens.hunt.hunting import Hunting
from game.screens.joust import Joust
from game.screens.swordplay.swordfight import Swordfight
from game.screens.teaching.first_swords import FirstSwords
from game.screens.teaching.first_wheel import FirstWheel
from game.screens.teaching.lessons import LESSONS
from game.screens.teaching.primer import Primer
from game.screens.teaching.topics import Topic
from game.screens.tournament.board import Board
from game.screens.tournament.entry import Entry
from game.storage.settings import SettingsFile
from tools import pilot
from tools.tours import combats
from tools.tours.rulebook import teach, until_it_waits


@pytest.fixture
def game(play):
    """A player who has been taught nothing, on a page that is quick to bake."""
    driver = play("quick", "--format", "duel")
    driver.app.file.change(taught=frozenset())
    return driver


def enter(game, screen, *choices):
    game.app.push(screen)
    game.settle()
    for choice in choices:
        game.wait(DEAF)
        game.pick(choice)


def test_every_topic_has_a_lesson_whose_words_fit_their_card():
    assert set(LESSONS) == set(Topic)
    for lesson in LESSONS.values():
        assert all(len(wrap(roman(step.words, 19), 364)) <= 5 for step in lesson.steps)


def test_the_wheel_is_taught_before_a_first_open_field_and_never_again(game):
    enter(game, Foes(game.app, Kind.WAR), "Barrier", "Novice", "To horse")
    assert game.on(Primer).topic is Topic.WAR
    game.press("SPACE")
    assert game.on(Primer).topic is Topic.WAR, "a press meant for the page before skipped it"
    game.wait(DEAF)
    game.click(640 + 300j, pygame.BUTTON_RIGHT)
    game.button("B")
    assert game.on(Primer).topic is Topic.WAR, "trying the shield skipped it"
    game.button("A")
    primer = game.on(Primer)
    assert primer.topic is Topic.OPEN_FIELD and primer.menu.focus is game.choice("Try it")
    game.button("START")
    assert game.on(Joust).briefing
    game.press("ESCAPE")
    game.pick("Leave")
    assert SettingsFile().settings.taught == {"war", "open_field"}
    game.pick("Novice")
    game.wait(DEAF)
    game.pick("To horse")
    game.on(Joust)


def test_nothing_is_taught_of_a_combat_that_is_left_to_the_dice(game):
    enter(game, Foes(game.app, Kind.DUEL), "Novice", "To the dice")
    game.on(Ending)
    assert not game.app.file.settings.taught


@pytest.mark.parametrize(
    ("screen", "choices", "topic", "contest"),
    [
        (Entry, ["Sixteen lances"], Topic.TOURNAMENT, Board),
        (
            lambda app: Foes(app, Kind.SKIRMISH),
            ["Novice", "Give the order"],
            Topic.SKIRMISH,
            Rolling,
        ),
    ],
)
def test_a_contest_takes_the_place_of_its_lesson(game, screen, choices, topic, contest):
    enter(game, lambda: screen(game.app), *choices)
    depth = len(game.app.screens)
    assert game.on(Primer).topic is topic
    game.press("ESCAPE")
    game.on(contest)
    assert len(game.app.screens) == depth


def test_a_first_hunt_is_taught(game):
    assert day_out(game.app).topic is Topic.HUNT
    game.app.file.teach(Topic.HUNT)
    assert isinstance(day_out(game.app), Hunting)


def test_swordplay_is_taught_when_the_swords_are_drawn(game):
    combats.enter(game, combats.bill(Kind.DUEL), combats.at(steps.Saddle))
    combats.pick(game, "Dismount")
    assert game.on(Primer).topic is Topic.SWORDPLAY
    game.press("ESCAPE")
    game.on(Swordfight)


def test_the_first_wheel_waits_on_the_gold_and_the_second_does_not(game):
    teach(game, Topic.OPEN_FIELD)
    game.pick("Try it")
    mouse, bout = pilot.mouse(game), game.on(FirstWheel).bout
    mouse.strike()
    assert "wheel!" in until_it_waits(game)
    game.wait(2000)
    mouse.shield()
    assert "Steer up" in until_it_waits(game)
    mouse.climb()
    game.until(lambda: bout.since_verdict >= DEAF)
    run = bout.record.runs[LEFT]
    assert (run_up(run.reined_at).value, run.line(AIM_FROM)) == (4, Line.CLOSE)
    mouse.strike()
    game.until(lambda: bout.since_verdict >= DEAF)
    assert bout.record.forfeited
    mouse.strike()
    assert game.on(Primer).menu.focus is game.choice("Go on")


def test_the_first_swords_wait_for_each_cut_and_parry(game):
    teach(game, Topic.SWORDPLAY)
    game.button("A")
    fight = game.on(FirstSwords)
    game.button("A")
    moves = {"wind up high": "DPAD_UP", "cut!": "A", "guard low": "DPAD_DOWN", "parry!": "B"}
    for words, button in [*moves.items()] * 2:
        assert words in until_it_waits(game)
        game.button(button)
    game.until(lambda: fight.since_closing >= DEAF)
    record = fight.bout.record
    cuts = [each for each in record.exchanges if each.deed.swings]
    assert [each.error(LEFT) for each in cuts] == [0, 0, 0, 0, None, None]
    assert [record.covered(each) for each in cuts[:4]] == [False, True] * 2
    game.button("A")
    game.on(Primer)


def test_with_one_button_no_practice_waits_for_an_aim(game):
    teach(game, Topic.OPEN_FIELD)
    game.app.file.change(assists=replace(game.app.file.settings.assists, one_button=True))
    game.pick("Try it")
    bout = game.on(FirstWheel).bout
    game.press("SPACE")
    until_it_waits(game)
    game.press("SPACE")
    game.until(lambda: bout.record.after)
    assert not bout.record.forfeited
