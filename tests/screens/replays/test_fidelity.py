"""A replay shows what was seen, pixel for pixel, whatever has been retuned since."""

import hashlib

import pygame
import pytest
from msgspec.structs import replace

from game.arena import course, hands, lance
from game.arena.flight import flight
from game.arena.swordplay import tempo
from game.campaign.replays.summary import summary_of
from game.rules import formats, match
from game.rules.blows import Zone
from game.rules.road import saves
from game.rules.sides import LEFT
from game.screens.combats.ending import Ending
from game.screens.joust import Joust
from game.screens.replays.viewer import Viewer
from game.screens.swordplay.swordfight import Swordfight
from game.storage import replays
from game.storage.levels import OPEN_FIELD
from game.ui.page import Page
from game.ui.panels import ABOVE_FOOTER
from tools import pilot, rides


def seen(app, draw):
    canvas = app.canvas
    draw(canvas)
    page = canvas.surface.subsurface(canvas.pixels(ABOVE_FOOTER))
    return hashlib.md5(pygame.image.tobytes(page, "RGB")).hexdigest()


def film(driver):
    """Has the driver keep every live frame from now on, by its chapter and its time."""
    frames, settle = {}, driver.settle

    def settled():
        settle()
        live = driver.screen
        if isinstance(live, Joust | Swordfight) and not live.briefing:
            chapter = len(live.bout.record.before.passes) if isinstance(live, Joust) else None
            frames[chapter, live.bout.time] = seen(driver.app, live.draw)

    driver.settle = settled
    return frames


def replayed(driver, frames):
    """The same frames, from the file and through the viewer, last first."""
    driver.app.save()
    (path,) = replays.replays_in(replays.common_shelf())
    driver.app.push(lambda: Viewer(driver.app, replays.read_replay(path)))
    driver.settle()
    driver.wait(5000)  # for the strip of controls to sink
    viewer, again = driver.on(Viewer), {}
    for chapter, time in reversed(frames):
        scene = viewer.programme.items[index := -1 if chapter is None else chapter].scene
        if scene.begins <= time < scene.ends:
            viewer.head.seek(viewer.programme.place(index, time))
            again[chapter, time] = seen(driver.app, viewer.draw)
    assert len(again) > 0.7 * len(frames) > 20
    return again


@pytest.mark.parametrize(
    ("format", "level"),
    [("elimination", ()), ("exhibition", ("--level", str(OPEN_FIELD))), ("sky-elimination", ())],
)
def test_a_ridden_match_is_replayed_frame_for_frame(play, format, level):
    arguments = "--format", format, "--right", "expert", "--seed", "2", *level
    driver = play("quick", *arguments, step=137)
    frames = film(driver)
    pilot.ride_match(driver, {LEFT: pilot.keys(driver)})
    again = replayed(driver, frames)
    assert [key for key in again if again[key] != frames[key]] == []


def test_a_watched_combat_is_replayed_frame_for_frame_with_its_swords(play):
    seed = rides.first("road", lambda r: r.swords and 3 < len(r.swords.fight.turns) < 9).id
    riders = "--left", "expert", "--right", "average", "--seed", str(int(seed, 16))
    driver = play("quick", "--format", "road", *riders, step=143)
    frames = film(driver)
    while not isinstance(driver.screen, Ending):
        if isinstance(driver.screen, Page):
            driver.press("SPACE")
        driver.wait(driver.step)
        assert driver.now < 90_000
    again = replayed(driver, frames)
    assert any(chapter is None for chapter, _ in again)
    assert [key for key in again if again[key] != frames[key]] == []


@pytest.fixture
def retune(monkeypatch):
    def change():
        narrow = (*(replace(w, within=w.within / 3) for w in hands.WINDOWS[:-1]), hands.WILD)
        monkeypatch.setattr(hands, "WINDOWS", narrow)
        monkeypatch.setitem(hands.SPANS, Zone.HELM, (10, 20))
        monkeypatch.setattr(course, "BEATS", (700, 1200, 1700, 2200))
        monkeypatch.setattr(course, "COUCH", 400)
        monkeypatch.setattr(course, "REEL", 900)
        monkeypatch.setattr(course, "MEETS_AT", 4800)
        monkeypatch.setattr(lance, "CARRIED_AT", 20)
        for name in ("LIFT", "SINK", "_INERTIA", "_HANG", "_THERMAL"):
            monkeypatch.setattr(flight, name, getattr(flight, name) * 1.5)
        monkeypatch.setattr(tempo, "_WIND_UPS", (900, 700))
        monkeypatch.setattr(saves, "FIRST_LEVEL", 30)
        monkeypatch.setattr(match, "LANCES_FOR_UNHORSING", 7)
        for name, each in formats.FORMATS.items():
            monkeypatch.setitem(formats.FORMATS, name, replace(each, passes=1, title="Other"))
        monkeypatch.setattr(match, "RULEBOOKS", {})  # so that to run the rules at all would fail
        hands.window.cache_clear()

    yield change
    hands.window.cache_clear()
    hands.timed.cache_clear()


def test_retuning_changes_neither_the_result_nor_the_motion(play, retune, tmp_path):
    driver, path = play(), tmp_path / "kept.tilt"
    kept = [replays.pack(rides.ride(*ride)) for ride in (("sky-elimination", 2), ("road", 7))]

    def watched(data):
        replay = replays.unpack(data, path)
        driver.app.pop(len(driver.app.screens) - 1, lambda: Viewer(driver.app, replay))
        driver.wait(5000)
        viewer, frames = driver.on(Viewer), []
        for place in range(0, viewer.head.length, 410):
            item, time = viewer.programme.at(place)
            viewer.head.seek(place)
            # The aids to a rider's aim are drawn by the day's rules.
            viewer.dice = item.swords or time >= item.scene.marks[0].at
            frames.append(seen(driver.app, viewer.draw))
        return summary_of(replay), frames

    before = [*map(watched, kept)]
    retune()
    assert hands.window(20).word != "perfect"
    for data, (summary, frames) in zip(kept, before, strict=True):
        assert watched(data) == (summary, frames)
