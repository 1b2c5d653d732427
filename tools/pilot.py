"""Rides a match as a player would, through a driver's keys, mouse or gamepad."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import pygame

from game.arena.course import AIM_FROM, BEATS
from game.arena.open_field import LAST_MOMENT
from game.art.canvas import MIDDLE
from game.rules.formats import Dodging
from game.rules.sides import Side
from game.screens.joust import DEAF, Joust
from tools.driver import Driver

_TO_THE_BODY = 480  # milliseconds of holding down, from where the lance is carried

Deed = Callable[[], object]


class Controls(NamedTuple):
    strike: Deed
    shield: Deed
    lower: Deed
    let_go: Deed


def keys(driver: Driver, side: Side = 0) -> Controls:
    strike, shield, down = (("SPACE", "A", "S"), ("RETURN", "RIGHT", "DOWN"))[side]
    press = driver.press
    return Controls(
        partial(press, strike),
        partial(press, shield),
        partial(driver.hold, down),
        partial(driver.release, down),
    )


def mouse(driver: Driver) -> Controls:
    body = MIDDLE + 310j
    click = partial(driver.click, body)
    return Controls(
        click, partial(click, pygame.BUTTON_RIGHT), partial(driver.point, body), lambda: None
    )


def pad(driver: Driver, number: int = 0) -> Controls:
    press = partial(driver.button, pad=number)
    axis = pygame.CONTROLLER_AXIS_LEFTY
    lean = partial(
        driver.post, pygame.CONTROLLERAXISMOTION, instance_id=number, axis=axis, value=15000
    )
    return Controls(partial(press, "A"), partial(press, "B"), lean, lambda: None)


def ride_pass(driver: Driver, players: Mapping[Side, Controls]) -> Iterator[str]:
    """From the briefing or a verdict to the next verdict. Names each phase as it is reached."""
    joust = driver.on(Joust)
    if joust.briefing or joust.bout.record.after:
        go_on(driver, players)
    record, course = joust.bout.record, joust.bout.record.course

    def at(time: int, deed: Callable[[Controls], Deed]) -> None:
        driver.wait(time - joust.bout.time)
        for controls in players.values():
            deed(controls)()

    if course.conditions.open:
        at(LAST_MOMENT - 100, lambda controls: controls.shield)
        yield "wheel"
    for beat in BEATS:
        at(beat, lambda controls: controls.strike)
        if beat == BEATS[1]:
            yield "spur"
    at(AIM_FROM, lambda controls: controls.lower)
    at(AIM_FROM + _TO_THE_BODY, lambda controls: controls.let_go)
    driver.wait(course.couch_at + 200 - joust.bout.time)
    yield "couch"
    if joust.match.format.dodging is Dodging.FREE:
        at(course.strike_at - 60, lambda controls: controls.shield)
    at(course.strike_at, lambda controls: controls.strike)
    driver.until(lambda: record.blows)
    yield "impact"
    if not record.after:
        at(course.seat_at, lambda controls: controls.shield)
    driver.until(lambda: joust.bout.since_verdict >= DEAF)
    yield "verdict"


def go_on(driver: Driver, players: Mapping[Side, Controls]) -> None:
    for controls in players.values():
        controls.strike()


def ride_match(driver: Driver, players: Mapping[Side, Controls]) -> Joust:
    """To the screen that follows the last verdict."""
    joust = driver.on(Joust)
    while not joust.match.outcome:
        for _ in ride_pass(driver, players):
            pass
    go_on(driver, players)
    return joust
