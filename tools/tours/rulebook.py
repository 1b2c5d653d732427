"""The rulebook, the credits and the lessons, from any screen and back to it."""

from collections.abc import Iterator
from functools import partial

from game.screens.credits import Credits
from game.screens.halts import DEAF
from game.screens.rulebook.reading import Rulebook
from game.screens.teaching.first_swords import FirstSwords
from game.screens.teaching.first_wheel import FirstWheel
from game.screens.teaching.topics import Topic, teaching
from game.ui.book import Book
from tools.driver import Driver

_TURNED = 450
_MID_DEMO = 1700


def rulebook(driver: Driver) -> Iterator[str]:
    for name, kind in (("rulebook", Rulebook), ("credits", Credits)):
        driver.push(partial(kind, driver.app))
        for spread in range(driver.on(Book).spreads()):
            driver.wait(_TURNED)
            yield f"{name}-{spread + 1:02}"
            driver.press("RIGHT")
        driver.press("ESCAPE")


def lessons(driver: Driver) -> Iterator[str]:
    for topic in Topic:
        teach(driver, topic)
        driver.wait(_MID_DEMO)
        yield f"lesson-{topic}"
        if topic in (Topic.OPEN_FIELD, Topic.SWORDPLAY):
            driver.pick("Try it")
            driver.press("SPACE")
            until_it_waits(driver)
            yield f"lesson-{topic}-practice"
            driver.press("ESCAPE")
            driver.pick("Leave")
        driver.press("ESCAPE")


def teach(driver: Driver, topic: Topic) -> None:
    driver.push(partial(teaching, driver.app, [topic]))
    driver.wait(DEAF)


def until_it_waits(driver: Driver) -> str:
    """Gives the words for which the clock of a practice has stopped."""
    practice, times = driver.screen, [-1]
    assert isinstance(practice, FirstWheel | FirstSwords)

    def stopped() -> bool:
        times.append(practice.bout.time)
        return times[-1] == times[-2] and practice.word is not None

    driver.until(stopped)
    assert practice.word
    return practice.word.words
