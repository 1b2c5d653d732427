"""The first lesson and the practice yard, through real input events."""

import gc
import weakref

import pytest

from game.arena.assists import Assists
from game.arena.course import AIM_FROM, BEATS
from game.arena.yard.lesson import STEPS
from game.arena.yard.marks import Skill
from game.arena.yard.practice import clouted, took_ring
from game.rules.sides import LEFT
from game.screens.halts import DEAF
from game.screens.joust import Joust
from game.screens.pause import Pause
from game.screens.replays.encore import Encore
from game.screens.title import Title
from game.screens.yard.award import Award
from game.screens.yard.bout import YARD
from game.screens.yard.drill import Drill
from game.screens.yard.lesson import Lesson
from game.screens.yard.parting import Parting
from game.screens.yard.welcome import Welcome
from game.screens.yard.yard import Yard
from game.storage.levels import shipped_lists
from game.storage.settings import SettingsFile
from game.ui.yard.hud import AGAIN_AT
from tools.tours import yard

STEP = 150
READING, REACTING = 3000, 1000  # a newcomer, at each of the master's briefs and at each stop


@pytest.fixture(autouse=True)
def same_sway(monkeypatch):
    for module in ("bout", "drill"):
        monkeypatch.setattr(f"game.screens.yard.{module}.fresh_seed", lambda: "yard")


@pytest.fixture
def launch(play, drivers):
    """As a player starts the game, offer and all."""

    def start():
        if drivers:
            drivers.pop().close()
        return play(step=STEP, welcoming=True)

    return start


def test_the_offer_is_made_once_and_the_yard_is_no_list(launch):
    driver = launch()
    driver.on(Welcome)
    driver.press("ESCAPE")
    driver.on(Title)
    launch().on(Title)
    assert YARD not in shipped_lists()


def test_a_newcomer_is_taught_within_ninety_seconds_and_led_to_a_joust(launch):
    driver = launch()
    driver.press("SPACE")
    lesson, hands, began, ridden = driver.on(Lesson), yard.keys(driver), driver.now, []
    while driver.screen is lesson:
        ridden.append(lesson.step.skill)
        driver.wait(READING - DEAF)
        for _ in yard.ride(driver, hands):
            if lesson.stopped:
                time = lesson.bout.time
                driver.wait(REACTING)
                assert lesson.bout.time == time and lesson.hint.now
        if lesson.step.skill:
            driver.until(lambda: lesson.brief)
        else:
            driver.wait(READING)
            hands.strike()
    assert ridden == [*Skill, None] and lesson.learnt == (True,) * len(Skill)
    assert 75_000 < driver.now - began <= 90_000
    driver.press("SPACE")
    assert [type(screen) for screen in driver.app.screens] == [Title, Joust]


@pytest.mark.parametrize("device", [yard.mouse, yard.pad])
def test_the_lesson_needs_no_keys(launch, device):
    driver = launch()
    hands = device(driver)
    driver.pick("Teach me") if device is yard.mouse else hands.strike()
    slates = [name for name in yard.lesson(driver, hands) if name.endswith("slate")]
    assert len(slates) == len(STEPS)
    driver.on(Parting)


def test_the_lesson_waits_repeats_a_failure_once_and_can_be_skipped(play):
    driver = play(step=STEP)
    driver.pick("Practice", "The lesson")
    lesson = driver.on(Lesson)
    for _ in range(2):
        assert lesson.step.skill is Skill.SPUR
        driver.wait(DEAF)
        driver.press("SPACE")
        for beat in BEATS[:2]:
            driver.until(lambda: lesson.stopped)
            assert lesson.bout.time == beat
            driver.press("SPACE", "SPACE")
        driver.until(lambda: lesson.brief)
    assert lesson.step.skill is Skill.AIM and lesson.learnt == (False,)
    driver.press("ESCAPE")
    driver.pick("Skip the lesson")
    driver.on(Parting)
    driver.pick("Practise")
    assert [type(screen) for screen in driver.app.screens] == [Title, Yard]


def test_one_button_and_an_automatic_spur_ride_the_whole_lesson(play):
    driver = play(step=STEP)
    driver.pick("Practice")
    driver.app.file.change(assists=Assists(one_button=True, automatic_spur=True))
    driver.pick("The lesson")
    lesson, ridden = driver.on(Lesson), {}
    while lesson.step.skill:
        driver.wait(DEAF)
        driver.press("SPACE")
        while not lesson.bout.record.after:
            driver.wait(STEP)
            if lesson.stopped:
                driver.press("SPACE")
        ridden[lesson.step.skill] = lesson.step.passed(lesson.bout.record)
        driver.until(lambda: lesson.brief)
    assert ridden == {Skill.AIM: True, Skill.STRIKE: True, Skill.SEAT: True}


def test_rings_gather_on_the_lance_and_the_best_score_lasts(play):
    driver = play(step=STEP)
    driver.pick("Practice", "The rings")
    drill, hands = driver.on(Drill), yard.mouse(driver)
    for _ in yard.drill(driver, hands):
        pass
    assert len(drill.rings) == 4 and took_ring(drill.bout.record)
    assert driver.on(Award).score == drill.score >= drill.exercise.bars[-1]
    assert SettingsFile().settings.bests == {"rings": drill.score}
    driver.app.pop(then=Drill(driver.app, drill.exercise._replace(targets=drill.targets[:1])))
    driver.settle()
    for _ in yard.drill(driver, hands):
        pass
    assert 0 < driver.on(Award).score < drill.score
    assert SettingsFile().settings.bests == {"rings": drill.score}


def test_one_press_on_any_device_begins_again_and_keeps_no_score(play):
    driver = play(step=STEP)
    driver.pick("Practice", "The sandbag")
    drill = driver.on(Drill)
    for _ in yard.ride(driver, yard.pad(driver), sits=False):
        pass
    assert clouted(drill.bout.record) and drill.bout.record.result.fell(LEFT)
    assert drill.score == 10
    for press, control in (
        (driver.button, "X"),
        (driver.button, "Y"),
        (driver.press, "R"),
        (driver.click, AGAIN_AT),
    ):
        press(control)
        before, drill = drill, driver.on(Drill)
        assert drill is not before and drill.score == 0 and not drill.brief
    assert len(driver.app.screens) == 3 and not driver.app.file.settings.bests


def test_a_pause_holds_the_pass_and_the_assists_apply(play):
    driver = play(step=STEP)
    driver.app.file.change(assists=Assists(speed=50, windows=200))
    driver.pick("Practice", "The true strike")
    drill = driver.on(Drill)
    driver.wait(DEAF)
    driver.press("SPACE")
    driver.until(lambda: drill.bout.time >= AIM_FROM)
    time = drill.bout.time
    driver.press("ESCAPE")
    driver.wait(500)
    driver.on(Pause)
    driver.press("ESCAPE")
    driver.wait(1200)
    assert drill.bout.time == time
    driver.wait(2 * (drill.bout.record.course.strike_at + 40 - time))
    driver.press("SPACE")
    assert drill.bout.record.strike_error(LEFT) == 20


@pytest.mark.parametrize("exercise", ["The lesson", "The rings", "The sandbag"])
def test_any_device_shows_a_pass_again_and_nothing_is_lost(play, exercise):
    driver = play(step=STEP)
    driver.pick("Practice", exercise)
    riding = driver.screen
    for _ in yard.ride(driver, yard.keys(driver)):
        pass
    bout = riding.bout
    for press, call in ((driver.press, "R"), (driver.button, "Y"), (driver.click, riding.cry.at)):
        driver.wait(1500)  # of which two would outlast the master's word in the lesson
        press(call)
        assert driver.on(Encore).time < bout.record.course.impact_at
        driver.photograph()
        driver.until(lambda: driver.screen is riding)
    assert riding.bout is bout


def test_the_figures_are_let_go_without_the_collector(play):
    driver = play(step=STEP)
    driver.pick("Practice", "The rings")
    figures = weakref.ref(driver.on(Drill)._picture)
    gc.disable()
    try:
        driver.press("ESCAPE")
        driver.pick("Leave")
        driver.wait(STEP)
        assert not figures()
    finally:
        gc.enable()


def test_a_call_for_the_encore_that_comes_too_soon_does_not_begin_again(play):
    driver = play(step=STEP)
    driver.pick("Practice", "The sandbag")
    drill = driver.on(Drill)
    for phase in yard.ride(driver, yard.keys(driver)):
        if phase != "slate":
            driver.press("BACKSPACE", *["R"] * (phase == "impact"))
        assert driver.screen is drill
