"""Rides a match as a player would, through a driver's keys, mouse or gamepad."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import pygame

from game.arena.course import AIM_FROM
from game.arena.open_field import LAST_MOMENT
from game.art.drawing.canvas import MIDDLE
from game.rules.formats import Dodging
from game.rules.sides import Side
from game.screens.halts import DEAF
from game.screens.joust import Joust
from tools.driver import Driver

_TO_THE_BODY = 480  # milliseconds of holding down, from where the lance is carried
_BEATS_CLIMBED = 4
_LEAN, _LEAN_A_PIXEL = 16800, 290  # of a stick, to the body and for each pixel lower

Deed = Callable[[], object]


class Controls(NamedTuple):
    strike: Deed
    shield: Deed
    lower: Deed
    let_go: Deed
    # In the sky.
    climb: Deed = lambda: None
    level: Deed = lambda: None
    trim: Callable[[float], object] = lambda hang: None  # a mouse or a stick, for the lance's hang


def keys(driver: Driver, side: Side = 0) -> Controls:
    strike, shield, down, up = (("SPACE", "A", "S", "W"), ("RETURN", "RIGHT", "DOWN", "UP"))[side]
    press = driver.press
    return Controls(
        partial(press, strike),
        partial(press, shield),
        partial(driver.hold, down),
        partial(driver.release, down),
        partial(driver.hold, up),
        partial(driver.release, up),
    )


def mouse(driver: Driver) -> Controls:
    body = MIDDLE + 310j
    pointer = [body]

    def move(to: complex) -> None:
        pointer[0] = to
        driver.point(to)

    return Controls(
        lambda: driver.click(pointer[0]),
        lambda: driver.click(pointer[0], pygame.BUTTON_RIGHT),
        partial(move, body),
        lambda: None,
        partial(move, body - 200j),
        partial(move, body),
        lambda hang: move(body + hang * 1j),
    )


def pad(driver: Driver, number: int = 0) -> Controls:
    press = partial(driver.button, pad=number)
    axis = pygame.CONTROLLER_AXIS_LEFTY
    lean = partial(driver.post, pygame.CONTROLLERAXISMOTION, instance_id=number, axis=axis)
    lower, climb, level = (partial(lean, value=value) for value in (_LEAN, -32000, 0))
    presses = partial(press, "A"), partial(press, "B")
    return Controls(*presses, lower, lambda: None, climb, level, lambda h: lean(value=leant(h)))


def leant(hang: float) -> int:
    """How far a stick must lean to bring a lance that hangs so to the body."""
    return min(32767, _LEAN + round(_LEAN_A_PIXEL * hang))


def ride_pass(driver: Driver, players: Mapping[Side, Controls]) -> Iterator[str]:
    """From the briefing or a verdict to the next verdict. Names each phase as it is reached."""
    joust = driver.on(Joust)
    if joust.briefing or joust.bout.record.after:
        go_on(driver, players)
    driver.until(lambda: not driver.app.busy)  # the horses are held at the line until then
    record, course = joust.bout.record, joust.bout.record.course

    def at(time: int, deed: Callable[[Controls], Deed]) -> None:
        reach(driver, lambda: joust.bout.time, time)
        for controls in players.values():
            deed(controls)()

    if course.conditions.open:
        at(LAST_MOMENT - 100, lambda controls: controls.shield)
        yield "wheel"
    if course.air:
        at(course.launch_at, lambda controls: controls.climb)
    for beat in course.beats:
        at(beat, lambda controls: controls.strike)
        if beat == course.beats[1]:
            yield "spur"
        if course.air and beat == course.beats[_BEATS_CLIMBED]:
            at(beat, lambda controls: controls.level)
    at(AIM_FROM, lambda controls: controls.lower)
    for side, controls in players.items():
        controls.trim(record.hangs[side])
    at(AIM_FROM + _TO_THE_BODY, lambda controls: controls.let_go)
    reach(driver, lambda: joust.bout.time, course.couch_at + 200)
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


def reach(driver: Driver, clock: Callable[[], int], time: int) -> None:
    """Waits for a contest's clock, at whatever speed the assists run it."""
    driver.wait(time - clock())
    while driver.app.file.settings.assists.speed < 100 and clock() < time:
        driver.wait(time - clock())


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
