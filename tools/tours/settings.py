"""Every page of the settings, with a clash of keys and a round of tapping along."""

from collections.abc import Iterator

from game.screens.settings.holding import PATIENCE
from game.screens.settings.hub import SettingsHub
from game.screens.settings.tapping import BEAT, FIRST_BEAT, TAPS, Tapping
from tools.driver import Driver

_LATE = (60, 95, 70, 84, 66, 78, 90)


def tap_along(driver: Driver, late: tuple[int, ...] = _LATE) -> Iterator[int]:
    """Each tap is as late as the next of these."""
    tapping = driver.on(Tapping)
    for tap in range(TAPS):
        driver.wait(FIRST_BEAT + tap * BEAT + late[tap % len(late)] - tapping.time)
        driver.press("SPACE")
        yield tap
    driver.wait(BEAT)


def settings(driver: Driver) -> Iterator[str]:
    driver.pick("Settings")
    driver.on(SettingsHub)
    yield "settings"
    for page in ("Assists", "Sound", "Picture", "Gamepad"):
        driver.pick(page)
        yield f"settings-{page.lower()}"
        driver.pick("Done")
    driver.pick("Keys")
    yield "settings-keys"
    driver.pick("the left player’s strike")
    driver.press("UP")
    yield "settings-keys-clash"
    driver.pick("Reset", "Hold them all")
    for key in ("W", "A", "D", "UP", "RIGHT"):
        driver.hold(key)
    driver.wait(PATIENCE + 100)
    yield "settings-keys-held"
    for key in ("W", "A", "D", "UP", "RIGHT"):
        driver.release(key)
    driver.pick("Done", "Done", "Timing")
    yield "settings-timing"
    driver.pick("Tap along by eye")
    yield from ("settings-tapping" for tap in tap_along(driver) if tap == TAPS // 2)
    yield "settings-tapped"
    driver.press("ESCAPE", "ESCAPE", "ESCAPE")
