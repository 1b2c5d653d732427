import os
from collections import defaultdict

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL swallows the signal that should end a hung test
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

import pygame
import pytest
from hypothesis import settings

from game.art.canvas import Portfolio
from tools.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TILTYARD_HOME", str(folder))
    return folder


@pytest.fixture
def display():
    pygame.display.init()
    return pygame.display.set_mode((1280, 720))


@pytest.fixture(scope="session")
def portfolios():
    """For each size of window, so that no test bakes a picture that another has."""
    return defaultdict(lambda: Portfolio(100_000_000))


@pytest.fixture
def play(home, portfolios):
    """Starts the game as the command line would, small enough to be quick."""
    drivers = []

    def start(*arguments, size=(640, 360), step=100, **options):
        portfolio = portfolios[size]
        drivers.append(Driver(*arguments, size=size, step=step, portfolio=portfolio, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
