import gc
import threading
import weakref

import pygame
import pytest

from game.art.drawing import parts
from game.art.drawing.canvas import picture
from game.art.drawing.palette import BINDING, GOLD
from game.art.drawing.shapes import disc
from game.screens.challenge import Challenge
from game.screens.joust import Joust
from game.screens.pause import Pause
from game.screens.title import Title
from game.shell.sound import Sound
from game.shell.waiting import PATIENCE
from game.ui import cards
from game.ui.menu import Choice, Laid
from game.ui.page import Page


def test_a_turning_page_shows_the_old_one_to_the_left_and_the_new_to_the_right(play):
    game = play(step=20)
    game.wait(400)
    game.point(game.choice("Challenge").at)
    old = game.photograph()
    game.pick("Challenge")
    game.wait(100)
    turning = game.photograph()
    game.wait(400)
    new = game.photograph()
    game.on(Challenge)

    def part(page, left):
        return pygame.image.tobytes(page.subsurface(left, 0, 30, 20), "RGB")

    assert part(turning, 0) == part(old, 0) != part(new, 0)
    assert part(turning, 290) == part(new, 290) != part(old, 290)


def test_the_oven_draws_what_lies_under_a_pause_while_no_frame_does(play, monkeypatch):
    game, draw, drawers = play("quick", "--left", "human"), Joust.draw, []
    game.wait(400)
    before, drawing, framed = game.photograph(), threading.Event(), threading.Event()

    def watched(joust, canvas):
        if canvas.surface:
            drawers.append(threading.current_thread())
            drawing.set()
            framed.wait(20)
        draw(joust, canvas)

    monkeypatch.setattr(Joust, "draw", watched)
    game.on(Joust).pause()
    assert drawing.wait(20)
    game.app.frame()
    assert pygame.image.tobytes(game.app.window.page, "RGB") == pygame.image.tobytes(before, "RGB")
    framed.set()
    game.wait(400)
    game.on(Pause)
    assert len(drawers) == 1 and threading.main_thread() not in drawers


def test_a_change_of_screen_calls_off_what_was_foreseen_and_keeps_what_was_baked(play):
    game, begun, left, painted = play(), threading.Barrier(2, timeout=20), threading.Event(), []

    def blot(pen, size):
        painted.append(size)
        pen.fill(disc(0, size), GOLD)

    def warm(canvas):
        canvas.sprite(blot, 1)
        if not left.is_set():
            begun.wait()
            left.wait(20)
        game.app.oven.share(canvas.baked, [picture(blot, 2), picture(blot, 3)])

    errand = game.app.foresee(warm)
    begun.wait()
    game.app.push(Challenge(game.app))
    left.set()
    game.settle()
    assert not errand.done and painted == [1]
    again = game.app.foresee(warm)
    game.app.refresh()
    game.settle()
    assert again.done and sorted(painted) == [1, 2, 3]


def test_both_oven_workers_share_a_job_and_do_each_item_once(play):
    app, meeting, done = play().app, threading.Barrier(2, timeout=20), []

    def job(item):
        if item < 2:
            meeting.wait()
        done.append(item)

    app.bake(lambda: app.oven.share(job, range(50))).result()
    assert sorted(done) == [*range(50)]


def test_a_failure_in_a_shared_job_is_not_lost(play):
    game = play()
    game.app.bake(lambda: game.app.oven.share(lambda item: 1 / item, [1, 0, 2]))
    with pytest.raises(ZeroDivisionError):
        game.settle()


def test_a_resize_while_the_title_stages_its_joust_draws_it_at_the_new_size(play):
    game = play()
    title = game.on(Title)
    title.hidden()
    title.shown()
    game.app.window.native.size = (704, 396)
    game.post(pygame.WINDOWSIZECHANGED)
    game.wait(1000)
    assert title._bout._scale == game.app.canvas.scale


@pytest.mark.parametrize("name", ["hoof", "roar"])
def test_short_and_long_sounds_both_reach_the_mixer(monkeypatch, name):
    started, sound = threading.Event(), Sound()

    class Heard(pygame.mixer.Sound):
        def play(self):
            channel = super().play()
            if channel and self.get_length() > 0.05:
                started.set()
            return channel

    monkeypatch.setattr(pygame.mixer, "Sound", Heard)
    assert sound.open()
    sound.load()
    sound.play(name)
    assert started.wait(20)
    sound.close()


def test_a_contest_or_a_page_that_is_left_lets_go_of_its_figures_with_no_collection(play):
    game = play()
    gc.disable()
    try:
        game.pick("Two players")
        riders = weakref.ref(game.on(Joust).bout.picture)
        game.press("ESCAPE")
        game.pick("Leave", "Armoury")
        armoury = weakref.ref(game.screen)
        game.press("ESCAPE")
        game.on(Title)
        assert riders() is armoury() is None
    finally:
        gc.enable()


def test_a_page_opens_before_its_later_details_are_baked_and_shows_them_once_they_are(play):
    game, ready = play(), threading.Event()

    def slow(pen):
        ready.wait(20)
        pen.fill(disc(0, 90), GOLD)

    class Detailed(Page):
        def compose(self):
            face = picture(cards.leaf, 50 + 50j)
            yield Choice(100 + 100j, 50 + 50j, face, None)
            yield Choice(200 + 100j, 50 + 50j, face, None, detail=Laid(640 + 360j, picture(slow)))

    def middle():
        return game.app.window.page.get_at(game.app.window.pixel(640 + 360j))

    game.app.push(page := Detailed(game.app))
    while game.screen is not page:
        game.app.frame()
    page.menu.focus = page.menu.choices[1]
    for _ in range(4):
        game.now += 100
        game.app.frame()
    assert middle() == pygame.Color(BINDING)
    ready.set()
    game.settle()
    assert middle() == pygame.Color(GOLD)


def test_a_slow_page_shows_that_it_is_coming(play):
    game, baked = play(), threading.Event()
    game.pick("Challenge")
    game.wait(400)

    def middle():
        page = game.app.window.page
        return page.get_at(page.get_rect().center), page.get_at(game.app.window.pixel(673 + 360j))

    before = middle()
    game.app.push(lambda: baked.wait(20) and Challenge(game.app))
    seen = []
    for _ in range(PATIENCE // 100):
        game.now += 100
        game.app.frame()
        seen.append(middle())
    baked.set()
    game.wait(400)
    assert seen[-2] == before == middle() != seen[-1]


def test_a_slow_change_of_size_shows_that_it_is_coming(play, monkeypatch):
    game, baked = play(), threading.Event()
    game.pick("Challenge")
    monkeypatch.setattr(Challenge, "rehearse", lambda *_: baked.wait(20))
    game.app.window.native.size = 352, 198
    pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
    seen = []
    for _ in range(4 + PATIENCE // 100):
        game.now += 100
        game.app.frame()
        seen.append(game.app.window.page.get_at(game.app.window.pixel(673 + 360j)))
    baked.set()
    assert seen[0] == seen[PATIENCE // 100] != seen[-1]


def assert_as_if_repainted(game):
    game.wait(500)  # for the page to turn
    traced = pygame.image.tobytes(game.photograph(), "RGB")
    game.app.window.page.fill("#ff00ff")
    game.app.canvas.drop_still()
    game.screen.draw(game.app.canvas)
    assert pygame.image.tobytes(game.photograph(), "RGB") == traced


def test_a_still_page_that_repaints_only_its_changes_is_as_if_it_were_repainted_whole(play):
    game = play()
    for step in (
        lambda: game.pick("Armoury"),  # a figure moves, with reins that are lines
        lambda: game.press("RIGHT", "DOWN"),
        lambda: game.press("SPACE"),
        lambda: game.post(pygame.WINDOWSIZECHANGED),  # which clears the window
        lambda: game.press("ESCAPE"),
        lambda: game.pick("Credits"),
        lambda: game.press("RIGHT"),  # a leaf turns
    ):
        step()
        assert_as_if_repainted(game)


def test_figures_are_let_go_only_once_none_is_riding(play, monkeypatch):
    game, showing = play(), []
    monkeypatch.setattr(parts, "cool", lambda: showing.append(type(game.screen)))
    game.pick("Challenge")
    game.on(Challenge)
    assert showing == []
    game.push(lambda: Challenge(game.app))
    assert showing == [Challenge]
    game.pick("Your knight", "Name")
    assert showing == [Challenge, Challenge]  # and not the armoury, where a horse is waiting
