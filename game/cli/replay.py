"""`tiltyard replay`: opens a campaign's book, or plays one match."""

from pathlib import Path

from game.screens.chronicle.library import opened
from game.shell.app import App
from game.shell.screen import Screen


def replayed(app: App, path: Path) -> Screen:
    return opened(app, path)
