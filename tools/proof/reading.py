"""Walks a tour with the longest names, and reads the page at each stop."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from tools.driver import Driver
from tools.gallery import linger
from tools.proof.faults import Fault, faults, shown
from tools.proof.press import Press, Printed
from tools.tour import Tour

# As long as a name may be. The second is as long when it is cried, and only Literata can spell it.
LONGEST_NAMES = ("Dame Wilhelmina Wolfenbüttel", "Sir Bartholomāus Hohenwalder")


class Proof(NamedTuple):
    page: pygame.Surface
    lines: list[Printed]
    faults: list[Fault]

    def marked(self) -> pygame.Surface:
        page = self.page.copy()
        for fault in self.faults:
            pygame.draw.rect(page, "#ff00ff", fault.line.area.inflate(8, 8), 2)
        return page


def prepare(driver: Driver, larger: bool) -> None:
    app = driver.app
    random.seed(0)  # the same dice at every reading
    names = LONGEST_NAMES[::-1] if larger else LONGEST_NAMES  # each has its turn as the hero
    players = tuple(
        replace(player, knight=replace(player.knight, name=name))
        for player, name in zip(app.file.settings.players, names, strict=True)
    )
    app.file.change(players=players, larger_text=larger)
    app.canvas = Press(app.window.page, app.window.scale, larger)
    app.refresh()
    driver.settle()


def read(driver: Driver) -> Proof:
    """Of a driver that has been prepared."""
    press = driver.app.canvas
    assert isinstance(press, Press)
    page, printed = press.pull(driver.screen)
    lines = shown(page, printed)
    return Proof(page, lines, [*faults(page, lines)])


def proofs(driver: Driver, tour: Tour) -> Iterator[tuple[str, Proof]]:
    for stop in tour(driver):
        linger(driver, stop)
        yield stop, read(driver)
