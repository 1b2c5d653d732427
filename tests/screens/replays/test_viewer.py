import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from game.arena.assists import Assists
from game.art.drawing.canvas import MIDDLE
from game.rules.sides import LEFT, RIGHT
from game.screens.decision import Decision
from game.screens.halts import DEAF
from game.screens.joust import Joust
from game.screens.replays.encore import Encore
from game.screens.replays.file_notice import FileNotice
from game.screens.replays.highlights import Highlights
from game.screens.replays.shelf import ReplayShelf
from game.screens.replays.viewer import Viewer
from game.shell.switch import CHOOSES, GOES_BACK
from game.storage import replays, sharing
from game.ui.scrub_bar import LINE
from game.ui.transport import Button, place_of
from tools import rides


@pytest.fixture(scope="module")
def friendly():
    return rides.ride("friendly")


def showing(play, screen):
    game = play("quick", step=140)
    game.app.push(lambda: screen(game.app))
    game.settle()
    game.wait(1)
    return game


def by_keys(game):
    keys = "SPACE", "A", "D", "Q", "E", "S", "W", "BACKSPACE", "R", "ESCAPE"
    return lambda button: game.press(dict(zip(Button, keys, strict=True))[button])


def by_pad(game):
    names = [
        "A",
        "DPAD_LEFT",
        "DPAD_RIGHT",
        "LEFTSHOULDER",
        "RIGHTSHOULDER",
        "DPAD_DOWN",
        "DPAD_UP",
        "X",
        "Y",
        "B",
    ]
    return lambda button: game.button(dict(zip(Button, names, strict=True))[button])


def by_mouse(game):
    return lambda button: game.click(place_of(button))


def test_any_one_device_works_every_control(play, friendly):
    game = showing(play, lambda app: Viewer(app, friendly))
    viewer = game.on(Viewer)
    head, starts = viewer.head, viewer.programme.starts
    for device in (by_keys, by_pad, by_mouse):
        press, head.place, head.playing, viewer.dice = device(game), 0, True, True
        for button in (Button.PLAY, Button.NEXT, Button.NEXT, Button.PREVIOUS, Button.FORWARD):
            press(button)
        assert (head.playing, int(head.place)) == (False, starts[1] + 16)
        game.wait(200)
        press(Button.BACKWARD)
        press(Button.FASTER)
        press(Button.PLAY)
        game.wait(100)
        assert head.place == pytest.approx(starts[1] + 200)
        press(Button.SLOWER)
        press(Button.DICE)
        assert (head.speed, viewer.dice) == (1, False)
        press(Button.MORE)
        game.choice("Export")
        game.press("ESCAPE")
    press(Button.LEAVE)
    assert viewer not in game.app.screens


def test_the_bar_is_dragged_both_ways_and_only_play_is_heard(play, friendly, monkeypatch):
    game, heard = showing(play, lambda app: Viewer(app, friendly)), []
    viewer = game.on(Viewer)
    monkeypatch.setattr(game.app.sound, "play", lambda name, *_: heard.append(name))
    game.click(complex(viewer.bar.x_of(viewer.head.length), LINE))
    game.point(viewer.bar.x_of(viewer.head.length / 2) + 100j)
    game.wait(500)
    assert viewer.head.place == pytest.approx(viewer.head.length / 2, abs=200) and not heard
    game.post(pygame.MOUSEBUTTONUP, pos=game.app.window.pixel(MIDDLE), button=pygame.BUTTON_LEFT)
    viewer.head.seek(0)
    game.wait(1500)
    assert {"trumpet-charge", "stride"} <= set(heard)


def test_a_match_is_taken_over_as_it_stood_and_kept_as_another(play, friendly):
    game = showing(play, lambda app: Viewer(app, friendly, chapter=2))
    game.press("R")
    game.pick("Take over", friendly.knights[RIGHT].called)
    joust = game.on(Joust)
    assert (joust.match, joust.fixture.players) == (friendly.before(2), (False, True))
    game.press("SPACE")
    game.until(lambda: joust.bout.since_verdict >= DEAF)
    game.press("SPACE")
    game.pick("Replay")
    mine = game.on(Viewer).replay
    assert mine.passes[:2] == friendly.passes[:2] and mine.passes[2] != friendly.passes[2]
    assert [*map(replays.read_replay, replays.replays_in(replays.common_shelf()))] == [mine]
    game.press("ESCAPE")
    game.on(Decision)


def test_whoever_opens_it_may_do_the_taking_over(play, friendly):
    asked = []
    game = showing(
        play,
        lambda app: Viewer(app, friendly, 1, lambda at: asked.append((at, type(app.screens[-1])))),
    )
    game.press("R", "SPACE")
    assert asked == [(1, Viewer)]


def test_it_is_exported_and_a_pass_becomes_a_gif(play, friendly):
    game = showing(play, lambda app: Viewer(app, friendly))
    scene = game.on(Viewer).programme.items[0].scene
    scene.climax = scene.climax[0], scene.climax[0] + 300
    for offer in ("Export", "Make a GIF"):
        game.press("R")
        game.pick(offer)
        game.until(lambda: isinstance(game.screen, FileNotice))
        game.press("SPACE")
    gif, exported = sorted(sharing.exports().iterdir())
    assert replays.read_replay(exported) == friendly
    with Image.open(gif) as image:
        first = image.convert("RGB").tobytes()
        image.seek(5)
        assert (image.size, image.n_frames, image.info["loop"]) == ((640, 338), 6, 0)
        assert image.convert("RGB").tobytes() != first


def test_highlights_play_unattended_and_call_back_once(play, friendly):
    calls, diced = [], rides.diced(friendly)
    game = showing(play, lambda app: Highlights(app, diced, (0, 2), lambda: calls.append(app.time)))
    game.wait(20_000)
    game.press("SPACE")
    assert len(calls) == 1 and 6000 < calls[0] < 20_000


@pytest.mark.parametrize("device", ["key", "pad", "mouse"])
def test_one_press_shows_a_pass_again_slowly(play, device):
    game = play("quick", "--seed", "1", step=150)
    joust = game.on(Joust)
    game.press("SPACE")
    game.until(lambda: joust.bout.since_verdict >= 0)
    match, time = joust.match, joust.bout.time
    {
        "key": lambda: game.press("R"),
        "pad": lambda: game.button("Y"),
        "mouse": lambda: game.click(joust.cry.at),
    }[device]()
    encore, impact_at = game.on(Encore), joust.bout.record.course.impact_at
    began = encore.time
    game.wait(1200)
    assert began < impact_at and encore.time == began + 300
    game.until(lambda: game.screen is joust)
    assert (joust.match, joust.bout.time) == (match, time)


def hold(game, milliseconds=CHOOSES):
    game.hold("SPACE")
    game.wait(milliseconds)
    game.release("SPACE")


def test_one_button_is_held_to_see_a_pass_again_and_tapped_to_ride_on(play):
    game = play("quick", "--seed", "1", step=150)
    game.settings(assists=Assists(one_button=True))
    joust = game.on(Joust)
    game.press("SPACE")
    game.until(lambda: joust.bout.since_verdict >= DEAF)
    record = joust.bout.record
    hold(game)
    game.on(Encore)
    game.until(lambda: game.screen is joust)
    assert joust.bout.record is record
    game.press("SPACE")
    assert joust.bout.record is not record


def test_one_button_slows_skips_pauses_and_leaves_a_replay(play, friendly):
    game = showing(play, lambda app: Viewer(app, friendly))
    game.settings(assists=Assists(one_button=True))
    head = game.on(Viewer).head

    def pull(title):
        game.press("SPACE")
        taps = 0
        while game.screen.menu.focus is not game.choice(title):
            game.press("SPACE")
            taps += 1
            assert taps < 10
        hold(game)
        game.on(Viewer)
        return taps

    assert pull("Slower") and not pull("Slower")
    assert head.speed == 0.25
    place = head.place
    pull("Skip on")
    assert head.place == place + 2000
    hold(game)
    assert not head.playing
    hold(game, GOES_BACK)
    game.on(Joust)


def test_the_shelf_has_what_was_ridden_and_what_friends_sent(play, friendly):
    for number in range(7):
        replay = replace(friendly, id=f"{number:016x}", title=f"Match {number}")
        replays.write_replay(replays.replay_path(replays.common_shelf(), replay.id), replay)
    sharing.export_replay(
        replace(friendly, title="A friend’s", venue=replace(friendly.venue, file="own.tmx"))
    )
    (sharing.exports() / "torn.tilt").write_bytes(b"\x1f\x8b torn")
    game = showing(play, ReplayShelf)
    assert len(game.on(ReplayShelf).menu.choices) == 6 + 3
    game.press("E")
    assert len(game.on(ReplayShelf).menu.choices) == 1 + 3
    game.pick("Sent and received", "torn.tilt")
    game.on(FileNotice)
    game.press("SPACE")
    game.screen.dropped(sharing.exports() / "torn.tilt")
    game.settle()
    game.on(FileNotice)
    game.press("SPACE")
    game.pick("A friend’s")
    assert game.on(Viewer).replay.knights[LEFT] == friendly.knights[LEFT]
