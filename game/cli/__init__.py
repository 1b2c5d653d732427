"""The command line."""

import io
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse

_WRONG_PYGAME = (
    "needs pygame-ce, but the original pygame is installed over it: "
    "run 'pip uninstall -y pygame pygame-ce', then 'pip install pygame-ce'"
)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot take every letter
    options = parse(arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tiltyard")
    import pygame

    if not getattr(pygame, "IS_CE", False):
        print(f"tiltyard: {_WRONG_PYGAME}", file=sys.stderr)
        return 1
    try:
        # Each command imports only what it needs, so that the window opens sooner.
        if options.command == "simulate":
            from game.cli.simulate import simulate

            simulate(options)
        elif options.command == "career":
            from game.cli.career import career

            career(options)
        elif options.command == "check":
            from game.cli.check import check

            return min(1, check(options))
        else:
            from game.cli.play import play

            if options.command == "replay":
                from game.storage.volumes import open_any

                open_any(options.path)  # so that no window opens for a bad file
            play(options)
    except BrokenPipeError:  # as into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from game.cli.mishap import report

        return report(error, windowed=options.command in (None, "quick"))
    return 0
