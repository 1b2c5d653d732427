"""What the player is told when the game cannot go on."""

import os
import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from game.storage.files import BadFileError, home

MOST_LOGS = 20


def report(error: Exception, windowed: bool) -> int:
    """Gives the exit status. A game started from its icon has no terminal, so it shows a box."""
    words = str(error) if isinstance(error, BadFileError) else _logged(error)
    print(f"tiltyard: {' '.join(filter(None, words.splitlines()))}", file=sys.stderr)
    if windowed and os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        with suppress(pygame.error):  # the fault may be that there is no display
            pygame.display.message_box(
                "Tiltyard has stopped", words.encode(errors="replace").decode(), "error"
            )
    return 1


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
