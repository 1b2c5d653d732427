"""The window that the player has asked for."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.files import BadFileError, home, read_json

SETTINGS, LARGEST_SETTINGS = "settings.json", 100_000


class Display(Struct, frozen=True, forbid_unknown_fields=True):
    height: Annotated[int, Meta(ge=360, le=4320)] | None = None  # None fits the desktop
    fullscreen: bool = False
    vsync: bool = False


class _Glimpse(Struct):
    display: Display = Display()


def saved_display() -> Display:
    """A quick look, for the first frame. The settings are read in full, and reported on, later."""
    try:
        return read_json(home() / SETTINGS, _Glimpse, LARGEST_SETTINGS).display
    except BadFileError:
        return Display()
