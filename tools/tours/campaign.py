"""A campaign from its first page to its last, with every contest left to the dice."""

from collections.abc import Iterator

from game.screens.campaign.arrival import Arrival
from game.screens.campaign.legend import Legend
from game.screens.campaign.realm import RealmMap
from game.screens.campaign.session import HeroPage
from game.ui.page import Page
from tools.driver import Driver

_MONTHS = 7  # enough to meet every common page


def onward(driver: Driver) -> None:
    """Takes the first way on that is open."""
    screen = driver.on(Page)
    assert screen.menu
    if isinstance(screen, Arrival):
        driver.pick("To the dice")
    elif isinstance(screen, RealmMap):
        driver.press("SPACE", "SPACE")
        driver.until(lambda: driver.screen is not screen)
    else:
        driver.click(next(choice.at for choice in screen.menu.choices if choice.do))


def campaign(driver: Driver) -> Iterator[str]:
    driver.pick("Campaign")
    yield "campaign-begin"
    driver.pick("A new knight")
    yield "campaign-dubbing"
    driver.pick("Ride out")
    seen: set[str] = set()
    while (leaf := driver.on(HeroPage)).career.month < _MONTHS and not isinstance(leaf, Legend):
        if (name := f"campaign-{type(leaf).__name__.lower()}") not in seen:
            seen.add(name)
            yield name
        if isinstance(leaf, RealmMap) and leaf.career.month == _MONTHS - 1:
            for page in ("Market", "Knight", "Ranking"):
                driver.pick(page)
                yield f"campaign-{page.lower()}"
                driver.press("ESCAPE")
            driver.point(driver.choice("fills the month").at)
        onward(driver)
    driver.press("ESCAPE")
    driver.pick("Campaign")
    yield "campaign-shelf"
    driver.press("ESCAPE")
