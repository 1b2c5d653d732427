"""A day's hunting, played through a driver's keys, mouse or gamepad."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.arena.chase import HAZARDS, Call
from game.arena.intents import Act
from game.campaign.hunt.day import open_hunt
from game.campaign.hunt.encounters import Stranger
from game.campaign.hunt.state import DEFAULT_PARTY, Hunt
from game.campaign.hunt.steps import AtBay, Lost
from game.rules.dice import Dice
from game.rules.road.hunt import Beast
from game.screens.halts import DEAF
from game.screens.hunt.hunting import Hunting
from game.screens.hunt.scrolls import Asking, Riding, Told
from game.ui.menu import Choice
from tools import pilot
from tools.driver import Driver

SEED = "tour 61"  # the stag is found and caught, and both rolls offer a swap


def hunt(driver: Driver) -> Iterator[str]:
    """Stops with "pass-" in their names are in the middle of a ride."""
    keys, day = pilot.keys(driver), open_hunt(DEFAULT_PARTY, Dice(SEED))
    enter(driver, day)
    yield "hunt-briefing"
    go_on(driver, keys)
    yield "hunt-quarry"
    pick(driver, "Red stag")
    for name in ("search", "chase"):
        yield from (f"hunt-pass-{call}" for call in ride(driver, keys))
        hear_out(driver)
        yield f"hunt-pass-{name}-swap"
        go_on(driver, keys)
        hear_out(driver)
        yield f"hunt-{name}"
        go_on(driver, keys)
        if name == "search":
            yield "hunt-chase-briefing"
            go_on(driver, keys)
    yield "hunt-at-bay"
    pick(driver, "Step in")
    yield from (f"hunt-pass-{call}" for call in ride(driver, keys))
    hear_out(driver)
    yield "hunt-stepped-in"
    driver.pop()
    enter(driver, replace(day, step=AtBay(Beast.WOLF, 24), daylight=200))
    pick(driver, "Loose the hounds")
    hear_out(driver)
    yield "hunt-hounds"
    driver.press("ESCAPE")
    driver.pick("To the dice")
    driver.wait(DEAF)
    yield "hunt-tally"
    go_on(driver, keys)
    for hour, stranger in enumerate(Stranger):
        enter(driver, replace(day, step=Lost(stranger), daylight=420 - 90 * hour))
        yield f"hunt-lost-{stranger}"
        driver.pop()


def enter(driver: Driver, day: Hunt) -> None:
    app = driver.app
    driver.push(lambda: Hunting(app, app.file.settings.knights[0], day, lambda _: app.pop()))


def go_on(driver: Driver, controls: pilot.Controls) -> None:
    """Past whatever is showing, by the choice that has the focus."""
    hunting = driver.on(Hunting)
    scroll = hunting.scene.scroll
    hear_out(driver)
    if hunting.scene.scroll is scroll:
        controls.strike()
        driver.wait(1)


def hear_out(driver: Driver) -> None:
    """Until a press would be taken."""
    hunting = driver.on(Hunting)
    scroll = hunting.scene.scroll
    driver.until(lambda: not isinstance(scroll, Told) or scroll.finished)
    driver.wait(DEAF + (scroll.opens_at if isinstance(scroll, Asking) else 0) - scroll.age)


def choice(driver: Driver, title: str) -> Choice:
    scroll = driver.on(Hunting).scene.scroll
    assert isinstance(scroll, Asking), f"on {type(scroll).__name__}"
    return next(each for each in scroll.menu.choices if title in each.face.args)


def pick(driver: Driver, title: str) -> None:
    hear_out(driver)
    driver.click(choice(driver, title).at)
    driver.wait(1)


def ride(driver: Driver, controls: pilot.Controls) -> Iterator[Call]:
    """Answers every cue on time. Stops at the first of each kind, where it shows best."""
    hunting = driver.on(Hunting)
    scroll, seen = hunting.scene.scroll, set[Call]()
    assert isinstance(scroll, Riding), f"on {type(scroll).__name__}"
    chase = scroll.chase
    for cue in [*chase.waiting]:
        if cue.call not in seen and cue.call not in HAZARDS:
            driver.wait(cue.at - 300 - chase.now)
            yield cue.call
        driver.wait(cue.at - chase.now)
        (controls.shield if cue.call.act is Act.SHIELD else controls.strike)()
        if cue.call not in seen and cue.call in HAZARDS:
            driver.wait(cue.at + 260 - chase.now)
            yield cue.call
        seen.add(cue.call)
    driver.until(lambda: hunting.scene.scroll is not scroll)
