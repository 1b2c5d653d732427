"""The workshop, empty and stocked, and the player's own list and knights where they turn up."""

import shutil
from collections.abc import Iterator

from game.screens.workshop import Workshop
from game.storage.workshop import workshop_folder
from tools.driver import Driver

_SETTLED = 1000


def workshop(driver: Driver) -> Iterator[str]:
    driver.pick("Challenge", "The list", "Make your own")
    driver.on(Workshop)
    yield "workshop-empty"
    driver.pick("Add examples")
    driver.wait(_SETTLED)
    yield "workshop"
    folder = workshop_folder()
    text = (folder / "my-list.tmx").read_text("utf-8")
    (folder / "slanted.tmx").write_text(text.replace("orthogonal", "isometric"), "utf-8")
    (folder / "slip.toml").write_text('[[knights]]\nname = "Sir Kay"\nface = { hair = "blond" }')
    driver.pick("Read again")
    driver.wait(_SETTLED)
    yield "workshop-faults"
    driver.press("ESCAPE")
    driver.pick("More")
    driver.wait(_SETTLED)
    yield "lists-own"
    driver.press("ESCAPE")
    yield "challenge-guests"
    driver.pick("Guests")
    yield "guests"
    driver.press("ESCAPE", "ESCAPE")
    shutil.rmtree(folder)
