"""The sky, through real input events."""

import gc
import weakref
from dataclasses import replace
from functools import cache

import pygame
import pytest
from msgspec import structs

from game.arena.course import AIM_FROM, GRACE
from game.art.dragons.air import Air
from game.art.dragons.picture import SkyPicture
from game.art.dragons.plunges import THROWN
from game.art.dragons.rig import Rig
from game.art.dragons.shots import CUT_FROM, CUT_UNTIL, WARM_BY
from game.art.drawing.canvas import Canvas
from game.art.passes.aftermath import Aftermath
from game.art.riders.falls import DROP
from game.art.riders.figure import figure_of
from game.rules.dragons import Breed
from game.rules.formats import SKY_COMBATS
from game.rules.sides import LEFT, RIGHT, both
from game.screens.halts import DEAF
from game.screens.joust import Joust
from game.screens.sky.lesson import Lesson
from game.screens.swordplay.swordfight import Swordfight
from game.screens.tournament.eve import Eve
from game.shell import soundtrack
from game.storage.content import roll_of_arms
from game.storage.dragons import dragon_of
from game.storage.skies import DEFAULT_SKY, load_sky
from tests.maps import differing
from tools import pilot
from tools.tours.field import enter
from tools.tours.sky import FLYPASTS

found = cache(lambda name: FLYPASTS[name].find())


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


def test_a_slow_oven_holds_only_the_cut_and_no_frame_of_a_flight_or_its_falls_paints(
    play_cold, monkeypatch, watch_bakes
):
    flypast = FLYPASTS["sky-both-fall"]
    with monkeypatch.context() as slow_oven:
        slow_oven.setattr(SkyPicture, "warm", lambda *_: None)
        slow_oven.setattr(Joust, "warming", True)
        driver = play_cold("quick", "--format", "sky-friendly")
        in_frames = watch_bakes()
        joust = enter(driver, flypast.find()[0], flypast.level, flypast.riders)
        driver.wait(WARM_BY - 1 - joust.bout.time)
        driver.wait(200)
        assert joust.bout.record.course.beats[-1] + GRACE < joust.bout.time == WARM_BY - 1
    joust.warm_up()
    driver.settle()
    driver.until(lambda: joust.bout.since_verdict > 1000)
    assert all(Aftermath(joust.bout.record).falls)
    assert in_frames and not any(in_frames)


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
    _, record = found(name)
    heard = {cue.name for cue in soundtrack.heard(record, -9000, 30_000, (True, True))}
    assert sounds <= heard
    assert not heard & {"hoof", "neigh", "snort", "skid"}


def test_a_knight_is_flung_up_and_kept_on_the_page_all_the_way_to_the_ground():
    _, record = found("sky-fall")
    after = Aftermath(record)

    def hip(since):
        moment = SkyPicture.stage(record, after.settles_at + since)
        fallen = moment.riders[RIGHT]
        return fallen.seat + moment.offset - fallen.pose.shift.conjugate()

    assert hip(THROWN).imag < hip(0).imag - 200
    for since in range(0, round(after.verdict_at - after.settles_at), 100):
        assert 100 < hip(since).real < 1180
        assert 100 < hip(since).imag < 650
    assert -SkyPicture.stage(record, after.verdict_at).offset.imag > 2900


def bare_picture(match, scale):
    """With no scenery and no weather, on magenta."""
    sky = load_sky(DEFAULT_SKY)
    air = sky.air._replace(thermals=(), gusts=(), clouds=())
    level = replace(sky, planes=((), (), ()), background=(1, 0, 1, 1), air=air)
    return SkyPicture(level, both(lambda side: roll_of_arms()[side].look), scale, match)


@pytest.mark.usefixtures("display", "portfolios")
def test_a_cloud_hides_the_cut_from_the_wide_shot_to_the_close_one_and_is_past_in_time(monkeypatch):
    match, record = found("sky-fall")
    match = structs.replace(match, dragons=(dragon_of(Breed.FIREDRAKE), dragon_of(Breed.IRONBACK)))
    picture, page = bare_picture(match, 0.25), pygame.Surface((320, 180)).convert()

    def seen(time, colour):
        moment = picture.stage(record, time)
        picture.draw_backdrop(Canvas(page, 0.25), moment)
        picture.draw_riders(Canvas(page, 0.25), moment)
        return pygame.mask.from_threshold(page.subsurface(0, 0, 150, 180), colour, (24, 24, 24))

    picture.warm(Canvas(None, 0.25))
    hide = "#cf3622"
    wide, close = (seen(time, hide).count() for time in (CUT_FROM, CUT_UNTIL))
    assert 0 < 1.3 * wide < close
    assert seen((CUT_FROM + CUT_UNTIL) / 2 - 20, hide).count() < wide / 3
    knight = pygame.Rect(56, 55, 40, 45)
    seen(AIM_FROM, hide)
    aimed_at = page.subsurface(knight).copy()
    with monkeypatch.context() as cloudless:
        cloudless.setattr(Air, "draw_wall", lambda *_: None)
        seen(AIM_FROM, hide)
    assert differing(aimed_at, page.subsurface(knight)) == 0
    for edge, inward in ((CUT_FROM, 1), (CUT_UNTIL, -1)):
        outside, inside = (seen(edge + inward * step, "magenta").count() for step in (0, 1))
        assert inside == pytest.approx(outside, rel=0.02)


def test_the_higher_dragon_is_seen_higher_and_a_loose_one_follows_its_knight_down():
    _, record = found("sky-fall")
    start, top = (SkyPicture.stage(record, time) for time in (record.course.launch_at, CUT_FROM))
    for before, after in zip(start.riders, top.riders, strict=True):
        assert after.seat.imag < before.seat.imag - 60
    after = Aftermath(record)
    falling = SkyPicture.stage(record, after.settles_at + after.falls[RIGHT].lands - 600)
    saddle = falling.riders[RIGHT].ground - DROP * 1j + falling.offset
    assert pygame.Rect(640, 0, 640, 360).collidepoint(saddle.real, saddle.imag)
    assert falling.poises[RIGHT].tuck == 1


@pytest.mark.usefixtures("display")
def test_dragons_turn_out_the_horses_and_go_with_their_picture(monkeypatch):
    horse = weakref.ref(figure_of(LEFT, roll_of_arms()[0].look, 0.1).horse)
    rigs, made = weakref.WeakSet(), Rig.__init__
    monkeypatch.setattr(Rig, "__init__", lambda rig, *args: rigs.add(rig) or made(rig, *args))
    picture = bare_picture(found("sky-fall")[0], 0.1)
    assert len(rigs) == 2
    del picture
    gc.collect()
    assert (horse(), len(rigs)) == (None, 0)
