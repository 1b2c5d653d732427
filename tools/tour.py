"""A walk through every screen, which the gallery photographs and the benchmark times."""

from collections.abc import Callable, Iterator

import pygame

from game.campaign.tournament.steps import Temptation
from game.rules.sides import LEFT, RIGHT
from game.screens.racks import RACKS
from game.screens.tournament.board import Board
from game.screens.tournament.bribery import Bribery
from game.screens.tournament.entry import Entry
from game.screens.tournament.eve import Eve
from tools import pilot
from tools.driver import Driver
from tools.tours.campaign import campaign
from tools.tours.chronicle import chronicle
from tools.tours.combats import combats, contests, skirmish
from tools.tours.field import field
from tools.tours.hunt import hunt
from tools.tours.replays import replays
from tools.tours.rulebook import lessons, rulebook
from tools.tours.settings import settings
from tools.tours.sky import sky
from tools.tours.swordplay import swordplay
from tools.tours.workshop import workshop
from tools.tours.yard import yard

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


def tournament(driver: Driver) -> Iterator[str]:
    driver.pick("Tournament")
    yield "tournament-entry"
    driver.pick("The list")
    driver.wait(600)
    yield "lists"
    driver.press("RIGHT", "SPACE")
    driver.pick("Riders", *["Add a rider"] * 5)
    yield "roster"
    driver.pick(*["One fewer"] * 5, "Done")
    seen: set[str] = set()
    for event in ("Sixteen lances", "Grand tournament"):
        driver.pick(event)
        while not isinstance(driver.screen, Entry):
            name = f"{event.split()[0]}-{type(driver.screen).__name__}".lower()
            if isinstance(driver.screen, Board):
                name += "-" + driver.screen.t.round.title.split()[0].lower()
            if name not in seen:
                seen.add(name)
                yield name
            _tourney_on(driver, f"{event.split()[0]}-answer".lower() in seen)
    driver.press("ESCAPE")


def _tourney_on(driver: Driver, bribed: bool) -> None:
    """Bribes once, and leaves the riding to the dice."""
    if isinstance(driver.screen, Eve):
        tempted = isinstance(driver.screen.t.step, Temptation)
        driver.pick("Seek the judge" if tempted and not bribed else "To the dice")
    elif isinstance(driver.screen, Bribery):
        driver.pick("Gold is paid")
    else:
        driver.press("SPACE")


TOURS: tuple[Tour, ...] = (
    front,
    friendly,
    hotseat,
    tournament,
    field,
    contests,
    combats,
    swordplay,
    skirmish,
    hunt,
    sky,
    campaign,
    yard,
    rulebook,
    lessons,
    settings,
    workshop,
    chronicle,
    replays,
)


def is_live(stop: str) -> bool:
    """Whether to linger here would spoil the ride."""
    return "pass-" in stop and not stop.endswith("verdict")
