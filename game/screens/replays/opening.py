"""Opening a replay's file."""

from pathlib import Path

from game.art import reel
from game.art.canvas import picture
from game.screens.replays.tidings import BareTidings, tidings
from game.screens.replays.viewer import Viewer
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.files import BadFileError
from game.storage.replays import read_replay


def opened(app: App, path: Path) -> Screen:
    """Its viewer, or a page that says why there can be none. In the oven."""
    try:
        return Viewer(app, read_replay(path))
    except BadFileError as error:
        art, why = picture(reel.letter_patent), f"{refusal(error)}."
        return BareTidings(app, picture(tidings, art, "This cannot be played", path, why))


def refusal(error: BadFileError) -> str:
    return f"It {error.cause}" if error.cause.startswith("is ") else error.cause
