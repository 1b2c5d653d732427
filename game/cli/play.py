"""`tiltyard` and `tiltyard quick`: the game in a window."""

import gc
from argparse import Namespace
from typing import TYPE_CHECKING

import pygame

from game.art.drawing.canvas import Canvas
from game.shell.window import Window
from game.storage.display import saved_display
from game.ui import panels
from game.ui.masthead import MASTHEAD_AT, masthead

if TYPE_CHECKING:
    from game.shell.app import App


def play(options: Namespace) -> None:
    try:
        app = launch(options, *show_masthead(options))
        app.run()
    finally:
        pygame.quit()
    from game.cli.mishap import save_or_ask  # here, so that the window opens sooner

    save_or_ask(app)


def show_masthead(options: Namespace) -> tuple[Window, Canvas]:
    pygame.display.init()
    window = Window(options.size, saved_display())
    canvas = Canvas(window.page, window.scale)
    panels.draw_curtain(canvas)
    canvas.draw(MASTHEAD_AT, masthead)
    window.present()
    return window, canvas


def launch(options: Namespace, window: Window, canvas: Canvas) -> "App":
    """The rest of the game is imported only now that there is something to look at."""
    from game.cli.quick import first_screen
    from game.shell.app import App
    from game.shell.clock import Clock

    gc.freeze()  # or a full collection would go through every module, for longer than a frame
    app = App(window, Clock(), canvas)
    app.welcoming = True
    app.push(first_screen(app, options))
    return app
