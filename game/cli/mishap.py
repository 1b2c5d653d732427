"""What the player is told when the game cannot go on, or cannot save as it ends."""

import os
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.storage.files import BadFileError, home

if TYPE_CHECKING:
    from game.shell.app import App

MOST_LOGS = 20
_WAYS = ("Try again", "Quit unsaved")


def report(error: Exception, windowed: bool) -> int:
    """Gives the exit status. A game started from its icon has no terminal, so it shows a box."""
    words = str(error) if isinstance(error, BadFileError) else _logged(error)
    _tell("Tiltyard has stopped", words, windowed)
    return 1


def save_or_ask(app: "App") -> None:
    """As the game ends: a player who can make room on the disk need lose nothing."""
    app.take_trouble()
    while True:
        app.save()
        trouble = app.take_trouble()
        if not trouble or _tell("Not all is saved", trouble, True, _WAYS) != 0:
            return


def _tell(title: str, words: str, boxed: bool, buttons: Sequence[str] = ("OK",)) -> int | None:
    """Gives the number of the button that was pressed, if there was a box."""
    print(f"tiltyard: {' '.join(filter(None, words.splitlines()))}", file=sys.stderr)
    if boxed and os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        with suppress(pygame.error):  # the fault may be that there is no display
            words = words.encode(errors="replace").decode()
            return pygame.display.message_box(
                title, words, "error", buttons=buttons, escape_button=len(buttons) - 1
            )
    return None


def _logged(error: Exception) -> str:
    cause = "".join(traceback.format_exception_only(error)).splitlines()[0][:120]
    told = [f"Something went wrong ({cause}).", "Your last save is safe."]
    for folder in (home() / "logs", Path(tempfile.gettempdir(), "tiltyard-logs")):
        with suppress(OSError):  # the fault may be that the player's folder is full or read-only
            told.append(f"The details are in {_write_log(folder, error)}")
            break
    return "\n\n".join(told)


def _write_log(folder: Path, error: Exception) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder.resolve() / f"error-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.log"
    lines = (
        f"tiltyard {' '.join(sys.argv[1:])}",
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, "
        f"SDL {pygame.version.SDL}, {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
    )
    path.write_text("\n".join(lines), "utf-8", "backslashreplace")
    for stale in sorted(folder.glob("error-*.log"))[:-MOST_LOGS]:
        stale.unlink()
    return path
