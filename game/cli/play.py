"""`tiltyard` and `tiltyard quick`: the game in a window."""

from argparse import Namespace
from typing import TYPE_CHECKING

import pygame

from game.art.canvas import Canvas
from game.shell.window import Window
from game.ui import panels
from game.ui.masthead import MASTHEAD_AT, masthead

if TYPE_CHECKING:
    from game.shell.app import App


def play(options: Namespace) -> None:
    try:
        launch(options).run()
    finally:
        pygame.quit()


def launch(options: Namespace) -> "App":
    """Shows the masthead first, and only then imports the rest of the game."""
    pygame.display.init()
    window = Window(options.size)
    canvas = Canvas(window.page, window.scale)
    panels.draw_curtain(canvas)
    canvas.draw(MASTHEAD_AT, masthead)
    window.present()

    from game.cli.quick import first_screen
    from game.shell.app import App
    from game.shell.clock import Clock

    app = App(window, Clock(), canvas)
    app.push(first_screen(app, options))
    app.open_devices()
    return app
