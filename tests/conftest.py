import gc
import os
import random
import threading
import weakref
from itertools import count
from math import inf

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL swallows the signal that should end a hung test
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # some tests read what a game prints

import pygame
import pytest
from hypothesis import settings

from game.art.drawing.pen import Pen
from game.art.drawing.portfolio import Portfolio
from game.shell import heap
from tests import larder
from tools.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
larder.read_maps_once()
os.fsync = lambda _: None  # no test cuts the power, and the disk would keep each save waiting

_homes = count()


def pytest_collection_finish():
    """The run keeps a large heap, which is slow to search for cycles and for gaps to give back."""
    gc.freeze()
    gc.set_threshold(50_000)
    heap.GLIBC = None


@pytest.fixture(autouse=True)
def same_luck():
    random.seed(0)


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """No test may touch the real player's folder. Most never look, so none is made for them."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path") / "home"
    else:
        folder = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    monkeypatch.setenv("TILTYARD_HOME", str(folder))
    return folder


@pytest.fixture
def display():
    pygame.display.init()
    return pygame.display.set_mode((1280, 720))


@pytest.fixture
def portfolios(monkeypatch):
    """For each size of window, so that no test bakes a picture that another has."""
    larder.stock(monkeypatch)
    return larder.portfolios


@pytest.fixture
def drivers(home):
    """Fails if a screen, once closed, would wait for a full collection: the game seldom has one."""
    started = []
    gc.disable()
    yield started
    for driver in started:
        driver.close()
    cyclic = [name for driver in started for name in _in_cycles(driver)]
    gc.enable()
    assert not cyclic, "`closed` must break every cycle that holds its screen"


def _in_cycles(driver):
    while driver.app.screens:
        driver.app.screens.pop().closed()
    alive = [(weakref.ref(screen), type(screen).__name__) for screen in driver.visited]
    if alive:  # which are not at fault if it is the test that holds them
        gc.collect()
    return [name for screen, name in alive if not screen()]


@pytest.fixture
def play(drivers, portfolios):
    """Starts the game as the command line would, small enough to be quick."""

    def start(*arguments, size=(320, 180), step=100, **options):
        portfolio = portfolios[size]
        drivers.append(Driver(*arguments, size=size, step=step, portfolio=portfolio, **options))
        return drivers[-1]

    return start


@pytest.fixture
def play_cold(drivers):
    """For a test of when things are baked: without the larder, at a size that it never holds."""

    def start(*arguments, forgetful=False):
        portfolio = None if forgetful else Portfolio(inf)
        drivers.append(Driver(*arguments, size=(256, 144), step=150, portfolio=portfolio))
        return drivers[-1]

    return start


@pytest.fixture
def watch_bakes(monkeypatch):
    """Starts a list that says, of each picture baked from then on, whether a frame had to do it."""

    def start():
        in_frames, take_up = [], Pen.__init__

        def watched(pen, *args, **kwargs):
            in_frames.append(threading.current_thread() is threading.main_thread())
            take_up(pen, *args, **kwargs)

        monkeypatch.setattr(Pen, "__init__", watched)
        return in_frames

    return start
