"""The viewer, its shelf and the encore, for the gallery and the benchmark."""

from collections.abc import Iterator

import pygame
from msgspec.structs import replace

from game.art.drawing.canvas import MIDDLE
from game.rules.sides import LEFT
from game.screens.replays.encore import Encore
from game.screens.replays.file_notice import FileNotice
from game.screens.replays.shelf import ReplayShelf
from game.screens.replays.viewer import Viewer
from game.storage import replays as files
from game.ui.scrub_bar import LINE
from tools import pilot, rides
from tools.driver import Driver

_SHELVED = ("sky-friendly", "road", "war", "skirmish", "elimination", "duel", "grand-final")


def replays(driver: Driver) -> Iterator[str]:
    app, depth = driver.app, len(driver.app.screens)
    driver.push(lambda: ReplayShelf(app))
    driver.pick("Sent and received")
    yield "replays-none"
    for seed, format in enumerate(_SHELVED, 1):
        replay = rides.ride(format, seed)
        replay = replace(replay, passes=replay.passes[:-1]) if seed == len(_SHELVED) else replay
        files.write_replay(files.replay_path(files.common_shelf(), replay.id), replay)
    driver.pick("Ridden here")
    yield "replays"
    driver.press("SPACE")
    viewer = driver.on(Viewer)
    driver.press("E")
    driver.until(
        lambda: (at := viewer.programme.at(viewer.head.place))[1] > at[0].scene.settles + 400
    )
    yield "replay"
    driver.click(complex(viewer.bar.x_of(viewer.programme.starts[-1] + 2300), LINE))
    driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)
    yield "replay-from-the-rolls"
    driver.press("Q", "Q", "R")
    yield "replay-offers"
    driver.pick("Export")
    yield "replay-exported"
    driver.press("SPACE", "R")
    driver.pick("Make a GIF")
    driver.until(lambda: isinstance(driver.screen, FileNotice))
    driver.press("SPACE", "R")
    driver.pick("Take over")
    yield "replay-taking-over"
    driver.press("SPACE")
    for _ in pilot.ride_pass(driver, {LEFT: pilot.keys(driver)}):
        pass
    yield "verdict-with-encore"
    driver.press("R")
    driver.on(Encore)
    driver.wait(2600)
    yield "encore"
    driver.press("SPACE", "ESCAPE")
    driver.pick("Leave")
    driver.press("ESCAPE", "RIGHT", "SPACE")
    viewer = driver.on(Viewer)
    driver.point(MIDDLE)
    driver.wait(8000)  # the strip of controls sinks, and shows the ledger
    viewer.head.seek(viewer.programme.starts[-1] + 9000)
    driver.wait(600)
    yield "replay-swords"
    while len(app.screens) > depth:
        driver.press("ESCAPE")
