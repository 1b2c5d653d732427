"""How long a player waits, and how finely a press is timed."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from statistics import median

import pygame

from game.arena.charge import ride_match
from game.arena.computer import Computer
from game.arena.course import AIM_FROM
from game.campaign.tournament.entrants import Person
from game.campaign.tournament.marshal import choices, obey, open_tournament
from game.cli import play
from game.cli.arguments import parse
from game.cli.terms import terms_of
from game.rules.dice import Dice
from game.rules.events import EVENTS
from game.rules.match import numbered
from game.rules.sides import LEFT, both
from game.screens.joust import Joust
from game.shell.app import App
from game.storage.content import challengers, rivals
from game.storage.files import home
from game.storage.levels import DEFAULT_LEVEL, load_level
from tools.bench.paced import Paced
from tools.bench.report import report

_LAUNCHES = 7
_MATCHES = 300
_TAP_EVERY = 0.037  # out of step with the frames


def launch() -> None:
    """With bytecode, as after an install: the first launch writes it, and is not counted."""
    setting = os.environ | {"PYTHONPYCACHEPREFIX": str(home()), "PYTHONDONTWRITEBYTECODE": ""}
    runs = []
    for _ in range(1 + _LAUNCHES):
        started = time.time()
        told = subprocess.check_output(
            [sys.executable, "-m", "tools.bench.launched"],
            env=setting,
            cwd=Path(__file__).parents[2],
        )
        runs.append([float(moment) - started for moment in told.split()])
    first, title = map(median, zip(*runs[1:], strict=True))
    report(f"launch to the first frame, median of {_LAUNCHES}", first, "s", 0.25)
    report("launch to a title that takes input", title, "s", 0.6)


def readiness() -> None:
    driver = Paced()
    driver.wait(2000)
    driver.pick("Challenge")
    for foe in ("Novice", "Average", "Expert"):
        driver.pick(foe)
        driver.wait(1000)
        driver.press("ESCAPE")
        driver.pick("Leave")
    report(
        "choosing a new foe to being able to ride, worst",
        max(driver.openings["briefing"]),
        "s",
        0.5,
    )
    driver.close()


def press_timing() -> None:
    """In the game's own loop, while the oven is busy. Another thread presses at known moments."""
    options = parse(["quick"])
    app = play.launch(options, *play.show_masthead(options))
    while not app.screens:
        _turn(app)
    joust = app.screens[-1]
    assert isinstance(joust, Joust)
    _press(pygame.KSCAN_SPACE)
    while joust.bout.time <= 0:
        _turn(app)
    read = time.perf_counter()  # a frame reads the clock as it starts
    app.frame()
    zero, sent = 1000 * read - joust.bout.time, []

    def tap() -> None:
        while (now := 1000 * time.perf_counter() - zero) < AIM_FROM - 100:
            sent.append(now)
            _press(pygame.KSCAN_D)
            time.sleep(_TAP_EVERY)

    tapping = threading.Thread(target=tap)
    tapping.start()
    while tapping.is_alive():
        _turn(app)
    taps = joust.bout.record.runs[LEFT].taps
    errors = [abs(tap.at - at) for tap, at in zip(taps, sent, strict=True)]
    report(f"error in timing a press, median of {len(errors)}", median(errors), "ms", 5)
    app.close()


def _turn(app: App) -> None:
    app.frame()
    app.listen()


def _press(scancode: int) -> None:
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, mod=0))


def simulation() -> None:
    course, terms = load_level(DEFAULT_LEVEL).course, terms_of(parse(["simulate", "--seed=1"]))
    started = time.thread_time()
    for number in range(_MATCHES):
        ride_match(numbered(terms, number), course, both(lambda _: Computer.standard("average")))
    rate = _MATCHES / (time.thread_time() - started)
    report("matches with ticks and no window", rate, "a second", 25, at_least=True)


def grand_tournament() -> None:
    """From the draw to the prizes, with every bout left to the dice."""
    event, course = EVENTS["grand"], load_level(DEFAULT_LEVEL).course
    people, times = [Person(challengers()["average"].knight, event.fees[0])], []
    for seed in range(7):
        t = open_tournament(event, event.fees[0], people, rivals(), course, Dice(str(seed)))
        started = time.thread_time()
        while commands := choices(t):
            t, _ = obey(t, commands[0])
        times.append(time.thread_time() - started)
    bouts = sum(map(len, t.rounds))
    report(f"the {bouts} bouts of a Grand tournament, median of 7", median(times), "s", 0.1)
