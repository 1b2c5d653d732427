import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

KEYS = {
    "Welcome": "key Escape",
    "Title": "key d space",
    "briefing": "key space Return",
    "spur": "",
    "aim": "key a keydown s keydown Down sleep 0.42 keyup s keyup Down",
    "couch": "sleep 0.3 key d Left",
    "verdict": "key space Return",
    "Pause": "key Escape",  # a busy machine may stall the game
}


@pytest.fixture
def desktop():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield os.environ | {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_VIDEO_X11_WMCLASS": "tiltyard",
        }
        server.terminate()


@pytest.fixture
def game(desktop):
    narrated = Path(__file__).parents[1] / "narrated.py"
    with subprocess.Popen([sys.executable, narrated], env=desktop, stdout=subprocess.PIPE) as game:
        watchdog = threading.Timer(120, game.kill)
        watchdog.start()
        yield game
        watchdog.cancel()
        game.kill()


def test_two_players_ride_a_whole_match_with_real_keys(desktop, game):
    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], env=desktop, check=True, timeout=30)

    scenes = []
    for line in game.stdout:
        scenes.append(json.loads(line))
        if len(scenes) == 1:
            xdotool("search --class tiltyard windowfocus --sync")
        if scenes[-1]["on"] == "Decision":
            break
        if keys := KEYS[scenes[-1]["on"]]:
            xdotool(keys)
    verdicts = [scene for scene in scenes if scene["on"] == "verdict"]
    assert scenes[-1]["on"] == "Decision"
    assert len(verdicts) == 3
    for side in (0, 1):
        assert any(verdict["zones"][side] for verdict in verdicts)
        assert any(verdict["struck"][side] for verdict in verdicts)
    assert any(verdict["guards"][0] for verdict in verdicts)
    assert not any(verdict["guards"][1] for verdict in verdicts)


ON_A_FRENCH_DESKTOP = """
import json, subprocess, time, pygame
from game.shell.devices import Devices
from game.shell.window import Window
from game.storage.display import Display

pygame.display.init()
window = Window((640, 360))
devices, acts = Devices(window.point), []
focus = "xdotool search --sync --class tiltyard windowfocus --sync key shift"
subprocess.run(focus.split(), check=True)
subprocess.run(["setxkbmap", "fr"], check=True)
subprocess.run("xdotool key dead_circumflex q z d".split(), check=True)
end = time.monotonic() + 20
while len(acts) < 4 and time.monotonic() < end:
    if (event := pygame.event.wait(100)).type != pygame.MOUSEMOTION:
        acts += [given.act.name for given in devices.read(event) if given.act]
window.display = Display(vsync=True)
window.refit()
window.page.fill("red")
window.present()
print(json.dumps([acts, [*map(devices.labels.key, ("w", "a", "s", "d", "semicolon"))]]))
pygame.quit()
"""


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_a_french_keyboard_rides_by_place_and_is_labelled_by_print_and_vsync_ends_cleanly(desktop):
    command, root = [sys.executable, "-c", ON_A_FRENCH_DESKTOP], Path(__file__).parents[2]
    told = subprocess.check_output(command, env=desktop, cwd=root, timeout=60).splitlines()[-1]
    assert json.loads(told) == [["SHIELD", "TILT", "TILT", "STRIKE"], [*"ZQSDM"]]
