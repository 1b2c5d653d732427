"""The sky, through real input events."""

import threading

import pytest

from game.arena.course import AIM_FROM
from game.art.dragons.picture import SkyPicture
from game.art.drawing.pen import Pen
from game.art.passes.aftermath import Aftermath
from game.rules.dragons import Breed
from game.rules.formats import SKY_COMBATS
from game.rules.sides import LEFT, RIGHT
from game.screens.halts import DEAF
from game.screens.joust import Joust
from game.screens.sky.lesson import Lesson
from game.screens.swordplay.swordfight import Swordfight
from game.screens.tournament.eve import Eve
from game.shell import soundtrack
from tools import pilot
from tools.tours.field import enter
from tools.tours.sky import FLYPASTS


def test_the_lesson_is_offered_once_and_waits_for_each_new_thing(play):
    driver = play()
    driver.app.file.change(taught=frozenset())
    driver.pick("The sky", "Novice")
    driver.wait(DEAF)
    driver.pick("Try it")
    lesson = driver.on(Lesson)
    bout, course = lesson.bout, lesson.bout.record.course

    def waits(words):
        driver.until(lambda: lesson.word and words in lesson.word.words)
        time = bout.time
        driver.wait(200)
        assert bout.time == time

    driver.press("SPACE")
    waits("for a wingbeat")
    driver.press("ESCAPE", "ESCAPE")
    driver.wait(1300)
    driver.press("SPACE")
    waits("hold up")
    driver.hold("W")
    waits("Beat again")
    driver.press("SPACE")
    waits("bring it down")
    driver.release("W")
    driver.hold("S")
    driver.wait(1000)
    driver.release("S")
    waits("press strike!")
    driver.press("SPACE")
    driver.until(lambda: bout.record.after)
    assert [tap.at for tap in bout.record.runs[LEFT].taps] == list(course.beats[:2])
    assert bout.record.strike_error(LEFT) == 0
    driver.press("ESCAPE")
    driver.pick("Leave")
    driver.wait(DEAF)
    driver.pick("Go on")
    assert driver.on(Joust).match.format.passes == 3
    assert driver.app.file.settings.taught == {"sky"}


def test_no_frame_paints_anything_while_the_wings_are_baked_or_in_a_flight_and_its_falls(
    play_cold, monkeypatch
):
    painted, take_up = [], Pen.__init__

    def counted(pen, *args, **kwargs):
        painted.append(threading.current_thread() is threading.main_thread())
        take_up(pen, *args, **kwargs)

    flypast, driver = FLYPASTS["sky-both-fall"], play_cold("quick", "--format", "sky-friendly")
    monkeypatch.setattr(Pen, "__init__", counted)
    with monkeypatch.context() as slow_oven:
        slow_oven.setattr(SkyPicture, "warm", lambda *_: None)
        joust = enter(driver, flypast.find()[0], flypast.level, flypast.riders)
        driver.wait(joust.bout.record.course.begins_at - 1 - joust.bout.time)
    joust.warm_up()
    driver.settle()
    driver.until(lambda: joust.bout.since_verdict > 1000)
    assert all(Aftermath(joust.bout.record).falls)
    assert painted.count(True) == 0 < painted.count(False)


def test_two_players_choose_dragons_and_fly_by_mouse_and_gamepad(play):
    driver = play()
    driver.pick("The sky", "Hatched in a thunderclap", "feather-fall", "Second player")
    driver.pick("never been hurried")
    joust = driver.on(Joust)
    assert [dragon.breed for dragon in joust.match.dragons] == [Breed.STORMWYRM, Breed.IRONBACK]
    assert (joust.match.charms, joust.murmur) == ((True, True), "wind")
    for _ in pilot.ride_pass(driver, {LEFT: pilot.mouse(driver), RIGHT: pilot.pad(driver)}):
        pass
    record = joust.bout.record
    for run, blow in zip(record.runs, record.blows, strict=True):
        assert run.flight.crest(AIM_FROM) > 400
        assert run.spur(record.course).value == 6
        assert blow.attack


def test_a_tournament_in_the_sky_is_taken_up_again_in_the_same_sky(play):
    driver = play()
    driver.app.file.change(sky="eyrie")
    driver.pick("The sky", "Tournaments", "A wager")
    while not isinstance(driver.screen, Eve):
        driver.press("SPACE")
    left = driver.screen.t
    driver.press("ESCAPE")
    driver.app.save()
    driver = play()
    driver.pick("Tournament", "Take up your tournament")
    assert (driver.on(Eve).t, left.fee) == (left, 2_000)
    assert driver.screen.proceedings.level.name == "The Eyrie"


def test_a_duel_is_flown_and_then_fought_on_the_ground(play):
    driver = play("quick", "--format", "sky-duel", "--seed", "1")
    driver.wait(DEAF)
    driver.pick("Take wing")
    assert driver.on(Joust).match.format == SKY_COMBATS["sky-duel"]
    driver.press("ESCAPE")
    driver.pick("To the dice")
    fight = driver.on(Swordfight).bout.record.fight
    assert fight.mounted == (False, False)
    assert any(wounds.lethal >= 9 for wounds in fight.wounds)


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("sky-fall", {"wingbeat", "dive", "dragon-roar", "plummet", "fall"}),
        ("sky-feather-fall", {"feather-charm", "land"}),
    ],
)
def test_a_fall_is_heard_and_no_horse_is(name, sounds):
    _, record = FLYPASTS[name].find()
    heard = {cue.name for cue in soundtrack.heard(record, -9000, 30_000, (True, True))}
    assert sounds <= heard
    assert not heard & {"hoof", "neigh", "snort", "skid"}


def test_the_camera_keeps_a_falling_knight_on_the_page_to_the_ground():
    _, record = FLYPASTS["sky-fall"].find()
    after = Aftermath(record)
    for time in range(round(after.settles_at), round(after.verdict_at), 150):
        moment = SkyPicture.stage(record, time)
        fallen = moment.riders[RIGHT]
        at = fallen.seat + moment.offset - fallen.pose.shift.conjugate()
        assert 100 < at.real < 1180
        assert 100 < at.imag < 650
    assert -moment.offset.imag > 2900
