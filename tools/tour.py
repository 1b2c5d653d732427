"""A walk through every screen, which the gallery photographs and the benchmark times."""

from collections.abc import Callable, Iterator

import pygame

from game.rules.sides import LEFT, RIGHT
from game.screens.racks import RACKS
from tools import pilot
from tools.driver import Driver

Tour = Callable[[Driver], Iterator[str]]


def front(driver: Driver) -> Iterator[str]:
    driver.wait(3400)
    yield "title"
    driver.pick("Armoury")
    for rack in RACKS:
        driver.pick(rack)
        yield f"armoury-{rack.lower()}"
    driver.pick("Surprise me", "Name")
    driver.post(pygame.TEXTINPUT, text="Dame Wilhelmina Wolfsmantle")
    yield "naming"
    driver.pick("Done")
    driver.pick("Done")


def friendly(driver: Driver) -> Iterator[str]:
    driver.pick("Challenge")
    yield "challenge"
    driver.press("SPACE")
    yield "briefing"
    solo = {LEFT: pilot.keys(driver)}
    yield from (f"pass-{phase}" for phase in pilot.ride_pass(driver, solo))
    driver.press("ESCAPE")
    yield "pause"
    driver.press("ESCAPE")
    pilot.ride_match(driver, solo)
    yield "decision"
    driver.press("ESCAPE", "ESCAPE")


def hotseat(driver: Driver) -> Iterator[str]:
    driver.pick("Two players")
    players = {LEFT: pilot.pad(driver), RIGHT: pilot.keys(driver, RIGHT)}
    players[LEFT].strike()
    yield "hotseat-briefing"
    yield from (f"hotseat-pass-{phase}" for phase in pilot.ride_pass(driver, players))
    driver.press("ESCAPE")
    driver.pick("Leave")


TOURS: tuple[Tour, ...] = (front, friendly, hotseat)


def is_live(stop: str) -> bool:
    """Whether to linger here would spoil the ride."""
    return "pass-" in stop and not stop.endswith("verdict")
