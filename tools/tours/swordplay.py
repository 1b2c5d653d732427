"""Fights with swords, fought as a player would through a driver's keys, mouse or gamepad."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from game.arena.swordplay.computer import Swordsman
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Deed
from game.art.drawing.canvas import MIDDLE, picture
from game.art.things import badges
from game.rules.dice import Dice
from game.rules.melee.fight import Code, Fight
from game.rules.melee.health import Wounds
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, Pair, Side, both, foe
from game.screens.halts import DEAF
from game.screens.swordplay.bout import Quarrel
from game.screens.swordplay.parley import QUIET, Parley
from game.screens.swordplay.swordfight import Swordfight
from game.storage.levels import DEFAULT_LEVEL, load_level
from game.ui.ways import Way
from tools.driver import Driver

EVEN = Fight(sheets=both(lambda _: SHEETS["knight"]), dice=Dice("tour"))

_HEIGHTS = {Line.HIGH: 140j, Line.LOW: 560j}


class Controls(NamedTuple):
    strike: Callable[[], object]
    shield: Callable[[], object]
    take: Callable[[Line], object]
    choose: Callable[[str], object]  # from a parley


def keys(driver: Driver, side: Side = LEFT) -> Controls:
    strike, shield, up, down = (("SPACE", "A", "W", "S"), ("RETURN", "RIGHT", "UP", "DOWN"))[side]
    moves = ({"LEFT": "A", "RIGHT": "D"}, {"LEFT": "LEFT", "RIGHT": "RIGHT"})[side]
    return Controls(
        partial(driver.press, strike),
        partial(driver.press, shield),
        lambda line: driver.press(up if line is Line.HIGH else down),
        lambda words: driver.press(*(moves[way] for way in driver.route(words)), strike),
    )


def mouse(driver: Driver) -> Controls:
    pointer = [MIDDLE + _HEIGHTS[Line.LOW]]

    def take(line: Line) -> None:
        pointer[0] = MIDDLE + _HEIGHTS[line]
        driver.point(pointer[0])

    return Controls(
        lambda: driver.click(pointer[0]),
        lambda: driver.click(pointer[0], pygame.BUTTON_RIGHT),
        take,
        driver.pick,
    )


def pad(driver: Driver, number: int = 0) -> Controls:
    press = partial(driver.button, pad=number)

    def take(line: Line) -> None:
        for value in (-30000 if line is Line.HIGH else 30000, 0):
            axis = pygame.CONTROLLER_AXIS_LEFTY
            driver.post(pygame.CONTROLLERAXISMOTION, instance_id=number, axis=axis, value=value)

    return Controls(
        partial(press, "A"),
        partial(press, "B"),
        take,
        lambda words: press(*(f"DPAD_{way}" for way in driver.route(words)), "A"),
    )


def enter(
    driver: Driver,
    fight: Fight,
    fencers: Pair[Swordsman | None],
    dismounts: Pair[bool] = (False, False),
) -> Swordfight:
    app = driver.app
    quarrel = Quarrel(
        load_level(DEFAULT_LEVEL), app.file.settings.knights, fencers, fight, dismounts
    )
    leave = Way("Leave", picture(badges.gate), "Leave the field.", lambda: app.pop(2))
    driver.push(Swordfight(app, quarrel, lambda _: app.pop(), lambda: [leave]))
    return driver.on(Swordfight)


def go_on(players: Mapping[Side, Controls]) -> None:
    for controls in players.values():
        controls.strike()


def fence(driver: Driver, players: Mapping[Side, Controls]) -> Iterator[str]:
    """Through the next cut, with a late feint and perfect presses. Names each phase reached."""
    bout = driver.on(Swordfight).bout
    swordplay, record = bout.swordplay, bout.record

    def due() -> bool:
        if isinstance(driver.screen, Parley):
            driver.wait(QUIET)
            for controls in players.values():
                if isinstance(driver.screen, Parley):
                    controls.choose("Fight on")
        exchange = swordplay.exchange
        return bool(record.outcome) or (exchange.deed is Deed.CUT and not exchange.after)

    driver.until(due)
    if record.outcome:
        return
    exchange = swordplay.exchange
    side, struck = exchange.side, foe(exchange.side)
    driver.wait(exchange.commits_at - 40 - bout.time)
    yield "wind-up"
    if side in players:
        players[side].take(record.line(struck, bout.time).other)
    driver.wait(exchange.strike_at - 40 - bout.time)
    if struck in players and side not in players:
        players[struck].take(record.cut_line(exchange))
    driver.wait(exchange.strike_at - bout.time)
    for each, controls in players.items():
        (controls.strike if each == side else controls.shield)()
    driver.wait(exchange.lands_at + 30 - bout.time)
    yield "blow"


def parley(driver: Driver, controls: Controls) -> Parley:
    """Asks for one, and waits until it listens."""
    controls.shield()
    controls.strike()
    driver.until(lambda: isinstance(driver.screen, Parley))
    driver.wait(QUIET)
    return driver.on(Parley)


def fight_out(driver: Driver, players: Mapping[Side, Controls]) -> Swordfight:
    """From wherever the fight stands to its closing scroll."""
    screen = driver.on(Swordfight)
    if screen.briefing:
        go_on(players)
    while not screen.bout.record.outcome:
        for _ in fence(driver, players):
            pass
    driver.until(lambda: screen.since_closing >= DEAF)
    return screen


def swordplay(driver: Driver) -> Iterator[str]:
    """Stops with "pass-" in their names are in the middle of a fight."""
    solo, foes = {LEFT: keys(driver)}, (None, Swordsman.standard("average"))
    enter(driver, replace(EVEN, wounds=(Wounds(0, 14), Wounds(0, 31))), foes, (True, False))
    yield "sword-briefing"
    go_on(solo)
    driver.wait(900)
    yield "sword-pass-dismount"
    for turn in ("first", "second"):
        yield from (f"sword-pass-{turn}-{phase}" for phase in fence(driver, solo))
    parley(driver, solo[LEFT])
    yield "sword-parley"
    solo[LEFT].choose("Pull blows")
    fight_out(driver, solo)
    yield "sword-closing"
    go_on(solo)

    pair = {LEFT: pad(driver), RIGHT: keys(driver, RIGHT)}
    for name, fight in (
        ("horse-and-foot", replace(EVEN, mounted=(False, True), stuns=(1, 0))),
        ("saddle", replace(EVEN, mounted=(True, True))),
        ("road", replace(EVEN, code=Code.ROAD)),
    ):
        enter(driver, fight, (None, None))
        go_on(pair)
        for _ in range(3):
            for _ in fence(driver, pair):
                pass
        yield from (f"sword-pass-{name}-{phase}" for phase in fence(driver, pair))
        if not driver.on(Swordfight).bout.record.outcome:
            parley(driver, pair[RIGHT])
            pair[RIGHT].choose("Yield")
        fight_out(driver, pair)
        yield f"sword-{name}-closing"
        go_on(pair)
