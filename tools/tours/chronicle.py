"""The library, and one book in it from its title to its last table."""

from collections.abc import Iterator

from game.screens.chronicle.pageant import Pageant
from game.screens.chronicle.reading import Reading
from game.screens.replays.highlights import Highlights
from tools.bench.saves import ridden
from tools.driver import Driver

_TURNING = 450


def chronicle(driver: Driver) -> Iterator[str]:
    ridden(driver.app, lambda written: written.draws)
    driver.pick("Chronicles")
    yield "chronicle-library"
    driver.pick("Open the book")
    yield "chronicle-title"
    for name in ("chapter", "tale"):
        driver.press("RIGHT")
        driver.wait(_TURNING)
        yield f"chronicle-{name}"
    for tab in ("End", "Years", "Rivals", "Fortunes", "Coach"):
        driver.pick(tab)
        driver.wait(_TURNING)
        yield f"chronicle-{tab.lower()}"
    driver.press("RIGHT")
    driver.wait(_TURNING)
    yield "chronicle-advice"
    for choices, name in ((("Kinds", "Tournaments"), "event"), (("The matches",), "draw")):
        driver.pick(*choices)
        driver.wait(_TURNING)
        yield f"chronicle-{name}"
    driver.pick("Beginning", "Play my career")
    while not isinstance(driver.screen, Highlights):
        driver.on(Pageant)
        driver.press("SPACE")
    yield "chronicle-highlight"
    driver.press("ESCAPE")
    driver.on(Reading)
    driver.press("ESCAPE", "ESCAPE")
